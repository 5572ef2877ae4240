"""Making sprites on other threads, so that the one that draws never has to.

pygame lets go of Python's lock while it rasterises, and so does zlib, so a Pi's other processors
really do share this work.
"""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TypeVar

import pygame
from cachetools import LRUCache
from pygame import Surface

from kiosk.display.hdmi import packing
from kiosk.display.hdmi.cels import Cel
from kiosk.display.hdmi.packing import Packed, Stock
from kiosk.hal.stamps import Sprite
from kiosk.hal.textures import bytes_of
from kiosk.hal.tuning import give_back_gaps

T = TypeVar("T")

#: How much packed art is kept besides the stock: enough for the boxers and dice of a few games.
RECENT_BYTES = 1_200_000
#: How much art may wait to be packed. A busy machine may never get round to it.
#: It must stay under RECENT_BYTES, since that cache refuses anything larger than itself.
WAITING_BYTES = 1_000_000


class Workshop:
    """Takes orders from the drawing thread. What is needed now never queues behind what is not.

    Given a data folder, it keeps its first stock there, so that later starts need not make it.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._now = ThreadPoolExecutor(2, "sprites-now")
        self._soon = ThreadPoolExecutor(1, "sprites-soon", _give_way)
        self._some_day = ThreadPoolExecutor(1, "sprites-some-day", _give_way)
        self._file = folder and folder / packing.FILE_NAME
        self._stock: Stock = {}
        #: What the stock was before, until the new one is whole.
        self._old_stock: Stock = {}
        self._reading = self._now.submit(self._read_stock)
        self._recent: LRUCache[Sprite, Packed] = LRUCache(RECENT_BYTES, lambda it: len(it.pixels))
        self._recent_lock = Lock()
        self._waiting: set[Sprite] = set()

    def run(self, job: Callable[[], T]) -> Future[T]:
        return self._now.submit(job)

    def tidy_up(self) -> None:
        """Give back the memory that dropped textures have left."""
        self._now.submit(give_back_gaps)

    def make(self, sprite: Sprite) -> Surface:
        """Make or unpack a sprite on the caller's thread, which must not be the one that draws."""
        self._reading.result()
        with self._recent_lock:
            packed = self._recent.get(sprite)
        if not packed and isinstance(sprite, Cel):
            packed = self._in_stock(packing.name_of(sprite))
        if packed:
            return packed.unpack()
        surface = sprite.make()
        # Words and shapes are quick to make again, and backdrops will be in the stock.
        if isinstance(sprite, Cel) and not sprite.opaque:
            self._remember_some_day(sprite, surface)
        return surface

    def make_now(self, sprite: Sprite) -> Future[Surface]:
        return self._now.submit(self.make, sprite)

    def make_soon(self, sprite: Sprite) -> Future[Surface]:
        return self._soon.submit(self.make, sprite)

    def stock_up(self, sprites: Iterable[Sprite]) -> None:
        """Make these one after another, and keep them packed, in place of any stock before."""
        self._some_day.submit(self._begin_stock, iter(sprites))

    def close(self) -> None:
        for threads in (self._now, self._soon, self._some_day):
            threads.shutdown(cancel_futures=True)

    def _read_stock(self) -> None:
        if self._file:
            self._stock = packing.read(self._file)

    def _begin_stock(self, sprites: Iterator[Sprite]) -> None:
        self._reading.result()
        self._old_stock, self._stock = self._stock, {}
        self._stock_next(sprites, self._stock)

    def _stock_next(self, sprites: Iterator[Sprite], stock: Stock) -> None:
        """Each is a job of its own, so that neither `close` nor a new stock waits for them all."""
        if stock is not self._stock:
            return
        if sprite := next(sprites, None):
            with suppress(pygame.error):  # which is reported if ever a picture needs it
                name = packing.name_of(sprite)
                stock[name] = self._in_stock(name) or Packed.of(sprite.make())
            self._some_day.submit(self._stock_next, sprites, stock)
            return
        if self._file and stock.keys() != self._old_stock.keys():
            packing.write(self._file, stock)
        # The next start is at this size, even if the screen steps down later.
        self._old_stock, self._file = {}, None

    def _in_stock(self, name: bytes) -> Packed | None:
        return self._stock.get(name) or self._old_stock.get(name)

    def _remember_some_day(self, sprite: Sprite, surface: Surface) -> None:
        with self._recent_lock:
            if sum(map(bytes_of, (sprite, *self._waiting))) <= WAITING_BYTES:
                self._waiting.add(sprite)
                self._some_day.submit(self._remember, sprite, surface)

    def _remember(self, sprite: Sprite, surface: Surface) -> None:
        packed = Packed.of(surface)
        with self._recent_lock:
            self._waiting.discard(sprite)
            self._recent[sprite] = packed


def _give_way() -> None:
    """Let every other thread have a processor first. Only on Linux can one thread ask for that."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(19)
