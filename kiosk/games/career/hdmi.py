"""A bout of Career: the sum over the ring, beside the trainer's nine pads."""

from kiosk.controls import PANELS
from kiosk.display.career.hdmi import RING_X, in_the_ring
from kiosk.display.career.rivals import RIVALS
from kiosk.display.hdmi.boxers import perform
from kiosk.display.hdmi.canvas import Canvas, reusable
from kiosk.display.hdmi.counting import draw_counting
from kiosk.display.hdmi.gym import across, mark
from kiosk.display.hdmi.palette import EDGE, GOLD, GOOD, INK, MOODS, MUTED, SEATS, SLATE
from kiosk.display.hdmi.parts import advice_box, panel, spread
from kiosk.display.hdmi.questions import draw_question
from kiosk.display.hdmi.svg import dyed, load
from kiosk.display.views import Mood
from kiosk.games.career.rules import HEARTS, KNOCKOUT
from kiosk.games.career.views import BoutView, CornerView

#: For a player on panel 1: the middle of the pads' panel, and the widths of that and the board.
PANEL_X, PANEL, BOARD = 190, 360, 880
LOST = (0x3A, 0x1C, 0x30)


def draw(canvas: Canvas, view: BoutView) -> None:
    (corner,) = view.corners
    side, rival = corner.seat.side, RIVALS[view.rival]
    x = across(RING_X + 20, side)
    canvas.backdrop(rival.ring)
    if corner.lesson:
        perform(canvas, (view.fighters[0], mark(PANEL_X - 14, side)))
        draw_counting(canvas, corner.lesson, x - BOARD / 2, 70, BOARD, 580)
    else:
        in_the_ring(canvas, view.fighters, side)
        _panel(canvas, corner, across(PANEL_X, side))
        draw_board(canvas, corner, x, 70, BOARD, 180)
    _rivals_bar(canvas, corner, view.rival, x)
    if view.advice:
        advice_box(canvas, view.advice, across(PANEL_X, side) - PANEL / 2, 500, PANEL, 130)


def draw_board(
    canvas: Canvas, corner: CornerView, x: float, top: float, width: float, height: float
) -> None:
    """The sum, with the pad that is picked in its answer's place."""
    panel(canvas, x - width / 2, top, width, height, GOOD if corner.mood is Mood.GOOD else GOLD)
    if corner.operation:
        middle, room = (x, top + height / 2), (width - 60, 0.7 * height)
        colour = MOODS[corner.mood]
        draw_question(
            canvas, corner.operation, corner.operands, middle, room, corner.answer, colour
        )


@reusable
def _rivals_bar(canvas: Canvas, corner: CornerView, rival: str, x: float) -> None:
    """A part for each punch that is still to be landed."""
    left, left_over = x - BOARD / 2, KNOCKOUT - corner.hits
    canvas.box(left, 10, BOARD, 50, INK, radius=16)
    canvas.text(canvas.caps(RIVALS[rival].name), left + 130, 35, 32, width=236)
    colour = GOOD if left_over > 5 else GOLD if left_over > 2 else SEATS[0]
    for part in range(KNOCKOUT):
        canvas.box(
            left + 262 + 61 * part, 20, 56, 30, colour if part < left_over else LOST, radius=8
        )


@reusable
def _panel(canvas: Canvas, corner: CornerView, x: float) -> None:
    colour = SEATS[corner.seat.look]
    canvas.box(x - PANEL / 2, 10, PANEL, 410 + 60 * (corner.hearts is not None), INK, colour, 26, 6)
    canvas.text(canvas.caps(corner.seat.name), x, 46, 38, colour, width=PANEL - 36)
    draw_pads(canvas, corner, x, 242, 113)
    for heart, spot in enumerate(spread(HEARTS, x, 76) if corner.hearts is not None else ()):
        if heart < (corner.hearts or 0):
            canvas.art(load("props/heart"), spot, 440, 0.9)
        else:
            canvas.disc(spot, 440, 16, None, EDGE, 4)


@reusable
def draw_pads(canvas: Canvas, corner: CornerView, x: float, y: float, pitch: float) -> None:
    """Three rows of three, as the buttons are, with 5 at `x`, `y`. Each has its number."""
    radius, colour = 0.47 * pitch, SEATS[corner.seat.look]
    for button, number in enumerate(corner.pads, 1):
        row, column = divmod(button - 1, 3)
        spot, ink = (x + pitch * (column - 1), y + pitch * (row - 1)), INK
        if button == corner.picked:
            canvas.disc(*spot, radius, INK, GOLD, 7)
            ink = GOLD
        elif button in corner.buttons:
            canvas.art(dyed("props/button", colour), *spot, radius / 50)
        else:
            canvas.disc(*spot, radius, SLATE)
            ink = MUTED
        canvas.text(str(number), *spot, 1.1 * radius, ink, width=1.6 * radius)
        control = PANELS[corner.seat.side].numbers[button]
        canvas.target(control, spot[0] - pitch / 2, spot[1] - pitch / 2, pitch, pitch)
