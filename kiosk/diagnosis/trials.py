"""Trials of the real libraries. The doctor runs each as a process of its own, since one may crash.

    python -m kiosk.diagnosis.trials picture /dev/dri/card1
    python -m kiosk.diagnosis.trials sound sysdefault:CARD=vc4hdmi0

A trial prints "ok", or else what stopped it.
"""

import os
import sys
from ctypes import CDLL, c_char_p, c_void_p
from pathlib import Path

PASSED = "ok"
NO_KMSDRM = "this pygame's SDL has no KMSDRM driver"
EGL_PLATFORM_GBM = 0x31D7


def picture(card: str) -> str:
    """Try all that SDL does in order to draw, short of taking over the screen."""
    import pygame  # noqa: F401

    maps = Path("/proc/self/maps").read_text().split()
    sdl = CDLL(next(path for path in maps if "/libSDL2-2" in path))
    sdl.SDL_GetVideoDriver.restype = c_char_p
    if b"KMSDRM" not in map(sdl.SDL_GetVideoDriver, range(sdl.SDL_GetNumVideoDrivers())):
        return NO_KMSDRM
    drm, gbm, egl, _ = map(CDLL, ("libdrm.so.2", "libgbm.so.1", "libEGL.so.1", "libGLESv2.so.2"))
    opened = os.open(card, os.O_RDWR)
    drm.drmDropMaster(opened)  # the first to open a card is given the screen
    gbm.gbm_create_device.restype = egl.eglGetPlatformDisplay.restype = c_void_p
    device = gbm.gbm_create_device(opened)
    display = device and egl.eglGetPlatformDisplay(EGL_PLATFORM_GBM, c_void_p(device), None)
    if not (display and egl.eglInitialize(c_void_p(display), None, None)):
        return f"Mesa has no driver that works on {card}"
    return PASSED


def sound(alsa: str) -> str:
    from kiosk.config.schema import Sound
    from kiosk.hal.speaker import open_mixer
    from kiosk.sound.bank import RATE

    os.environ["SDL_AUDIODRIVER"] = "alsa"
    open_mixer(Sound(), RATE, alsa)
    return PASSED


if __name__ == "__main__":
    try:
        print({"picture": picture, "sound": sound}[sys.argv[1]](sys.argv[2]))
    except (OSError, RuntimeError) as error:  # pygame.error is a RuntimeError
        print(error)
