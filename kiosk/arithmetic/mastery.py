"""How well somebody knows each fact, going by their last few answers to it.

Only the last few answers to a fact are kept, with no dates. So a memory does not grow with play,
and a change of pace regrades it.

>>> fact = Fact.of("addition", (4, 3))
>>> memory = remember((), [Answer(fact, None), Answer(fact, 2.0), Answer(fact, 2.5)])
>>> str(fact), grade(memory[0].times, pace=6), grade(memory[0].times, pace=2)
('3+4', <Grade.FLUENT: 'fluent'>, <Grade.LEARNING: 'learning'>)
"""

from collections.abc import Iterable
from enum import StrEnum, auto
from statistics import median
from typing import NamedTuple

from kiosk.arithmetic.facts import FACTS, Fact

#: The seconds within which an answer is quick.
PACES, USUAL_PACE = (3, 6, 12), 6
#: How many answers to a fact are kept, and how many of them in a row make it fluent.
KEPT, IN_A_ROW = 4, 2
#: The most seconds that an answer is stored as. One that needed a hint counts as this.
LONG = 30.0
LEEWAY = 1.5


class Answer(NamedTuple):
    """A first try at a fact. Only first tries show how well it is known."""

    fact: Fact
    #: From the dice landing to ENTER; None for a miss.
    seconds: float | None


class Answered(NamedTuple):
    """What a game's rules report when a seat has had its first try at a fact."""

    seat: int
    answer: Answer


#: The seconds of a fact's latest answers, oldest first, with None for a miss.
Times = tuple[float | None, ...]


class Trace(NamedTuple):
    """What is remembered of one fact."""

    fact: Fact
    times: Times


#: The facts that have been asked, the one asked longest ago first.
Memory = tuple[Trace, ...]


class Grade(StrEnum):
    """How well a fact is known: never asked, asked, or quick and right twice running."""

    NEW = auto()
    LEARNING = auto()
    FLUENT = auto()


def remember(memory: Iterable[Trace], answers: Iterable[Answer]) -> Memory:
    """The memory with these answers added."""
    known = dict(memory)
    for fact, seconds in answers:
        time = None if seconds is None else round(min(max(seconds, 0.0), LONG), 1)
        known[fact] = (*known.pop(fact, ()), time)[-KEPT:]
    return tuple(map(Trace._make, known.items()))


def is_quick(seconds: float | None, pace: float) -> bool:
    return seconds is not None and seconds <= pace


def is_weak(times: Times, pace: float) -> bool:
    """Whether a fact was answered slowly or missed, and has not been put right since."""
    return not all(is_quick(seconds, pace) for seconds in times[-IN_A_ROW:])


def grade(times: Times, pace: float) -> Grade:
    if not times:
        return Grade.NEW
    return Grade.LEARNING if len(times) < IN_A_ROW or is_weak(times, pace) else Grade.FLUENT


def mastered(memory: Iterable[Trace], pace: float) -> set[Fact]:
    """The facts that were right twice running, unaided, and in this child's own time.

    That is their pace, or LEEWAY times their usual for these facts. So somebody who is always
    right, however slowly, comes to master them all.
    """
    tried = dict(memory)
    right = [each for times in tried.values() for each in times if each is not None and each < LONG]
    limit = min(max(pace, LEEWAY * median(right or [0])), LONG - 0.1)
    return {fact for fact, times in tried.items() if grade(times, limit) is Grade.FLUENT}


def grades(memory: Iterable[Trace], operation: str, pace: float) -> dict[Fact, Grade]:
    """The grade of every fact of an operation, the easiest first."""
    known = dict(memory)
    return {fact: grade(known.get(fact, ()), pace) for fact in FACTS[operation]}


def fluent(memory: Iterable[Trace], operation: str, pace: float) -> int:
    """How many facts of an operation are fluent."""
    return sum(grade is Grade.FLUENT for grade in grades(memory, operation, pace).values())
