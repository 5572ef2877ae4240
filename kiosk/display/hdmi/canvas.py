"""What drawings draw on. No pixel is made here: a canvas only lists the stamps of one frame.

Places and sizes are in the units of the `Grid`.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from functools import lru_cache, partial, wraps
from string import digits
from typing import Any, Concatenate, Literal, ParamSpec

from msgspec import Struct
from msgspec.structs import replace

from kiosk.controls import Control
from kiosk.display.faces import PIPS
from kiosk.display.hdmi import cels, lettering, shapes
from kiosk.display.hdmi.cels import cel
from kiosk.display.hdmi.grid import HEIGHT as HEIGHT
from kiosk.display.hdmi.grid import WIDTH as WIDTH
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.lettering import BODY, DISPLAY, Outline, TextLine, Typeface
from kiosk.display.hdmi.palette import CREAM, GROUNDS, INK, Colour, mix
from kiosk.display.hdmi.svg import Art, load, together
from kiosk.display.timeline import Timeline
from kiosk.display.views import Counter, Theme
from kiosk.display.wrapping import wrap
from kiosk.hal.stamps import Area, Clip, Copy, Fill, Sprite, Stamp
from kiosk.text.language import ENGLISH, language
from kiosk.text.words import Text, Wordings

P = ParamSpec("P")

MIDDLE = WIDTH / 2
SMALL = 26
#: How many calls of one `reusable` drawing are remembered. The most are for a table's twenty rows.
CALLS_KEPT = 24

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Label(Struct, frozen=True, gc=False):
    """Text that was drawn: for the mock cabinet to read, and for tests of the layout."""

    text: str
    stamp: Copy
    pixels: int
    colour: Colour
    #: Whether it came within the width that it was given.
    fits: bool


class Canvas:
    """One frame of a picture. `earlier` is a frame of the same picture, to reuse parts of."""

    def __init__(
        self, grid: Grid, time: Timeline, code: str = ENGLISH, earlier: "Canvas | None" = None
    ) -> None:
        self.language = language(code)
        self.grid = grid
        self.time = time
        self.stamps: list[Stamp] = []
        self.labels: list[Label] = []
        #: What a click in the desktop window means: a button, or the place of a menu's option.
        self.targets: list[tuple[Area, Control | int]] = []
        self._expected: list[Callable[[], Iterable[Sprite]]] = []
        #: The colour of boxes that stand on this backdrop.
        self.ground = INK
        self.parts: dict[object, deque[_Part]] = (
            earlier.parts if earlier else defaultdict(partial(deque, maxlen=CALLS_KEPT))
        )

    def expect(
        self, find: Callable[P, Iterable[Sprite]], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Have the sprites that `find` gives made ahead of need, such as the faces of a die.

        It is called once for a picture, off the drawing thread. It must not hold the canvas, or
        old frames would pile up until the garbage collector held up a later one to free them.
        """
        self._expected.append(partial(find, *args, **kwargs))

    def expected_sprites(self) -> list[Sprite]:
        return list(dict.fromkeys(sprite for find in self._expected for sprite in find()))

    def backdrop(self, theme: Theme | str) -> None:
        """Fill the screen with a file of `art/scenes`."""
        self.ground = GROUNDS.get(theme, INK)
        self.stamps += cels.backdrop(theme, self.grid)

    def target(self, what: Control | int, x: float, y: float, width: float, height: float) -> None:
        """Mark an area that can be clicked in the window, for a control or a menu's option."""
        self.targets.append((self.grid.area(x, y, width, height), what))

    def fill(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        area = self.grid.area(x, y, width, height)
        if area[2] > 0 and area[3] > 0:
            self.stamps.append(Fill(colour, (area,)))

    def band(self, colour: Colour, top: float = 0, bottom: float = HEIGHT) -> None:
        """A stripe from edge to edge of the screen, through any margin."""
        width, height = self.grid.size
        _, y, _, depth = self.grid.area(0, top, 0, bottom - top)
        start, end = y if top else 0, y + depth if bottom < HEIGHT else height
        self.stamps.append(Fill(colour, ((0, start, width, end - start),)))

    def hide_below(self, y: float | None) -> None:
        """Cut off what follows at this height, as if something stood in front. None ends that."""
        grid = self.grid
        area = None if y is None else (0, 0, grid.size[0], round(grid.point(0, y)[1]))
        self.stamps.append(Clip(area))

    def art(
        self,
        art: Art,
        x: float,
        y: float,
        size: float = 1,
        offset: tuple[float, float] = (0, 0),
    ) -> None:
        """Put art's origin here. `offset` is in its own units, and so is never stretched.

        Each size has a sprite of its own, and so is sharp. For one that changes, see `moving`.
        """
        scale, (x, y) = size * self.grid.scale, self.grid.point(x, y)
        self.stamps.append(cel(art, scale).at(x + offset[0] * scale, y + offset[1] * scale))

    def moving(
        self,
        art: Art,
        x: float,
        y: float,
        size: float = 1,
        offset: tuple[float, float] = (0, 0),
        *,
        angle: float = 0,
        zoom: float = 1,
        facing: int = 1,
    ) -> None:
        """Art that the GPU turns clockwise, shrinks or mirrors, all from the one sprite."""
        scale, (x, y) = size * self.grid.scale, self.grid.point(x, y)
        x, y = x + offset[0] * scale, y + offset[1] * scale
        self.stamps.append(cel(art, scale).bent(x, y, facing * zoom, zoom, facing * angle))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Colour,
        edge: Colour | None = None,
        radius: float = 22,
        thickness: float = 3,
    ) -> None:
        grid = self.grid
        area = grid.area(x, y, width, height)
        self.stamps += shapes.box(area, fill, edge, grid.pixels(radius), grid.pixels(thickness))

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None,
        ring: Colour | None = None,
        thickness: float = 4,
    ) -> None:
        grid = self.grid
        reach, (x, y) = grid.pixels(radius), grid.point(x, y)
        area = round(x) - reach, round(y) - reach, 2 * reach, 2 * reach
        self.stamps.append(Copy(shapes.Disc(reach, fill, ring, grid.pixels(thickness)), area))

    def arc(
        self, x: float, y: float, radius: float, thickness: float, degrees: float, colour: Colour
    ) -> None:
        """Part of a ring, clockwise from the top."""
        grid, (x, y) = self.grid, self.grid.point(x, y)
        ring = shapes.Disc(grid.pixels(radius), None, colour, grid.pixels(thickness))
        self.stamps += shapes.arc(ring, round(x), round(y), degrees)

    def die(
        self, face: int, x: float, y: float, size: float, angle: int = 0, body: Colour = CREAM
    ) -> None:
        self.art(die(face, angle, body), x, y, size / 100)

    def caps(self, text: Text) -> str:
        return self.language.say(text).upper()

    def measure(self, text: Text, size: float, face: Typeface = DISPLAY) -> float:
        """How wide this text would be drawn, in the grid's units."""
        pixels = max(self.grid.smallest_text, self.grid.pixels(size))
        return lettering.line(self.language.say(text), face, pixels).width / self.grid.scale

    def text(
        self,
        text: Text,
        x: float,
        y: float,
        size: float = SMALL,
        colour: Colour = CREAM,
        face: Typeface = DISPLAY,
        align: Align = "centre",
        width: float = WIDTH - 60,
        outlined: bool = False,
    ) -> None:
        """One line, with the middle of its capitals at `y`. It shrinks to fit, while legible.

        Of two `Wordings`, the brief one is taken only if the full one cannot be made to fit.
        """
        if not (words := self.language.say(text)):
            return
        grid = self.grid
        room, (x, y) = width * grid.scale, grid.point(x, y)
        line = lettering.fitted(words, face, size * grid.scale, grid.smallest_text, room)
        if line.width > room and isinstance(text, Wordings):
            words = self.language.say(text.brief)
            line = lettering.fitted(words, face, size * grid.scale, grid.smallest_text, room)
        stamp = _tinted(line, x - line.width * _SHARE_BEFORE[align], y, colour)
        if outlined:
            ink, (left, top, _, _) = Outline(line, max(2, line.pixels // 15)), stamp.area
            self.stamps.append(Copy(ink, (left - ink.reach, top - ink.reach, *ink.size)))
        self.stamps.append(stamp)
        self.labels.append(Label(words, stamp, line.pixels, colour, line.width <= room))

    def counter(
        self, counter: Counter, x: float, y: float, size: float, colour: Colour, width: float
    ) -> None:
        """A number counting its way up, centred. It reads as the value that it is heading for."""
        self.text(counter.value, x, y, size, colour, width=width)
        # On the way it is set digit by digit, or each frame would need a sprite of its own.
        grid, final, say = self.grid, self.labels[-1].stamp, self.language.say
        widest = say(max(counter.before, counter.value))
        fit = size * grid.scale, grid.smallest_text, width * grid.scale
        pixels = lettering.fitted(widest, DISPLAY, *fit).pixels
        sign = partial(lettering.line, typeface=DISPLAY, pixels=pixels)
        self.expect(lambda: [final.sprite, *map(sign, digits + widest)])
        if (count := self.time.count(counter)) == counter.value:
            return
        self.stamps.pop()
        signs, (x, y) = list(map(sign, say(count))), grid.point(x, y)
        x -= sum(each.width for each in signs) / 2
        for each in signs:
            self.stamps.append(_tinted(each, x, y, colour))
            x += each.width
        self.labels[-1] = replace(self.labels[-1], stamp=self.stamps[-1])

    def paragraph(
        self,
        text: Text,
        x: float,
        y: float,
        width: float,
        size: float = SMALL,
        colour: Colour = CREAM,
    ) -> float:
        """Centred, wrapped body text whose first line is at `y`. Returns the `y` of the next."""
        grid = self.grid
        leading = 1.2 * max(size * grid.scale, grid.smallest_text) / grid.rise
        words = self.language.say(text)
        for line in wrap(words, lambda line: self.measure(line, size, BODY) <= width):
            self.text(line, x, y, size, colour, BODY, width=width)
            y += leading
        return y


class _Part(Struct):
    """What one call of a `reusable` drawing added to a canvas, and until when it would again."""

    arguments: object
    until: float
    stamps: list[Stamp]
    labels: list[Label]
    targets: list[tuple[Area, Control | int]]


def reusable(
    draw: Callable[Concatenate[Canvas, P], None],
) -> Callable[Concatenate[Canvas, P], None]:
    """Decorate a drawing that is mostly still, so that later frames reuse its stamps.

    It is called again when its arguments change, or at the time that it has told the `Timeline`
    of. So it must depend on nothing else, and must leave the backdrop to its caller.
    """

    @wraps(draw)
    def reusing(canvas: Canvas, /, *args: Any, **kwargs: Any) -> None:
        time, parts, arguments = canvas.time, canvas.parts[draw], (args, kwargs)
        for part in parts:
            if time.now < part.until and part.arguments == arguments:
                time.wake_at(part.until)
                canvas.stamps += part.stamps
                canvas.labels += part.labels
                canvas.targets += part.targets
                return
        stamps, labels, targets = len(canvas.stamps), len(canvas.labels), len(canvas.targets)
        until = time.still_until(partial(draw, canvas, *args, **kwargs))
        if until > time.now:
            added = canvas.stamps[stamps:], canvas.labels[labels:], canvas.targets[targets:]
            parts.appendleft(_Part(arguments, until, *added))

    return reusing


def _tinted(line: TextLine, left: float, middle: float, colour: Colour) -> Copy:
    area = round(left), round(middle - line.middle), line.width, line.height
    return Copy(line, area, tint=(*colour, 255))


@lru_cache(maxsize=128)
def die(face: int, angle: int = 0, body: Colour = CREAM) -> Art:
    """100 units across."""
    blank = load("props/die").recoloured("#fff6e0", body).recoloured("#c9b68c", mix(body, INK, 0.3))
    pip, size = load("props/pip"), 1.35 if face == 1 else 1
    pips = (pip.at(25 * across, 25 * down, size) for across, down in PIPS[face])
    return together(blank, *pips).at(angle=angle)
