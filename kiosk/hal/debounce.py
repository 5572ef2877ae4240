"""One contact's raw edges become presses and releases, each stamped with its first edge.

gpiozero's `bounce_time` is not used. Under lgpio it stamps a press with its last bounce, which
reverses close races.
"""

from math import inf

from kiosk.config.schema import Timings
from kiosk.controls import ButtonEvent, Control, Press, Release

MARGIN = 0.001


class Contact:
    """Debounces one switch.

    A closing counts once it has outlasted any spike; an opening, once it has outlasted any gap
    between bounces. A change that does neither is forgotten.
    """

    def __init__(self, control: Control, timings: Timings, closed: bool) -> None:
        self.control = control
        self.closed = closed
        #: When `settle` next has something to decide.
        self.due = inf
        self._held = closed
        self._first_edge = inf
        self._spike = timings.spike_ms / 1000 + MARGIN
        self._bounce = timings.bounce_ms / 1000 + MARGIN

    @property
    def undecided_since(self) -> float:
        """The stamp of an event that may yet come and that later ones must wait for."""
        # Only the shared controls have taps and holds, so only their releases are waited for.
        return inf if self._held and self.control.panel is not None else self._first_edge

    def edge(self, closed: bool, at: float) -> None:
        if closed == self.closed:
            return
        self.closed = closed
        self._first_edge = min(self._first_edge, at)
        if closed == self._held:
            self.due = max(at, self._first_edge + self._bounce)
        else:
            self.due = at + (self._spike if closed else self._bounce)

    def settle(self, now: float) -> list[ButtonEvent]:
        """Decide, given that there has been no further edge up to `now`."""
        if now < self.due:
            return []
        at, self._first_edge, self.due = self._first_edge, inf, inf
        if self.closed == self._held:
            return []
        self._held = self.closed
        return [Press(self.control, at) if self.closed else Release(self.control, at)]
