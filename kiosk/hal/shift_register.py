"""Lamps behind a chain of three 74HC595 shift registers."""

from kiosk.config.schema import Lamps
from kiosk.controls import Control
from kiosk.hal.pins import Pins

OUTPUTS = 24


class ShiftRegisterLamps:
    """Lights the lamps by clocking one bit for each into the shift registers."""

    def __init__(self, pins: Pins, wiring: Lamps) -> None:
        self._set_data = pins.output(wiring.data)
        self._set_clock = pins.output(wiring.clock)
        self._set_latch = pins.output(wiring.latch)
        self._farthest_first = (None,) * (OUTPUTS - len(wiring.order)) + wiring.order[::-1]
        self._level = False
        self.show(frozenset())
        # The registers wake up holding noise, and only the pull-up on /OE hides it. Claiming that
        # pin drives it low, so it comes last.
        self._set_blank = pins.output(wiring.output_enable)

    def show(self, lit: frozenset[Control]) -> None:
        set_clock = self._set_clock
        for lamp in self._farthest_first:
            if (lamp in lit) != self._level:
                self._level = not self._level
                self._set_data(self._level)
            set_clock(True)
            set_clock(False)
        self._set_latch(True)
        self._set_latch(False)

    def close(self) -> None:
        self.show(frozenset())
        self._set_blank(True)
