"""A boxer is a cut-out: a body with a face on it, two gloves, two boots, and limbs between them.

Each part is one sprite, which the GPU moves, turns and stretches.
"""

import re
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kiosk.club.seats import BOXERS, REFEREE, SPARRING_PARTNER
from kiosk.club.wardrobe import GEAR, RIVAL_LOOKS, unpacked
from kiosk.display.hdmi import limbs
from kiosk.display.hdmi.cels import trimmed
from kiosk.display.hdmi.palette import EDGE, SEATS, Colour
from kiosk.display.hdmi.poses import Pose, Spot
from kiosk.display.hdmi.svg import Art, dyed, load, together
from kiosk.engine.rules import Level

#: From the floor to the hips, and from there to the middle of the body.
LEGS, WAIST = 80, 98
WRIST, ANKLE = 50, 46
_FACE = re.compile(r'<g\s[^>]*id="face".*?</g>', re.DOTALL)


class Build(NamedTuple):
    """One boxer's proportions, and its kind of glove."""

    wide: float = 1
    tall: float = 1
    glove: str = "glove"
    glove_size: float = 1
    #: The colour of its kit, for a boxer that wears no player's colours.
    kit: Colour | None = None


BUILDS: dict[str, Build] = dict.fromkeys(BOXERS, Build()) | {
    Level.ROOKIE: Build(0.86, 0.84, glove_size=1.15),
    Level.CONTENDER: Build(0.95, 1.08),
    Level.CHAMP: Build(1.14, 1.1, glove_size=1.1),
    SPARRING_PARTNER: Build(glove="pad"),
    REFEREE: Build(glove="hand", kit=EDGE),
}
#: The rivals grow from gym to gym, and some are stouter or lankier than the rest.
_STOUT = {"frog": 0.05, "crab": 0.07, "penguin": -0.03, "fox": -0.03, "panda": 0.06, "mummy": -0.03}
BUILDS |= {
    rival: Build(size + _STOUT.get(rival, 0), size - _STOUT.get(rival, 0))
    for rival, size in ((rival, 0.84 + 0.013 * gym) for gym, rival in enumerate(RIVAL_LOOKS))
}


class Part(Struct, gc=False):
    """Art that is stretched, or mirrored by a negative stretch, then turned, and then moved."""

    art: Art
    x: float
    y: float
    wide: float
    tall: float
    angle: float
    #: Whether the art is this boxer's own, as a body is, or every boxer's, as a face is.
    own: bool = False

    def as_art(self) -> Art:
        stretched = self.art.mapped(self.wide, 0, 0, self.tall, 0, 0)
        return stretched.at(self.x, self.y, angle=self.angle)


class Figure(NamedTuple):
    """A posed boxer, as three groups of parts.

    Each group is drawn from the back, and placed from a spot on the floor.
    """

    legs: tuple[Part, ...]
    #: The far arm and the body.
    trunk: tuple[Part, ...]
    #: The near arm and the gloves, which come over the edge of a table.
    front: tuple[Part, ...]


class Outfit(NamedTuple):
    """The art of one boxer in one colour, but for its face and limbs."""

    build: Build
    glove: Art
    boot: Art
    #: Its body, as the layer behind the face and any layer in front.
    behind: Art
    in_front: tuple[Art, ...]


@lru_cache(maxsize=32)
def outfit(boxer: str, look: int) -> Outfit:
    boxer, worn = unpacked(boxer)
    boxer = boxer if boxer in BUILDS else BOXERS[0]
    build, drawn = BUILDS[boxer], dyed(f"cast/{boxer}", SEATS[look])
    behind, in_front = (replace(drawn, markup=markup) for markup in _FACE.split(drawn.markup))
    kit = build.kit or SEATS[look]
    gear = {slot: dyed(f"gear/{item}", kit) for slot, item in worn.items()}
    glove = gear.get("gloves", dyed(f"kit/{build.glove}", kit)).at(size=build.glove_size)
    # All of it goes behind the face, so none can hide an expression.
    layers = gear.get("back"), behind, gear.get("neck"), gear.get("eyes")
    behind = together(*filter(None, layers))
    over = (trimmed(in_front),) if in_front.markup.strip() else ()
    return Outfit(build, glove, gear.get("boots", dyed("kit/boot", kit)), behind, over)


@lru_cache(maxsize=len(GEAR))
def gear_picture(item: str) -> Art:
    """The item alone, 200 across at its longest, about its middle."""
    art = load(f"gear/{item}")
    if GEAR[item] in ("gloves", "boots"):
        art = together(art.at(34, -34, angle=-20), art.at(-12, 12, angle=-8))
    art = trimmed(art)
    size = 200 / max(art.right - art.left, art.bottom - art.top)
    return art.at(-size * (art.left + art.right) / 2, -size * (art.top + art.bottom) / 2, size)


def figure(boxer: str, look: int, pose: Pose, facing: int, with_legs: bool = True) -> Figure:
    build, glove, boot, behind, in_front = outfit(boxer, look)
    wide, tall = build.wide * (1 + pose.squash), build.tall * (1 - pose.squash)
    x, y, tilt = pose.body[0], pose.body[1] - LEGS - WAIST * build.tall, pose.body[2]

    def limb(across: float, down: float, end_x: float, end_y: float, heading: float) -> Part:
        """From a joint, which is measured on the body before that is bent."""
        across, down = _turned(across * wide, down * tall, tilt)
        hose, along, side, angle = limbs.fit(end_x - x - across, end_y - y - down, heading)
        return Part(hose, facing * (x + across), y + down, facing * along, side, facing * angle)

    def leg(hip: float, foot: Spot) -> tuple[Part, Part]:
        sole_x, sole_y, angle = foot
        across, down = _turned(0, -ANKLE, angle)
        shin = limb(hip, WAIST - 8, sole_x + across, sole_y + down, angle + 90)
        return shin, Part(boot, facing * sole_x, sole_y, facing, 1, facing * angle, own=True)

    def arm(shoulder: float, hand: Spot) -> tuple[Part, Part]:
        fist_x, fist_y, angle = x + hand[0] * build.wide**0.5, y + hand[1], hand[2]
        across, down = _turned(-WRIST * build.glove_size, 0, angle)
        sleeve = limb(shoulder, 30, fist_x + across, fist_y + down, angle)
        return sleeve, Part(glove, facing * fist_x, fist_y, facing, 1, facing * angle, own=True)

    face = load(f"faces/{pose.face}")
    body = [
        Part(layer, facing * x, y, facing * wide, tall, facing * tilt, own=layer is not face)
        for layer in (behind, face, *in_front)
    ]
    far_arm, far_glove = arm(70, pose.far_glove)
    return Figure(
        legs=(*leg(46, pose.far_boot), *leg(-40, pose.near_boot)) if with_legs else (),
        trunk=(far_arm, *body),
        front=(far_glove, *arm(-68, pose.near_glove)),
    )


@lru_cache(maxsize=16)
def whole(boxer: str, look: int, pose: Pose, facing: int = 1) -> Art:
    """A posed boxer as one piece of art, for a picture that does not move."""
    parts = (part for group in figure(boxer, look, pose, facing) for part in group)
    return together(load("kit/shadow"), *(part.as_art() for part in parts))


@lru_cache(maxsize=16)
def portrait(boxer: str, look: int, face: str = "smile", facing: int = 1) -> Art:
    """The body alone, about its middle."""
    dressed = outfit(boxer, look)
    return together(dressed.behind, load(f"faces/{face}"), *dressed.in_front).at(facing=facing)


def _turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return x * along - y * across, x * across + y * along
