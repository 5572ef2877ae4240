"""The moves open to a Ten Thousand player after a throw, and what a solved turn makes of them."""

from dataclasses import dataclass
from functools import lru_cache

from kiosk.engine.dice import Dice
from kiosk.games.ten_thousand.rules import Phase, State
from kiosk.games.ten_thousand.scoring import HouseRules, keep_score, legal_keeps
from kiosk.games.ten_thousand.solver import stakes, table
from kiosk.games.ten_thousand.solver.odds import STEP, gain_of, to_steps
from kiosk.games.ten_thousand.solver.turn import Turn

#: Worths closer than this share of each other differ only by rounding.
_ROUNDING = 1e-12


@dataclass(frozen=True, slots=True)
class Move:
    """Set `keep` aside, then bank or roll."""

    keep: Dice
    bank: bool


def keeps(state: State) -> tuple[Dice, ...]:
    """Every legal keep, the highest-scoring first."""
    if state.phase is not Phase.CHOOSING:
        raise ValueError(f"there is no move to choose in phase {state.phase.name}")
    return legal_keeps(state.dice, state.rules)


def legal_moves(state: State) -> list[Move]:
    """Banks, then rolls; within each, the highest-scoring keep first."""
    least = 0 if state.scores[state.turn] else state.rules.opening
    enough = [
        keep for keep in keeps(state) if state.carried + keep_score(keep, state.rules) >= least
    ]
    return [Move(keep, True) for keep in enough] + [Move(keep, False) for keep in keeps(state)]


def worth_of(move: Move, state: State, turn: Turn) -> float:
    gain = gain_of(move.keep, len(state.dice), state.rules)
    held = state.carried // STEP + gain.steps
    return turn.bank(held) if move.bank else turn.roll(held, gain.dice)


def best_move(state: State, turn: Turn) -> Move:
    """The move worth most; of equals, the first of `legal_moves`, which looks the most natural."""
    worths = {move: worth_of(move, state, turn) for move in legal_moves(state)}
    most = max(worths.values())
    return next(move for move, worth in worths.items() if worth >= most * (1 - _ROUNDING))


def turn_for_the_win(state: State) -> Turn:
    """This turn, solved for winning; alone, for the fewest turns."""
    seats = [(state.turn + ahead) % state.players for ahead in range(state.players)]
    scores = state.scores
    if not any(scores):
        return _opening(state.players, state.rules)
    to_come = None if state.closer is None else seats.index(state.closer) - 1
    return _solved(tuple(scores[seat] // STEP for seat in seats), to_come, state.rules)


@lru_cache(maxsize=4)
def turn_for_points(on_the_board: bool, rules: HouseRules) -> Turn:
    return Turn(stakes.for_points(on_the_board, rules), rules)


@lru_cache(maxsize=2)
def _opening(players: int, rules: HouseRules) -> Turn:
    """Every game begins with it and it is among the longest, so later turns do not push it out."""
    return _solved((0,) * players, None, rules)


@lru_cache(maxsize=8)
def _solved(scores: tuple[int, ...], to_come: int | None, rules: HouseRules) -> Turn:
    """`scores` go in order of play from the mover. In the final round, `to_come` turns follow."""
    mine, rivals = scores[0], scores[1:]
    if not rivals:
        return Turn(stakes.for_fewest_turns(mine, rules), rules)
    if to_come is not None:
        return Turn(stakes.for_the_final_round(mine, max(rivals), rivals[:to_come], rules), rules)
    if to_steps(rules.goal) - mine > table.SIZE:
        return turn_for_points(mine > 0, rules)  # further from the goal than the table reaches
    return Turn(stakes.for_the_win(mine, rivals, rules), rules)
