"""One turn of Ten Thousand, solved exactly for whatever it is played for.

Points at stake only rise within a turn, so one sweep from the most down to none solves it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from kiosk.games.ten_thousand.scoring import ALL_DICE, HouseRules, keep_score
from kiosk.games.ten_thousand.solver.odds import DICE_COUNTS, STEP, bust_chance
from kiosk.games.ten_thousand.solver.unroll import scoring_worth

#: The worth of a bank that the rules forbid, or that gives the game away.
NEVER = -inf


@dataclass(frozen=True, slots=True)
class Stakes:
    """What each end of a turn is worth, by the steps held when it comes."""

    bank: Callable[[int], float]
    #: Never less for holding more.
    bust: Callable[[int], float]
    #: From this many steps up, banking is taken to be best.
    horizon: int


class Turn:
    """The worth of every position in a turn, played as well as it can be from there on."""

    def __init__(self, stakes: Stakes, rules: HouseRules) -> None:
        self.bank = stakes.bank
        self._stakes = stakes
        self._rules = rules
        self._worths = _sweep(stakes, rules)

    def worth(self, held: int, dice: int) -> float:
        """The worth of holding these steps with `dice` left, free to bank or roll."""
        if held >= self._stakes.horizon:
            return self.bank(held)
        return self._worths[dice - 1 - (held + 1) * ALL_DICE]

    def roll(self, held: int, dice: int) -> float:
        """The worth of throwing `dice` with these steps at stake."""
        if held < self._stakes.horizon:
            ahead = self._worths[: -(held + 1) * ALL_DICE]
        else:
            ahead = _banking_above(held, self._stakes, self._rules)
        scoring = scoring_worth(dice, self._rules)(ahead)
        return scoring + bust_chance(dice) * self._stakes.bust(held)


def _banking_above(held: int, stakes: Stakes, rules: HouseRules) -> list[float]:
    """The worths of banking whatever one more keep can bring, as `scoring_worth` reads them."""
    biggest_keep = keep_score((1,) * ALL_DICE, rules) // STEP
    worths: list[float] = []
    for more in range(held + biggest_keep, held, -1):
        worths += [stakes.bank(more)] * ALL_DICE
    return worths


def _sweep(stakes: Stakes, rules: HouseRules) -> list[float]:
    """Worths from beyond the horizon down to no steps, as `scoring_worth` reads them.

    Most rolls need not be worked out. Play that holds fewer steps can be copied by play that holds
    more, so the last roll worked out for as many dice is a ceiling, but for the `slack` by which a
    smaller bank can beat a bigger one, as 9,950 can beat 10,000.
    """
    throws = [(dice, bust_chance(dice), scoring_worth(dice, rules)) for dice in DICE_COUNTS]
    worths = _banking_above(stakes.horizon - 1, stakes, rules)
    last_scoring = dict.fromkeys(DICE_COUNTS, inf)
    worst_bank, slack = min(worths), 0.0
    for held in reversed(range(stakes.horizon)):
        bank, bust = stakes.bank(held), stakes.bust(held)
        if bank < worst_bank:
            worst_bank = bank
        elif bank > worst_bank + slack:
            slack = bank - worst_bank
        step = []
        for dice, risk, scoring in throws:
            roll = risk * bust
            if roll + last_scoring[dice] + slack > bank:
                last_scoring[dice] = scoring(worths)
            roll += last_scoring[dice]
            step.append(roll if roll > bank else bank)
        worths += step
    return worths
