"""What a game brings to How to Play: its pages, and a guided first roll."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic

from kiosk.controls import PANELS
from kiosk.display.views import GameView, Note, PageView, Row, Theme
from kiosk.engine.dice import Dice
from kiosk.engine.game import Game
from kiosk.engine.match import StateT
from kiosk.engine.rules import PERSON, Setup, State
from kiosk.games.common.guidance import Advice
from kiosk.sound.lines import Line
from kiosk.text.words import Text, _, spoken

PUT_IT_BACK = Advice(
    Note(_("Not quite"), _("Press a number again to put it back")),
    line=spoken("Not quite. Press that number again to put it back."),
)


class Practice(ABC, Generic[StateT]):
    """A guided first roll, for one person. Its guidance names the buttons of panel 1.

    A game's `lessons.py` names its subclass PRACTICE, and has a function `pages` of Strips.
    """

    #: Every throw is the first few of these.
    faces: Dice

    def first_state(self, game: Game, settings: Mapping[str, object]) -> State:
        """The state to practise from: by default the standard game, whatever is set."""
        return game.first_state(Setup(game.key, (PERSON,)))

    @abstractmethod
    def guidance(self, state: StateT) -> Advice:
        """What to press, once the dice have been thrown."""

    @abstractmethod
    def praise(self, state: StateT) -> Text | None:
        """What has been achieved; None until the practice is done."""

    def forgive(self, state: StateT) -> StateT:
        """The state with any mistake undone."""
        return state

    def dress(self, view: Any) -> GameView:
        """The game's view, less what makes no sense in a practice."""
        dressed: GameView = view
        return dressed


def now_enter(why: Text = "") -> Advice:
    return Advice(Note(_("Now press ENTER"), why), frozenset({PANELS[0].enter}), Line.PRESS_ENTER)


def page(title: Text, theme: Theme, dice: Dice, *lines: Text) -> PageView:
    """A title and some dice over a few lines of text."""
    return PageView(title, tuple(map(Row, lines)), theme, dice)
