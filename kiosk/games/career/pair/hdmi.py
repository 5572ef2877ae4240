"""A bout of class practice: each child has half of the screen, under the class's goal."""

from kiosk.display.hdmi import sets
from kiosk.display.hdmi.boxers import REACH, Mark, perform
from kiosk.display.hdmi.canvas import MIDDLE, Canvas, reusable
from kiosk.display.hdmi.counting import draw_counting
from kiosk.display.hdmi.gym import across
from kiosk.display.hdmi.palette import GOLD, GOOD, INK, SEATS
from kiosk.display.hdmi.parts import panel, spread
from kiosk.display.hdmi.svg import dyed
from kiosk.display.school.hdmi import draw_goal
from kiosk.games.career.hdmi import draw_board, draw_pads
from kiosk.games.career.pair.views import PairView
from kiosk.games.career.views import CornerView
from kiosk.text.words import _

#: For panel 1: the middle of its half, and of its pads.
HALF_X, PADS_X = 322, 192
HALF, TOP, SIZE = 620, 74, 0.56


def draw(canvas: Canvas, view: PairView) -> None:
    sets.ring(canvas, hushed=True)
    draw_goal(canvas, view.right_answers, MIDDLE, 36, 1256)
    places = spread(2, MIDDLE, REACH * SIZE)
    marks = (Mark(x, sets.MAT, SIZE, facing) for x, facing in zip(places, (1, -1), strict=True))
    perform(canvas, *zip(view.fighters, marks, strict=True))
    for corner, is_finished in zip(view.corners, view.finished, strict=True):
        _half(canvas, corner, is_finished)


@reusable
def _half(canvas: Canvas, corner: CornerView, is_finished: bool) -> None:
    side, colour = corner.seat.side, SEATS[corner.seat.look]
    x, pads_x = across(HALF_X, side), across(PADS_X, side)
    if is_finished:
        panel(canvas, x - HALF / 2, TOP, HALF, 150, GOOD)
        canvas.text(_("Finished!"), x, TOP + 75, 72, GOOD, width=HALF - 60)
    elif corner.lesson:
        draw_counting(canvas, corner.lesson, x - HALF / 2, TOP, HALF, 380)
    else:
        draw_board(canvas, corner, x, TOP, HALF, 150)
        canvas.box(pads_x - 180, 232, 360, 350, INK, colour, 26, 6)
        draw_pads(canvas, corner, pads_x, 407, 110)
    canvas.box(pads_x - 180, 590, 360, 64, INK, colour, 22, 5)
    canvas.text(canvas.caps(corner.seat.name), pads_x - 66, 622, 38, colour, width=200)
    canvas.art(dyed("kit/glove", SEATS[corner.seat.gloves]), pads_x + 68, 622, 0.42)
    canvas.text(corner.hits, pads_x + 132, 622, 40, GOLD, width=70)
