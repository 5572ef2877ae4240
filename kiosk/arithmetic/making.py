"""Making a target from a panel's numbers, in any game that asks for one."""

from functools import cache
from itertools import combinations as subsets
from itertools import filterfalse

Numbers = tuple[int, ...]  # always sorted
ALL_NUMBERS: Numbers = tuple(range(1, 10))


@cache
def combinations(numbers: Numbers, target: int) -> tuple[Numbers, ...]:
    """Every way to make `target` from `numbers`, shortest first.

    >>> combinations(ALL_NUMBERS, 6)
    ((6,), (1, 5), (2, 4), (1, 2, 3))
    """
    # No way is longer than 1 + 2 + 3 + ... has room for.
    sizes = (size for size in ALL_NUMBERS if size * (size + 1) <= 2 * target)
    return tuple(way for size in sizes for way in subsets(numbers, size) if sum(way) == target)


def without(numbers: Numbers, gone: Numbers) -> Numbers:
    """The numbers that are left."""
    return tuple(filterfalse(gone.__contains__, numbers))
