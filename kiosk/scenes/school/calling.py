"""Calling two players by their pictures, and waiting until each has come to their panel."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from kiosk.club.boxers import Boxer
from kiosk.controls import PANELS, Control
from kiosk.display.lamps import DARK, Lighting, numbers_on, pulse
from kiosk.display.school.views import Called, Face
from kiosk.display.views import Hint
from kiosk.games.common.guidance import Prompt
from kiosk.scenes.codes import SECRET_CODE, Lock
from kiosk.sound.cues import Cue, Music
from kiosk.sound.lines import Line
from kiosk.stage.stage import Scene, Stage
from kiosk.text.language import english
from kiosk.text.words import _

HERE = Hint("ROLL", _("I'm here"))


@dataclass
class Call:
    """Somebody who is wanted at one panel."""

    face: Face
    #: None for a guest.
    boxer: Boxer | None
    since: float
    lock: Lock | None
    has_come: bool = False


class Calling(Scene):
    """Each player presses ROLL, or their secret code if they have one."""

    music = Music.TITLE
    guarded = frozenset(control for panel in PANELS for control in panel.controls)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        #: By panel.
        self.calls: dict[int, Call] = {}

    @abstractmethod
    def someone_came(self) -> None: ...

    def call(self, panel: int, face: Face, boxer: Boxer | None) -> None:
        lock = Lock(self, boxer.code) if boxer and boxer.code else None
        self.calls[panel] = Call(face, boxer, self.now, lock)

    def uncover(self) -> None:
        """The teacher may have been to change or remove a code that was forgotten."""
        super().uncover()
        for panel, call in self.awaited.items():
            if call.boxer and (now := self.stage.store.records.boxer(call.boxer.card.id)):
                self.call(panel, call.face, now)

    @property
    def awaited(self) -> dict[int, Call]:
        return {panel: call for panel, call in self.calls.items() if not call.has_come}

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.abandon_after

    @property
    def side_meant(self) -> int | None:
        first, *others = self.awaited or (0,)
        return None if others else first

    def press(self, control: Control) -> None:
        if control.panel is None or not (call := self.awaited.get(control.panel)):
            return
        buttons = PANELS[control.panel]
        if call.lock.opens(control) if call.lock else control in (buttons.roll, buttons.enter):
            call.has_come = True
            self.perform(Cue.ACCEPT)
            self.someone_came()

    def lamps(self) -> Lighting:
        plain = [PANELS[panel] for panel, call in self.awaited.items() if not call.lock]
        locks = (panel for panel, call in self.awaited.items() if call.lock and call.lock.is_ready)
        rolls = frozenset(buttons.roll for buttons in plain)
        lit = DARK.union(
            rolls, (b.enter for b in plain), *(numbers_on(p, range(1, 10)) for p in locks)
        )
        pulses = not self.stage.settings.reduced_motion and bool(rolls)
        return Lighting(lit, (pulse(rolls, self.guard.lowered_at),) * pulses)

    def prompt(self) -> Prompt | None:
        if plain := tuple(panel for panel, call in self.awaited.items() if not call.lock):
            return Prompt(HERE, Line.CHOOSE_WITH_ROLL, plain)
        return Prompt(SECRET_CODE, Line.SECRET_CODE, tuple(self.awaited)) if self.awaited else None

    def hints(self) -> tuple[Hint, ...]:
        return tuple(dict.fromkeys(SECRET_CODE if c.lock else HERE for c in self.awaited.values()))

    @property
    def called(self) -> tuple[Called, ...]:
        """For the screens."""
        return tuple(
            Called(panel, c.face, c.since, c.has_come, c.lock.view() if c.lock else None)
            for panel, c in sorted(self.calls.items())
        )

    def status(self) -> dict[str, Any]:
        """For scripts: by panel, the picture of whoever is called, and whether they have come."""
        called = {f"p{each.panel + 1}": each for each in self.called}
        return {
            "called": {panel: english(each.face.picture) for panel, each in called.items()},
            "come": [panel for panel, each in called.items() if each.has_come],
        }
