"""Any operation's sum as it is asked: in figures, with dice, or as dots to count."""

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.operation import Mark, Operands
from kiosk.display.counting import Pile
from kiosk.display.hdmi.canvas import Canvas, reusable
from kiosk.display.hdmi.counting import draw_frames
from kiosk.display.hdmi.palette import CREAM, GOLD, Colour
from kiosk.display.questions import ANSWER, Die, Dots, parts_of_question


@reusable
def draw_question(
    canvas: Canvas,
    key: str,
    operands: Operands,
    middle: tuple[float, float],
    room: tuple[float, float],
    answer: str = "?",
    colour: Colour = GOLD,
) -> None:
    """As large as fits the room. The answer has its own place, so nothing else moves."""
    parts, (x, y) = parts_of_question(operation_of(key), operands), middle

    def widths(size: float) -> list[float]:
        fixed: dict[type, float] = {Die: size, Dots: 2.5 * size}
        return [
            1.7 * size
            if part == ANSWER
            else fixed.get(type(part)) or canvas.measure(str(part), size)
            for part in parts
        ]

    size = room[1]
    size *= min(1, room[0] / (sum(widths(size)) + 0.25 * size * (len(parts) - 1)))
    gap, sizes = 0.25 * size, widths(size)
    x -= (sum(sizes) + gap * (len(parts) - 1)) / 2
    for part, width in zip(parts, sizes, strict=True):
        spot = x + width / 2, y
        if part == ANSWER:
            canvas.text(answer, *spot, size, colour, width=width + gap)
        elif isinstance(part, Die):
            canvas.die(part.face, *spot, size)
        elif isinstance(part, Dots):
            draw_frames(canvas, Pile((Mark.FIRST,) * part.number, ""), *spot, width, size)
        else:
            canvas.text(str(part), *spot, size, CREAM)
        x += width + gap
