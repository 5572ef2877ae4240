"""What a match tells its listeners, and what it ends in."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from kiosk.engine.dice import Dice
from kiosk.engine.game import Ranking, Table
from kiosk.engine.rules import PERSON, Action, Picking

T = TypeVar("T")


class Entry(NamedTuple):
    """A result that may be a top score."""

    seat: int
    score: int
    turns: int | None


class Outcome(NamedTuple):
    """How a match ended. Most of it is copied from the last `State`, which says what each means."""

    sitters: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    turns: tuple[int, ...]
    ranked: bool
    helped: tuple[int, ...]
    throws: int
    hinted: bool

    def entries(self, table: Table) -> Iterator[Entry]:
        """The results that may be top scores. One with help can only be its boxer's own best."""
        return (entry for entry in self.results(table) if entry.seat not in self.helped)

    def results(self, table: Table) -> Iterator[Entry]:
        """The results that count in this table, as a top score or as a boxer's own best.

        Only people's results count, and only by the standard rules with no hint.
        """
        by_turns = table.ranking is Ranking.FEWEST_TURNS
        for seat, sitter in enumerate(self.sitters if self.ranked and not self.hinted else ()):
            if sitter == PERSON and (seat in self.winners or not by_turns):
                yield Entry(seat, self.scores[seat], self.turns[seat] if by_turns else None)


class Thrown(NamedTuple):
    """Dice have left the hand. Their faces are settled, but no player has seen them."""

    dice: Dice
    #: Whether they were left to chance, and not chosen by the game.
    fair: bool


class Played(NamedTuple):
    """The rules have taken an action."""

    action: Action
    #: The state that it was taken in.
    before: Any
    #: The game's own events, such as a bust.
    happenings: tuple[object, ...]
    at: float

    @property
    def commits(self) -> bool:
        """Whether it is a move, which cannot be taken back."""
        return not isinstance(self.action, Picking)

    def those(self, kind: type[T]) -> list[T]:
        """The happenings of this kind."""
        return [happening for happening in self.happenings if isinstance(happening, kind)]


class Resumed(NamedTuple):
    """A saved match has been taken up again."""


class Ended(NamedTuple):
    """The game is over."""

    outcome: Outcome


Event = Thrown | Played | Resumed | Ended
