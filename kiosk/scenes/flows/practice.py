"""Class practice: call the children two at a time, until each has had a turn."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Meta

from kiosk.club import career, trainer
from kiosk.club.boxers import Boxer
from kiosk.club.career import Kind
from kiosk.club.classes import GOAL, MOST_IN_A_CLASS, SchoolClass
from kiosk.club.deck import Deck
from kiosk.club.ladder import Gym
from kiosk.club.report import in_order
from kiosk.club.turns import CALLS, Turns
from kiosk.club.words import class_label
from kiosk.display.school.views import GoalReached
from kiosk.display.views import Likeness, Option
from kiosk.engine.rules import PERSON, Level, Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.flows.series import Series
from kiosk.scenes.match.saved import SavedGame
from kiosk.scenes.placard import Placard
from kiosk.scenes.school.roll_call import RollCall
from kiosk.sound.cues import Cue, Effect
from kiosk.stage.stage import Stage
from kiosk.store import limits, roster
from kiosk.store.records import Change
from kiosk.text.words import _

GAME = "class-practice"
_Ids = Annotated[tuple[limits.ShortText, ...], Meta(max_length=10 * CALLS * MOST_IN_A_CLASS)]


class _Turns(NamedTuple):
    class_id: limits.ShortText
    seed: int
    done: _Ids
    missed: _Ids


class ClassPractice(Series[Turns]):
    """Runs by itself: no screen of it waits long for a press."""

    kind = "practice"
    progress_type = _Turns
    result_seconds = 5.0
    calls_its_players = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        #: How many goals the class had reached before the last bout, if there has been one.
        self._stars: int | None = None

    @property
    def progress(self) -> Turns:
        return Turns(*super().progress)

    @property
    def group(self) -> SchoolClass | None:
        """None if the class has been erased, or the teacher has stopped its practice."""
        records = self.stage.store.records
        return records.school_class(self.progress.class_id) if self.is_under_way else None

    @property
    def children(self) -> list[Boxer]:
        return in_order(self.stage.store.records.members(self.progress.class_id))

    @property
    def queue(self) -> list[Boxer]:
        by_id = {boxer.card.id: boxer for boxer in self.children}
        return [by_id[key] for key in self.progress.queue(list(by_id))]

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting and bool(self.group and self.queue)

    def begin(self, group: SchoolClass) -> None:
        self.start(Turns(group.id, self.stage.services.seeds.getrandbits(32)))

    def resume_option(self) -> Option:
        group = self.group
        assert group
        card = partial(Option, _("Resume"), GAMES[GAME].name, kicker=class_label(group))
        return card(boxer=Likeness(group.mascot), picture="play")

    def carry_on(self) -> None:
        stage, group = self.stage, self.group
        stage.visitors.leave()
        if group is None:
            stage.go_home()
        elif self._stars is not None and group.right_answers // GOAL > self._stars:
            self._stars = None
            view = GoalReached(mascot=group.mascot, right_answers=group.right_answers)
            stage.show(Placard(stage, "goal", view, self.carry_on, self.result_seconds))
            stage.top.perform(Cue.JINGLE, Effect.CHEER)
        else:
            stage.show(RollCall(stage, self))

    def pass_over(self, boxer: Boxer) -> None:
        self.keep(self.progress._replace(missed=(*self.progress.missed, boxer.card.id)))

    def call_again(self) -> None:
        """Forget who has not come, so that they are called afresh."""
        self.keep(self.progress._replace(missed=()))

    def giving_back_turn(self, boxer_id: str) -> Change:
        done = tuple(key for key in self.progress.done if key != boxer_id)
        return self.keeping(self.progress._replace(done=done))

    def spar(self, by_panel: dict[int, Boxer]) -> None:
        """A child who is left over has the Rookie for a partner."""
        if (group := self.group) is None:  # a restore from a shell has taken it away
            self.carry_on()
            return
        panels, luck = sorted(by_panel), self.stage.services.seeds
        boxers = [by_panel[panel] for panel in panels]
        for panel, boxer in by_panel.items():
            self.stage.visitors.sign_in(panel, boxer.card.id)
        self.stage.expect_a_press()  # one of them may have waited long for a partner
        gyms, kinds = zip(*map(self._bout_of, boxers), strict=True)
        decks = map(partial(trainer.deal, luck=luck), boxers, gyms, kinds)
        self.play(
            Setup(GAME, (*[PERSON] * len(boxers), Level.ROOKIE)[:2], panel=panels[0]),
            (*(boxer.card for boxer in boxers), None)[:2],
            decks=(*decks, Deck(gyms[0].facts))[:2],
            gyms=(gyms[0].key, gyms[-1].key),
            seed=luck.getrandbits(32),
            right_answers=group.right_answers,
        )

    def _bout_of(self, boxer: Boxer) -> tuple[Gym, Kind]:
        if pinned := self.stage.store.records.pinned_gym(boxer):
            return pinned, Kind.SPARRING
        kind = Kind.SPARRING if career.is_placed(boxer) else Kind.TRY_OUT
        return career.practice_gym(boxer), kind

    def advanced_by(self, saved: SavedGame) -> Turns:
        """Whoever pressed nothing was not really there."""
        turns, played = self.progress, _players(saved).values()
        away = (card.id for card in saved.owners if card and card.id not in played)
        return turns._replace(done=(*turns.done, *played), missed=(*turns.missed, *away))

    def record(self, saved: SavedGame) -> Iterable[Change]:
        """Each child's bout counts for their career."""
        self._stars = group.right_answers // GOAL if (group := self.group) else None
        yield from super().record(saved) if group else ()
        for seat, key in _players(saved).items() if saved.match.outcome else ():
            yield roster.amend(key, partial(career.after, result=saved.match.state.result(seat)))


def _players(saved: SavedGame) -> dict[int, str]:
    """By seat, the id of each boxer who has pressed anything."""
    return {seat: card.id for seat in saved.match.state.present if (card := saved.owners[seat])}


FLOW = ClassPractice
