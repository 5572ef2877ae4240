"""The sums that two dice can ask, and how well somebody has each one.

Only the last few answers to a fact are kept, with no dates. So a memory does not grow with play,
and a change of pace regrades it.

>>> fact = Fact.of(ADDITION, (4, 3))
>>> memory = remember((), [Answer(fact, None), Answer(fact, 2.0), Answer(fact, 2.5)])
>>> str(fact), grade(memory[0].times, pace=6), grade(memory[0].times, pace=2)
('3+4', <Grade.FLUENT: 'fluent'>, <Grade.LEARNING: 'learning'>)
"""

from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import combinations_with_replacement
from typing import NamedTuple

ADDITION, SUBTRACTION = "addition", "subtraction"
#: What Subtraction takes the dice from.
WHOLE = 12
#: The seconds within which an answer is quick.
PACES, USUAL_PACE = (3, 6, 12), 6
#: How many answers to a fact are kept, and how many of them in a row make it fluent.
KEPT, IN_A_ROW = 4, 2
#: The most seconds that an answer is stored as. One that needed a hint counts as this.
LONG = 30.0


class Fact(NamedTuple):
    mode: str
    low: int
    high: int

    @classmethod
    def of(cls, mode: str, dice: Iterable[int]) -> "Fact":
        low, high = sorted(dice)
        return cls(str(mode), low, high)

    @property
    def dice(self) -> tuple[int, int]:
        return self.low, self.high

    @property
    def target(self) -> int:
        total = self.low + self.high
        return total if self.mode == ADDITION else WHOLE - total

    def is_spelt_by(self, entry: tuple[int, ...]) -> bool:
        """Whether these numbers are the answer's two digits, as on a calculator.

        >>> Fact(ADDITION, 6, 6).is_spelt_by((1, 2)), Fact(ADDITION, 1, 2).is_spelt_by((3,))
        (True, False)
        """
        return entry == divmod(self.target, 10)

    def __str__(self) -> str:
        added = f"{self.low}+{self.high}"
        return added if self.mode == ADDITION else f"{WHOLE}−({added})"


_THROWS = sorted(combinations_with_replacement(range(1, 7), 2), key=sum)
#: By mode, the smallest dice first. A double six leaves nothing to make in Subtraction.
FACTS = {
    mode: tuple(fact for dice in _THROWS if (fact := Fact.of(mode, dice)).target)
    for mode in (ADDITION, SUBTRACTION)
}


class Answer(NamedTuple):
    """A first try at a throw."""

    fact: Fact
    #: From the dice landing to ENTER; None for a miss.
    seconds: float | None


#: The seconds of a fact's latest answers, oldest first, with None for a miss.
Times = tuple[float | None, ...]


class Trace(NamedTuple):
    fact: Fact
    times: Times


#: The facts that have been asked, the one asked longest ago first.
Memory = tuple[Trace, ...]


class Grade(StrEnum):
    NEW = auto()
    LEARNING = auto()
    FLUENT = auto()


def remember(memory: Memory, answers: Iterable[Answer]) -> Memory:
    known = dict(memory)
    for fact, seconds in answers:
        time = None if seconds is None else round(min(max(seconds, 0.0), LONG), 1)
        known[fact] = (*known.pop(fact, ()), time)[-KEPT:]
    return tuple(map(Trace._make, known.items()))


def is_quick(seconds: float | None, pace: float) -> bool:
    return seconds is not None and seconds <= pace


def is_weak(times: Times, pace: float) -> bool:
    """Whether it was slow or missed, and has not been put right since."""
    return not all(is_quick(seconds, pace) for seconds in times[-IN_A_ROW:])


def grade(times: Times, pace: float) -> Grade:
    if not times:
        return Grade.NEW
    return Grade.LEARNING if len(times) < IN_A_ROW or is_weak(times, pace) else Grade.FLUENT


def grades(memory: Memory, mode: str, pace: float) -> dict[Fact, Grade]:
    """Of every fact of a mode, the smallest first."""
    known = dict(memory)
    return {fact: grade(known.get(fact, ()), pace) for fact in FACTS[mode]}


def fluent(memory: Memory, mode: str, pace: float) -> int:
    return sum(grade is Grade.FLUENT for grade in grades(memory, mode, pace).values())
