"""Motion by the clock. By asking how far things have got, a drawing tells when it next changes."""

from collections.abc import Callable
from math import ceil, inf, pi, sin

from kiosk.display.acting import LONG_AGO, Act, Fighter
from kiosk.display.views import Counter, DiceView, Picture
from kiosk.engine.rules import Countdown

COUNT_SECONDS = 0.6
TUMBLE_STEPS = 9


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def hop(progress: float) -> float:
    """The height of a jump, from 0 up to 1 and back, as `progress` goes from 0 to 1."""
    return sin(pi * progress) if progress < 1 else 0.0


class Timeline:
    """A drawing's clock, which notes from what it is asked when the next frame is due.

    A drawing that reads the time in any other way will freeze, since it is not drawn again.
    """

    def __init__(self, picture: Picture, cabinet_time: float) -> None:
        self.now = cabinet_time - picture.epoch
        self.calm = picture.reduced_motion
        self._epoch = picture.epoch
        self._next_change = inf

    @property
    def next_change(self) -> float:
        """When the drawing next changes, on the cabinet's clock. If not later, it is moving."""
        return self._next_change + self._epoch

    def holds_at(self, cabinet_time: float) -> bool:
        """Whether what has been drawn by this clock is right for that time."""
        then = cabinet_time - self._epoch
        return then == self.now or self.now < then < self._next_change

    def wake_at(self, time: float) -> None:
        """Ask for another frame at this time."""
        self._next_change = min(self._next_change, time)

    def still_until(self, draw: Callable[[], None]) -> float:
        """Call a drawing, and return the time at which that one next changes."""
        others, self._next_change = self._next_change, inf
        draw()
        until = self._next_change
        self.wake_at(others)
        return until

    def progress(self, since: float, seconds: float) -> float:
        """How far a motion has got, from 0 to 1. With reduced motion, it is always 1."""
        if self.calm or self.now >= since + seconds:
            return 1.0
        self.wake_at(since)
        return max(0.0, (self.now - since) / seconds)

    def beat(self, period: float, since: float = 0.0) -> int:
        """How many whole periods have passed."""
        beats = max(0, int((self.now - since + 1e-6) // period))
        self.wake_at(since + (beats + 1) * period - 1e-6)
        return beats

    def is_before(self, time: float) -> bool:
        if self.now < time:
            self.wake_at(time)
        return self.now < time

    def acting(self, fighter: Fighter) -> Act:
        """The act that is on. With reduced motion that is the last, and it is long since over."""
        if self.calm:
            return Act(fighter.acts[-1].move, LONG_AGO)
        current = fighter.acts[0]
        for act in fighter.acts:
            if act.since > self.now:
                self.wake_at(act.since)
                break
            current = act
        return current

    def count(self, counter: Counter) -> int:
        """The number that a counter has reached."""
        if counter.before == counter.value:
            return counter.value
        gone = ease_out(self.progress(counter.since, COUNT_SECONDS))
        between = counter.before + (counter.value - counter.before) * gone
        return counter.value if gone == 1 else int(round(between, -1))

    def seconds_left(self, countdown: Countdown | None, period: float = 1.0) -> float | None:
        """What a countdown has left, in steps of `period`, or None if it has not begun."""
        if countdown is None:
            return None
        if self.now < countdown.starts - 1e-6:
            self.wake_at(countdown.starts)
            return None
        gone = self.beat(period, countdown.starts) * period
        return max(0.0, round(countdown.ends - countdown.starts - gone, 3))

    def tumble(self, throw: DiceView) -> tuple[float, int]:
        """How far a throw has flown, and how often its dice have turned over, ever more slowly."""
        flown = self.progress(throw.since, throw.lands - throw.since)
        return flown, min(TUMBLE_STEPS - 1, int(TUMBLE_STEPS * (1 - (1 - flown) ** 1.6)))


def whole_seconds(left: float) -> str:
    return str(ceil(left))
