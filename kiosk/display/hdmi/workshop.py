"""Making sprites on other threads, so that the one that draws never has to.

pygame lets go of Python's lock while it rasterises, and so does zlib, so a Pi's other processors
really do share this work.
"""

import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import NamedTuple, TypeVar

import pygame
from cachetools import LRUCache
from pygame import SRCALPHA, Surface

from kiosk.display.hdmi.cels import Cel
from kiosk.hal.stamps import Size, Sprite

T = TypeVar("T")

#: How much packed art is kept besides the stock: enough for the boxers and dice of a few games.
RECENT_BYTES = 1_200_000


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


class Workshop:
    """Takes orders from the drawing thread. What is needed now never queues behind what is not."""

    def __init__(self) -> None:
        self._first = ThreadPoolExecutor(1, "sprites-first")
        self._now = ThreadPoolExecutor(2, "sprites-now")
        self._soon = ThreadPoolExecutor(1, "sprites-soon", _give_way)
        self._some_day = ThreadPoolExecutor(1, "sprites-some-day", _give_way)
        self._begun: dict[Sprite, Future[Surface]] = {}
        self._stock: dict[Sprite, Packed] = {}
        self._recent: LRUCache[Sprite, Packed] = LRUCache(RECENT_BYTES, lambda it: len(it.pixels))
        self._recent_lock = Lock()

    def begin(self, sprites: Iterable[Sprite]) -> None:
        """Get ahead with what the first picture will probably ask for.

        One thread does it, so as to leave a processor for the imports that go on meanwhile.
        """
        self._begun = {sprite: self._first.submit(self._make, sprite) for sprite in sprites}
        self._first.shutdown(wait=False)

    def run(self, job: Callable[[], T]) -> Future[T]:
        return self._now.submit(job)

    def make_now(self, sprite: Sprite) -> Future[Surface]:
        order = self._begun.pop(sprite, None)
        # `cancel` fails once a thread has taken the order up.
        return order if order and not order.cancel() else self._now.submit(self._make, sprite)

    def make_soon(self, sprite: Sprite) -> Future[Surface]:
        return self._soon.submit(self._make, sprite)

    def stock_up(self, sprites: Iterable[Sprite]) -> None:
        """Make these one after another, and keep them packed, in place of any stock before."""
        old, self._stock, self._begun = self._stock, {}, {}
        self._some_day.submit(self._stock_next, iter(sprites), old, self._stock)

    def close(self) -> None:
        for threads in (self._first, self._now, self._soon, self._some_day):
            threads.shutdown(cancel_futures=True)

    def _stock_next(
        self, sprites: Iterator[Sprite], old: dict[Sprite, Packed], new: dict[Sprite, Packed]
    ) -> None:
        """Each is a job of its own, so that neither `close` nor a new stock waits for them all."""
        if new is self._stock and (sprite := next(sprites, None)):
            with suppress(pygame.error):  # which is reported if ever a picture needs it
                new[sprite] = new.get(sprite) or old.get(sprite) or Packed.of(sprite.make())
            self._some_day.submit(self._stock_next, sprites, old, new)

    def _make(self, sprite: Sprite) -> Surface:
        with self._recent_lock:
            packed = self._stock.get(sprite) or self._recent.get(sprite)
        if packed:
            return packed.unpack()
        surface = sprite.make()
        # Words and shapes are quick to make again, and backdrops will be in the stock.
        if isinstance(sprite, Cel) and not sprite.opaque:
            self._some_day.submit(self._remember, sprite, surface)
        return surface

    def _remember(self, sprite: Sprite, surface: Surface) -> None:
        packed = Packed.of(surface)
        if len(packed.pixels) <= RECENT_BYTES:
            with self._recent_lock:
                self._recent[sprite] = packed


def _give_way() -> None:
    """Let every other thread have a processor first. Only on Linux can one thread ask for that."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(19)
