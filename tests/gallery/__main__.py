"""`python -m tests.gallery DIR [WIDTHxHEIGHT [LANGUAGE]]` saves a picture of every screen."""

import sys
from functools import partial
from pathlib import Path

import pygame
from PIL import Image

from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.oled.screen import draw
from kiosk.hal.glass import photograph
from kiosk.text.language import ENGLISH
from tests.gallery import WALKS, shots


def save_all(folder, size, code):
    folder.mkdir(parents=True, exist_ok=True)
    every = (shot for walk in WALKS for shot in shots(walk, code))
    for number, (name, picture, now) in enumerate(every):
        surface = photograph(lay_out(picture, now, Grid(size, picture.margin(0))).stamps, size)
        path = partial("{}/{:03} {}{}.png".format, folder, number, name.replace("/", "-"))
        pygame.image.save(surface, path(""))
        strip = Image.new("L", (3 * 132, 68), 70)
        for place, panel in enumerate((None, 0, 1)):
            strip.paste(draw(picture, now, panel).image, (132 * place + 2, 2))
        strip.resize((3 * strip.width, 3 * strip.height), 0).save(path(" oled"))


if __name__ == "__main__":
    folder, size, code = *sys.argv[1:], *("1280x720", ENGLISH)[len(sys.argv) - 2 :]
    save_all(Path(folder), tuple(map(int, size.split("x"))), code)
