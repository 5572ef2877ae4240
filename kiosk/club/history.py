"""How a child has grown, bout by bout. It needs no clock, and never outgrows MOST_POINTS.

The latest bouts have a point each. Older ones are merged, so that the graph still begins with the
first.

>>> history = ()
>>> for bout in range(1000):
...     history = extended(history, Point(1, 10, 8, 5, bout))
>>> len(history), sum(point.bouts for point in history), history[-1].mastered
(60, 1000, 999)
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from kiosk.arithmetic.mastery import LONG, Answer, Trace, is_quick, mastered

#: The most points, and how many of the latest are never merged.
MOST_POINTS, KEPT_APART = 60, 20

Spot = tuple[float, float]


class Point(NamedTuple):
    """One bout, or several in a row."""

    bouts: int
    #: First tries: all of them, those that were right with no hint, and those that were quick too.
    asked: int
    right: int
    quick: int
    #: How many facts were mastered afterwards.
    mastered: int

    @classmethod
    def of(cls, answers: Sequence[Answer], memory: Iterable[Trace], pace: float) -> "Point":
        """For a bout with these answers, which are in `memory` already."""
        right = [seconds for _, seconds in answers if seconds is not None and seconds < LONG]
        quick = sum(is_quick(seconds, pace) for seconds in right)
        return cls(1, len(answers), len(right), quick, len(mastered(memory, pace)))

    @property
    def accuracy(self) -> float:
        return self.right / max(1, self.asked)

    def then(self, later: "Point") -> "Point":
        """The two as one."""
        bouts, asked, right, quick, _ = map(sum, zip(self, later, strict=True))
        return Point(bouts, asked, right, quick, later.mastered)


def as_one(points: Iterable[Point]) -> Point:
    """Any number of points in a row, as one."""
    return reduce(Point.then, points, Point(0, 0, 0, 0, 0))


def curves(history: Sequence[Point]) -> tuple[list[Spot], list[Spot]]:
    """The graphs of facts mastered and of accuracy, each in a square from 0 to 1.

    The first has its most at the top, and the second has 100 % there.
    """
    bouts = list(accumulate(point.bouts for point in history))
    most = max([1, *(point.mastered for point in history)])
    span = max(1, bouts[-1] - bouts[0])
    along = [((n - bouts[0]) / span, point) for n, point in zip(bouts, history, strict=True)]
    facts = [(x, point.mastered / most) for x, point in along]
    return facts, [(x, point.accuracy) for x, point in along]


def extended(history: Iterable[Point], point: Point) -> tuple[Point, ...]:
    """The history with one more bout. To make room, the two shortest neighbours are merged."""
    points = [*history, point]
    if len(points) > MOST_POINTS:
        older = range(len(points) - KEPT_APART - 1)
        at = min(older, key=lambda at: points[at].bouts + points[at + 1].bouts)
        points[at : at + 2] = [points[at].then(points[at + 1])]
    return tuple(points)
