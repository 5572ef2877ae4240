"""Keeps a mashed button from doing more than it was meant to.

A guard goes up when a press may be the first of many: on a new screen, or at a throw. The buttons
that it covers are then dark and do nothing, and each press of one starts their rest again. So
pounding on a button does one thing, however long it goes on.
"""

from collections.abc import Callable, Iterable

from kiosk.controls import PANELS, Control
from kiosk.display.lamps import DARK
from kiosk.stage.timers import Timers


class Guard:
    """Makes some buttons dark and deaf until they have been left alone for a moment."""

    def __init__(self, rest: float, timers: Timers, now: Callable[[], float]) -> None:
        #: The buttons that are dark and deaf just now.
        self.resting = DARK
        #: When it last came down.
        self.lowered_at = 0.0
        self._rest = rest
        self._timers = timers
        self._now = now

    def put_up(self, buttons: Iterable[Control]) -> None:
        covered = frozenset(buttons)
        self.resting |= covered
        for panel in {button.panel for button in covered}:
            self._timers.set(self._now() + self._rest, self.lower, panel)

    def lower(self, panel: int) -> None:
        if self.resting and not self.resting.isdisjoint(PANELS[panel].controls):
            self.resting = self.resting.difference(PANELS[panel].controls)
            self.lowered_at = self._now()
            self._timers.cancel(self.lower, panel)

    def stops(self, control: Control) -> bool:
        if stopped := control in self.resting:
            self.put_up(self.resting)  # on both panels: a hand may sweep from one to the other
        return stopped
