"""The fight that a game of Number Knockout is shown as.

Each side of the ring has a stance, which follows from the state, and flourishes, which follow from
what happens: punches, reeling, getting up. A stance is taken up as the last flourish ends.
"""

from collections.abc import Iterator, Sequence

from kiosk.club.seats import SPARRING_PARTNER, Seat
from kiosk.display.acting import (
    LONG_AGO,
    PUNCH_LANDS,
    PUNCH_SECONDS,
    WALK_SECONDS,
    Act,
    Fighter,
    Move,
)
from kiosk.games.common.show import fighter
from kiosk.games.knockout import rules
from kiosk.games.knockout.rules import Corner, Fault, Phase, Stance, State
from kiosk.sound.cues import Effect
from kiosk.sound.outputs import At

SIDES = (0, 1)
STUMBLE_SECONDS = GET_UP_SECONDS = 0.6
TOUCH_SECONDS = 1.0
#: From the last punch of a knockout to the floor.
FALL_SECONDS = 0.35


class Bout:
    """Keeps track of the two boxers, so that each move starts when the one before has ended."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self._seats = seats
        self._seat_at = {seat.side: seat for seat in seats}
        self._flourishes: list[tuple[Act, ...]] = [(), ()]
        self._free_at = [LONG_AGO, LONG_AGO]
        self._stances = [Act(Move.READY), Act(Move.READY)]
        self._floored: int | None = None
        self._fighters: tuple[Fighter, ...] = ()
        self._posed_for: object = None

    def fighters(self, state: State) -> tuple[Fighter, ...]:
        """The two boxers, cached because they are asked for several times a move."""
        present = *self._stances, *self._flourishes, *self._free_at, state.corners
        if present != self._posed_for:
            self._posed_for = present
            self._fighters = tuple(self._fighter(side, *self._acts(side, state)) for side in SIDES)
        return self._fighters

    def entrance(self, at: float) -> tuple[Fighter, ...]:
        met = at + WALK_SECONDS
        acts = Act(Move.WALK_ON, at), Act(Move.TOUCH_GLOVES, met)
        ready = Act(Move.READY, met + TOUCH_SECONDS)
        return tuple(self._fighter(side, *acts, ready) for side in SIDES)

    def farewell(self, cheering: Sequence[int]) -> tuple[Fighter, ...]:
        """Whoever is down gets up, they touch gloves, and the seats in `cheering` cheer."""
        winners = [self._seats[seat].side for seat in cheering]

        def acts(side: int) -> tuple[Act, ...]:
            return (
                Act(Move.GET_UP if side == self._floored else Move.READY, 0.0),
                Act(Move.TOUCH_GLOVES, GET_UP_SECONDS),
                Act(Move.CHEER if side in winners else Move.CLAP, GET_UP_SECONDS + TOUCH_SECONDS),
            )

        return tuple(self._fighter(side, *acts(side)) for side in SIDES)

    def follow(
        self, state: State, happenings: Sequence[rules.Happening], now: float
    ) -> Iterator[At]:
        """Act out what has happened, and yield the noises that go with that."""
        for happening in happenings:
            side, corner = self._seats[happening.seat].side, state.corners[happening.seat]
            if isinstance(happening, rules.Accepted | rules.ScoredKnockout):
                yield from self._punch(side, corner, now)
            elif corner.fault in (Fault.WRONG, Fault.TAKEN) and corner.stance is not Stance.HELD:
                self._add(side, Move.STUMBLE, max(now, self._free_at[side]), STUMBLE_SECONDS)
                yield At(now, Effect.GASP)
        self._take_stances(state, now)

    def jab(self, side: int, now: float) -> None:
        if now >= self._free_at[side] and side != self._floored:
            self._add(side, Move.JAB, now, PUNCH_SECONDS)

    def rise(self, state: State, now: float) -> None:
        """Play goes on, so nobody stays down."""
        if self._floored is not None:
            self._flourishes, self._free_at = [(), ()], [now, now]
            self._add(self._floored, Move.GET_UP, now, GET_UP_SECONDS)
            self._floored = None
        self._take_stances(state, now)

    def _punch(self, side: int, corner: Corner, now: float) -> Iterator[At]:
        """Once for each number. In a race, a reply waits for the punches before it."""
        at, rival = max(now, *self._free_at), 1 - side
        for _number in corner.entry:
            self._add(side, Move.PUNCH, at, PUNCH_SECONDS, now)
            self._add(rival, Move.REEL, at + PUNCH_LANDS, PUNCH_SECONDS, now)
            yield At(at + PUNCH_LANDS, Effect.PUNCH)
            at += PUNCH_SECONDS
        if corner.stance is Stance.KNOCKOUT:
            self._floored = rival
            yield At(self._free_at[rival] + FALL_SECONDS, Effect.THUD)
        if corner.stance is Stance.KNOCKOUT or len(corner.entry) > 2:
            yield At(at, Effect.CHEER)

    def _add(
        self, side: int, move: Move, at: float, seconds: float, now: float | None = None
    ) -> None:
        over = (at if now is None else now) >= self._free_at[side]
        self._flourishes[side] = (*(() if over else self._flourishes[side]), Act(move, at))
        self._free_at[side] = at + seconds

    def _take_stances(self, state: State, now: float) -> None:
        for side in SIDES:
            if (move := self._stance(side, state)) is not self._stances[side].move:
                self._stances[side] = Act(move, now)

    def _stance(self, side: int, state: State) -> Move:
        stance, leader = self._corner(side, state).stance, state.leader
        if side == self._floored:
            return Move.DOWN
        if self._floored is not None:
            return Move.CHEER
        if leader is not None and self._seats[leader].side == side:
            return Move.CHEER
        if stance is Stance.OUT:
            return Move.SIT
        if stance is Stance.HELD:
            return Move.WIND_UP
        return Move.THINK if state.phase is Phase.SOLVING else Move.READY

    def _acts(self, side: int, state: State) -> tuple[Act, ...]:
        stance, free_at = self._stances[side], self._free_at[side]
        # Until the first flourish begins, which may be a moment yet, the boxer stands by.
        acts = (
            Act(Move.THINK),
            *self._flourishes[side],
            Act(stance.move, max(stance.since, free_at)),
        )
        countdown = self._corner(side, state).countdown
        return (
            (*acts, Act(Move.DIZZY, max(countdown.starts, acts[-1].since))) if countdown else acts
        )

    def _corner(self, side: int, state: State) -> Corner:
        seat = self._seat_at.get(side)
        return state.corners[seat.number] if seat else Corner()

    def _fighter(self, side: int, *acts: Act) -> Fighter:
        seat = self._seat_at.get(side)
        return fighter(seat, *acts) if seat else Fighter(SPARRING_PARTNER, side, acts)
