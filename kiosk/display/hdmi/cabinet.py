"""The rest of the cabinet, for the desktop window: both panels, their keys, and the OLEDs."""

from collections.abc import Mapping, Sequence

import pygame
from PIL import Image
from pygame import Rect, Surface

from kiosk.controls import PANELS, Control
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, GOOD, INK, MUTED, SEATS, SLATE, mix
from kiosk.display.timeline import Timeline
from kiosk.display.views import Pattern, Picture
from kiosk.hal.stamps import Copy, Fill, Size, Sprite, Stamp

UNITS = (1640, 740)
SCREEN = (304, 24, 1032, 580)
LEFTS = (16, 1352)
PHOSPHOR = (0xBF, 0xEE, 0xFF)
KEY_LEGENDS = {"comma": ",", "period": ".", "semicolon": ";", "left": "←", "right": "→"}

Place = tuple[float, float, float, float]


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


def key_legend(keys: Sequence[str]) -> str:
    return KEY_LEGENDS.get(keys[0], keys[0].replace("kp_", "pad ").title())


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
    """The window's skin, for a window of one size."""

    def __init__(self, size: Size, keys: Mapping[Control, Sequence[str]]) -> None:
        self._keys = keys
        self._grid = grid = Grid(size, units=UNITS)
        # Buttons are to stay round and the screen wide, and these legends are read up close.
        grid.rise, grid.smallest_text = grid.scale, 1
        grid.top = (size[1] - UNITS[1] * grid.scale) / 2
        self.screen = grid.area(*SCREEN)

    def control_at(self, point: tuple[int, int]) -> Control | None:
        under = (c for c, at in PLACES.items() if Rect(self._grid.area(*at)).collidepoint(point))
        return next(under, None)

    def lay_out(
        self, lit: frozenset[Control], held: frozenset[Control], oleds: Sequence[Image.Image]
    ) -> list[Stamp]:
        canvas = Canvas(self._grid, Timeline(Picture(Pattern.BLACK), 0))
        canvas.stamps.append(Fill(SLATE, ((0, 0, *self._grid.size),)))
        x, y, width, height = SCREEN
        canvas.box(x - 8, y - 8, width + 16, height + 16, (0, 0, 0), EDGE, 10, 2)
        for seat, left in enumerate(LEFTS):
            canvas.box(left, 16, 272, 708, INK, SEATS[seat], 20)
            canvas.text(f"PLAYER {seat + 1}", left + 136, 48, 28, SEATS[seat])
            area, image = self._grid.area(left + 8, 80, 256, 128), oleds[seat]
            canvas.stamps.append(Copy(OledFace(image.tobytes(), image.size, area[2:]), area))
        for control, place in PLACES.items():
            self._button(canvas, control, place, control in lit, control in held)
        return canvas.stamps

    def _button(
        self, canvas: Canvas, control: Control, place: Place, lit: bool, held: bool
    ) -> None:
        x, y, width, height = place
        colour = MUTED if control.panel is None else SEATS[control.panel]
        colour = {"ROLL": GOLD, "ENTER": GOOD}.get(control.legend, colour)
        fill = colour if lit else mix(INK, colour, 0.14)
        edge = CREAM if held else mix(INK, colour, 0.6)
        canvas.box(x, y + 3 * held, width, height, fill, edge, 37, 5 if held else 2)
        size, ink = 40 if control.number else 24, INK if lit else MUTED
        canvas.text(control.legend, x + width / 2, y + height / 2 + 3 * held, size, ink)
        canvas.text(key_legend(self._keys[control]), x + width / 2, y + height + 21, 24, face=BODY)
