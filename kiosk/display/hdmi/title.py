"""The title that attract mode shows, and that a sleeping cabinet keeps dimly."""

from kiosk.display.hdmi.canvas import MIDDLE, Canvas
from kiosk.display.hdmi.palette import CREAM, GOLD, MUTED, NIGHT
from kiosk.display.hdmi.parts import drop_in, spread, still_dice, thrown_dice
from kiosk.display.hdmi.sprites import BODY
from kiosk.display.views import DiceView, Theme, TitleView
from kiosk.text.words import Joined, _

THROWS = ((1, 2, 3, 4, 5, 6), (5, 5, 5, 1, 1, 1), (2, 2, 4, 4, 6, 6))
THROW_EVERY = 2.8
SPOTS = ((400, 230), (880, 480), (860, 220), (420, 470), (640, 350))


def draw_title(canvas: Canvas, view: TitleView) -> None:
    if view.spot is not None:
        x, y = SPOTS[view.spot % len(SPOTS)]
        canvas.band(NIGHT)
        still_dice(canvas, (5, 2), x, y - 50, 100)
        canvas.text(_("Press any button to play"), x, y + 70, 44, MUTED)
        return
    canvas.backdrop(Theme.LOBBY)
    canvas.text(_("DICE KIOSK"), MIDDLE, 180 - drop_in(canvas, view.since, 50), 160, GOLD)
    throws = 0 if canvas.time.calm else canvas.time.beat(THROW_EVERY, view.since)
    thrown = view.since + throws * THROW_EVERY
    throw = DiceView(THROWS[throws % len(THROWS)], thrown + 1)
    if canvas.time.progress(thrown, 1) < 1:
        throw = DiceView((0,) * 6, thrown, thrown + 1)
    thrown_dice(canvas, throw, spread(6, MIDDLE, 160), 400)
    canvas.text(Joined("  ·  ", view.games), MIDDLE, 560, 46, CREAM, BODY)
