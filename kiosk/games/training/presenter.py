"""The buttons, lamps and view of Training."""

from typing import Any

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.hints import Aid
from kiosk.arithmetic.making import without
from kiosk.controls import ENTERS, PANELS, ROLLS, Control
from kiosk.display.lamps import Lighting, numbers_on
from kiosk.display.views import Counting, Hint, Mood, Note, PageView, ResultView, Theme
from kiosk.engine.rules import Action, Countdown, Roll
from kiosk.games.common import teaching
from kiosk.games.common.guidance import Prompt
from kiosk.games.common.play import Play
from kiosk.games.common.practice import page
from kiosk.games.common.presenter import Presenter
from kiosk.games.common.teaching import KNOCK_THEM_OUT, PICK
from kiosk.games.training import review
from kiosk.games.training.rules import BOUT_SECONDS, Enter, Phase, Pick, State
from kiosk.games.training.views import BagView
from kiosk.sound.lines import Line, make_from_two, now_make
from kiosk.text.words import Message, Wordings, _, as_sum


class TrainingPresenter(Presenter[State]):
    """Presents Training.

    ROLL starts the minute. After that a number picks or puts back, and ENTER enters.
    """

    def press(self, seat: int, control: Control) -> Action | None:
        state = self.state
        if state.phase is Phase.READY:
            return Roll() if control in ROLLS else None
        if control.number in state.numbers:
            return Pick(control.number)
        return Enter() if control in ENTERS and state.may_enter else None

    def lamps(self) -> Lighting:
        state, side = self.state, self.seats[0].side
        lit = numbers_on(side, without(state.numbers, state.picks))
        if self.play.live_seats and state.phase is Phase.READY:
            lit |= {PANELS[side].roll}
        elif self.play.live_seats and state.may_enter:
            lit |= {PANELS[side].enter}
        return Lighting(lit)

    def view(self) -> BagView:
        state, throw = self.state, self.play.throw
        answered = state.phase is Phase.NEXT and bool(state.entry)
        known = not throw.tumbling and (answered or (state.is_asking and state.aid >= Aid.TARGET))
        return BagView(
            title=self.play.match.game.name,
            operation=state.mode,
            seat=self.seats[0],
            fighter=self.play.fighters[0],
            numbers=state.numbers,
            picks=state.picks,
            score=state.right,
            streak=state.streak,
            best=state.best,
            clock=self._clock,
            throw=throw,
            target=state.fact.target if known else None,
            prompt=Note() if throw.tumbling else self._note,
            counting=counting(self.play),
        )

    def introduction(self) -> PageView:
        instruction = operation_of(self.state.mode).instruction
        lines = instruction, _("Press numbers to match"), _("You have one minute")
        return page(self.play.match.game.name, Theme.GYM, (3, 4), *lines)

    def result(self) -> ResultView:
        return review.result(self.state, self.seats)

    def legend(self) -> tuple[Hint, ...]:
        return super().legend() if self.state.phase is Phase.READY else (PICK, KNOCK_THEM_OUT)

    def prompt(self) -> Prompt:
        state, panels = self.state, self.play.wanted_panels
        if state.phase is Phase.READY:
            return super().prompt()
        if state.may_enter:
            enter = frozenset({PANELS[self.seats[0].side].enter})
            return Prompt(KNOCK_THEM_OUT, Line.PRESS_ENTER, panels, enter, waits=2)
        return Prompt(PICK, spoken_instruction(state), panels, waits=2)

    def picked(self, seat: int) -> tuple[int, ...]:
        return self.state.picks

    def status(self) -> dict[str, Any]:
        clock = self._clock
        left = clock.ends - self.play.host.now if isinstance(clock, Countdown) else clock
        return {"numbers": [list(self.state.numbers)], "seconds_left": max(0.0, left)}

    @property
    def _clock(self) -> Countdown | float:
        state = self.state
        running = state.phase in (Phase.SOLVING, Phase.NEXT)
        return Countdown(state.ends - BOUT_SECONDS, state.ends) if running else state.left

    @property
    def _note(self) -> Note:
        state = self.state
        match state.phase:
            case Phase.READY:
                return Note(_("Press ROLL"))
            case Phase.OVER:
                return Note(_("Time's up!"), mood=Mood.URGENT)
            case Phase.NEXT if state.entry:
                return Note(as_sum(state.entry), mood=Mood.GOOD, since=state.entered_at)
            case Phase.NEXT:
                return Note(_("Zero! Rolling again"))
        if state.aid is Aid.NUMBERS:
            return Note(_("Try {sum}", sum=as_sum(state.numbers)), since=state.aided_at)
        if _needs_two(state):
            how = Wordings(_("Now make it from two numbers"), _("Now use two numbers"))
            return Note(
                _("Yes, {number}!", number=state.fact.target), how, Mood.GOOD, state.aided_at
            )
        if state.aid is Aid.TARGET:
            return Note(_("Now you make {number}", number=state.fact.target), since=state.aided_at)
        return Note(operation_of(state.mode).instruction)


def counting(play: Play[State]) -> Counting | None:
    """The counters on show: the lesson of a miss, or a hint."""
    state, language = play.match.state, play.host.language
    if state.phase is Phase.MENDING:
        entry, since = state.entry, state.entered_at
        return teaching.worked_through(state.mode, state.dice, entry, since, language)
    if state.phase is Phase.SOLVING and state.aid:
        return teaching.hint(state.mode, state.dice, state.aid, state.aided_at, language)
    return None


def spoken_instruction(state: State) -> Message:
    """What to do now, given how far the hints have gone."""
    if state.aid is Aid.NUMBERS:
        return Line.PRESS_THE_LIT
    if _needs_two(state):
        return make_from_two(state.fact.target)
    if state.aid is Aid.TARGET:
        return now_make(state.fact.target)
    operation = operation_of(state.mode)
    return operation.spoken_counting if state.aid else operation.spoken_instruction


def _needs_two(state: State) -> bool:
    """Whether the answer's digits have been typed, and two numbers can make it."""
    return state.typed_in is not None and len(state.ways[0]) == 2


PRESENTER = TrainingPresenter
