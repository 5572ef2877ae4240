"""The computers that play Ten Thousand: Champ by the solver, and the others by rule of thumb.

None but Champ watches the scores, except that in the final round none stops while it is not ahead.
"""

from collections.abc import Callable
from random import Random

from kiosk.engine.rules import Level, Plan, Player
from kiosk.frozen import replace
from kiosk.games.ten_thousand.rules import State
from kiosk.games.ten_thousand.scoring import ALL_DICE
from kiosk.games.ten_thousand.solver.moves import (
    Move,
    best_move,
    keeps,
    turn_for_points,
    turn_for_the_win,
)

#: By dice left, the points at which Contender banks.
_ENOUGH = {1: 300, 2: 300, 3: 400, 4: 1_000, 5: 3_000, 6: 10_000}


def rookie(state: State, seat: int, rng: Random) -> Plan:
    """Rolls on two times in three, whatever is at stake."""
    return _keep_all(state, lambda points, dice: rng.random() < 1 / 3)


def contender(state: State, seat: int, rng: Random) -> Plan:
    """Risks more with more dice."""
    return _keep_all(state, lambda points, dice: points >= _ENOUGH[dice])


def champ(state: State, seat: int, rng: Random) -> Plan:
    return _plan(best_move(state, turn_for_the_win(state)))


def child(state: State, seat: int, rng: Random) -> Plan:
    """A model of a six-year-old: keeps the highest-scoring dice, and banks half the time."""
    return _keep_all(state, lambda points, dice: rng.random() < 1 / 2)


def most_points(state: State, seat: int, rng: Random) -> Plan:
    """The best there is at points per turn. It plays the final round as well as Champ."""
    if state.final_round:
        return champ(state, seat, rng)
    return _plan(best_move(state, turn_for_points(state.scores[seat] > 0, state.rules)))


def bank_at_300(state: State, seat: int, rng: Random) -> Plan:
    """Banks 300 or more, unless the dice are hot."""
    return _keep_all(state, lambda points, dice: points >= 300 and dice < ALL_DICE)


def _keep_all(state: State, content: Callable[[int, int], bool]) -> Plan:
    """Take the highest-scoring keep, and bank if `content` with the points and the dice left."""
    state = replace(state, keep=keeps(state)[0])
    total = state.scores[state.turn] + state.turn_points
    if state.final_round:
        bank = total > max(state.scores)
    else:
        bank = total >= state.rules.goal or content(state.turn_points, state.dice_wanted)
    return _plan(Move(state.keep, bank and state.can_bank))


def _plan(move: Move) -> Plan:
    return Plan(move.keep, rolls=not move.bank)


PLAYERS: dict[str, Player] = {
    Level.ROOKIE.value: rookie,
    Level.CONTENDER.value: contender,
    Level.CHAMP.value: champ,
    "child": child,
    "most-points": most_points,
    "bank-at-300": bank_at_300,
}
