"""A MockCabinet on the installed release's own libraries, so that its pixels are the service's.

Each line of input is a Python expression about `cab`, and is answered in JSON.
"""

import base64
import json
import shutil
import sys
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path

from kiosk.display.hdmi.canvas import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.errors import KioskError
from kiosk.store import remote
from kiosk.store.records import change_settings
from kiosk.testing import MockCabinet

# isort: split
import pygame  # after kiosk, which keeps its greeting off stdout

folder = Path(tempfile.mkdtemp())
cab = None


def boot(config, seed, held, calm):
    global cab
    if cab:
        cab.power_cut()
    (folder / "kiosk.toml").write_text(config)
    if calm and not cab:
        remote.change(folder / "data", change_settings(lambda s: replace(s, reduced_motion=True)))
    cab = MockCabinet(folder / "data", seed, folder / "kiosk.toml", held)


def new_card():
    global cab
    cab.power_cut()
    shutil.rmtree(folder / "data")
    cab = None


def new_stick(name):
    cab._stick.folder = folder / name
    cab.plug("stick")


def bad_stick(trouble):
    from kiosk.hal.stick import StickError, Trouble  # not in the first release

    def check(writing):
        raise StickError(Trouble[trouble])

    cab._stick.check = check


def picture():
    image = cab.image("hdmi")
    return packed(image.size, image.tobytes())


def timed_rows():
    labels = lay_out(cab._picture(), cab.now, Grid(cab.image("hdmi").size)).labels
    stamps = (label.stamp for label in labels if label.text.startswith("fastest"))
    areas = (stamp[1] if isinstance(stamp, tuple) else stamp.area for stamp in stamps)  # by release
    return [(top, top + height) for _, top, _, height in areas]


def out_of_order(size, message):
    from kiosk.display.hdmi.out_of_order import lay_out
    from kiosk.hal.glass import photograph

    surface = photograph(lay_out(Grid(size), *KioskError(message).cause_and_cure).stamps, size)
    return packed(size, pygame.image.tostring(surface, "RGB"))


def packed(size, pixels):
    return size, base64.b64encode(zlib.compress(pixels, 1)).decode()


for line in sys.stdin:
    print(json.dumps(eval(line)), flush=True)
