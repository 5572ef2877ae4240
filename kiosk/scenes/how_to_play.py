"""How to Play: a game's pictured pages, which lead on to its practice."""

from msgspec.structs import replace

from kiosk.controls import Control
from kiosk.display.lessons.views import LessonView
from kiosk.display.views import Hint, PageView, Theme
from kiosk.engine.game import Game
from kiosk.games.common.guidance import Prompt
from kiosk.scenes.match.practice import PracticeScene
from kiosk.scenes.pages import PlayersPages
from kiosk.sound.cues import Cue
from kiosk.sound.outputs import Say
from kiosk.sound.voice import speech
from kiosk.stage.stage import Stage
from kiosk.text.words import _

#: Seconds to look at a step once its line is over, and for a line that has no clip.
LOOK, SILENT_LINE = 1.0, 2.0


class Lesson(PlayersPages):
    """Tells each page step by step, with a picture as its line begins. No press has to wait."""

    name = "how-to-play"

    def __init__(self, stage: Stage, game: Game) -> None:
        strips = game.part("lessons").pages(game, game.options(**stage.settings.for_games))
        pages = [LessonView(it.title, theme=Theme(game.theme), steps=it.steps) for it in strips]
        super().__init__(stage, lambda: pages, stage.pop)
        self._game, self._pages = game, pages
        self._telling, self._since = 0, 0.0

    def uncover(self) -> None:
        super().uncover()
        self._tell(0)

    def turn(self, by: int) -> None:
        super().turn(by)
        self._tell(0)

    def _tell(self, number: int) -> None:
        self.timers.cancel_all(self._tell)
        self.stage.announcer.move_on()
        self._telling, self._since = number, self.now
        if self._is_told:
            self.hesitation.nudge()
            return
        line = self._pages[self.page].steps[number].line
        self.perform(Say(line, perishable=True))
        said = speech(line, self.stage.language)
        self.after((said.seconds if said else SILENT_LINE) + LOOK, self._tell, number + 1)

    @property
    def _is_told(self) -> bool:
        return self._telling == len(self._pages[self.page].steps)

    def prompt(self) -> Prompt | None:
        """Whoever is listening is not hesitating."""
        return super().prompt() if self._is_told else None

    def view(self) -> PageView:
        return replace(super().view(), telling=self._telling, since=self._since)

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
