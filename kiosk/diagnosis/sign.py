"""The out-of-order sign, on the screens that need no pins: HDMI, and OLEDs on I²C."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from kiosk.config import Config
from kiosk.config.reader import salvage_config
from kiosk.display.hdmi import out_of_order as on_hdmi
from kiosk.display.hdmi.grid import Grid
from kiosk.display.oled import out_of_order as on_oled
from kiosk.errors import KioskError
from kiosk.hal.buses import open_i2c
from kiosk.hal.connectors import screens_present
from kiosk.hal.monitor import Monitor
from kiosk.hal.oled import OledPanel
from kiosk.hal.oled_bus import I2cLink
from kiosk.store import remote
from kiosk.store.settings import Settings
from kiosk.text.language import ENGLISH


class Sign:
    """Shows why the cabinet cannot start, on whichever screens can be reached."""

    def __init__(
        self, config: Config, monitor: Monitor, i2c_bus: Callable[[int], Any], code: str = ENGLISH
    ) -> None:
        self._code = code
        self._monitor = monitor
        self._overscan = config.hdmi.overscan
        self._oleds = [
            OledPanel(name, oled, I2cLink(oled, i2c_bus))
            for name, oled in config.oleds.items()
            if oled.bus == "i2c"
        ]
        self._painted: object = None
        self._since: float | None = None

    @classmethod
    def on_a_pi(cls, config_file: Path | None, data: Path) -> Self:
        config, settings = salvage_config(config_file), Settings()
        with suppress(KioskError):
            settings = remote.read(data).settings
        if settings.overscan is not None:
            config = replace(config, hdmi=replace(config.hdmi, overscan=settings.overscan))
        monitor = Monitor(config.hdmi, "kmsdrm", None, screens_present)
        return cls(config, monitor, open_i2c, settings.language)

    def show(self, trouble: KioskError, now: float) -> None:
        cause, cure = trouble.cause_and_cure
        self._monitor.pump(now)
        glass = self._monitor.glass
        if glass and (glass, cause, cure) != self._painted:
            self._painted = glass, cause, cure
            grid = Grid(self._monitor.size, self._overscan)
            self._monitor.present(on_hdmi.lay_out(grid, cause, cure, self._code).stamps)
        self._since = now if self._since is None else self._since
        for oled in self._oleds:
            oled.check()
            oled.show(on_oled.draw(cause, cure, now - self._since, self._code).image)

    def close(self) -> None:
        self._monitor.close()
        for oled in self._oleds:
            oled.close()
