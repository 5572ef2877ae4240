"""Opening the window, and putting the desktop's `Hardware` together."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from threading import Event
from time import perf_counter
from typing import NamedTuple

import pygame

from kiosk.config import Config
from kiosk.config.schema import Oled
from kiosk.hal.buttons import Buttons
from kiosk.hal.desktop import memory
from kiosk.hal.desktop.buttons import WindowButtons
from kiosk.hal.desktop.frame import Frame
from kiosk.hal.desktop.keyboard import Keyboard
from kiosk.hal.desktop.skin import MakeSkin
from kiosk.hal.desktop.window import Window
from kiosk.hal.glass import restart_video, stop_video
from kiosk.hal.oled import OledPanel
from kiosk.hal.oled_bus import I2cLink
from kiosk.hal.oled_model import Controller, I2cBus
from kiosk.hal.parts import Hardware, Speaker
from kiosk.hal.sdl import BLIND_DRIVERS, NoScreen
from kiosk.hal.stamps import Sprite

DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


class Look(NamedTuple):
    """How the window is to start."""

    make_skin: MakeSkin
    icon: Sprite
    full_screen: bool = False
    as_cabinet: bool = False


@contextmanager
def open_desktop(
    config: Config, speaker: Speaker, look: Look, data_folder: Path, insist: bool
) -> Iterator[Hardware]:
    """Raises NoScreen. With `insist`, a driver that shows nothing will do."""
    _start_video(insist)
    wake = Event()
    buttons = WindowButtons(wake)
    models = {name: Controller("ssd1306") for name in ("oled1", "oled2")}
    oleds = {
        name: OledPanel(
            name, Oled(), I2cLink(Oled(), {1: I2cBus({0x3C: models[name]})}.__getitem__)
        )
        for name in config.oleds
    }
    try:
        frame = Frame(memory.recall(data_folder), look.icon, look.full_screen)
        window = Window(
            frame,
            look.make_skin,
            Keyboard(config.keys),
            buttons,
            list(models.values()),
            look.as_cabinet,
            config.hdmi.enabled,
        )
        source = Buttons([buttons], Random())
        # On Windows `monotonic` may tick every 16 ms, which is too coarse for a race.
        yield Hardware(
            perf_counter, wake, source, window, speaker, window, oleds, _leave_it_on, buttons
        )
        memory.keep(frame.memory, data_folder)
    finally:
        stop_video()


def _start_video(insist: bool) -> None:
    # Left to look for a desktop that is not there, SDL prints complaints of its own.
    if sys.platform == "linux" and not (insist or any(map(os.getenv, DESKTOP_VARIABLES))):
        raise NoScreen("There is no screen to open a window on.")
    if sys.platform == "win32":
        from ctypes import windll

        # Or the taskbar would show Python's icon.
        windll.shell32.SetCurrentProcessExplicitAppUserModelID("DiceKiosk")
    # What a Linux desktop knows the window by. pygame has put the script's name there.
    os.environ.update(SDL_VIDEO_X11_WMCLASS="dice-kiosk", SDL_VIDEO_WAYLAND_WMCLASS="dice-kiosk")
    try:
        restart_video(None)
    except pygame.error as error:
        raise NoScreen(f"No window can be opened ({error}).") from None
    if pygame.display.get_driver() in BLIND_DRIVERS and not insist:
        raise NoScreen("There is no screen to open a window on.")
    pygame.key.stop_text_input()  # or a held key may bring up accents, or an input method


def _leave_it_on(verb: str) -> str:
    return "this computer is not a cabinet"
