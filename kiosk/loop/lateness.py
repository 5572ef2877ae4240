"""Telling a screen that cannot be kept up with from one that has the odd late frame."""

#: Frames are judged so many at a time: five seconds of motion.
BATCH = 300
#: The share of refreshes that may be missed. A Pi that is coping misses next to none.
TOLERATED = 0.15
#: Start-up or a backup can spoil one batch, so it takes this many running.
BAD_BATCHES = 2


class Lateness:
    """Counts the refreshes that frames miss.

    >>> lateness = Lateness()
    >>> for _ in range(600):
    ...     lateness.note(1 / 30, hertz=60)
    >>> lateness.is_chronic
    True
    """

    def __init__(self) -> None:
        self.is_chronic = False
        self._frames = self._bad_batches = 0
        self._missed = 0.0

    def note(self, seconds: float, hertz: int) -> None:
        """A frame took this long, with its wait for a screen that is refreshed so often."""
        refreshes = seconds * min(hertz or 60, 60)
        self._missed += min(1, max(0, refreshes - 1))  # one long stall counts once
        self._frames += 1
        if self._frames == BATCH:
            self._bad_batches = self._bad_batches + 1 if self._missed > TOLERATED * BATCH else 0
            self.is_chronic |= self._bad_batches >= BAD_BATCHES
            self._frames, self._missed = 0, 0.0
