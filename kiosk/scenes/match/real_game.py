"""A match that people have sat down to: it is saved and audited, and has hints and a pause."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple, Protocol

from msgspec.structs import replace

from kiosk.club.seats import Person, Seat, places_of
from kiosk.controls import ENTERS, ROLLS, Ask, WayOut
from kiosk.display.views import Hint, Mood, Note, ResultView
from kiosk.engine.dice import Dice
from kiosk.engine.events import Ended, Event, Outcome, Thrown
from kiosk.engine.match import Match
from kiosk.engine.rules import PERSON, AskForHint, Setup
from kiosk.games.common.guidance import Advice
from kiosk.scenes.match.interruptions import Pause, StillPlaying, StillYou
from kiosk.scenes.match.saved import SavedGame
from kiosk.scenes.match.saver import Saver
from kiosk.scenes.match.scene import MatchScene
from kiosk.scenes.match.scorecard import Awards
from kiosk.sound.cues import Cue
from kiosk.stage.signals import News, Signal
from kiosk.stage.stage import Stage
from kiosk.stage.visitors import GONE_AFTER
from kiosk.store import audits
from kiosk.store.records import Change
from kiosk.store.scores import Score
from kiosk.text.words import Message, _, dotted

HINT_WARNING = Note(_("Hints mean no top score"), _("Tap SELECT again for it"), Mood.URGENT)


class Ending(NamedTuple):
    """All that there is to show and to tell, once a match has been played out."""

    setup: Setup
    seats: tuple[Seat, ...]
    outcome: Outcome
    result: ResultView
    last_word: Message
    #: What was entered for the game's table, and what the boxers have won.
    scores: Sequence[tuple[Seat, Score]]
    awards: Sequence[Awards]
    status: dict[str, Any]


class Organiser(Protocol):
    """Whoever put the match on, and decides what follows it: see `scenes/flows/flow.py`."""

    calls_its_players: ClassVar[bool]

    def record(self, saved: SavedGame) -> Iterable[Change]: ...

    def after_match(self, ending: Ending | None) -> None: ...


class RealGame(MatchScene):
    """Adds saving, hints, pausing and asking who is there to a plain match."""

    while_holding_select = Hint("SELECT", _("Keep holding to pause"))
    way_out = WayOut.PAUSE

    def __init__(self, stage: Stage, saved: SavedGame, organiser: Organiser) -> None:
        match, seats = saved.match, saved.seats(stage.store.records)
        match.listeners.clear()  # an earlier scene may have had it
        super().__init__(stage, match, seats, self._end, saved.clock + saved.forfeit)
        self.play.notes = saved.notes
        self._organiser = organiser
        self._saver = Saver(self, self.play, saved, organiser.record)
        #: Whether whoever carries it on has to say who they are, whatever they press.
        self._deserted = False
        #: Whether the dice in the air may have been seen to land, before a power cut.
        self._thrown_before = False
        match.load = partial(_load_dice, stage)
        match.listeners += [self._saver.hear, partial(_audit, stage, match)]

    def take_the_stage(self) -> None:
        if self.match.setup.sitters.count(PERSON) == 1:
            self.stage.visitors.latest = self.match.setup.panel
        self.stage.show(self)

    def resume(self) -> None:
        self._thrown_before = bool(self.match.in_air)
        super().resume()
        self._fetch_advice()

    def follow(self) -> None:
        if self._thrown_before:
            self._thrown_before = False
            self.match.interrupt(self.now)
        super().follow()

    def uncover(self) -> None:
        super().uncover()
        self.match.interrupt(self.now)

    def hear(self, signal: Signal) -> None:
        match signal:
            case News.SELECT_TAPPED if self._may_hint:
                self._hint()
            case News.SELECT_HELD:
                self.go_back()
            case News.OPERATOR_LEFT | Ask.STEP_AWAY:
                self._pause()  # nobody should be dropped back into a running countdown
            case News.VISITORS_GONE if self.stage.top is self:  # left before its first throw
                self._deserted = True
                self.make_sure_who_plays()
            case News.CLUB_CHANGED:
                self._follow_the_club()
            case News.FAILED:
                self.stage.store.save_game(None)  # resuming it would only fail again
            case _:
                super().hear(signal)

    # Who is playing.

    @property
    def is_in_play(self) -> bool:
        return self.match.has_begun

    def make_sure_who_plays(self) -> None:
        """Sign a stopped game's boxers in again, asking first if somebody only pressed on."""
        stage, owners = self.stage, self._saver.scorecard.owners
        self._deserted = self._deserted or stage.last_control in ROLLS | ENTERS
        places = places_of(self.play.seats)
        for seat, owner in zip(self.play.seats, owners, strict=False):
            if owner is None or stage.visitors.is_at(place := places[seat.number], owner.id):
                continue
            boxer = stage.store.records.boxer(owner.id)
            if not (self._deserted or (boxer and boxer.code)):
                stage.visitors.sign_in(place, owner.id)
                continue
            as_guest = partial(self._hand_to_a_guest, seat)
            if seat.card and boxer:
                was_called = self._organiser.calls_its_players
                stage.push(StillYou(stage, self, place, seat.card, as_guest, was_called))
            else:
                as_guest()  # nobody can say that they are a boxer who has been deleted
            return
        self._deserted = False

    def _hand_to_a_guest(self, seat: Seat) -> None:
        """The boxer keeps what it has answered so far, in the same write that lets it go."""
        self.stage.visitors.sign_out(places_of(self.play.seats)[seat.number])
        if self.match.game.holds_a_record:
            self.give_up()
            return
        self._saver.release(seat.number)
        game = self._reseated()
        game._deserted = True
        game.make_sure_who_plays()

    def _follow_the_club(self) -> None:
        records, before = self.stage.store.records, self._saver.as_it_stands
        after = before.as_the_club_is(records)
        has_lost_one = after.owners.count(None) > before.owners.count(None)
        holds_a_record = self.match.game.holds_a_record
        if has_lost_one and holds_a_record and any(after.owners):
            self.give_up()  # so that their partner keeps its answers
        elif has_lost_one and (records.game is None or holds_a_record):  # it was theirs alone
            self.stage.store.save_game(None, urgent=True)
            self.stage.go_home()
        elif (after.owners, after.seats(records)) != (before.owners, self.play.seats):
            self._reseated()._pause()

    def _reseated(self) -> "RealGame":
        """Its successor on the stage. A presenter cannot change its seats, so a new one is made."""
        saved = self._saver.as_it_stands.as_the_club_is(self.stage.store.records)
        game = RealGame(self.stage, saved, self._organiser)
        game.take_the_stage()
        game.resume()
        return game

    # Saving and ending.

    def keep_records(self) -> None:
        self._saver.keep()

    def _end(self, outcome: Outcome) -> None:
        seats, result = self.play.seats, self.presenter.result()
        if result.celebrate is None:
            a_person_won = any(isinstance(seats[seat], Person) for seat in outcome.winners)
            result = replace(result, celebrate=a_person_won)
        result = replace(result, fighters=self.show.curtain_call(result).fighters)
        earned = self._saver.scores, self._saver.scorecard.awards
        told = result, self.show.last_word(), *earned, self.game_status()
        self._organiser.after_match(Ending(self.match.setup, seats, outcome, *told))
        if self.stage.now >= self.stage.last_press + GONE_AFTER:  # it has ended with nobody there
            self.stage.nobody_came()
        else:
            self.stage.expect_a_press()

    # Pausing and leaving.

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.abandon_after

    def on_idle(self) -> None:
        if self.busy:
            self.stay_awake()
        else:
            self._deserted = True
            self.stage.push(StillPlaying(self.stage, self.carry_on, self.give_up))

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self._pause()

    def _pause(self) -> None:
        names = dotted(*(seat.name for seat in self.play.seats if seat.card))
        self.stage.push(Pause(self.stage, self, names if names.parts else ""))

    def carry_on(self) -> None:
        """Return to the game from a pause, or from being asked if anybody is there."""
        self.stage.pop_to(self)
        self.make_sure_who_plays()

    def give_up(self) -> None:
        self._saver.discard()
        self._organiser.after_match(None)

    # Hints.

    @property
    def _may_hint(self) -> bool:
        return self.stage.settings.hints and not self.busy and self.match.state.may_hint

    def _hint(self) -> None:
        """The first, in a game that has top scores, has to be asked for twice."""
        self.perform(Cue.HINT)
        if self.match.game.tables and not (self.match.hinted or self.advice):
            self._show_advice(Advice(HINT_WARNING))
            return
        self.stage.announcer.move_on()
        self.act(AskForHint())
        self._fetch_advice()

    def _fetch_advice(self) -> None:
        if self._may_hint and (adviser := self.presenter.adviser()):
            self.jobs.start("advice", adviser, self._show_advice)

    def _show_advice(self, advice: Advice) -> None:
        self.advice = advice._replace(note=replace(advice.note, since=self.now))

    def drop_advice(self) -> None:
        super().drop_advice()
        self.jobs.cancel("advice")

    def hints(self) -> tuple[Hint, ...]:
        does = _("Hint · hold to pause") if self._may_hint else _("Hold to pause")
        select = () if self.match.state.in_preamble else (Hint("SELECT", does),)
        return *super().hints(), *select


def _load_dice(stage: Stage, faces: Dice) -> Dice:
    loaded = stage.services.loaded_dice
    return tuple(loaded.popleft() if loaded else face for face in faces)


def _audit(stage: Stage, match: Match[Any], event: Event) -> None:
    match event:
        case Thrown(dice, fair=True):  # the count of faces is a check on fair dice
            for face in dice:
                stage.tally[audits.rolled(face)] += 1
        case Ended():
            stage.tally[audits.finished(match.setup)] += 1
