"""The chance of winning two-player Ten Thousand under the standard rules."""

from kiosk.games.ten_thousand.rules import Phase, State
from kiosk.games.ten_thousand.scoring import STANDARD
from kiosk.games.ten_thousand.solver import table
from kiosk.games.ten_thousand.solver.moves import (
    Move,
    best_move,
    legal_moves,
    turn_for_the_win,
    worth_of,
)
from kiosk.games.ten_thousand.solver.odds import STEP
from kiosk.games.ten_thousand.solver.stakes import SAFE_LEAD, catch_up_chances


def win_chance(mine: int, theirs: int) -> float:
    """The chance, from 0 to 1, that the player about to start a turn wins. A tie counts half.

    Both play perfectly from these banked scores. With `theirs` at 10,000 or more, the turn is the
    final one. Any score above 0 counts as on the board.

    Raises ValueError for what cannot happen: a score that is negative or no multiple of 50, or
    `mine` at 10,000 or more, since whoever banks that much gets no further turn.

    >>> round(win_chance(0, 0), 4)
    0.5293
    """
    for score in (mine, theirs):
        if not isinstance(score, int | float) or score < 0 or score % STEP:
            raise ValueError(f"a score is a multiple of {STEP} from 0 up, not {score!r}")
    if mine >= STANDARD.goal:
        raise ValueError(f"a player on {mine} has reached {STANDARD.goal} and gets no further turn")
    row, column = int(mine) // STEP, int(theirs) // STEP
    if column < table.SIZE:
        return table.row(row)[column]
    return catch_up_chances(STANDARD)[column - row] if column - row <= SAFE_LEAD else 0.0


def is_solved(state: State) -> bool:
    """Whether this game's chances of winning are known exactly."""
    return state.players == 2 and state.rules == STANDARD


def win_chances(state: State) -> tuple[float, float]:
    """By seat, the chance of winning between turns of a solved game. A tie counts half."""
    _require_solved(state, Phase.READY)
    mover = win_chance(state.scores[state.turn], state.scores[1 - state.turn])
    return (1 - mover, mover) if state.turn else (mover, 1 - mover)


def regret(state: State, move: Move) -> tuple[float, Move]:
    """The chance of winning that `move` gives away in a solved game, and the best move."""
    _require_solved(state, Phase.CHOOSING)
    if move not in legal_moves(state):
        raise ValueError(f"{move} is not legal after the throw {state.dice}")
    turn = turn_for_the_win(state)
    best = best_move(state, turn)
    # Banking from behind in the final round is NEVER to the solver; as a chance, that is 0.
    chance = max(0.0, worth_of(move, state, turn))
    return max(0.0, worth_of(best, state, turn) - chance), best


def _require_solved(state: State, phase: Phase) -> None:
    if not is_solved(state):
        raise ValueError("exact chances are known only for two players under the standard rules")
    if state.phase is not phase:
        raise ValueError(f"this is known in phase {phase.name}, not {state.phase.name}")
