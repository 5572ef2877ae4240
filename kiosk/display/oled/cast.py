"""Boxers on a sheet: alone, two in the ring, or several at the table."""

from collections.abc import Sequence

from kiosk.display.acting import Fighter, Move
from kiosk.display.oled.poses import Pose, pose_now
from kiosk.display.oled.puppet import figure, hanging_bag
from kiosk.display.oled.sheet import MIDDLE, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.swinging import since_the_hit, swing
from kiosk.display.views import Theme

#: The rows that a boxer needs, hat and jump included, and the columns to either side of it.
STANDING, SEATED, ELBOW_ROOM = 26, 22, 15
#: From the middle of the ring to each boxer: near enough for a punch to land, or parted.
IN_REACH, PARTED = 20, 23
STRIKES = (Move.PUNCH, Move.JAB, Move.STUMBLE)
POST, ROPES = 23, (8, 16)
#: From a boxer to its bag, and how far the bag's foot swings.
TO_THE_BAG, WIDEST_SWING = 38, 5
OVATION_BEAT, OVATION_BEATS = 0.4, 7


def boxer(
    sheet: Sheet, fighter: Fighter, x: int, floor: int, seated: bool = False, cramped: bool = False
) -> None:
    """Draw a boxer, which faces the middle of the screen and walks on from the edge behind it."""
    pose = _pose(sheet, fighter)
    _perform(sheet, fighter, pose.elbows_in() if cramped else pose, x, floor, x > MIDDLE, seated)


def bout(
    sheet: Sheet, fighters: Sequence[Fighter], middle: int, floor: int, apart: int = IN_REACH
) -> None:
    """Whoever is striking is drawn last, so that the glove is seen to land."""
    sides = sorted(enumerate(fighters), key=lambda it: sheet.time.acting(it[1]).move in STRIKES)
    for side, fighter in sides:
        x = middle + (apart if side else -apart)
        _perform(sheet, fighter, _pose(sheet, fighter), x, floor, bool(side))


def at_the_bag(
    sheet: Sheet, fighter: Fighter, x: int, floor: int, hits: Sequence[float] = ()
) -> None:
    """The bag hangs on the boxer's side towards the middle of the screen."""
    facing, struck = -1 if x > MIDDLE else 1, since_the_hit(sheet.time, hits)
    bag = hanging_bag(struck is not None, round(WIDEST_SWING * swing(struck or 0)), facing < 0)
    ends = x - facing * (ELBOW_ROOM - 2), x + facing * (TO_THE_BAG + 11)
    sheet.pen.line((ends[0], floor, ends[1], floor), ON)
    sheet.stamp(bag, x + facing * TO_THE_BAG, floor - 3)
    if struck is not None:
        star = sprite("star" if struck < 0.5 else "twinkle")
        sheet.stamp(star, x + facing * (TO_THE_BAG + 9), floor - 19)
    boxer(sheet, fighter, x, floor)


def referee(sheet: Sheet, x: int, floor: int, side: int, count: int) -> None:
    """His arm, on the side of whoever is counted over, goes up and down with the count."""
    arm = "down" if count % 2 and not sheet.time.calm else "up"
    sheet.stamp(sprite(f"referee-{arm}", not side), x, floor)


def company(
    sheet: Sheet, fighters: Sequence[Fighter], theme: Theme, floor: int, ovation: float | None
) -> None:
    """Everybody, from edge to edge. `ovation` is when the crowd rose, if it has."""
    if theme is Theme.GYM and len(fighters) == 1:
        at_the_bag(sheet, fighters[0], MIDDLE - TO_THE_BAG // 2, floor)
        return
    if theme is not Theme.CARD_TABLE and len(fighters) == 2:
        _crowd(sheet, floor, ovation)
        sheet.pen.line((POST, floor, WIDTH - 1 - POST, floor), ON)
        sheet.pen.point([(x, floor - y) for y in ROPES for x in range(POST, WIDTH - POST, 2)], ON)
        bout(sheet, fighters, MIDDLE, floor)
        return
    pitch = min(40, WIDTH // max(1, len(fighters)))
    for place, fighter in enumerate(fighters):
        x = MIDDLE + pitch * (2 * place + 1 - len(fighters)) // 2
        boxer(sheet, fighter, x, floor, cramped=pitch < 2 * ELBOW_ROOM)
    sheet.pen.line((0, floor, WIDTH, floor), ON)


def _crowd(sheet: Sheet, floor: int, ovation: float | None) -> None:
    up = ovation is not None and sheet.flicker(ovation, OVATION_BEAT, OVATION_BEATS) % 2
    for mirrored, x in ((False, 11), (True, WIDTH - 12)):
        sheet.stamp(sprite("crowd-cheering" if up else "crowd", mirrored), x, floor + 1)


def _pose(sheet: Sheet, fighter: Fighter) -> Pose:
    return pose_now(sheet.time, sheet.time.acting(fighter))


def _perform(
    sheet: Sheet,
    fighter: Fighter,
    pose: Pose,
    x: int,
    floor: int,
    mirrored: bool,
    seated: bool = False,
) -> None:
    wings = WIDTH + ELBOW_ROOM + 2 if mirrored else -ELBOW_ROOM - 2
    x += round((wings - x) * pose.to_walk)
    sheet.stamp(figure(fighter.boxer, pose._replace(to_walk=0), mirrored, seated), x, floor)
