"""What a throw in Ten Thousand can bring, and how likely each result is."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

from kiosk.engine.dice import FACES, Dice
from kiosk.games.ten_thousand.scoring import (
    ALL_DICE,
    SINGLES,
    STANDARD,
    HouseRules,
    keep_score,
    legal_keeps,
)

#: Every score is a multiple of this, so the solvers count points in steps.
STEP = 50
DICE_COUNTS = range(1, ALL_DICE + 1)


class Gain(NamedTuple):
    """All that matters about a keep: what it scores, and how many dice it leaves to throw."""

    steps: int
    dice: int


class ThrowKind(NamedTuple):
    """The throws that offer one and the same choice of gains."""

    chance: float
    gains: frozenset[Gain]


def to_steps(points: int) -> int:
    """The fewest steps that reach `points`: a house rule need not be a multiple of STEP."""
    return -(-points // STEP)


def gain_of(keep: Dice, thrown: int, rules: HouseRules) -> Gain:
    return Gain(keep_score(keep, rules) // STEP, thrown - len(keep) or ALL_DICE)


@lru_cache(maxsize=2 * ALL_DICE, typed=True)
def bust_chance(dice: int, rules: HouseRules = STANDARD) -> float:
    """The chance that a throw of this many dice scores nothing.

    It is counted by formula, to be quick enough for the loop. A bust has no 1 or 5, no face three
    times and fewer than three pairs. House rules change what a throw is worth, never whether it
    scores, so all `rules` give the same answer.
    """
    if dice not in DICE_COUNTS:
        raise ValueError(f"a throw is of 1 to {ALL_DICE} dice, not {dice!r}")
    duds = len(FACES) - len(SINGLES)
    busts = sum(
        comb(duds, pairs) * comb(duds - pairs, dice - 2 * pairs) * (factorial(dice) >> pairs)
        for pairs in range(min(dice // 2, 2) + 1)
    )
    return busts / _throws(dice)


@lru_cache(maxsize=2 * ALL_DICE)
def outcomes(dice: int, rules: HouseRules) -> tuple[ThrowKind, ...]:
    """Every way for a throw of this many dice to score. The chance left over is a bust's."""
    throws: Counter[frozenset[Gain]] = Counter()
    for throw in combinations_with_replacement(FACES, dice):
        if gains := frozenset(gain_of(keep, dice, rules) for keep in legal_keeps(throw, rules)):
            throws[gains] += factorial(dice) // prod(factorial(throw.count(f)) for f in FACES)
    return tuple(ThrowKind(count / _throws(dice), gains) for gains, count in throws.items())


def without_the_outdone(throws: Iterable[ThrowKind]) -> list[ThrowKind]:
    """Drop the gains that are never worth taking, to leave the solver less to do.

    These, less each gain beside which is one of more steps that leaves as many dice, or all six.

    Throws that then offer the same choice are one kind.
    """
    chances: defaultdict[frozenset[Gain], float] = defaultdict(float)
    for chance, gains in throws:
        most = {gain.dice: gain for gain in sorted(gains)}
        hot = most[ALL_DICE].steps if ALL_DICE in most else 0
        kept = (gain for gain in most.values() if gain.steps >= hot)
        chances[frozenset(kept)] += chance
    return [ThrowKind(chance, gains) for gains, chance in chances.items()]


def _throws(dice: int) -> int:
    return prod([len(FACES)] * dice)
