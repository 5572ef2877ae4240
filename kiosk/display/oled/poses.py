"""How a small boxer holds itself, frame by frame, in each of its moves.

It faces right. Places are in pixels forward of, and up from, the floor between its feet.
"""

from typing import NamedTuple

from kiosk.display.acting import PUNCH_LANDS, PUNCH_SECONDS, WALK_SECONDS, Act, Move
from kiosk.display.timeline import Timeline

Spot = tuple[int, int]


class Pose(NamedTuple):
    """A small boxer's head, gloves and legs in one frame."""

    head: str
    #: The middles of the leading glove and of the other. They move with the body.
    lead: Spot = (13, 11)
    rear: Spot = (11, 4)
    legs: str = "stand"
    forward: int = 0
    up: int = 0
    #: How far the top of the head is ahead of the chin.
    lean: int = 0
    #: Stars and the like, each with its middle.
    extras: tuple[tuple[str, Spot], ...] = ()
    flat_on_its_back: bool = False
    #: The part of the way in from the wings that is still to be walked.
    to_walk: float = 0.0

    def elbows_in(self) -> "Pose":
        """With its gloves behind its back, unless they are up in the air."""
        return self if self.raises(self.lead) else self._replace(lead=(0, 8), rear=(0, 8))

    @staticmethod
    def raises(glove: Spot) -> bool:
        return glove[1] > 15


#: Each pose, and the seconds for which it is held. The last stays, so that the screen rests.
Frames = tuple[tuple[Pose, float], ...]

GUARD = Pose("ready")
COILED = Pose("fierce", (10, 6), (-9, 9), "stride", forward=-1, lean=-1)
LUNGING = Pose("fierce", (14, 10), (-9, 6), "stride", forward=5, lean=1)
LANDED = Pose("fierce", (19, 10), (-9, 6), "stride", 10, lean=2, extras=(("pow", (23, 18)),))
SHORT = Pose("fierce", (17, 10), (-9, 6), "stride", forward=2, lean=1)
ROCKED = Pose("ouch", (10, 4), (-9, 5), "step", forward=-2, up=1, lean=-3)
SHAKEN = Pose("ouch", (11, 7), (-9, 5), "stride", forward=-2, lean=-1)
OVERREACHED = Pose("gasp", (13, 5), (-9, 12), "step", forward=3, lean=3)
ABASHED = Pose("sad", (11, 5), (-9, 5), extras=(("drop", (11, 14)),))
GROGGY = Pose("dizzy", (10, 4), (-7, 4), lean=-1, extras=(("star", (11, 13)),))
SWAYING = GROGGY._replace(lean=1, extras=(("twinkle", (12, 12)),))
SEATED = Pose("sad", (0, 8), (-10, 7), "sit", up=-4)
FLOORED = Pose("out", (12, 15), (11, 7), flat_on_its_back=True)
STARRY = FLOORED._replace(extras=(("star", (-10, 20)), ("twinkle", (13, 17))))
TWINKLING = FLOORED._replace(extras=(("twinkle", (-10, 19)), ("star", (13, 18))))
OFFERING = Pose("smile", (14, 9), (-10, 6), "stride", forward=2)
ARMS_UP = Pose("happy", (12, 18), (-12, 18))
ARMS_OUT = Pose("happy", (12, 11), (-12, 11), "stride")
AT_EASE = Pose("smile", (11, 6), (-11, 6))
CLAPPING = Pose("smile", (11, 13), (11, 4)), Pose("happy", (12, 11), (12, 5))
AGHAST = Pose("gasp", (11, 11), (-11, 11))
DROOPING = Pose("sad", (11, 4), (-10, 4), lean=1)
SHAKING = Pose("fierce", (12, 13), (-10, 6)), Pose("fierce", (12, 7), (-10, 6))
LETTING_GO = Pose("smile", (15, 12), (-10, 6), lean=1)

STEPS = 10


def _held(pose: Pose) -> Frames:
    return ((pose, 0),)


def _swing(reach: Pose) -> Frames:
    recovery = (PUNCH_SECONDS - PUNCH_LANDS) / 3
    wind_up = (COILED, PUNCH_LANDS / 2), (LUNGING, PUNCH_LANDS / 2)
    return *wind_up, (reach, 2 * recovery), (LUNGING, recovery), (GUARD, 0)


def _by_turns(one: Pose, other: Pose, seconds: float, times: int) -> Frames:
    return ((one, seconds), (other, seconds)) * times


def _stride(step: int) -> Pose:
    return Pose("smile", legs=("stride", "step")[step % 2], up=step % 2, to_walk=1 - step / STEPS)


FRAMES: dict[Move, Frames] = {
    Move.READY: _held(GUARD),
    Move.THINK: _held(Pose("think", (11, 8), (-8, 5))),
    Move.WALK_ON: (*((_stride(step), WALK_SECONDS / STEPS) for step in range(STEPS)), (GUARD, 0)),
    Move.PUNCH: _swing(LANDED),
    Move.JAB: _swing(SHORT),
    Move.WIND_UP: _held(COILED),
    Move.REEL: ((ROCKED, 0.14), (SHAKEN, 0.2), (GUARD, 0)),
    Move.STUMBLE: ((COILED, 0.1), (SHORT, 0.1), (OVERREACHED, 0.3), (ABASHED, 0)),
    # Soon still, since the child who is being counted over is adding again.
    Move.DIZZY: _by_turns(SWAYING, GROGGY, 0.15, 2),
    Move.SIT: ((DROOPING, 0.15), (SEATED, 0)),
    Move.DOWN: (
        (ROCKED, 0.14),
        (FLOORED._replace(up=3), 0.1),
        (FLOORED, 0.08),
        (FLOORED._replace(up=1), 0.08),
        *_by_turns(TWINKLING, STARRY, 0.25, 4),
    ),
    Move.GET_UP: (
        (FLOORED, 0.15),
        (SEATED._replace(head="dizzy"), 0.25),
        (GROGGY, 0.2),
        (AT_EASE, 0),
    ),
    Move.TOUCH_GLOVES: (
        (AT_EASE, 0.15),
        (OFFERING._replace(head="happy", extras=(("twinkle", (18, 16)),)), 0.4),
        (OFFERING, 0),
    ),
    Move.CHEER: (*_by_turns(ARMS_OUT, ARMS_UP._replace(up=2), 0.2, 5), (ARMS_UP, 0)),
    Move.CLAP: _by_turns(*CLAPPING, 0.17, 5),
    Move.GASP: ((AGHAST._replace(up=2), 0.15), (AGHAST, 0)),
    Move.SLUMP: ((ABASHED, 0.4), (DROOPING, 0)),
    Move.THROW: (*_by_turns(*SHAKING, 0.07, 2), (LETTING_GO, 0.3), (AT_EASE, 0)),
}


def pose_now(time: Timeline, act: Act) -> Pose:
    *passing, (last, _) = FRAMES[act.move]
    until = act.since
    for pose, seconds in passing:
        until += seconds
        if time.now < until:
            time.wake_at(until)
            return pose
    return last
