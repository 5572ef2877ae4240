from functools import partial
from random import Random

from examples.pig.rules import GOAL, State
from kiosk.engine.rules import Plan


def hold_at(enough: int, state: State, seat: int, rng: Random) -> Plan:
    return Plan(rolls=state.at_stake < min(enough, GOAL - state.scores[seat]))


ENOUGH = {"rookie": 6, "contender": 12, "champ": 20}
PLAYERS = {level: partial(hold_at, enough) for level, enough in ENOUGH.items()}
