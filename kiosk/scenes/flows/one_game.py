"""The usual flow: find out who is playing, play one match, and see the top scores."""

from functools import partial
from typing import Self

from kiosk.engine.rules import Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.boxers.menus import ask_who_is_at
from kiosk.scenes.flows.ending import show_result, show_top_scores
from kiosk.scenes.flows.flow import Flow
from kiosk.scenes.match.real_game import Ending, RealGame
from kiosk.scenes.match.saved import SavedGame
from kiosk.stage.stage import Stage


class OneGame(Flow):
    """Plays one match of the game that was chosen, and goes back to the main menu."""

    kind = ""

    def __init__(self, stage: Stage, setup: Setup) -> None:
        super().__init__(stage)
        self._setup = setup

    @classmethod
    def of_match(cls, stage: Stage, saved: SavedGame) -> Self:
        return cls(stage, saved.match.setup)

    def carry_on(self) -> None:
        stage, setup = self.stage, self._setup
        if in_doubt := stage.visitors.in_doubt(setup):
            ask_who_is_at(stage, in_doubt[0], partial(play_one_game, stage, setup, setup.panel))
            return
        boxer, table = stage.visitors.at(setup.panel), GAMES[setup.game].personal_table(setup.mode)
        best = boxer.best(table.key) if boxer and table else None
        memory = tuple(boxer.memory) if boxer else stage.visitors.guest
        stage.last_setup = setup
        self.play(setup, stage.visitors.cards(setup), memory=memory, best=best and best.score)

    def resume(self, game: RealGame) -> None:
        self.stage.last_setup = game.match.setup
        super().resume(game)

    def after_match(self, ending: Ending | None) -> None:
        stage = self.stage
        if ending is None:
            stage.go_home()
        else:
            show_result(stage, ending, partial(show_top_scores, stage, ending, stage.go_home))


def play_one_game(
    stage: Stage, setup: Setup, panel: int | None = None, again: bool = False
) -> None:
    """Begin a game, once it is known who is at its panels.

    Somebody alone plays at `panel`; with none, at the one that the last press means. A guest who
    plays `again` is taken to be the one who played last.
    """
    if not again:
        stage.visitors.guest = ()
    panel = stage.visitors.panel_meant(stage.last_panel if panel is None else panel)
    OneGame(stage, setup._replace(panel=panel)).carry_on()
