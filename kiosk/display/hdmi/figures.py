"""The pictures that teach a sum where ten-frames cannot: a number line, and an array."""

from functools import lru_cache
from itertools import pairwise

from kiosk.arithmetic.operation import Array, NumberLine
from kiosk.display.counting import hops_made, ticks
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, MUTED, SEATS, Colour
from kiosk.display.hdmi.parts import drop_in
from kiosk.display.hdmi.svg import Art, dyed, load, spelt, together

FIRST, SECOND = SEATS[:2]
#: A counter's cell, in its art's units.
CELL = 44


def draw_number_line(
    canvas: Canvas, line: NumberLine, since: float, x: float, y: float, width: float
) -> None:
    """Each hop has its count over it or, if it is a long one, its length."""
    numbers, made = ticks(line), hops_made(line, since, canvas.time)
    pitch, y = min(110, width / len(numbers)), y + 30
    at = {n: x + pitch * (n - (numbers[0] + numbers[-1]) / 2) for n in numbers}
    canvas.fill(MUTED, at[numbers[0]] - pitch / 3, y - 3, pitch * (len(numbers) - 1 / 3), 6)
    ends = {line.stops[0]: FIRST, line.stops[made]: GOLD}
    for number, spot in at.items():
        canvas.fill(MUTED, spot - 2, y - 12, 4, 24)
        if colour := ends.get(number):
            canvas.disc(spot, y, 15, colour, INK, 3)
        size = min(52, 0.62 * pitch)
        canvas.text(str(number), spot, y + 50, size, ends.get(number, CREAM), width=pitch)
    by_ones = all(abs(end - start) == 1 for start, end in pairwise(line.stops))
    for count, (start, end) in enumerate(pairwise(line.stops[: made + 1]), 1):
        reach = at[end] - at[start]
        rise = min(84, 26 + 0.3 * abs(reach))
        canvas.art(_hop(round(reach), round(rise)), at[start], y - 16)
        label = str(count if by_ones else abs(end - start))
        canvas.text(label, at[start] + reach / 2, y - 44 - rise, min(44, 0.6 * pitch), SECOND)


@lru_cache(maxsize=16)
def _hop(reach: int, rise: int) -> Art:
    """An arch from its origin, with an arrowhead where it lands."""
    colour, way = spelt(SECOND), 1 if reach > 0 else -1
    end = reach - 5 * way
    arch = f"M{5 * way} 0C{5 * way} {-1.3 * rise} {end} {-1.3 * rise} {end} -8"
    markup = (
        f'<path d="{arch}" fill="none" stroke="{colour}" stroke-width="6"/>'
        f'<path d="M{end - 11} -15h22l-11 17z" fill="{colour}"/>'
    )
    return Art(markup, min(0, reach) - 12, -rise - 6, max(0, reach) + 12, 4)


def draw_array(
    canvas: Canvas, array: Array, since: float, x: float, y: float, width: float, height: float
) -> None:
    """How many rows each part has is to its left, and how long they are is above."""
    rows, columns, known, crossed_out = array
    cell = min(64, (height - 50) / (rows + 0.3), (width - 140) / columns)
    left, top = x - cell * columns / 2, y + 16 - cell * (rows + 0.3) / 2
    canvas.text(str(columns), x, top - 20, 32)
    parts = [(known, FIRST, 0.0)]
    if rows > known:
        parts.append((rows - known, SECOND, (known + 0.3) * cell - drop_in(canvas, since, -14)))
    for count, colour, down in parts:
        block = _block(count, columns, colour, crossed_out and colour == SECOND)
        canvas.art(block, left, top + down, cell / CELL)
        canvas.text(str(count), left - 16, top + down + cell * count / 2, 32, colour, align="right")


@lru_cache(maxsize=8)
def _block(rows: int, columns: int, colour: Colour, crossed_out: bool) -> Art:
    """One sprite, since there may be 144 counters. Its origin is its top left corner."""
    counter = dyed("props/counter", colour)
    counter = load("props/taken").recoloured("#fff6e0", colour) if crossed_out else counter
    cells = ((column, row) for row in range(rows) for column in range(columns))
    return together(*(counter.at(CELL * (x + 0.5), CELL * (y + 0.5)) for x, y in cells))
