"""A small boxer, put together from its head, hat, legs and gloves."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageOps

from kiosk.club.seats import BOXERS
from kiosk.club.wardrobe import unpacked
from kiosk.display.oled.poses import Pose, Spot
from kiosk.display.oled.sprites import Sprite, exists, outlined, sprite

#: Every figure is this size, and stands in the middle of its bottom edge.
SIZE = WIDE, TALL = 73, 32
MIDDLE = WIDE // 2
LEGS, HEAD = 4, 13
#: A hat's picture begins this far above the head's.
HAT = 7
SHOULDER = 8


@lru_cache(maxsize=128)
def figure(boxer: str, pose: Pose, mirrored: bool, seated: bool) -> Sprite:
    """One that is seated is cut off where the table hides its legs."""
    drawn = _upright(boxer, pose)
    if pose.flat_on_its_back:
        drawn = _laid_down(drawn)
    for name, spot in pose.extras:
        _place(drawn, outlined(sprite(name)), spot)
    moved = Image.new("RGBA", SIZE)
    sunk = LEGS if seated and pose.up >= 0 else 0
    moved.paste(outlined(drawn), (pose.forward - 1, sunk - pose.up - 1))
    return ImageOps.mirror(moved) if mirrored else moved


@lru_cache(maxsize=32)
def hanging_bag(struck: bool, swung: int, mirrored: bool) -> Sprite:
    """The punch bag, with its foot `swung` pixels from under its hook."""
    bag = sprite("bag-struck" if struck else "bag")
    margin = abs(swung)
    shear = (1, -swung / bag.height, -margin, 0, 1, 0)
    drawn = bag.transform((bag.width + 2 * margin, bag.height), Image.Transform.AFFINE, shear)
    return ImageOps.mirror(drawn) if mirrored else drawn


@cache
def portrait(boxer: str, expression: str = "smile") -> Sprite:
    """The head and its hat alone."""
    return _head(boxer, expression).crop(
        (MIDDLE - 11, TALL - LEGS - HEAD - HAT, MIDDLE + 12, TALL - LEGS)
    )


def _upright(boxer: str, pose: Pose) -> Sprite:
    drawn = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(drawn)
    for x, y in (pose.lead, pose.rear):
        pen.line((MIDDLE, TALL - SHOULDER, MIDDLE + x, TALL - y), "white")
    worn = unpacked(boxer)[1]
    glove = sprite(f"gear/{worn['gloves']}" if "gloves" in worn else "glove")
    legs = f"legs/{pose.legs}"
    legs += "-boots" * ("boots" in worn and exists(f"{legs}-boots"))
    for x, y in (pose.lead, pose.rear):
        turned = glove.transpose(Image.Transpose.ROTATE_90) if pose.raises((x, y)) else glove
        _place(drawn, outlined(ImageOps.mirror(turned) if x < 0 else turned), (x, y))
    # The head comes last: at this size a glove in front of it would leave no face.
    drawn.alpha_composite(outlined(_leaning(_head(boxer, pose.head), pose.lean)), source=(1, 1))
    _place(drawn, sprite(legs), (0, LEGS // 2 - min(0, pose.up)))
    return drawn


def _head(boxer: str, expression: str) -> Sprite:
    drawn = Image.new("RGBA", SIZE)
    look, worn = unpacked(boxer)
    head, hat = f"heads/{expression}", f"hats/{look if exists(f'hats/{look}') else BOXERS[0]}"
    back = [f"gear/{worn['back']}"] if "back" in worn else []
    # There is room for only one mask and one collar, whichever was won.
    for name in (*back, head, hat, *(f"gear/{slot}" for slot in ("eyes", "neck") if slot in worn)):
        part, top = sprite(name), LEGS + HEAD + HAT * (name != head)
        drawn.alpha_composite(part, (MIDDLE - part.width // 2, TALL - top))
    return drawn


def _leaning(upright: Sprite, lean: int) -> Sprite:
    """Rows slide over one another, which keeps the pixels whole as turning would not."""
    slope = lean / HEAD
    shear = (1, slope, -slope * (TALL - LEGS), 0, 1, 0)
    return upright.transform(SIZE, Image.Transform.AFFINE, shear)


def _laid_down(upright: Sprite) -> Sprite:
    turned = upright.crop(upright.getbbox()).transpose(Image.Transpose.ROTATE_90)
    drawn = Image.new("RGBA", SIZE)
    back = sprite("heads/out").width // 2
    brim = MIDDLE - back - (upright.getbbox() or (0,))[0]  # sinks into the canvas
    drawn.paste(turned, (MIDDLE + HEAD - turned.width, TALL - turned.height + brim))
    return drawn


def _place(drawn: Sprite, part: Sprite, middle: Spot) -> None:
    x, y = middle
    drawn.paste(part, (MIDDLE + x - part.width // 2, TALL - y - part.height // 2), part)
