"""One playing of any game, with no screen and no clock of its own.

Theory of operation. A match holds the rules' state, the dice and what the computers mean to do.
Whoever drives it says what happens and when, and its listeners are told of each thing:

    act(Roll) ──► Thrown ── land() ──► Played ──► ... ──► Ended(outcome)
    act(any other action) ───────────► Played

The cabinet's scene drives it at a pace to watch. `play_out` drives it with no waiting at all.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from random import Random
from typing import Generic, TypeVar, cast

from kiosk.engine.dice import Dice, fair_dice, luck_of_throw
from kiosk.engine.events import Ended, Event, Outcome, Played, Resumed, Thrown
from kiosk.engine.game import Game
from kiosk.engine.rules import (
    PERSON,
    Action,
    AskForHint,
    Expire,
    IllegalAction,
    Interrupt,
    Picking,
    Plan,
    Roll,
    Setup,
    State,
    Throw,
)

StateT = TypeVar("StateT", bound=State)


class Match(Generic[StateT]):
    """Plays one game by its rules, throws its dice, and tells its listeners what happens.

    A throw depends only on the seed and its number, and a computer's luck on those and the
    occasion. So a game that is taken up after a power cut meets the same dice and the same moves.
    """

    def __init__(self, game: Game, setup: Setup, state: StateT, seed: int) -> None:
        self.game = game
        self.setup = setup
        self.state = state
        self.seed = seed
        self.throws = 0
        self.in_air: Dice = ()
        #: By seat, for each computer that has made up its mind.
        self.plans: dict[int, Plan] = {}
        #: Whether a hint has been asked for in a game that has top scores, which forfeits them.
        self.hinted = False
        self.listeners: list[Callable[[Event], None]] = []
        #: Given the seed's faces, gives those to throw. Lessons and tests load the dice with it.
        self.load: Callable[[Dice], Dice] = lambda faces: faces
        self._rules = game.rules
        self._computers = {seat for seat, sitter in enumerate(setup.sitters) if sitter != PERSON}

    @property
    def outcome(self) -> Outcome | None:
        """How the match ended, or None until it has."""
        state, sitters = self.state, self.setup.sitters
        if state.winners is None:
            return None
        ending = state.winners, state.scores, state.turns, state.ranked, state.helped
        return Outcome(sitters, *ending, self.throws, self.hinted)

    @property
    def has_begun(self) -> bool:
        """Whether there is anything to lose by dropping it."""
        return self.throws > 0 or self.state.has_begun

    @property
    def deadline(self) -> float:
        """When to `act(Expire())`, unless something else happens first."""
        return min((countdown.ends for countdown in self.state.countdowns), default=inf)

    @property
    def only_computers_to_act(self) -> bool:
        seats = self.state.to_act if self._computers else ()
        return bool(seats) and self._computers.issuperset(seats)

    @property
    def only_way_on(self) -> Action | None:
        """What must come next, if nobody has anything to decide or to wait for."""
        choices = self.state.legal_actions()
        if not self.state.to_act and choices:
            return None if isinstance(choices[0], Expire) else choices[0]
        return Roll() if self.state.dice_wanted and not choices else None

    def act(self, action: Action, now: float) -> None:
        """Do what a seat or the clock does. Raises IllegalAction."""
        if self.in_air:
            raise IllegalAction(action, "mid-throw")
        if isinstance(action, Roll):
            self._throw()
        else:
            self._apply(action, now)

    def land(self, now: float) -> None:
        """Let the dice that are in the air come to rest."""
        dice, self.in_air = self.in_air, ()
        self._apply(Throw(dice), now)

    def interrupt(self, now: float) -> None:
        """Say that the clock has been stopped, so that a sum which is open cannot be timed."""
        if self.state.is_being_timed and not self.in_air:
            self._apply(Interrupt(), now)

    def resume(self) -> None:
        """Tell the listeners that play goes on from a saved game."""
        self._tell(Resumed())

    # Computers.

    def undecided(self) -> list[int]:
        """The seats of the computers that have a decision to make, and no plan yet."""
        if self.in_air or not (idle := self._computers - self.plans.keys()):
            return []
        seats = [seat for seat in self.state.to_act if seat in idle]
        return seats if seats and not self.only_way_on else []

    def question(self, seat: int, rng: Random | None = None) -> Callable[[], Plan]:
        """A computer's decision, ready to be worked out on any thread."""
        rng = rng or Random(f"{self.seed}/{self.throws}/{self.state.occasion(seat)}")
        return partial(self.game.computers[self.setup.sitters[seat]], self.state, seat, rng)

    def adopt(self, seat: int, plan: Plan, now: float) -> None:
        """Take the answer to a `question` as what this seat means to do."""
        self.plans[seat] = plan if plan.seconds is None else plan._replace(due=now + plan.seconds)

    def steps(self, seat: int) -> Sequence[Action]:
        """What is left of this seat's plan."""
        return self._rules.steps(self.state, seat, self.plans[seat])

    def take_step(self, seat: int) -> Action:
        """The next action of this seat's plan, which is dropped if that is its last."""
        action, *rest = self.steps(seat)
        if not rest:
            del self.plans[seat]
        return action

    def play_out(self, rng: Random) -> Outcome:
        """Play a match between computers to its end. `rng` is their luck, not the dice's."""
        now = 0.0
        while not (outcome := self.outcome):
            for seat in self.undecided():
                self.adopt(seat, self.question(seat, rng)(), now)
            if self.in_air:
                self.land(now)
            elif self.plans:
                now = self._carry_out_first_plan(now, rng)
            elif action := self.only_way_on:
                self.act(action, now)
            else:
                self.act(Expire(), now := self.deadline)
        return outcome

    def _carry_out_first_plan(self, now: float, rng: Random) -> float:
        def place(seat: int) -> tuple[float, float]:
            due = self.plans[seat].due
            return (now, 0) if due is None else (due, rng.random())  # a coin settles a dead heat

        (due, _), seat = min((place(seat), seat) for seat in sorted(self.plans))
        if (deadline := self.deadline) <= due:
            self.act(Expire(), deadline)
            return deadline
        while seat in self.plans:
            self.act(self.take_step(seat), due)
        return due

    def _throw(self) -> None:
        if not self.state.dice_wanted:
            raise IllegalAction(Roll(), "a state that wants no dice")
        luck = luck_of_throw(self.seed, self.throws)
        dealt = self.state.deal(luck)
        faces = dealt or fair_dice(luck, self.state.dice_wanted)
        self.in_air = self.load(faces)
        self.throws += 1
        self._tell(Thrown(self.in_air, fair=not dealt))

    def _apply(self, action: Action, now: float) -> None:
        before = self.state
        after, happenings = self._rules.apply(before, action, now)
        self.state = cast(StateT, after)
        self.hinted |= isinstance(action, AskForHint) and bool(self.game.tables)
        if self.plans and not isinstance(action, Picking):
            self.plans = {seat: plan for seat, plan in self.plans.items() if self.steps(seat)}
        self._tell(Played(action, before, happenings, now))
        if outcome := self.outcome:
            self._tell(Ended(outcome))

    def _tell(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)
