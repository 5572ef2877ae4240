"""Dice, and where their faces come from."""

from random import Random

Dice = tuple[int, ...]
FACES = range(1, 7)


def luck_of_throw(seed: int, index: int) -> Random:
    """The source of throw number `index` of the game with this seed. It depends on nothing else."""
    return Random(f"{seed}/{index}")


def fair_dice(luck: Random, count: int) -> Dice:
    return tuple(luck.choice(FACES) for _ in range(count))
