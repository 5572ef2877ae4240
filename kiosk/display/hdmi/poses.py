"""The poses that every boxer shares. A boxer faces right, and angles are clockwise.

The body is measured from where it stands at rest, gloves from the body, and boots from the floor.
The near glove's angle runs on past 180, so that it swings up by the outside.
"""

# ruff: noqa: E501

from typing import NamedTuple

#: Across, down, and the angle.
Spot = tuple[float, float, float]


class Pose(NamedTuple):
    """A boxer's expression, and where its body, gloves and boots are at one instant."""

    #: A file in `art/faces`.
    face: str
    body: Spot
    far_glove: Spot
    near_glove: Spot
    far_boot: Spot = (46, 0, 0)
    near_boot: Spot = (-50, 0, 0)
    #: Above 0 it is short and wide, and below 0 tall and thin.
    squash: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        def between(start: Spot, end: Spot) -> Spot:
            (x, y, angle), (to_x, to_y, to_angle) = start, end
            return (
                x + (to_x - x) * share,
                y + (to_y - y) * share,
                angle + (to_angle - angle) * share,
            )

        return Pose(
            other.face if share > 0.2 else self.face,
            between(self.body, other.body),
            between(self.far_glove, other.far_glove),
            between(self.near_glove, other.near_glove),
            between(self.far_boot, other.far_boot),
            between(self.near_boot, other.near_boot),
            self.squash + (other.squash - self.squash) * share,
        )

    def looking(self, face: str) -> "Pose":
        return self._replace(face=face)


# fmt: off
GUARD     = Pose("ready", (0, 0, 0),        (126, -4, -60),    (-34, 72, -20))
DIP       = Pose("ready", (3, 9, 0),        (128, 2, -50),     (-30, 70, -20))
EASY      = Pose("smile", (0, 0, 0),        (128, 88, 70),     (-118, 96, 100))
PONDER    = Pose("think", (0, 2, -6),       (116, 26, -80),    (-30, 76, -10))

STRIDE    = Pose("smile", (0, 4, 6),        (128, 40, -10),    (-126, 44, 150),   (74, -8, -30),    (-70, -10, 30))
SKIP      = Pose("smile", (0, -22, 6),      (126, -20, -60),   (-70, 84, 50),     (20, -14, 10),    (-14, -44, 20))

COILED    = Pose("grit",  (-26, 12, -12),   (96, 22, -20),     (-56, 72, -30),    squash=0.07)
STRAIGHT  = Pose("grit",  (84, 10, 12),     (216, -8, 0),      (-72, 66, -30),    (138, 0, 0),      (-20, -8, 30))
LOW       = Pose("grit",  (-8, 28, 12),     (104, 76, 20),     (-52, 60, -30),    squash=0.07)
UPPERCUT  = Pose("grit",  (108, -20, -12),  (190, -24, -50),   (-112, 84, 110),   (144, -14, 10),   (36, -12, 30),  -0.07)
POKE      = Pose("grit",  (14, 4, 6),       (150, -66, -30),   (-44, 70, -20),    (60, 0, 0))
ARM_BACK  = Pose("puff",  (-18, 10, -12),   (120, 20, -40),    (-146, -10, 230),  squash=0.07)
ARM_UP    = ARM_BACK._replace(near_glove=(-124, -62, 260))
ARM_LOW   = ARM_BACK._replace(near_glove=(-150, 40, 190))

STRUCK    = Pose("ouch",  (-30, -8, -18),   (118, -64, -70),   (-108, 78, 110),   (52, -24, -30),   (-58, 0, 0),    -0.07)
ROCKED    = Pose("ouch",  (-50, 8, -24),    (104, -88, -90),   (-122, 68, 140),   (22, -12, -30),   (-78, 0, 0))
WHIFF     = Pose("oops",  (44, 22, 24),     (128, 104, 70),    (-124, -52, 230),  (70, 0, 0),       (-72, -58, 70))
TEETER    = Pose("oops",  (14, 4, -6),      (138, -30, -40),   (-138, 10, 190),   (58, 0, 0),       (-44, -14, 20))
SWAY_BACK = Pose("dizzy", (-14, 12, -12),   (120, 62, 60),     (-104, 100, 90))
SWAY_ON   = Pose("dizzy", (10, 12, 6),      (118, 88, 80),     (-112, 74, 110))
SEATED    = Pose("sad",   (-24, 10, 0),     (112, 76, 70),     (-104, 88, 100),   (84, -14, -30),   (14, -8, -20))

FLYING    = Pose("ouch",  (-36, -74, -42),  (104, -100, -60),  (-104, 104, 120),  (104, -128, -60), (48, -80, -40), -0.07)
CRASH     = Pose("out",   (-50, 98, -84),   (58, -128, -70),   (-42, 56, 160),    (128, -128, -100),(132, -66, -70))
BOUNCE    = Pose("out",   (-54, 64, -72),   (76, -128, -50),   (-56, 88, 150),    (132, -116, -80), (128, -70, -60))
FLAT_OUT  = Pose("out",   (-54, 88, -72),   (104, -66, 10),    (-46, 72, 170),    (158, -46, -70),  (122, -22, -70))
SAT_UP    = Pose("dizzy", (-40, 68, -12),   (122, 56, 60),     (-124, 78, 130),   (122, -24, -70),  (64, -20, -70))

REACH     = Pose("smile", (-4, 2, 0),       (118, 16, -20),    (-100, 86, 90))
TOUCH     = Pose("joy",   (14, 0, 6),       (142, 6, 0),       (-104, 80, 100))
CROUCH    = Pose("joy",   (0, 22, 0),       (132, 52, 20),     (-132, 56, 160),   squash=0.07)
LEAP      = Pose("joy",   (0, -46, 0),      (128, -108, -70),  (-130, -104, 250), (42, -52, 20),    (-46, -46, 30), -0.07)
HOORAY    = Pose("joy",   (0, 0, 0),        (132, -88, -70),   (-134, -84, 250))
PUMP      = Pose("joy",   (0, 10, 0),       (136, -48, -70),   (-138, -44, 250))
APART     = Pose("smile", (0, 0, 0),        (146, 22, -50),    (-16, 78, -20))
CLAPPED   = Pose("joy",   (0, 6, 0),        (128, 34, -70),    (58, 68, -20))
STARTLED  = Pose("gasp",  (-8, -26, -6),    (134, -58, -60),   (-138, -48, 240),  (46, -20, 10),    (-54, -16, 10), -0.07)
AGHAST    = Pose("gasp",  (-4, 0, 0),       (112, 14, -100),   (-104, 16, 270))
DROOP     = Pose("sad",   (4, 16, 6),       (112, 92, 80),     (-92, 96, 90),     squash=0.07)
SHAKE_UP  = Pose("puff",  (0, -2, -6),      (126, -62, -80),   (-40, 72, -20))
SHAKE_LOW = Pose("puff",  (0, 6, 0),        (132, -6, -50),    (-36, 72, -20))
LET_GO    = Pose("gasp",  (16, 8, 12),      (156, 56, 30),     (-96, 70, 90))

POINT_UP  = Pose("gasp",  (0, -4, -6),      (122, -92, -80),   (-108, 84, 110))
POINT_AT  = Pose("ready", (6, 6, 6),        (158, 20, 10),     (-108, 78, 110))
PRESENT   = Pose("smile", (0, 0, 0),        (150, -40, -30),   (-108, 84, 110))
# fmt: on
