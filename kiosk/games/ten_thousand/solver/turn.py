"""One turn of Ten Thousand, solved exactly for whatever it is played for.

Points at stake only rise within a turn, so one sweep from the most down to none solves it.
"""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from kiosk.games.ten_thousand.scoring import ALL_DICE, HouseRules, keep_score
from kiosk.games.ten_thousand.solver.odds import DICE_COUNTS, STEP, bust_chance
from kiosk.games.ten_thousand.solver.unroll import ScoringWorth, scoring_worth

#: The worth of a bank that the rules forbid, or that gives the game away.
NEVER = -inf


@dataclass(frozen=True, slots=True)
class Stakes:
    """What each end of a turn is worth, by the steps held when it comes."""

    bank: Callable[[int], float]
    #: What a bust is worth, by the steps held. It is never less for holding more.
    bust: Callable[[int], float]
    #: From this many steps up, banking is taken to be best, and is never less for holding more.
    horizon: int
    #: No end of the turn is worth more.
    ceiling: float = 1.0


class Turn:
    """The worth of every position in a turn, played as well as it can be from there on."""

    def __init__(self, stakes: Stakes, rules: HouseRules) -> None:
        self.bank = stakes.bank
        self._stakes = stakes
        self._rules = rules
        worths, self._orderly = _sweep(stakes, rules)
        self._worths = array("d", worths)  # a quarter of a list's memory, and many turns are kept

    def worth(self, held: int, dice: int) -> float:
        """The worth of holding these steps with `dice` left, free to bank or roll."""
        if held >= self._stakes.horizon:
            return self.bank(held)
        return self._worths[dice - 1 - (held + 1) * ALL_DICE]

    def roll(self, held: int, dice: int) -> float:
        """The worth of throwing `dice` with these steps at stake."""
        ahead: Sequence[float]
        if held < self._stakes.horizon:
            ahead = self._worths[: -(held + 1) * ALL_DICE]
        else:
            ahead = _banking_above(held, self._stakes, self._rules)
        scoring = scoring_worth(dice, self._rules, self._orderly)(ahead)
        return scoring + bust_chance(dice) * self._stakes.bust(held)


def _banking_above(held: int, stakes: Stakes, rules: HouseRules) -> list[float]:
    """The worths of banking whatever one more keep can bring, as `scoring_worth` reads them."""
    biggest_keep = keep_score((1,) * ALL_DICE, rules) // STEP
    worths: list[float] = []
    for more in range(held + biggest_keep, held, -1):
        worths += [stakes.bank(more)] * ALL_DICE
    return worths


def _sweep(stakes: Stakes, rules: HouseRules) -> tuple[list[float], bool]:
    """Worths from beyond the horizon down to no steps, and whether they are orderly.

    Both are as `scoring_worth` takes them. Most turns are orderly throughout, but near the end of
    a close game 9,950 can be a better bank than 10,000.
    """
    worths = _banking_above(stakes.horizon - 1, stakes, rules)
    # Both are compiled for the first turn, so that no later one has to wait.
    quick, thorough = _throws(rules, orderly=True), _throws(rules, orderly=False)
    at_best = [(1 - risk) * stakes.ceiling for _, risk, _ in thorough]
    orderly, ceilings, bank_above = True, at_best.copy(), worths[-1]
    for held in reversed(range(stakes.horizon)):
        bank, bust = stakes.bank(held), stakes.bust(held)
        step = [bank] * ALL_DICE
        for place, risk, scoring in quick if orderly else thorough:
            # A roll need not be worked out if it would lose even at its ceiling.
            if risk * bust + ceilings[place] > bank:
                scored = scoring(worths)
                if (roll := risk * bust + scored) > bank:
                    step[place] = roll
                if orderly:
                    ceilings[place] = scored  # with fewer steps held, it cannot be more
        if orderly and not (bank <= bank_above and max(step) == step[-1] <= worths[-1]):
            orderly, ceilings = False, at_best
        worths += step
        bank_above = bank
    return worths, orderly


def _throws(rules: HouseRules, orderly: bool) -> list[tuple[int, float, ScoringWorth]]:
    """For each number of dice: its place in a step, its risk, and the worth of its other throws."""
    return [(n - 1, bust_chance(n), scoring_worth(n, rules, orderly)) for n in DICE_COUNTS]
