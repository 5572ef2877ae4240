"""A child's own boxer. This is all that is stored about a child."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import Trace
from kiosk.club.history import Point

#: The most that are in no class.
MOST_BOXERS = 60
CODE_LENGTH = 2
#: In the order of the buttons that pick them.
LOOKS = ("cap", "bow", "cat", "viking", "wizard", "pirate", "robot", "bunny", "chef")
#: The first six are the players' colours too.
COLOURS = ("red", "blue", "purple", "orange", "teal", "pink", "yellow", "white")


class Card(NamedTuple):
    """Who a boxer is: as much as a game needs to know."""

    id: str
    look: str
    colour: str
    #: Up to three characters, or none.
    initials: str = ""
    help: Help = Help()
    #: What it wears. That follows from its belts, and so is not stored.
    gear: tuple[str, ...] = ()

    @property
    def costume(self) -> str:
        """Its look and its gear, as the screens take them."""
        return "+".join((self.look, *self.gear))

    @property
    def picture(self) -> tuple[str, str]:
        """Its look and its colour. No two boxers of one class, or of none, have the same."""
        return self.look, self.colour


class Best(NamedTuple):
    """A boxer's own best result in one table."""

    #: A table's key.
    table: str
    score: int
    turns: int | None = None


class Career(NamedTuple):
    """How far a boxer has got in Career. The titles that it has won are among its belts."""

    #: The key of its gym; empty until it has been placed.
    gym: str = ""
    #: Until then: how many try-outs it has had, and the lowest and highest gyms still possible.
    try_outs: int = 0
    between: tuple[int, int] | None = None
    #: By gym, the most of its facts that have been known at once. So a star is never lost.
    stars: tuple[tuple[str, int], ...] = ()
    #: The key of the gym whose title fight it has lost, and has yet to earn again.
    lost_at: str = ""
    #: How many bouts it has won.
    knockouts: int = 0


class Tally(NamedTuple):
    """What a boxer has won from other people."""

    wins: int = 0
    cups: int = 0


class Bout(NamedTuple):
    """One of a boxer's latest games, and what it changed, so that a teacher can undo it.

    It is stored in the order of its fields.
    """

    id: str
    #: The key of the game that was played, and how its sums went.
    game: str
    asked: int
    right: int
    #: Each fact that was asked, as it was before, with its place in the memory. A new one has no
    #: times.
    traces: tuple[tuple[int, Trace], ...]
    #: The table in which it set a best, if it did, and the best before that.
    table: str
    best: Best | None
    #: How many belts the boxer had.
    belts: int
    #: Its `stars` are only those that the game changed.
    career: Career
    #: What the game added.
    gained: Tally


NO_CAREER, NO_TALLY = Career(), Tally()


@dataclass(frozen=True)
class Boxer:
    """A child's own character: who it is, how well it knows each fact, and what it has won."""

    card: Card
    #: The four sequences are long, so the store unpacks them only when they are looked at.
    memory: Sequence[Trace] = ()
    bests: Sequence[Best] = ()
    #: The keys of the belts won, the first won first. Only undoing its bout takes one away.
    belts: tuple[str, ...] = ()
    career: Career = NO_CAREER
    #: The id of its class, or empty; and the class whose list it came from, with its letters there.
    class_id: str = ""
    listed_in: str = ""
    listed_as: str = ""
    #: Its first picture and its last but one, if it has been restyled. A card may still show them.
    former: tuple[tuple[str, str], ...] = ()
    #: Two numbers that must be pressed to play as it, or none.
    code: tuple[int, ...] = ()
    tally: Tally = NO_TALLY
    history: Sequence[Point] = ()
    #: The oldest first.
    latest: Sequence[Bout] = ()

    def best(self, table: str) -> Best | None:
        return next((best for best in self.bests if best.table == table), None)
