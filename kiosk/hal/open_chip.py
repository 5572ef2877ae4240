"""gpiozero's lgpio factory, changed so that its chip stays open until the process ends.

Closing a chip holds lgpio's edge thread up just before it goes to sleep. If the pins are claimed
again before that thread has run, it sleeps through the call to wake, and no edge ever comes.
"""

from functools import cache

import lgpio
from gpiozero import Factory
from gpiozero.pins.lgpio import LGPIOFactory
from gpiozero.pins.local import LocalPiFactory


class _OpenChip(LGPIOFactory):  # type: ignore[misc]
    def close(self) -> None:
        """Give every pin back to the kernel. More can be claimed afterwards."""
        numbers = [pin._number for pin in self.pins.values()]
        LocalPiFactory.close(self)
        for number in numbers:
            lgpio.gpio_free(self._handle, number)


@cache
def factory(chip: int) -> Factory:
    return _OpenChip(chip)
