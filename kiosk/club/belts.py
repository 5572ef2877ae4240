"""The belts that a boxer can win: three for each kind of sum, and one for each rival."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.arithmetic.facts import FACTS, ON_DICE
from kiosk.arithmetic.mastery import Trace, fluent

METALS = ("bronze", "silver", "gold")
FACTS_A_BELT = 7
RIVALS = ("rookie", "contender", "champ")


class Belt(NamedTuple):
    """An award for knowing enough facts of one operation, or for beating a rival."""

    key: str
    metal: str
    #: It is won by so many fluent facts of a mode or, with none, by beating the rival of its key.
    mode: str | None = None
    facts: int = 0


BELTS = {
    belt.key: belt
    for belt in (
        *(
            Belt(f"{mode}-{metal}", metal, mode, min(rank * FACTS_A_BELT, len(FACTS[mode])))
            for mode in ON_DICE
            for rank, metal in enumerate(METALS, 1)
        ),
        *map(Belt, RIVALS, METALS),
    )
}


def for_facts(memory: Sequence[Trace], pace: float) -> list[str]:
    counts = {mode: fluent(memory, mode, pace) for mode in ON_DICE}
    return [key for key, belt in BELTS.items() if belt.mode and counts[belt.mode] >= belt.facts]
