"""The players of Ten Thousand, each with a name plate and a pile of coins."""

from math import ceil

from kiosk.display.hdmi.boxers import Mark, perform
from kiosk.display.hdmi.canvas import MIDDLE, SMALL, Canvas, reusable
from kiosk.display.hdmi.cels import cel
from kiosk.display.hdmi.lettering import BODY, DISPLAY
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, MUTED, SEATS, mix
from kiosk.display.hdmi.parts import coins, spread
from kiosk.display.hdmi.sets import CROWDED_SIZE, SEATED_SIZE, TABLE_EDGE
from kiosk.games.ten_thousand.views import SeatView, TableView

#: Up to this many sit beside their plates. More must sit behind them, and are smaller.
ROOMY = 3
PLATE_TOP, PLATE_HEIGHT = 166, 120
#: The goal is this many piles of this many coins.
PILES, PILE = 2, 10


def draw_seats(canvas: Canvas, view: TableView) -> None:
    count = len(view.seats)
    gap = min(600, 1272 / count)
    for row, x in zip(view.seats, spread(count, MIDDLE, gap), strict=True):
        # Three all face one way, or the last two would sit elbow to elbow.
        facing = 1 if x <= MIDDLE or count == ROOMY else -1
        if count <= ROOMY:
            size, width, aside = (SEATED_SIZE, 290.0, 125) if count < ROOMY else (0.6, 224, 92)
            middle = hoard = x - facing * aside
            mark = Mark(middle + facing * (width / 2 + 150 * size), TABLE_EDGE, size, facing, True)
        else:
            width, middle = min(290, gap - 4), x
            mark = Mark(x + facing * 18, PLATE_TOP, CROWDED_SIZE, facing, seated=True)
            hoard = x - facing * (width / 2 - 36)
        _coins(canvas, view, row, hoard, 1.05 if count <= ROOMY else 0.58)
        perform(canvas, (row.fighter, mark))
        _plate(canvas, view, row, middle, width)


@reusable
def _coins(canvas: Canvas, view: TableView, row: SeatView, x: float, size: float) -> None:
    scale = size * canvas.grid.scale
    canvas.expect(lambda: (cel(coins(count + 1), scale) for count in range(PILE)))
    won = min(PILES * PILE, ceil(PILES * PILE * canvas.time.count(row.score) / view.goal))
    piles = [min(PILE, won - first) for first in range(0, won, PILE)]
    for count, across in zip(piles, spread(len(piles), 0, 54), strict=True):
        canvas.art(coins(count), x, PLATE_TOP, size, offset=(across, -12))


@reusable
def _plate(canvas: Canvas, view: TableView, row: SeatView, x: float, width: float) -> None:
    colour, playing = SEATS[row.seat.look], row.seat.number == view.turn
    left, room = x - width / 2, width - 8
    edge = colour if playing else mix(INK, colour, 0.3)
    canvas.box(left, PLATE_TOP, width, PLATE_HEIGHT, INK, edge, 18, 5 if playing else 2)
    if playing:
        canvas.box(left, PLATE_TOP, width, 38, colour, radius=18)
    # Where a name is cramped it gives up its capitals, and then the wider typeface.
    name, face = canvas.caps(row.seat.name), DISPLAY
    if canvas.measure(name, 0) > room:
        name = canvas.language.say(row.seat.name)
        face = BODY if canvas.measure(name, 0) > room else DISPLAY
    canvas.text(name, x, PLATE_TOP + 20, SMALL, INK if playing else colour, face, width=room)
    y, size = (56, 32) if row.note else (69, 50)
    canvas.counter(row.score, x, PLATE_TOP + y, size, CREAM, room - 16)
    canvas.text(row.note, x, PLATE_TOP + 85, 24, MUTED, BODY, width=room)
    score, at_stake = canvas.time.count(row.score), view.at_stake.value if playing else 0
    for points, paint in (
        (view.goal, mix(INK, CREAM, 0.16)),
        (score + at_stake, GOLD),
        (score, colour),
    ):
        canvas.box(left + 14, PLATE_TOP + 103, (width - 28) * min(1, points / view.goal), 9, paint)
