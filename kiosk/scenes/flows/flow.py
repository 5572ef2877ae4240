"""A flow puts on matches, and decides what comes between and after them.

Theory of operation. All that a flow knows is in its `progress`, which is stored. A match's outcome
is added to that in the very write that ends the match. So after a power cut there is either a
saved match, which names its flow, or progress alone, from which `carry_on` shows what is next.

    start ──► carry_on ──► play ──► record ──► after_match ──► carry_on ... ──► home

`examples/best_of_three.py` is a whole flow.
"""

import logging
from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar
from uuid import uuid4

import msgspec

from kiosk.arithmetic.hints import Help
from kiosk.club.boxers import Card
from kiosk.display.views import Option
from kiosk.engine.events import Outcome
from kiosk.engine.match import Match
from kiosk.engine.rules import Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.flows.ending import show_result
from kiosk.scenes.match.real_game import Ending, RealGame
from kiosk.scenes.match.saved import SavedGame
from kiosk.stage.stage import Stage
from kiosk.store import audits
from kiosk.store.records import Change, keep_flow

log = logging.getLogger(__name__)

Progress = TypeVar("Progress")


class Flow(Generic[Progress]):
    """One or more matches in a row, which can be taken up again inside one or between two."""

    #: What it is stored under. One flow of each kind can be unfinished at a time.
    kind: ClassVar[str]
    #: The type of its progress, with limits that msgspec can check. It may hold boxers' ids, but
    #: nothing else about a child. When one is erased, its id is replaced by an empty string.
    progress_type: ClassVar[Any]

    def __init__(self, stage: Stage, progress: Progress) -> None:
        self.stage = stage
        self.progress = progress
        self.is_over = False

    # What each kind of flow says for itself.

    def carry_on(self) -> None:
        """Show whatever comes next, going by `progress` alone."""
        raise NotImplementedError

    def advanced_by(self, outcome: Outcome) -> Progress | None:
        """The progress once a match has ended so; None if that is the end of the flow."""
        return None

    def finish(self, ending: Ending) -> None:
        """The last match's result has been seen."""
        self.stage.go_home()

    def card(self) -> Option:
        """What offers to take it up again between two matches."""
        raise NotImplementedError

    # What they all do.

    def start(self) -> None:
        self.keep(self.progress)
        self.carry_on()

    def keep(self, progress: Progress | None) -> None:
        """Store new progress between matches. With None, the flow is given up."""
        self.stage.store.change(self._advance(progress))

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

    def record(self, outcome: Outcome | None) -> Iterable[Change]:
        """The changes to write as a match ends. To give up a match is to give up its flow."""
        return [self._advance(self.advanced_by(outcome) if outcome else None)]

    def after_match(self, ending: Ending | None) -> None:
        """A match has left the stage: played out or, with no ending, given up."""
        if ending is None:
            self.stage.go_home()
        else:
            then = partial(self.finish, ending) if self.is_over else self.carry_on
            show_result(self.stage, ending, then)

    def _advance(self, progress: Progress | None) -> Change:
        if progress is None:
            self.is_over = True
            return keep_flow(self.kind, None)
        self.progress = progress
        return keep_flow(self.kind, msgspec.json.encode(progress).decode())


FLOWS: dict[str, type[Flow[Any]]] = {}


def register(flow: type[Flow[Any]]) -> None:
    """Make a kind of flow known, so that it can be taken up again."""
    FLOWS[flow.kind] = flow


def unfinished(stage: Stage, kind: str) -> Flow[Any] | None:
    """The stored flow of this kind, if there is one that can be read."""
    flow, text = FLOWS.get(kind), stage.store.records.flows.get(kind)
    if flow is None or text is None:
        return None
    try:
        return flow(stage, msgspec.json.decode(text, type=flow.progress_type))
    except msgspec.DecodeError:
        log.warning("The unfinished %s cannot be read, and is dropped", kind)
        stage.store.change(keep_flow(kind, None))
        return None
