"""Art that has been rasterised, kept small: in memory, and in a file from one start to the next."""

import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from pygame import SRCALPHA, Surface

from kiosk.disk import delete_drafts, without_waiting, write_bytes
from kiosk.hal.stamps import Size, Sprite

#: In the data folder. Give it a new name if `Cel.make` or `Packed` ever gives other pixels.
FILE_NAME = "art.cache"
#: Ten times what a 1080p screen needs.
SIZE_LIMIT = 32_000_000
_CHECKSUM_BYTES = 4


class Packed(NamedTuple):
    """A cel's pixels in a twentieth of the room. Unpacking is far quicker than rasterising."""

    pixels: memoryview
    size: Size
    alpha: int

    @classmethod
    def of(cls, surface: Surface) -> "Packed":
        pixels = zlib.compress(surface.get_buffer())  # type: ignore[arg-type]
        return cls(memoryview(pixels), surface.get_size(), surface.get_flags() & SRCALPHA)

    def unpack(self) -> Surface:
        surface = Surface(self.size, self.alpha, 32)
        buffer = surface.get_buffer()
        buffer.write(zlib.decompress(self.pixels, bufsize=buffer.length))
        return surface


#: Packed sprites, each under its `name_of`.
Stock = dict[bytes, Packed]


def name_of(sprite: Sprite) -> bytes:
    """It comes from the whole recipe, so art that has been changed or resized has a new name."""
    return sha256(repr(sprite).encode()).digest()


def read(path: Path) -> Stock:
    """What `write` left there; nothing if it is missing or damaged.

    No pixels are copied, since that would hold Python's lock and so hold up the start.
    """
    with suppress(OSError, msgspec.DecodeError):
        if not path.is_file() or path.stat().st_size > SIZE_LIMIT:
            return {}
        content = memoryview(path.read_bytes())
        if content[:_CHECKSUM_BYTES] == _checksum(listed := content[_CHECKSUM_BYTES:]):
            return msgspec.msgpack.decode(listed, type=Stock)
    return {}


def write(path: Path, stock: Stock) -> None:
    """Keep a stock for the next start, if the disk will have it. It can always be made again."""
    listed = msgspec.msgpack.encode(stock)
    with suppress(OSError), without_waiting():
        delete_drafts(path)
        write_bytes(path, _checksum(listed) + listed)


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)
