"""The gym: a boxer, and the bag that it punches."""

from collections.abc import Sequence
from functools import cache
from math import cos, radians, sin

from kiosk.display.acting import Fighter
from kiosk.display.hdmi.boxers import Mark, beside, flash, perform
from kiosk.display.hdmi.canvas import WIDTH, Canvas, reusable
from kiosk.display.hdmi.cels import cel
from kiosk.display.hdmi.sets import BOXER_SIZE, MAT
from kiosk.display.hdmi.svg import Art, load, together
from kiosk.display.swinging import since_the_hit, swing
from kiosk.display.timeline import ease_out

#: In a boxer's own units: from its feet to the bag's hook, and to where its punches land.
HOOK, IMPACT = (394, -372), (330, -190)
WIDEST_SWING = 20
#: Where the bag's face is, from its hook, and its size.
BAG_FACE = (6, 182, 0.95)
#: The headings of the stars that fly off a punch, clockwise from straight ahead.
STARS = (-130, -62, -28, 6)


def across(x: float, side: int) -> float:
    """The gym is laid out for panel 1, and mirrored for panel 2."""
    return WIDTH - x if side else x


def mark(x: float, side: int) -> Mark:
    return Mark(across(x, side), MAT, BOXER_SIZE, -1 if side else 1)


@reusable
def at_the_bag(
    canvas: Canvas, fighter: Fighter, spot: Mark, hits: Sequence[float] = (), face: str = "smile"
) -> None:
    """Draw a boxer and its punch bag. `face` is the bag's, between punches."""
    struck = since_the_hit(canvas.time, hits)
    angle = WIDEST_SWING * swing(struck or 0)
    if struck is not None:
        face = "ouch" if struck < 0.5 else "dizzy"
    beside(canvas, spot, load("kit/shadow"), HOOK[0] + 4 * angle, -2, 0.7)
    beside(canvas, spot, load("props/rope"), *HOOK)
    if struck is not None and struck < 0.8:  # from behind the bag, so as not to hide its face
        flown, fading = 130 + 130 * ease_out(struck), min(1, (0.8 - struck) / 0.25)
        for heading in map(radians, STARS):
            x, y = HOOK[0] + flown * cos(heading), IMPACT[1] + 0.8 * flown * sin(heading)
            beside(canvas, spot, load("props/star"), x, y, 0.6 + 0.6 * fading, fading)
    hook, scale = (spot.facing * HOOK[0], HOOK[1]), spot.size * canvas.grid.scale
    canvas.moving(bag(face), spot.x, spot.y, spot.size, hook, angle=-angle, facing=spot.facing)
    canvas.expect(lambda: (cel(bag(look), scale) for look in ("smile", "ouch", "dizzy")))
    perform(canvas, (fighter, spot))
    if struck is not None:
        flash(canvas, spot, *IMPACT, struck / 0.3, 0.86)


@cache
def bag(face: str) -> Art:
    """Hanging from its origin, with its face towards a boxer on its left."""
    return together(load("props/bag"), load(f"faces/{face}").at(*BAG_FACE, facing=-1))
