"""A model of an OLED controller's memory, and of the I²C and SPI buses that reach it."""

import errno
import os
import time
from collections.abc import Callable, Mapping, Sequence
from threading import Lock
from typing import TYPE_CHECKING, Protocol

from kiosk.hal.oled import PAGES, SH1106_MARGIN, WIDTH

if TYPE_CHECKING:
    from PIL import Image

#: How many argument bytes follow each command that has any, from the data sheets.
SHARED_ARGUMENTS = dict.fromkeys((0x81, 0x8D, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
SSD1306_ARGUMENTS = SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2}
DISPLAY_OFF, DISPLAY_ON = 0xAE, 0xAF
I2C_DATA = 0x40


class Controller:
    """An SSD1306 or SSD1309 in horizontal addressing mode, or an SH1106 in page mode."""

    def __init__(self, driver: str) -> None:
        self._paged = driver == "sh1106"
        self.bytes_received = 0
        self.plug(True)

    def plug(self, plugged: bool) -> None:
        """Power comes or goes, and leaves the panel off with noise in its memory."""
        self.plugged = plugged
        self.on = False
        self.memory = [bytearray(b"\x5a" * (WIDTH + 2 * SH1106_MARGIN)) for _ in range(PAGES)]
        self._columns, self._pages = (0, WIDTH - 1), (0, PAGES - 1)
        self._column = self._page = 0

    def receive(self, message: Sequence[int]) -> None:
        """Take one write from an I²C bus."""
        control, *stream = message
        self.bytes_received += len(message) + 1  # its address too
        (self.data if control == I2C_DATA else self.command)(stream)

    def command(self, stream: Sequence[int]) -> None:
        pending = iter(stream)
        for code in pending:
            count = (SHARED_ARGUMENTS if self._paged else SSD1306_ARGUMENTS).get(code, 0)
            arguments = [next(pending) for _ in range(count)]
            if code in (DISPLAY_OFF, DISPLAY_ON):
                self.on = code == DISPLAY_ON
            elif self._paged and code < 0x10:
                self._column = self._column & 0xF0 | code
            elif self._paged and code < 0x20:
                self._column = (code & 0x0F) << 4 | self._column & 0x0F
            elif self._paged and code & 0xF8 == 0xB0:
                self._page = code & 0x07
            elif count and code == 0x21:
                self._column, _ = self._columns = arguments[0], arguments[1]
            elif count and code == 0x22:
                self._page, _ = self._pages = arguments[0], arguments[1]

    def data(self, stream: Sequence[int]) -> None:
        for byte in stream:
            self.memory[self._page][self._column] = byte
            self._column += 1
            if not self._paged and self._column > self._columns[1]:
                self._column = self._columns[0]
                self._page = self._page + 1 if self._page < self._pages[1] else self._pages[0]

    def image(self) -> "Image.Image":
        """What the glass shows."""
        from PIL import Image

        if not self.on:
            return Image.new("1", (WIDTH, PAGES * 8))
        first = SH1106_MARGIN if self._paged else 0
        columns = bytes(page[first + x] for x in range(WIDTH) for page in reversed(self.memory))
        sideways = Image.frombytes("1", (PAGES * 8, WIDTH), columns)
        return sideways.transpose(Image.Transpose.ROTATE_90)


class I2cDevice(Protocol):
    """A model of a chip that can be put on the model I²C bus."""

    plugged: bool

    def receive(self, message: Sequence[int]) -> None: ...


class I2cBus:
    """Stands in for smbus2.SMBus. With `hertz`, a transfer takes as long as it would on a wire."""

    def __init__(self, devices: Mapping[int, I2cDevice], hertz: int | None = None) -> None:
        self._devices = devices
        self._hertz = hertz
        self._wire = Lock()

    def write_quick(self, address: int) -> None:
        if address not in self._devices or not self._devices[address].plugged:
            # luma looks this name up at any error, and only Linux has it.
            vars(errno).setdefault("EREMOTEIO", 121)
            raise OSError(errno.EIO, os.strerror(errno.EIO))

    def write_i2c_block_data(self, address: int, control: int, data: Sequence[int]) -> None:
        self.write_quick(address)
        self._devices[address].receive([control, *data])
        if self._hertz:
            with self._wire:
                time.sleep((len(data) + 2) * 9 / self._hertz)

    def close(self) -> None:
        pass


class SpiDevice:
    """Stands in for spidev.SpiDev. `devices` gives each chip select's controller and D/C level."""

    def __init__(self, devices: Mapping[int, tuple[Controller, Callable[[], bool]]]) -> None:
        self._devices = devices

    def open(self, port: int, chip_select: int) -> None:
        self._controller, self._is_data = self._devices[chip_select]

    def writebytes(self, data: Sequence[int]) -> None:
        self._controller.bytes_received += len(data)
        (self._controller.data if self._is_data() else self._controller.command)(data)

    def close(self) -> None:
        pass
