"""Dice, and where their faces come from."""

from random import Random

Dice = tuple[int, ...]
FACES = range(1, 7)


def seeded_throw(seed: int, index: int, count: int) -> Dice:
    """Throw number `index` of the game with this seed.

    It depends on nothing else, so a game taken up again after a power cut meets the same dice.
    """
    source = Random(f"{seed}/{index}")
    return tuple(source.choice(FACES) for _ in range(count))
