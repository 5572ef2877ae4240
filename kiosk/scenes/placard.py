"""One thing to look at, until a big button is pressed."""

from collections.abc import Callable

from kiosk.controls import ENTERS, ROLLS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import Hint, View
from kiosk.games.common.guidance import Prompt
from kiosk.scenes.pages import GO_ON
from kiosk.sound.cues import Cue, Music
from kiosk.stage.stage import Scene, Stage


class Placard(Scene):
    """Shows one view until a big button is pressed, and then goes on."""

    guarded = ROLLS
    music = Music.TITLE

    def __init__(
        self,
        stage: Stage,
        name: str,
        view: View,
        leave: Callable[[], None],
        seconds: float | None = None,
    ) -> None:
        """It goes on by itself after `seconds`, or else after the config's time."""
        super().__init__(stage)
        self._seconds = seconds or stage.timings.initials_timeout
        self.name = name
        self._view = view
        self._leave = leave

    @property
    def idle_timeout(self) -> float:
        return self._seconds

    def on_idle(self) -> None:
        self._leave()

    def press(self, control: Control) -> None:
        if control is Control.SELECT or control in ROLLS | ENTERS:
            self.go_back()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self._leave()

    def lamps(self) -> Lighting:
        return self.beckoning(ENTERS)

    def prompt(self) -> Prompt:
        return GO_ON

    def view(self) -> View:
        return self._view

    def hints(self) -> tuple[Hint, ...]:
        return (GO_ON.hint,)
