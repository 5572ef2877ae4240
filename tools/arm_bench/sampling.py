"""Choosing stretches of a film that is too dear to play whole."""

from typing import NamedTuple

STRETCHES, LENGTH = 60, 180
#: After a cut the whole screen changes and its art is new, so these frames are not counted.
LEAD_IN = 30


class Sample(NamedTuple):
    """Places in the film."""

    played: list[int]
    counted: set[int]


def whole(frames: int) -> Sample:
    return Sample(list(range(frames)), set(range(frames)))


def stretches(frames: int) -> Sample:
    """Evenly spread, from the first frame on. A film that they would cover is played whole."""
    if frames <= STRETCHES * (LEAD_IN + LENGTH):
        return whole(frames)
    sample = Sample([], set())
    for start in (frames * stretch // STRETCHES for stretch in range(STRETCHES)):
        sample.played.extend(range(max(0, start - LEAD_IN), start + LENGTH))
        sample.counted.update(range(start, start + LENGTH))
    return sample
