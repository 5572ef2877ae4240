"""Art that has been rasterised, kept small: in memory, and in a file from one start to the next."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from pygame import SRCALPHA, Surface

from kiosk.disk import without_waiting, write_bytes
from kiosk.display.hdmi.cels import Cel
from kiosk.hal.stamps import Size, Sprite

#: In the data folder. Give it a new name if `Cel.make` or `Packed` ever gives other pixels.
FILE_NAME = "art.cache"


class Packed(NamedTuple):
    """A cel's pixels in a twentieth of the room. Unpacking is far quicker than rasterising."""

    pixels: bytes
    size: Size
    alpha: int

    @classmethod
    def of(cls, surface: Surface) -> "Packed":
        pixels = zlib.compress(surface.get_buffer())  # type: ignore[arg-type]
        return cls(pixels, surface.get_size(), surface.get_flags() & SRCALPHA)

    def unpack(self) -> Surface:
        surface = Surface(self.size, self.alpha, 32)
        buffer = surface.get_buffer()
        buffer.write(zlib.decompress(self.pixels, bufsize=buffer.length))
        return surface


def read(path: Path) -> dict[Sprite, Packed]:
    """What `write` left there; nothing if it is missing or damaged.

    Each is known by its whole recipe, so that of other art or another size is never asked for.
    """
    try:
        content = zlib.decompress(path.read_bytes())
        return dict(msgspec.msgpack.decode(content, type=list[tuple[Cel, Packed]]))
    except (OSError, zlib.error, msgspec.DecodeError):
        return {}


def write(path: Path, cels: Mapping[Sprite, Packed]) -> None:
    """Keep these cels for the next start, if the disk will have them. They can be made again."""
    # The pixels are compressed already: this is only for zlib's checksum.
    content = zlib.compress(msgspec.msgpack.encode(list(cels.items())), level=0)
    with suppress(OSError), without_waiting():
        write_bytes(path, content)
