"""A flow puts on matches, and decides what comes before, between and after them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from importlib import import_module
from typing import ClassVar, Self
from uuid import uuid4

from kiosk.arithmetic.hints import Help
from kiosk.club.boxers import Card
from kiosk.engine.match import Match
from kiosk.engine.rules import Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.match.real_game import Ending, RealGame
from kiosk.scenes.match.saved import SavedGame
from kiosk.stage.stage import Stage
from kiosk.store import audits
from kiosk.store.records import Change


class Flow(ABC):
    """Puts on a match, and is called back as it ends. `series.py` is for several in a row.

    carry_on ──► play ──► record, in the write that ends the match ──► after_match
    """

    #: A saved match names its flow by this.
    kind: ClassVar[str]
    #: Whether its players are called by picture, and have learnt that ROLL means "I'm here".
    calls_its_players: ClassVar[bool] = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @classmethod
    def open(cls, stage: Stage) -> None:
        """Begin one, from the card of a game that names this kind as its `flow`."""
        raise NotImplementedError

    @classmethod
    @abstractmethod
    def of_match(cls, stage: Stage, saved: SavedGame) -> Self | None:
        """The flow that a saved match was part of, if it can be had."""

    @abstractmethod
    def carry_on(self) -> None:
        """Show whatever comes next."""

    def record(self, saved: SavedGame) -> Iterable[Change]:
        """More changes to write as a match ends. One that was given up has no outcome."""
        return ()

    @abstractmethod
    def after_match(self, ending: Ending | None) -> None:
        """A match has left the stage: played out or, with no ending, given up."""

    def set_aside(self) -> None:
        """Somebody wants another game. What is unfinished is kept, but not offered unasked."""
        return

    def play(self, setup: Setup, cards: tuple[Card | None, ...] = (), **options: object) -> None:
        """Put on a match, with these boxers by seat. `options` are offered to its rules."""
        stage, game = self.stage, GAMES[setup.game]
        helps = tuple(card.help if card else Help() for card in cards)
        state = game.first_state(setup, **{**stage.settings.for_games, "helps": helps, **options})
        match = Match(game, setup, state, stage.services.seeds.getrandbits(63))
        stage.tally[audits.started(setup)] += 1
        scene = RealGame(stage, SavedGame(match, uuid4().hex, owners=cards, flow=self.kind), self)
        scene.take_the_stage()
        scene.begin()

    def resume(self, game: RealGame) -> None:
        """Go on with a match that was saved."""
        game.take_the_stage()
        game.resume()
        game.make_sure_who_plays()


FLOWS: dict[str, type[Flow]] = {}
#: Each is the FLOW of the module of that name in this folder, which is loaded when first wanted.
SHIPPED = ("career", "practice", "tournament")


def register(flow: type[Flow]) -> None:
    """Make another kind of flow known, so that it can be taken up again."""
    FLOWS[flow.kind] = flow


def flow_of(kind: str) -> type[Flow] | None:
    if kind in SHIPPED and kind not in FLOWS:
        register(import_module(f"{__package__}.{kind}").FLOW)
    return FLOWS.get(kind)
