"""Number Knockout: Main Event (in turns) and Head to Head (a race).

Theory of operation. A game moves through these phases:

    READY ──Throw──► SOLVING ──nobody is THINKING──► READY, ROUND_OVER or OVER
      │                 ▲
      └─target 0─► VOID ┘ (Throw)        ROUND_OVER ──NextRound──► READY

A throw sets the corners that must answer it THINKING. Pick, Enter and Expire change one corner,
and `_close_roll` then decides whether the roll, the round and the game are over.

In an even match, the quicker player's right entry is HELD until the handicap has run or the rival
is done, and only then judged. To copy the rival is then no miss.
"""

from dataclasses import dataclass
from enum import Enum
from math import inf, nextafter
from typing import Any, NamedTuple

from kiosk.arithmetic.facts import Fact, operation_of
from kiosk.arithmetic.hints import Aid, Help
from kiosk.arithmetic.making import ALL_NUMBERS, Numbers, combinations, without
from kiosk.arithmetic.mastery import LONG, Answer, Answered
from kiosk.engine import rules as engine
from kiosk.engine.by_seat import put, seats_with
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
from kiosk.frozen import replace
from kiosk.games.knockout import handicap

#: The key of the game that is a race.
RACE = "head-to-head"
ROUNDS = 3
COUNTDOWN = 5.0
#: In a race, how long a player may think after the rival is done, before the countdown starts.
THINKING_TIME = 20.0


class Options(NamedTuple):
    """What the operator has set: for everybody, and by seat for each boxer."""

    countdown: float = COUNTDOWN
    show_target: bool = False
    helps: tuple[Help, ...] = ()


@dataclass(frozen=True, slots=True)
class Rules:
    """Which of the printed games this is."""

    #: The key of its operation.
    mode: str
    players: int
    race: bool = False
    countdown: float = COUNTDOWN

    def target(self, dice: Dice) -> int:
        return operation_of(self.mode).answer(*dice)


class Phase(Enum):
    """How far the game has got with the current roll."""

    READY = "ready"
    #: The target was 0, so the dice are thrown again.
    VOID = "void"
    SOLVING = "solving"
    ROUND_OVER = "round-over"
    OVER = "over"


class Stance(Enum):
    """How far one player has got with the current roll."""

    WAITING = "waiting"
    THINKING = "thinking"
    HELD = "held"
    MATCHED = "matched"
    OUT = "out"
    KNOCKOUT = "knockout"


class Fault(Enum):
    """Why an entry was refused, or a player is out."""

    WRONG = "wrong"
    TAKEN = "taken"
    TOO_SLOW = "too-slow"
    NO_WAY = "no-way"
    ONLY_WAY_TAKEN = "only-way-taken"


@dataclass(frozen=True)
class Corner:
    """One player's part in the round."""

    numbers: Numbers = ALL_NUMBERS
    stance: Stance = Stance.WAITING
    picks: Numbers = ()
    #: The throw this corner last faced, its last entry for it, and when that came.
    dice: Dice = ()
    entry: Numbers = ()
    entered_at: float = 0.0
    fault: Fault | None = None
    countdown_starts: float | None = None
    countdown_ends: float | None = None
    held_until: float | None = None
    #: In a race, whether the rival's match gave the target away before they had begun to make it.
    told: bool = False

    @property
    def still_in(self) -> bool:
        return self.stance not in (Stance.OUT, Stance.KNOCKOUT)

    @property
    def countdown(self) -> Countdown | None:
        starts, ends = self.countdown_starts, self.countdown_ends
        return None if starts is None or ends is None else Countdown(starts, ends)


@dataclass(frozen=True)
class Tally:
    """One player's arithmetic over the whole game."""

    entries: int = 0
    right: int = 0
    fastest: float | None = None
    timeouts: int = 0
    #: Kept only in an even match: see `handicap.Form`.
    firsts: int = 0
    pace: float | None = None

    @property
    def tries(self) -> int:
        return self.entries + self.timeouts


@dataclass(frozen=True, slots=True)
class Pick(Picking):
    """Pick a number, or put a picked one back."""

    seat: int
    number: int


@dataclass(frozen=True, slots=True)
class Enter(Action):
    """Have the picked numbers judged."""

    seat: int


@dataclass(frozen=True, slots=True)
class NextRound(Action):
    """Give everybody their nine numbers back."""


@dataclass(frozen=True)
class Happening:
    """Something that has happened to one seat."""

    seat: int


class Accepted(Happening):
    """A right entry, whose numbers are now gone."""


class Refused(Happening):
    """A first miss, which starts the countdown."""


class BeatenToAnswer(Happening):
    """In an even match, a right entry that the rival had got in first with."""


class HeldBack(Happening):
    """A right entry is being held back."""


class WentOut(Happening):
    """The seat is out until the next round."""


class ScoredKnockout(Happening):
    """A right entry that used the seat's last numbers."""


@dataclass(frozen=True)
class State(engine.State):
    """A game of Number Knockout at one instant."""

    rules: Rules
    corners: tuple[Corner, ...]
    tallies: tuple[Tally, ...]
    #: The seat to act, or None in a race.
    turn: int | None
    phase: Phase = Phase.READY
    round: int = 1
    dice: Dice = ()
    thrown_at: float = 0.0
    #: For each finished round, what each seat scored in it.
    rounds: tuple[tuple[int, ...], ...] = ()
    winners: tuple[int, ...] | None = None
    #: Whether the sum is done for the players.
    show_target: bool = False
    even_match: bool = False
    #: By seat, each boxer's own.
    helps: tuple[Help, ...] = ()
    #: Whether the clock has stopped since these dice landed, so that no time is a true one.
    interrupted: bool = False
    #: How far the hints have gone on this roll, and when the last was given.
    aid: Aid = Aid.NONE
    aided_at: float = 0.0

    turns = ()

    @property
    def helped(self) -> tuple[int, ...]:
        helps = enumerate(map(self.help, range(self.rules.players)))
        return tuple(seat for seat, its in helps if its.show_target or its.countdown > COUNTDOWN)

    @property
    def may_hint(self) -> bool:
        return self.turn is not None and self.is_thinking(self.turn)

    @property
    def is_being_timed(self) -> bool:
        return self.phase is Phase.SOLVING

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may roll now, or that are working out this roll."""
        if self.turn is not None:
            return (self.turn,) if self.phase is Phase.READY or self.is_thinking(self.turn) else ()
        seats = range(self.rules.players)
        return tuple(seats if self.phase is Phase.READY else filter(self.is_thinking, seats))

    @property
    def target(self) -> int:
        return self.rules.target(self.dice)

    @property
    def scores(self) -> tuple[int, ...]:
        """Main Event: the total of finished rounds. Head to Head: points."""
        return tuple(map(sum, zip(*self.rounds, strict=True))) or (0,) * self.rules.players

    @property
    def leader(self) -> int | None:
        """As a round of Main Event ends for two, who has the lower total."""
        if self.rules.race or self.phase not in (Phase.ROUND_OVER, Phase.OVER):
            return None
        lowest = seats_with(min(self.scores), self.scores)
        return lowest[0] if len(lowest) < self.rules.players else None

    @property
    def dice_wanted(self) -> int:
        return 2 if self.phase in (Phase.READY, Phase.VOID) else 0

    @property
    def taken(self) -> Numbers:
        """The entry already accepted on this roll, if there is one."""
        return next((c.entry for c in self.corners if c.stance is Stance.MATCHED), ())

    @property
    def target_revealed(self) -> bool:
        solved = self.phase is not Phase.SOLVING or bool(self.taken)
        return bool(self.dice) and (solved or self.show_target)

    @property
    def countdowns(self) -> tuple[Countdown, ...]:
        running, held = [], []
        for corner in self.corners:
            if countdown := corner.countdown:
                running.append(countdown)
            if corner.held_until is not None:
                held.append(Countdown.silent(corner.held_until))
        return *running, *held

    def help(self, seat: int) -> Help:
        """What this seat has: its boxer's own, or the cabinet's if that is more."""
        own = self.helps[seat] if seat < len(self.helps) else Help()
        countdown = max(own.countdown, self.rules.countdown)
        return own._replace(countdown=countdown, show_target=own.show_target or self.show_target)

    def handicap(self, seat: int) -> float:
        """Seconds for which this seat's next right entry would be held."""
        if not self.even_match:
            return 0.0
        records = zip(self.tallies, self.scores, strict=True)
        forms = [handicap.Form(tally.pace, tally.firsts, points) for tally, points in records]
        return handicap.hold(forms[seat], forms[1 - seat])

    def is_thinking(self, seat: int) -> bool:
        return self.phase is Phase.SOLVING and self.corners[seat].stance is Stance.THINKING

    def ways(self, seat: int) -> tuple[Numbers, ...]:
        """The entries that would be accepted from this seat on this roll."""
        taken = self.taken
        every = combinations(self.corners[seat].numbers, self.target)
        return tuple(way for way in every if way != taken)

    def occasion(self, seat: int) -> str:
        return f"{seat}/{[tally.tries for tally in self.tallies]}"

    def legal_actions(self) -> list[Action]:
        if self.phase is Phase.ROUND_OVER:
            return [NextRound()]
        actions: list[Action] = [Expire()] if self.countdowns else []
        for seat, corner in enumerate(self.corners):
            if self.is_thinking(seat):
                actions += [Pick(seat, number) for number in corner.numbers]
                actions += [Enter(seat)] if corner.picks else []
        return actions


Step = tuple[State, tuple[Happening | Answered | HintGiven, ...]]


def start(setup: Setup, options: Options) -> State:
    race = setup.game == RACE
    state = new_game(Rules(setup.mode or "addition", len(setup.sitters), race, options.countdown))
    state = replace(state, show_target=options.show_target, helps=options.helps)
    return replace(state, even_match=race and setup.twist)


def new_game(rules: Rules) -> State:
    players = rules.players
    return State(rules, (Corner(),) * players, (Tally(),) * players, None if rules.race else 0)


def steps(state: State, seat: int, plan: Plan) -> list[Action]:
    if not state.is_thinking(seat) or plan.picks == state.taken:
        return []
    to_press = sorted(set(plan.picks) ^ set(state.corners[seat].picks))
    return [*(Pick(seat, number) for number in to_press), Enter(seat)]


def apply(state: State, action: Action, now: float = 0.0) -> Step:
    match action:
        case Pick(seat, number) if state.is_thinking(seat):
            corner = state.corners[seat]
            if number in corner.numbers:
                picks = tuple(sorted(set(corner.picks) ^ {number}))
                return _seat(state, seat, replace(corner, picks=picks)), ()
        case Enter(seat) if state.is_thinking(seat) and state.corners[seat].picks:
            after, happenings = _advance(state, _enter(state, seat, now), now)
            return after, (*happenings, *_first_entry(state, seat, now))
        case Throw(dice) if action.is_of(state.dice_wanted):
            if state.rules.target(dice) == 0:
                return replace(state, dice=dice, phase=Phase.VOID), ()
            return _advance(state, _throw(state, dice, now), now)
        case Expire() if state.countdowns:
            deadline = min(countdown.ends for countdown in state.countdowns)
            after, happenings = _advance(state, _expire(state, deadline), deadline)
            return after, (*happenings, *_never_entered(state, after))
        case AskForHint() if state.may_hint:
            (seat,) = state.to_act
            aid = state.aid.next(skip_counting=state.help(seat).show_target)
            return replace(state, aid=aid, aided_at=now), (HintGiven(seat),)
        case Interrupt() if state.is_being_timed:
            return replace(state, interrupted=True), ()
        case NextRound() if state.phase is Phase.ROUND_OVER:
            fresh = new_game(state.rules)
            cleared = replace(state, corners=fresh.corners, turn=fresh.turn, dice=(), thrown_at=0.0)
            return replace(cleared, phase=Phase.READY, round=state.round + 1), ()
    raise IllegalAction(action, f"phase {state.phase.name}")


def _seat(state: State, seat: int, corner: Corner) -> State:
    return replace(state, corners=put(state.corners, seat, corner))


def _tally(state: State, seat: int, **changes: Any) -> State:
    return replace(state, tallies=put(state.tallies, seat, replace(state.tallies[seat], **changes)))


def _out(corner: Corner, fault: Fault) -> Corner:
    return Corner(corner.numbers, Stance.OUT, (), corner.dice, corner.entry, fault=fault)


def _throw(state: State, dice: Dice, at: float) -> State:
    def face(seat: int, corner: Corner) -> Corner:
        if not corner.still_in:
            return corner
        if state.turn not in (None, seat):
            return Corner(corner.numbers)
        corner = Corner(corner.numbers, Stance.THINKING, dice=dice)
        possible = combinations(corner.numbers, state.rules.target(dice))
        return corner if possible else _out(corner, Fault.NO_WAY)

    corners = tuple(face(seat, corner) for seat, corner in enumerate(state.corners))
    return replace(
        state,
        corners=corners,
        phase=Phase.SOLVING,
        dice=dice,
        thrown_at=at,
        interrupted=False,
        aid=Aid.NONE,
    )


def _is_first_try(state: State, seat: int) -> bool:
    """Whether this seat has the sum to do, and has entered nothing for it yet."""
    fresh = state.is_thinking(seat) and not state.corners[seat].entry
    return fresh and not state.help(seat).show_target


def _never_entered(before: State, after: State) -> list[Answered]:
    """To run out of time is a miss."""
    slow = (seat for seat, corner in enumerate(after.corners) if corner.fault is Fault.TOO_SLOW)
    missed = Answer(Fact.of(before.rules.mode, before.dice), None)
    return [Answered(seat, missed) for seat in slow if _is_first_try(before, seat)]


def _first_entry(state: State, seat: int, at: float) -> list[Answered]:
    """What the entry that is being made shows of how well this seat knows the sum, if anything."""
    corner, fact = state.corners[seat], Fact.of(state.rules.mode, state.dice)
    if not _is_first_try(state, seat) or fact.is_spelt_by(corner.picks):
        return []  # the digits are a wrong entry, but whoever types them knew the sum
    if (
        corner.told
        and state.corners[1 - seat].entered_at - state.thrown_at <= state.help(seat).pace
    ):
        return []  # neither credit for copying, nor blame for having a quick rival
    if sum(corner.picks) != fact.target:
        return [Answered(seat, Answer(fact, None))]
    if state.interrupted and not state.aid:
        return []
    return [Answered(seat, Answer(fact, LONG if state.aid else at - state.thrown_at))]


def _expire(state: State, deadline: float) -> State:
    for seat, (corner, tally) in enumerate(zip(state.corners, state.tallies, strict=True)):
        if corner.countdown_ends == deadline:
            state = _tally(state, seat, timeouts=tally.timeouts + 1)
            state = _seat(state, seat, _out(corner, Fault.TOO_SLOW))
    return state


def _enter(state: State, seat: int, at: float) -> State:
    before, hold = state.corners[seat], state.handicap(seat)
    entry = before.picks
    state = _count_entry(state, seat, took=at - state.thrown_at)
    corner = Corner(before.numbers, Stance.THINKING, (), before.dice, entry, at, before.fault)

    if entry in state.ways(seat):
        if hold and state.is_thinking(1 - seat):
            return _seat(state, seat, replace(corner, stance=Stance.HELD, held_until=at + hold))
        return _accept(state, seat, corner)

    fault = Fault.TAKEN if sum(entry) == state.target else Fault.WRONG
    if fault is Fault.TAKEN and state.even_match:  # no miss, but any countdown runs on
        again = replace(before, picks=(), entry=entry, entered_at=at, fault=before.fault and fault)
        return _seat(state, seat, again)
    if corner.fault:
        return _seat(state, seat, _out(corner, fault))
    return _count_down(state, seat, replace(corner, fault=fault), at)


def _count_entry(state: State, seat: int, took: float) -> State:
    corner, tally = state.corners[seat], state.tallies[seat]
    changes: dict[str, float] = {"entries": tally.entries + 1}
    if sum(corner.picks) == state.target:
        changes["right"] = tally.right + 1
        if not state.interrupted:
            changes["fastest"] = min(took, tally.fastest or took)
    if state.even_match and not (corner.entry or state.interrupted):
        changes["pace"] = handicap.new_pace(tally.pace, took)
    return _tally(state, seat, **changes)


def _accept(state: State, seat: int, corner: Corner) -> State:
    left = without(corner.numbers, corner.entry)
    stance = Stance.MATCHED if left else Stance.KNOCKOUT
    if state.even_match and state.corners[1 - seat].stance in (Stance.THINKING, Stance.HELD):
        state = _tally(state, seat, firsts=state.tallies[seat].firsts + 1)
    state = _seat(state, seat, replace(corner, numbers=left, stance=stance, fault=None))
    rival = 1 - seat
    if not (state.rules.race and state.is_thinking(rival)):
        return state
    theirs = state.corners[rival]
    if not state.ways(rival):
        return _seat(state, rival, _out(theirs, Fault.ONLY_WAY_TAKEN))
    ways = combinations(theirs.numbers, state.target)
    begun = theirs.picks and any(set(theirs.picks) <= set(way) for way in ways)
    return _seat(state, rival, replace(theirs, told=not (begun or theirs.entry)))


def _let_go(state: State, at: float) -> State:
    """Judge a held entry, if its time has come. If the rival has taken it, that is no miss."""
    stances = [corner.stance for corner in state.corners]
    if Stance.HELD not in stances or Stance.KNOCKOUT in stances:
        return state
    seat = stances.index(Stance.HELD)
    held = state.corners[seat]
    if Stance.THINKING in stances and at < (held.held_until or at):
        return state
    at = nextafter(at, inf)  # so that a rival who has just got in was first
    corner = replace(held, stance=Stance.THINKING, entered_at=at, held_until=None)
    if corner.entry in state.ways(seat):
        return _accept(state, seat, corner)
    if not state.ways(seat):
        return _seat(state, seat, _out(corner, Fault.ONLY_WAY_TAKEN))
    if corner.fault:  # it was a second try, and may be had again
        return _count_down(state, seat, replace(corner, fault=Fault.TAKEN), at)
    return _seat(state, seat, corner)


def _count_down(state: State, seat: int, corner: Corner, starts: float) -> State:
    ends = starts + state.help(seat).countdown
    return _seat(state, seat, replace(corner, countdown_starts=starts, countdown_ends=ends))


_OUTCOMES = {
    Stance.HELD: HeldBack,
    Stance.MATCHED: Accepted,
    Stance.KNOCKOUT: ScoredKnockout,
    Stance.OUT: WentOut,
}


def _advance(before: State, after: State, at: float) -> Step:
    after = _let_go(after, at)
    changed = [
        (seat, new)
        for seat, (old, new) in enumerate(zip(before.corners, after.corners, strict=True))
        if old is not new and old != new
    ]
    changed.sort(key=lambda seated: before.corners[seated[0]].stance is Stance.HELD)
    happenings = tuple(
        _OUTCOMES.get(corner.stance, Refused if corner.fault else BeatenToAnswer)(seat)
        for seat, corner in changed
        if corner.stance in _OUTCOMES or corner.entry
    )
    return _close_roll(after, at), happenings


def _close_roll(state: State, at: float) -> State:
    stances = [corner.stance for corner in state.corners]
    if state.turn is not None:
        return state if Stance.THINKING in stances else _pass_turn(state, state.turn)
    if Stance.KNOCKOUT in stances:
        winner = stances.index(Stance.KNOCKOUT)
        stopped = _seat(state, 1 - winner, Corner(state.corners[1 - winner].numbers))
        return replace(stopped, phase=Phase.OVER, winners=(winner,))
    if Stance.HELD in stances:
        return state
    if stances.count(Stance.THINKING) == 1:
        seat = stances.index(Stance.THINKING)
        corner = state.corners[seat]
        if corner.countdown_ends is None:
            return _count_down(state, seat, corner, at + THINKING_TIME)
    if Stance.THINKING in stances:
        return state
    if Stance.OUT not in stances:
        return replace(state, phase=Phase.READY)
    state = _end_round(state, tuple(int(stance is Stance.MATCHED) for stance in stances))
    lead = abs(state.scores[0] - state.scores[1])
    decided = lead >= (1 if state.round >= ROUNDS else 2)
    return _end_game(state, max(state.scores)) if decided else state


def _pass_turn(state: State, turn: int) -> State:
    for seat in ((turn + 1) % state.rules.players, turn):
        if state.corners[seat].still_in:
            return replace(state, phase=Phase.READY, turn=seat)
    state = _end_round(state, tuple(sum(corner.numbers) for corner in state.corners))
    return _end_game(state, min(state.scores)) if state.round == ROUNDS else state


def _end_round(state: State, scored: tuple[int, ...]) -> State:
    return replace(state, phase=Phase.ROUND_OVER, rounds=(*state.rounds, scored))


def _end_game(state: State, best: int) -> State:
    return replace(state, phase=Phase.OVER, winners=seats_with(best, state.scores))
