"""Every screen at every size: no text is clipped, overlaps, is too small or is hard to make out."""

from functools import cache
from itertools import combinations, product

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from kiosk.display.hdmi.canvas import Grid
from kiosk.display.hdmi.compositor import Compositor
from kiosk.display.hdmi.screen import DRAWINGS, lay_out
from kiosk.display.oled import screen as oled
from kiosk.display.oled.sheet import Sheet
from kiosk.hal.monitor import drawing_size
from kiosk.views import Pattern, Picture
from tests import gallery

SCREENS = [(800, 480), (1024, 768), (1280, 720), (1920, 1080), (3840, 2160)]
shots = cache(lambda walk: list(gallery.pictures(walk)))
every_walk = pytest.mark.parametrize("walk", gallery.WALKS)


def ink(label):
    sprite, (x, y, _, _) = label.stamp
    return sprite.get_bounding_rect(64).move(x, y)


def luminance(colour):
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in colour[:3])
    )
    return sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def overlaps(boxes):
    return [
        f"{a!r} overlaps {b!r}"
        for (a, one), (b, other) in combinations(boxes, 2)
        if one.colliderect(other)
    ]


def test_the_gallery_has_every_kind_of_view():
    kinds = {type(picture.view) for walk in gallery.WALKS for _, picture, _ in shots(walk)}
    assert kinds == set(DRAWINGS) == set(oled.DRAWINGS)


@every_walk
@pytest.mark.parametrize(
    ("screen", "overscan"), [*((s, 0) for s in SCREENS), ((1280, 720), 5), ((720, 1280), 0)]
)
def test_hdmi_text(walk, screen, overscan):
    size, faults = drawing_size(screen), []
    safe = Rect((0, 0), size).inflate(*(-side * overscan // 50 for side in size))
    tallest = min(safe.height, safe.width * 3 / 4)
    for name, picture, now in shots(walk):
        labels = lay_out(picture, now, Grid(size, overscan)).labels
        found = [f"{a.text!r} is too wide" for a in labels if not a.fits]
        found += [f"{a.text!r} is clipped" for a in labels if not safe.contains(ink(a))]
        found += [f"{a.text!r} is too small" for a in labels if a.pixels < tallest / 30]
        found += overlaps([(label.text, ink(label)) for label in labels])
        faults += [f"{name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@every_walk
def test_hdmi_contrast_and_that_nothing_covers_text(walk):
    surface, faults = pygame.Surface((1024, 768), 0, 32), []
    compositor = Compositor(surface)
    for name, picture, now in shots(walk):
        canvas = lay_out(picture, now + 3.3, Grid(surface.get_size()))  # once confetti has fallen
        texts = {label.stamp for label in canvas.labels}
        compositor.paint([stamp for stamp in canvas.stamps if stamp not in texts])
        for label in canvas.labels:
            box = ink(label)
            ground = [
                surface.get_at((x, box.centery)) for x in (box.left, box.centerx, box.right - 1)
            ]
            if min(contrast(label.colour, colour) for colour in ground) < 4.5:
                faults.append(f"{name}: {label.text!r} is faint")
            later = canvas.stamps[canvas.stamps.index(label.stamp) :]
            if any(box.colliderect(area) for source, area in later if isinstance(source, tuple)):
                faults.append(f"{name}: {label.text!r} is covered")
    assert not faults, "\n".join(faults)


@every_walk
@pytest.mark.parametrize("panel", [None, 0, 1])
def test_oled_text(walk, panel):
    faults = set()
    for name, picture, now in shots(walk):
        for later in (0, 3, 6, 9):  # what does not fit is shown in turns
            labels = oled.draw(picture, now + later, panel).labels
            boxes = [
                (text, Rect(x, y, right - x, foot - y)) for text, (x, y, right, foot) in labels
            ]
            found = [
                f"{text!r} is clipped"
                for text, box in boxes
                if not Rect(0, 0, 128, 64).contains(box)
            ]
            faults |= {f"{name}: {fault}" for fault in found + overlaps(boxes)}
    assert not faults, "\n".join(sorted(faults))


@every_walk
def test_there_is_room_for_an_alert(walk):
    grid, faults = Grid((800, 480)), []
    for name, picture, now in shots(walk):
        labels = lay_out(replace(picture, alert="Not saving"), now, grid).labels
        inside = all(Rect(0, 0, 800, 480).contains(ink(label)) for label in labels)
        if not (picture.asleep or (inside and "Not saving" in (a.text for a in labels))):
            faults.append(name)
    assert faults == []


@pytest.mark.parametrize("size", [7, 14, 18, 26])
@pytest.mark.parametrize("face", range(1, 7))
def test_an_oled_dies_pips_can_be_counted(face, size):
    sheet = Sheet(Picture(Pattern.BLACK), 0, None)
    sheet.die(face, 2, 2, size)
    dark = pygame.Mask(sheet.image.size)
    for spot in product(range(128), range(64)):
        dark.set_at(spot, not sheet.image.getpixel(spot))
    assert len(dark.connected_components()) == face + 1  # the pips, and the ground
