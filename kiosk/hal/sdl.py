"""Starting SDL's video with a driver of our choosing, and the calls of SDL's that pygame lacks."""

import os
import sys
from ctypes import CDLL, PyDLL, Structure, byref, c_char_p, c_int, c_int64, c_uint32, c_void_p

import pygame
from pygame._sdl2 import sdl2, video

from kiosk.errors import KioskError
from kiosk.hal.stamps import Area, Size

#: pygame has one kind of error for its older modules, and another for the renderer.
SDL_ERRORS = (pygame.error, sdl2.error)
#: Drivers that SDL falls back to, without a word, when there is nothing to draw on.
BLIND_DRIVERS = ("dummy", "offscreen")
HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    # Once a renderer has been named, SDL would send each stamp to the GPU by itself.
    "SDL_RENDER_BATCHING": "1",
    # Windows would otherwise draw a window small, and stretch it, on a high-density screen.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # A finger is heard as a finger, and not as the mouse too.
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    # These are left to SDL, unless the driver has its own below.
    "SDL_FRAMEBUFFER_ACCELERATION": None,
    "SDL_RENDER_DRIVER": None,
    "SDL_RENDER_VSYNC": None,
}
# Without libGL, SDL makes a GLES context but draws on it as desktop OpenGL: all is black.
GLES = {"SDL_FRAMEBUFFER_ACCELERATION": "opengles2", "SDL_RENDER_DRIVER": "opengles2"}
#: A window that is not opened for GLES 2 is closed and opened again by its renderer.
GLES_2 = {
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_ES,
    pygame.GL_CONTEXT_MAJOR_VERSION: 2,
    pygame.GL_CONTEXT_MINOR_VERSION: 0,
}
MOUSE_TOUCH = -1
#: Bits of an SDL window's flags.
FULL_SCREEN, MINIMISED, MAXIMISED = 0x01, 0x40, 0x80
#: The flag for a window that has all the pixels of a high-density screen.
HIGH_DENSITY = "allow_high_dpi" if getattr(pygame, "IS_CE", False) else "allow_highdpi"
#: SDL's event for a change of keyboard layout, which pygame 2.1.2 has no name for.
KEYMAP_CHANGED = 0x304
DRIVER_HINTS = {
    # Without vsync the page is flipped part-way down the screen, and the picture tears.
    "kmsdrm": GLES | {"SDL_RENDER_VSYNC": "1"},
    "offscreen": GLES,
    "dummy": {"SDL_RENDER_DRIVER": "software"},
}

# The copy of SDL that pygame has loaded. Only Windows cannot find it through a module that uses it.
_LIBRARY = "SDL2.dll" if sys.platform == "win32" else video.__file__
# Calls through the first keep Python's lock, and those through the second let it go.
_sdl, _sdl_unlocked = PyDLL(_LIBRARY), CDLL(_LIBRARY)
_sdl.SDL_GetWindowFromID.restype = _sdl.SDL_GetRenderer.restype = c_void_p
_sdl_unlocked.SDL_RenderPresent.restype = None


class NoScreen(KioskError):
    """There is no desktop to open a window on."""


def start_video(driver: str | None) -> None:
    """Start the display module, which must be stopped; None lets SDL choose."""
    # Not in the environment: the next driver, or a program that we start, would inherit them.
    # Whatever the user has set there still wins.
    for hint, value in (HINTS | DRIVER_HINTS.get(driver or "", {})).items():
        _sdl.SDL_SetHint(hint.encode(), value and value.encode())
    before = os.environ.get("SDL_VIDEODRIVER")
    if driver:
        os.environ["SDL_VIDEODRIVER"] = driver
    try:
        pygame.display.init()
    finally:
        os.environ.pop("SDL_VIDEODRIVER", None)
        if before is not None:
            os.environ["SDL_VIDEODRIVER"] = before
    if driver == "kmsdrm":
        for attribute, number in GLES_2.items():
            pygame.display.gl_set_attribute(attribute, number)


class _RendererInfo(Structure):
    _fields_ = (("name", c_char_p), ("rest", c_uint32 * 20))


class _DisplayMode(Structure):
    _fields_ = (("format_and_size", c_int * 3), ("hertz", c_int), ("driver_data", c_void_p))


def ask_for_refresh(window: video.Window, hertz: int) -> None:
    """Left alone, SDL keeps the console's rate, and on a 4K screen a Pi 4's is 30 Hz."""
    mode = _DisplayMode((0, *window.size), hertz)
    _sdl.SDL_SetWindowDisplayMode(c_void_p(_sdl.SDL_GetWindowFromID(window.id)), byref(mode))


def key_at(scancode: int) -> int:
    """The code of the key that is in this place, in the keyboard layout in use."""
    return int(_sdl.SDL_GetKeyFromScancode(scancode))


def is_trackpad(touch_id: int) -> bool:
    """A Mac reports fingers on its trackpad as it does those on a screen."""
    return touch_id == MOUSE_TOUCH or _sdl.SDL_GetTouchDeviceType(c_int64(touch_id)) > 0


class RendererExtras:
    """What pygame's Renderer cannot do, for the one that a window has."""

    def __init__(self, window: video.Window) -> None:
        self._window = c_void_p(_sdl.SDL_GetWindowFromID(window.id))
        self._renderer = c_void_p(_sdl.SDL_GetRenderer(self._window))

    def present(self) -> None:
        """Show the frame, and let other threads run meanwhile.

        pygame's own keeps Python's lock as it waits for the screen, so no button would be scanned.
        """
        _sdl_unlocked.SDL_RenderPresent(self._renderer)

    def clip(self, area: Area | None) -> None:
        _sdl.SDL_RenderSetClipRect(self._renderer, area and (c_int * 4)(*area))

    @property
    def pixels(self) -> Size:
        """The window's size. On a high-density screen it is more than pygame says."""
        width, height = c_int(), c_int()
        _sdl.SDL_GetRendererOutputSize(self._renderer, byref(width), byref(height))
        return width.value, height.value

    @property
    def window_flags(self) -> int:
        return int(_sdl.SDL_GetWindowFlags(self._window))

    @property
    def name(self) -> str:
        _sdl.SDL_GetRendererInfo(self._renderer, byref(info := _RendererInfo()))
        return str(info.name.decode())

    @property
    def hertz(self) -> int:
        screen = _sdl.SDL_GetWindowDisplayIndex(self._window)
        _sdl.SDL_GetCurrentDisplayMode(screen, byref(mode := _DisplayMode()))
        return int(mode.hertz)
