"""The layout for builders: the whole cabinet, with both panels, their keys, and the OLEDs."""

from collections.abc import Sequence

import pygame
from PIL import Image
from pygame import Surface

from kiosk.controls import PANELS, Control
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import EDGE, INK, SEATS, SLATE, Colour
from kiosk.display.window import parts
from kiosk.display.window.parts import Place
from kiosk.hal.desktop.skin import Showing, Target, Tool
from kiosk.hal.stamps import Area, Copy, Fill, Size, Sprite, Stamp

UNITS = (1640, 740)
SCREEN = (304, 24, 1032, 580)
LEFTS = (16, 1352)
PHOSPHOR = (0xBF, 0xEE, 0xFF)


def _places() -> dict[Control, Place]:
    places: dict[Control, Place] = {}
    for panel, left in zip(PANELS, LEFTS, strict=True):
        for number, control in panel.numbers.items():
            row, column = divmod(number - 1, 3)
            places[control] = left + 13 + 86 * column, 236 + 122 * row, 74, 74
        places[panel.roll] = left + 13, 610, 117, 60
        places[panel.enter] = left + 142, 610, 117, 60
    shared = {Control.LEFT: 520, Control.SELECT: 740, Control.RIGHT: 960, Control.RESET: 1176}
    return places | {control: (x, 626, 160, 56) for control, x in shared.items()}


PLACES = _places()


class OledFace(Sprite, frozen=True):
    """What an OLED shows, at the size that it has in the window."""

    bits: bytes
    shape: Size
    fitted: Size

    @property
    def size(self) -> Size:
        return self.fitted

    def make(self) -> Surface:
        image = Image.frombytes("1", self.shape, self.bits).convert("RGB")
        lit = pygame.image.frombuffer(image.tobytes(), self.shape, "RGB")
        # Whole pixels first, so that shrinking to fit blurs only their edges.
        large = pygame.transform.scale(lit, (4 * image.width, 4 * image.height))
        fitted = pygame.transform.smoothscale(large, self.size)
        fitted.fill(PHOSPHOR, special_flags=pygame.BLEND_RGB_MULT)
        return fitted


class CabinetDrawing:
    """Draws the whole cabinet round a small main screen, for somebody who is building one."""

    shows_oleds = True

    def __init__(self, size: Size) -> None:
        self._grid = grid = Grid(size, units=UNITS)
        # Buttons are to stay round and the screen wide, and these legends are read up close.
        grid.rise, grid.smallest_text = grid.scale, 1
        grid.top = (size[1] - UNITS[1] * grid.scale) / 2
        self.screen = grid.area(*SCREEN)
        self.places: dict[Target, Area] = {c: grid.area(*at) for c, at in PLACES.items()}

    def lay_out(self, showing: Showing, oleds: Sequence[Image.Image]) -> list[Stamp]:
        canvas = parts.canvas_on(self._grid, showing)
        canvas.stamps += [self._round_the_screen(SLATE, max(self._grid.size))]
        canvas.stamps += [self._round_the_screen(EDGE, self._grid.pixels(4))]
        for seat, left in enumerate(LEFTS):
            canvas.box(left, 16, 272, 708, INK, SEATS[seat], 20)
            canvas.text(f"PLAYER {seat + 1}", left + 136, 48, 28, SEATS[seat])
            area, image = self._grid.area(left + 8, 80, 256, 128), oleds[seat]
            canvas.stamps.append(Copy(OledFace(image.tobytes(), image.size, area[2:]), area))
        for control, (x, y, width, height) in PLACES.items():
            parts.button(canvas, control, PLACES[control], showing, 40 if control.number else 24)
            key = showing.keys.get(Tool.OPERATOR if control is Control.RESET else control, "")
            canvas.text(key, x + width / 2, y + height + 21, 24, face=BODY)
        return canvas.stamps

    def _round_the_screen(self, colour: Colour, reach: int) -> Fill:
        x, y, width, height = self.screen
        rows = ((x - reach, top, width + 2 * reach, reach) for top in (y - reach, y + height))
        return Fill(colour, (*rows, *((left, y, reach, height) for left in (x - reach, x + width))))
