"""What a teacher is shown: each boxer's grids of facts, and the facts that the class finds hard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt
from statistics import median
from typing import NamedTuple

from kiosk.arithmetic.facts import FACTS, OPERATIONS, Fact
from kiosk.arithmetic.mastery import LONG, Grade, Times, grade, is_weak
from kiosk.arithmetic.operation import Operation
from kiosk.club.boxers import COLOURS, LOOKS, Boxer

MOST_HARDEST = 5
#: Added to the boxers who were asked a fact, so that 2 of 2 ranks below 20 of 25.
IMAGINED_BOXERS = 2
#: An answer is slow for a child if it takes this many times their median.
MUCH_SLOWER = 1.5
#: To be listed, a fact must trouble this many boxers, and be this many standard deviations over
#: what chance would give.
FEWEST_TROUBLED, STANDS_OUT = 3, 1.5


class Cell(NamedTuple):
    """How well one boxer knows one fact."""

    fact: Fact
    grade: Grade
    times: Times
    #: Learning because it was slow or missed, and not only because it has been asked just once.
    weak: bool


class Grid(NamedTuple):
    """Every fact of a mode, the smallest first."""

    mode: str
    cells: tuple[Cell, ...]

    @property
    def operation(self) -> Operation:
        return OPERATIONS[self.mode]

    def total(self, grade: Grade) -> int:
        return sum(cell.grade is grade for cell in self.cells)

    @property
    def is_worth_showing(self) -> bool:
        """The dice's grids always are. Career's are once any of their facts has been asked."""
        return self.operation.on_dice or self.total(Grade.NEW) < len(self.cells)

    @property
    def fluency(self) -> str:
        return f"{self.total(Grade.FLUENT)}/{len(self.cells)}"

    @property
    def rows(self) -> dict[int, list[Cell]]:
        """A row for each second number, with the facts along it in order of their first."""
        highs = sorted({cell.fact.second for cell in self.cells})
        return {
            high: sorted(cell for cell in self.cells if cell.fact.second == high) for high in highs
        }


class HardFact(NamedTuple):
    """A fact that troubles many in the class."""

    fact: Fact
    #: How many boxers were lately wrong, or much slower than usual; and how many were asked.
    weak: int
    asked: int


def in_order(boxers: Iterable[Boxer]) -> list[Boxer]:
    """Sort boxers by initials, with those who have none last, and then by picture."""

    def place(boxer: Boxer) -> tuple[bool, str, int, int]:
        card = boxer.card
        return not card.initials, card.initials, LOOKS.index(card.look), COLOURS.index(card.colour)

    return sorted(boxers, key=place)


def grids(boxer: Boxer) -> tuple[Grid, ...]:
    known, pace = dict(boxer.memory), boxer.card.help.pace

    def cell(fact: Fact) -> Cell:
        times = known.get(fact, ())
        return Cell(fact, grade(times, pace), times, is_weak(times, pace))

    return tuple(Grid(mode, tuple(map(cell, facts))) for mode, facts in FACTS.items())


def operations_met(boxers: Iterable[Boxer]) -> list[str]:
    """The keys of those on dice, and of any other that one of these boxers has been asked."""
    met = {fact.operation for boxer in boxers for fact, _times in boxer.memory}
    return [key for key, operation in OPERATIONS.items() if operation.on_dice or key in met]


def hardest(boxers: Iterable[Boxer], mode: str) -> list[HardFact]:
    """The facts that trouble the class most, judged by how each child does at their other facts.

    So a child who is slow or wrong at everything points to no fact, and neither does one who is
    quick at everything. A boxer has one vote on a fact, however much it plays.
    """
    asked: Counter[Fact] = Counter()
    weak: Counter[Fact] = Counter()
    #: How many would find a fact hard by chance, and the variance of that.
    expected: defaultdict[Fact, float] = defaultdict(float)
    variance: defaultdict[Fact, float] = defaultdict(float)
    for boxer in boxers:
        troubles = _troubles(
            {fact: times for fact, times in boxer.memory if fact.operation == mode}
        )
        chance = sum(troubles.values()) / max(1, len(troubles))
        for fact, is_hard in troubles.items():
            asked[fact] += 1
            weak[fact] += is_hard
            expected[fact] += chance
            variance[fact] += chance * (1 - chance)
    excess = {fact: weak[fact] - expected[fact] for fact in FACTS[mode]}
    hard = [
        HardFact(fact, weak[fact], asked[fact])
        for fact in FACTS[mode]
        if weak[fact] >= FEWEST_TROUBLED and excess[fact] > STANDS_OUT * sqrt(variance[fact]) + 1e-9
    ]
    hard.sort(key=lambda each: excess[each.fact] / (each.asked + IMAGINED_BOXERS), reverse=True)
    return hard[:MOST_HARDEST]


def _troubles(known: Mapping[Fact, Times]) -> dict[Fact, bool]:
    """Whether one child was lately wrong at each fact, or much slower than they usually are."""
    timed = [seconds for times in known.values() for seconds in times if seconds is not None]
    limit = min(MUCH_SLOWER * median(timed or [LONG]), LONG - 0.1)  # a hint is always too slow
    return {fact: is_weak(times, limit) for fact, times in known.items()}
