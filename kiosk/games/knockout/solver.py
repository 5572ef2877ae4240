"""One round of Number Knockout, solved exactly for any set of numbers and for three aims."""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from itertools import product, starmap

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.making import ALL_NUMBERS, Numbers, combinations, without
from kiosk.engine.dice import FACES
from kiosk.games.knockout import MAIN_EVENT


class Aim(Enum):
    """What a player is trying for, which decides the best numbers to use."""

    KNOCKOUT = "knockout"
    LOW_SCORE = "low-score"
    #: Matching as many more rolls as possible, which is what takes the point in a race.
    STAYING_IN = "staying-in"


def knockout_chance(numbers: Iterable[int], mode: str) -> float:
    """The best chance, from 0 to 1, of knocking out all of `numbers`.

    >>> round(knockout_chance(range(1, 10), "addition"), 6)
    0.071432
    """
    return worth(_checked_numbers(numbers), _checked_mode(mode), Aim.KNOCKOUT)


def expected_score(numbers: Iterable[int], mode: str) -> float:
    """The lowest mean round score that can be had from `numbers`.

    >>> round(expected_score(range(1, 10), "addition"), 4)
    11.1575
    """
    return abs(worth(_checked_numbers(numbers), _checked_mode(mode), Aim.LOW_SCORE))


def best_way(numbers: Numbers, ways: Iterable[Numbers], mode: str, aim: Aim) -> Numbers:
    """The way that serves `aim` best; of equals, the first."""
    return max(ways, key=lambda way: worth(without(numbers, way), mode, aim))


@cache
def worth(numbers: Numbers, mode: str, aim: Aim) -> float:
    """What `numbers` are worth before a roll, played for `aim`. More is always better."""
    if not numbers:
        return float(aim is Aim.KNOCKOUT)
    out = -sum(numbers) if aim is Aim.LOW_SCORE else 0
    match = int(aim is Aim.STAYING_IN)
    total = 0.0
    for target, chance in target_chances(mode):
        ways = combinations(numbers, target)
        after = (match + worth(without(numbers, way), mode, aim) for way in ways)
        total += chance * max(after, default=out)
    return total


def match_chance(numbers: Numbers, mode: str) -> float:
    """The chance that `numbers` can make the next target."""
    return sum(chance for target, chance in target_chances(mode) if combinations(numbers, target))


@cache
def target_chances(mode: str) -> tuple[tuple[int, float], ...]:
    # A target of 0 is rolled again, so it is left out of the count.
    targets = list(filter(None, starmap(operation_of(mode).answer, product(FACES, FACES))))
    return tuple((target, targets.count(target) / len(targets)) for target in sorted(set(targets)))


def _checked_numbers(numbers: Iterable[int]) -> Numbers:
    given = list(numbers)
    known = tuple(number for number in ALL_NUMBERS if number in given)
    if len(known) != len(given):
        raise ValueError(f"numbers are from 1 to 9, each at most once, not {given}")
    return known


def _checked_mode(mode: str) -> str:
    if not MAIN_EVENT.mode(mode):
        raise ValueError(f"mode is 'addition' or 'subtraction', not {mode!r}")
    return mode
