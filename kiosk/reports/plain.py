"""The report as lines for a terminal."""

from collections.abc import Iterator, Sequence

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.arithmetic.mastery import Grade
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.engine.dice import FACES
from kiosk.reports import phrases
from kiosk.text.language import english

MARKS = {Grade.FLUENT: "F", Grade.LEARNING: "L", Grade.NEW: "."}
WEAK_MARK = "!"
COLUMN = 32


def lines(boxers: Sequence[Boxer]) -> Iterator[str]:
    if not boxers:
        yield phrases.NO_BOXERS
        return
    yield f"Hardest facts\n  {phrases.HARDEST}"
    for mode in report.operations_met(boxers):
        hardest = report.hardest(boxers, mode)
        yield f"  {english(OPERATIONS[mode].name)}" + (
            "" if hardest else f": {phrases.NONE_HARD.lower()}"
        )
        for fact, weak, asked in hardest:
            yield f"    {phrases.written(fact):10}{weak:2} of {asked}"
    yield "\nIn a grid, the row and the column are the two dice."
    for grade, meaning in phrases.MEANINGS.items():
        yield f"  {MARKS[grade]} {grade}: {meaning}"
    yield f"  {WEAK_MARK} weak: {phrases.WEAK}"
    for boxer in boxers:
        yield ""
        yield from _boxer(boxer)


def _boxer(boxer: Boxer) -> Iterator[str]:
    yield f"{boxer.card.initials}  {phrases.picture(boxer.card)}".strip()
    grids = [grid for grid in report.grids(boxer) if grid.is_worth_showing]
    for beside in zip(*(_grid(grid) for grid in grids if grid.operation.on_dice), strict=True):
        yield "  " + "".join(line.ljust(COLUMN) for line in beside).rstrip()
    for grid in grids:
        yield from () if grid.operation.on_dice else _table(grid)
    for heading, listed in phrases.details(boxer).items():
        yield f"  {heading}: {'; '.join(listed)}"


def _grid(grid: report.Grid) -> Iterator[str]:
    yield f"{grid.mode.capitalize()}: {grid.fluency} fluent"
    for high, cells in grid.rows.items():
        yield f"  {high}  " + " ".join(WEAK_MARK if c.weak else MARKS[c.grade] for c in cells)
    yield "     " + " ".join(map(str, FACES))


def _table(grid: report.Grid) -> Iterator[str]:
    operation, firsts = grid.operation, sorted({cell.fact.first for cell in grid.cells})
    reading = phrases.in_ascii(english(operation.summary)).lower()
    yield f"  {english(operation.name)}: {grid.fluency} fluent ({reading})"
    for second, cells in grid.rows.items():
        marks = {c.fact.first: WEAK_MARK if c.weak else MARKS[c.grade] for c in cells}
        yield (f"  {second:3}" + "".join(f"{marks.get(first, ''):>3}" for first in firsts)).rstrip()
    yield "     " + "".join(f"{first:3}" for first in firsts)
