"""Career: find out who is playing, show their map, put on the right bout, and come back."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Self

from msgspec import structs

from kiosk.arithmetic.mastery import remember
from kiosk.club import career, trainer
from kiosk.club.boxers import COLOURS, Boxer, Card
from kiosk.club.career import Kind
from kiosk.club.ladder import BY_KEY, Gym
from kiosk.club.seats import GUEST
from kiosk.club.words import name_of
from kiosk.display.career.views import BoutResult, Crowning, Stars
from kiosk.display.views import Likeness
from kiosk.engine.rules import PERSON, Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.boxers.menus import ask_who_trains
from kiosk.scenes.career_map import CareerMap
from kiosk.scenes.flows.ending import show_result
from kiosk.scenes.flows.flow import Flow
from kiosk.scenes.match.real_game import Ending
from kiosk.scenes.match.saved import SavedGame
from kiosk.scenes.placard import Placard
from kiosk.sound.cues import Cue, Effect
from kiosk.sound.outputs import Say
from kiosk.stage.stage import Stage
from kiosk.store import roster
from kiosk.store.records import Change
from kiosk.text.words import Text, _, spoken

GAME = "career"


class CareerFlow(Flow):
    """One child's visit. Their career is in their boxer; a guest's lasts only for the visit."""

    kind = "career"

    def __init__(self, stage: Stage, panel: int) -> None:
        super().__init__(stage)
        self._panel = panel
        self._guest = Boxer(Card("", GUEST, COLOURS[panel]))
        #: Whoever played the last bout, as they were before it, and the gym that it was at.
        self._last: tuple[Boxer, Gym] | None = None
        self._went_back_to: Gym | None = None

    @classmethod
    def open(cls, stage: Stage) -> None:
        ask_who_trains(stage, GAMES[GAME].name, lambda panel: cls(stage, panel).carry_on())

    @classmethod
    def of_match(cls, stage: Stage, saved: SavedGame) -> Self:
        return cls(stage, saved.match.setup.panel)

    @property
    def _boxer(self) -> Boxer:
        return self.stage.visitors.at(self._panel) or self._guest

    def carry_on(self) -> None:
        if self.stage.visitors.last_seen_at(self._panel):
            self._ask_again()
            return
        boxer = self._boxer
        pinned = self.stage.store.records.pinned_gym(boxer)
        lower = self._went_back_to
        stays = lower and career.is_open(boxer, lower) and not career.has_won(boxer, lower)
        opening = lower if stays else None
        ways = self._fight, self._ask_again
        self.stage.show(
            CareerMap(self.stage, boxer, _name(boxer), self._panel, pinned, opening, *ways)
        )

    def _ask_again(self) -> None:
        """Whoever is there now may not be the child whose map it was."""
        self.stage.go_home()
        self.open(self.stage)

    def _fight(self, gym: Gym, kind: Kind) -> None:
        boxer, luck = self._boxer, self.stage.services.seeds
        self._went_back_to = gym if gym.place < career.home_gym(boxer).place else None
        decks = (trainer.deal(boxer, gym, kind, luck),)
        setup = Setup(GAME, (PERSON,), panel=self._panel)
        cards = (boxer.card,) * bool(boxer.card.id)
        self.play(setup, cards, gym=gym.key, kind=kind, decks=decks, seed=luck.getrandbits(32))

    def record(self, saved: SavedGame) -> Iterable[Change]:
        if not (saved.match.outcome or saved.match.state.is_lost):  # to quit undoes no defeat
            return ()
        state, (owner,) = saved.match.state, saved.owners or (None,)
        result = state.result(0)
        before = self.stage.store.records.boxer(owner.id) if owner else self._guest
        self._last = (before, BY_KEY[result.gym]) if before else None
        if owner:
            return [roster.amend(owner.id, partial(career.after, result=result))]
        memory = remember(self._guest.memory, state.corners[0].answers)
        self._guest = career.after(replace(self._guest, memory=memory), result)
        return ()

    def after_match(self, ending: Ending | None) -> None:
        if ending is None or self._last is None:
            self.stage.go_home()
            return
        (before, gym), result = self._last, ending.result
        now = self.stage.store.records.boxer(before.card.id) or self._guest
        assert isinstance(result, BoutResult)
        stars = Stars(career.stars(now, gym), gym.stars_needed, career.stars(before, gym))
        shown = None if result.is_try_out else stars
        result = structs.replace(result, stars=shown, knockouts=now.career.knockouts)
        is_crowned = career.has_won(now, gym) and not career.has_won(before, gym)
        then = partial(self._crown, now, gym) if is_crowned else self.carry_on
        show_result(self.stage, ending._replace(result=result), then)

    def _crown(self, boxer: Boxer, gym: Gym) -> None:
        view = Crowning(
            boxer=Likeness.of(boxer.card),
            name=_name(boxer),
            gym=gym.name,
            rival=gym.rival,
            prize=gym.prize,
        )
        self.stage.show(Placard(self.stage, "award", view, self.carry_on))
        line = spoken("You've won the belt, and something new to wear!")
        self.stage.top.perform(Cue.JINGLE, Effect.CHEER, Say(line, perishable=True))


def _name(boxer: Boxer) -> Text:
    return name_of(boxer.card) if boxer.card.id else _("Guest")


FLOW = CareerFlow
