"""The report for other programs: JSON and CSV."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from kiosk.arithmetic.facts import FACTS, ON_DICE, Fact
from kiosk.arithmetic.mastery import Grade
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.reports.phrases import details, written

#: Their columns come last, so that a spreadsheet made for the others finds those where they were.
IN_FIGURES = [mode for mode in FACTS if mode not in ON_DICE]


def for_json(boxers: Sequence[Boxer]) -> dict[str, Any]:
    hardest = {
        mode: [
            _fact(fact) | {"weak": weak, "asked": asked}
            for fact, weak, asked in report.hardest(boxers, mode)
        ]
        for mode in FACTS
    }
    return {"boxers": list(map(_boxer, boxers)), "hardest": hardest}


def _boxer(boxer: Boxer) -> dict[str, Any]:
    card = boxer.card
    return {
        "initials": card.initials,
        "look": card.look,
        "colour": card.colour,
        "help": card.help._asdict(),
        "belts": boxer.belts,
        "bests": {table: {"score": score, "turns": turns} for table, score, turns in boxer.bests},
        "career": {
            "gym": boxer.career.gym or None,
            "stars": dict(boxer.career.stars),
            "knockouts": boxer.career.knockouts,
        },
        "facts": {mode: list(map(_cell, cells)) for mode, cells in report.grids(boxer)},
    }


def _cell(cell: report.Cell) -> dict[str, Any]:
    return _fact(cell.fact) | {"grade": cell.grade, "weak": cell.weak, "seconds": cell.times}


def _fact(fact: Fact) -> dict[str, Any]:
    dice = fact.operands if fact.operation in ON_DICE else None
    return {"fact": written(fact), "dice": dice, "answer": fact.target}


def for_csv(boxers: Sequence[Boxer]) -> Iterator[list[object]]:
    """A row for each boxer. A fact's heading begins with a word, so it is no formula or date."""
    yield [
        *("initials", "look", "colour", "pace", "countdown", "show_target", "belts", "bests"),
        *_headings(ON_DICE),
        "weak",
        "career",
        *_headings(IN_FIGURES),
    ]
    for boxer in boxers:
        card, grids, listed = boxer.card, report.grids(boxer), details(boxer)
        cells = [cell for grid in grids for cell in grid.cells]
        yield [
            card.initials,
            *card.picture,
            card.help.pace,
            round(card.help.countdown),
            "yes" if card.help.show_target else "no",
            *("; ".join(listed.get(heading, ())) for heading in ("Belts", "Bests")),
            *_grades([grid for grid in grids if grid.mode in ON_DICE]),
            "; ".join(f"{cell.fact.operation} {written(cell.fact)}" for cell in cells if cell.weak),
            boxer.career.gym,
            *_grades([grid for grid in grids if grid.mode in IN_FIGURES]),
        ]


def _headings(modes: Collection[str]) -> Iterator[str]:
    yield from (f"{mode} {grade}" for mode in modes for grade in Grade)
    yield from (f"{mode} {written(fact)}" for mode in modes for fact in FACTS[mode])


def _grades(grids: Sequence[report.Grid]) -> Iterator[object]:
    yield from (grid.total(grade) for grid in grids for grade in Grade)
    yield from (cell.grade.value for grid in grids for cell in grid.cells)
