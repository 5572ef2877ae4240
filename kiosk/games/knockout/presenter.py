"""Number Knockout at the cabinet. Seat n always has panel n."""

from collections.abc import Callable
from typing import Any

from kiosk.controls import PANELS, ROLLS, Control
from kiosk.display.lamps import DARK, Lighting, chase, flash, numbers_on
from kiosk.display.views import Hint, Note, PageView, ResultView
from kiosk.engine.events import Event, Played
from kiosk.engine.match import Match
from kiosk.engine.rules import Action, Roll
from kiosk.engine.seats import Computer
from kiosk.games.knockout import coach, commentary, rules
from kiosk.games.knockout.rules import Enter, NextRound, Phase, Pick, State
from kiosk.games.knockout.views import RingView
from kiosk.games.presenting import Advice, Host, Moment, Presenter
from kiosk.sound.cues import Cue
from kiosk.text.words import _, as_sum

VOID_SECONDS = 1.5
KNOCKOUT_SECONDS = 3.5
CUES: dict[type, list[Cue]] = {
    rules.Accepted: [Cue.ACCEPT],
    rules.Refused: [Cue.REFUSE, Cue.COUNTDOWN],
    rules.WentOut: [Cue.OUT],
    rules.ScoredKnockout: [Cue.KNOCKOUT],
}


class KnockoutPresenter(Presenter[State]):
    def __init__(self, match: Match[State], host: Host) -> None:
        super().__init__(match, host)
        self._round_began = host.now
        self._knockout: rules.ScoredKnockout | None = None

    @property
    def roll_after(self) -> float:
        """A computer leaves time to read why its rival is out."""
        state = self.state
        just_out = any(commentary.just_out(state, corner) for corner in state.corners)
        return commentary.reading_time(state) if just_out else super().roll_after

    def press(self, seat: int, control: Control) -> Action | None:
        corner = self.state.corners[seat]
        if self.state.phase is Phase.READY:
            return Roll() if control in ROLLS else None
        if control.number in corner.numbers:
            return Pick(seat, control.number)
        return Enter(seat) if control is PANELS[seat].enter and corner.picks else None

    def begin(self) -> None:
        self._round_began = self.host.now
        self.host.sound(Cue.BELL)

    def hear(self, event: Event) -> None:
        if isinstance(event, Played):
            knockouts = (it for it in event.happenings if isinstance(it, rules.ScoredKnockout))
            self._knockout = next(knockouts, None)
            if isinstance(event.action, NextRound):
                self.begin()

    def sounds(self, played: Played) -> list[Cue]:
        cues = [cue for happening in played.happenings for cue in CUES[type(happening)]]
        match played.action:
            case Pick(seat, number):
                return [Cue.PICK if number in self.state.corners[seat].picks else Cue.UNPICK]
            case Enter(seat) if played.happenings[0] == rules.WentOut(seat):
                return [Cue.REFUSE, *cues]  # a second miss is heard as one, too
        return cues

    def interlude(self) -> Moment | None:
        state, now = self.state, self.host.now
        if self._knockout:
            page = commentary.knockout_page(state, self.seats, self._knockout.seat, now)
            return Moment(KNOCKOUT_SECONDS, page, (chase((0, 1), now),))
        if state.phase is Phase.VOID:
            return Moment(VOID_SECONDS)
        if state.phase in (Phase.ROUND_OVER, Phase.OVER):
            return Moment(commentary.reading_time(state), cue=Cue.BELL)
        return None

    def adviser(self) -> Callable[[], Advice] | None:
        state, seat = self.state, self.state.turn
        if seat is None or not state.is_thinking(seat):
            return None

        def advise() -> Advice:
            numbers, reason = coach.advise(state, seat)
            buttons = numbers_on(seat, numbers) | {PANELS[seat].enter}
            return Advice(Note(_("Try {sum}", sum=as_sum(numbers)), reason), buttons)

        return advise

    def lamps(self) -> Lighting:
        state, live, lit, shows = self.state, self.live_seats, DARK, []
        for seat, corner in enumerate(state.corners):
            numbers = numbers_on(seat, rules.without(corner.numbers, corner.picks))
            lit |= numbers
            if corner.fault and corner.entry:
                shows.append(flash(numbers & numbers_on(seat, corner.entry), corner.entered_at))
            if seat in live and corner.picks:
                lit |= {PANELS[seat].enter}
            elif seat in live and state.phase is Phase.READY:
                computer = isinstance(self.seats[seat], Computer)
                if self.match.only_computers_to_act or not computer:
                    lit |= {PANELS[seat].roll}
        return Lighting(lit, tuple(shows))

    def introduction(self) -> PageView:
        return commentary.introduction(self.match)

    def view(self) -> RingView:
        return commentary.ring(self.match, self.host.throw, self._round_began)

    def hints(self) -> tuple[Hint, ...]:
        if self.state.phase is Phase.READY:
            return super().hints()
        return Hint("1-9", _("Pick")), Hint("ENTER", _("Knock them out"))

    def result(self) -> ResultView:
        return commentary.result(self.state, self.seats)

    def status(self) -> dict[str, Any]:
        corners = self.state.corners
        return super().status() | {
            "round": self.state.round,
            "numbers": [list(corner.numbers) for corner in corners],
            "countdown": [self._seconds_left(corner) for corner in corners],
        }

    def _seconds_left(self, corner: rules.Corner) -> float | None:
        countdown, now = corner.countdown, self.host.now
        return max(0.0, countdown.ends - now) if countdown and now >= countdown.starts else None


PRESENTER = KnockoutPresenter
