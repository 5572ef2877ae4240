"""An electrical model of the wiring, on gpiozero's mock pins: contacts, matrix, shift registers."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from threading import RLock
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from kiosk.config import Config
from kiosk.controls import Control
from kiosk.hal.parts import Clock
from kiosk.hal.shift_register import OUTPUTS


class WiredPin(MockPin):  # type: ignore[misc]
    """A mock pin that keeps no history, stamps edges by the board's clock, and drives a wire."""

    _state: bool
    on_change: Callable[[bool], None] | None = None
    grounded = False

    def _set_state(self, value: bool) -> None:
        """gpiozero's own, in one call: this is most of the work of a scan or a change of lamps."""
        if self._function == "input" or value not in (False, True):
            super()._set_state(value)  # which refuses it
        elif self._state != value:
            self._state = value = bool(value)
            if self.on_change:
                self.on_change(value)

    state = property(attrgetter("_state"), lambda self, value: self._set_state(value))

    def _change_state(self, value: bool) -> bool:
        if self._state == value:
            return False
        self._state = value
        if self.on_change:
            self.on_change(value)
        return True

    def _set_function(self, value: str) -> None:
        """Under lgpio an output starts low, whatever level gpiozero goes on to give it."""
        super()._set_function(value)
        if value == "output":
            self._change_state(False)

    def drive_high(self) -> None:
        """gpiozero calls this for a pull-up, which cannot lift a pin that is held to ground."""
        self._state = not self.grounded

    def ground(self, grounded: bool) -> None:
        if grounded != self.grounded:
            self.grounded, self._state = grounded, not grounded
            if self._when_changed is not None:
                self._last_change = self._factory.clock()
                self._call_when_changed()


class _Factory(MockFactory):  # type: ignore[misc]
    def __init__(self, clock: Clock) -> None:
        super().__init__(revision="a02082", pin_class=WiredPin)
        self.clock = clock

    def _get_board_info(self) -> Any:
        return _board_info()


@cache
def _board_info() -> Any:
    """gpiozero searches every header for a pin, several times for each that it claims."""
    info = MockFactory(revision="a02082").board_info

    class Indexed(type(info)):  # type: ignore[misc]
        """The board's description, with its searches for pins cached."""

        find_pin = staticmethod(cache(lambda name: tuple(info.find_pin(name))))

    return Indexed(*info)


class Board:
    """A cabinet wired as `config` says."""

    def __init__(self, config: Config, clock: Clock) -> None:
        self.factory = _Factory(clock)
        #: Called as the lamps are latched.
        self.on_latch: Callable[[], object] = lambda: None
        self._lock = RLock()
        self._own = {control: self._pin(pin) for control, pin in config.buttons.items()}
        self._crossings = {
            control: (self._pin(row), self._pin(column))
            for control, (row, column) in config.matrix.crossings.items()
        }
        #: For each column that has had a key closed, the rows that it is joined to.
        self._joined: dict[WiredPin, set[WiredPin]] = {}

        self._order = config.lamps.order if config.lamps.on_pins else ()
        self._bits = [(1 << n, lamp) for n, lamp in enumerate(self._order) if lamp]
        # Real registers wake up holding noise; all ones shows a driver that forgets that.
        self._shifted = self._latched = (1 << OUTPUTS) - 1
        if config.lamps.on_pins:
            self._data = self._pin(config.lamps.data)
            self._blank = self._pin(config.lamps.output_enable)
            self._pin(config.lamps.clock).on_change = self._shift
            self._pin(config.lamps.latch).on_change = self._latch

    def set_contact(self, control: Control, closed: bool) -> None:
        if control in self._own:
            self._own[control].ground(closed)
            return
        row, column = self._crossings[control]
        with self._lock:
            rows = self._joined.setdefault(column, set())
            (rows.add if closed else rows.discard)(row)
            # Only a row with a key closed on it has anything to conduct to.
            conducts = closed or any(row in each for each in self._joined.values())
            row.on_change = self._conduct if conducts else None
            self._conduct()
            if not rows:
                del self._joined[column]

    @property
    def lit(self) -> frozenset[Control]:
        enabled = self._order and self._blank.function == "output" and not self._blank.state
        outputs = self._latched if enabled else 0
        return frozenset([lamp for bit, lamp in self._bits if outputs & bit])

    def _pin(self, number: int) -> WiredPin:
        pin: WiredPin = self.factory.pin(int(number))
        return pin

    def _conduct(self, _: bool = False) -> None:
        with self._lock:
            for column, rows in self._joined.items():
                # Through the diodes, a row can pull a column down but never up.
                column.ground(False in [row._state for row in rows])

    def _shift(self, rising: bool) -> None:
        if rising:
            self._shifted = (self._shifted << 1 | self._data._state) % (1 << OUTPUTS)

    def _latch(self, rising: bool) -> None:
        if rising:
            self._latched = self._shifted
            self.on_latch()
