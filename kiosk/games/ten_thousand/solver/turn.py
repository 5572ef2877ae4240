"""One turn of Ten Thousand, solved exactly for whatever it is played for.

Points at stake only rise within a turn, so one sweep from the most down to none solves it.
"""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from kiosk.games.ten_thousand.scoring import ALL_DICE, HouseRules, keep_score
from kiosk.games.ten_thousand.solver.odds import DICE_COUNTS, STEP, Gain, bust_chance, outcomes
from kiosk.games.ten_thousand.solver.unroll import scoring_worth

#: The worth of a bank that the rules forbid, or that gives the game away.
NEVER = -inf


@dataclass(frozen=True, slots=True)
class Stakes:
    """What each end of a turn is worth, by the steps held when it comes."""

    bank: Callable[[int], float]
    bust: Callable[[int], float]
    #: From this many steps up, banking is taken to be best.
    horizon: int
    #: No end of the turn is worth more.
    ceiling: float = 1.0


class Turn:
    """The worth of every position in a turn, played as well as it can be from there on."""

    def __init__(self, stakes: Stakes, rules: HouseRules) -> None:
        self.bank = stakes.bank
        self._stakes = stakes
        self._rules = rules
        self._worths = array("d", _sweep(stakes, rules))

    def worth(self, held: int, dice: int) -> float:
        """The worth of holding these steps with `dice` left, free to bank or roll."""
        if held >= self._stakes.horizon:
            return self.bank(held)
        return self._worths[dice - 1 - (held + 1) * ALL_DICE]

    def roll(self, held: int, dice: int) -> float:
        """The worth of throwing `dice` with these steps at stake."""
        throws, gains = outcomes(dice, self._rules), _every_gain(dice, self._rules)
        after = {gain: self.worth(held + gain.steps, gain.dice) for gain in gains}
        scoring = sum(chance * max(map(after.__getitem__, offered)) for chance, offered in throws)
        return scoring + bust_chance(dice, self._rules) * self._stakes.bust(held)


@lru_cache(maxsize=2 * ALL_DICE)
def _every_gain(dice: int, rules: HouseRules) -> frozenset[Gain]:
    return frozenset().union(*(outcome.gains for outcome in outcomes(dice, rules)))


def _sweep(stakes: Stakes, rules: HouseRules) -> list[float]:
    """Worths from beyond the horizon down to no steps, laid out as `scoring_worth` reads them."""
    biggest_keep = keep_score((1,) * ALL_DICE, rules) // STEP
    throws = [(bust_chance(dice, rules), scoring_worth(dice, rules)) for dice in DICE_COUNTS]
    ceiling = stakes.ceiling
    worths: list[float] = []
    for held in reversed(range(stakes.horizon, stakes.horizon + biggest_keep)):
        worths += [stakes.bank(held)] * ALL_DICE
    for held in reversed(range(stakes.horizon)):
        bank, bust = stakes.bank(held), stakes.bust(held)
        step = []
        for risk, scoring in throws:
            roll = risk * bust
            # A roll need not be worked out if it would lose even with the best of luck.
            if roll + (1 - risk) * ceiling > bank:
                roll += scoring(worths)
            step.append(roll if roll > bank else bank)
        worths += step
    return worths
