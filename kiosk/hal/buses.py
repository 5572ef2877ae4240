"""The header's buses: finding its I²C, and having them switched to suit a config."""

import logging
import socket
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.config import Config
from kiosk.config.buses import bus_plan

if TYPE_CHECKING:
    from smbus2 import SMBus

log = logging.getLogger(__name__)

#: The config's `port` for the I²C bus on GPIO2 and GPIO3, and its number on Raspberry Pi OS.
HEADER_PORT = 1
#: That bus in the device tree of a Pi 3 or 4, and of a Pi 5.
HEADER_NODES = ("i2c@7e804000", "i2c@74000")
#: install.sh has a script answer here as root: see switch-buses.sh.
SWITCHER = Path("/run/dice-kiosk-buses")
TIMEOUT = 10.0


def i2c_number(port: int, root: Path = Path("/")) -> int | None:
    """The N of a port's /dev/i2c-N, or None if it is the header's and that is off.

    Debian's kernel numbers buses as they turn up, so there number 1 may be the HDMI socket's.
    """
    if port != HEADER_PORT:
        return port
    nodes = {
        int(node.parent.name.removeprefix("i2c-")): node.resolve().name
        for node in root.glob("sys/bus/i2c/devices/i2c-[0-9]*/of_node")
    }
    usual = None if nodes.get(port, "").startswith("i2c@") else port
    return next((number for number, node in nodes.items() if node in HEADER_NODES), usual)


def open_i2c(port: int) -> "SMBus":
    """Open an I²C bus. Raises OSError."""
    from smbus2 import SMBus  # it cannot load on Windows, where the mock needs this module

    if (number := i2c_number(port)) is None:
        raise FileNotFoundError("the header's I²C bus is off")
    return SMBus(number)


def switch_buses(config: Config, switcher: Path = SWITCHER) -> None:
    """Free the pins that it uses, and start the buses that it needs. Returns once that is done.

    Where there is nobody to ask, they stay as the system's own settings have them.
    """
    with socket.socket(socket.AF_UNIX) as line, suppress(FileNotFoundError, PermissionError):
        line.settimeout(TIMEOUT)
        try:
            line.connect(str(switcher))
            line.sendall(bus_plan(config).encode())
            line.shutdown(socket.SHUT_WR)
            line.recv(1)
        except (ConnectionError, TimeoutError) as error:
            log.warning("The buses were not switched: %s", error)
