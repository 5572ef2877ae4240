from dataclasses import dataclass, replace

from kiosk.engine import rules as engine
from kiosk.engine.by_seat import put
from kiosk.engine.rules import Action, IllegalAction, Plan, Roll, Setup, Throw

GOAL = 100


class Hold(Action):
    pass


@dataclass(frozen=True)
class TurnEnded:
    banked: int


@dataclass(frozen=True)
class State(engine.State):
    scores: tuple[int, ...]
    turns: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0
    dice: tuple[int, ...] = ()
    winners: tuple[int, ...] | None = None

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self.winners else (self.turn,)

    @property
    def dice_wanted(self) -> int:
        return 0 if self.winners else 1

    def legal_actions(self) -> list[Action]:
        return [Hold()] if self.at_stake else []


def start(setup: Setup, options: object) -> State:
    return State((0,) * len(setup.sitters), (0,) * len(setup.sitters))


def steps(state: State, seat: int, plan: Plan) -> list[Action]:
    return [Roll() if plan.rolls else Hold()]


def apply(state: State, action: Action, now: float) -> tuple[State, tuple[TurnEnded, ...]]:
    match action:
        case Throw((1,)) if state.dice_wanted:
            return _end_turn(replace(state, dice=(1,)), 0)
        case Throw(dice) if action.is_of(state.dice_wanted):
            return replace(state, dice=dice, at_stake=state.at_stake + dice[0]), ()
        case Hold() if state.at_stake:
            return _end_turn(state, state.at_stake)
    raise IllegalAction(action, "this turn")


def _end_turn(state: State, banked: int) -> tuple[State, tuple[TurnEnded, ...]]:
    seat, total = state.turn, state.scores[state.turn] + banked
    scores, turns = put(state.scores, seat, total), put(state.turns, seat, state.turns[seat] + 1)
    winners = (seat,) if total >= GOAL else None
    following = seat if winners else (seat + 1) % len(scores)
    return State(scores, turns, following, 0, state.dice, winners), (TurnEnded(banked),)
