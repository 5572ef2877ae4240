"""The sprites that a renderer has been given, within a limit on their memory."""

from collections.abc import Iterable
from operator import attrgetter

from pygame import Surface
from pygame._sdl2.video import Renderer, Texture

from kiosk.hal.stamps import Sprite

#: However small a texture is, it takes some pages and a driver's records.
LEAST_BYTES = 8192
#: Room is made in batches, since finding the oldest means sorting them all.
EMPTIED_TO = 0.98


def bytes_of(sprite: Sprite) -> int:
    width, height = sprite.size
    return max(LEAST_BYTES, 4 * width * height)


class Kept:
    """One texture, and what it was last drawn with."""

    __slots__ = ("sprite", "texture", "tint", "wanted_at")

    def __init__(self, sprite: Sprite, texture: Texture, frame: int) -> None:
        self.sprite = sprite
        self.texture = texture
        self.tint: tuple[int, int, int, int] | None = None
        self.wanted_at = frame


class Textures:
    """The cache of textures on the GPU.

    Drops those that have gone unwanted for longest, but never one that this frame wants.
    """

    def __init__(self, renderer: Renderer) -> None:
        self.limit = 0
        #: The number of the frame that is being put together.
        self.frame = 0
        self.kept: dict[Sprite, Kept] = {}
        self.bytes = self.bytes_uploaded = 0
        self._renderer = renderer

    def lacking(self, sprites: Iterable[Sprite]) -> list[Sprite]:
        """Those that have no texture. The others count as wanted."""
        lacking, find, frame = {}, self.kept.get, self.frame
        for sprite in sprites:
            if kept := find(sprite):
                kept.wanted_at = frame
            else:
                lacking[sprite] = True
        return list(lacking)

    def upload(self, sprite: Sprite, pixels: Surface) -> Kept:
        if sprite not in self.kept:
            self.make_room(bytes_of(sprite))
            self.kept[sprite] = Kept(
                sprite, Texture.from_surface(self._renderer, pixels), self.frame
            )
            self.bytes += bytes_of(sprite)
            self.bytes_uploaded += 4 * pixels.get_width() * pixels.get_height()
        return self.kept[sprite]

    def make_room(self, wanted: int) -> None:
        """Drop old textures until there is room for so many more bytes."""
        if self.bytes + wanted <= self.limit:
            return
        for kept in sorted(self.kept.values(), key=attrgetter("wanted_at")):
            # The frame before is on show, and may have to be drawn again.
            if self.bytes + wanted <= EMPTIED_TO * self.limit or kept.wanted_at >= self.frame - 1:
                return
            del self.kept[kept.sprite]
            self.bytes -= bytes_of(kept.sprite)

    def close(self) -> None:
        """Free them all now, whoever still holds one: none may outlive its renderer."""
        for kept in self.kept.values():
            del kept.texture
        self.kept.clear()
        del self._renderer
