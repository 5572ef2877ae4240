"""Buttons that each close a pin of their own to ground, timed by the kernel's edge stamps."""

from collections import deque
from collections.abc import Mapping
from functools import partial
from math import inf
from threading import Event

from kiosk.config.schema import Timings
from kiosk.controls import ButtonEvent, Control
from kiosk.hal.debounce import Contact
from kiosk.hal.pins import GpioPin, Pins

#: A level that no edge has explained after this long is taken as it is.
EDGE_LOST_AFTER = 0.25


class PinButtons:
    """Reads the buttons that have a pin each. Their edges are queued, so none is missed.

    The ENTERs are wired this way because, in a scanned matrix, one side would be read first. A pin
    that reads as closed before its edge has come holds other events back, since that edge may turn
    out to be the earlier.
    """

    def __init__(
        self, pins: Pins, wiring: Mapping[Control, int], timings: Timings, wake: Event
    ) -> None:
        self.horizon = self.due = inf
        self._wake = wake
        self._edges: deque[tuple[Control, float, bool]] = deque()
        self._buttons: dict[Control, tuple[GpioPin, Contact]] = {}
        for control, number in wiring.items():
            line = pins.input(number, partial(self._enqueue, control))
            self._buttons[control] = line, Contact(control, timings, closed=not line.state)
        self.found_closed = frozenset(c for c, (_, held) in self._buttons.items() if held.closed)
        self._unexplained_since: dict[Control, float] = {}

    def _enqueue(self, control: Control, at: float, level: int) -> None:
        self._edges.append((control, at, not level))
        self._wake.set()

    def poll(self, now: float) -> list[ButtonEvent]:
        events: list[ButtonEvent] = []
        while self._edges:
            control, at, closed = self._edges.popleft()
            contact = self._buttons[control][1]
            events += contact.settle(at)
            contact.edge(closed, at)
            self._unexplained_since.pop(control, None)

        self.horizon = self.due = inf
        for control, (line, contact) in self._buttons.items():
            if line.state == contact.closed:  # closed reads low, so these disagree
                # Its edge is still on the way from the kernel, and may be older than any timer.
                noticed = self._unexplained_since.setdefault(control, now)
                if now < noticed + EDGE_LOST_AFTER:
                    self.horizon, self.due = -inf, min(self.due, noticed + EDGE_LOST_AFTER)
                    continue
                contact.edge(not contact.closed, self._unexplained_since.pop(control))
            if contact.due < inf:
                events += contact.settle(now)
                self.horizon = min(self.horizon, contact.undecided_since)
                self.due = min(self.due, contact.due)
        return events
