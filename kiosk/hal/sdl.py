"""Starting SDL's video with a driver of our choosing."""

import os

import pygame

from kiosk.errors import KioskError

#: Drivers that SDL falls back to, without a word, when there is nothing to draw on.
BLIND_DRIVERS = ("dummy", "offscreen")
KMSDRM_HINTS = {
    # Without libGL, SDL makes a GLES context but draws on it as desktop OpenGL: all is black.
    "SDL_FRAMEBUFFER_ACCELERATION": "opengles2",
    "SDL_RENDER_DRIVER": "opengles2",
    # Otherwise the page is flipped part-way down the screen, and the picture tears.
    "SDL_RENDER_VSYNC": "1",
}


class NoScreen(KioskError):
    pass


def start_video(driver: str | None) -> None:
    """(Re)start the display module; None lets SDL choose. Raises pygame.error."""
    pygame.display.quit()
    if driver == "kmsdrm":
        for hint, value in KMSDRM_HINTS.items():
            os.environ.setdefault(hint, value)
    before = os.environ.get("SDL_VIDEODRIVER")
    if driver:
        os.environ["SDL_VIDEODRIVER"] = driver
    try:
        pygame.display.init()
    finally:
        os.environ.pop("SDL_VIDEODRIVER", None)
        if before is not None:
            os.environ["SDL_VIDEODRIVER"] = before
