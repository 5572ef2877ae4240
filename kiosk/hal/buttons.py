"""Events from every source of buttons, put in the order in which they really happened."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Protocol

from kiosk.controls import ButtonEvent, Control


class Source(Protocol):
    """One kind of button wiring, which is polled for its presses and releases."""

    #: Contacts that were closed already at start-up. They give no Press until they have opened.
    found_closed: frozenset[Control]
    #: After a poll: the earliest stamp that an event not yet reported could have, or inf.
    horizon: float
    #: After a poll: when to poll again even without an edge, or inf.
    due: float

    def poll(self, now: float) -> list[ButtonEvent]: ...


class Buttons:
    """Merges every source's events, in the order of their stamps.

    An event is held back for as long as an earlier one may still be bouncing, and so is a timer.
    Otherwise the cleaner switch would win a close race.
    """

    def __init__(self, sources: Sequence[Source], coin: Random) -> None:
        self.found_closed = frozenset(c for source in sources for c in source.found_closed)
        #: Everything stamped before this has been reported, so timers may run up to it.
        self.horizon = inf
        self.due = inf
        self._sources = sources
        self._coin = coin
        self._waiting: list[ButtonEvent] = []

    def poll(self, now: float) -> list[ButtonEvent]:
        self.horizon = self.due = inf
        for source in self._sources:
            self._waiting += source.poll(now)
            if source.horizon < self.horizon:
                self.horizon = source.horizon
            if source.due < self.due:
                self.due = source.due
        if not self._waiting:
            return []
        ready = [event for event in self._waiting if event.at < self.horizon]
        self._waiting = [event for event in self._waiting if event.at >= self.horizon]
        if len(ready) > 1:
            # In a dead heat, picks come before the ENTER they were meant for, and a coin
            # decides between the panels.
            lucky = self._coin.randrange(2)
            ready.sort(key=lambda e: (e.at, e.control.number is None, e.control.panel != lucky))
        return ready
