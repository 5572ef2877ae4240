"""A bout of Career: land ten punches, one for each sum that is right at the first try.

Theory of operation. Each corner goes through these phases by itself:

    READY ──Begin──► ASKING ──right──► HIT ──after a moment──► ASKING ... ──► DONE
                        │               ▲
              wrong, or stuck           │ right
                        └─► TAUGHT ─► MENDING

A number picks one of nine pads, and ENTER gives that as the answer: see `arithmetic/pads.py`.
No clock runs against the child. A miss is taught, and then the same sum is asked again. If it is
missed once more, only the right button is left.
"""

from dataclasses import dataclass
from enum import Enum
from math import inf
from random import Random
from typing import NamedTuple

from kiosk.arithmetic.facts import FACTS, Fact, operation_of
from kiosk.arithmetic.hints import Aid
from kiosk.arithmetic.mastery import LONG, Answer, Answered
from kiosk.arithmetic.pads import PLAIN, Pads, button_for, is_copied, is_right, pads_for
from kiosk.club.career import Kind, Result
from kiosk.club.deck import Deck
from kiosk.club.ladder import BY_KEY
from kiosk.engine import rules as engine
from kiosk.engine.by_seat import put, seats_with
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
)
from kiosk.frozen import replace

#: The punches that knock a rival out.
KNOCKOUT = 10
#: A title fight is lost with this many sums that land no punch. The bell ends any other at these.
HEARTS, MOST_SLIPS = 3, 7
MOST_SUMS = KNOCKOUT + MOST_SLIPS - 1
#: Seconds: for a punch to be seen; before a lesson can be skipped; for each of its steps; and
#: after which somebody who has not answered is shown how.
HIT_SECONDS, LOOK_SECONDS, STEP_SECONDS, STUCK_AFTER = 1.0, 2.0, 6.0, 25.0
#: No way to make a number from the buttons, as in Number Knockout, needs more presses to be kept.
PRESSES_KEPT = 4


class Options(NamedTuple):
    """The bout that the trainer has arranged. With no decks, it is an exhibition."""

    gym: str = "table-3"
    kind: Kind = Kind.SPARRING
    decks: tuple[Deck, ...] = ()
    #: Decides the order of each sum's numbers, and its pads.
    seed: int = 0


class Phase(Enum):
    """How far a corner has got with its sum."""

    READY = "ready"
    ASKING = "asking"
    HIT = "hit"
    TAUGHT = "taught"
    MENDING = "mending"
    DONE = "done"


@dataclass(frozen=True, slots=True)
class Begin(Action):
    """Ask the first sum."""


@dataclass(frozen=True, slots=True)
class Pick(Picking):
    """Choose a pad, in place of any other."""

    seat: int
    button: int


@dataclass(frozen=True, slots=True)
class Enter(Action):
    """Give the chosen pad as the answer, or go on from a lesson."""

    seat: int


@dataclass(frozen=True)
class Happening:
    """Something that has happened to one seat."""

    seat: int


class Asked(Happening):
    """A new sum is up."""


class Punched(Happening):
    """A right answer at the first try."""


class Missed(Happening):
    """A wrong answer."""


class Copied(Happening):
    """The sum's own numbers were pressed. That is no answer, and no miss."""


class AskedAgain(Happening):
    """The lesson is over, and the same sum is up."""


class Mended(Happening):
    """A right answer after a lesson."""


@dataclass(frozen=True)
class Corner:
    """One child's side of the bout."""

    deck: Deck
    phase: Phase = Phase.READY
    #: When that phase began.
    since: float = 0.0
    fact: Fact = FACTS["counting"][0]
    #: The fact's numbers, in the order in which they are shown.
    operands: tuple[int, int] = (1, 1)
    pads: Pads = PLAIN
    #: The last few buttons pressed for this sum, the latest last.
    pressed: tuple[int, ...] = ()
    aid: Aid = Aid.NONE
    #: Whether a lesson has been up for long enough to be skipped.
    has_looked: bool = False
    #: Whether the clock has stopped during this sum, so that its time is not a true one.
    interrupted: bool = False
    hits: int = 0
    answers: tuple[Answer, ...] = ()

    @property
    def slips(self) -> int:
        return len(self.deck.asked) - self.hits

    @property
    def is_at_work(self) -> bool:
        """Whether its sum is on show."""
        return self.phase not in (Phase.READY, Phase.DONE)

    @property
    def buttons(self) -> tuple[int, ...]:
        """Those that pick a pad now."""
        if self.phase not in (Phase.ASKING, Phase.MENDING):
            return ()
        return (button_for(self.fact.target),) if self.aid is Aid.NUMBERS else PLAIN

    @property
    def may_enter(self) -> bool:
        return (
            self.has_looked if self.phase is Phase.TAUGHT else bool(self.buttons and self.pressed)
        )

    @property
    def due(self) -> float:
        """When it next moves on by itself."""
        match self.phase:
            case Phase.ASKING:
                return self.since + STUCK_AFTER
            case Phase.HIT:
                return self.since + HIT_SECONDS
            case Phase.TAUGHT if self.has_looked:
                steps = operation_of(self.fact.operation).steps(*self.operands)
                return self.since + STEP_SECONDS * len(steps)
            case Phase.TAUGHT:
                return self.since + LOOK_SECONDS
        return inf


@dataclass(frozen=True)
class State(engine.State):
    """A bout at one instant."""

    gym: str
    kind: Kind
    seed: int
    corners: tuple[Corner, ...]
    winners: tuple[int, ...] | None = None

    turns = dice = ()
    dice_wanted = 0

    @property
    def turn(self) -> int | None:
        return None if self.corners[1:] else 0

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(corner.hits for corner in self.corners)

    @property
    def to_act(self) -> tuple[int, ...]:
        return tuple(seat for seat, c in enumerate(self.corners) if c.buttons or c.may_enter)

    @property
    def countdowns(self) -> tuple[Countdown, ...]:
        return tuple(Countdown.silent(due) for c in self.corners if (due := c.due) < inf)

    @property
    def has_begun(self) -> bool:
        return self.corners[0].phase is not Phase.READY

    @property
    def is_lost(self) -> bool:
        """Whether it is a title fight with no heart left, though a lesson may still be going on."""
        return self.kind is Kind.TITLE and self.corners[0].slips >= HEARTS

    @property
    def may_hint(self) -> bool:
        asking = self.turn is not None and self.corners[0].phase is Phase.ASKING
        return asking and self.kind is not Kind.TITLE

    @property
    def is_being_timed(self) -> bool:
        return any(corner.phase is Phase.ASKING for corner in self.corners)

    def has_more(self, corner: Corner, at: float) -> bool:
        """Whether a corner that has finished with one sum is asked another."""
        most_slips = HEARTS if self.kind is Kind.TITLE else MOST_SLIPS
        return corner.hits < KNOCKOUT and corner.slips < most_slips

    @property
    def leaders(self) -> tuple[int, ...]:
        return seats_with(max(self.scores), self.scores)

    def occasion(self, seat: int) -> str:
        corner = self.corners[seat]
        return f"{seat}/{len(corner.deck.asked)}/{corner.phase.value}"

    def result(self, seat: int) -> Result:
        corner = self.corners[seat]
        knockout, mostly_right = corner.hits >= KNOCKOUT, corner.hits > corner.slips
        return Result(self.kind, self.gym, knockout, mostly_right, corner.deck.search)

    def legal_actions(self) -> list[Action]:
        if not self.has_begun:
            return [Begin()]
        actions: list[Action] = [Expire()] * bool(self.countdowns)
        for seat, corner in enumerate(self.corners):
            actions += [Pick(seat, button) for button in corner.buttons]
            actions += [Enter(seat)] * corner.may_enter
        return actions


Happenings = tuple[Happening | Answered | HintGiven, ...]
Step = tuple[State, Happenings]


def start(setup: Setup, options: Options) -> State:
    exhibition = Deck(BY_KEY[options.gym].facts[3:])
    decks = options.decks or (exhibition,) * len(setup.sitters)
    return State(options.gym, options.kind, options.seed, tuple(map(Corner, decks)))


def steps(state: State, seat: int, plan: Plan) -> list[Action]:
    corner = state.corners[seat]
    if not corner.buttons:
        return [Enter(seat)] * (corner.may_enter and not plan.picks)
    picks = [Pick(seat, button) for button in plan.picks if (button,) != corner.pressed[-1:]]
    return [*picks, Enter(seat)] if plan.picks else []


def apply(state: State, action: Action, now: float = 0.0) -> Step:
    match action:
        case Begin() if not state.has_begun:
            seats = range(len(state.corners))
            for seat in seats:
                state = _with(state, seat, _ask(state, seat, now))
            return state, tuple(map(Asked, seats))
        case Pick(seat, button) if button in state.corners[seat].buttons:
            corner = state.corners[seat]
            pressed = (*corner.pressed, button)[-PRESSES_KEPT:]
            return _with(state, seat, replace(corner, pressed=pressed)), ()
        case Enter(seat) if state.corners[seat].may_enter:
            return _enter(state, seat, now)
        case AskForHint() if state.may_hint:
            return _show_how(state, 0, now)
        case Interrupt() if state.is_being_timed:
            corners = tuple(replace(corner, interrupted=True) for corner in state.corners)
            return replace(state, corners=corners), ()
        case Expire() if state.countdowns:
            due, seat = min((corner.due, seat) for seat, corner in enumerate(state.corners))
            return _move_on(state, seat, due)
    raise IllegalAction(action, f"phase {state.corners[0].phase.name}")


def _with(state: State, seat: int, corner: Corner) -> State:
    state = replace(state, corners=put(state.corners, seat, corner))
    if all(each.phase is Phase.DONE for each in state.corners):
        return replace(state, winners=state.leaders)
    return state


def _ask(state: State, seat: int, at: float) -> Corner:
    corner = state.corners[seat]
    luck = Random(f"{state.seed}/{seat}/{len(corner.deck.asked)}")
    others = (each for each in state.corners if each is not corner and each.is_at_work)
    fact = corner.deck.next(luck, next((other.fact.target for other in others), None))
    operation, (first, second) = operation_of(fact.operation), fact.operands
    operands = (second, first) if operation.commutes and luck.random() < 0.5 else (first, second)
    pads = pads_for(fact.target, operation.stride(first, second), luck)
    asking = Corner(corner.deck, Phase.ASKING, at, fact, operands, pads)
    return replace(asking, hits=corner.hits, answers=corner.answers)


def _enter(state: State, seat: int, at: float) -> Step:
    corner = state.corners[seat]
    if corner.phase is Phase.TAUGHT:
        return _move_on(state, seat, at)
    if is_copied(corner.pressed, corner.pads, corner.fact):
        return _with(state, seat, replace(corner, pressed=())), (Copied(seat),)
    right = is_right(corner.pressed, corner.pads, corner.fact.target)
    if corner.phase is Phase.MENDING and right:
        return _with(state, seat, replace(corner, phase=Phase.HIT, since=at)), (Mended(seat),)
    if corner.phase is Phase.MENDING:
        helped = replace(corner, aid=Aid.NUMBERS, pressed=())
        return _with(state, seat, helped), (Missed(seat),)
    if not right:
        return _first_try(state, seat, None, at, Missed(seat))
    return _first_try(state, seat, min(at - corner.since, LONG - 0.1), at, Punched(seat))


def _show_how(state: State, seat: int, at: float) -> Step:
    return _first_try(state, seat, LONG, at, HintGiven(seat))


def _first_try(
    state: State, seat: int, seconds: float | None, at: float, what: Happening | HintGiven
) -> Step:
    corner, right = state.corners[seat], isinstance(what, Punched)
    answers = () if right and corner.interrupted else (Answer(corner.fact, seconds),)
    corner = replace(
        corner,
        deck=corner.deck.noting(corner.fact, right),
        phase=Phase.HIT if right else Phase.TAUGHT,
        since=at,
        aid=Aid.NONE if right else Aid.TARGET,
        hits=corner.hits + right,
        answers=corner.answers + answers,
    )
    return _with(state, seat, corner), (what, *(Answered(seat, answer) for answer in answers))


def _move_on(state: State, seat: int, at: float) -> Step:
    corner = state.corners[seat]
    if corner.phase is Phase.ASKING:
        given = corner.pressed, corner.pads
        knows = is_right(*given, corner.fact.target) and not is_copied(*given, corner.fact)
        return (_enter if knows else _show_how)(state, seat, at)  # they may have forgotten ENTER
    if corner.phase is Phase.TAUGHT and not corner.has_looked:
        return _with(state, seat, replace(corner, has_looked=True)), ()
    if corner.phase is Phase.TAUGHT:
        again = replace(corner, phase=Phase.MENDING, since=at, pressed=())
        return _with(state, seat, again), (AskedAgain(seat),)
    if not state.has_more(corner, at):
        return _with(state, seat, replace(corner, phase=Phase.DONE, since=at)), ()
    return _with(state, seat, _ask(state, seat, at)), (Asked(seat),)
