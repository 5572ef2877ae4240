"""The scene that plays a match, at a pace to watch.

Theory of operation. It is always in one of three conditions: holding a moment, waiting for dice
to land, or open to the seats that can act. Each action that commits somebody leads round again:

    act ──► the show's pause, if any ───────────► _carry_on ──► a seat is wanted
     ▲                                                │ ──► the outcome, to whoever started it
     └────────── the only way on, if no seat is ◄─────┘

That needs nothing but the match, so it is also how a saved game is taken up again.
"""

from collections.abc import Callable
from math import ceil, inf
from typing import Any

from msgspec.structs import replace

from kiosk.club.seats import Person, Seat
from kiosk.controls import BOTH_PANELS, ENTERS, LAMPS, PANELS, ROLLS, Ask, Control
from kiosk.display.lamps import Lighting, pulse
from kiosk.display.views import Hint, Note, View
from kiosk.engine.events import Event, Outcome, Played
from kiosk.engine.match import Match
from kiosk.engine.rules import Action, Expire, Picking, Roll
from kiosk.games.common.guidance import Advice, Prompt
from kiosk.games.common.play import Moment, Play
from kiosk.games.common.presenter import Presenter
from kiosk.games.common.show import Moves, Output, Show
from kiosk.scenes.match.computers import Computers
from kiosk.sound.cues import Cue
from kiosk.stage.signals import Signal
from kiosk.stage.stage import Scene, Stage
from kiosk.text.words import _

INTRODUCTION_SECONDS = 3.0
#: A result or summary cannot be skipped this soon, so a loser's late ENTER does not wipe it away.
UNSKIPPABLE = 1.0
SKIP = Hint("ENTER", _("Skip"))


class MatchScene(Scene):
    """Plays any game: presses go to its presenter, and what happens goes to its show."""

    name = "game"
    guarded = ROLLS
    rest = 0.75

    def __init__(
        self,
        stage: Stage,
        match: Match[Any],
        seats: tuple[Seat, ...],
        then: Callable[[Outcome], None],
        starts_at: float = 0.0,
    ) -> None:
        """Put it on the stage, and then call `begin` or `resume`."""
        super().__init__(stage, starts_at)
        self.match = match
        self.play = Play(match, seats, self, moved_at=starts_at)
        self.presenter: Presenter[Any] = match.game.part("presenter").PRESENTER(self.play)
        self.show: Show[Any] = match.game.part("show").SHOW(self.play)
        self.music = self.show.music
        self.advice: Advice | None = None
        self.work_out = self.jobs.start
        self._computers = Computers(self, self.show, self.act)
        self._then = then
        self._after_moment: Callable[[], None] = self._carry_on
        #: The numbers that have been pressed, with the latest last.
        self._pressed: dict[Control, None] = {}
        match.listeners.append(self._note)
        self.perform(*self.show.pose())

    @property
    def language(self) -> str:
        return self.stage.language

    def perform(self, *outputs: Output) -> None:
        for output in outputs:
            if isinstance(output, Moves):
                self.play.fighters = output.fighters
            elif isinstance(output, Moment):
                self.hold(output, self._carry_on)
            else:
                super().perform(output)

    def begin(self) -> None:
        def open_play() -> None:
            for panel in BOTH_PANELS:
                self.guard.lower(panel)  # nothing is at stake yet, so a mashed ROLL gets its throw
            self.play.moved_at = self.now
            self.perform(*self.show.begin())
            self._carry_on()

        self.perform(*self.show.introduce())
        introduction = self.presenter.introduction()
        self.hold(Moment(INTRODUCTION_SECONDS, introduction, skippable=True), open_play)

    def uncover(self) -> None:
        super().uncover()
        if (mashed := self.stage.just_pressed(self.rest)) and mashed.panel is not None:
            self.guard.put_up({mashed})  # the ENTER that ends a pause must not also bank

    def resume(self) -> None:
        """Go on from wherever the match is, with no introduction."""
        self.match.resume()
        if self.match.in_air:
            self._tumble()
        else:
            self.follow()
        self._computers.resume()

    def act(self, action: Action) -> None:
        self.match.act(action, self.now)
        if isinstance(action, Picking):
            return
        self.drop_advice()
        if isinstance(action, Roll):
            self._tumble()
        else:
            self.follow()

    def follow(self) -> None:
        """Start whatever the match's state calls for."""
        self._watch_countdowns()
        self.perform(*self.show.pause())
        self._computers.stand_down()
        if not self.play.moment:
            self._carry_on()

    def _note(self, event: Event) -> None:
        if isinstance(event, Played):
            self.play.note(event)
            self.perform(*self.show.react(event))

    def _carry_on(self) -> None:
        match = self.match
        if outcome := match.outcome:
            self._then(outcome)
        elif match.state.to_act:
            self.hesitation.begin()
            self.perform(*self.show.proceed())
            self._computers.prompt()
        elif action := match.only_way_on:
            self.act(action)

    def drop_advice(self) -> None:
        self.advice = None

    # Presses.

    @property
    def busy(self) -> bool:
        return not self.play.live_seats or self.match.only_computers_to_act

    def press(self, control: Control) -> None:
        if control in ENTERS and self.match.state.in_preamble:
            self.perform(Cue.CHOOSE)
            self._skip_preamble()
        elif control in ENTERS and self.play.moment and self.play.moment.skippable:
            self.perform(Cue.CHOOSE)
            self._end_moment()
        elif control in ENTERS and self.match.only_computers_to_act and not self.play.moment:
            self.perform(Cue.MOVE)
            self._computers.hurry()
        elif not self._play(control) and control in self.lamps().lit:
            self.perform(*self.show.fool_about(control))
            if control.number and self.match.state.dice_wanted:
                self.hesitation.nudge()  # it is time to roll

    def _play(self, control: Control) -> bool:
        """Take a press as a move. Returns whether it meant anything."""
        person = self._person_at(control)
        action = self.presenter.press(person.number, control) if person else None
        if control.panel is None or action is None:
            return False
        if isinstance(action, Note):
            self.play.refusal = action
            self.perform(Cue.REFUSE)
            return True
        if isinstance(action, Roll):
            self.guard.put_up({control})
        else:
            self.guard.lower(control.panel)  # whoever does something else is not mashing ROLL
        self.stage.announcer.move_on()
        self._pressed.pop(control, None)
        self._pressed[control] = None
        self.act(action)
        return True

    def hear(self, signal: Signal) -> None:
        if signal is Ask.TAKE_BACK:
            self._take_back()
        super().hear(signal)

    def _take_back(self) -> None:
        """Press again the latest number that is still picked."""
        for control in (*reversed(self._pressed), *reversed(LAMPS)):
            person = self._person_at(control)
            if person and control.number in self.presenter.picked(person.number):
                self._play(control)
                return

    @property
    def side_meant(self) -> int | None:
        first, *others = self.play.wanted_panels or (0,)
        return None if others else first

    def prompt(self) -> Prompt | None:
        return self.presenter.prompt() if self.play.wanted_panels else None

    def _person_at(self, control: Control) -> Person | None:
        """Whoever can act now, on this control's panel."""
        for number in self.play.live_seats:
            seat = self.play.seats[number]
            if isinstance(seat, Person) and seat.panel == control.panel:
                return seat
        return None

    def _skip_preamble(self) -> None:
        self._cut_short()
        while self.match.state.in_preamble:
            if not self.match.in_air:
                self.match.act(Roll(), self.now)
            self.match.land(self.now)
        self._carry_on()

    # Moments, dice and countdowns.

    def hold(self, moment: Moment, then: Callable[[], None]) -> None:
        """Stop play for a moment, and then call `then`."""
        if moment.hurries:
            moment = moment._replace(
                seconds=max(UNSKIPPABLE, self._computers.paced(moment.seconds))
            )
        if moment.page:
            page = replace(moment.page, since=self.now, shout=True, fighters=self.play.fighters)
            moment = moment._replace(page=page)
        self.play.moment, self._after_moment = moment, then
        self.after(UNSKIPPABLE, self._allow_skipping)
        self.after(moment.seconds, self._end_moment)

    def _allow_skipping(self) -> None:
        self.play.moment = self.play.moment and self.play.moment._replace(skippable=True)

    def _end_moment(self) -> None:
        self.timers.cancel_all(self._perform_late)  # if it was skipped, so are its noises
        self._cut_short()
        self._after_moment()

    def _cut_short(self) -> None:
        for timer in (self._end_moment, self._allow_skipping, self._land):
            self.timers.cancel(timer)
        self.play.moment, self.play.resumed_at = None, self.now
        self.stay_awake()  # the wait for a player starts now

    def _tumble(self) -> None:
        self.stage.announcer.move_on()  # the last sum must not be read over new dice
        self.play.thrown_at = self.now
        self.play.lands_at = self.now + self._computers.paced(self.stage.timings.tumble)
        self.timers.set(self.play.lands_at, self._land)
        self.perform(Cue.RATTLE, *self.show.pose())

    def _land(self) -> None:
        self.perform(Cue.LAND)
        self._cut_short()
        self.match.land(self.now)
        self.follow()

    def _watch_countdowns(self) -> None:
        """Set a timer for the first to end, and one for the next whole second that any has left."""
        self.timers.set(self.match.deadline, self._expire)
        ticks = [inf]
        for starts, ends in self.match.state.countdowns:
            left = min(ceil(round(ends - self.now, 6)) - 1, round(ends - starts))
            ticks += [ends - left] * (left > 0)
        self.timers.set(min(ticks), self._tick)

    def _expire(self) -> None:
        self.act(Expire())

    def _tick(self) -> None:
        self.perform(Cue.COUNTDOWN)
        self._watch_countdowns()

    # What is shown.

    def lamps(self) -> Lighting:
        if self.match.state.in_preamble:
            return Lighting(ENTERS)
        lamps = self.presenter.lamps()
        if moment := self.play.moment:
            lamps = (
                moment.lamps if moment.lamps and not self.stage.settings.reduced_motion else lamps
            )
            return Lighting(lamps.lit | ENTERS if moment.skippable else lamps.lit, lamps.shows)
        if self.match.only_computers_to_act:
            people = (seat for seat in self.play.seats if isinstance(seat, Person))
            return Lighting(lamps.lit | {PANELS[p.side].enter for p in people}, lamps.shows)
        if self.advice and self.advice.buttons:
            pulsing = pulse(self.advice.buttons & lamps.lit, self.advice.note.since)
            return Lighting(lamps.lit, (pulsing,))
        return lamps

    def view(self) -> View:
        if self.play.moment and self.play.moment.page:
            return self.play.moment.page
        view = self.presenter.view()
        return replace(view, advice=self.advice.note) if self.advice else view

    def hints(self) -> tuple[Hint, ...]:
        if self.play.moment or self.match.state.in_preamble:
            return (SKIP,) if not self.play.moment or self.play.moment.skippable else ()
        if self.match.only_computers_to_act:
            return (Hint("ENTER", _("Hurry up")),)
        return () if self.match.in_air else self.presenter.legend()

    def game_status(self) -> dict[str, Any]:
        state, seats = self.match.state, self.play.seats
        status = {
            "scores": list(state.scores),
            "turn": state.turn,
            "dice": list(state.dice),
            "winners": None if state.winners is None else list(state.winners),
        }
        panels = {"panels": [seat.panel for seat in seats]} if seats[0].side else {}
        return status | panels | self.presenter.status()
