"""From a picture to its frames, with nothing slow on the thread that draws them.

A new picture is first rehearsed in the `Workshop`: laid out there, with its words measured, and
its sprites made. Meanwhile the picture before it goes on moving. It is shown only once it is whole,
so nothing ever pops in. What it expects to need later is made while it is on show.
"""

from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from math import inf
from typing import NamedTuple

from pygame import Surface

from kiosk.controls import Control
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.hdmi.stock import stock
from kiosk.display.hdmi.supply import Supply
from kiosk.display.hdmi.workshop import Workshop
from kiosk.display.views import Picture
from kiosk.hal.stamps import Area, Size, Sprite, Stamp, sprites_in
from kiosk.hal.textures import Textures


class Rehearsal(NamedTuple):
    """A picture that has been laid out ahead of being shown, and the sprites that it needs."""

    picture: Picture
    #: Its first frame, and the sprites of that.
    canvas: Canvas
    needed: list[Sprite]
    expected: list[Sprite]
    #: The pixels of needed sprites that were made along with it, until they are uploaded.
    made: dict[Sprite, Surface]


def rehearse(picture: Picture, now: float, grid: Grid, supply: Supply) -> Rehearsal:
    canvas = lay_out(picture, now, grid)
    needed = list(dict.fromkeys(sprites_in(canvas.stamps)))
    return Rehearsal(picture, canvas, needed, canvas.expected_sprites(), supply.make_if_few(needed))


class Painter:
    """Gives the frames for one screen of one size, and none while nothing changes."""

    def __init__(self, textures: Textures, size: Size, overscan: float, workshop: Workshop) -> None:
        #: When to ask for the next frame if the picture stays the same, on the cabinet's clock.
        self.due = inf
        #: Whether the last frame that was asked for is not yet ready.
        self.is_behind = False
        self.targets: list[tuple[Area, Control | int]] = []
        self._size, self._overscan = size, overscan
        self._workshop = workshop
        self._supply = Supply(textures, workshop)
        self._coming: tuple[Picture, Future[Rehearsal]] | None = None
        self._shown: Rehearsal | None = None
        self._stamps: list[Stamp] = []
        self._stocked_for: float | None = None
        self._has_put_off_expected = False
        #: The times between which the frame on show is right.
        self._right_from, self._right_until = inf, inf

    def frame(self, picture: Picture, now: float) -> list[Stamp] | None:
        """The stamps to show now, each with its texture; or None to leave the screen as it is."""
        self.is_behind, self.due = False, inf  # as they are to stay if this raises
        self._supply.begin_frame()
        if self._shown and self._stamps:  # not sooner, or the first frame would be later
            self._stock_up(self._shown)
        is_first_frame = self._take_up(picture, now)
        stamps = None
        if self._shown and not self._right_from <= now < self._right_until:
            shown, self._shown = self._shown, None
            with _mattering_only_if(shown.picture == picture):
                stamps, self._shown = self._advance(shown, now), shown
        # A picture's first frame has enough to do. But not twice running, or they might never come.
        self._has_put_off_expected = is_first_frame and not self._has_put_off_expected
        if not self._has_put_off_expected:
            self._supply.upload_expected()
        self.is_behind = not (self._is_on_show(picture) and self._right_from <= now)
        self.due = now if self.is_behind or self._supply.is_busy else self._right_until
        return stamps

    def close(self) -> None:
        """Take back its orders, which would keep the next painter's waiting."""
        self._supply.cancel()

    def _stock_up(self, shown: Rehearsal) -> None:
        if (margin := shown.picture.margin(self._overscan)) != self._stocked_for:
            self._stocked_for = margin
            self._workshop.stock_up(stock(shown.canvas.grid))

    def _is_on_show(self, picture: Picture) -> bool:
        return self._shown is not None and self._shown.picture == picture

    def _take_up(self, picture: Picture, now: float) -> bool:
        """Have a new picture rehearsed, and put it on show once it is whole. True if one went on.

        One that has been begun is finished, so that a run of quick presses still shows something.
        """
        if self._is_on_show(picture):
            self._coming = None  # whatever was asked for in between is no longer wanted
            return False
        if self._coming is None:
            grid = Grid(self._size, picture.margin(self._overscan))
            job = self._workshop.run(partial(rehearse, picture, now, grid, self._supply))
            self._coming = picture, job
        (coming, job), self._coming = self._coming, None
        with _mattering_only_if(coming == picture):
            rehearsal = job.result() if self._supply.wait_for(job) else None
            if rehearsal and self._supply.provide(rehearsal.needed, rehearsal.made):
                self._put_on_show(rehearsal)
                return True
            self._coming = coming, job
        return False

    def _put_on_show(self, rehearsal: Rehearsal) -> None:
        self._shown, self._right_from = rehearsal, inf
        self._supply.expect(rehearsal.expected)

    def _advance(self, shown: Rehearsal, now: float) -> list[Stamp] | None:
        canvas = shown.canvas
        if not canvas.time.holds_at(now):
            canvas = lay_out(shown.picture, now, canvas.grid, earlier=canvas)
        if not self._supply.provide(sprites_in(canvas.stamps)):
            self._right_from = inf
            return None
        self._right_from, self._right_until = now, canvas.time.next_change
        if canvas.stamps == self._stamps and canvas.targets == self.targets:
            return None
        self._stamps, self.targets = canvas.stamps, canvas.targets
        return canvas.stamps


def _mattering_only_if(wanted: bool) -> AbstractContextManager[None]:
    """A picture that fails once another has been asked for must not get that one blamed."""
    return nullcontext() if wanted else suppress(Exception)
