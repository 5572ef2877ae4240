"""The part of a frame that differs from the frame before.

SDL's software renderer keeps its last frame and pays for every pixel, so it draws only that part.
"""

from collections.abc import Iterator, Sequence

from pygame import Rect, Vector2

from kiosk.hal.stamps import Clip, Copy, Fill, Stamp

#: How many pixels SDL's rounding may add to each side of a sprite that it turns or flips.
SPILL = 4

#: Some stamps, and the area of the window from whose corner they are measured.
Layer = tuple[Rect, Sequence[Stamp]]


def changed_area(before: Sequence[Layer], after: Sequence[Layer]) -> Rect | None:
    """An area outside which two frames look the same, or None if all must be drawn again."""
    if [place for place, _ in before] != [place for place, _ in after]:
        return None
    changed: list[Rect] = []
    for (place, old), (_, new) in zip(before, after, strict=True):
        differing = set(old).symmetric_difference(new)
        staying = [[stamp for stamp in each if stamp not in differing] for each in (old, new)]
        if staying[0] != staying[1]:
            return None
        for stamp in differing:
            if isinstance(stamp, Clip):
                return None
            changed.append(_extent(stamp).move(place.topleft))
    area = _around(changed)
    # SDL stretches a sprite a little differently if it is cut off, which would leave a seam.
    stretched = [
        Rect(stamp.area).move(place.topleft)
        for place, stamps in after
        for stamp in stamps
        if isinstance(stamp, Copy) and _is_only_stretched(stamp)
    ]
    while cut := [each for each in stretched if area.colliderect(each) and not area.contains(each)]:
        area = _around([area, *cut])
    return area


def within(area: Rect, stamps: Sequence[Stamp]) -> Iterator[Stamp]:
    """Stamps that draw the same as these inside the area, and nothing outside it."""
    visible = area
    yield Clip((area.x, area.y, area.w, area.h))
    for stamp in stamps:
        if isinstance(stamp, Clip):
            visible = area.clip(stamp.area) if stamp.area else area
            yield Clip((visible.x, visible.y, visible.w, visible.h))
        elif visible.colliderect(_extent(stamp)):
            yield stamp


def _extent(stamp: Copy | Fill) -> Rect:
    """An area that holds every pixel of the stamp."""
    if isinstance(stamp, Fill):
        return _around(list(map(Rect, stamp.areas)))
    area = Rect(stamp.area)
    if not _is_turned(stamp):
        return area
    pivot = Vector2(area.topleft) + (stamp.pivot or Vector2(area.size) / 2)
    corners = area.topleft, area.topright, area.bottomleft, area.bottomright
    turned = [pivot + (Vector2(corner) - pivot).rotate(stamp.angle) for corner in corners]
    return _around([Rect(at.x, at.y, 1, 1) for at in turned]).inflate(2 * SPILL, 2 * SPILL)


def _is_turned(stamp: Copy) -> bool:
    return bool(stamp.angle or stamp.flip_x or stamp.flip_y)


def _is_only_stretched(stamp: Copy) -> bool:
    size = stamp.part[2:] if stamp.part else stamp.sprite.size
    return stamp.area[2:] != size and not (stamp.angle % 360 or stamp.flip_x or stamp.flip_y)


def _around(areas: list[Rect]) -> Rect:
    return areas[0].unionall(areas) if areas else Rect(0, 0, 0, 0)
