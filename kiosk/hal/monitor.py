"""The HDMI screen, which may be missing at boot, be unplugged, and come back.

The screen does the scaling. The mock cannot see what goes wrong on a real one, so after changing
this module, `glass.py` or `sdl.py`, run the system test: see docs/system-test.md.
"""

import logging
from collections.abc import Callable, Iterable
from functools import partial
from math import log as logarithm

import pygame

from kiosk.config.schema import Hdmi
from kiosk.hal.connectors import blank_console
from kiosk.hal.glass import Glass, off_screen, restart_video, stop_video
from kiosk.hal.sdl import SDL_ERRORS
from kiosk.hal.stamps import Copy, Fill, Size, Sprite, Stamp

log = logging.getLogger(__name__)

LARGEST = (1920, 1080)
#: The most that is drawn on a screen that could not be kept up with.
EASIER = (1280, 720)
CHECK_EVERY = 2.0
#: 1366×768 passes for 16:9, and 1280×800 does not.
SAME_SHAPE = 0.03


class _Speck(Sprite, frozen=True):
    """One black pixel, in a surface with these flags."""

    flags: int

    @property
    def size(self) -> Size:
        return 1, 1

    def make(self) -> pygame.Surface:
        return pygame.Surface(self.size, self.flags, 32)


#: A black frame with each kind of stamp, which has the GPU's shaders compiled before any picture.
ONE_OF_EACH: list[Stamp] = [
    Fill((0, 0, 0), ((0, 0, 1, 1),)),
    *(Copy(_Speck(flags), (0, 0, 1, 1)) for flags in (0, pygame.SRCALPHA)),
]


def drawing_size(native: Size, largest: Size = LARGEST) -> Size:
    """The size to draw at for a screen: its own, or the same shape within the largest."""
    scale = min(1, max(largest) / max(native), min(largest) / min(native))
    return round(native[0] * scale), round(native[1] * scale)


def nearest_mode(wanted: Size, native: Size, offered: Iterable[Size]) -> Size:
    """Choose a video mode: `wanted`, or else the nearest within 1080p, unstretched if possible."""

    def distance(mode: Size) -> tuple[bool, bool, bool, float]:
        stretch = abs(logarithm(mode[0] / mode[1] * native[1] / native[0]))
        area = abs(logarithm(mode[0] * mode[1] / (wanted[0] * wanted[1])))
        return mode != wanted, drawing_size(mode) != mode, stretch > SAME_SHAPE, area

    return min((native, *offered), key=distance)


class Monitor:
    """The screen of a cabinet. With SDL's "dummy" driver it is the mock's, which nobody sees."""

    carries_buttons = False

    def __init__(
        self, config: Hdmi, driver: str, native_size: Size | None, outputs: Callable[[], object]
    ) -> None:
        """`outputs` says what is plugged in: something false for nothing."""
        self._config = config
        self._driver = driver
        self._native_size = native_size
        self._largest = LARGEST
        #: The mode that the screen was last given, and the one that it could step down to.
        self._mode = self._easier_mode = LARGEST
        self._glass: Glass | None = None
        self._outputs = outputs
        self._opened_on: object = None
        self._next_check = 0.0
        self._complaint = ""
        self._standing_by = False

    @property
    def glass(self) -> Glass | None:
        return self._glass if self._glass and self._glass.is_open else None

    @property
    def size(self) -> Size:
        return self._mode[::-1] if self._config.rotate % 180 else self._mode

    def pump(self, now: float) -> bool:
        if now >= self._next_check:
            self._next_check = now + CHECK_EVERY
            self.check()
        if self.glass:
            pygame.event.clear()  # SDL reads every keyboard and mouse, wanted or not
        return True

    def check(self) -> None:
        """Open the screen if it has come or has changed, and let it go if it has gone."""
        if not self._config.enabled or self._standing_by:  # in standby a screen may seem unplugged
            return
        outputs = self._outputs()
        if not outputs:
            self._lose("nothing is plugged in")
        elif outputs != self._opened_on or not self.glass:
            self._opened_on = outputs
            if failure := _failure_of(self._open):
                stop_video()
                self._lose(f"{failure}. `sudo kiosk doctor` says why")

    def present(self, stamps: list[Stamp], targets: object = ()) -> None:
        """A screen that fails is let go, and so is opened afresh at the next check."""
        assert self.glass is not None
        if failure := _failure_of(partial(self.glass.show, stamps)):
            self._lose(failure)

    def step_down(self) -> None:
        if self._config.pixels or self._driver != "kmsdrm" or self._mode == self._easier_mode:
            return
        log.warning("HDMI keeps missing refreshes at %d×%d, so it is drawn smaller", *self._mode)
        self._largest = EASIER
        self._give_back()
        self.check()

    def stand_by(self, wanted: bool) -> None:
        """SDL cannot stop the signal, but the console can once SDL has given the screen back."""
        if wanted == self._standing_by or not self._config.enabled:
            return
        self._standing_by = wanted
        if wanted:
            self._give_back()
        if self._driver == "kmsdrm":
            blank_console(wanted)
        self.check()

    def close(self) -> None:
        self._give_back()
        if self._standing_by and self._driver == "kmsdrm":
            blank_console(False)

    def _give_back(self) -> None:
        if self.glass and self._driver != "dummy":  # other mock cabinets share that one
            stop_video()
        self._glass = None

    def _open(self) -> None:
        rotate = self._config.rotate
        if self._driver == "dummy":
            self._mode = drawing_size(self._config.pixels or self._native_size or LARGEST)
            self._glass = off_screen(self._mode, rotate)
        else:
            restart_video(self._driver)
            self._mode, self._easier_mode = map(self._mode_within, (self._largest, EASIER))
            self._glass = Glass(self._mode, rotate, fullscreen=self._driver == "kmsdrm")
            pygame.mouse.set_visible(False)
            # KMSDRM makes new buffers at its first frame, and loses that one.
            self._glass.show(ONE_OF_EACH)
        self._complaint = ""
        log.info("HDMI is on, drawn at %d×%d by %s", *self._mode, self._glass.renderer_name)

    def _mode_within(self, largest: Size) -> Size:
        """The screen does any scaling, so that the GPU has no more pixels to fill than need be."""
        native = self._native_size or pygame.display.get_desktop_sizes()[0]
        size = drawing_size(self._config.pixels or native, largest)
        if self._driver != "kmsdrm":
            return size
        return nearest_mode(size, native, pygame.display.list_modes())

    def _lose(self, why: str) -> None:
        self._give_back()
        if why != self._complaint:
            self._complaint = why
            log.warning("HDMI is missing: %s", why)


def _failure_of(work: Callable[[], None]) -> str:
    """What SDL says, or "". The error may hold a window, and so must go before the video."""
    try:
        work()
    except SDL_ERRORS as error:
        return str(error) or "SDL has failed"
    return ""
