"""What every game does at the cabinet: throw dice, hold a moment, give hints, save itself, end.

Theory of operation. A game is always in one of three conditions: holding a moment (an
introduction or summary, which ENTER skips), waiting for dice to land, or open to `play`. After
each change, `proceed` looks at the rules' state and starts whatever comes next by itself. Since
it needs nothing but that state, it is also how a saved game is taken up again.

Pulling the plug must gain nothing. Whatever a player might wish undone is saved urgently, which
also holds its picture back until it is written. While time counts against a player, each save
charges in advance for the time until the next.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar
from uuid import uuid4

import msgspec
from msgspec import structs

from kiosk.controls import ENTERS, PANELS, Control
from kiosk.cues import Cue
from kiosk.games.dice import Dice, seeded_throw
from kiosk.scenes.interruptions import Pause, StillPlaying
from kiosk.scenes.lamps import DARK, Lighting, Lit, Show, pulse
from kiosk.scenes.match import Match, Setup, seat_players
from kiosk.scenes.result import UNSKIPPABLE, Result
from kiosk.scenes.stage import Scene, Stage
from kiosk.store import audits
from kiosk.store.records import Score, Settings, Table, add_score
from kiosk.views import LONG_AGO, DiceView, Hint, Mood, Note, PageView, ResultView, View

INTRODUCTION_SECONDS = 4.0
#: How much of its usual time a computer takes once ENTER has hurried it.
HURRIED = 0.15
#: A save that renews a forfeit is made this much early, to be on disk in time.
WRITING_TIME = 0.2


class RulesState(Protocol):
    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def turn(self) -> int | None: ...

    @property
    def dice(self) -> Dice: ...

    @property
    def dice_wanted(self) -> int: ...

    @property
    def winners(self) -> tuple[int, ...] | None: ...


StateT = TypeVar("StateT", bound=RulesState)


class Saved(msgspec.Struct):
    match: Match
    state: Any


@dataclass(frozen=True)
class Moment:
    then: Callable[[], None]
    #: Shown instead of the game, if there is one.
    page: PageView | None
    shows: tuple[Show, ...]
    skippable: bool


@dataclass(frozen=True)
class Advice:
    note: Note
    #: The buttons to pulse. A warning has none.
    buttons: Lit = DARK


class GameScene(Scene, Generic[StateT]):
    name = "game"
    state_type: ClassVar[type]
    #: For a number of players, the type that a saved state must fit.
    state_limits: ClassVar[Callable[[int], Any]]
    state: StateT

    def __init__(self, stage: Stage, match: Match, state: StateT) -> None:
        super().__init__(stage, starts_at=match.clock + match.forfeit)
        self.match = match
        self.state = state
        self.seats = match.setup.seats
        self.players = seat_players(self.seats)
        self.moment: Moment | None = None
        self.advice: Advice | None = None
        self.hurried = False
        #: A game that is not recorded leaves no trace in the store, and pops when it is over.
        self.recorded = True
        self._thrown_at = self._landed_at = LONG_AGO
        self._saved_state: StateT | None = state
        self._urgent = False

    @classmethod
    def new(cls, stage: Stage, setup: Setup, seed: int) -> Self:
        match = Match(setup, uuid4().hex, seed, stage.settings.show_target)
        return cls(stage, match, cls.first_state(setup, stage.settings))

    def begin(self) -> None:
        if self.recorded:
            self.stage.tally[audits.started(self.match.setup.audit_name)] += 1
            self.save_soon()
        page = structs.replace(self.introduction(), since=self.now, shout=True)
        self.hold(INTRODUCTION_SECONDS, self.open, page, skippable=True)

    def resume(self) -> None:
        self.save_soon()  # any forfeit has been used up
        if self.match.tumbling:
            self._tumble()
        else:
            self.proceed()

    # What each game provides.

    @staticmethod
    @abstractmethod
    def first_state(setup: Setup, settings: Settings) -> Any: ...

    @property
    @abstractmethod
    def table(self) -> Table | None:
        """The Top Scores table that goes with this game."""

    @abstractmethod
    def top_scores(self) -> Iterator[tuple[int, int, int | None]]:
        """(seat, score, turns) for each result that this game's rules and table would admit."""

    @abstractmethod
    def introduction(self) -> PageView: ...

    def open(self) -> None:
        """The introduction is over."""
        self.proceed()

    @abstractmethod
    def proceed(self) -> None: ...

    @abstractmethod
    def land(self, dice: Dice) -> None: ...

    @abstractmethod
    def play(self, control: Control) -> None:
        """A press, when there is no moment to skip, no dice in the air and no computer to hurry."""

    @property
    @abstractmethod
    def computer_to_act(self) -> bool:
        """Whether the game is waiting for a computer, and for no person."""

    @abstractmethod
    def adviser(self) -> Callable[[], Advice] | None:
        """Works out a hint for the person who has a decision to make, if one has."""

    @abstractmethod
    def play_lamps(self) -> Lighting: ...

    @abstractmethod
    def play_view(self) -> View: ...

    @abstractmethod
    def play_hints(self) -> tuple[Hint, ...]: ...

    @abstractmethod
    def result(self) -> ResultView: ...

    @property
    def forfeit(self) -> float:
        """The most seconds that a power cut may cost now; 0 unless time counts against a player."""
        return 0.0

    def status(self) -> dict[str, Any]:
        state = self.state
        return {
            "scores": list(state.scores),
            "turn": state.turn,
            "dice": list(state.dice),
            "winners": None if state.winners is None else list(state.winners),
        }

    # Presses and time.

    @property
    def busy(self) -> bool:
        return bool(self.moment or self.match.tumbling or self.computer_to_act)

    @property
    def patience(self) -> float:
        return self.stage.timings.abandon_after if None in self.seats else inf

    def left_alone(self) -> None:
        if self.busy:
            self.stay_awake()
        else:
            self.stage.push(StillPlaying(self.stage, self.quit))

    def press(self, control: Control) -> None:
        if self.moment:
            if control in ENTERS and self.moment.skippable:
                self.stage.play(Cue.CHOOSE)
                self._end_moment()
        elif control in ENTERS and self.computer_to_act:
            self.stage.play(Cue.MOVE)
            self.hurry()
        elif not self.match.tumbling:
            self.play(control)

    def select_held(self) -> None:
        self.stage.play(Cue.CHOOSE)
        self.pause()

    def pause(self) -> None:
        self.stage.push(Pause(self.stage, self.quit))

    def hurry(self) -> None:
        self.hurried = True

    def paced(self, seconds: float) -> float:
        return seconds * HURRIED if self.hurried else seconds

    # Moments.

    def hold(
        self,
        seconds: float,
        then: Callable[[], None],
        page: PageView | None = None,
        shows: tuple[Show, ...] = (),
        skippable: bool = False,
    ) -> None:
        """Stop play for a while. Unless `skippable` at once, it is after its first second."""
        self.moment = Moment(then, page, shows, skippable)
        self.after(UNSKIPPABLE, self._allow_skipping)
        self.after(seconds, self._end_moment)

    def _allow_skipping(self) -> None:
        if self.moment:
            self.moment = replace(self.moment, skippable=True)

    def _end_moment(self) -> None:
        assert self.moment
        then = self.moment.then
        self.cut_short()
        then()

    def cut_short(self) -> Dice:
        """Drop any moment, and catch any dice in the air."""
        for timer in (self._end_moment, self._allow_skipping, self._land):
            self.timers.cancel(timer)
        self.stay_awake()  # the wait for a player starts now
        caught, self.match.tumbling, self.moment = self.match.tumbling, (), None
        return caught

    # Dice.

    def next_faces(self, count: int) -> Dice:
        faces = seeded_throw(self.match.seed, self.match.throws, count)
        self.match.throws += 1
        if self.recorded:
            loaded = self.stage.services.loaded_dice
            faces = tuple(loaded.popleft() if loaded else face for face in faces)
            self.stage.tally.update(map(audits.rolled, faces))
        return faces

    def throw(self) -> None:
        self.match.tumbling = self.next_faces(self.state.dice_wanted)
        self.save_now()
        self.drop_advice()
        self._tumble()

    def _tumble(self) -> None:
        self._thrown_at = self.now
        self._landed_at = self.now + self.paced(self.stage.timings.tumble)
        self.timers.set(self._landed_at, self._land)
        self.stage.play(Cue.RATTLE)

    def _land(self) -> None:
        self.stage.play(Cue.LAND)
        self.land(self.cut_short())

    def throw_view(self, faces: Dice) -> DiceView:
        if self.match.tumbling:
            return DiceView((0,) * len(self.match.tumbling), self._thrown_at, self._landed_at)
        return DiceView(faces, self._landed_at)

    # Hints.

    @property
    def hint_on_offer(self) -> bool:
        return self.stage.settings.hints and not self.busy and self.adviser() is not None

    def select_tapped(self) -> None:
        adviser = self.adviser()
        if adviser is None or not self.hint_on_offer:
            return
        self.stage.play(Cue.HINT)
        if self.match.hinted or self.advice:
            self.match.hinted = True
            self.save_now()
            self.ask("advice", adviser, self._show_advice)
        else:
            warning = "Hints mean no top score", "Tap SELECT again for it"
            self._show_advice(Advice(Note(*warning, Mood.URGENT)))

    def _show_advice(self, advice: Advice) -> None:
        self.advice = replace(advice, note=structs.replace(advice.note, since=self.now))

    def drop_advice(self) -> None:
        self.advice = None
        self.forget("advice")

    # Saving and ending.

    def save_soon(self) -> None:
        """For a change that is not to the rules' state, which is saved unasked."""
        self._saved_state = None

    def save_now(self) -> None:
        """For a change that is not to be seen until it is on disk."""
        self._saved_state, self._urgent = None, True

    def keep_records(self) -> None:
        if self.recorded and self._saved_state is not self.state and self.state.winners is None:
            self._saved_state = self.state
            self._count_play_time()
            self.match.forfeit = forfeit = self.forfeit
            self.after(forfeit - WRITING_TIME if forfeit else inf, self.save_now)
            saved = msgspec.json.encode(Saved(self.match, self.state)).decode()
            self.stage.store.save_game(saved, urgent=self._urgent or forfeit > 0)
            self._urgent = False

    def _count_play_time(self) -> None:
        self.stage.tally[audits.PLAY_SECONDS] += int(self.now) - int(self.match.clock)
        self.match.clock = self.now

    def quit(self) -> None:
        if self.recorded:
            self._count_play_time()
            self.stage.store.save_game(None, urgent=True)
        self.stage.go_home()

    def finish(
        self, finale: float, page: PageView | None = None, shows: tuple[Show, ...] = ()
    ) -> None:
        """The game is over. Store it now, and hold one last moment before the result."""
        if not self.recorded:
            self.hold(finale, self.stage.pop, page, shows)
            return
        scores = [
            (self.players[seat], Score(f"{self.match.id}/{seat}", self.table, score, turns))
            for seat, score, turns in self.top_scores()
            if self.table and self.seats[seat] is None and not self.match.hinted
        ]
        self._count_play_time()
        self.stage.tally[audits.finished(self.match.setup.audit_name)] += 1
        self.stage.store.save_game(None, *(add_score(score) for _, score in scores), urgent=True)
        self.hold(finale, lambda: self.stage.show(Result(self, scores)), page, shows)

    # What is shown.

    def lamps(self) -> Lighting:
        lamps = self.play_lamps()
        if self.moment:
            shows = () if self.stage.settings.reduced_motion else self.moment.shows
            lit = DARK if shows else lamps.lit
            return Lighting(lit | ENTERS if self.moment.skippable else lit, shows or lamps.shows)
        if self.computer_to_act:
            people = (player for player in self.players if self.seats[player.seat] is None)
            return replace(lamps, lit=lamps.lit | {PANELS[p.panel or 0].enter for p in people})
        if self.advice and self.advice.buttons:
            pulsing = pulse(self.advice.buttons & lamps.lit, self.advice.note.since)
            return Lighting(lamps.lit, (pulsing,))
        return lamps

    def view(self) -> View:
        return (self.moment and self.moment.page) or self.play_view()

    def hints(self) -> tuple[Hint, ...]:
        select = Hint("SELECT", "Hint · hold to pause" if self.hint_on_offer else "Hold to pause")
        if self.moment:
            return (Hint("ENTER", "Skip"), select) if self.moment.skippable else (select,)
        if self.computer_to_act:
            return Hint("ENTER", "Hurry up"), select
        return (select,) if self.match.tumbling else (*self.play_hints(), select)
