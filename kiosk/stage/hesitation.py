"""Notices that a player who is wanted has pressed nothing, and has them shown and told what to."""

from collections.abc import Callable
from math import inf

from kiosk.games.common.guidance import Prompt
from kiosk.sound.outputs import Say
from kiosk.stage.announcer import Announcer
from kiosk.stage.timers import Timers
from kiosk.text.words import Message

#: Somebody who has been prompted is told once more, this much later, and then left in peace.
REMINDER = 15.0


class Hesitation:
    """Times how long a scene has waited for a press, and prompts when that is too long."""

    def __init__(
        self,
        seconds: float,
        prompt: Callable[[], Prompt | None],
        announcer: Announcer,
        timers: Timers,
        now: Callable[[], float],
    ) -> None:
        #: When the player was last prompted; None if there has been a press since.
        self._nudged_at: float | None = None
        self._seconds = seconds
        self._prompt = prompt
        self._announcer = announcer
        self._timers = timers
        self._now = now
        self._wanted_since = 0.0
        self._told: tuple[Message | None, float] = None, -inf

    @property
    def showing(self) -> tuple[Prompt, float] | None:
        """The prompt that is up, and since when."""
        if self._nudged_at is None or (prompt := self._prompt()) is None:
            return None
        return prompt, self._nudged_at

    def begin(self) -> None:
        self._nudged_at, self._wanted_since = None, self._now()
        self._timers.set(self._wanted_since + self._seconds, self._look)

    def nudge(self) -> None:
        """A prompt interrupts nothing, and is not repeated to somebody who has just heard it."""
        if (prompt := self._prompt()) is None:
            return
        now, (line, told_at) = self._now(), self._told
        self._timers.set(now + REMINDER if self._nudged_at is None else inf, self._look)
        self._nudged_at = now
        if self._announcer.idle and (line != prompt.line or now >= told_at + self._seconds):
            self._told = prompt.line, now
            self._announcer.say(Say(prompt.line, perishable=True))

    def _look(self) -> None:
        prompt = self._prompt()
        due = self._wanted_since + self._seconds * (prompt.waits if prompt else 0)
        if self._now() + 1e-6 < due:
            self._timers.set(due, self._look)
        else:
            self.nudge()
