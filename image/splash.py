"""Draws the picture that is shown while the card boots, as rows for splash.sh to write.

python splash.py FOLDER
"""

import struct
import sys
from pathlib import Path

from pygame import Color, Rect

from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.title import sign
from kiosk.display.timeline import Timeline
from kiosk.display.views import Picture, TitleView
from kiosk.hal.glass import off_screen
from kiosk.text.language import ENGLISH

#: The smallest screen that a cabinet is likely to have is 800 × 480.
SCREEN, SIGN = (800, 450), Rect(0, 0, 800, 152)


def pixel(colour: Color, depth: int) -> bytes:
    """As a console with so many bits for each pixel holds it."""
    if depth == 16:
        return struct.pack("<H", colour.r >> 3 << 11 | colour.g >> 2 << 5 | colour.b >> 3)
    return bytes((colour.b, colour.g, colour.r, 255))


def main(folder: Path) -> None:
    view = TitleView(since=0)
    canvas = Canvas(Grid(SCREEN), Timeline(Picture(view), 0), ENGLISH)
    sign(canvas, view, 16)
    glass = off_screen(SCREEN, 0)
    glass.show(canvas.stamps)
    picture = glass.photograph()
    for depth in (16, 32):
        (folder / str(depth)).mkdir(parents=True)
        for y in range(SIGN.height):
            row = (pixel(picture.get_at((x, y)), depth) for x in range(SIGN.width))
            (folder / str(depth) / f"{y:03}").write_bytes(b"".join(row))
    (folder / "size").write_text(f"{SIGN.width} {SIGN.height}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
