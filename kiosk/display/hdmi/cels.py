"""Cels, which are art at a screen's scale: making their pixels, and placing them."""

from functools import lru_cache
from io import BytesIO
from math import ceil, floor

import pygame
from pygame import SRCALPHA, Surface

from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.svg import Art, load
from kiosk.display.views import Theme
from kiosk.hal.stamps import Area, Copy, Size, Sprite

#: A backdrop is made in this many strips, so that threads can share it and frames upload it.
STRIPS = 8
#: Units to a pixel, when all that is wanted is where some art lies.
ROUGH = 2


class Cel(Sprite, frozen=True):
    """Some art, at so many pixels to a unit across and down."""

    art: Art
    scale: tuple[float, float]
    #: The part of it that is wanted, in pixels from its origin.
    window: Area
    opaque: bool = False

    @property
    def size(self) -> Size:
        return self.window[2:]

    def make(self) -> Surface:
        left, top, width, height = self.window
        across, down = self.scale
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="matrix({across:.5f} 0 0 {down:.5f} {-left} {-top})">'
            f"{self.art.markup}</g></svg>"
        )
        loaded = pygame.image.load(BytesIO(document.encode()), "art.svg")
        # It comes with red and blue the other way round from a screen's, and in software would be
        # drawn 15 times slower. `convert` would mend that, but needs a display surface.
        loaded.set_alpha(None)
        surface = Surface((width, height), 0 if self.opaque else SRCALPHA, 32)
        surface.blit(loaded, (0, 0))
        return surface

    def at(self, x: float, y: float) -> Copy:
        """A stamp of this cel, unscaled, with its origin on this pixel."""
        left, top, width, height = self.window
        return Copy(self, (round(x) + left, round(y) + top, width, height))

    def bent(
        self, x: float, y: float, wide: float, tall: float, angle: float = 0, opacity: float = 1
    ) -> Copy:
        """Stretched, or mirrored by a negative stretch, then turned clockwise about its origin."""
        left, top, width, height = self.window
        left = round(wide * (left if wide > 0 else left + width))
        top = round(tall * (top if tall > 0 else top + height))
        area = round(x) + left, round(y) + top, round(abs(wide) * width), round(abs(tall) * height)
        tint = None if opacity == 1 else (255, 255, 255, round(255 * opacity))
        return Copy(self, area, angle, (-left, -top), wide < 0, tall < 0, tint)


@lru_cache(maxsize=400)
def cel(art: Art, scale: float) -> Cel:
    """Make a cel of some art, with a clear pixel all round so that it turns with a smooth edge."""
    left, top = floor(art.left * scale) - 1, floor(art.top * scale) - 1
    size = ceil(art.right * scale) + 1 - left, ceil(art.bottom * scale) + 1 - top
    return Cel(art, (scale, scale), (left, top, *size))


def trimmed(art: Art) -> Art:
    """The same in a box that is no larger than it needs, so that its sprite is not mostly clear."""
    rough = cel(art, 1 / ROUGH)
    inked = rough.make().get_bounding_rect().move(rough.window[:2]).inflate(2, 2)
    sides = inked.left, inked.top, inked.right, inked.bottom
    return Art(art.markup, *(ROUGH * side for side in sides))


def backdrop(theme: str, grid: Grid) -> tuple[Copy, ...]:
    """The scenes run on past their viewBox, to fill whatever margin the grid leaves."""
    return _strips(theme, grid.size, (grid.scale, grid.rise), round(grid.left), round(grid.top))


@lru_cache(maxsize=2 * len(Theme))
def _strips(
    theme: str, size: Size, scale: tuple[float, float], left: int, top: int
) -> tuple[Copy, ...]:
    art, (width, height) = load(f"scenes/{theme}"), size
    depth = ceil(height / STRIPS)
    windows = ((-left, y - top, width, depth) for y in range(0, height, depth))
    return tuple(Cel(art, scale, window, opaque=True).at(left, top) for window in windows)
