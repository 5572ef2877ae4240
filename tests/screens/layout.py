"""What can be wrong with the text on a screen."""

from functools import lru_cache
from itertools import combinations
from math import inf

from pygame import Rect

from kiosk.display.hdmi.cels import pixels_of
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.hdmi.svg import Cel
from kiosk.display.oled import screen as oled
from kiosk.hal.monitor import drawing_size

#: What does not fit on an OLED is shown in turns.
TURNS = (0, 3, 6, 9)


@lru_cache(maxsize=512)
def _inked(sprite):
    return sprite.get_bounding_rect(64)


def ink(label):
    sprite, (x, y, _, _) = label.stamp
    return _inked(sprite).move(x, y)


def sheets(picture, now, panel, turns=TURNS):
    """What an OLED shows at each turn, up to the first that it will never be drawn again after."""
    for later in turns:
        yield (sheet := oled.draw(picture, now + later, panel))
        if sheet.time.next_change == inf:
            return


def covers(stamp, box):
    """Whether a fill, or any of a cel's paint, falls in the box."""
    source, area = stamp
    if not isinstance(source, Cel):
        return isinstance(source, tuple) and box.colliderect(area)
    sprite, left, top = pixels_of(source)
    shared = box.clip(area).move(-area[0] - left, -area[1] - top).clip(sprite.get_rect())
    return bool(shared and sprite.subsurface(shared).get_bounding_rect(64))


def overlaps(boxes):
    return [
        f"{a!r} overlaps {b!r}"
        for (a, one), (b, other) in combinations(boxes, 2)
        if one.colliderect(other)
    ]


def hdmi_faults(shots, screen, overscan=0):
    size, faults = drawing_size(screen), []
    safe = Rect((0, 0), size).inflate(*(-side * overscan // 50 for side in size))
    tallest = min(safe.height, safe.width * 3 / 4)
    for name, picture, now in shots:
        labels = lay_out(picture, now, Grid(size, overscan)).labels
        found = [f"{a.text!r} is too wide" for a in labels if not a.fits]
        found += [f"{a.text!r} is clipped" for a in labels if not safe.contains(ink(a))]
        found += [f"{a.text!r} is too small" for a in labels if a.pixels < tallest / 30]
        found += overlaps([(label.text, ink(label)) for label in labels])
        faults += [f"{name}: {fault}" for fault in found]
    return "\n".join(faults)


def oled_faults(shots, panel):
    faults = set()
    for name, picture, now in shots:
        for sheet in sheets(picture, now, panel):
            boxes = [
                (text, Rect(x, y, right - x, foot - y))
                for text, (x, y, right, foot) in sheet.labels
            ]
            found = [
                f"{text!r} is clipped"
                for text, box in boxes
                if not Rect(0, 0, 128, 64).contains(box)
            ]
            faults |= {f"{name}: {fault}" for fault in found + overlaps(boxes)}
    return "\n".join(sorted(faults))
