"""What the main screen takes: a list of stamps, which it draws in order, from the back.

All measures are in pixels. A frame makes hundreds of these, so they are Structs, which are quick
to make and to compare, and are kept from the garbage collector.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from pygame import Surface

Size = tuple[int, int]
#: Left, top, width and height.
Area = tuple[int, int, int, int]


class Sprite(Struct, frozen=True, cache_hash=True, gc=False):
    """A recipe for some pixels. Equal recipes share one texture, made and uploaded once."""

    @property
    def size(self) -> Size:
        raise NotImplementedError

    def make(self) -> "Surface":
        """Follow the recipe, which may be slow. Any thread may call this."""
        raise NotImplementedError


class Copy(Struct, frozen=True, gc=False):
    """A sprite, stretched to fill an area, flipped within it, and then turned."""

    sprite: Sprite
    area: Area
    #: In degrees, clockwise about `pivot`, which is measured from the area's corner.
    angle: float = 0
    pivot: tuple[int, int] | None = None
    flip_x: bool = False
    flip_y: bool = False
    #: What the sprite's red, green, blue and alpha are multiplied by, out of 255.
    tint: tuple[int, int, int, int] | None = None
    #: Where in the sprite to copy from, if not all of it.
    part: Area | None = None


class Fill(Struct, frozen=True, gc=False):
    """Areas of one plain colour."""

    colour: tuple[int, int, int]
    areas: tuple[Area, ...]


class Clip(Struct, frozen=True, gc=False):
    """Keeps the stamps that follow inside an area. None lets them go anywhere again."""

    area: Area | None


Stamp = Copy | Fill | Clip


def sprites_in(stamps: Iterable[Stamp]) -> list[Sprite]:
    return [stamp.sprite for stamp in stamps if type(stamp) is Copy]
