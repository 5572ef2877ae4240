"""The SVG files in `display/art`: reading them, and putting them together.

Putting together only wraps markup in groups, so a drawing can be laid out without any pixels.
"""

import re
from functools import cache, lru_cache
from math import cos, radians, sin
from pathlib import Path

from msgspec import Struct

from kiosk.display.hdmi.palette import INK, SEATS, Colour, mix

FOLDER = Path(__file__).parent.parent / "art"
#: The files are drawn in player 1's red and its shade, which `dyed` swaps for another colour's.
KIT, KIT_SHADE = "#ff5a4f", "#bb443f"


class Art(Struct, frozen=True, cache_hash=True, gc=False):
    """Some SVG, and the box that holds it."""

    markup: str
    left: float
    top: float
    right: float
    bottom: float

    def at(
        self, x: float = 0, y: float = 0, size: float = 1, angle: float = 0, facing: int = 1
    ) -> "Art":
        """Turned clockwise about its origin, scaled, mirrored if `facing` is -1, and moved."""
        along, across = size * cos(radians(angle)), size * sin(radians(angle))
        return self.mapped(facing * along, across, -facing * across, along, x, y)

    def recoloured(self, old: str, new: Colour) -> "Art":
        return Art(
            self.markup.replace(old, spelt(new)), self.left, self.top, self.right, self.bottom
        )

    def mapped(self, a: float, b: float, c: float, d: float, x: float, y: float) -> "Art":
        corners = [(u, v) for u in (self.left, self.right) for v in (self.top, self.bottom)]
        xs, ys = [a * u + c * v + x for u, v in corners], [b * u + d * v + y for u, v in corners]
        matrix = f"matrix({a:.4f} {b:.4f} {c:.4f} {d:.4f} {x:.2f} {y:.2f})"
        return Art(f'<g transform="{matrix}">{self.markup}</g>', min(xs), min(ys), max(xs), max(ys))


def together(*layers: Art) -> Art:
    """The first is at the back."""
    return Art(
        "".join(layer.markup for layer in layers),
        min(layer.left for layer in layers),
        min(layer.top for layer in layers),
        max(layer.right for layer in layers),
        max(layer.bottom for layer in layers),
    )


def spelt(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


@cache
def load(name: str) -> Art:
    """A file, by a name such as "props/bell". Its viewBox is its box."""
    source = (FOLDER / f"{name}.svg").read_text("utf-8")
    found = re.search(r'<svg\b[^>]*viewBox="([^"]+)"[^>]*>(.*)</svg>', source, re.DOTALL)
    if not found:
        raise ValueError(f"{name}.svg has no viewBox")
    left, top, width, height = map(float, found[1].replace(",", " ").split())
    return Art(found[2], left, top, left + width, top + height)


@lru_cache(maxsize=64)
def dyed(name: str, colour: Colour = SEATS[0]) -> Art:
    return load(name).recoloured(KIT, colour).recoloured(KIT_SHADE, mix(colour, INK, 0.28))
