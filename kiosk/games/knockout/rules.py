"""Number Knockout: Main Event (in turns) and Head to Head (a race).

Theory of operation. A game moves through these phases:

    READY ──Throw──► SOLVING ──nobody is THINKING──► READY, ROUND_OVER or OVER
      │                 ▲
      └─target 0─► VOID ┘ (Throw)        ROUND_OVER ──NextRound──► READY

A throw sets the corners that must answer it THINKING. Pick, Enter and Expire change one corner,
and `_close_roll` then decides whether the roll, the round and the game are over.
"""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum
from functools import cache
from itertools import combinations as subsets

from kiosk.engine.by_seat import put, seats_with
from kiosk.engine.dice import Dice
from kiosk.engine.rules import (
    Action,
    Countdown,
    Expire,
    IllegalAction,
    Options,
    Picking,
    Plan,
    Throw,
)

Numbers = tuple[int, ...]  # always sorted
ALL_NUMBERS: Numbers = tuple(range(1, 10))
#: The key of the game that is a race.
RACE = "head-to-head"
ROUNDS = 3
COUNTDOWN = 5.0
#: In a race, how long a player may think after the rival is done, before the countdown starts.
PATIENCE = 20.0


class Mode(StrEnum):
    ADDITION = "addition"
    SUBTRACTION = "subtraction"

    def target(self, dice: Dice) -> int:
        return sum(dice) if self is Mode.ADDITION else 12 - sum(dice)


@cache
def combinations(numbers: Numbers, target: int) -> tuple[Numbers, ...]:
    """Every way to make `target` from `numbers`, shortest first.

    >>> combinations(ALL_NUMBERS, 6)
    ((6,), (1, 5), (2, 4), (1, 2, 3))
    """
    # Five different numbers come to 15 or more, which two dice cannot ask for.
    sizes = range(1, 5)
    return tuple(way for size in sizes for way in subsets(numbers, size) if sum(way) == target)


def without(numbers: Numbers, gone: Numbers) -> Numbers:
    return tuple(number for number in numbers if number not in gone)


@dataclass(frozen=True, slots=True)
class Rules:
    mode: Mode
    players: int
    race: bool = False
    countdown: float = COUNTDOWN


class Phase(Enum):
    READY = "ready"
    VOID = "void"
    SOLVING = "solving"
    ROUND_OVER = "round-over"
    OVER = "over"


class Stance(Enum):
    WAITING = "waiting"
    THINKING = "thinking"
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


@dataclass(frozen=True, slots=True)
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

    @property
    def still_in(self) -> bool:
        return self.stance not in (Stance.OUT, Stance.KNOCKOUT)

    @property
    def countdown(self) -> Countdown | None:
        starts, ends = self.countdown_starts, self.countdown_ends
        return None if starts is None or ends is None else Countdown(starts, ends)


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's arithmetic over the whole game."""

    entries: int = 0
    right: int = 0
    fastest: float | None = None


@dataclass(frozen=True, slots=True)
class Pick(Picking):
    """Pick a number, or put a picked one back."""

    seat: int
    number: int


@dataclass(frozen=True, slots=True)
class Enter(Action):
    seat: int


@dataclass(frozen=True, slots=True)
class NextRound(Action):
    pass


@dataclass(frozen=True)
class Happening:
    seat: int


class Accepted(Happening):
    pass


class Refused(Happening):
    """A first miss, which starts the countdown."""


class WentOut(Happening):
    pass


class ScoredKnockout(Happening):
    pass


@dataclass(frozen=True, slots=True)
class State:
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

    turns = ()

    @property
    def ranked(self) -> bool:
        return self.rules.countdown == COUNTDOWN and not self.show_target

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may roll now, or that are working out this roll."""
        seats = range(self.rules.players)
        if self.phase is Phase.READY:
            return tuple(seat for seat in seats if self.turn in (None, seat))
        return tuple(seat for seat in seats if self.is_thinking(seat))

    @property
    def target(self) -> int:
        return self.rules.mode.target(self.dice)

    @property
    def scores(self) -> tuple[int, ...]:
        """Main Event: the total of finished rounds. Head to Head: points."""
        return tuple(sum(row[seat] for row in self.rounds) for seat in range(self.rules.players))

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
        return tuple(countdown for corner in self.corners if (countdown := corner.countdown))

    def is_thinking(self, seat: int) -> bool:
        return self.phase is Phase.SOLVING and self.corners[seat].stance is Stance.THINKING

    def ways(self, seat: int) -> tuple[Numbers, ...]:
        """The entries that would be accepted from this seat on this roll."""
        taken = self.taken
        every = combinations(self.corners[seat].numbers, self.target)
        return tuple(way for way in every if way != taken)

    def legal_actions(self) -> list[Action]:
        if self.phase is Phase.ROUND_OVER:
            return [NextRound()]
        actions: list[Action] = [Expire()] if self.countdowns else []
        for seat, corner in enumerate(self.corners):
            if self.is_thinking(seat):
                actions += [Pick(seat, number) for number in corner.numbers]
                actions += [Enter(seat)] if corner.picks else []
        return actions


Step = tuple[State, tuple[Happening, ...]]


def start(game: str, players: int, mode: str | None, options: Options) -> State:
    rules = Rules(Mode(mode or Mode.ADDITION), players, game == RACE, options.countdown)
    return replace(new_game(rules), show_target=options.show_target)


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
            return _advance(state, _enter(state, seat, now), now)
        case Throw(dice) if action.is_of(state.dice_wanted):
            if state.rules.mode.target(dice) == 0:
                return replace(state, dice=dice, phase=Phase.VOID), ()
            return _advance(state, _throw(state, dice, now), now)
        case Expire() if state.countdowns:
            deadline = min(countdown.ends for countdown in state.countdowns)
            corners = tuple(
                _out(corner, Fault.TOO_SLOW) if corner.countdown_ends == deadline else corner
                for corner in state.corners
            )
            return _advance(state, replace(state, corners=corners), deadline)
        case NextRound() if state.phase is Phase.ROUND_OVER:
            fresh = new_game(state.rules)
            kept = replace(fresh, tallies=state.tallies, rounds=state.rounds)
            return replace(kept, round=state.round + 1, show_target=state.show_target), ()
    raise IllegalAction(action, f"phase {state.phase.name}")


def _seat(state: State, seat: int, corner: Corner) -> State:
    return replace(state, corners=put(state.corners, seat, corner))


def _out(corner: Corner, fault: Fault) -> Corner:
    return Corner(corner.numbers, Stance.OUT, (), corner.dice, corner.entry, fault=fault)


def _throw(state: State, dice: Dice, at: float) -> State:
    def face(seat: int, corner: Corner) -> Corner:
        if not corner.still_in:
            return corner
        if state.turn not in (None, seat):
            return Corner(corner.numbers)
        corner = Corner(corner.numbers, Stance.THINKING, dice=dice)
        possible = combinations(corner.numbers, state.rules.mode.target(dice))
        return corner if possible else _out(corner, Fault.NO_WAY)

    corners = tuple(face(seat, corner) for seat, corner in enumerate(state.corners))
    return replace(state, corners=corners, phase=Phase.SOLVING, dice=dice, thrown_at=at)


def _enter(state: State, seat: int, at: float) -> State:
    corner, tally = state.corners[seat], state.tallies[seat]
    entry = corner.picks
    right = sum(entry) == state.target
    took = at - state.thrown_at
    fastest = min(took, tally.fastest or took) if right else tally.fastest
    tally = Tally(tally.entries + 1, tally.right + right, fastest)
    state = replace(state, tallies=put(state.tallies, seat, tally))
    corner = Corner(corner.numbers, Stance.THINKING, (), corner.dice, entry, at, corner.fault)

    if entry in state.ways(seat):
        left = without(corner.numbers, entry)
        stance = Stance.MATCHED if left else Stance.KNOCKOUT
        state = _seat(state, seat, replace(corner, numbers=left, stance=stance, fault=None))
        rival = 1 - seat
        if state.rules.race and state.is_thinking(rival) and not state.ways(rival):
            state = _seat(state, rival, _out(state.corners[rival], Fault.ONLY_WAY_TAKEN))
        return state

    fault = Fault.TAKEN if right else Fault.WRONG
    if corner.fault:
        return _seat(state, seat, _out(corner, fault))
    return _seat(state, seat, _counting_down(replace(corner, fault=fault), at, state.rules))


def _counting_down(corner: Corner, starts: float, rules: Rules) -> Corner:
    return replace(corner, countdown_starts=starts, countdown_ends=starts + rules.countdown)


def _advance(before: State, after: State, at: float) -> Step:
    changed = [
        (seat, new)
        for seat, (old, new) in enumerate(zip(before.corners, after.corners, strict=True))
        if old != new
    ]
    outcomes = {Stance.MATCHED: Accepted, Stance.KNOCKOUT: ScoredKnockout, Stance.OUT: WentOut}
    happenings = tuple(
        outcomes.get(corner.stance, Refused)(seat)
        for seat, corner in changed
        if corner.stance in outcomes or corner.fault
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
    if stances.count(Stance.THINKING) == 1:
        seat = stances.index(Stance.THINKING)
        corner = state.corners[seat]
        if corner.countdown_ends is None:
            return _seat(state, seat, _counting_down(corner, at + PATIENCE, state.rules))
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
