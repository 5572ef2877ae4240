"""A 128×64 OLED that is sent only the bytes that changed, and that may come and go.

luma and Pillow are imported at their first use, so that the main screen does not wait for them.
"""

import logging
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from kiosk.config.schema import Oled
from kiosk.hal.oled_bus import BUS_ERRORS, Link, Serial

if TYPE_CHECKING:
    from PIL.Image import Image

log = logging.getLogger(__name__)

WIDTH, PAGES = 128, 8
SET_COLUMNS, SET_PAGES, DISPLAY_ON = 0x21, 0x22, 0xAF
# The SH1106 has no windows, and its 132 columns show from the third.
SET_PAGE, SET_LOW_COLUMN, SET_HIGH_COLUMN, SH1106_MARGIN = 0xB0, 0x00, 0x10, 2


def pack(image: "Image") -> list[bytes]:
    """A picture as the controller holds it: eight pages, a byte for each column of eight."""
    from PIL.Image import Transpose

    columns = image.transpose(Transpose.ROTATE_270).tobytes()
    return [columns[PAGES - 1 - page :: PAGES] for page in range(PAGES)]


def changed_spans(old: list[bytes], new: list[bytes]) -> Iterator[tuple[int, int, bytes]]:
    """For each page that differs: (page, first column that differs, bytes up to the last)."""
    for page, (before, after) in enumerate(zip(old, new, strict=True)):
        if before != after:
            difference = (int.from_bytes(before) ^ int.from_bytes(after)).to_bytes(WIDTH)
            first = WIDTH - len(difference.lstrip(b"\0"))
            yield page, first, after[first : len(difference.rstrip(b"\0"))]


class _Relay:
    """What luma's device talks to. It notes the start-up commands, to send on every connection.

    luma sends those only from its constructor, and never frees a device once made. It also clears
    the panel there and switches it on, which is left out: the first picture does both.
    """

    def __init__(self) -> None:
        self._serial: Serial | None = None
        self._start_up: list[tuple[int, ...]] = []

    def connect(self, serial: Serial) -> None:
        self._serial = serial
        for command in self._start_up:
            serial.command(*command)

    def command(self, *command: int) -> None:
        if self._serial:
            self._serial.command(*command)
        elif command != (DISPLAY_ON,):
            self._start_up.append(command)

    def data(self, data: Sequence[int]) -> None:
        if self._serial:
            self._serial.data(data)

    def cleanup(self) -> None:
        """luma calls this at exit, when the link has been closed already."""


class OledPanel:
    """Drives one OLED. Every method may block on the bus, and none raises because of it."""

    def __init__(self, name: str, config: Oled, link: Link) -> None:
        self._name = name
        self._config = config
        self._link = link
        self._relay = _Relay()
        self._serial: Serial | None = None
        #: What the controller holds, or None if it has to be started.
        self._shown: list[bytes] | None = None
        self._reported_missing = False

    @property
    def present(self) -> bool:
        return self._serial is not None

    @cached_property
    def _device(self) -> Any:
        from luma.oled import device as luma_devices

        # The SSD1315 takes the SSD1306's commands, and older lumas have no class for it.
        make = getattr(luma_devices, self._config.driver.replace("ssd1315", "ssd1306"))
        device = make(self._relay, rotate=self._config.rotate // 90)
        device.persist = True
        device._mask = device._offsets = None  # 0.3 MB of tables, for only its `display`
        return device

    def check(self) -> None:
        try:
            self._serial = self._link.reach()
        except BUS_ERRORS as error:
            self._lose(error)

    def show(self, image: "Image") -> None:
        if self._serial is None:
            return
        pages = pack(self._device.preprocess(image))
        try:
            if self._shown is None:
                self._relay.connect(self._serial)
                for page, data in enumerate(pages):
                    self._send(page, 0, data)
                self._device.show()
            else:
                for page, column, data in changed_spans(self._shown, pages):
                    self._send(page, column, data)
        except BUS_ERRORS as error:
            self._lose(error)
            return
        self._shown = pages
        if self._reported_missing:
            self._reported_missing = False
            log.info("%s is back", self._name)

    def sleep(self) -> None:
        """Switch the panel off until the next `show`."""
        if self._shown is not None:
            self._shown = None
            try:
                self._device.hide()
            except BUS_ERRORS as error:
                self._lose(error)

    def close(self) -> None:
        self.sleep()
        self._link.close()

    def _send(self, page: int, column: int, data: bytes) -> None:
        if self._config.driver == "sh1106":
            high, low = divmod(column + SH1106_MARGIN, 16)
            self._device.command(SET_PAGE | page, SET_LOW_COLUMN | low, SET_HIGH_COLUMN | high)
        else:
            last = column + len(data) - 1
            self._device.command(SET_COLUMNS, column, last, SET_PAGES, page, page)
        self._device.data(list(data))

    def _lose(self, error: Exception) -> None:
        self._serial = self._shown = None
        if not self._reported_missing:
            self._reported_missing = True
            log.warning("%s is missing at %s: %s", self._name, self._link, error)
