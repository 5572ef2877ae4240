"""The operator's tests of switches, lamps, screens and sound."""

from collections import Counter
from collections.abc import Sequence
from typing import Generic, TypeVar

from kiosk.controls import ARROWS, LAMPS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import Hint, PageView, Pattern, Row, SwitchesView, View
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import OperatorScene
from kiosk.sound.cues import Cue
from kiosk.stage.signals import News, Signal
from kiosk.stage.stage import Stage
from kiosk.text.words import _, in_context

T = TypeVar("T")

MUTED = _("Muted: see Sound")
CUE_NAMES = {
    Cue.MOVE: in_context("a sound", "Move"),
    Cue.CHOOSE: in_context("a sound", "Choose"),
    Cue.PICK: in_context("a sound", "Pick"),
    Cue.UNPICK: in_context("a sound", "Unpick"),
    Cue.DUD: in_context("a sound", "Dud"),
    Cue.RATTLE: in_context("a sound", "Rattle"),
    Cue.LAND: in_context("a sound", "Land"),
    Cue.ACCEPT: in_context("a sound", "Accept"),
    Cue.REFUSE: in_context("a sound", "Refuse"),
    Cue.COUNTDOWN: in_context("a sound", "Countdown"),
    Cue.OUT: in_context("a sound", "Out"),
    Cue.BELL: in_context("a sound", "Bell"),
    Cue.KNOCKOUT: in_context("a sound", "Knockout"),
    Cue.BUST: in_context("a sound", "Bust"),
    Cue.BANK: in_context("a sound", "Bank"),
    Cue.HOT_DICE: in_context("a sound", "Hot dice"),
    Cue.ON_THE_BOARD: in_context("a sound", "On the board"),
    Cue.FINAL_ROUND: in_context("a sound", "Final round"),
    Cue.HINT: in_context("a sound", "Hint"),
    Cue.WIN: in_context("a sound", "Win"),
    Cue.JINGLE: in_context("a sound", "Jingle"),
    Cue.LOSE: in_context("a sound", "Lose"),
    Cue.JAB: in_context("a sound", "Jab"),
}


def items(stage: Stage) -> list[Item]:
    return [
        item(_("Switches"), lambda: stage.push(SwitchTest(stage)), _("Hold SELECT to leave")),
        item(_("Lamps"), lambda: stage.push(LampTest(stage)), _("All, then one by one")),
        item(_("Screens"), lambda: stage.push(ScreenTest(stage)), _("SELECT ends it")),
        item(_("Sounds"), lambda: stage.push(SoundTest(stage)), _("Each sound in turn")),
    ]


class SwitchTest(OperatorScene):
    """Shows which switches are closed, and counts each one's presses."""

    hears_reset = True
    shows_held = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._counts: Counter[Control] = Counter()
        self._last: Control | None = None

    def press(self, control: Control) -> None:
        self._counts[control] += 1
        self._last = control
        self.perform(Cue.PICK)

    def hear(self, signal: Signal) -> None:
        if signal is News.SELECT_HELD:
            self.go_back()

    def go_back(self) -> None:
        self.stage.pop()

    def lamps(self) -> Lighting:
        return Lighting(frozenset(LAMPS).intersection(self.stage.held))

    def view(self) -> SwitchesView:
        counts = tuple((control, self._counts[control]) for control in Control)
        return SwitchesView(_("Switches"), frozenset(self.stage.held), counts, self._last)

    def hints(self) -> tuple[Hint, ...]:
        return (Hint("SELECT", _("Hold to leave")),)


class _Steps(OperatorScene, Generic[T]):
    """Steps through a list, by the arrows or, until one is pressed, by itself."""

    steps: Sequence[T]
    seconds: float

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._place = 0
        self.after(self.seconds, self._step_alone)

    @property
    def step(self) -> T:
        return self.steps[self._place]

    def stepped(self) -> None:
        """There is a new `step`."""

    def _move(self, by: int) -> None:
        self._place = (self._place + by) % len(self.steps)
        self.stepped()

    def _step_alone(self) -> None:
        self._move(+1)
        self.after(self.seconds, self._step_alone)

    def press(self, control: Control) -> None:
        if control in ARROWS:
            self.timers.cancel(self._step_alone)
            self._move(ARROWS[control])
        elif control is Control.SELECT:
            self.go_back()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self.stage.pop()

    def hints(self) -> tuple[Hint, ...]:
        return Hint("< >", _("Step")), Hint("SELECT", _("Back"))


class LampTest(_Steps[Control | None]):
    """Lights the lamps in turn, so that a dead one can be seen."""

    steps = (None, *LAMPS)
    seconds = 1.0

    def lamps(self) -> Lighting:
        return Lighting(frozenset({self.step} if self.step else LAMPS))

    def view(self) -> View:
        lit = _("All {number}", number=len(LAMPS)), in_context("lamps", "should be lit")
        if self.step:
            lit = _("Only {lamp}", lamp=self.step.label), in_context("one lamp", "should be lit")
        return PageView(_("Lamps"), (Row(lit[0], highlight=True), Row(lit[1])))


class ScreenTest(_Steps[Pattern]):
    """Shows each test pattern in turn."""

    steps = tuple(Pattern)
    seconds = 4.0

    def view(self) -> View:
        return self.step

    def hints(self) -> tuple[Hint, ...]:
        return super().hints() if self.step is Pattern.GRID else ()


class SoundTest(_Steps[Cue]):
    """Plays each sound in turn."""

    steps = tuple(Cue)
    seconds = 1.5

    def stepped(self) -> None:
        self.perform(self.step)

    def view(self) -> View:
        settings = self.stage.settings
        volume = _("Volume {level}", level=settings.volume)
        level = MUTED if settings.muted else volume
        return PageView(_("Sounds"), (Row(CUE_NAMES[self.step], highlight=True), Row(level)))
