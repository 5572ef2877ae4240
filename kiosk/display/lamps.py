"""What the lamps are to do: stay lit, flash, pulse or chase."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from kiosk.controls import PANELS, Control

Lit = frozenset[Control]
DARK: Lit = frozenset()
#: Half a flash. No lamp flashes more than three times a second.
BLINK = 0.17
RING = (1, 2, 3, 6, 9, 8, 7, 4)
# Keeps a step that falls exactly on a frame's start from being rounded into the frame before.
NUDGE = 1e-6


class LampShow(Struct, frozen=True):
    """An animation of the lamps, which repeats. Each frame is the lamps to invert."""

    frames: tuple[Lit, ...]
    period: float
    since: float
    until: float = inf

    def step(self, now: float) -> int:
        return int((now - self.since + NUDGE) // self.period)


class Lighting(Struct, frozen=True):
    """What all the lamps are to do: those that are lit, and any shows that run over them."""

    lit: Lit = DARK
    shows: tuple[LampShow, ...] = ()

    def at(self, now: float) -> tuple[Lit, float]:
        """The lamps that are on, and when they next change."""
        lit, changes = self.lit, inf
        for show in self.shows:
            if now + NUDGE < show.until:
                step = show.step(now)
                lit ^= show.frames[step % len(show.frames)]
                changes = min(changes, show.since + (step + 1) * show.period, show.until)
        return lit, changes


def numbers_on(panel: int | None, numbers: Iterable[int]) -> Lit:
    if panel is None:
        return DARK
    return frozenset(map(PANELS[panel].numbers.__getitem__, numbers))


@lru_cache(maxsize=64)
def unpicked(panel: int, numbers: tuple[int, ...], picked: tuple[int, ...]) -> Lit:
    """The lamps of the numbers that are left to pick."""
    return numbers_on(panel, set(numbers).difference(picked))


def flash(lamps: Lit, since: float) -> LampShow:
    return LampShow((DARK, lamps), BLINK, since, since + 4 * BLINK)


def pulse(lamps: Lit, since: float, until: float = inf) -> LampShow:
    return LampShow((DARK, DARK, lamps), BLINK, since, until)


def chase(panels: Iterable[int | None], since: float, until: float = inf) -> LampShow:
    """Two lights running round each panel's ring of numbers."""
    pairs = zip(RING, RING[4:] + RING[:4], strict=True)
    return replace(_on_each(panels, pairs, 0.1, since), until=until)


def sweep(since: float) -> LampShow:
    """A bar of light crossing the whole cabinet and coming back."""
    bars = [numbers_on(panel, range(column, 10, 3)) for panel in (0, 1) for column in (1, 2, 3)]
    return LampShow((*bars, *bars[-2:0:-1]), 0.2, since)


def die_faces(since: float) -> LampShow:
    """Each panel's grid counts from one to six, as a die."""
    pips = ((5,), (3, 7), (3, 5, 7), (1, 3, 7, 9), (1, 3, 5, 7, 9), (1, 3, 4, 6, 7, 9))
    return _on_each((0, 1), pips, 0.6, since)


def _on_each(
    panels: Iterable[int | None], frames: Iterable[Iterable[int]], period: float, since: float
) -> LampShow:
    panels = tuple(panels)
    lit = tuple(DARK.union(*(numbers_on(panel, frame) for panel in panels)) for frame in frames)
    return LampShow(lit, period, since)
