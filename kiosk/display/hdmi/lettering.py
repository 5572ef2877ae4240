"""Words on the main screen: the typefaces, measuring a line, and the sprites of one."""

from functools import lru_cache, partial
from threading import RLock
from typing import NamedTuple

import pygame
from font_fredoka_one import FredokaOne
from font_source_sans_pro import font_files_ttf
from pygame import Surface

from kiosk.display.hdmi.palette import INK, Colour
from kiosk.display.hdmi.shapes import clear
from kiosk.hal.stamps import Size, Sprite
from kiosk.text.glyphs import nearest

#: FreeType may be used by only one thread at a time, and pygame does not see to that.
_freetype = RLock()
#: Up to this many pixels, a font's glyphs take little room, and it stays open for the next line.
SMALL_FONT = 64
#: Each size is a font of its own, which is slow to open. A menu has about a dozen.
OPEN_FONTS = 16


class Typeface(NamedTuple):
    """A font file, and the height of its capitals as a share of its size."""

    path: str
    #: The height of a capital, as a share of the size.
    capitals: float


DISPLAY = Typeface(FredokaOne, 0.72)
BODY = Typeface(font_files_ttf["SourceSansProSemibold"], 0.66)


@lru_cache(maxsize=OPEN_FONTS)
def font(typeface: Typeface, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(typeface.path, pixels)


def close_fonts() -> None:
    """Close every open font, to give back its memory.

    SDL_ttf keeps each glyph that an open font has drawn: at 250 pixels, up to 2.3 MB of them.
    """
    if _freetype.acquire(blocking=False):  # whoever has it will close them
        font.cache_clear()
        _freetype.release()


@lru_cache(maxsize=512)
def _has(typeface: Typeface, sign: str) -> bool:
    """SDL_ttf measures what a font lacks as it does U+FFFF, which no font has."""
    if sign.isascii():
        return True
    with _freetype:
        found, missing = font(typeface, 200).metrics(sign + "\uffff")
    return found not in (None, missing)


@lru_cache(maxsize=256)
def drawable(words: str, typeface: Typeface) -> tuple[str, Typeface]:
    """What to draw, and in which face. BODY has more alphabets, for a line that needs them."""
    if words.isascii():
        return words, typeface
    lacking = {sign for sign in words if not (sign.isspace() or _has(typeface, sign))}
    if any(_has(BODY, sign) for sign in lacking):
        typeface = BODY
    return "".join(nearest(sign, partial(_has, typeface)) for sign in words), typeface


class TextLine(Sprite, frozen=True):
    """A line of text in white, to be tinted."""

    words: str
    typeface: Typeface
    pixels: int
    width: int
    height: int
    #: From the top of the sprite down to the middle of the capitals.
    middle: float

    @property
    def size(self) -> Size:
        return self.width, self.height

    def make(self) -> Surface:
        # SDL_ttf pads its rows, which GLES would have to close up on the drawing thread.
        return self.in_colour((255, 255, 255)).copy()

    def in_colour(self, colour: Colour) -> Surface:
        with _freetype:
            letters = font(self.typeface, self.pixels).render(self.words, True, colour)
            if self.pixels > SMALL_FONT:
                close_fonts()
        return letters


class Outline(Sprite, frozen=True):
    """Ink to go under a line: `reach` wider all round, and as much again below, for a shadow."""

    line: TextLine
    reach: int

    @property
    def size(self) -> Size:
        return self.line.width + 2 * self.reach, self.line.height + 3 * self.reach

    def make(self) -> Surface:
        reach, spread, letters = self.reach, clear(self.size, INK), self.line.in_colour(INK)
        slant = max(1, round(reach * 0.6))
        straight = 2 * (reach - slant)
        spread.blit(letters, (slant, 0))
        # Each pass doubles the copies. They sweep an octagon, which passes for a round nib.
        for x, y in ((slant, slant), (-slant, slant), (straight, 0), (0, straight), (0, reach)):
            # Long strides would leave scallops, so large letters take each in two.
            first = (int(x / 3), int(y / 3)) if reach > 6 else (0, 0)
            for shift in filter(any, (first, (x - first[0], y - first[1]))):
                spread.blit(spread.copy(), shift)
        return spread


@lru_cache(maxsize=512)
def line(words: str, typeface: Typeface, pixels: int) -> TextLine:
    words, typeface = drawable(words, typeface)
    with _freetype:
        width, height = font(typeface, pixels).size(words)
        ascent = font(typeface, pixels).get_ascent()
    return TextLine(words, typeface, pixels, width, height, ascent - typeface.capitals * pixels / 2)


@lru_cache(maxsize=512)
def fitted(words: str, typeface: Typeface, wanted: float, least: int, room: float) -> TextLine:
    """A line of the wanted size, or smaller if it needs more room, but never under the least."""
    pixels = max(least, round(wanted))
    while (tried := line(words, typeface, pixels)).width > room and pixels > least:
        pixels = max(least, min(pixels - 1, int(pixels * room / tried.width)))
    return tried
