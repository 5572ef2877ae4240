"""The buttons, lamps and view of Number Knockout."""

from collections.abc import Callable
from typing import Any

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.hints import Aid
from kiosk.club.seats import Person
from kiosk.controls import ENTERS, PANELS, ROLLS, Control
from kiosk.display.lamps import DARK, Lighting, flash, numbers_on, unpicked
from kiosk.display.views import Hint, Note, PageView, ResultView
from kiosk.engine.rules import Action, Roll
from kiosk.games.common.guidance import Advice, Prompt
from kiosk.games.common.presenter import Presenter
from kiosk.games.common.teaching import KNOCK_THEM_OUT, PICK
from kiosk.games.knockout import coach, commentary
from kiosk.games.knockout.rules import Corner, Enter, Phase, Pick, Stance, State
from kiosk.games.knockout.views import RingView
from kiosk.sound.lines import Line
from kiosk.text.words import _, as_sum


class KnockoutPresenter(Presenter[State]):
    """Presents Number Knockout.

    A number picks or puts back, ENTER enters, and a used number goes dark.
    """

    _lighting = Lighting()
    _lit_for: tuple[State | None, tuple[int, ...]] = None, ()

    def press(self, seat: int, control: Control) -> Action | None:
        corner = self.state.corners[seat]
        if self.state.phase is Phase.READY:
            return Roll() if control in ROLLS else None
        if control.number in corner.numbers:
            return Pick(seat, control.number)
        return Enter(seat) if control in ENTERS and corner.picks else None

    def lamps(self) -> Lighting:
        """The lamps, cached because they are asked for several times a move."""
        state, live = self.state, self.play.live_seats
        if state is not self._lit_for[0] or live != self._lit_for[1]:
            self._lit_for, self._lighting = (state, live), self._light(state, live)
        return self._lighting

    def _light(self, state: State, live: tuple[int, ...]) -> Lighting:
        lit, shows = DARK, []
        for seat, corner in zip(self.seats, state.corners, strict=True):
            side, held = seat.side, corner.stance is Stance.HELD
            picked = corner.entry if held else corner.picks
            numbers = unpicked(side, corner.numbers, picked)
            lit |= numbers
            if corner.fault and corner.entry:
                shows.append(flash(numbers & numbers_on(side, corner.entry), corner.entered_at))
            # Beside a person who is wanted, a computer's ROLL and ENTER would light for nothing.
            if seat.number in live and (isinstance(seat, Person) or not self.play.wanted_panels):
                if corner.picks:
                    lit |= {PANELS[side].enter}
                elif state.phase is Phase.READY:
                    lit |= {PANELS[side].roll}
        return Lighting(lit, tuple(shows))

    def view(self) -> RingView:
        return commentary.ring(self.play)

    def introduction(self) -> PageView:
        return commentary.introduction(self.play)

    def result(self) -> ResultView:
        return commentary.result(self.state, self.seats)

    def legend(self) -> tuple[Hint, ...]:
        return super().legend() if self.state.phase is Phase.READY else (PICK, KNOCK_THEM_OUT)

    def prompt(self) -> Prompt:
        state, panels = self.state, self.play.wanted_panels
        if state.phase is Phase.READY:
            return super().prompt()
        picked = tuple(s.side for s in self.seats if s.side in panels and self.picked(s.number))
        if picked:
            enters = frozenset(PANELS[panel].enter for panel in picked)
            return Prompt(KNOCK_THEM_OUT, Line.PRESS_ENTER, picked, enters, waits=2)
        # A sum takes longer than finding a button.
        return Prompt(PICK, operation_of(state.rules.mode).spoken_instruction, panels, waits=2)

    def adviser(self) -> Callable[[], Advice] | None:
        state = self.state

        def advise() -> Advice:
            (seat,) = state.to_act
            numbers, reason = coach.advise(state, seat)
            side = self.seats[seat].side
            buttons = numbers_on(side, numbers) | {PANELS[side].enter}
            return Advice(Note(_("Try {sum}", sum=as_sum(numbers)), reason), buttons)

        return advise if state.may_hint and state.aid is Aid.NUMBERS else None

    def picked(self, seat: int) -> tuple[int, ...]:
        return self.state.corners[seat].picks

    def status(self) -> dict[str, Any]:
        state = self.state
        status = {
            "round": state.round,
            "numbers": [list(corner.numbers) for corner in state.corners],
            "countdown": [self._seconds_left(corner) for corner in state.corners],
        }
        handicaps = [state.handicap(seat.number) for seat in self.seats]
        return status | ({"handicap": handicaps} if state.even_match else {})

    def _seconds_left(self, corner: Corner) -> float | None:
        countdown, now = corner.countdown, self.play.host.now
        return max(0.0, countdown.ends - now) if countdown and now >= countdown.starts else None


PRESENTER = KnockoutPresenter
