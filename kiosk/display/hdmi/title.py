"""The title that attract mode shows."""

from kiosk.display.acting import PUNCH_SECONDS, WALK_SECONDS, Act, Fighter, Move
from kiosk.display.hdmi import sets
from kiosk.display.hdmi.boxers import Mark, perform
from kiosk.display.hdmi.canvas import MIDDLE, Canvas, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, mix
from kiosk.display.hdmi.parts import drop_in, headline, spread
from kiosk.display.views import TitleView
from kiosk.engine.rules import Level
from kiosk.text.words import Joined, _

SIGN = (0x74, 0x12, 0x35)
#: From the back: who, their colour, where, what they do there, and when they walk on.
LINE_UP = (
    ("cat", 3, Mark(94, 606, 0.54), Move.JAB, 0.75),
    ("viking", 4, Mark(1186, 606, 0.54, -1), Move.JAB, 0.9),
    ("bunny", 5, Mark(252, 626, 0.56), Move.CHEER, 0.45),
    ("wizard", 2, Mark(1028, 626, 0.56, -1), Move.CHEER, 0.6),
    (Level.ROOKIE, 0, Mark(416, 648, 0.64), Move.CLAP, 0.3),
    (Level.CONTENDER, 1, Mark(858, 648, 0.64, -1), Move.JAB, 0.15),
    (Level.CHAMP, 0, Mark(MIDDLE, 652, 0.76), Move.CHEER, 0.0),
)


def draw_title(canvas: Canvas, view: TitleView) -> None:
    cast = [
        (Fighter(boxer, look, _acts(move, view.since, cue)), mark)
        for boxer, look, mark, move, cue in LINE_UP
    ]
    sets.ring(canvas, [fighter for fighter, _mark in cast])
    perform(canvas, *cast)
    sign(canvas, view, 40 - drop_in(canvas, view.since, 30))


def _acts(move: Move, since: float, cue: float) -> tuple[Act, ...]:
    """They come on one by one."""
    there = since + cue + WALK_SECONDS
    acts = Act(Move.WALK_ON, since + cue), Act(move, there)
    return (*acts, Act(Move.READY, there + PUNCH_SECONDS)) if move is Move.JAB else acts


@reusable
def sign(canvas: Canvas, view: TitleView, top: float) -> None:
    canvas.box(130, top, 1020, 204, GOLD, INK, 40, 6)
    canvas.box(162, top + 32, 956, 140, SIGN, INK, 18, 5)
    chase = 0 if canvas.time.calm else canvas.time.beat(0.25)
    for bulb, x in enumerate(spread(24, MIDDLE, 40)):
        for y, step in ((top + 19, bulb - chase), (top + 185, bulb + chase)):
            canvas.disc(x, y, 9, mix(GOLD, INK, 0.3) if step % 3 else (255, 255, 255), INK, 2)
    headline(canvas, _("DICE KIOSK"), top + 99, 136, width=900)
    canvas.die(5, 112, top + 110, 124, -16)
    canvas.die(2, 1168, top + 110, 124, 14)
    if not view.games:
        return
    games = Joined("  ·  ", view.games)
    wide = min(1240, canvas.measure(games, 36, BODY) + 56)
    canvas.box(MIDDLE - wide / 2, top + 212, wide, 52, INK, radius=30)
    canvas.text(games, MIDDLE, top + 238, 36, CREAM, BODY, width=1200)
