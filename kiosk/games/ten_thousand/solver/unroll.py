"""The turn solver's inner loop, written out as straight-line Python.

Solving a turn asks up to 1,600 times for

    sum(chance * max(worth after gain for gain in gains) for chance, gains in outcomes)

The outcomes never change, and their choices overlap: 1,1,5 offers all that 1,5 does. So the sum is
compiled once, the way `dataclasses` compiles `__init__`, with each comparison made a single time.
For two dice, with the chances cut short:

    def scoring_worth(worths):
        v0, v1, v2, v3, v4 = gather(worths)
        v5 = v1 if v1 > v4 else v4
        v6 = v0 if v0 > v2 else v2
        v7 = v0 if v0 > v1 else v1
        v8 = v7 if v7 > v3 else v3
        return 0.222 * (v1 + v0) + 0.027 * (v5 + v6) + 0.055 * (v8)
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, cast

from kiosk.games.ten_thousand.scoring import ALL_DICE, HouseRules
from kiosk.games.ten_thousand.solver.odds import Gain, outcomes, without_the_outdone

ScoringWorth = Callable[[Sequence[float]], float]


@lru_cache(maxsize=4 * ALL_DICE)
def scoring_worth(dice: int, rules: HouseRules, orderly: bool) -> ScoringWorth:
    """A function for what the scoring throws of `dice` add to the worth of rolling them.

    Its argument lists the worths of holding more than now: six to a step (for one to six dice
    left), the highest step first and the very next step last. They are `orderly` if none is
    more for holding fewer steps, nor more than that of six dice. Then half the choices can go.
    """
    kinds = without_the_outdone(outcomes(dice, rules)) if orderly else outcomes(dice, rules)
    throws = sorted(kinds, key=lambda outcome: len(outcome.gains))
    gains = sorted({gain for outcome in throws for gain in outcome.gains})
    #: The variable that holds the best of each set of gains.
    names = {frozenset([gain]): f"v{index}" for index, gain in enumerate(gains)}
    lines = [f"{', '.join(names.values())} = gather(worths)"]
    for outcome in throws:
        lines += _comparisons(outcome.gains, names)
    by_chance = defaultdict(list)
    for chance, offered in throws:
        by_chance[chance].append(names[offered])
    terms = (f"{chance!r} * ({' + '.join(bests)})" for chance, bests in by_chance.items())
    lines.append(f"return {' + '.join(terms)}")

    places = (gain.dice - 1 - gain.steps * ALL_DICE for gain in gains)
    scope: dict[str, Any] = {"gather": itemgetter(*places)}
    exec("\n    ".join(["def scoring_worth(worths):", *lines]), scope)
    return cast(ScoringWorth, scope["scoring_worth"])


def _comparisons(gains: frozenset[Gain], names: dict[frozenset[Gain], str]) -> list[str]:
    """Lines that find the best of `gains` from the biggest parts already named, and name it."""
    parts = [part for part in names if part <= gains]
    done = max(parts, key=len)
    lines = []
    while done != gains:
        part = max(parts, key=lambda part: len(part - done))
        first, second = names[done], names[part]
        done |= part
        if done not in names:
            names[done] = f"v{len(names)}"
            lines.append(f"{names[done]} = {first} if {first} > {second} else {second}")
    return lines
