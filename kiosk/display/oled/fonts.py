"""Type for one-bit screens: luma's 5×7 LCD font for small lines, Fredoka for large ones."""

from functools import cache, lru_cache
from unicodedata import normalize

from font_fredoka_one import FredokaOne
from luma.core.legacy.font import LCD_FONT
from PIL import Image, ImageDraw, ImageFont

from kiosk.text.glyphs import nearest

#: A font is SMALL, BOLD, or the size in pixels of the large one.
SMALL, BOLD = 0, 1
LINE = 9

#: What the LCD font lacks or squashes: descenders, a plain zero, some punctuation. A glyph is
#: its columns, left to right, with the top row in the lowest bit.
GLYPHS = {
    " ": (0, 0),
    "g": (0x038, 0x144, 0x144, 0x144, 0x0FC),
    "j": (0x100, 0x104, 0x0FD),
    "p": (0x1FC, 0x044, 0x044, 0x044, 0x038),
    "q": (0x038, 0x044, 0x044, 0x044, 0x1FC),
    "y": (0x03C, 0x140, 0x140, 0x140, 0x0FC),
    "0": (0x3E, 0x41, 0x41, 0x41, 0x3E),
    ",": (0x100, 0x0C0),
    ".": (0x40,),
    ":": (0x24,),
    "'": (0x03,),
    "-": (0x08,) * 3,
    "−": (0x08,) * 5,
    "×": (0x22, 0x14, 0x08, 0x14, 0x22),
    "÷": (0x08, 0x08, 0x2A, 0x08, 0x08),
    "•": (0x1C, 0x1C, 0x1C),
    "·": (0x08,),
    "…": (0x40, 0, 0, 0x40, 0, 0, 0x40),
    "←": (0x08, 0x1C, 0x2A, 0x08, 0x08, 0x08),
    "¡": (0x1F4,),
    "¿": (0x0C0, 0x120, 0x114, 0x100, 0x080),
    "ß": (0x7E, 0x01, 0x49, 0x56, 0x20),
    "æ": (0x20, 0x54, 0x54, 0x38, 0x54, 0x54, 0x18),
    "œ": (0x38, 0x44, 0x44, 0x38, 0x54, 0x54, 0x18),
    "Æ": (0x7E, 0x09, 0x09, 0x7F, 0x49, 0x49, 0x41),
    "Œ": (0x3E, 0x41, 0x41, 0x7F, 0x49, 0x49, 0x41),
    "«": (0x10, 0x28, 0x54, 0x28, 0x44),
    "»": (0x44, 0x28, 0x54, 0x28, 0x10),
    "\N{RIGHT SINGLE QUOTATION MARK}": (0x03,),
}
CEDILLA = "\N{COMBINING CEDILLA}"
#: Five columns each, in the two rows above a small letter or, for the cedilla, below it.
ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": (0, 1, 2, 0, 0),
    "\N{COMBINING ACUTE ACCENT}": (0, 0, 2, 1, 0),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (0, 2, 1, 2, 0),
    "\N{COMBINING TILDE}": (0, 1, 1, 1, 1),
    "\N{COMBINING DIAERESIS}": (0, 1, 0, 1, 0),
    CEDILLA: (0, 0x100, 0x180, 0, 0),
}
#: The rows of a capital that are kept when it is squeezed under an accent.
SQUEEZED = (0, 1, 3, 5, 6)


def _is_plain(sign: str) -> bool:
    return sign in GLYPHS or " " < sign <= "~"


def has_small(sign: str) -> bool:
    parts = normalize("NFD", sign)
    return _is_plain(sign) or (parts[0].isascii() and parts[1:] in ACCENTS)


def _columns(sign: str) -> list[int]:
    if _is_plain(sign):
        return list(GLYPHS.get(sign) or bytes(LCD_FONT[ord(sign)]).strip(b"\0"))
    letter, accent = tuple(normalize("NFD", sign))
    columns = _columns(letter)
    if accent != CEDILLA and letter.isupper():
        columns = [sum((c >> row & 1) << to for to, row in enumerate(SQUEEZED, 2)) for c in columns]
    elif accent != CEDILLA:
        columns = [column & ~0b11 for column in columns]  # the dot of an i
    marks = ACCENTS[accent][(5 - len(columns)) // 2 :]
    return [column | mark for column, mark in zip(columns, (*marks, 0, 0), strict=False)]


@cache
def _small_glyph(sign: str, bold: bool) -> Image.Image:
    columns = _columns(nearest(sign, has_small))
    if bold and sign not in "mwMW":
        columns = [a | b for a, b in zip([*columns, 0], [0, *columns], strict=True)]
    glyph = Image.new("1", (len(columns), LINE))
    glyph.putdata([255 * (column >> row & 1) for row in range(LINE) for column in columns])
    return glyph


def _large_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FredokaOne, size, layout_engine=ImageFont.Layout.BASIC)


def has_large(sign: str) -> bool:
    """Fredoka leaves a gap for what it lacks."""
    return sign == " " or _large_font(20).getmask(sign).getbbox() is not None


@cache
def _large_glyph(sign: str, size: int) -> Image.Image:
    sign, above = nearest(sign, has_large), headroom(size)
    glyph = Image.new("1", (2 * size, above + size))
    pen = ImageDraw.Draw(glyph)
    pen.text((2, above + capital_height(size)), sign, 255, _large_font(size), anchor="ls")
    if sign.isascii():  # so that only an accent ever stands above the line's top
        pen.rectangle((0, 0, 2 * size, above - 1), 0)
    left, _, right, _ = glyph.getbbox() or (0, 0, size // 5, 0)
    return glyph.crop((left, 0, right, above + size))


def headroom(font: int) -> int:
    """The rows of lettering that are above the top of its capitals, for their accents."""
    return 0 if font in (SMALL, BOLD) else font // 4


def capital_height(font: int) -> int:
    return 7 if font in (SMALL, BOLD) else round(0.76 * font)


@lru_cache(maxsize=256)
def lettering(text: str, font: int) -> Image.Image:
    """Text as a mask. Glyphs are set one by one, a pixel apart, so that none run together."""
    small = font in (SMALL, BOLD)
    glyphs = [_small_glyph(s, font == BOLD) if small else _large_glyph(s, font) for s in text]
    line = Image.new("1", (sum(glyph.width + 1 for glyph in glyphs) - 1, glyphs[0].height))
    left = 0
    for glyph in glyphs:
        line.paste(glyph, (left, 0))
        left += glyph.width + 1
    return line
