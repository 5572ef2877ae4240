"""What each 1080p frame costs, with SDL and Mesa at work and the GPU's share left out."""

import ctypes
import os

from kiosk.bench import drawing
from kiosk.bench.filming import FULL_HD, Frame
from kiosk.config.schema import Hdmi
from kiosk.hal.monitor import Monitor
from tools.arm_bench import release, sampling
from tools.arm_bench.job import Drawn, Played

RENDERER = "opengles2"
ENVIRONMENT = {
    "SDL_RENDER_DRIVER": RENDERER,
    "SDL_FRAMEBUFFER_ACCELERATION": RENDERER,
    # Mesa accepts every call, and draws nothing.
    "GALLIUM_NOOP": "1",
}


def open_monitor() -> Monitor:
    os.environ.update(ENVIRONMENT)
    monitor = Monitor(Hdmi(size="{}x{}".format(*FULL_HD)), "offscreen", FULL_HD, lambda: True)
    monitor.check()
    _require_gles()
    return monitor


def count(film: list[Frame], monitor: Monitor, of_release: bool) -> Played:
    sample = (sampling.stretches if of_release else sampling.whole)(len(film))
    costs = release.costs if of_release else drawing.costs
    drawn = []
    for cost in costs([film[place] for place in sample.played], monitor):
        if (place := sample.played[cost.frame]) in sample.counted:
            view = type(film[place][0].view).__name__
            drawn.append(Drawn(cost.drawing, cost.others, view, place, cost.uploaded, cost.waited))
    return Played(len(film), len(sample.counted), drawn)


def _require_gles() -> None:
    """SDL falls back to software without a word, and pygame cannot say which renderer it got."""
    sdl = ctypes.CDLL("libSDL2-2.0.so.0")
    sdl.SDL_GL_GetCurrentWindow.restype = sdl.SDL_GetRenderer.restype = ctypes.c_void_p
    renderer = sdl.SDL_GetRenderer(ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()))
    info = (ctypes.c_char_p * 16)()  # room for an SDL_RendererInfo, which begins with the name
    sdl.SDL_GetRendererInfo(ctypes.c_void_p(renderer), info)
    if info[0] != RENDERER.encode():
        raise RuntimeError(f"the screen is not drawn by SDL's {RENDERER} renderer")
