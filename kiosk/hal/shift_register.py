"""Lamps behind a chain of three 74HC595 shift registers."""

from kiosk.config.schema import Lamps
from kiosk.controls import Control
from kiosk.hal.pins import Pins

OUTPUTS = 24


class ShiftRegisterLamps:
    """Lights the lamps by clocking one bit for each into the shift registers."""

    def __init__(self, pins: Pins, wiring: Lamps) -> None:
        self._data = pins.output(wiring.data)
        self._clock = pins.output(wiring.clock)
        self._latch = pins.output(wiring.latch)
        self._farthest_first = (None,) * (OUTPUTS - len(wiring.order)) + wiring.order[::-1]
        self._level = False
        self.show(frozenset())
        # The registers wake up holding noise, and only the pull-up on /OE hides it. Claiming that
        # pin drives it low, so it comes last.
        self._blank = pins.output(wiring.output_enable)

    def show(self, lit: frozenset[Control]) -> None:
        clock = self._clock
        for lamp in self._farthest_first:
            if (lamp in lit) != self._level:
                self._data.state = self._level = not self._level
            clock.state = True
            clock.state = False
        self._latch.state = True
        self._latch.state = False

    def close(self) -> None:
        self.show(frozenset())
        self._blank.state = True
