"""The computer in a bout of Career, for attract mode and `kiosk simulate`."""

from functools import partial
from random import Random

from kiosk.arithmetic.pads import button_for
from kiosk.engine.rules import Level, Plan, Player
from kiosk.games.career.rules import STEP_SECONDS, Phase, State

#: By level: the chance of a guess, and the seconds for a sum.
_SKILLS = {Level.ROOKIE: (0.25, 6.0), Level.CONTENDER: (0.1, 3.5), Level.CHAMP: (0.0, 2.2)}


def answer(level: Level, state: State, seat: int, rng: Random) -> Plan:
    corner, (guesses, seconds) = state.corners[seat], _SKILLS[level]
    if corner.phase is Phase.TAUGHT:
        return Plan(seconds=STEP_SECONDS)
    guessing = corner.phase is Phase.ASKING and rng.random() < guesses
    button = rng.choice(corner.buttons) if guessing else button_for(corner.fact.target)
    return Plan((button,), seconds=seconds * rng.triangular(0.75, 1.35, 0.95))


PLAYERS: dict[str, Player] = {level.value: partial(answer, level) for level in Level}
