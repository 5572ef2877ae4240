"""Getting sprites from the workshop on to the GPU, within what one frame can afford."""

from bisect import bisect
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from itertools import accumulate
from time import monotonic
from typing import Any

from pygame import Surface

from kiosk.display.hdmi.lettering import close_fonts
from kiosk.display.hdmi.workshop import Workshop
from kiosk.hal.stamps import Sprite
from kiosk.hal.textures import Textures, bytes_of

#: Seconds that a frame waits for the workshop in all. Most of what it is asked for comes sooner.
LONGEST_WAIT = 0.005
#: How many bytes a frame uploads before it stops: of what is needed, and of what is only expected.
NEEDED_BYTES, EXPECTED_BYTES = 2_500_000, 300_000
#: What an order and a new texture cost besides their pixels, as so many bytes.
OVERHEAD = 60_000
#: How many needed bytes may be on order: enough to keep the workshop busy until the next frame.
ON_ORDER_BYTES = 4_000_000
#: How many expected sprites are on order at once.
AT_ONCE = 4


class Supply:
    """Orders what has no texture, and uploads it when it comes."""

    def __init__(self, textures: Textures, workshop: Workshop) -> None:
        self._textures = textures
        self._workshop = workshop
        self._needed: dict[Sprite, Future[Surface]] = {}
        self._expected: dict[Sprite, Future[Surface]] = {}
        self._newly_expected: Iterable[Sprite] | None = None
        self._still_to_order: list[Sprite] = []
        #: Uploaded pixels that are left for the next frame to free, which is as slow as uploading.
        self._used: list[Surface] = []
        self._spent = 0
        self._give_up_at = 0.0

    @property
    def is_busy(self) -> bool:
        is_ordering = self._newly_expected is not None or self._still_to_order
        return bool(is_ordering or self._needed or self._expected or self._used)

    def begin_frame(self) -> None:
        self._spent, self._give_up_at = 0, monotonic() + LONGEST_WAIT
        self._used.clear()

    def wait_for(self, job: Future[Any]) -> bool:
        """Wait for a job for as long as this frame can afford. Returns whether it is done."""
        with suppress(TimeoutError):  # `exception` waits as `result` does, but raises no failure
            job.exception(max(0, self._give_up_at - monotonic()))
        return job.done()

    def make_if_few(self, sprites: Iterable[Sprite]) -> dict[Sprite, Surface]:
        """On a workshop's thread, make those that have no texture, if one frame can upload them.

        Most pictures lack only some words, which take less time to make than to order.
        """
        lacking = [sprite for sprite in sprites if sprite not in self._textures.kept]
        if sum(map(_cost, lacking)) > NEEDED_BYTES:
            close_fonts()  # memory is fullest between two scenes, and each has its own sizes
            return {}
        return {sprite: self._workshop.make(sprite) for sprite in lacking}

    def provide(self, sprites: Iterable[Sprite], made: dict[Sprite, Surface] | None = None) -> bool:
        """Order and upload the sprites that this frame needs. `made` is uploaded, and emptied.

        Returns whether they all have textures now. If not, ask again at the next frame.
        """
        lacking = self._textures.lacking(sprites)
        if made:
            self._make_room(sum(map(bytes_of, made)))
            self._used += made.values()
            while made:
                self._upload(*made.popitem())
            lacking = self._textures.lacking(lacking)
        if not lacking:
            return True
        self._order(lacking)
        for sprite in lacking:
            order = self._needed.get(sprite)
            if not order or self._spent >= NEEDED_BYTES or not self.wait_for(order):
                return False
            self._upload(sprite, self._needed.pop(sprite).result())
        return True

    def expect(self, sprites: Iterable[Sprite]) -> None:
        """Have these sprites made in advance, in order, instead of any expected before."""
        self._newly_expected = sprites

    def upload_expected(self) -> None:
        """Use what is left of this frame on them, and on any that were needed and came too late."""
        if self._newly_expected is not None:
            self._still_to_order = self._textures.lacking(self._newly_expected)[::-1]
            self._newly_expected = None
        for orders in (self._needed, self._expected):
            for sprite in [sprite for sprite, order in orders.items() if order.done()]:
                if self._spent >= EXPECTED_BYTES:
                    return
                order = orders.pop(sprite)
                if not order.exception():  # which will be raised if it is ever needed
                    self._upload(sprite, order.result())
        while self._still_to_order and len(self._expected) < AT_ONCE:
            sprite = self._still_to_order.pop()
            if not any(
                sprite in had for had in (self._textures.kept, self._needed, self._expected)
            ):
                self._make_room(sum(map(bytes_of, (sprite, *self._expected))))
                self._expected[sprite] = self._workshop.make_soon(sprite)

    def cancel(self) -> None:
        for order in (*self._needed.values(), *self._expected.values()):
            order.cancel()

    def _order(self, lacking: list[Sprite]) -> None:
        """Order as many as ON_ORDER_BYTES allows. A whole scene would hold up this frame."""
        first = lacking[: 1 + bisect(list(accumulate(map(_cost, lacking))), ON_ORDER_BYTES)]
        # Their pixels take memory from the moment that they are made.
        self._make_room(sum(map(bytes_of, first)))
        for sprite in first:
            if sprite not in self._needed:
                order = self._expected.pop(sprite, None)
                if order is None or order.cancel():  # which fails once it has been begun
                    order = self._workshop.make_now(sprite)
                self._needed[sprite] = order
                self._spent += OVERHEAD

    def _make_room(self, wanted: int) -> None:
        before = self._textures.bytes
        self._textures.make_room(wanted)
        if self._textures.bytes < before:
            self._workshop.tidy_up()

    def _upload(self, sprite: Sprite, pixels: Surface) -> None:
        self._make_room(bytes_of(sprite))
        self._textures.upload(sprite, pixels)
        self._spent += _cost(sprite)


def _cost(sprite: Sprite) -> int:
    return OVERHEAD + bytes_of(sprite)
