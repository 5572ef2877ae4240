"""How each move is acted: the poses that it passes through, and when."""

from typing import NamedTuple

from kiosk.display.acting import PUNCH_LANDS, PUNCH_SECONDS, WALK_SECONDS, Act, Fighter, Move
from kiosk.display.hdmi import poses as p
from kiosk.display.hdmi.poses import Pose
from kiosk.display.timeline import Timeline


class Routine(NamedTuple):
    """The animation of one move: the poses that it passes through, and when."""

    #: Each pose, and how many seconds into the move it is reached.
    keys: tuple[tuple[float, Pose], ...]
    #: Poses to step through afterwards, for as long as the move is held, and the time on each.
    loop: tuple[Pose, ...] = ()
    step: float = 0.25

    def pose(self, start: Pose, seconds: float) -> Pose:
        began = 0.0
        for ends, pose in self.keys:
            if seconds < ends:
                share = max(0.0, seconds - began) / (ends - began)
                return start.towards(pose, share * share * (3 - 2 * share))
            began, start = ends, pose
        return start


def _punch(wind_up: Pose, blow: Pose) -> Routine:
    held = (PUNCH_LANDS + PUNCH_SECONDS) / 2 - 0.04
    return Routine(((0.07, wind_up), (PUNCH_LANDS, blow), (held, blow), (PUNCH_SECONDS, p.GUARD)))


_STEPS = tuple((WALK_SECONDS * n / 8, p.SKIP if n % 2 else p.STRIDE) for n in range(7))
_BOUNCING = (p.GUARD, p.DIP) * 5 + (p.GUARD.looking("blink"), p.DIP)
_UPPERCUT = _punch(p.LOW, p.UPPERCUT)

ROUTINES = {
    Move.READY: Routine(((0.2, p.GUARD),), _BOUNCING, 0.3),
    Move.THINK: Routine(((0.15, p.PONDER),)),
    Move.WALK_ON: Routine((*_STEPS, (WALK_SECONDS - 0.12, p.CROUCH), (WALK_SECONDS, p.GUARD))),
    Move.PUNCH: _punch(p.COILED, p.STRAIGHT),
    Move.JAB: _punch(p.COILED, p.POKE),
    Move.WIND_UP: Routine(((0.15, p.ARM_BACK),), (p.ARM_BACK, p.ARM_UP, p.ARM_BACK, p.ARM_LOW)),
    Move.REEL: Routine(((0.05, p.STRUCK), (0.18, p.ROCKED), (0.45, p.GUARD.looking("oops")))),
    Move.STUMBLE: Routine(
        ((0.08, p.COILED), (0.24, p.WHIFF), (0.36, p.WHIFF), (0.52, p.TEETER), (0.7, p.SWAY_BACK))
    ),
    Move.DIZZY: Routine(((0.2, p.SWAY_BACK),), (p.SWAY_BACK, p.SWAY_ON), 0.5),
    Move.SIT: Routine(((0.15, p.TEETER), (0.32, p.DROOP), (0.45, p.SEATED))),
    Move.DOWN: Routine(
        ((0.06, p.STRUCK), (0.26, p.FLYING), (0.44, p.CRASH), (0.58, p.BOUNCE), (0.74, p.FLAT_OUT))
    ),
    Move.GET_UP: Routine(
        ((0.2, p.SAT_UP), (0.3, p.SAT_UP), (0.46, p.CROUCH.looking("oops")), (0.6, p.EASY))
    ),
    Move.TOUCH_GLOVES: Routine(((0.18, p.REACH), (0.3, p.TOUCH))),
    Move.CHEER: Routine(
        ((0.1, p.CROUCH), (0.3, p.LEAP), (0.48, p.CROUCH), (0.62, p.HOORAY)), (p.HOORAY, p.PUMP)
    ),
    Move.CLAP: Routine(((0.15, p.APART),), (p.APART, p.CLAPPED), 0.2),
    Move.GASP: Routine(((0.1, p.STARTLED), (0.2, p.STARTLED), (0.36, p.AGHAST))),
    Move.SLUMP: Routine(((0.12, p.AGHAST), (0.25, p.AGHAST), (0.6, p.DROOP))),
    Move.THROW: Routine(
        ((0.07, p.SHAKE_UP), (0.14, p.SHAKE_LOW), (0.21, p.SHAKE_UP), (0.33, p.LET_GO))
    ),
}


def pose_of(fighter: Fighter, act: Act, time: Timeline) -> Pose:
    """Where a fighter has got to in the act that is on. It starts where the last left off."""
    earlier = [other for other in fighter.acts if other.since < act.since]
    routine = _routine(act, earlier)
    length = routine.keys[-1][0]
    progress = time.progress(act.since, length)
    if progress < 1:
        start = p.FLAT_OUT if act.move is Move.GET_UP else p.GUARD
        if earlier:
            start = _routine(earlier[-1], earlier[:-1]).pose(start, act.since - earlier[-1].since)
        return routine.pose(start, progress * length)
    if routine.loop and not time.calm:
        # On the clock's own beat, so that all share a frame, but not in the same pose.
        return routine.loop[(time.beat(routine.step) + 5 * fighter.look) % len(routine.loop)]
    return routine.keys[-1][1]


def _routine(act: Act, earlier: list[Act]) -> Routine:
    """Every other punch of a flurry is an uppercut."""
    if act.move is Move.PUNCH and sum(other.move is Move.PUNCH for other in earlier) % 2:
        return _UPPERCUT
    return ROUTINES[act.move]
