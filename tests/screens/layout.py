"""What can be wrong with the text on a screen."""

from functools import lru_cache
from itertools import combinations, groupby, pairwise
from math import inf

from PIL import ImageChops
from pygame import Rect, Vector2, transform

from kiosk.display.hdmi.cels import Cel
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.oled import screen as oled
from kiosk.hal.glass import photograph
from kiosk.hal.monitor import drawing_size
from kiosk.hal.stamps import Clip, Copy, Fill
from tests.screens.likeness import as_image

#: What does not fit on an OLED is shown in turns.
TURNS = (0, 3, 6, 9)


@lru_cache(maxsize=2048)
def _inked(sprite):
    return sprite.make().get_bounding_rect(64)


def ink(label):
    return _inked(label.stamp.sprite).move(label.stamp.area[:2])


def cels(canvas):
    """The stamps of art, but for the backdrop."""
    copies = (stamp for stamp in canvas.stamps if isinstance(stamp, Copy))
    return [copy for copy in copies if isinstance(copy.sprite, Cel) and not copy.sprite.opaque]


def filled(canvas, colour):
    """The areas that are filled with a colour."""
    fills = (stamp for stamp in canvas.stamps if isinstance(stamp, Fill))
    return [area for fill in fills if fill.colour == colour for area in fill.areas]


def changes(picture, times, size):
    """For each frame after the first that differs from the one before, the box round that."""
    frames = (
        stamps for stamps, _ in groupby(lay_out(picture, t, Grid(size)).stamps for t in times)
    )
    images = (as_image(photograph(stamps, size)) for stamps in frames)
    return [ImageChops.difference(*pair).getbbox() for pair in pairwise(images)]


def sheets(picture, now, panel, turns=TURNS):
    """What an OLED shows at each turn, up to the first that it will never be drawn again after."""
    for later in turns:
        yield (sheet := oled.draw(picture, now + later, panel))
        if sheet.time.next_change == inf:
            return


def covers(stamps, box):
    """Whether any fill, or any of a cel's paint, falls in the box."""
    showing = box
    for stamp in stamps:
        if isinstance(stamp, Clip):
            showing = box.clip(stamp.area or box)
        elif isinstance(stamp, Fill):
            if showing.collidelist(stamp.areas) >= 0:
                return True
        elif isinstance(stamp.sprite, Cel) and _paints_in(stamp, showing):
            return True
    return False


@lru_cache(maxsize=64)
def _pixels(cel):
    return cel.make()


def _paints_in(stamp, box):
    area = Rect(stamp.area)
    if not box.colliderect(area.inflate(area.size) if stamp.angle else area):
        return False
    pixels = transform.flip(_pixels(stamp.sprite), stamp.flip_x, stamp.flip_y)
    pixels = transform.rotate(transform.scale(pixels, area.size), -stamp.angle)
    pivot = Vector2(area.topleft) + (stamp.pivot or (0, 0))
    placed = pixels.get_rect(center=pivot + (area.center - pivot).rotate(stamp.angle))
    shared = box.clip(placed).move(-placed.x, -placed.y)
    return bool(shared and pixels.subsurface(shared).get_bounding_rect(64))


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
