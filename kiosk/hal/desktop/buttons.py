"""Carries the window's presses and shortcuts from the main thread to the game's, in order.

pygame gives events no time, so they are stamped as they are taken from its queue, in the order in
which they happened. If that is late, after a slow frame, they get the time of the look before, and
timers wait for them: a press never loses to a countdown that it beat.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from math import inf
from threading import Event

from kiosk.controls import ButtonEvent, Control, Shortcut, Situation
from kiosk.hal.holding import Holding

LATE = 0.005
#: Between the stamps of things that are read together.
TICK = 1e-6

TimedShortcut = tuple[float, Shortcut]


class WindowButtons:
    """The game's source of presses in the window. The main thread fills it; the game polls it."""

    found_closed: frozenset[Control] = frozenset()
    due = inf

    def __init__(self, wake: Event) -> None:
        self.situation = Situation()
        self.horizon = self._last_look = inf
        self._wake = wake
        self._holding = Holding()
        self._at = -inf
        self._batch: tuple[list[ButtonEvent], list[TimedShortcut]] = [], []
        self._batches: deque[tuple[list[ButtonEvent], list[TimedShortcut]]] = deque()
        self._polled_shortcuts: list[TimedShortcut] = []

    # The game's thread.

    def poll(self, now: float) -> list[ButtonEvent]:
        self.horizon = self._last_look if now > self._last_look + LATE else inf
        events: list[ButtonEvent] = []
        for _ in range(len(self._batches)):
            presses, shortcuts = self._batches.popleft()
            events += presses
            self._polled_shortcuts += shortcuts
        return events

    def shortcuts(self, before: float) -> list[TimedShortcut]:
        ready = [each for each in self._polled_shortcuts if each[0] < before]
        del self._polled_shortcuts[: len(ready)]
        return ready

    # The main thread.

    @property
    def held(self) -> frozenset[Control]:
        return self._holding.controls

    @contextmanager
    def looking(self, now: float) -> Iterator[None]:
        """`hold` and `ask` are called inside this, for all that SDL had queued."""
        self._at = max(self._at, self._last_look if now > self._last_look + LATE else now)
        yield
        if has_news := any(self._batch):
            self._batches.append(self._batch)
            self._batch = [], []
        self._last_look = now
        if has_news or self.horizon < inf:
            self._wake.set()

    def hold(self, holder: Hashable, control: Control | None) -> None:
        """This key, finger or mouse now holds this control, or none."""
        self._at += TICK
        self._batch[0].extend(self._holding.set(holder, [control] if control else [], self._at))

    def ask(self, shortcut: Shortcut) -> None:
        self._at += TICK
        self._batch[1].append((self._at, shortcut))
