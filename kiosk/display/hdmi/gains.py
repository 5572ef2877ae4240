"""What got better in a bout: a tile for each sum, with a star if it is now fluent."""

from collections.abc import Sequence
from math import ceil

from kiosk.arithmetic.facts import operation_of
from kiosk.display.hdmi.canvas import Canvas, reusable
from kiosk.display.hdmi.palette import EDGE, GOLD, GOOD, SLATE
from kiosk.display.hdmi.parts import panel, spread
from kiosk.display.hdmi.svg import load
from kiosk.display.timeline import hop
from kiosk.display.views import GOT_BETTER, Gain

WIDTH, HEADING, TALLEST_TILE = 600, 68, 116
#: The most tiles that are drawn one to a row, and two to a row.
ONE_ABREAST, TWO_ABREAST = 3, 10
#: Seconds from one star's jump to the next.
RIPPLE = 0.07


def draw_gains(
    canvas: Canvas, gains: Sequence[Gain], x: float, top: float, bottom: float, since: float
) -> None:
    """Draw a tile for each sum that has got better, on a board centred on `x`."""
    columns = 1 + (len(gains) > ONE_ABREAST) + (len(gains) > TWO_ABREAST)
    rows = ceil(len(gains) / columns)
    width, height = (WIDTH - 24) / columns, min(TALLEST_TILE, (bottom - top - HEADING - 12) / rows)
    panel(canvas, x - WIDTH / 2, top, WIDTH, HEADING + rows * height + 12)
    canvas.text(GOT_BETTER, x, top + 38, 40, GOOD, width=WIDTH - 40)
    for place, gain in enumerate(gains):
        row, column = divmod(place, columns)
        middle = spread(columns, x, width)[column], top + HEADING + height * (row + 0.5)
        jump = hop(canvas.time.progress(since + 0.4 + RIPPLE * place, 0.3)) if gain.fluent else 0
        _tile(canvas, gain, *middle, width - 6, height - 6, jump)


def _written(gain: Gain, width: float) -> list[str | int]:
    """In full if the tile is wide enough, and else with little but the dice. A number is a die."""
    key, first, second = gain.fact
    before, between, after = operation_of(key).symbols
    if width > WIDTH / (2 if before else 3):
        parts = before, first, between, second, f"{after} = {gain.fact.target}".strip()
        return [part for part in parts if part]
    return [part for part in (before.rstrip("( "), first, second) if part]


@reusable
def _tile(
    canvas: Canvas, gain: Gain, x: float, y: float, width: float, height: float, jump: float
) -> None:
    canvas.box(
        x - width / 2, y - height / 2, width, height, SLATE, GOLD if gain.fluent else EDGE, 16
    )
    parts = _written(gain, width)
    die = min(0.8 * height, width / (len(parts) + 2.3))
    gap, size, star = die / 9, 0.62 * die, 0.9 * die
    widths = [die if isinstance(part, int) else canvas.measure(part, size) for part in parts]
    left = x - (sum(widths) + gap * (len(parts) - 1) + star) / 2
    for part, wide in zip(parts, widths, strict=True):
        if isinstance(part, int):
            canvas.die(part, left + die / 2, y, die)
        else:
            canvas.text(part, left, y, size, align="left")
        left += wide + gap
    spot = x + width / 2 - 4 - star / 2, y - 10 * jump
    canvas.art(load("props/star" if gain.fluent else "props/up"), *spot, star / 60)
