"""Making a target from a panel's numbers, in any game that asks for one."""

from enum import IntEnum
from functools import cache
from itertools import combinations as subsets
from itertools import filterfalse

Numbers = tuple[int, ...]  # always sorted
ALL_NUMBERS: Numbers = tuple(range(1, 10))


class Aid(IntEnum):
    """How much of a sum has been done for the player."""

    NONE = 0
    COUNTERS = 1
    TARGET = 2
    #: The numbers of one right answer.
    NUMBERS = 3


@cache
def combinations(numbers: Numbers, target: int) -> tuple[Numbers, ...]:
    """Every way to make `target` from `numbers`, shortest first.

    >>> combinations(ALL_NUMBERS, 6)
    ((6,), (1, 5), (2, 4), (1, 2, 3))
    """
    # Five different numbers come to 15 or more, which two dice cannot ask for.
    sizes = range(1, 5)
    return tuple(way for size in sizes for way in subsets(numbers, size) if sum(way) == target)


def without(numbers: Numbers, gone: Numbers) -> Numbers:
    return tuple(filterfalse(gone.__contains__, numbers))
