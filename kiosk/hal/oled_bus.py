"""The wires to an OLED: luma's I²C and SPI interfaces, and a way to ask if anything is there."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from luma.core.error import Error as LumaError

from kiosk.config.schema import Oled
from kiosk.hal.pins import Pins

#: luma raises its own errors from some calls and OSError from others; SPI needs the spidev module.
BUS_ERRORS = (LumaError, OSError, ImportError)


class Serial(Protocol):
    """The part of a luma interface that sends commands and pixels to an OLED."""

    def command(self, *command: int) -> None: ...

    def data(self, data: Sequence[int]) -> None: ...


class Link(Protocol):
    """The connection to one OLED, which may or may not be there."""

    def reach(self) -> Serial:
        """The interface, if the OLED answers. Raises one of BUS_ERRORS. Sends it no bytes."""

    def close(self) -> None: ...


class I2cLink:
    """The connection to an OLED on I²C."""

    def __init__(self, config: Oled, open_bus: Callable[[int], Any]) -> None:
        self._config = config
        self._open_bus = open_bus
        self._bus: Any = None

    def __str__(self) -> str:
        return f"0x{self._config.address:02X} on I²C port {self._config.port}"

    def reach(self) -> Serial:
        from luma.core.interface.serial import i2c

        self._bus = self._bus or self._open_bus(self._config.port)
        self._bus.write_quick(self._config.address)
        serial: Serial = i2c(bus=self._bus, address=self._config.address)
        return serial

    def close(self) -> None:
        if self._bus:
            self._bus.close()


class SpiLink:
    """The connection to an OLED on SPI. Nothing answers there, so an open bus counts as an OLED.

    This also stands in for the RPi.GPIO module, which luma would drive D/C and reset with, and
    which does not work on a Pi 5.
    """

    LOW, HIGH, OUT = False, True, "out"

    def __init__(self, config: Oled, pins: Pins, spidev: object = None) -> None:
        self._config = config
        self._spidev = spidev
        self._lines = {
            pin: pins.output(pin) for pin in (config.dc, config.reset) if pin is not None
        }
        self._serial: Any = None

    def __str__(self) -> str:
        return f"/dev/spidev0.{self._config.chip_select}"

    def reach(self) -> Serial:
        from luma.core.interface.serial import spi

        self._serial = self._serial or spi(
            spi=self._spidev,
            gpio=self,
            device=self._config.chip_select,
            gpio_DC=self._config.dc,
            gpio_RST=self._config.reset,
            reset_hold_time=0.001,
            reset_release_time=0.001,
        )
        serial: Serial = self._serial
        return serial

    def close(self) -> None:
        if self._serial:
            self._serial.cleanup()

    def setup(self, pin: int, direction: str) -> None:
        """The pins were claimed as outputs already."""

    def output(self, pin: Any, level: bool) -> None:
        self._lines[pin](level)
