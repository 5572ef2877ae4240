"""Type for one-bit screens: luma's 5×7 LCD font for small lines, Fredoka for large ones."""

from functools import cache, lru_cache
from unicodedata import normalize

from font_fredoka_one import FredokaOne
from luma.core.legacy.font import LCD_FONT
from PIL import Image, ImageDraw, ImageFont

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
    "·": (0x08,),
    "…": (0x40, 0, 0x40, 0, 0x40),
    "←": (0x08, 0x1C, 0x2A, 0x08, 0x08, 0x08),
}


@cache
def _small_glyph(sign: str, bold: bool) -> Image.Image:
    """Seven rows leave no room for an accent, so Ë is drawn as E; and what is unknown, as ?."""
    plain = sign if sign in GLYPHS else normalize("NFKD", sign)[0]
    code = ord(plain if " " < plain <= "~" else "?")
    columns = list(GLYPHS.get(plain) or bytes(LCD_FONT[code]).strip(b"\0"))
    if bold and sign not in "mwMW":
        columns = [a | b for a, b in zip([*columns, 0], [0, *columns], strict=True)]
    glyph = Image.new("1", (len(columns), LINE))
    glyph.putdata([255 * (column >> row & 1) for row in range(LINE) for column in columns])
    return glyph


@cache
def _large_glyph(sign: str, size: int) -> Image.Image:
    font = ImageFont.truetype(FredokaOne, size, layout_engine=ImageFont.Layout.BASIC)
    glyph = Image.new("1", (2 * size, size))
    ImageDraw.Draw(glyph).text((2, capital_height(size)), sign, 255, font, anchor="ls")
    left, _, right, _ = glyph.getbbox() or (0, 0, size // 5, 0)
    return glyph.crop((left, 0, right, size))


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
