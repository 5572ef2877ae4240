"""A sum as counters on ten-frames, over what was entered for it. It leaves two lines free."""

from kiosk.arithmetic.operation import Mark
from kiosk.display.counting import ACROSS, FRAME, Pile, cells, frames, layout_now
from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.sheet import ON, WIDTH, Sheet
from kiosk.display.views import Counting, Faces
from kiosk.text.words import Text, as_sum

#: The rows that it takes up, and those at which its two piles begin.
DEPTH, UPPER, LOWER = 46, 9, 28
#: The column at which the frames begin, and the middle of what is to their left.
FRAMES, SOURCES = 37, 17
CELL, DIE = 8, 15
#: A pile of more than this is drawn small, with no lines, and so many frames to a line.
ROOM, SMALL_CELL, SMALL_FRAMES = FRAME + 3, 4, 3

DISC = (".###.", "#####", "#####", "#####", ".###.")
CROSS = ("#...#", ".#.#.", "..#..", ".#.#.", "#...#")
SHAPES = {
    Mark.SECOND: ("#####",) * 5,
    Mark.FIRST_TAKEN: CROSS,
    Mark.SECOND_TAKEN: CROSS,
    Mark.EXTRA: ("..#..", "#####", ".###.", ".###.", "#...#"),
    Mark.MISSING: (".###.", "#...#", "#...#", "#...#", ".###."),
}
SMALL_DISC, SMALL_STAR = ("###",) * 3, (".#.", "###", ".#.")


def draw_counting(sheet: Sheet, counting: Counting, top: int = 0, headline: Text = "") -> None:
    """Draw a sum as counters on ten-frames. `headline` takes the place of its own."""
    step = layout_now(counting, sheet.time)
    sheet.centred(headline or step.headline, top, (BOLD, SMALL))
    if step.entry and step.working[1:]:
        *_, earlier, last = (line.replace(" ", "") for line in step.working)
        _beside(sheet, [earlier, last.partition("=")[0]], top + UPPER)
    else:
        for place, face in enumerate(counting.dice):
            sheet.die(face, 1 + (DIE + 2) * place, top + UPPER + 1, DIE)
    _pile(sheet, step.dice, top + UPPER)
    if step.entry:
        _beside(sheet, _in_two_lines(counting.entry), top + LOWER)
        _pile(sheet, step.entry, top + LOWER)
    else:
        first = top + LOWER + 1 + 4 * (len(step.working) == 1)
        for number, line in enumerate(step.working):
            sheet.centred(line, first + LINE * number, (BOLD,))


def _in_two_lines(entry: Faces) -> list[str]:
    """
    >>> _in_two_lines((2, 6)), _in_two_lines((1, 2, 3, 4, 5, 6))
    (['2+6'], ['1+2+3', '+4+…'])
    """
    written = as_sum(entry, tight=True)
    first, rest = written[:5], written[5:]
    return [first, rest if len(rest) <= 4 else f"{rest[:3]}…"] if rest else [first]


def _beside(sheet: Sheet, lines: list[str], top: int) -> None:
    for number, line in enumerate(lines):
        y = top + (LINE * number + 1 if len(lines) > 1 else 5)
        sheet.text(line, SOURCES, y, (BOLD, SMALL)[len(lines) - 1 :], "centre", room=2 * SOURCES)


def _pile(sheet: Sheet, pile: Pile, top: int) -> None:
    draw_frames(sheet, pile, FRAMES, top, small=len(pile.marks) > ROOM)
    sheet.text(pile.total, WIDTH - 10, top + 2, (16,), "centre")


def draw_frames(sheet: Sheet, pile: Pile, left: int, top: int, small: bool = False) -> None:
    size, two_lines = SMALL_CELL if small else CELL, len(frames(len(pile.marks))) > SMALL_FRAMES
    for frame, row, column, mark in cells(pile):
        line, place = divmod(frame, SMALL_FRAMES)
        x, y = left + (ACROSS * size + 3) * place + size * column, top + size * row
        if not small:
            sheet.pen.rectangle((x, y, x + size, y + size), None, ON)
            draw_shape(sheet, SHAPES.get(mark, DISC) if mark else (), x + 2, y + 2)
        elif mark:
            y += (2 * size + 2) * line if two_lines else 5
            draw_shape(sheet, SMALL_STAR if mark is Mark.EXTRA else SMALL_DISC, x, y)


def draw_shape(sheet: Sheet, rows: tuple[str, ...], left: int, top: int) -> None:
    dots = [(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"]
    sheet.pen.point([(left + x, top + y) for x, y in dots], ON)
