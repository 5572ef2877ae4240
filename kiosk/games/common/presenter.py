"""What a game's presenter must do. This file is all of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from kiosk.club.seats import who_won
from kiosk.controls import Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import GameView, Hint, Note, PageView, ResultView, Standing, Theme
from kiosk.engine.match import StateT
from kiosk.engine.rules import Action
from kiosk.games.common.guidance import ROLL_THE_DICE, Advice, Prompt, prompt_to_roll
from kiosk.games.common.play import Part


class Presenter(Part[StateT], ABC):
    """Turns a press into an action, and the state into lamps and a view. It changes nothing."""

    @abstractmethod
    def press(self, seat: int, control: Control) -> Action | Note | None:
        """The action meant by a press of a person who can act, or a note of why it is refused."""

    @abstractmethod
    def lamps(self) -> Lighting: ...

    @abstractmethod
    def view(self) -> GameView: ...

    @abstractmethod
    def introduction(self) -> PageView: ...

    def result(self) -> ResultView:
        won, theme = self.state.winners or (), Theme(self.play.match.game.theme)
        rows = (Standing(s, self.state.scores[s.number], (), s.number in won) for s in self.seats)
        return ResultView(who_won(self.seats, won), theme, tuple(rows))

    def legend(self) -> tuple[Hint, ...]:
        """The buttons that work now, for the strip along the bottom of the screen."""
        return (ROLL_THE_DICE,)

    def prompt(self) -> Prompt:
        """What to tell a person who is wanted, and has pressed nothing for a while."""
        return prompt_to_roll(self.play.wanted_panels)

    def adviser(self) -> Callable[[], Advice] | None:
        """Once hints have come to naming a move, a job that works it out on another thread."""
        return None

    def picked(self, seat: int) -> Sequence[int]:
        """The numbers that this seat has picked, which Backspace puts back."""
        return ()

    def status(self) -> dict[str, Any]:
        """What this game adds to `MockCabinet.status`."""
        return {}
