"""The report as lines for a terminal. It is in English, as every command is."""

from collections.abc import Iterator, Sequence

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.arithmetic.mastery import Grade
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.club.needs import NEEDS_HELP, READY_FOR_MORE, needs_of
from kiosk.engine.dice import FACES
from kiosk.reports import phrases
from kiosk.reports.groups import Group, heading
from kiosk.text.language import english

MARKS = {Grade.FLUENT: "F", Grade.LEARNING: "L", Grade.NEW: "."}
WEAK_MARK = "!"
COLUMN = 32


def lines(groups: Sequence[Group]) -> Iterator[str]:
    if not groups:
        yield english(phrases.NO_BOXERS)
    for place, group in enumerate(groups):
        if group.name:
            yield "\n" * bool(place) + f"== {heading(group)} ==\n"
        yield from _needs(group.boxers)
        yield from _hardest(group)
        yield from () if place else _key()
        for boxer in group.boxers:
            yield ""
            yield from _boxer(boxer)


def _needs(boxers: Sequence[Boxer]) -> Iterator[str]:
    needs = needs_of(boxers)
    for title, remarks in ((NEEDS_HELP, needs.help), (READY_FOR_MORE, needs.more)):
        yield english(title) + ("" if remarks else f": {english(phrases.NOBODY).lower()}")
        yield from (f"  {_name(boxer):20}{english(why)}" for boxer, why in remarks)
    if needs.unknown:
        names = (boxer.card.initials or _name(boxer) for boxer in needs.unknown)
        yield f"{english(phrases.TOO_SOON)}: {', '.join(names)}"


def _hardest(group: Group) -> Iterator[str]:
    yield f"\nHardest facts\n  {english(phrases.HARDEST)}"
    for mode, hardest in group.hardest.items():
        none = "" if hardest else f": {english(phrases.NONE_HARD).lower()}"
        yield f"  {english(OPERATIONS[mode].name)}{none}"
        for fact, weak, asked in hardest:
            yield f"    {phrases.written(fact):10}{weak:2} of {asked}"


def _key() -> Iterator[str]:
    yield "\nIn a grid, the row and the column are the two dice."
    for grade, meaning in phrases.MEANINGS.items():
        yield f"  {MARKS[grade]} {grade}: {english(meaning)}"
    yield f"  {WEAK_MARK} weak: {english(phrases.WEAK)}"


def _name(boxer: Boxer) -> str:
    return f"{boxer.card.initials}  {phrases.picture(boxer.card)}".strip()


def _boxer(boxer: Boxer) -> Iterator[str]:
    yield _name(boxer)
    grids = [grid for grid in report.grids(boxer) if grid.is_worth_showing]
    for beside in zip(*(_grid(grid) for grid in grids if grid.operation.on_dice), strict=True):
        yield "  " + "".join(line.ljust(COLUMN) for line in beside).rstrip()
    for grid in grids:
        yield from () if grid.operation.on_dice else _table(grid)
    for title, listed in phrases.details(boxer).items():
        yield f"  {english(title)}: {'; '.join(map(english, listed))}"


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
