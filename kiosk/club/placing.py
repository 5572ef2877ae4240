"""Finding where on the ladder a newcomer belongs, with as few sums as will do.

A gym is tried with its harder facts. Three right pass it and every gym below it, or four if there
was a miss. Two misses fail it.
The search starts at the bottom, so that nobody begins with a sum that frightens them, and
climbs three gyms at a time. After a failure it halves what is left.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import LONG, Trace
from kiosk.club.ladder import GYMS, Gym

TO_PASS, TO_FAIL, STRIDE = 3, 2, 3
LAST = len(GYMS) - 1
#: Whatever has been found by the end of this many try-outs is taken as the answer.
MOST_TRY_OUTS = 3
#: The share of right answers, in other games, that passes a gym.
SHOWN = 0.85


class Search(NamedTuple):
    """What is known so far: the child belongs from gym `low` to gym `high`, counting from 0."""

    low: int = 0
    high: int = LAST
    #: At the gym that is being tried.
    right: int = 0
    missed: int = 0

    @classmethod
    def after(cls, memory: Sequence[Trace]) -> "Search":
        """The search for somebody who may have shown what they know in the other games."""
        passed = [gym.place for gym in GYMS[:3] if has_shown(memory, gym, TO_PASS, SHOWN)]
        return cls(low=max(passed, default=-1) + 1)

    @property
    def is_done(self) -> bool:
        return self.low >= self.high

    @property
    def trying(self) -> int:
        if self.high < LAST:
            return (self.low + self.high - 1) // 2
        return min(self.low + (STRIDE - 1 if self.low > 1 else self.low), LAST - 1)

    def questions(self, asked: tuple[Fact, ...], luck: Random) -> list[Fact]:
        """The fact that is drawn to be asked next, and then the others that would do."""
        gym = GYMS[self.trying]
        easiest = 2 if gym.operations[1:] else 0  # anybody can do 1 × 7, or 14 ÷ 7
        hard = [
            fact
            for fact in gym.own_facts[len(gym.own_facts) // 3 :]
            if min(fact.operands) > easiest
        ]
        hard = hard if len(hard) > TO_PASS else list(gym.facts[len(gym.facts) // 3 :])
        return [luck.choice([fact for fact in hard if fact not in asked] or hard), *hard]

    def noting(self, right: bool) -> "Search":
        tally = self._replace(right=self.right + right, missed=self.missed + (not right))
        if tally.right == TO_PASS + tally.missed:
            return Search(self.trying + 1, self.high)
        return Search(self.low, self.trying) if tally.missed == TO_FAIL else tally


def has_shown(memory: Sequence[Trace], gym: Gym, facts: int, share: float) -> bool:
    """Whether at least so many of a gym's own facts have been tried, and this share were right."""
    own = set(gym.own_facts)
    tried = [times for fact, times in memory if fact in own]
    right = [seconds is not None and seconds < LONG for times in tried for seconds in times]
    return len(tried) >= min(facts, len(own)) and sum(right) >= share * len(right)
