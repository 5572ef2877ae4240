"""Number Knockout at the cabinet: Main Event and Head to Head."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from random import Random
from typing import Any

from msgspec.structs import replace

from kiosk.controls import PANELS, Control
from kiosk.cues import Cue
from kiosk.games import knockout as rules
from kiosk.games.dice import Dice, Throw
from kiosk.games.knockout import Event, Happening, Mode, Phase, State
from kiosk.scenes import knockout_views as views
from kiosk.scenes import saved_limits
from kiosk.scenes.game import Advice, GameScene
from kiosk.scenes.lamps import DARK, Lighting, chase, flash, numbers_on
from kiosk.scenes.match import HEAD_TO_HEAD, Match, Setup
from kiosk.scenes.stage import Stage
from kiosk.scenes.words import as_sum
from kiosk.store.records import Settings, Table
from kiosk.strategy import knockout_player
from kiosk.strategy.knockout_player import Answer
from kiosk.views import Hint, KnockoutView, Note, PageView, ResultView

VOID_SECONDS = 1.5
KNOCKOUT_SECONDS = 3.5
COMPUTER_ROLLS_AFTER = 1.2
COMPUTER_PRESS_GAP = 0.45
#: A shorter forfeit means more saves, so the long wait before a race's countdown has a long one.
FORFEIT, FORFEIT_BEFORE_COUNTDOWN = 1.0, 3.0
CUES = {
    Happening.ACCEPTED: [Cue.ACCEPT],
    Happening.REFUSED: [Cue.REFUSE, Cue.COUNTDOWN],
    Happening.OUT: [Cue.OUT],
    Happening.KNOCKOUT: [Cue.KNOCKOUT],
}


class KnockoutScene(GameScene[State]):
    """Seat n always has panel n."""

    state_type = State
    state_limits = staticmethod(saved_limits.knockout)

    def __init__(self, stage: Stage, match: Match, state: State) -> None:
        super().__init__(stage, match, state)
        self._round_began = self.now
        self._plans = match.plans

    @staticmethod
    def first_state(setup: Setup, settings: Settings) -> State:
        race = setup.game == HEAD_TO_HEAD
        mode = setup.mode or Mode.ADDITION
        return rules.new_game(rules.Rules(mode, len(setup.seats), race, settings.countdown))

    @property
    def table(self) -> Table | None:
        return None if self.state.rules.race else Table(f"main-event-{self.state.rules.mode}")

    def top_scores(self) -> Iterator[tuple[int, int, None]]:
        if self.state.rules.countdown == rules.COUNTDOWN and not self.match.show_target:
            yield from ((seat, score, None) for seat, score in enumerate(self.state.scores))

    @property
    def forfeit(self) -> float:
        starts = [c.countdown_starts for c in self.state.corners if c.countdown_starts is not None]
        if self._plans or any(start < self.now + FORFEIT_BEFORE_COUNTDOWN for start in starts):
            return FORFEIT
        return FORFEIT_BEFORE_COUNTDOWN if starts else 0.0

    def status(self) -> dict[str, Any]:
        state = self.state
        return super().status() | {
            "round": state.round,
            "numbers": [list(corner.numbers) for corner in state.corners],
            "countdown": [state.countdown(seat, self.now) for seat in range(len(self.seats))],
        }

    # Play.

    def resume(self) -> None:
        super().resume()
        for seat in self._plans:
            self._schedule_press(seat)

    def open(self) -> None:
        self._round_began = self.now
        self.stage.play(Cue.BELL)
        self.proceed()

    @property
    def _to_act(self) -> list[int]:
        """The seats that may roll now, or that are working out this roll."""
        state, seats = self.state, range(len(self.seats))
        if state.phase is Phase.READY:
            return [seat for seat in seats if state.turn in (None, seat)]
        return [seat for seat in seats if state.is_thinking(seat)]

    @property
    def computer_to_act(self) -> bool:
        seats = self._to_act
        return bool(seats) and all(self.seats[seat] for seat in seats)

    def play(self, control: Control) -> None:
        seat = control.panel
        if seat is None or seat not in self._to_act or self.seats[seat]:
            return
        corner = self.state.corners[seat]
        if self.state.phase is Phase.READY:
            if control is PANELS[seat].roll:
                self.throw()
        elif control.number in corner.numbers:
            self._pick(seat, control.number)
        elif control is PANELS[seat].enter and corner.picks:
            self._act(rules.Enter(seat, self.now))

    def land(self, dice: Dice) -> None:
        self._act(Throw(dice, self.now))

    def _pick(self, seat: int, number: int) -> None:
        self.state, _ = rules.apply(self.state, rules.Pick(seat, number))
        self.stage.play(Cue.PICK if number in self.state.corners[seat].picks else Cue.UNPICK)

    def _act(self, action: rules.Action) -> None:
        self.state, events = rules.apply(self.state, action)
        self.save_now()
        self.drop_advice()
        for event in events:
            self.stage.cues += CUES[event.what]
        # A second refusal is heard as one, before the sound of going out.
        if isinstance(action, rules.Enter) and events[0] == Event(Happening.OUT, action.seat):
            self.stage.cues.insert(-1, Cue.REFUSE)
        knocked_out = [event.seat for event in events if event.what is Happening.KNOCKOUT]
        if not knocked_out:
            self.proceed()
            return
        self._follow_the_roll()
        page = views.knockout_page(self.state, self.players, knocked_out[0], self.now)
        lights = (chase((0, 1), self.now),)
        if self.state.phase is Phase.OVER:
            self.finish(KNOCKOUT_SECONDS, page, lights)
        else:
            self.hold(KNOCKOUT_SECONDS, self._after_knockout, page, lights)

    def _after_knockout(self) -> None:
        if self.state.phase is Phase.ROUND_OVER:
            self._next_round()
        else:
            self.proceed()

    def proceed(self) -> None:
        state = self.state
        self._follow_the_roll()
        if state.phase is Phase.READY and self.computer_to_act:
            just_out = any(views.just_out(state, corner) for corner in state.corners)
            wait = views.reading_time(state) if just_out else COMPUTER_ROLLS_AFTER
            self.after(self.paced(wait), self.throw)
        elif state.phase is Phase.VOID:
            self.hold(VOID_SECONDS, self.throw)
        elif state.phase is Phase.ROUND_OVER:
            self.stage.play(Cue.BELL)
            self.hold(views.reading_time(state), self._next_round)
        elif state.phase is Phase.OVER:
            self.stage.play(Cue.BELL)
            self.finish(views.reading_time(state))

    def _next_round(self) -> None:
        self.state, _ = rules.apply(self.state, rules.NextRound())
        self.open()

    def _follow_the_roll(self) -> None:
        """Set the timers that the corners need now, and cancel those that they no longer do."""
        self._watch_countdowns()
        self._prompt_computers()

    def _watch_countdowns(self) -> None:
        self.timers.cancel(self._act, rules.Expire())
        if self.state.deadline is not None:
            self.timers.set(self.state.deadline, self._act, rules.Expire())
        for seat, corner in enumerate(self.state.corners):
            self.timers.cancel(self._tick, seat)
            if corner.countdown_ends is not None:
                left = ceil(round(corner.countdown_ends - self.now, 6)) - 1
                left = min(left, int(self.state.rules.countdown))
                if left > 0:
                    self.timers.set(corner.countdown_ends - left, self._tick, seat)

    def _tick(self, seat: int) -> None:
        self.stage.play(Cue.COUNTDOWN)
        self._watch_countdowns()

    # Computers.

    def _prompt_computers(self) -> None:
        state = self.state
        self.hurried = self.hurried and self.computer_to_act
        for seat, level in enumerate(self.seats):
            plan = self._plans.get(seat)
            if level is None or (plan and state.is_thinking(seat) and plan[0] != state.taken):
                continue
            self._plans.pop(seat, None)
            self.timers.cancel(self._press_for_computer, seat)
            self.forget(seat)
            if state.is_thinking(seat):
                whim = Random(f"{self.match.seed}/{self.match.throws}/{seat}/{state.tallies}")
                question = partial(knockout_player.answer, state, seat, level, whim)
                self.ask(seat, question, partial(self._plan, seat))

    def _plan(self, seat: int, answer: Answer) -> None:
        self._plans[seat] = answer.numbers, self.now + self.paced(answer.seconds)
        self.save_soon()
        self._schedule_press(seat)

    def _to_press(self, seat: int) -> list[int]:
        """The numbers to pick or put back, to get from the picks to the plan."""
        return sorted(set(self._plans[seat][0]) ^ set(self.state.corners[seat].picks))

    def _schedule_press(self, seat: int) -> None:
        # After a forfeit this may be in the past, where it keeps its place before a deadline.
        enters_at, presses = self._plans[seat][1], len(self._to_press(seat))
        gap = min(COMPUTER_PRESS_GAP, max(0.0, enters_at - self.now) / (presses + 1))
        self.timers.set(enters_at - gap * presses, self._press_for_computer, seat)

    def _press_for_computer(self, seat: int) -> None:
        if numbers := self._to_press(seat):
            self._pick(seat, numbers[0])
            self._schedule_press(seat)
        else:
            del self._plans[seat]
            self._act(rules.Enter(seat, self.now))

    def hurry(self) -> None:
        super().hurry()
        if self.state.phase is Phase.READY and not self.match.tumbling:
            self.after(0, self.throw)
        for seat, (numbers, enters_at) in self._plans.items():
            self._plans[seat] = numbers, min(enters_at, self.now + self.paced(2))
            self._schedule_press(seat)

    def adviser(self) -> Callable[[], Advice] | None:
        state, seat = self.state, self.state.turn
        if seat is None or not state.is_thinking(seat):
            return None

        def advise() -> Advice:
            best = knockout_player.advise(state, seat)
            buttons = numbers_on(seat, best.numbers) | {PANELS[seat].enter}
            return Advice(Note(f"Try {as_sum(best.numbers)}", best.reason), buttons)

        return advise

    # What is shown.

    def play_lamps(self) -> Lighting:
        state, lit, shows = self.state, DARK, []
        live = () if self.moment or self.match.tumbling else self._to_act
        for seat, corner in enumerate(state.corners):
            numbers = numbers_on(seat, rules.without(corner.numbers, corner.picks))
            lit |= numbers
            if corner.fault and corner.entry:
                shows.append(flash(numbers & numbers_on(seat, corner.entry), corner.entered_at))
            if seat in live and corner.picks:
                lit |= {PANELS[seat].enter}
            elif seat in live and state.phase is Phase.READY:
                borrowed = self.seats[seat] and not self.computer_to_act
                lit |= DARK if borrowed else {PANELS[seat].roll}
        return Lighting(lit, tuple(shows))

    def introduction(self) -> PageView:
        return views.introduction(self.state.rules)

    def play_view(self) -> KnockoutView:
        throw = self.throw_view(self.state.dice)
        view = views.ring(self.state, self.match, self._to_act, throw, self._round_began)
        return replace(view, advice=self.advice.note) if self.advice else view

    def play_hints(self) -> tuple[Hint, ...]:
        if self.state.phase is Phase.READY:
            return (Hint("ROLL", "Roll the dice"),)
        return Hint("1-9", "Pick"), Hint("ENTER", "Knock them out")

    def result(self) -> ResultView:
        return views.result(self.state, self.players)
