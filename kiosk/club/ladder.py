"""The gyms of Career, in order, and the facts that each one teaches.

The order is that of the national curriculum in England: see docs/career.md.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from kiosk.arithmetic.facts import FACTS, Fact
from kiosk.club.wardrobe import GEAR, RIVAL_LOOKS
from kiosk.text.words import Text, _

#: The share of a gym's facts that must be known for its title fight, and the most.
FOR_THE_TITLE, MOST_NEEDED = 0.75, 18
TABLES = (2, 10, 5, 3, 4, 8, 6, 9, 7, 11, 12)


@dataclass(frozen=True)
class Gym:
    """One rung of the ladder."""

    #: What it is stored under.
    key: str
    name: Text
    #: The keys of the operations that it asks, and which of their facts.
    operations: tuple[str, ...]
    asks: Callable[[Fact], bool] = lambda fact: True

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """In the order in which they are first asked."""
        return tuple(fact for key in self.operations for fact in FACTS[key] if self.asks(fact))

    @cached_property
    def own_facts(self) -> tuple[Fact, ...]:
        """Those that no earlier gym has. 3 × 4 is in two tables, and is the 3 table's own."""
        earlier = {fact for gym in GYMS[: self.place] for fact in gym.facts}
        return tuple(fact for fact in self.facts if fact not in earlier)

    @cached_property
    def place(self) -> int:
        return GYMS.index(self)

    @property
    def stars_needed(self) -> int:
        """How many of its facts must be known for its title fight."""
        return min(MOST_NEEDED, ceil(FOR_THE_TITLE * len(self.facts)))

    @property
    def belt(self) -> str:
        """The key of its title, among a boxer's belts."""
        return f"title-{self.key}"

    @property
    def rival(self) -> str:
        return RIVAL_LOOKS[self.place]

    @property
    def prize(self) -> str:
        """What its title brings to wear."""
        return list(GEAR)[self.place]


def _total(fact: Fact) -> int:
    return fact.first + fact.second


def _table(number: int) -> Gym:
    def asks(fact: Fact) -> bool:
        if fact.operation == "dividing":
            return fact.first == number
        # There is no gym for the 1 times table, so 1 × 1 goes in the first.
        return number in fact.operands or (fact.operands == (1, 1) and number == TABLES[0])

    name = _("{number} times table", number=number)
    return Gym(f"table-{number}", name, ("times-tables", "dividing"), asks)


GYMS = (
    Gym("counting", _("Counting"), ("counting",)),
    Gym("dice-to-6", _("Dice to {number}", number=6), ("addition",), lambda f: _total(f) <= 6),
    Gym("dice-to-12", _("Dice to {number}", number=12), ("addition",), lambda f: _total(f) > 6),
    Gym("bonds", _("Bonds to 10"), ("missing-number",), lambda f: _total(f) == 10),
    Gym("adding-10", _("Adding to {number}", number=10), ("adding",), lambda f: _total(f) <= 10),
    Gym("adding-20", _("Adding to {number}", number=20), ("adding",), lambda f: _total(f) > 10),
    Gym(
        "taking-10",
        _("Taking from {number}", number=10),
        ("taking-away",),
        lambda f: _total(f) <= 10,
    ),
    Gym(
        "taking-20",
        _("Taking from {number}", number=20),
        ("taking-away",),
        lambda f: _total(f) > 10,
    ),
    Gym("missing", _("Missing numbers"), ("missing-number",), lambda f: _total(f) != 10),
    Gym("twelve", _("Dice from 12"), ("subtraction",)),
    *map(_table, TABLES),
)
BY_KEY = {gym.key: gym for gym in GYMS}
