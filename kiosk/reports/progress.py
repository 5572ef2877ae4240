"""The report for other programs: JSON and CSV. No field is ever renamed or moved."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from kiosk.arithmetic.facts import FACTS, ON_DICE, Fact
from kiosk.arithmetic.mastery import Grade
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.reports.groups import Group
from kiosk.reports.phrases import BELTS, BESTS, details, written
from kiosk.text.language import english

#: Their columns come last, so that a spreadsheet made for the others finds those where they were.
IN_FIGURES = [mode for mode in FACTS if mode not in ON_DICE]


def for_json(groups: Sequence[Group]) -> dict[str, Any]:
    boxers, classes = _boxers(groups), _class_names(groups)
    hardest = {
        mode: [
            _fact(fact) | {"weak": weak, "asked": asked}
            for fact, weak, asked in report.hardest(boxers, mode)
        ]
        for mode in FACTS
    }
    listed = [_boxer(boxer, classes.get(boxer.class_id)) for boxer in boxers]
    return {"boxers": listed, "hardest": hardest}


def _boxers(groups: Sequence[Group]) -> list[Boxer]:
    return report.in_order(boxer for group in groups for boxer in group.boxers)


def _class_names(groups: Sequence[Group]) -> dict[str, str]:
    return {group.id: english(group.name) for group in groups if group.school_class}


def _boxer(boxer: Boxer, class_name: str | None) -> dict[str, Any]:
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
        "class": class_name,
        "history": [point._asdict() for point in boxer.history],
        **boxer.tally._asdict(),
    }


def _cell(cell: report.Cell) -> dict[str, Any]:
    return _fact(cell.fact) | {"grade": cell.grade, "weak": cell.weak, "seconds": cell.times}


def _fact(fact: Fact) -> dict[str, Any]:
    dice = fact.operands if fact.operation in ON_DICE else None
    return {"fact": written(fact), "dice": dice, "answer": fact.target}


def for_csv(groups: Sequence[Group]) -> Iterator[list[object]]:
    """A row for each boxer. A fact's heading begins with a word, so it is no formula or date."""
    yield [
        *("initials", "look", "colour", "pace", "countdown", "show_target", "belts", "bests"),
        *_headings(ON_DICE),
        "weak",
        "career",
        *_headings(IN_FIGURES),
        *("class", "history", "wins", "cups"),
    ]
    classes = _class_names(groups)
    grids_of = {key: grids for group in groups for key, grids in group.grids.items()}
    for boxer in _boxers(groups):
        card, grids, listed = boxer.card, grids_of[boxer.card.id], details(boxer)
        cells = [cell for grid in grids for cell in grid.cells]
        yield [
            card.initials,
            *card.picture,
            card.help.pace,
            round(card.help.countdown),
            "yes" if card.help.show_target else "no",
            *("; ".join(map(english, listed.get(heading, ()))) for heading in (BELTS, BESTS)),
            *_grades([grid for grid in grids if grid.mode in ON_DICE]),
            "; ".join(f"{cell.fact.operation} {written(cell.fact)}" for cell in cells if cell.weak),
            boxer.career.gym,
            *_grades([grid for grid in grids if grid.mode in IN_FIGURES]),
            classes.get(boxer.class_id, ""),
            "; ".join(" ".join(map(str, point)) for point in boxer.history),
            *boxer.tally,
        ]


def _headings(modes: Collection[str]) -> Iterator[str]:
    yield from (f"{mode} {grade}" for mode in modes for grade in Grade)
    yield from (f"{mode} {written(fact)}" for mode in modes for fact in FACTS[mode])


def _grades(grids: Sequence[report.Grid]) -> Iterator[object]:
    yield from (grid.total(grade) for grid in grids for grade in Grade)
    yield from (cell.grade.value for grid in grids for cell in grid.cells)
