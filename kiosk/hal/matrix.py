"""The number buttons: three shared rows crossing six columns, a diode at each crossing.

At rest every row is low, so any closing pulls its column down, and that edge starts the scan: an
idle matrix is never polled. A low column hides its other keys' edges and makes edges of its own
while it is scanned, so it is ignored and sampled instead until it is high again.
"""

from functools import partial
from math import inf
from threading import Event
from time import perf_counter

from kiosk.config.schema import Matrix, Timings
from kiosk.controls import ButtonEvent, Control
from kiosk.hal.debounce import Contact
from kiosk.hal.pins import GpioPin, Pins

SCAN_PERIOD = 0.003
#: A column still low after this long is shorted to ground.
LONGEST_RISE = 100e-6


class MatrixButtons:
    """Reads the number buttons by scanning their matrix, on the game's thread.

    A number that is tapped wholly within one call that holds Python's lock is missed, so such calls
    must be kept short on every thread.
    """

    def __init__(self, pins: Pins, matrix: Matrix, timings: Timings, wake: Event) -> None:
        self.horizon = self.due = inf
        self._wake = wake
        self._low: set[int] = set()
        self._fell_at: dict[int, float] = {}
        self._rows = {row: pins.output(row) for row in matrix.rows}
        self._columns: dict[int, GpioPin] = {
            column: pins.input(column, partial(self._note_edge, column))
            for column in matrix.p1_columns + matrix.p2_columns
        }
        self._at: dict[tuple[int, int], Control] = {at: c for c, at in matrix.crossings.items()}
        self.found_closed = frozenset(self._scan())
        self._contacts = {c: Contact(c, timings, c in self.found_closed) for c in self._at.values()}
        #: Contacts that are closed or undecided.
        self._active = set(self.found_closed)

    def _note_edge(self, column: int, at: float, level: int) -> None:
        if not level and column not in self._low:
            self._fell_at.setdefault(column, at)
            self._wake.set()

    def poll(self, now: float) -> list[ButtonEvent]:
        if not (self._fell_at or self._low or self._active):
            return []
        fell_at = {column: self._fell_at.pop(column) for column in list(self._fell_at)}
        closed = self._scan()
        events: list[ButtonEvent] = []
        self.horizon = inf
        self.due = now + SCAN_PERIOD if self._low else inf
        for control in sorted(self._active.union(closed)):
            contact = self._contacts[control]
            at = fell_at.get(closed[control], now) if control in closed else now
            contact.edge(control in closed, at)
            events += contact.settle(now)
            self.horizon = min(self.horizon, contact.undecided_since)
            self.due = min(self.due, contact.due)
            if contact.closed or contact.due < inf:
                self._active.add(control)
            else:
                self._active.discard(control)
        return events

    def _scan(self) -> dict[Control, int]:
        """The keys closed now, each with its column."""
        low = self._low = {column for column, line in self._columns.items() if not line.state}
        closed: dict[Control, int] = {}
        if not low:
            return closed
        for drive in self._rows.values():
            drive(True)
        for row, drive in self._rows.items():
            self._let_rise(low)
            drive(False)
            for column in low:
                if not self._columns[column].state:
                    closed[self._at[row, column]] = column
            drive(True)
        for drive in self._rows.values():
            drive(False)
        return closed

    def _let_rise(self, columns: set[int]) -> None:
        """With every row high, wait for the weak pull-ups to charge the columns' wires.

        It spins: that takes microseconds, and a sleep would hand Python's lock to another thread.
        """
        deadline = perf_counter() + LONGEST_RISE
        for column in columns:
            while not self._columns[column].state and perf_counter() < deadline:
                pass
