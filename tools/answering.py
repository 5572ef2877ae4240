"""Ways to answer on nine buttons: `python -m tools.answering` prints docs/career.md's tables."""

from collections.abc import Callable
from math import comb
from random import Random
from statistics import fmean
from typing import NamedTuple

from kiosk.arithmetic.facts import FACTS, Fact, operation_of
from kiosk.arithmetic.making import ALL_NUMBERS, combinations
from kiosk.arithmetic.pads import PLAIN, Pads, is_right, pads_for
from kiosk.club.ladder import GYMS, Gym
from kiosk.games.career.rules import HEARTS, KNOCKOUT

EVERY_FACT = [fact for facts in FACTS.values() for fact in facts]
DEALS = 40


def our_pads(fact: Fact, luck: Random) -> Pads:
    return pads_for(fact.target, operation_of(fact.operation).stride(*fact.operands), luck)


def pads_in_order(fact: Fact, luck: Random) -> Pads:
    first = 1 if fact.target in PLAIN else max(1, fact.target - luck.randrange(9))
    return tuple(range(first, first + 9))


def digits(fact: Fact) -> tuple[int, ...]:
    """What a child presses who types the answer, and finds no 0."""
    return tuple(int(digit) for digit in str(fact.target) if digit != "0")


class Way(NamedTuple):
    #: The fewest presses for a fact, ENTER included; None if it cannot be answered.
    presses: Callable[[Fact], int | None]
    #: Whether a child who types the right answer's digits is marked right.
    forgives_typing: Callable[[Fact, Random], bool]


WAYS = {
    "Add up buttons, as in Number Knockout": Way(
        lambda fact: min(
            (len(w) + 1 for w in combinations(ALL_NUMBERS, fact.target)), default=None
        ),
        lambda fact, luck: sum(digits(fact)) == fact.target,
    ),
    "Type the digits": Way(
        lambda fact: None if "0" in str(fact.target) else len(digits(fact)) + 1,
        lambda fact, luck: "0" not in str(fact.target),
    ),
    "Nine pads, in order": Way(
        lambda fact: 2,
        lambda fact, luck: pads_in_order(fact, luck)[digits(fact)[-1] - 1] == fact.target,
    ),
    "Nine pads, by last digit (ours)": Way(
        lambda fact: 2, lambda fact, luck: is_right(digits(fact), our_pads(fact, luck), fact.target)
    ),
}
#: Ways to choose a pad with no look at the sum.
GUESSES: dict[str, Callable[[Pads], int]] = {
    **{f"always button {n}": (lambda pads, n=n: pads[n - 1]) for n in PLAIN},
    "the smallest": min,
    "the largest": max,
    "the middle one": lambda pads: sorted(pads)[4],
}


def best_guess(gym: Gym, luck: Random) -> tuple[float, str]:
    """The share of a gym's sums that its luckiest way of guessing gets right, and that way."""
    dealt = [(our_pads(fact, luck), fact.target) for fact in gym.facts * DEALS]
    return max(
        (fmean(guess(p) == right for p, right in dealt), way) for way, guess in GUESSES.items()
    )


def chance_of_a_title(share: float) -> float:
    """If each sum were drawn afresh. A real fight asks every fact in turn, which is harder."""
    misses = range(HEARTS)
    return sum(comb(KNOCKOUT - 1 + n, n) * share**KNOCKOUT * (1 - share) ** n for n in misses)


def main() -> None:
    luck = Random(1)
    print("| Way | Facts that can be answered | Presses | Typed digits marked right |")
    for name, way in WAYS.items():
        presses = [count for fact in EVERY_FACT if (count := way.presses(fact))]
        typed = fmean(way.forgives_typing(fact, luck) for fact in EVERY_FACT * DEALS)
        print(
            f"| {name} | {len(presses)} of {len(EVERY_FACT)} | {fmean(presses):.1f} | {typed:.0%} |"
        )
    share, way, key = max((*best_guess(gym, luck), gym.key) for gym in GYMS)
    print(f"The best guess is {way} at {key}: {share:.0%} right, and a title fight")
    print(f"won 1 time in {1 / chance_of_a_title(share):,.0f}")


if __name__ == "__main__":
    main()
