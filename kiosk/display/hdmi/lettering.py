"""Words on the main screen: the typefaces, measuring a line, and the sprites of one."""

from functools import cache, lru_cache, partial
from threading import RLock
from typing import NamedTuple

import pygame
from cachetools import LRUCache, cached
from font_fredoka_one import FredokaOne
from font_source_sans_pro import font_files_ttf
from pygame import Surface

from kiosk.display.hdmi.palette import INK, Colour
from kiosk.display.hdmi.shapes import clear
from kiosk.hal.stamps import Size, Sprite
from kiosk.text.glyphs import nearest

#: FreeType may be used by only one thread at a time, and pygame does not see to that.
_freetype = RLock()
#: About how much memory the open fonts may take. Each size is a font, and a game has a dozen.
FONT_BYTES = 6_000_000


class Typeface(NamedTuple):
    """A font file, and the height of its capitals as a share of its size."""

    path: str
    #: The height of a capital, as a share of the size.
    capitals: float


DISPLAY = Typeface(FredokaOne, 0.72)
BODY = Typeface(font_files_ttf["SourceSansProSemibold"], 0.66)


def _likely_bytes(opened: pygame.font.Font) -> int:
    """About what a font takes once it has drawn a whole alphabet: SDL_ttf keeps every glyph."""
    return 150_000 + 22 * opened.get_height() ** 2


_open_fonts: LRUCache[object, pygame.font.Font] = LRUCache(FONT_BYTES, _likely_bytes)


def font(typeface: Typeface, pixels: int) -> pygame.font.Font:
    """Hold `_freetype` to call it. A line takes ten times as long in a font that is newly open."""
    # A font that is used after pygame, or its font module, has been quit crashes the process.
    if not pygame.font.get_init():
        close_fonts()
        pygame.font.init()
    _close_when_pygame_quits()
    return _open(typeface.path, pixels)


@cache
def _close_when_pygame_quits() -> None:
    """Asked only once until then, since pygame keeps every request."""
    pygame.register_quit(_open_fonts.clear)
    pygame.register_quit(_close_when_pygame_quits.cache_clear)


@cached(_open_fonts)
def _open(path: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(path, pixels)


def close_fonts() -> None:
    with _freetype:
        _open_fonts.clear()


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
            return font(self.typeface, self.pixels).render(self.words, True, colour)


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
        # All is one colour, so the greater opacity does as well as a blend, and is quicker.
        ink_in = partial(spread.blit, special_flags=pygame.BLEND_RGBA_MAX)
        ink_in(letters, (slant, 0))
        spare = spread.copy()  # one for every pass, since new memory costs more than the pass
        # Each pass doubles the copies. They sweep an octagon, which passes for a round nib.
        for x, y in ((slant, slant), (-slant, slant), (straight, 0), (0, straight), (0, reach)):
            # Long strides would leave scallops, so large letters take each in two.
            first = (int(x / 3), int(y / 3)) if reach > 6 else (0, 0)
            for shift in filter(any, (first, (x - first[0], y - first[1]))):
                memoryview(spare.get_buffer())[:] = spread.get_buffer()  # type: ignore
                ink_in(spare, shift)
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
