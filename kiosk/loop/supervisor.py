"""What systemd is told: that the cabinet is ready, how it stands, and that it is alive."""

import logging
import os

from systemd_watchdog.systemd_watchdog import WatchDog

log = logging.getLogger(__name__)

WATCHDOG_EVERY = 1.0


class Supervisor:
    """Reports the cabinet's state to systemd, and feeds its watchdog."""

    def __init__(self, doing: str = "Playing") -> None:
        self._doing = doing
        # The library opens its socket even with nobody to tell, and Windows has none of that kind.
        self._systemd = WatchDog() if os.environ.get("NOTIFY_SOCKET") else None
        self._had_screen: bool | None = None
        self._next_feed = 0.0
        self._steps_seen = -1

    def report(self, now: float, has_screen: bool, steps: int) -> None:
        """The watchdog is fed only while `steps` goes on changing."""
        if self._systemd and self._had_screen is None:
            self._systemd.ready()
        if has_screen != self._had_screen:
            self._had_screen = has_screen
            if self._systemd:
                self._systemd.status(self._doing if has_screen else "Waiting for a screen")
            if not has_screen:
                log.warning("There is no screen: waiting for one")
        # Not the library's ping(), which goes by the wall clock: a Pi's jumps at boot.
        if self._systemd and now >= self._next_feed and steps != self._steps_seen:
            self._next_feed, self._steps_seen = now + WATCHDOG_EVERY, steps
            self._systemd.notify()
