"""The mouse and each finger: where they go down, and which of their clicks count."""

from collections.abc import Hashable
from math import dist
from typing import NamedTuple

import pygame
from pygame.event import Event

from kiosk.hal import sdl
from kiosk.hal.desktop.skin import Target
from kiosk.hal.stamps import Size

MOUSE = "mouse"
#: A second click is the same click if it comes within these seconds, and this share of the height.
DOUBLE_CLICK, NEAR = 0.5, 0.04

Spot = tuple[int, int]


class Touch(NamedTuple):
    """The mouse's button, or one finger, going down at `spot`. With no spot, it is coming up."""

    holder: Hashable
    spot: Spot | None = None


def touch_in(event: Event, pixels: Size, points: Size) -> Touch | None:
    """`points` is the window's size as the mouse measures it."""
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        if event.button != pygame.BUTTON_LEFT:
            return None
        is_down = event.type == pygame.MOUSEBUTTONDOWN
        return Touch(MOUSE, mouse_spot(event, pixels, points) if is_down else None)
    if event.type in (pygame.FINGERDOWN, pygame.FINGERUP) and not sdl.is_trackpad(event.touch_id):
        spot = int(event.x * pixels[0]), int(event.y * pixels[1])
        finger = event.touch_id, event.finger_id
        return Touch(finger, spot if event.type == pygame.FINGERDOWN else None)
    return None


def mouse_spot(event: Event, pixels: Size, points: Size) -> Spot:
    return event.pos[0] * pixels[0] // points[0], event.pos[1] * pixels[1] // points[1]


class DoubleClicks:
    """Makes a double click worth one, so that its second half cannot land on the next screen."""

    def __init__(self) -> None:
        #: The recent ones. Two children's taps are interleaved.
        self._recent: list[tuple[float, Spot, Target]] = []

    def counts(self, target: Target, spot: Spot, now: float, height: int, repeats: bool) -> bool:
        """With `repeats`, a second click on the same target counts, as on an arrow."""
        self._recent = [each for each in self._recent if now < each[0] + DOUBLE_CLICK]
        first = min(self._recent, key=lambda each: dist(each[1], spot), default=None)
        if first and dist(first[1], spot) < NEAR * height and not (repeats and target == first[2]):
            return False
        self._recent.append((now, spot, target))
        return True
