"""Ten Thousand, also called Farkle, for one to six.

Theory of operation. A game moves through these phases:

    ROLL_OFF ──Throw, one highest──► READY ──Throw that scores──► CHOOSING ◄─┐ Keep, or a
                                       ▲                             │ └─────┘ Throw that scores
                                       └──── Bank, or a bust ◄───────┘

`_end_turn` passes the dice on, opens the final round and ends the game (OVER). A Throw while
CHOOSING first sets the keep aside. `scoring` says what dice are worth.
"""

from dataclasses import astuple, dataclass
from enum import Enum

from kiosk.engine import rules as engine
from kiosk.engine.by_seat import put, seats_with
from kiosk.engine.dice import Dice
from kiosk.engine.rules import (
    Action,
    AskForHint,
    HintGiven,
    IllegalAction,
    Picking,
    Plan,
    Roll,
    Setup,
    Throw,
)
from kiosk.frozen import replace
from kiosk.games.ten_thousand.scoring import (
    ALL_DICE,
    QUICK_GOAL,
    STANDARD,
    HouseRules,
    keep_score,
    legal_keeps,
)


@dataclass(frozen=True)
class Options(HouseRules):
    """The operator's house rules, and whether to throw for who starts."""

    roll_off: bool = True


class Phase(Enum):
    """How far the game has got with the current turn."""

    ROLL_OFF = "roll-off"
    READY = "ready"
    CHOOSING = "choosing"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Keep(Picking):
    """Change which dice of this throw are picked. Picking none is allowed; playing none is not."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Bank(Action):
    """End the turn, and add its points to the score."""


@dataclass(frozen=True)
class Happening:
    """Something that has happened to one seat, as its turn ends."""

    seat: int
    points: int


class Banked(Happening):
    """The turn's points were added to the score."""


class Bust(Happening):
    """A throw scored nothing, and the turn's points are lost."""


class Spared(Happening):
    """A throw scored nothing in the final round, and the turn's points were banked."""


class GotOnTheBoard(Happening):
    """That was the seat's first bank."""


class BeganFinalRound(Happening):
    """That bank reached the goal, so everybody else has one more turn."""


@dataclass(frozen=True)
class State(engine.State):
    """A game of Ten Thousand at one instant."""

    rules: HouseRules
    #: By seat, the banked score after each of its turns.
    history: tuple[tuple[int, ...], ...]
    phase: Phase
    #: The seats still in the roll-off.
    contenders: tuple[int, ...] = ()
    turn: int = 0
    dice: Dice = ()
    keep: Dice = ()
    #: Points from this turn's earlier throws, and the dice set aside since all six were thrown.
    carried: int = 0
    aside: Dice = ()
    #: The seat whose bank started the final round.
    closer: int | None = None
    winners: tuple[int, ...] | None = None
    #: Whether a hint has been asked for on this throw.
    advised: bool = False

    @property
    def may_hint(self) -> bool:
        return self.phase is Phase.CHOOSING

    @property
    def in_preamble(self) -> bool:
        return self.phase is Phase.ROLL_OFF

    @property
    def ranked(self) -> bool:
        return self.rules == STANDARD

    @property
    def to_act(self) -> tuple[int, ...]:
        return (self.turn,) if self.phase in (Phase.READY, Phase.CHOOSING) else ()

    @property
    def turns(self) -> tuple[int, ...]:
        return tuple(map(len, self.history))

    @property
    def players(self) -> int:
        return len(self.history)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(turns[-1] if turns else 0 for turns in self.history)

    @property
    def final_round(self) -> bool:
        return self.closer is not None

    @property
    def turn_points(self) -> int:
        """Points at stake, the keep included."""
        return self.carried + keep_score(self.keep, self.rules)

    @property
    def shortfall(self) -> int:
        """Points still missing before this turn may be banked."""
        return 0 if self.scores[self.turn] else max(0, self.rules.opening - self.turn_points)

    @property
    def can_bank(self) -> bool:
        return bool(self.keep) and not self.shortfall

    @property
    def hot_dice(self) -> bool:
        return bool(self.keep) and len(self.keep) == len(self.dice)

    @property
    def dice_wanted(self) -> int:
        if self.phase is Phase.ROLL_OFF:
            return len(self.contenders)
        if self.phase is Phase.READY or self.hot_dice:
            return ALL_DICE
        return len(self.dice) - len(self.keep) if self.keep else 0

    def legal_actions(self) -> list[Action]:
        if self.phase is not Phase.CHOOSING:
            return []
        keeps: list[Action] = [Keep(keep) for keep in (*legal_keeps(self.dice, self.rules), ())]
        return [*keeps, Bank()] if self.can_bank else keeps


Step = tuple[State, tuple[Happening | HintGiven, ...]]


def start(setup: Setup, options: Options) -> State:
    *house, roll_off = astuple(options)
    rules, players = HouseRules(*house), len(setup.sitters)
    history = ((),) * players
    if setup.twist:
        rules = replace(rules, goal=min(rules.goal, QUICK_GOAL), opening=0)
    if players == 1 or not roll_off:
        return State(rules, history, Phase.READY)
    return State(rules, history, Phase.ROLL_OFF, contenders=tuple(range(players)))


def steps(state: State, seat: int, plan: Plan) -> list[Action]:
    last = Roll() if plan.rolls else Bank()
    return [last] if plan.picks == state.keep else [Keep(plan.picks), last]


def apply(state: State, action: Action, now: float = 0.0) -> Step:
    match action:
        case Throw(dice) if action.is_of(state.dice_wanted):
            rolling_off = state.phase is Phase.ROLL_OFF
            return (_roll_off(state, dice), ()) if rolling_off else _throw(state, dice)
        case Keep(dice) if action in state.legal_actions():
            return replace(state, keep=dice), ()
        case Bank() if state.can_bank:
            return _end_turn(state, Banked)
        case AskForHint() if state.may_hint:
            return replace(state, advised=True), (HintGiven(state.turn),)
    raise IllegalAction(action, f"phase {state.phase.name}")


def _roll_off(state: State, dice: Dice) -> State:
    highest = tuple(state.contenders[place] for place in seats_with(max(dice), dice))
    if len(highest) > 1:
        return replace(state, dice=dice, contenders=highest)
    return replace(state, dice=dice, contenders=(), turn=highest[0], phase=Phase.READY)


def _throw(state: State, dice: Dice) -> Step:
    keeps = legal_keeps(dice, state.rules)
    state = replace(
        state,
        phase=Phase.CHOOSING,
        dice=dice,
        keep=keeps[0] if keeps else (),
        carried=state.turn_points,
        aside=() if state.hot_dice else state.aside + state.keep,
        advised=False,
    )
    if keeps:
        return state, ()
    forgiven = state.final_round and not state.rules.final_bust_loses
    spared = forgiven and state.carried > 0 and not state.shortfall
    return _end_turn(state, Spared if spared else Bust)


def _end_turn(state: State, how: type[Happening]) -> Step:
    seat, points, closer = state.turn, state.turn_points, state.closer
    before = state.scores[seat]
    total = before if how is Bust else before + points
    happenings = [how(seat, points)]
    if total and not before:
        happenings.append(GotOnTheBoard(seat, total))
    if total >= state.rules.goal and closer is None and state.players > 1:
        closer = seat
        happenings.append(BeganFinalRound(seat, total))

    history = put(state.history, seat, (*state.history[seat], total))
    following = (seat + 1) % state.players
    state = State(state.rules, history, Phase.READY, turn=following, dice=state.dice, closer=closer)
    if following == closer or (state.players == 1 and total >= state.rules.goal):
        winners = seats_with(max(state.scores), state.scores)
        state = replace(state, phase=Phase.OVER, turn=seat, winners=winners)
    return state, tuple(happenings)
