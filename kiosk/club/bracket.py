"""Who fights whom in a tournament. Entrants are known here only by their place in the draw.

Everybody has a first fight. Its losers then fight each other for a second chance, and those who
win that join the first winners in a knockout. Where numbers are uneven, somebody has a bye.

>>> bracket = Bracket(3)
>>> while (fight := bracket.next_fight) is not None:
...     print(bracket.fights[fight].round.name, bracket.corners(fight))
...     bracket = bracket.won_by(fight, max(bracket.corners(fight)))
FIRST (0, 1)
KNOCKOUT (2, 0)
KNOCKOUT (1, 2)
>>> bracket.champion
2
"""

from enum import Enum, auto
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 32


class Round(Enum):
    """The three parts of a tournament."""

    FIRST = auto()
    SECOND_CHANCE = auto()
    KNOCKOUT = auto()


class From(NamedTuple):
    """A corner that is filled by the winner of an earlier fight, or by its loser."""

    fight: int
    winner: bool = True


class Fight(NamedTuple):
    """Two corners, each an entrant or the outcome of an earlier fight. None makes it a bye."""

    round: Round
    left: int | From
    right: int | From | None
    #: In the knockout, how many fights there are at this stage. The final's is 1.
    abreast: int = 0

    @property
    def is_a_bye(self) -> bool:
        return self.right is None


@cache
def _draw(entrants: int) -> tuple[Fight, ...]:
    fights: list[Fight] = []

    def add(round: Round, corners: list[int | From | None], abreast: int = 0) -> list[int]:
        """Pair these off, and return the numbers of their fights."""
        first = len(fights)
        for left, right in zip_longest(corners[::2], corners[1::2]):
            assert left is not None
            fights.append(Fight(round, left, right, abreast))
        return list(range(first, len(fights)))

    first = add(Round.FIRST, [*range(entrants)])
    losers = [From(number, False) for number in first if not fights[number].is_a_bye]
    second = add(Round.SECOND_CHANCE, [*losers])
    # Byes go to the best seeds, who are those that have won a fight, and never lost one.
    seeds = sorted((*first, *second), key=lambda number: fights[number].is_a_bye)
    corners = [From(seeds[at]) if at < len(seeds) else None for at in _seeding(len(seeds))]
    while len(corners) > 1:
        corners = [*map(From, add(Round.KNOCKOUT, [*corners], len(corners) // 2))]
    return tuple(fights)


def _seeding(count: int) -> list[int]:
    """The seeds from the top of the bracket down, with the best meeting the worst.

    >>> _seeding(6)
    [0, 7, 3, 4, 1, 6, 2, 5]
    """
    order = [0]
    while len(order) < count:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


class Bracket(NamedTuple):
    """A tournament so far."""

    entrants: int
    #: Each fight that is over, and its winner.
    results: tuple[tuple[int, int], ...] = ()
    #: The fights that are to wait until no other can be fought, the longest waiting first.
    put_off: tuple[int, ...] = ()

    @property
    def fights(self) -> tuple[Fight, ...]:
        return _draw(self.entrants)

    def who(self, corner: int | From | None) -> int | None:
        """The entrant in a corner, if that is known yet."""
        if not isinstance(corner, From):
            return corner
        winner = self.winner(corner.fight)
        if corner.winner or winner is None:
            return winner
        return next(each for each in self.corners(corner.fight) if each != winner)

    def corners(self, fight: int) -> tuple[int | None, int | None]:
        return self.who(self.fights[fight].left), self.who(self.fights[fight].right)

    def winner(self, fight: int) -> int | None:
        if self.fights[fight].is_a_bye:
            return self.who(self.fights[fight].left)
        return dict(self.results).get(fight)

    @property
    def ready(self) -> list[int]:
        """The fights that could be fought now, in the order in which they will be."""
        over = dict(self.results)
        waiting = (fight for fight in range(len(self.fights)) if fight not in over)
        ready = [fight for fight in waiting if None not in self.corners(fight)]
        later = [fight for fight in self.put_off if fight in ready]
        return [fight for fight in ready if fight not in later] + later

    @property
    def next_fight(self) -> int | None:
        return next(iter(self.ready), None)

    @property
    def final(self) -> int:
        return len(self.fights) - 1

    @property
    def champion(self) -> int | None:
        return self.winner(self.final)

    @property
    def length(self) -> int:
        """How many fights there are to be, without the byes."""
        return sum(not fight.is_a_bye for fight in self.fights)

    def won_by(self, fight: int, entrant: int) -> "Bracket":
        return self._replace(results=(*self.results, (fight, entrant)))

    def later(self, fight: int) -> "Bracket":
        return self._replace(put_off=(*(each for each in self.put_off if each != fight), fight))

    @property
    def is_possible(self) -> bool:
        """Whether each result is of a fight that was ready, and won by somebody who was in it."""
        so_far = Bracket(self.entrants)
        for fight, winner in self.results:
            if fight not in so_far.ready or winner not in so_far.corners(fight):
                return False
            so_far = so_far.won_by(fight, winner)
        return True

    def around(self, fight: int, most: int) -> list[list[int]]:
        """The part of the bracket that a fight is in, as columns of fights.

        The first column has up to `most`. In the knockout, each leads to the next.
        """
        this = self.fights[fight]
        abreast = max(this.abreast, min(most, self._widest)) if this.abreast else 0
        column = self._stage(this.round, abreast)
        first = column.index(fight) // most * most if fight in column else 0
        columns = [column[first : first + most]]
        while this.abreast and len(columns[-1]) > 1:
            abreast, first = abreast // 2, first // 2
            columns.append(self._stage(this.round, abreast)[first:][: len(columns[-1]) // 2])
        return columns

    @property
    def _widest(self) -> int:
        return max(fight.abreast for fight in self.fights)

    def _stage(self, round: Round, abreast: int) -> list[int]:
        return [n for n, f in enumerate(self.fights) if (f.round, f.abreast) == (round, abreast)]
