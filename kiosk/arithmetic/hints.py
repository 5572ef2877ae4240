"""The help that a player can have with a sum: hints one at a time, and what a teacher has set."""

from enum import IntEnum
from typing import NamedTuple

from kiosk.arithmetic.mastery import USUAL_PACE

#: The seconds that the operator may allow for a second try.
COUNTDOWNS = (5, 10, 15, 20, 30)


class Aid(IntEnum):
    """The ladder of hints: how much of this sum has been done for the player."""

    NONE = 0
    #: The sum is put out as counters, to be counted.
    COUNTERS = 1
    #: Its answer is shown.
    TARGET = 2
    #: The buttons of one right entry are shown.
    NUMBERS = 3

    def next(self, skip_counting: bool = False) -> "Aid":
        """One rung up. Whoever is shown the target anyway has no use for counting to it."""
        lowest = Aid.TARGET if skip_counting else Aid.COUNTERS
        return Aid(min(max(self + 1, lowest), Aid.NUMBERS))


class Help(NamedTuple):
    """What the operator has set to make sums easier for one player."""

    #: Seconds for a second try, where that is more than the cabinet gives everybody.
    countdown: float = 0.0
    show_target: bool = False
    #: The seconds within which an answer is quick.
    pace: int = USUAL_PACE
