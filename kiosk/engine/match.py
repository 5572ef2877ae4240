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

from kiosk.club.boxers import Help
from kiosk.engine.dice import Dice, seeded_throw
from kiosk.engine.events import Ended, Event, Hinted, Outcome, Played, Thrown
from kiosk.engine.game import Game, Setup
from kiosk.engine.rules import (
    Action,
    Drill,
    Expire,
    IllegalAction,
    Interrupt,
    Picking,
    Plan,
    Roll,
    State,
    Throw,
)
from kiosk.engine.seats import BOXERS, GUEST, Computer, seat_everybody

StateT = TypeVar("StateT", bound=State)


class Match(Generic[StateT]):
    def __init__(self, game: Game, setup: Setup, state: StateT, seed: int) -> None:
        self.game = game
        self.setup = setup
        casting = BOXERS.index(GUEST) if game.drill else seed % len(BOXERS)
        self.seats = seat_everybody(setup.sitters, setup.panel, casting, setup.cards)
        self.state = state
        self.seed = seed
        self.throws = 0
        self.in_air: Dice = ()
        #: By seat, for each computer that has made up its mind.
        self.plans: dict[int, Plan] = {}
        self.hinted = False
        self.listeners: list[Callable[[Event], None]] = []
        #: Given the seed's faces, gives those to throw. Lessons and tests load the dice with it.
        self.load: Callable[[Dice], Dice] = lambda faces: faces
        self._rules = game.rules
        self._computers = {seat.number: seat for seat in self.seats if isinstance(seat, Computer)}

    @property
    def outcome(self) -> Outcome | None:
        if self.state.winners is None:
            return None
        # From the state, since a seat keeps its help even if its boxer is deleted.
        helps: tuple[Help, ...] = getattr(self.state, "helps", ())
        eased = (seat for seat, help in enumerate(helps) if help.eases_play)
        outcome = Outcome.of(self.state, self.seats, self.throws, self.hinted)
        return outcome._replace(helped=tuple(eased))

    @property
    def deadline(self) -> float:
        """When to `act(Expire())`, unless something else happens first."""
        return min((countdown.ends for countdown in self.state.countdowns), default=inf)

    @property
    def only_computers_to_act(self) -> bool:
        seats = self.state.to_act if self._computers else ()
        return bool(seats) and self._computers.keys() >= set(seats)

    @property
    def only_way_on(self) -> Action | None:
        """What must come next, if nobody has anything to decide."""
        choices = self.state.legal_actions()
        if not self.state.to_act and choices:
            return choices[0]
        return Roll() if self.state.dice_wanted and not choices else None

    def act(self, action: Action, now: float) -> None:
        """Raises IllegalAction."""
        if self.in_air:
            raise IllegalAction(action, "mid-throw")
        if isinstance(action, Roll):
            self._throw()
        else:
            self._apply(action, now)

    def land(self, now: float) -> None:
        dice, self.in_air = self.in_air, ()
        self._apply(Throw(dice), now)

    def interrupt(self, now: float) -> None:
        """Say that the clock has been stopped, so that a sum which is open cannot be timed."""
        if self.game.sums and self.state.winners is None and not self.in_air:
            self._apply(Interrupt(), now)

    def reseated(self, setup: Setup) -> "Match[StateT]":
        """The same match at the same point, with other boxers or panels, and no listeners."""
        match = Match(self.game, setup, self.state, self.seed)
        match.throws, match.in_air, match.hinted = self.throws, self.in_air, self.hinted
        match.plans = dict(self.plans)
        return match

    def take_hint(self) -> None:
        self.hinted = True
        self._tell(Hinted())

    # Computers.

    def undecided(self) -> list[Computer]:
        """The computers that have a decision to make, and no plan yet."""
        if self.in_air or not (idle := self._computers.keys() - self.plans.keys()):
            return []
        computers = [self._computers[seat] for seat in self.state.to_act if seat in idle]
        return computers if computers and not self.only_way_on else []

    def question(self, seat: Computer, rng: Random | None = None) -> Callable[[], Plan]:
        """What to ask a computer. It shares nothing with the match, so any thread may ask it.

        Unless given `rng`, its luck comes from the seed: a resumed game meets the same decision.
        """
        computers, state = self.game.computers, self.state
        rng = rng or Random(f"{self.seed}/{self.throws}/{computers.occasion(state, seat.number)}")
        return partial(computers.PLAYERS[seat.player], state, seat.number, rng)

    def adopt(self, seat: int, plan: Plan, now: float) -> None:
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
            for computer in self.undecided():
                self.adopt(computer.number, self.question(computer, rng)(), now)
            if self.in_air:
                self.land(now)
            elif self.plans:
                now = self._carry_out_first_plan(now, rng)
            else:
                self.act(cast(Action, self.only_way_on), now)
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
        if self.game.drill:
            luck = Random(f"{self.seed}/{self.throws}")
            faces = cast(Drill, self._rules).deal(self.state, luck)
        else:
            faces = seeded_throw(self.seed, self.throws, self.state.dice_wanted)
        self.in_air = self.load(faces)
        self.throws += 1
        self._tell(Thrown(self.in_air))

    def _apply(self, action: Action, now: float) -> None:
        before = self.state
        after, happenings = self._rules.apply(before, action, now)
        self.state = cast(StateT, after)
        if self.plans and not isinstance(action, Picking):
            self.plans = {seat: plan for seat, plan in self.plans.items() if self.steps(seat)}
        self._tell(Played(action, before, happenings, now))
        if outcome := self.outcome:
            self._tell(Ended(outcome))

    def _tell(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)
