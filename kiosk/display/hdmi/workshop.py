"""Making sprites on other threads, so that the one that draws never has to.

pygame lets go of Python's lock while it rasterises, and so does zlib, so a Pi's other processors
really do share this work.
"""

import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import NamedTuple, TypeVar

from cachetools import LRUCache
from pygame import SRCALPHA, Surface

from kiosk.display.hdmi.cels import Cel
from kiosk.hal.heap import give_back_large_blocks
from kiosk.hal.stamps import Size, Sprite

T = TypeVar("T")

#: Flat art packs to about a twentieth, so this holds all that a day of play comes back to.
PACKED_BYTES = 4 * 2**20


class Packed(NamedTuple):
    """A cel's pixels, compressed. Unpacking them is many times quicker than making them."""

    pixels: bytes
    size: Size
    alpha: int

    @classmethod
    def of(cls, surface: Surface) -> "Packed":
        pixels = zlib.compress(surface.get_buffer(), 1)  # type: ignore[arg-type]
        return cls(pixels, surface.get_size(), surface.get_flags() & SRCALPHA)

    def unpack(self) -> Surface:
        surface = Surface(self.size, self.alpha, 32)
        buffer = surface.get_buffer()
        buffer.write(zlib.decompress(self.pixels, bufsize=buffer.length))
        return surface


class Workshop:
    """Takes orders from the drawing thread. What is needed now never queues behind what is not."""

    def __init__(self) -> None:
        give_back_large_blocks()
        self._now = ThreadPoolExecutor(2, "sprites-now")
        self._soon = ThreadPoolExecutor(1, "sprites-soon")
        self._some_day = ThreadPoolExecutor(1, "sprites-some-day")
        self._packed: LRUCache[Sprite, Packed] = LRUCache(PACKED_BYTES, lambda it: len(it.pixels))
        self._lock = Lock()

    def run(self, job: Callable[[], T]) -> Future[T]:
        return self._now.submit(job)

    def make_now(self, sprite: Sprite) -> Future[Surface]:
        return self._now.submit(self._make, sprite)

    def make_soon(self, sprite: Sprite) -> Future[Surface]:
        return self._soon.submit(self._make, sprite)

    def stock_up(self, find: Callable[[], Iterable[Sprite]]) -> None:
        """Make these and keep them packed, one after another."""

        def next_of(sprites: Iterable[Sprite]) -> None:
            for sprite in sprites:
                if not self._find(sprite):
                    self._pack(sprite, sprite.make())
                    self._some_day.submit(next_of, sprites)  # so that `close` need not wait for all
                    return

        self._some_day.submit(lambda: next_of(iter(find())))

    def close(self) -> None:
        for threads in (self._now, self._soon, self._some_day):
            threads.shutdown(cancel_futures=True)

    def _make(self, sprite: Sprite) -> Surface:
        if packed := self._find(sprite):
            return packed.unpack()
        surface = sprite.make()
        # Words and shapes are quick to make again. Backdrops are left to the stock.
        if isinstance(sprite, Cel) and not sprite.opaque:
            self._some_day.submit(self._pack, sprite, surface)
        return surface

    def _find(self, sprite: Sprite) -> Packed | None:
        with self._lock:
            return self._packed.get(sprite)

    def _pack(self, sprite: Sprite, surface: Surface) -> None:
        packed = Packed.of(surface)
        with self._lock:
            self._packed[sprite] = packed
