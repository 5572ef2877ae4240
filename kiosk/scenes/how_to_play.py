"""How to Play: a game's pictured pages, which lead on to its practice."""

from kiosk.controls import Control
from kiosk.display.views import Hint
from kiosk.engine.game import Game
from kiosk.scenes.match.practice import PracticeScene
from kiosk.scenes.pages import PlayersPages
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.text.words import _


class Lesson(PlayersPages):
    """One game's How to Play pages, which lead on to its practice."""

    name = "how-to-play"

    def __init__(self, stage: Stage, game: Game) -> None:
        pages = game.part("lessons").pages(game, game.options(**stage.settings.for_games))
        super().__init__(stage, lambda: pages, stage.pop)
        self._game = game

    @property
    def _on_last_page(self) -> bool:
        return self.page == len(self.pages()) - 1

    def press(self, control: Control) -> None:
        if control not in self.ways_on:
            super().press(control)
        elif self._on_last_page:
            self.perform(Cue.CHOOSE)
            self.stage.pop()
            self.stage.push(PracticeScene(self.stage, self._game))
        else:
            self.turn(+1)
            self.guard.put_up(self.guarded & {control})

    def hints(self) -> tuple[Hint, ...]:
        forward = _("Try it!") if self._on_last_page else _("Next")
        return Hint("< >", _("Pages")), Hint("ENTER", forward), Hint("SELECT", _("Back"))
