"""Time a key press to its picture in the real window, beside a bare pygame loop.

It needs Xvfb and xdotool. docs/speed.md has the method and the figures.
"""

import argparse
import os
import sys
from ctypes import CDLL, POINTER, Structure, c_char_p, c_int, c_ulong, c_void_p, string_at
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from kiosk.bench.measure import percentile
from kiosk.controls import Control
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.window.bar import Bar
from kiosk.hal.desktop import memory
from kiosk.hal.stamps import Area, Size
from kiosk.store import remote
from kiosk.testing import MockCabinet
from tools.x_screen import XScreen, running, x_screen

SIZES = ((1366, 768), (3840, 2160))
#: The key that is pressed, by X's number for its place, and what it is in the game.
KEY, CONTROL = 16, Control.P1_7
LOOK_EVERY, GIVE_UP_AFTER = 0.001, 60.0
ALL_PLANES, WHOLE_PIXELS = c_ulong(-1), 2

BARE_LOOP = """
import sys, pygame
from pygame._sdl2.video import Renderer, Window
pygame.display.init()
renderer, lit = Renderer(Window("bare", tuple(map(int, sys.argv[1:])))), False
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type in (pygame.KEYDOWN, pygame.WINDOWEXPOSED):
        lit ^= event.type == pygame.KEYDOWN
        renderer.draw_color = 255 * lit, 128, 0, 255
        renderer.clear()
        renderer.present()
"""


class _XImage(Structure):
    _fields_ = (("size_offset_and_format", c_int * 4), ("data", c_void_p))


class Stopwatch:
    """Presses a key and watches a row of pixels, through Xlib: xdotool takes too long to start."""

    def __init__(self, screen: XScreen, row: Area) -> None:
        self._x, self._xtest, self._row = CDLL("libX11.so.6"), CDLL("libXtst.so.6"), row
        self._x.XOpenDisplay.restype = c_void_p
        self._x.XDefaultRootWindow.restype = c_ulong
        self._x.XGetImage.restype = POINTER(_XImage)
        self._display = c_void_p(self._x.XOpenDisplay(c_char_p(screen.display.encode())))
        self._root = c_ulong(self._x.XDefaultRootWindow(self._display))

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def pixels(self) -> bytes:
        image = self._x.XGetImage(self._display, self._root, *self._row, ALL_PLANES, WHOLE_PIXELS)
        pixels = string_at(image.contents.data, 4 * self._row[2])
        self._x.XDestroyImage(image)
        return pixels

    def time_a_press(self) -> float:
        """In milliseconds, until the row has changed."""
        before, began = self.pixels(), perf_counter()
        for is_down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._display, KEY, is_down, c_ulong(0))
        while self.pixels() == before:
            if perf_counter() > began + GIVE_UP_AFTER:
                raise SystemExit("The key has changed nothing.")
            sleep(LOOK_EVERY)
        return 1000 * (perf_counter() - began)


def time_presses(
    screen: XScreen, pid: int, row: Area, presses: int, first_keys: str = ""
) -> list[float]:
    sleep(4)  # for the first frame: SDL may replace its first window with another
    screen.do("windowfocus", "--sync", screen.window_of(pid))
    for key in first_keys.split():
        screen.keys(key)
        sleep(3)
    watch, pauses, times = Stopwatch(screen, row), Random(1), []
    shown = watch.pixels()
    for _ in range(presses):
        sleep(pauses.uniform(0.4, 0.6))  # so that presses fall at every point of a frame
        if watch.pixels() != shown:
            raise SystemExit("The watched pixels have changed with no press.")
        times.append(watch.time_a_press())
        sleep(0.1)  # a large frame reaches the screen in parts
        shown = watch.pixels()
    watch.close()
    return times


def leave_a_sum_open(data: Path, size: Size) -> Area:
    """Save a game that waits for a pick. Returns the row through the middle of that number."""
    with MockCabinet(data, seed=1) as cab:
        for label in ("Main Event", "Addition", "1 player"):
            cab.choose(label)
        cab.settle()
        cab.tap("p1.roll")
        cab.settle()
        targets = lay_out(cab._picture(), cab.now, Grid(Bar(size).screen[2:])).targets
    assert remote.read(data).game
    memory.keep(memory.Memory(size), data)
    x, y, width, height = next(area for area, what in targets if what is CONTROL)
    return x + width // 4, y + height // 2, width // 2, 1


def measure(size: Size, presses: int) -> tuple[list[float], list[float]]:
    """The game's times, and the bare loop's."""
    with TemporaryDirectory() as folder, x_screen(*size) as screen:
        row, quiet = leave_a_sum_open(Path(folder), size), {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = [sys.executable, "-m", "kiosk", "--backend", "desktop", "--data-dir", folder]
        with running(command, env=screen.environment) as game:
            ours = time_presses(screen, game.pid, row, presses, first_keys="space")
        command = [sys.executable, "-c", BARE_LOOP, *map(str, size)]
        with running(command, env=screen.environment | quiet) as bare:
            return ours, time_presses(screen, bare.pid, row, presses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=60, help="for each figure (default: 60)")
    presses = parser.parse_args().presses
    print("| Window | Median | 95th percentile | Bare loop: median | 95th percentile | Load |")
    print("| --- | --- | --- | --- | --- | --- |")
    for size in SIZES:
        figures = [
            f"{figure:.1f} ms"
            for times in measure(size, presses)
            for figure in (median(times), percentile(times, 0.95))
        ]
        name = "\N{MULTIPLICATION SIGN}".join(map(str, size))
        print("|", " | ".join([name, *figures, f"{os.getloadavg()[0]:.1f}"]), "|", flush=True)


if __name__ == "__main__":
    main()
