"""A school class: a group of boxers with a mascot, and a goal that they share."""

import re
from typing import NamedTuple

from kiosk.club.boxers import COLOURS, LOOKS, MOST_BOXERS, Card

MOST_CLASSES, MOST_IN_A_CLASS = 12, 40
LONGEST_CLASS_NAME = 12
#: By a class's number: one of Career's rivals, by which a child who cannot read finds the class.
MASCOTS = (
    *("ladybird", "frog", "bee", "penguin", "fox", "panda"),
    *("octopus", "dragon", "monkey", "crab", "chick", "unicorn"),
)
#: A panel has nine numbers. This one leads on to the later classes, and to the boxers in none.
MORE = 9
#: The right answers that win a class its next star.
GOAL = 500


class SchoolClass(NamedTuple):
    """One class. Its children are the boxers whose `class_id` is its id."""

    id: str
    #: From 1 to MOST_CLASSES. It never changes, since it is printed on the sign-in cards.
    number: int
    #: If empty, it goes by its number.
    name: str = ""
    #: The times table that its children are to work on, or 0 for each child's own gym.
    pinned_table: int = 0
    #: Towards its goal, since it was made or last moved up.
    right_answers: int = 0

    @property
    def mascot(self) -> str:
        return MASCOTS[self.number - 1]

    @property
    def presses(self) -> tuple[int, ...]:
        """The numbers that pick it, under Find mine."""
        return (self.number,) if self.number < MORE else (MORE, self.number - MORE + 1)

    def moved_up(self) -> "SchoolClass":
        """As it begins the next year, with a new goal and no table pinned.

        Its name changes only if that has just one number, and has room for the next.

        >>> names = "3B", "Year 9", "Oak", "2026-27 3B", "Mr Jones Yr9"
        >>> [SchoolClass("", 1, name).moved_up().name for name in names]
        ['4B', 'Year 10', 'Oak', '2026-27 3B', 'Mr Jones Yr9']
        """
        year = re.fullmatch(r"([^0-9]*)([0-9]{1,2})([^0-9]*)", self.name)
        name = f"{year[1]}{int(year[2]) + 1}{year[3]}" if year else self.name
        return SchoolClass(self.id, self.number, self.name if name[LONGEST_CLASS_NAME:] else name)


class ClassList(NamedTuple):
    """All that is kept of a teacher's list of one class."""

    name: str
    #: For each child, up to three capital letters from A to Z.
    children: tuple[str, ...]


def room_for(class_id: str) -> int:
    """The most boxers that a class can have or, with no id, that can be in none."""
    return MOST_IN_A_CLASS if class_id else MOST_BOXERS


def presses_for(card: Card, group: SchoolClass | None) -> tuple[int, ...]:
    """The numbers that find a boxer under Find mine: its class's, its look's and its colour's."""
    picture = LOOKS.index(card.look) + 1, COLOURS.index(card.colour) + 1
    return *(group.presses if group else ()), *picture
