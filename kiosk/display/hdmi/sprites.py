"""Pictures of single things, in pixels, drawn once and kept. A frame only ever copies them."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise, product
from math import cos, hypot, radians, sin
from typing import Any, NamedTuple, TypeVar

import pygame
from cachetools import LRUCache, cached
from font_fredoka_one import FredokaOne
from font_source_sans_pro import font_files_ttf
from pygame import SRCALPHA, Rect, Surface, draw
from pygame.transform import rotozoom, smoothscale

from kiosk.display.faces import PIPS
from kiosk.display.hdmi.palette import CREAM, GOLD, GROUNDS, INK, SEATS, Colour, mix
from kiosk.display.views import Theme
from kiosk.text.glyphs import nearest

CACHE_BYTES = 14 * 1024 * 1024
#: pygame draws hard edges, so shapes are drawn this much larger and shrunk.
FINE = 2

Maker = TypeVar("Maker", bound=Callable[..., Surface])
_kept: LRUCache[Any, Surface] = LRUCache(CACHE_BYTES, lambda s: s.get_pitch() * s.get_height())


def sprite(make: Maker) -> Maker:
    return cached(_kept, key=lambda *arguments: (make, arguments))(make)  # type: ignore[return-value]


class Typeface(NamedTuple):
    path: str
    #: The height of a capital, as a share of the size.
    capitals: float


DISPLAY = Typeface(FredokaOne, 0.72)
BODY = Typeface(font_files_ttf["SourceSansProSemibold"], 0.66)


@lru_cache(maxsize=32)
def font(typeface: Typeface, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(typeface.path, pixels)


def close_fonts() -> None:
    """SDL_ttf keeps each glyph that an open font has drawn: at 250 pixels, up to 2.3 MB of them."""
    font.cache_clear()


@lru_cache(maxsize=512)
def _has(typeface: Typeface, sign: str) -> bool:
    """SDL_ttf measures what a font lacks as it does U+FFFF, which no font has."""
    if sign.isascii():
        return True
    metrics = font(typeface, 200).metrics
    return metrics(sign)[0] not in (None, metrics("\uffff")[0])


@lru_cache(maxsize=256)
def drawable(words: str, typeface: Typeface) -> tuple[str, Typeface]:
    """What to draw, and in which face. BODY has more alphabets, for a line that needs them."""
    lacking = {sign for sign in words if not (sign.isspace() or _has(typeface, sign))}
    if any(_has(BODY, sign) for sign in lacking):
        typeface = BODY
    return "".join(nearest(sign, partial(_has, typeface)) for sign in words), typeface


@lru_cache(maxsize=1024)
def text_metrics(words: str, typeface: Typeface, pixels: int) -> tuple[int, int]:
    """The width of some text, and how far its baseline is from the top of its sprite."""
    opened = font(typeface, pixels)
    return opened.size(words)[0], opened.get_ascent()


@sprite
def text(words: str, typeface: Typeface, pixels: int, colour: Colour) -> Surface:
    return font(typeface, pixels).render(words, True, colour)


def _clear(width: int, height: int, colour: Colour) -> Surface:
    """Transparent, but of the colour that is to fade into it, or edges would come out dark."""
    surface = Surface((width, height), SRCALPHA)
    surface.fill((*colour, 0))
    return surface


@sprite
def disc(radius: int, fill: Colour | None, ring: Colour | None, thickness: int) -> Surface:
    size = 2 * radius
    fine = _clear(size * FINE, size * FINE, ring or fill or INK)
    middle = (radius * FINE, radius * FINE)
    draw.circle(fine, ring or fill or INK, middle, radius * FINE)
    if ring:
        draw.circle(fine, fill or (*ring, 0), middle, (radius - thickness) * FINE)
    return smoothscale(fine, (size, size))


@sprite
def corner(radius: int, fill: Colour, edge: Colour | None, thickness: int, which: int) -> Surface:
    """A quarter of a disc: 0 and 1 are the top corners, 2 and 3 the bottom."""
    area = Rect(which % 2 * radius, which // 2 * radius, radius, radius)
    return disc(radius, fill, edge, thickness).subsurface(area).copy()


@sprite
def glow(radius: int, colour: Colour) -> Surface:
    steps = 24
    coarse = _clear(2 * steps, 2 * steps, colour)
    for step in range(steps - 1, 0, -1):
        strength = min(1.0, 1.9 * (1 - step / steps)) ** 2
        draw.circle(coarse, (*colour, round(170 * strength)), (steps, steps), step)
    return smoothscale(coarse, (2 * radius, 2 * radius))


@sprite
def arc(radius: int, thickness: int, degrees: int, colour: Colour) -> Surface:
    """Part of a ring, clockwise from the top."""
    fine = _clear(2 * radius * FINE, 2 * radius * FINE, colour)
    turns = [radians(degree) for degree in range(0, degrees + 1, 3)]
    rims = [(radius, turn) for turn in turns] + [(radius - thickness, t) for t in reversed(turns)]
    if degrees >= 3:
        points = [((radius + r * sin(t)) * FINE, (radius - r * cos(t)) * FINE) for r, t in rims]
        draw.polygon(fine, colour, points)
    return smoothscale(fine, (2 * radius, 2 * radius))


@sprite
def lines(
    size: tuple[int, int],
    thickness: int,
    strokes: tuple[tuple[Colour, tuple[tuple[float, float], ...]], ...],
) -> Surface:
    """Round-ended strokes through points that run from 0 to 1 across the sprite."""
    surface = _clear(*size, strokes[0][0])
    radius = max(1, thickness // 2)
    width, height = size[0] - 2 * radius, size[1] - 2 * radius
    for colour, points in strokes:
        nib = disc(radius, colour, None, 0)
        for start, end in pairwise(pygame.Vector2(x * width, y * height) for x, y in points):
            dabs = max(1, int(start.distance_to(end)))
            surface.blits([(nib, start.lerp(end, dab / dabs)) for dab in range(dabs + 1)], False)
    return surface


@sprite
def die(face: int, size: int, angle: int, body: Colour, kept: bool) -> Surface:
    side, margin = size * FINE, 2 * FINE
    upright = _clear(side + 2 * margin, side + 2 * margin, GOLD if kept else body)
    block = Rect(margin, margin, side, side)
    rim = GOLD if kept else mix(body, INK, 0.12)
    draw.rect(upright, rim, block, border_radius=side // 5)
    inset = block.inflate(-side // (9 if kept else 18), -side // (9 if kept else 18))
    draw.rect(upright, body, inset, border_radius=side // 6)
    for across, down in PIPS[face]:
        middle = (block.centerx + across * side * 0.25, block.centery + down * side * 0.25)
        draw.circle(upright, INK, middle, side * (0.12 if face == 1 else 0.088))
    turned = rotozoom(upright, angle, 1 / FINE)
    turned = turned.subsurface(turned.get_bounding_rect())

    drop = max(1, size // 16)
    shadow = turned.copy()
    shadow.fill((0, 0, 0, 110), special_flags=pygame.BLEND_RGBA_MULT)
    whole = Surface((turned.get_width(), turned.get_height() + 2 * drop), SRCALPHA)
    whole.blit(shadow, (0, 2 * drop))
    whole.blit(turned, (0, drop))
    return whole


@sprite
def bell(size: int) -> Surface:
    side = size * FINE
    fine = _clear(side, side, GOLD)
    dome = Rect(side * 0.2, side * 0.1, side * 0.6, side * 0.66)
    draw.circle(fine, mix(GOLD, INK, 0.3), (side / 2, side * 0.86), side * 0.11)
    draw.circle(fine, GOLD, (side / 2, side * 0.08), side * 0.07)
    draw.rect(fine, GOLD, dome, 0, 0, dome.width // 2, dome.width // 2)
    draw.rect(fine, GOLD, (side * 0.08, side * 0.7, side * 0.84, side * 0.13), 0, side // 16)
    draw.ellipse(fine, CREAM, (side * 0.3, side * 0.24, side * 0.09, side * 0.22))
    return smoothscale(fine, (size, size))


@lru_cache(maxsize=len(Theme))
def _pool_of_light(theme: Theme) -> Surface:
    middle, corners, _ = GROUNDS[theme]
    coarse = Surface((33, 19), 0, 32)
    for across, down in product(range(17), range(10)):
        distance = hypot(across / 16, down / 9) / hypot(1, 1)
        colour = mix(middle, corners, sin(distance * 1.57) ** 1.6)
        for spot in product((16 - across, 16 + across), (9 - down, 9 + down)):
            coarse.set_at(spot, colour)
    return coarse


# A full-size backdrop is 8 MB, so only the one showing is kept.
@lru_cache(maxsize=1)
def backdrop(theme: Theme, size: tuple[int, int]) -> Surface:
    surface = smoothscale(_pool_of_light(theme), size)
    width, height = size
    if theme is Theme.RING:
        for rope, colour in enumerate((SEATS[0], CREAM, SEATS[1])):
            strip = (0, height * (0.225 + 0.047 * rope), width, max(2, height // 130))
            surface.fill(mix((0, 0, 0), colour, 0.2), strip, pygame.BLEND_RGB_ADD)
    if theme is Theme.PARTY:
        reach = hypot(width, height)
        for ray in range(0, 360, 24):
            ends = [radians(ray + 2), radians(ray + 11)]
            points = [(width / 2 + reach * cos(a), height / 2 + reach * sin(a)) for a in ends]
            draw.polygon(surface, GROUNDS[theme][0], [(width / 2, height / 2), *points])
    return surface
