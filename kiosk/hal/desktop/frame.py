"""The window as the desktop sees it: its size, its icon, and whether it fills the screen."""

import pygame

from kiosk.hal import sdl
from kiosk.hal.desktop.memory import Memory
from kiosk.hal.glass import Glass
from kiosk.hal.stamps import Size, Sprite

#: The share of the desktop that a first window takes, and its shape: the game over its bar.
FIRST_SHARE, SHAPE = 0.85, 1280 / 784


class Frame:
    """Opens the desktop's window at its remembered size, and keeps that memory up to date."""

    def __init__(self, memory: Memory, icon: Sprite, full_screen: bool) -> None:
        self.memory = memory
        memory.size = _fitting(memory.size, pygame.display.get_desktop_sizes()[0])
        self.glass = Glass(memory.size, resizable=True, **{sdl.HIGH_DENSITY: True})
        self.glass.window.set_icon(icon.make())
        pygame.display.set_allow_screensaver(True)
        if memory.maximised:
            self.glass.window.maximize()
        if full_screen:
            self.switch_full_screen()

    @property
    def points(self) -> Size:
        """Its size as the desktop and the mouse measure it, which may be fewer than its pixels."""
        width, height = self.glass.window.size
        return width, height

    def switch_full_screen(self) -> None:
        if self.glass.window_flags & sdl.FULL_SCREEN:
            self.glass.window.set_windowed()
            if self.memory.maximised:  # some desktops forget it on the way
                self.glass.window.maximize()
        else:
            self.glass.window.set_fullscreen(desktop=True)

    def note_size(self) -> None:
        flags = self.glass.window_flags
        if not flags & (sdl.FULL_SCREEN | sdl.MINIMISED):
            self.memory.maximised = bool(flags & sdl.MAXIMISED)
            if not self.memory.maximised:
                self.memory.size = self.points


def _fitting(remembered: Size | None, desktop: Size) -> Size:
    """It may have been left on a larger screen than this."""
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered
    height = FIRST_SHARE * min(desktop[1], desktop[0] / SHAPE)
    return round(height * SHAPE), round(height)
