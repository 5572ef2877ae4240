"""A sum as counters on ten-frames, over what was entered for it."""

from functools import cache
from math import ceil

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.operation import Mark, NumberLine
from kiosk.display.counting import (
    ACROSS,
    FRAME,
    Layout,
    Pile,
    cells,
    frames,
    layout_now,
    most_places,
)
from kiosk.display.hdmi.canvas import Canvas, reusable
from kiosk.display.hdmi.figures import draw_array, draw_number_line
from kiosk.display.hdmi.palette import CREAM, GOLD, SEATS, SLATE, Colour, mix
from kiosk.display.hdmi.parts import RESTING_ANGLES, number_button, panel, spread
from kiosk.display.hdmi.svg import Art, dyed, load
from kiosk.display.views import Counting, Faces

DICE = SEATS[:2]
LINES = (0x8A, 0x93, 0xC8)
#: Between two frames, in cells.
GAP = 0.25
#: A pile of more than two frames is drawn small, this many frames to a line.
SMALL_FRAMES = 3


@reusable
def draw_counting(
    canvas: Canvas,
    counting: Counting,
    x: float,
    y: float,
    width: float,
    height: float,
    colour: Colour = SEATS[0],
) -> None:
    """Draw a sum as counters on ten-frames.

    On a board of its own, of 560 × 380 or more. `colour` is that of the player's buttons.
    """
    step, middle = layout_now(counting, canvas.time), x + width / 2
    panel(canvas, x, y, width, height)
    canvas.text(step.headline, middle, y + 0.1 * height, 0.125 * height, GOLD, width=width - 40)
    room = (width - 40) / len(step.working)
    for line, spot in zip(step.working, spread(len(step.working), middle, room), strict=True):
        canvas.text(line, spot, y + 0.225 * height, 0.085 * height, width=room - 10)

    if not operation_of(counting.operation).on_dice:
        _picture(canvas, step, middle, y + 0.64 * height, width - 60, 0.64 * height)
        return

    depth, side = 0.33 * height, 0.25 * width
    sources, left, totals = x + 14 + side / 2, x + 24 + side, x + 0.905 * width
    upper, lower = y + 0.46 * height, y + 0.8 * height
    dice_x, dice_y, deepest = sources, upper, 0.45 * depth
    if not counting.entry:  # the dice stand over their counters, which can then be larger
        dice_x, dice_y, deepest = middle, y + 0.42 * height, 0.55 * depth
        left, upper = x + 0.06 * width, y + 0.76 * height
    span, entered = x + 0.83 * width - left, sum(counting.entry)
    # Cells are of one size throughout, so that the two piles can be compared by eye.
    widest = frames(max(most_places(counting), entered if entered <= 2 * FRAME else 0))
    cell = min(deepest, span / (sum(widest) + GAP * (len(widest) - 1)))

    size = min(0.43 * side, 0.8 * depth) if counting.entry else 0.2 * height
    for place, spot in enumerate(spread(2, dice_x, 1.18 * size)):
        body = mix(DICE[place], CREAM, 0.2)
        canvas.die(counting.dice[place], spot, dice_y, size, RESTING_ANGLES[place], body)
    _pile(canvas, step.dice, left, upper, cell)
    canvas.text(step.dice.total, totals, upper, 0.7 * depth, GOLD, width=0.13 * width)
    if step.entry:
        _buttons(canvas, counting.entry, sources, lower, min(side, depth), side, colour)
        small = min(depth / (4 + GAP), span / (SMALL_FRAMES * (ACROSS + GAP)))
        _pile(canvas, step.entry, left, lower, cell if entered <= 2 * FRAME else small)
        canvas.text(step.entry.total, totals, lower, 0.7 * depth, width=0.13 * width)


def _picture(canvas: Canvas, step: Layout, x: float, y: float, width: float, height: float) -> None:
    """For a sum in figures, which has no dice to show. `x` and `y` are its middle."""
    if isinstance(step.figure, NumberLine):
        draw_number_line(canvas, step.figure, step.since, x, y, width)
    elif step.figure:
        draw_array(canvas, step.figure, step.since, x, y, width, height)
    else:
        draw_frames(canvas, step.dice, x, y, width, 0.7 * height)


def draw_frames(
    canvas: Canvas, pile: Pile, x: float, y: float, width: float, height: float
) -> None:
    """Counters on ten-frames, as large as will fit round this middle."""
    widths = frames(len(pile.marks))
    across = sum(widths) + GAP * (len(widths) - 1)
    cell = min(height / 2, width / across)
    _pile(canvas, pile, x - cell * across / 2, y, cell)


def _buttons(
    canvas: Canvas, entry: Faces, x: float, y: float, height: float, width: float, colour: Colour
) -> None:
    across = 2 if len(entry) <= 4 else 3
    lines = ceil(len(entry) / across)
    pitch = min(width / across, height / lines, 0.7 * height)
    for line, line_y in enumerate(spread(lines, y, pitch)):
        numbers = entry[across * line : across * (line + 1)]
        for number, spot in zip(numbers, spread(len(numbers), x, pitch), strict=True):
            number_button(canvas, number, spot, line_y, colour, 0.46 * pitch)


def _pile(canvas: Canvas, pile: Pile, left: float, middle: float, cell: float) -> None:
    widths, rule = frames(len(pile.marks)), max(1.0, cell / 36)
    top = middle - cell * (1 if len(widths) <= SMALL_FRAMES else 2 + GAP / 2)
    for frame, row, column, mark in cells(pile):
        line, place = divmod(frame, SMALL_FRAMES)
        x = left + cell * ((ACROSS + GAP) * place + column)
        y = top + cell * ((2 + GAP) * line + row)
        if row == column == 0:
            canvas.fill(
                LINES, x - rule, y - rule, cell * widths[frame] + 2 * rule, 2 * (cell + rule)
            )
        canvas.fill(SLATE, x + rule, y + rule, cell - 2 * rule, cell - 2 * rule)
        if mark:
            canvas.art(counter_art(mark), x + cell / 2, y + cell / 2, cell / 44)


@cache
def counter_art(mark: Mark) -> Art:
    match mark:
        case Mark.FIRST | Mark.SECOND:
            return dyed("props/counter", DICE[mark is Mark.SECOND])
        case Mark.FIRST_TAKEN | Mark.SECOND_TAKEN:
            return load("props/taken").recoloured("#fff6e0", DICE[mark is Mark.SECOND_TAKEN])
        case Mark.EXTRA:
            return load("props/star").at(0, 1.5, 0.76)
        case Mark.MISSING:
            return load("props/missing")
    return dyed("props/counter", GOLD if mark is Mark.LEFT else CREAM)
