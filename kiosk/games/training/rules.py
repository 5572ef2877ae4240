"""Training: as many sums as can be done in a minute, with each miss put right.

Theory of operation.

    READY ──Throw──► SOLVING ──right──► NEXT ──Throw──► SOLVING ... ──the minute ends──► OVER
                        │                ▲
                        └─wrong─► MENDING┘ (right)

The clock starts with the first throw, and stops only while MENDING. Only a first try is an answer.
It goes into the state's memory, from which the coach chooses the next throw.

To type the answer's digits, as 1 and 2 for twelve, is no try at all. The target is shown, and the
same sum goes on.
"""

from dataclasses import dataclass, replace
from enum import Enum
from math import inf
from random import Random
from typing import NamedTuple

from kiosk.arithmetic.facts import Fact, operation_of
from kiosk.arithmetic.hints import Aid, Help
from kiosk.arithmetic.making import ALL_NUMBERS, Numbers, combinations, without
from kiosk.arithmetic.mastery import (
    LONG,
    USUAL_PACE,
    Answer,
    Answered,
    Grade,
    Memory,
    grades,
    remember,
)
from kiosk.engine import rules as engine
from kiosk.engine.dice import Dice
from kiosk.engine.rules import (
    Action,
    AskForHint,
    Countdown,
    Expire,
    HintGiven,
    IllegalAction,
    Interrupt,
    Picking,
    Plan,
    Setup,
    Throw,
)
from kiosk.games.training import coach

BOUT_SECONDS = 60.0
#: How many of the bout's last seconds are counted out.
LAST_SECONDS = 5.0
#: Seconds past the pace, or past one step of help, after which the next step is given.
STUCK_AFTER = 8.0


class Options(NamedTuple):
    """What is known of whoever is to train, and how much help they have."""

    memory: Memory = ()
    best: int | None = None
    helps: tuple[Help, ...] = ()
    #: Whether the operator has the answer shown to everybody.
    show_target: bool = False


class Phase(Enum):
    """How far the bout has got with the current sum."""

    READY = "ready"
    SOLVING = "solving"
    MENDING = "mending"
    NEXT = "next"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Pick(Picking):
    """Pick a number, or put a picked one back."""

    number: int


@dataclass(frozen=True, slots=True)
class Enter(Action):
    """Have the picked numbers judged."""


@dataclass(frozen=True)
class State(engine.State):
    """A bout of Training at one instant."""

    #: The key of its operation.
    mode: str
    memory: Memory = ()
    pace: int = USUAL_PACE
    #: Whether the sum is done for a player who has not been quick.
    show_target: bool = False
    best: int | None = None
    phase: Phase = Phase.READY
    dice: Dice = ()
    thrown_at: float = 0.0
    picks: Numbers = ()
    #: The last two numbers pressed since the throw or an entry, in order.
    pressed: Numbers = ()
    #: Once the answer has been typed, the seconds that count as having been taken over it.
    typed_in: float | None = None
    #: Whether the clock has stopped since these dice landed, so that no time is a true one.
    interrupted: bool = False
    #: The last entry for these dice, and when it came.
    entry: Numbers = ()
    entered_at: float = 0.0
    aid: Aid = Aid.NONE
    aided_at: float = 0.0
    #: The seconds that were left when the clock last started or stopped, and when that was.
    left: float = BOUT_SECONDS
    left_at: float = 0.0
    #: First tries, those that were right, and how many of the latest in a row.
    tries: int = 0
    right: int = 0
    streak: int = 0
    #: The memory that the bout began with.
    before: Memory = ()
    winners: tuple[int, ...] | None = None

    turn = 0
    turns = ()

    @property
    def scores(self) -> tuple[int, ...]:
        return (self.right,)

    @property
    def fact(self) -> Fact:
        return Fact.of(self.mode, self.dice)

    @property
    def is_asking(self) -> bool:
        return self.phase in (Phase.SOLVING, Phase.MENDING)

    @property
    def to_act(self) -> tuple[int, ...]:
        return (0,) if self.is_asking or self.phase is Phase.READY else ()

    @property
    def dice_wanted(self) -> int:
        return 2 if self.phase in (Phase.READY, Phase.NEXT) else 0

    @property
    def ends(self) -> float:
        """When the minute will be over, if the clock is running."""
        return self.left_at + self.left

    @property
    def countdowns(self) -> tuple[Countdown, ...]:
        if self.phase is not Phase.SOLVING:
            return ()
        bell = Countdown(self.ends - LAST_SECONDS, self.ends)
        return (bell, Countdown.silent(self.aid_due)) if self.aid_due < self.ends else (bell,)

    @property
    def aid_due(self) -> float:
        """When help comes unasked. It waits until the answer would be slow anyway."""
        if self.aid >= Aid.TARGET:
            return inf
        if self.show_target:
            return self.thrown_at + self.pace
        return (self.aided_at if self.aid else self.thrown_at + self.pace) + STUCK_AFTER

    @property
    def ways(self) -> tuple[Numbers, ...]:
        """The right entries, shortest first."""
        return combinations(self._usable, self.fact.target)

    @property
    def _usable(self) -> Numbers:
        """The dice's own numbers go dark, where pressing those would need no sum."""
        return without(ALL_NUMBERS, self.dice if operation_of(self.mode).can_be_copied else ())

    @property
    def numbers(self) -> Numbers:
        """Those that can be picked."""
        if not self.is_asking:
            return ALL_NUMBERS
        return self.ways[0] if self.aid is Aid.NUMBERS else self._usable

    @property
    def is_typed(self) -> bool:
        """Whether the presses are the answer's digits. 1, 1 leaves none picked; there is no 0."""
        if not self.is_asking or self.aid is Aid.NUMBERS:
            return False
        tens, ones = divmod(self.fact.target, 10)
        if not ones:
            return self.picks == (tens,)
        left_picked = tuple(sorted(self.pressed)) if len(set(self.pressed)) > 1 else ()
        return self.fact.is_spelt_by(self.pressed) and self.picks == left_picked

    @property
    def may_enter(self) -> bool:
        """Whether ENTER works now. Once a hint has given the numbers, only they will do."""
        if self.aid is Aid.NUMBERS:
            return self.picks == self.numbers
        return bool(self.picks) or self.is_typed

    @property
    def may_hint(self) -> bool:
        return self.is_asking and self.aid is not Aid.NUMBERS

    @property
    def is_being_timed(self) -> bool:
        return self.is_asking

    def deal(self, luck: Random) -> Dice:
        fact = coach.next_fact(self.memory, self.mode, self.pace, self.tries, luck)
        return tuple(luck.sample(fact.operands, 2))

    def occasion(self, seat: int) -> str:
        return self.phase.value

    def legal_actions(self) -> list[Action]:
        if not self.is_asking:
            return []
        return [
            *map(Pick, self.numbers),
            *[Enter()] * self.may_enter,
            *[Expire()] * bool(self.countdowns),
        ]


Step = tuple[State, tuple[Answered | HintGiven, ...]]


def start(setup: Setup, options: Options) -> State:
    mode, (own,) = setup.mode or "addition", options.helps or (Help(),)
    memory = tuple(trace for trace in options.memory if trace.fact.operation == mode)
    show_target = options.show_target or own.show_target
    return State(mode, memory, own.pace, show_target, options.best, before=memory)


def steps(state: State, seat: int, plan: Plan) -> list[Action]:
    if not state.is_asking:
        return []
    return [*map(Pick, sorted(set(plan.picks) ^ set(state.picks))), Enter()]


def apply(state: State, action: Action, now: float = 0.0) -> Step:
    match action:
        case Pick(number) if state.is_asking and number in state.numbers:
            picks = tuple(sorted(set(state.picks) ^ {number}))
            return replace(state, picks=picks, pressed=(*state.pressed[-1:], number)), ()
        case Enter() if state.is_typed:
            return _take_as_typed(state, now), ()
        case Enter() if state.is_asking and state.may_enter:
            return _enter(state, now)
        case AskForHint() if state.may_hint:
            return _aided(state, state.aid.next(), now), (HintGiven(0),)
        case Interrupt() if state.is_being_timed:
            return replace(state, interrupted=True), ()
        case Throw(dice) if action.is_of(state.dice_wanted):
            return _throw(state, dice, now), ()
        case Expire() if state.countdowns and state.aid_due < state.ends:
            return _aided(state, state.aid.next(state.show_target), now), (HintGiven(0),)
        case Expire() if state.countdowns:
            return _ring_the_bell(state)
    raise IllegalAction(action, f"phase {state.phase.name}")


def _throw(state: State, dice: Dice, at: float) -> State:
    if state.phase is Phase.READY:
        state = replace(state, left_at=at)
    if at >= state.ends:
        return _over(state)
    # The coach never deals a fact with nothing to make, but a script's loaded dice may.
    phase = Phase.SOLVING if Fact.of(state.mode, dice).target else Phase.NEXT
    fresh = replace(state, entry=(), aid=Aid.NONE, typed_in=None, interrupted=False)
    return replace(fresh, phase=phase, dice=dice, thrown_at=at)


def _seconds_taken(state: State, at: float) -> float:
    if state.typed_in is not None:
        return state.typed_in
    return LONG if state.aid else at - state.thrown_at


def _take_as_typed(state: State, at: float) -> State:
    """A lone 1 may have been a guess, and not the start of 10. So that one is never quick."""
    seconds = _seconds_taken(state, at) if state.fact.target % 10 else LONG
    return _aided(replace(state, picks=(), pressed=(), typed_in=seconds), Aid.TARGET, at)


def _enter(state: State, at: float) -> Step:
    right, first_try = state.picks in state.ways, state.phase is Phase.SOLVING
    entered = replace(state, picks=(), pressed=(), typed_in=None, entry=state.picks, entered_at=at)
    if not first_try and right:
        return replace(entered, phase=Phase.NEXT, left_at=at), ()
    if not first_try:
        return _aided(entered, Aid.NUMBERS, at), ()
    seconds = _seconds_taken(state, at) if right else None
    untimed = state.interrupted and seconds not in (None, LONG)
    answers = () if untimed else (Answer(state.fact, seconds),)
    entered = replace(entered, memory=remember(state.memory, answers), tries=state.tries + 1)
    told = tuple(Answered(0, answer) for answer in answers)
    if not right:
        stopped = replace(entered, left=max(0.0, state.ends - at), left_at=at, streak=0)
        return _aided(replace(stopped, phase=Phase.MENDING), Aid.TARGET, at), told
    earned = state.aid is not Aid.NUMBERS
    scored = replace(entered, right=state.right + earned, streak=(state.streak + 1) * earned)
    return replace(scored, phase=Phase.NEXT), told


def _aided(state: State, aid: Aid, at: float) -> State:
    if aid is Aid.NUMBERS:
        state = replace(state, picks=(), typed_in=None)
    return replace(state, aid=aid, aided_at=at)


def _ring_the_bell(state: State) -> Step:
    """A sum that the bell cuts off is no miss. It counts as slow, if it already was.

    But it takes no star away, since the player may only have been called away.
    """
    starred = grades(state.memory, state.mode, state.pace)[state.fact] is Grade.FLUENT
    if starred or state.ends - state.thrown_at <= state.pace:
        return _over(state), ()
    slow = Answer(state.fact, LONG)
    return _over(replace(state, memory=remember(state.memory, [slow]))), (Answered(0, slow),)


def _over(state: State) -> State:
    return replace(state, phase=Phase.OVER, picks=(), left=0.0, winners=(0,))
