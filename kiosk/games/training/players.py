"""The computer on the bag, for attract mode and `kiosk simulate`."""

from functools import partial
from random import Random

from kiosk.arithmetic.making import combinations
from kiosk.engine.rules import Level, Plan, Player
from kiosk.games.training.rules import Phase, State

#: By level: the chance of a miss, and the seconds for a sum.
_SKILLS = {Level.ROOKIE: (0.2, 7.0), Level.CONTENDER: (0.07, 3.5), Level.CHAMP: (0.0, 1.8)}
#: Long enough for anybody watching to take in the lesson.
MENDING_SECONDS = 6.0


def answer(level: Level, state: State, seat: int, rng: Random) -> Plan:
    slips, seconds = _SKILLS[level]
    if state.phase is Phase.MENDING:
        return Plan(state.ways[0], seconds=MENDING_SECONDS)
    target = state.fact.target
    near = combinations(state.numbers, target - 1) + combinations(state.numbers, target + 1)
    ways = near if near and rng.random() < slips else state.ways
    return Plan(rng.choice(ways), seconds=seconds * rng.triangular(0.75, 1.35, 0.95))


PLAYERS: dict[str, Player] = {level.value: partial(answer, level) for level in Level}
