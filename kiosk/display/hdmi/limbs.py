"""Arms and legs. Each is the nearest of a set of ready-made hoses, turned and stretched to fit."""

from functools import cache
from math import atan2, cos, degrees, hypot, log, radians, sin

from kiosk.display.hdmi.palette import CREAM, INK
from kiosk.display.hdmi.svg import Art, spelt

#: The hoses' lengths go up from the shortest by a fifth at a time, so none is stretched by more
#: than a tenth. Their bends stop at 126°, since pygame draws a tighter one with spikes.
SHORTEST, GROWTH, LENGTHS = 12, 1.2, 16
BEND_STEP, BENDS = 21, 7
#: How far from its end a hose begins to turn on to its heading.
TURN_IN = 34
THICKNESS, FILLING = 23, 11


def fit(across: float, down: float, heading: float) -> tuple[Art, float, float, float]:
    """A hose from the origin to a point, at which it arrives on a heading.

    Returns its art, and how to lay that: the stretch along it, 1 or -1 across it, and the angle.
    """
    length, angle = max(hypot(across, down), 0.8 * SHORTEST), degrees(atan2(down, across))
    bend = (heading - angle + 180) % 360 - 180
    size = min(LENGTHS - 1, max(0, round(log(length / SHORTEST, GROWTH))))
    hose = _hose(size, min(BENDS - 1, round(abs(bend) / BEND_STEP)))
    return hose, length / (SHORTEST * GROWTH**size), 1 if bend >= 0 else -1, angle


def every_hose() -> list[Art]:
    return [_hose(size, bend) for size in range(LENGTHS) for bend in range(BENDS)]


@cache
def _hose(size: int, bend: int) -> Art:
    """Along the x axis."""
    length, heading = SHORTEST * GROWTH**size, radians(bend * BEND_STEP)
    back = min(TURN_IN, length / 2)
    x, y = length - back * cos(heading), -back * sin(heading)
    path = f'<path d="M0 0Q{x:.1f} {y:.1f} {length:.1f} 0" fill="none" stroke-linecap="round"'
    markup = "".join(
        f'{path} stroke="{spelt(colour)}" stroke-width="{width}"/>'
        for colour, width in ((INK, THICKNESS), (CREAM, FILLING))
    )
    # A curve goes no more than half way to its control point.
    margin = THICKNESS / 2
    return Art(markup, -margin, y / 2 - margin, max(length, (length + x) / 2) + margin, margin)
