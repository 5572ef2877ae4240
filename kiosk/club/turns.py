"""Whose turn it is in class practice. Whoever is away goes to the back, and is called once more."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

#: How many times a child is called.
CALLS = 2


class Turns(NamedTuple):
    """One class's practice so far. Children are known by their boxers' ids."""

    class_id: str
    #: Shuffles the class, so that the same child is not always last.
    seed: int
    done: tuple[str, ...] = ()
    #: One for each call that nobody answered, the latest last.
    missed: tuple[str, ...] = ()

    def queue(self, members: Sequence[str]) -> list[str]:
        """Those who are still to be called, the next first."""
        last_missed = {key: place for place, key in enumerate(self.missed)}
        shuffled = Random(self.seed).sample(members, len(members))
        waiting = (m for m in shuffled if m not in self.done and self.missed.count(m) < CALLS)
        return sorted(waiting, key=lambda key: last_missed.get(key, -1))
