"""Drawings are made on a grid of 1280 × 720 units. This is where those fall on a screen.

Sizes scale with the screen. On one that is squarer than 16:9, heights and vertical positions
stretch as well, up to 4:3.
"""

from math import ceil

from kiosk.hal.stamps import Area, Size

WIDTH, HEIGHT = 1280, 720
#: No text is smaller than this share of the picture's height: a child reads it from two metres.
LEGIBLE = 1 / 30


class Grid:
    """Converts the units that drawings use into one screen's pixels.

    `overscan` is the percentage of the screen to leave clear at each edge.
    """

    def __init__(self, size: Size, overscan: float = 0, units: Size = (WIDTH, HEIGHT)) -> None:
        self.size = size
        width, height = (side * (1 - overscan / 50) for side in size)
        #: Pixels to a unit: across, and down.
        self.scale = min(width / units[0], height / units[1])
        self.rise = min(height / units[1], self.scale * 4 / 3)
        self.left = (size[0] - units[0] * self.scale) / 2
        self.top = (size[1] - units[1] * self.rise) / 2
        self.smallest_text = ceil(round(units[1] * self.rise * LEGIBLE, 3))

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.scale, self.top + y * self.rise

    def area(self, x: float, y: float, width: float, height: float) -> Area:
        left, top = round(self.left + x * self.scale), round(self.top + y * self.rise)
        right = round(self.left + (x + width) * self.scale)
        return left, top, right - left, round(self.top + (y + height) * self.rise) - top

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))
