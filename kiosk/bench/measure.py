"""One figure beside its baseline, and the arithmetic that the benchmarks share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

FRAME_MS = 1000 / 60


@dataclass(frozen=True)
class Measure:
    """One measured figure, with the baseline and the target that it is judged against."""

    what: str
    value: float
    unit: str
    baseline: float
    against: str
    #: The most that `ratio` may be, or None for a figure that is only reported.
    target: float | None

    @property
    def ratio(self) -> float:
        return self.value / self.baseline

    @property
    def met(self) -> bool:
        """A measure with no target has none to miss."""
        return self.target is None or self.ratio <= self.target


def in_frames(what: str, milliseconds: float, target: float) -> Measure:
    """A time that the eye judges, however fast the machine is."""
    return Measure(what, milliseconds, "ms", FRAME_MS, "one 60 Hz frame", target)


def timed(work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    """The milliseconds that a call takes, and its result."""
    began = perf_counter()
    result = work(*arguments)
    return 1000 * (perf_counter() - began), result


def percentile(samples: Sequence[float], share: float) -> float:
    """The sample that this share of them do not exceed: by nearest rank, so a real one."""
    return sorted(samples)[ceil(share * len(samples)) - 1]
