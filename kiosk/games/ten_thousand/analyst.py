"""Follows a game for two with the solver, on another thread, for what it can tell the players."""

from functools import partial

from kiosk.club.seats import Person
from kiosk.engine.events import Event, Played, Resumed, Thrown
from kiosk.games.common.play import Part, Play
from kiosk.games.ten_thousand import coach
from kiosk.games.ten_thousand.limits import Slip
from kiosk.games.ten_thousand.rules import Bank, Phase, State
from kiosk.games.ten_thousand.solver.duel import is_solved, win_chances
from kiosk.games.ten_thousand.solver.moves import Move

#: A smaller loss than this is not worth a player's attention.
SLIP_THRESHOLD = 0.001


class Analyst(Part[State]):
    """Works out each seat's chance between turns, and notes the game's costliest choice."""

    def __init__(self, play: Play[State]) -> None:
        super().__init__(play)
        self._chances: tuple[State | None, tuple[float, ...]] = None, ()
        self._unreviewed = 0
        play.match.listeners.append(self._hear)

    @property
    def chances(self) -> tuple[float, ...]:
        """By seat, the chance of winning from here. Empty if that is not known."""
        state, chances = self._chances
        return chances if state is self.state else ()

    @property
    def has_seen_it_all(self) -> bool:
        return is_solved(self.state) and not self._unreviewed

    def _hear(self, event: Event) -> None:
        state = self.state
        match event:
            case Thrown():
                self._review(state, bank=False)
            case Played(Bank(), before):
                self._review(before, bank=True)
        if isinstance(event, Played | Resumed) and state.phase is Phase.READY and is_solved(state):
            noting = partial(self._note_chances, state)
            self.play.host.work_out("chances", partial(win_chances, state), noting)

    def _note_chances(self, state: State, chances: tuple[float, float]) -> None:
        self._chances = state, chances

    def _review(self, state: State, bank: bool) -> None:
        by_a_person = isinstance(self.seats[state.turn], Person)
        if by_a_person and state.phase is Phase.CHOOSING and is_solved(state):
            self._unreviewed += 1
            job = partial(coach.review, state, Move(state.keep, bank))
            self.play.host.work_out(("review", self.play.match.throws, bank), job, self._note_slip)

    def _note_slip(self, slip: Slip) -> None:
        self._unreviewed -= 1
        if slip.cost > (self.play.notes.cost if self.play.notes else SLIP_THRESHOLD):
            self.play.notes = slip
