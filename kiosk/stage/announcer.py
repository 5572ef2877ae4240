"""When the announcer speaks: one line at a time, and never of what is no longer so."""

from collections import deque
from collections.abc import Callable

from kiosk.sound.outputs import Say
from kiosk.sound.voice import Speech, speech
from kiosk.stage.timers import Timers

BREATH = 0.15
#: News that would have to wait longer than this for the line before is not worth telling.
LONGEST_WAIT = 2.0


class Announcer:
    """Queues lines on the cabinet's clock, by their clips' lengths.

    So the mock hears just what a player would, with no sound card. News is said to its end, but a
    prompt or a worked sum is cut short when play moves on.
    """

    def __init__(
        self, timers: Timers, now: Callable[[], float], language: Callable[[], str]
    ) -> None:
        #: Lines to start, and None for a hush, until the loop collects them.
        self.orders: list[Speech | None] = []
        self._timers = timers
        self._now = now
        self._language = language
        self._is_speaking = self._is_perishable = False
        self._free_at = 0.0
        self._waiting: deque[Say] = deque()

    @property
    def idle(self) -> bool:
        return not self._is_speaking

    def say(self, say: Say) -> None:
        """Queue these lines, in order, in place of any that were waiting."""
        lines = say.lines if self._free_at - self._now() <= LONGEST_WAIT else ()
        self._waiting = deque(Say(line, perishable=say.perishable) for line in lines)
        if self.idle:
            self._say_next()

    def move_on(self) -> None:
        """Play has moved on: drop what is waiting, and cut short a line that is perishable."""
        self._waiting.clear()
        if self._is_speaking and self._is_perishable:
            self.orders.append(None)
            self._busy_for(0, perishable=False)

    def _say_next(self) -> None:
        self._is_speaking = False
        while self._waiting and self.idle:
            waiting = self._waiting.popleft()
            if said := speech(waiting.lines[0], self._language()):
                self.orders.append(said)
                self._busy_for(said.seconds, waiting.perishable)

    def _busy_for(self, seconds: float, perishable: bool) -> None:
        self._is_speaking, self._is_perishable = True, perishable
        self._free_at = self._now() + seconds + BREATH
        self._timers.set(self._free_at, self._say_next)
