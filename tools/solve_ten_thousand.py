"""Solve two-player Ten Thousand and write the table of win chances that the cabinet ships.

    pip install -e '.[solve]'
    python tools/solve_ten_thousand.py

Banking only raises a score, so pairs of scores are solved from the highest down. A bust hands the
same pair to the rival, so the two entries of a pair depend on each other and are settled together.

The turn solver here shares only the odds of a throw with the cabinet's own, so that the tests can
check each against the other.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray
from tqdm import tqdm

from kiosk.games.ten_thousand.scoring import ALL_DICE, STANDARD
from kiosk.games.ten_thousand.solver import table
from kiosk.games.ten_thousand.solver.odds import DICE_COUNTS, STEP, bust_chance, outcomes

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

GOAL = table.SIZE
OPENING = STANDARD.opening // STEP
#: A lead, in steps, that is caught less often than the table can show.
SAFE_LEAD = 1000
TOLERANCE = 1e-12


class Odds(NamedTuple):
    """`outcomes` as flat arrays. Each `first_` array marks where a run starts in the next level."""

    bust: Floats
    first_outcome: Ints
    chance: Floats
    first_gain: Ints
    steps: Ints
    dice: Ints


def flat_odds() -> Odds:
    by_dice = [(), *(outcomes(dice, STANDARD) for dice in DICE_COUNTS)]
    every = [outcome for group in by_dice for outcome in group]
    gains = [gain for outcome in every for gain in outcome.gains]
    return Odds(
        bust=np.array([0.0, *map(bust_chance, DICE_COUNTS)]),
        first_outcome=np.cumsum([0, *map(len, by_dice)]),
        chance=np.array([outcome.chance for outcome in every]),
        first_gain=np.cumsum([0, *(len(outcome.gains) for outcome in every)]),
        steps=np.array([gain.steps for gain in gains]),
        dice=np.array([gain.dice for gain in gains]),
    )


@njit
def roll(odds: Odds, worth: Floats, held: int, dice: int, bust: float) -> float:
    """The chance of winning by throwing `dice` with `held` steps at stake."""
    total = odds.bust[dice] * bust
    for outcome in range(odds.first_outcome[dice], odds.first_outcome[dice + 1]):
        best = 0.0
        for gain in range(odds.first_gain[outcome], odds.first_gain[outcome + 1]):
            best = max(best, worth[held + odds.steps[gain], odds.dice[gain]])
        total += odds.chance[outcome] * best
    return total


@njit
def solve_final_round(odds: Odds) -> Floats:
    """By deficit, the chance of winning with the last turn, in which a bust costs nothing."""
    worth = np.ones((SAFE_LEAD + odds.steps.max() + 1, ALL_DICE + 1))
    for held in range(SAFE_LEAD, -1, -1):
        for dice in range(1, ALL_DICE + 1):
            worth[held, dice] = roll(odds, worth, held, dice, 0.5 if held == SAFE_LEAD else 0.0)
    return worth[SAFE_LEAD::-1, ALL_DICE].copy()


@njit
def solve_turn(odds: Odds, wins: Floats, mine: int, theirs: int, bust: float) -> float:
    """The chance of winning from the start of a turn, given the chance after a bust."""
    bank = 1 - wins[theirs, mine:]
    # Past the goal a bank only gets better, so stop where even a sure win is not worth the risk.
    horizon = max(GOAL - mine, 1)
    while bank[horizon] < 1 - odds.bust[ALL_DICE] * (1 - bust):
        horizon += 1
    worth = np.empty((horizon + odds.steps.max(), ALL_DICE + 1))
    for held in range(len(worth) - 1, 0, -1):
        worth[held] = bank[held] if mine or held >= OPENING else 0.0
        if held < horizon:
            for dice in range(1, ALL_DICE + 1):
                worth[held, dice] = max(worth[held, dice], roll(odds, worth, held, dice, bust))
    return roll(odds, worth, 0, ALL_DICE, bust)


def settle_pair(odds: Odds, wins: Floats, low: int, high: int) -> None:
    """Fill in both entries of a pair of scores, by the secant method."""

    def error(guess: float) -> float:
        wins[high, low] = solve_turn(odds, wins, high, low, 1 - guess)
        wins[low, high] = solve_turn(odds, wins, low, high, 1 - wins[high, low])
        return wins[low, high] - guess

    guess = wins[low + 1, high] if low + 1 < GOAL else 0.5
    miss = move = error(guess)
    while abs(miss) > TOLERANCE:
        guess += move
        before, miss = miss, error(guess)
        move *= miss / (before - miss)


def solve() -> Floats:
    odds = flat_odds()
    catch_up = solve_final_round(odds)
    # Columns past the goal are the final round, so a bank is looked up the same way everywhere.
    wins = np.zeros((GOAL, GOAL + SAFE_LEAD + odds.steps.max()))
    for mine in range(GOAL):
        wins[mine, GOAL : mine + SAFE_LEAD + 1] = catch_up[GOAL - mine :]
    pairs = [(low, high) for high in reversed(range(GOAL)) for low in reversed(range(high + 1))]
    for low, high in tqdm(pairs, unit="pair", disable=None):
        settle_pair(odds, wins, low, high)
    return wins[:, :GOAL]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--output", type=Path, default=table.PATH, help="default: %(default)s")
    output = parser.parse_args().output
    wins = solve()
    output.write_bytes(table.pack(wins))
    print(f"Wrote {output}. The starting player wins {wins[0, 0]:.4%}.")


if __name__ == "__main__":
    main()
