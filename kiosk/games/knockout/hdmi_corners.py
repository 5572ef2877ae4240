"""The sides of the ring's screen: each boxer's bar, and each player's panel or the scorecard."""

from kiosk.display.acting import Move
from kiosk.display.hdmi.canvas import WIDTH, Canvas, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import (
    BAD,
    CREAM,
    EDGE,
    GOLD,
    GOOD,
    INK,
    MUTED,
    SEATS,
    SLATE,
    mix,
)
from kiosk.display.hdmi.parts import countdown_ring, shake, spread
from kiosk.display.hdmi.sums import NUMBERS, draw_pad, pad_spot
from kiosk.display.hdmi.svg import load
from kiosk.display.timeline import hop
from kiosk.display.views import Mood
from kiosk.games.knockout.rules import ROUNDS
from kiosk.games.knockout.views import CornerView, RingView
from kiosk.text.words import Number, _

PANEL, TOP, HEIGHT, PAD_Y = 340, 56, 466, 260
#: The middle of each side's panel, and the room for a line of text in one.
MIDDLES = (10 + PANEL / 2, WIDTH - 10 - PANEL / 2)
LINE = PANEL - 20
LOST = (0x3A, 0x1C, 0x30)


def draw_corners(canvas: Canvas, view: RingView) -> None:
    by_side = {corner.seat.side: corner for corner in view.corners}
    for side, x in enumerate(MIDDLES):
        _bar(canvas, view, side, by_side.get(1 - side))
        if side in by_side:
            _corner(canvas, view, by_side[side], x)
        elif view.rounds is not None:
            _scorecard(canvas, [scored[0] for scored in view.rounds], view.round, x)


@reusable
def _bar(canvas: Canvas, view: RingView, side: int, rival: CornerView | None) -> None:
    """A part for each number that the rival has left. One goes, by way of white, at each blow."""
    time, acts = canvas.time, view.fighters[side].acts if view.fighters else ()
    blows = [time.progress(act.since, 0.3) for act in acts if act.move is Move.REEL]
    left = len(rival.numbers if rival else NUMBERS) + blows.count(0)
    going = sum(0 < blow < 1 for blow in blows)
    colour = GOOD if left > 5 else GOLD if left > 2 else SEATS[0]
    start = WIDTH - 10 - 512 if side else 10
    canvas.box(start, 12, 512, 38, INK, radius=12)
    for part in range(len(NUMBERS)):
        fill = colour if part < left else CREAM if part < left + going else LOST
        canvas.box(start + 6 + 56 * (8 - part if side else part), 18, 52, 26, fill, radius=7)


@reusable
def _corner(canvas: Canvas, view: RingView, corner: CornerView, x: float) -> None:
    colour, left = SEATS[corner.seat.look], x - PANEL / 2
    edge = colour if corner.active else mix(INK, colour, 0.4)
    rim = (GOLD, 26, 8) if corner.lead else (edge, 26, 6 if corner.active else 3)
    canvas.box(left, TOP, PANEL, HEIGHT, INK, *rim)
    canvas.text(canvas.caps(corner.seat.name), left + 18, 90, 34, colour, align="left", width=230)
    if view.race:
        for point, spot in enumerate((left + 270, left + 308)):
            if point < corner.score:
                canvas.art(load("props/star"), spot, 91, 0.8)
            else:
                canvas.disc(spot, 90, 13, None, EDGE, 3)
    else:
        canvas.box(left + 254, 70, 72, 40, SLATE, radius=30)
        canvas.text(str(corner.score), left + 290, 90, 32, GOLD)
    if corner.handicap:
        _handicap(canvas, corner, x)
    if corner.target:
        _own_target(canvas, corner, corner.target, x)
    if corner.out:
        on_the_board = any(board.seat == corner.seat.number for board in view.boards)
        _out(canvas, corner, x, () if on_the_board else corner.working)
        return
    draw_pad(canvas, corner.seat.side, corner.numbers, corner.picks, colour, (x, PAD_Y))
    for number in corner.punched:
        if (burst := canvas.time.progress(corner.status.since, 0.4)) < 1:
            across, down = pad_spot(number, x, PAD_Y)
            canvas.moving(load("props/pow"), across, down, 0.72, zoom=0.5 + 0.5 * hop(burst**0.7))
    _status(canvas, corner, x)


def _status(canvas: Canvas, corner: CornerView, x: float) -> None:
    status, width = corner.status, PANEL - 16
    if not status.title:
        return
    if status.mood is Mood.GOOD:
        fill, ink, faint = GOOD, INK, INK
    else:
        fill, ink, faint = SLATE, GOLD, MUTED
    if status.mood is Mood.URGENT:
        x += shake(canvas, status.since) / 2
    left = x - width / 2
    canvas.box(left, 412, width, 102, fill, radius=19)
    counting = countdown_ring(canvas, corner.countdown, left + width - 36, 445, 29)
    room = width - (78 if counting else 16)
    y = 445 if status.detail else 463
    canvas.text(status.title, left + 8 + room / 2, y, 42, ink, width=room)
    canvas.text(status.detail, x, 492, colour=faint, face=BODY, width=LINE)


def _handicap(canvas: Canvas, corner: CornerView, x: float) -> None:
    """How long this corner's punches are held back. The gauge fills while one is waiting."""
    left = x - PANEL / 2
    canvas.box(left, 530, PANEL, 66, INK, GOLD, 22, 4)
    canvas.art(load("props/stopwatch"), left + 40, 566, 0.56)
    seconds = _("{seconds} s", seconds=Number(corner.handicap, 1))
    canvas.text(seconds, left + 128, 563, 36, GOLD, width=110)
    canvas.box(left + 192, 550, 130, 26, SLATE, radius=13)
    held = corner.wind_up
    if held and (wait := canvas.time.seconds_left(held, 1.0 if canvas.time.calm else 0.1)):
        share = 1 - wait / (held.ends - held.starts)
        canvas.box(left + 192, 550, 26 + 104 * share, 26, GOLD, radius=13)


def _own_target(canvas: Canvas, corner: CornerView, target: int, x: float) -> None:
    top, height = (600, 52) if corner.handicap else (530, 90)
    canvas.box(x - PANEL / 2, top, PANEL, height, INK, SEATS[corner.seat.look], 22, 4)
    words = _("Make {target}", target=target)
    canvas.text(words, x, top + height / 2, 0.7 * height, GOLD, width=LINE)


def _out(canvas: Canvas, corner: CornerView, x: float, working: tuple[str, ...]) -> None:
    for number, spot in zip(corner.numbers, spread(len(corner.numbers), x, 36), strict=True):
        canvas.disc(spot, 138, 17, SLATE)
        canvas.text(str(number), spot, 138)
    status = corner.status
    if corner.lead:
        canvas.art(load("props/trophy"), x - 122, 190, 0.36)
        canvas.text(corner.lead, x + 30, 190, 56, GOOD, width=LINE - 80)
    else:
        canvas.text(status.title, x + shake(canvas, status.since) / 2, 190, 56, BAD, width=LINE)
    canvas.text(status.detail, x, 236, 28, face=BODY, width=LINE)
    y = 280
    for step in working:
        canvas.text(step, x, y, 40, GOLD, width=LINE)
        y += 40
    if corner.ways:
        canvas.text(_("You could have used"), x, y, colour=MUTED, face=BODY, width=LINE)
        size = 36 if len(canvas.language.say(corner.ways)) < 36 else 24
        canvas.paragraph(corner.ways, x, y + 10 + size * 0.9, LINE, size)


@reusable
def _scorecard(canvas: Canvas, scores: list[int], current: int, x: float) -> None:
    left = x - PANEL / 2
    canvas.box(left, TOP, PANEL, HEIGHT, INK, EDGE, 26)
    canvas.text(_("SCORECARD"), x, 90, 34, MUTED, width=LINE)
    for place in range(ROUNDS):
        y, playing = 164 + 92 * place, place + 1 == current
        canvas.box(left + 16, y - 40, PANEL - 32, 80, SLATE, GOLD if playing else None, 20)
        canvas.text(_("Round {number}", number=place + 1), left + 36, y, 36, align="left")
        scored = str(scores[place]) if place < len(scores) else ""
        canvas.text(scored, left + PANEL - 36, y, 52, GOLD, align="right")
    canvas.paragraph(_("Numbers left are added up. Aim low!"), x, 428, 300, colour=MUTED)
