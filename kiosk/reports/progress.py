"""The report for other programs: JSON and CSV."""

from collections.abc import Iterator, Sequence
from typing import Any

from kiosk.arithmetic.facts import FACTS, Fact
from kiosk.arithmetic.mastery import Grade
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.reports.phrases import details, written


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
        "facts": {mode: list(map(_cell, cells)) for mode, cells in report.grids(boxer)},
    }


def _cell(cell: report.Cell) -> dict[str, Any]:
    return _fact(cell.fact) | {"grade": cell.grade, "weak": cell.weak, "seconds": cell.times}


def _fact(fact: Fact) -> dict[str, Any]:
    return {"fact": written(fact), "dice": fact.operands, "answer": fact.target}


def for_csv(boxers: Sequence[Boxer]) -> Iterator[list[object]]:
    """A row for each boxer. A fact's heading begins with a word, so it is no formula or date."""
    yield [
        *("initials", "look", "colour", "pace", "countdown", "show_target", "belts", "bests"),
        *(f"{mode} {grade}" for mode in FACTS for grade in Grade),
        *(f"{mode} {written(fact)}" for mode, facts in FACTS.items() for fact in facts),
        "weak",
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
            *(grid.total(grade) for grid in grids for grade in Grade),
            *(cell.grade.value for cell in cells),
            "; ".join(f"{cell.fact.operation} {written(cell.fact)}" for cell in cells if cell.weak),
        ]
