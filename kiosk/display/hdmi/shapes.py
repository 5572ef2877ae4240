"""Plain shapes: discs, rings, and boxes with round corners."""

from functools import lru_cache, partial

from pygame import SRCALPHA, Rect, Surface, draw
from pygame.transform import smoothscale

from kiosk.display.hdmi.palette import INK, Colour
from kiosk.hal.stamps import Area, Clip, Copy, Fill, Size, Sprite, Stamp

#: pygame draws hard edges, so shapes are drawn this much larger and shrunk.
FINE = 2


def clear(size: Size, colour: Colour) -> Surface:
    """Transparent, but of the colour that is to fade into it, or edges would come out dark."""
    surface = Surface(size, SRCALPHA, 32)
    surface.fill((*colour, 0))
    return surface


class Disc(Sprite, frozen=True):
    """A filled circle, a ring, or one inside the other."""

    radius: int
    fill: Colour | None
    ring: Colour | None
    thickness: int

    @property
    def size(self) -> Size:
        return 2 * self.radius, 2 * self.radius

    def make(self) -> Surface:
        radius, outer = self.radius * FINE, self.ring or self.fill or INK
        fine = clear((2 * radius, 2 * radius), outer)
        draw.circle(fine, outer, (radius, radius), radius)
        if self.ring:
            inner = radius - self.thickness * FINE
            draw.circle(fine, self.fill or (*self.ring, 0), (radius, radius), inner)
        return smoothscale(fine, self.size)


@lru_cache(maxsize=128)
def box(area: Area, fill: Colour, edge: Colour | None, radius: int, line: int) -> tuple[Stamp, ...]:
    """Some fills and the four quarters of a disc, so that a box of any size needs no new sprite."""
    whole = Rect(area)
    if whole.width < 2 or whole.height < 2:
        return ()
    radius = min(radius, whole.width // 2, whole.height // 2)
    across, down = whole.inflate(-2 * radius, 0), whole.inflate(0, -2 * radius)
    # One that is round from top to bottom takes half the stamps: its ends are half discs.
    rows = [(whole.y, radius, 0, radius), (down.bottom, radius, radius, radius)]
    if down.h <= 1:
        rows, down.h = [(whole.y, whole.h, 0, 2 * radius)], 0
    sides = [(x, down.y, radius, down.h) for x in (whole.x, across.right)]
    stamps: list[Stamp] = [_fill(fill, [(across.x, whole.y, across.w, whole.h), *sides])]
    if edge:
        rims = [(across.x, y, across.w, line) for y in (whole.y, whole.bottom - line)]
        rims += [(x, down.y, line, down.h) for x in (whole.x, whole.right - line)]
        stamps.append(_fill(edge, rims))
    disc = Disc(radius, fill, edge, line if edge else 0)
    for y, height, top, depth in rows:
        for x, left in ((whole.x, 0), (across.right, radius)):
            stamps.append(Copy(disc, (x, y, radius, height), part=(left, top, radius, depth)))
    return tuple(stamps)


def arc(ring: Disc, x: int, y: int, degrees: float) -> list[Stamp]:
    """Part of a ring, clockwise from the top: half of it, turned so far into each side in turn."""
    radius = ring.radius
    right, left = (x, y - radius, radius, 2 * radius), (x - radius, y - radius, radius, 2 * radius)
    half = partial(Copy, ring, right, pivot=(0, radius), part=(radius, 0, radius, 2 * radius))
    if degrees <= 180:
        return [Clip(right), half(angle=degrees - 180), Clip(None)]
    return [half(), Clip(left), half(angle=degrees - 180), Clip(None)]


def _fill(colour: Colour, areas: list[Area]) -> Fill:
    """SDL would draw an area with no width as a line."""
    return Fill(colour, tuple(area for area in areas if area[2] and area[3]))
