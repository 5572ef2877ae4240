"""What dice are worth in Ten Thousand, and which of them may be kept."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from kiosk.engine.dice import FACES, Dice

ALL_DICE = 6
SINGLES = {1: 100, 5: 50}
#: A straight, or three pairs.
SET_POINTS = 1500
#: Room for every hand of up to six dice under one set of rules.
HANDS = 1024


@dataclass(frozen=True)
class HouseRules:
    """What the operator can change. The defaults are the printed rules."""

    goal: int = 10_000
    #: The least that a player's first bank may be.
    opening: int = 1_000
    four_and_pair_is_three_pairs: bool = True
    final_bust_loses: bool = False
    #: Each die past three of a kind doubles the set; otherwise it adds the triple's value again.
    doubling: bool = True


STANDARD = HouseRules()
#: A quick game's goal. It has no opening score.
QUICK_GOAL = 4_000


def kind_score(face: int, count: int, rules: HouseRules = STANDARD) -> int:
    """Points for `count` dice of one face by themselves; 0 if they do not score."""
    if count < 3:
        return count * SINGLES.get(face, 0)
    triple = 1000 if face == 1 else 100 * face
    return triple << (count - 3) if rules.doubling else triple * (count - 2)


def is_set(dice: Dice, rules: HouseRules = STANDARD) -> bool:
    """Whether these dice are a straight, or three pairs."""
    shape = sorted(Counter(dice).values())
    four_and_pair = shape == [2, 4] and rules.four_and_pair_is_three_pairs
    return four_and_pair or shape in ([1] * ALL_DICE, [2, 2, 2])


@lru_cache(maxsize=HANDS)
def keep_score(keep: Dice, rules: HouseRules = STANDARD) -> int:
    """Points for setting aside exactly these dice; 0 unless every one of them scores."""
    kinds = [kind_score(face, count, rules) for face, count in Counter(keep).items()]
    return max(sum(kinds) if all(kinds) else 0, SET_POINTS if is_set(keep, rules) else 0)


def legal_keeps(dice: Iterable[int], rules: HouseRules = STANDARD) -> tuple[Dice, ...]:
    """Every keep that this throw allows, each sorted, the highest-scoring first."""
    return _legal_keeps(tuple(sorted(dice)), rules)


@lru_cache(maxsize=HANDS)
def _legal_keeps(dice: Dice, rules: HouseRules) -> tuple[Dice, ...]:
    if len(dice) > ALL_DICE or any(face not in FACES for face in dice):
        raise ValueError(f"a throw is up to six faces from 1 to 6, not {dice}")
    choices = [[(face,) * n for n in range(count + 1)] for face, count in Counter(dice).items()]
    keeps = (sum(parts, ()) for parts in product(*choices))
    scoring = [keep for keep in keeps if keep_score(keep, rules)]
    return tuple(sorted(scoring, key=lambda keep: (-keep_score(keep, rules), -len(keep))))


def best_score(dice: Iterable[int], rules: HouseRules = STANDARD) -> int:
    """A throw's highest-scoring keep in points, 0 for a bust.

    >>> best_score([1, 1, 1, 1, 5, 5])
    2100
    """
    keeps = legal_keeps(dice, rules)
    return keep_score(keeps[0], rules) if keeps else 0


def scoring_faces(dice: Dice, rules: HouseRules = STANDARD) -> frozenset[int]:
    return frozenset(face for keep in legal_keeps(dice, rules) for face in keep)


def press_face(dice: Dice, keep: Dice, face: int, rules: HouseRules = STANDARD) -> Dice:
    """The keep after a press on the button for `face`, one of the throw's `scoring_faces`."""
    counts = Counter(keep)
    if counts[face]:
        fewer = range(counts[face] - 1, 0, -1)
        counts[face] = next((count for count in fewer if kind_score(face, count, rules)), 0)
    elif kind_score(face, dice.count(face), rules):
        counts[face] = dice.count(face)
    else:
        return tuple(sorted(dice))  # this face scores only as part of the whole set
    return tuple(sorted(f for f in counts.elements() if kind_score(f, counts[f], rules)))
