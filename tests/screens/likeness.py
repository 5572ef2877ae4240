"""Whether two renderers have drawn the same picture."""

import pygame
from PIL import Image, ImageChops, ImageStat

#: A GPU and SDL's software put the edge of a turned sprite up to two pixels apart. Averaged over
#: blocks of this size that is a difference of under EDGE, while a wrong digit or face is more.
BLOCK, EDGE = 6, 110


def as_image(surface):
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tostring(surface, "RGB"))


def looks_like(one, other):
    if one is None or one.size != other.size:
        return False
    difference = ImageChops.difference(one.reduce(BLOCK), other.reduce(BLOCK))
    stat = ImageStat.Stat(difference)
    return max(high for _, high in stat.extrema) < EDGE and max(stat.mean) < 4


def largest_difference(one, other):
    """In any colour of any pixel, out of 255."""
    return max(high for _, high in ImageChops.difference(one, other).getextrema())
