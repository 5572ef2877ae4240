"""A real X screen that nobody sees (Xvfb), for the window's tests and for timing it."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from PIL import Image, ImageGrab


class XScreen:
    """Works the windows on one screen with real key and mouse events, by way of xdotool."""

    def __init__(self, display: str) -> None:
        self.display = display
        #: For a program that is to open its window here.
        self.environment = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            # Xvfb has no GPU, so OpenGL would only have Mesa draw every frame over again.
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_RENDER_DRIVER": "software",
        }

    def run(self, *command: object) -> str:
        words = list(map(str, command))
        options: dict[str, Any] = {"capture_output": True, "text": True, "timeout": 60}
        return str(subprocess.run(words, env=self.environment, **options).stdout.strip())

    def do(self, *words: object) -> str:
        return self.run("xdotool", *words)

    def window_of(self, pid: int) -> str:
        """Its number, or "" if that process has none on show yet."""
        return self.do("search", "--onlyvisible", "--pid", pid)

    def keys(self, keys: str) -> None:
        """Each is a keysym, such as "Return", or else the number of a key's place."""
        self.do("key", "--delay", 30, *keys.split())

    def look(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)


@contextmanager
def running(command: Sequence[object], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    """Popen alone would wait for ever on a child that does not stop."""
    with subprocess.Popen(list(map(str, command)), text=True, **options) as child:
        try:
            yield child
        finally:
            child.terminate()
            try:
                child.wait(30)
            finally:
                child.kill()


@contextmanager
def x_screen(width: int, height: int) -> Iterator[XScreen]:
    screen = ("-screen", 0, f"{width}x{height}x24")
    command = ["Xvfb", "-displayfd", 1, *screen, "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE) as server:
        assert server.stdout
        yield XScreen(f":{server.stdout.readline().strip()}")
