"""The screens during set-up, which asks one question at a time and needs no game loop."""

import logging
from collections.abc import Callable
from time import monotonic, sleep
from typing import Protocol

from kiosk.config.schema import Hdmi
from kiosk.display.views import Pattern, Picture
from kiosk.hal.connectors import screens_present
from kiosk.hal.monitor import Monitor
from kiosk.hal.oled import OledPanel
from kiosk.loop.screens import MainScreen, Oleds
from kiosk.loop.supervisor import Supervisor

log = logging.getLogger(__name__)

FRAME = 1 / 60


class Stopped(Exception):
    """The service has been told to stop."""


class Screens(Protocol):
    """Where set-up shows its questions."""

    def use(self, oleds: dict[str, OledPanel]) -> None:
        """Draw on these OLEDs from now on."""

    def show(self, picture: Picture) -> None:
        """Set the picture, which is drawn during the waits that follow."""

    def catch_up(self) -> None:
        """Wait until the picture can be seen."""

    def wait(self, seconds: float) -> None:
        """Let a moment pass. May raise Stopped."""


class PiScreens:
    """HDMI and the OLEDs. Waiting on them also keeps systemd's watchdog fed."""

    def __init__(self, hdmi: Hdmi, stopping: Callable[[], bool]) -> None:
        self._monitor = Monitor(hdmi, "kmsdrm", None, screens_present)
        self._main = MainScreen(self._monitor, hdmi.overscan)
        self._oleds = Oleds({})
        self._supervisor = Supervisor("Setting up")
        self._stopping = stopping
        self._picture = Picture(Pattern.BLACK)
        self._turns = 0

    def use(self, oleds: dict[str, OledPanel]) -> None:
        self._oleds = Oleds(oleds)

    def show(self, picture: Picture) -> None:
        self._picture = picture

    def catch_up(self) -> None:
        self.wait(0)
        while self._main.is_behind:
            self.wait(FRAME)

    def wait(self, seconds: float) -> None:
        if self._stopping():
            raise Stopped
        sleep(seconds)
        now, self._turns = monotonic(), self._turns + 1
        self._monitor.pump(now)
        self._main.show(self._picture, now)
        self._oleds.show(self._picture, now)
        if not self._main.is_behind:
            has_screen = bool(self._monitor.glass or self._oleds.present)
            self._supervisor.report(now, has_screen, self._turns)

    def close(self) -> None:
        self._main.close()
        self._monitor.close()
