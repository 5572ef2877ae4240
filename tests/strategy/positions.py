"""Game states to ask the players about."""

from dataclasses import replace

from kiosk.engine.rules import Throw
from kiosk.games.knockout import rules as knockout
from kiosk.games.ten_thousand import rules as ten_thousand
from kiosk.games.ten_thousand.scoring import STANDARD


def ready(*scores, turn=0, closer=None, rules=STANDARD):
    """Ten Thousand, about to start a turn."""
    history = tuple((score,) for score in scores)
    return ten_thousand.State(rules, history, ten_thousand.Phase.READY, turn=turn, closer=closer)


def choosing(*scores, dice, carried=0, **others):
    """Ten Thousand, just after a throw that scores, with nothing picked."""
    state = ready(*scores, **others)
    return replace(state, phase=ten_thousand.Phase.CHOOSING, dice=dice, carried=carried)


def facing(dice, *numbers, mode="addition", race=False):
    """Number Knockout just after a throw, with these numbers left in each corner."""
    state = knockout.new_game(knockout.Rules(mode, len(numbers), race))
    state = replace(state, corners=tuple(knockout.Corner(tuple(left)) for left in numbers))
    return knockout.apply(state, Throw(dice))[0]


def entered(state, seat, numbers):
    for number in numbers:
        state, _ = knockout.apply(state, knockout.Pick(seat, number))
    return knockout.apply(state, knockout.Enter(seat), 1.0)[0]
