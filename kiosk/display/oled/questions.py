"""Any operation's sum as it is asked, and the pictures that teach one in figures."""

from itertools import pairwise

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.operation import Array, Mark, NumberLine, Operands
from kiosk.display.counting import ACROSS, Pile, frames, hops_made, layout_now, ticks
from kiosk.display.oled.counting import CELL, DEPTH, draw_counting, draw_frames
from kiosk.display.oled.fonts import BOLD, SMALL, capital_height
from kiosk.display.oled.sheet import MIDDLE, ON, WIDTH, Sheet
from kiosk.display.questions import ANSWER, Die, Dots, parts_of_question
from kiosk.display.views import Counting

#: The rows that a question takes.
TALL, GAP = 17, 3
FIGURE_TOP, FIGURE_ROWS = 9, 36


def draw_question(sheet: Sheet, key: str, operands: Operands, top: int, answer: str = "?") -> None:
    """In the middle of the screen. The answer has a place of its own, so that nothing moves."""
    parts = parts_of_question(operation_of(key), operands)
    fixed: dict[type, int] = {Die: TALL, Dots: ACROSS * CELL + 1}
    for font in (18, 14, BOLD):
        shown = ("000" if part == ANSWER else part for part in parts)
        widths = [fixed.get(type(part)) or sheet.width(str(part), font) for part in shown]
        if (whole := sum(widths) + GAP * (len(parts) - 1)) <= WIDTH:
            break
    x, y = MIDDLE - whole // 2, top + (TALL - capital_height(font)) // 2
    for part, width in zip(parts, widths, strict=True):
        if isinstance(part, Die):
            sheet.die(part.face, x, top, TALL)
        elif isinstance(part, Dots):
            draw_frames(sheet, Pile((Mark.FIRST,) * part.number, ""), x, top)
        else:
            sheet.text(answer if part == ANSWER else part, x + width // 2, y, (font,), "centre")
        x += width + GAP


def draw_lesson(sheet: Sheet, counting: Counting) -> None:
    """A headline, a picture and the working. It leaves the bottom line free."""
    if operation_of(counting.operation).on_dice:
        draw_counting(sheet, counting)
        return
    step = layout_now(counting, sheet.time)
    sheet.centred(step.headline, 0, (BOLD, SMALL))
    if isinstance(step.figure, NumberLine):
        _number_line(sheet, step.figure, step.since)
    elif step.figure:
        _array(sheet, step.figure)
    else:
        widths = frames(len(step.dice.marks))
        draw_frames(
            sheet, step.dice, MIDDLE - (CELL * sum(widths) + 3 * len(widths)) // 2, 18, False
        )
    sheet.centred(step.working[-1], DEPTH, (BOLD, SMALL))


def _number_line(sheet: Sheet, line: NumberLine, since: float) -> None:
    """Only where the hops start and end is numbered."""
    numbers, made, y = ticks(line), hops_made(line, since, sheet.time), 30
    pitch = min(16, (WIDTH - 4) // len(numbers))
    at = {n: MIDDLE + pitch * (2 * n - numbers[0] - numbers[-1]) // 2 for n in numbers}
    sheet.pen.line((at[numbers[0]], y, at[numbers[-1]], y), ON)
    for x in at.values():
        sheet.pen.line((x, y - 1, x, y + 2), ON)
    for start, end in pairwise(line.stops[: made + 1]):
        left, right = sorted((at[start], at[end]))
        rise = min(14, 4 + (right - left) // 3)
        sheet.pen.arc((left, y - 3 - rise, right, y - 3 + rise), 180, 360, ON)
    tip = at[line.stops[made]]
    sheet.pen.polygon((tip - 2, y - 6, tip + 2, y - 6, tip, y - 3), ON)
    written: list[int] = []
    for number in (line.stops[0], line.stops[-1], 10):
        if number in line.stops[: made + 1] and all(abs(at[number] - x) > 12 for x in written):
            sheet.text(number, at[number], y + 5, align="centre")
            written.append(at[number])


def _array(sheet: Sheet, array: Array) -> None:
    """The later rows stand a little apart. Those that are taken away are only specks."""
    rows, columns, known, crossed_out = array
    gap = 2 * (known < rows < 12)
    down = min(8, (FIGURE_ROWS - gap) // rows)
    across, dot = max(down, 6), max(2, down - 2)
    left, top = MIDDLE - across * columns // 2, FIGURE_TOP + (FIGURE_ROWS - gap - down * rows) // 2
    for row in range(rows):
        y = top + down * row + gap * (row >= known)
        tall = 1 if crossed_out and row >= known else dot
        wide = 1 if tall == 1 else dot + 2 * (row >= known and dot == 2)
        for x in range(left, left + across * columns, across):
            sheet.pen.rectangle((x, y, x + wide - 1, y + tall - 1), ON)
    sheet.text(known, left - 4, top + down * known // 2 - 4, align="right")
    if rows > known:
        more = f"{'−' if crossed_out else '+'}{rows - known}"
        sheet.text(more, left + across * columns + 2, min(37, top + down * (known + rows) // 2 - 3))
