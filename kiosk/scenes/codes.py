"""A boxer's secret code: two numbers, which neither the lamps nor the sounds give away."""

from collections.abc import Callable

from kiosk.club.boxers import Boxer
from kiosk.controls import BOTH_PANELS, ENTERS, LAMPS, Control
from kiosk.display.lamps import Lighting, numbers_on
from kiosk.display.school.views import CodeView, Face, LockView
from kiosk.display.views import Hint
from kiosk.games.common.guidance import Prompt
from kiosk.sound.cues import Cue, Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.stage.stage import Scene, Stage
from kiosk.stage.visitors import GONE_AFTER
from kiosk.text.words import _

SECRET_CODE = Hint("1-9", _("Secret code"))
#: Seconds for which the numbers are dark after a wrong code, so that trying all 81 takes minutes.
WAIT = 2.0


class Lock:
    """Takes presses until the right two have been made."""

    def __init__(self, scene: Scene, code: tuple[int, ...]) -> None:
        self.is_ready = True
        self._scene, self._code = scene, code
        self._pressed: tuple[int, ...] = ()

    def opens(self, control: Control) -> bool:
        if not (control.number and self.is_ready):
            return False
        self._pressed += (control.number,)
        if len(self._pressed) < len(self._code):
            self._scene.perform(Cue.MOVE)
        elif self._pressed != self._code:
            self.is_ready = False
            self._scene.perform(Cue.REFUSE)
            self._scene.after(WAIT, self._clear)
        return self._pressed == self._code

    def _clear(self) -> None:
        self.is_ready, self._pressed = True, ()

    def view(self) -> LockView:
        return LockView(len(self._pressed), not self.is_ready)


class AskingForCode(Scene):
    """Asks for one boxer's code. ENTER goes back, for whoever has picked the wrong boxer."""

    name = "code"
    music = Music.TITLE
    guarded = frozenset(LAMPS) - ENTERS
    idle_timeout = GONE_AFTER

    def __init__(self, stage: Stage, boxer: Boxer, then: Callable[[], None]) -> None:
        super().__init__(stage)
        self._face, self._then = Face.of(boxer.card), then
        self._lock = Lock(self, boxer.code)

    def uncover(self) -> None:
        super().uncover()
        self.perform(Say(Line.SECRET_CODE, perishable=True))

    def press(self, control: Control) -> None:
        if self._lock.opens(control):
            self.perform(Cue.ACCEPT)
            self.stage.pop()
            self._then()
        elif control in ENTERS or control is Control.SELECT:
            self.go_back()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self.stage.pop()

    def on_idle(self) -> None:
        self.stage.pop()

    def lamps(self) -> Lighting:
        panels = BOTH_PANELS if self._lock.is_ready else ()
        return Lighting(ENTERS.union(*(numbers_on(panel, range(1, 10)) for panel in panels)))

    def prompt(self) -> Prompt:
        return Prompt(SECRET_CODE, Line.SECRET_CODE, BOTH_PANELS)

    def view(self) -> CodeView:
        return CodeView(face=self._face, lock=self._lock.view())

    def hints(self) -> tuple[Hint, ...]:
        return SECRET_CODE, Hint("ENTER", _("Back"))


def make_sure_of(stage: Stage, boxer_id: str, place: int, then: Callable[[], None]) -> None:
    """Call `then` once whoever is at this place has shown that the boxer is theirs."""
    boxer = stage.store.records.boxer(boxer_id)
    if boxer and boxer.code and not stage.visitors.is_at(place, boxer_id):
        stage.push(AskingForCode(stage, boxer, then))
    else:
        then()
