"""The desktop backend: one resizable window that stands for the whole cabinet."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from threading import Event
from time import monotonic
from typing import Protocol

import pygame
from PIL import Image
from pygame import Rect

from kiosk.config import Config
from kiosk.config.schema import Oled
from kiosk.controls import Control, Escape, Point, Shortcut
from kiosk.hal.buttons import Buttons
from kiosk.hal.glass import Glass, restart_video, stop_video
from kiosk.hal.oled import OledPanel
from kiosk.hal.oled_bus import I2cLink
from kiosk.hal.oled_model import Controller, I2cBus
from kiosk.hal.parts import Hardware, Mouse, Speaker
from kiosk.hal.sdl import BLIND_DRIVERS, NoScreen
from kiosk.hal.sdl_buttons import SdlButtons
from kiosk.hal.stamps import Area, Size, Stamp

DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
ASPECT = 0.452
WIDEST = 1640
SMALLEST = (320, 145)
FRAME_OVERDUE = 1.5 / 60


class Skin(Protocol):
    """A drawing of the cabinet, made for a window of one size."""

    #: Where the main screen goes.
    screen: Area

    def control_at(self, point: tuple[int, int]) -> Control | None: ...

    def lay_out(
        self, lit: frozenset[Control], held: frozenset[Control], oleds: Sequence[Image.Image]
    ) -> list[Stamp]: ...


class Window:
    """The main screen and the lamps, both."""

    carries_buttons = True

    def __init__(
        self,
        make_skin: Callable[[Size], Skin],
        buttons: SdlButtons,
        oleds: Sequence[Controller],
        main_screen: bool,
        wake: Event,
    ) -> None:
        self.mouse = Mouse()
        self._wake = wake
        self._make_skin = make_skin
        self._buttons = buttons
        self._oleds = oleds
        self._lit: frozenset[Control] = frozenset()
        self._laid_out: object = None
        self._around: list[Stamp] = []
        self._picture: list[Stamp] = []
        self._is_stale = False
        self._presented_at = 0.0
        width = min(WIDEST, int(0.96 * pygame.display.get_desktop_sizes()[0][0]))
        self._glass = Glass((width, int(width * ASPECT)), resizable=True)
        self.glass = self._glass if main_screen else None
        self._dress()

    @property
    def size(self) -> Size:
        return self._skin.screen[2:]

    def show(self, lit: frozenset[Control]) -> None:
        self._lit = lit

    def pump(self, now: float) -> bool:
        events = pygame.event.get()
        shortcuts: list[Shortcut] = []
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return False
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                target = self._target_at(event.pos)
                if isinstance(target, int):
                    shortcuts.append(Point(target))
                else:
                    self._buttons.click(target, now)
            elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self._buttons.click(None, now)
            elif event.type == pygame.KEYDOWN and self._buttons.is_escape(event.key):
                shortcuts.append(Escape())
            self._is_stale |= event.type == pygame.WINDOWEXPOSED
        self._buttons.take(events, now)
        if shortcuts:
            self.mouse.shortcuts += shortcuts
            self._wake.set()
        if self._glass.size != self._window_size:
            self._dress()

        held = self._buttons.held
        showing = self._lit, held, [(oled.bytes_received, oled.on) for oled in self._oleds]
        if showing != self._laid_out:
            self._laid_out, self._is_stale = showing, True
            images = [oled.image() for oled in self._oleds]
            self._around = self._skin.lay_out(self._lit, held, images)
        # While the main screen is moving, its next frame will bring the rest along.
        if self._is_stale and monotonic() > self._presented_at + FRAME_OVERDUE:
            self.present(self._picture)
        return True

    def _target_at(self, point: tuple[int, int]) -> Control | int | None:
        screen = Rect(self._skin.screen)
        if screen.collidepoint(point):
            return self.mouse.aim((point[0] - screen.x, point[1] - screen.y))
        return self._skin.control_at(point)

    def present(self, stamps: list[Stamp]) -> None:
        self._picture, self._is_stale, self._presented_at = stamps, False, monotonic()
        self._glass.show(self._around, (self._skin.screen, stamps))

    def step_down(self) -> None:
        """A window is the size that its user has made it."""

    def stand_by(self, wanted: bool) -> None:
        """A window has no signal to stop."""

    def _dress(self) -> None:
        width, height = self._window_size = self._glass.size
        self._skin = self._make_skin((max(width, SMALLEST[0]), max(height, SMALLEST[1])))
        self._laid_out = None


@contextmanager
def open_desktop(
    config: Config, speaker: Speaker, make_skin: Callable[[Size], Skin], insist: bool
) -> Iterator[Hardware]:
    """Raises NoScreen. With `insist`, a driver that shows nothing will do."""
    # Left to look for a desktop that is not there, SDL prints complaints of its own.
    if sys.platform == "linux" and not (insist or any(map(os.getenv, DESKTOP_VARIABLES))):
        raise NoScreen("There is no screen to open a window on.")
    try:
        restart_video(None)
    except pygame.error as error:
        raise NoScreen(f"No window can be opened ({error}).") from None
    if pygame.display.get_driver() in BLIND_DRIVERS and not insist:
        raise NoScreen("There is no screen to open a window on.")

    wake = Event()
    keys = SdlButtons(config.keys, wake)
    models = {name: Controller("ssd1306") for name in ("oled1", "oled2")}
    oleds = {
        name: OledPanel(
            name, Oled(), I2cLink(Oled(), {1: I2cBus({0x3C: models[name]})}.__getitem__)
        )
        for name in config.oleds
    }
    window = Window(make_skin, keys, list(models.values()), config.hdmi.enabled, wake)
    try:
        buttons = Buttons([keys], Random())
        yield Hardware(
            monotonic, wake, buttons, window, speaker, window, oleds, _leave_it_on, window.mouse
        )
    finally:
        stop_video()


def _leave_it_on(verb: str) -> str:
    return "this computer is not a cabinet"
