"""Prints the lines that config.txt lacks, under [all], for a bus to be as the cabinet needs it.

python3 -m installer.missing_lines CONFIG_TXT CPUINFO BUS STATE
"""

import sys
from pathlib import Path

from installer.config_txt import ConfigTxt
from installer.filters import Board

SPELLINGS: dict[str, set[str | None]] = {
    "on": {"on", "true", "yes", "y", "1"},
    "off": {"off", "false", "no", "n", "0", None},
}
#: An OLED frame takes 93 ms at the usual 100 kHz.
FAST_I2C = 400_000


class NoLineWillDo(Exception):
    """The owner must take a line out."""


def missing_lines(config: ConfigTxt, bus: str, state: str) -> list[str]:
    match bus, state:
        case "i2c", "fast":  # a speed that the owner chose is left alone
            speed = "dtparam=i2c_arm_baudrate"
            return [f"{speed}={FAST_I2C}"] if None in config.values(speed) else []
        case "i2c", _:
            return _switch(config, "dtparam=i2c_arm", state)
        case "spi", _:
            return _switch(config, "dtparam=spi", state)
        case "serial_hw", "off":
            return _serial_off(config)
        case "onewire", "off":
            if loaded := config.overlays("w1-gpio"):
                raise NoLineWillDo(f"Take dtoverlay={loaded[0].value} out of {loaded[0].file}.")
            return []
    raise ValueError(f"there is no way to turn {bus} {state}")


def _switch(config: ConfigTxt, name: str, state: str) -> list[str]:
    return [] if config.values(name) <= SPELLINGS[state] else [f"{name}={state}"]


def _serial_off(config: ConfigTxt) -> list[str]:
    # These give the header the full UART, which is on unless it is turned off.
    on_by_default = config.overlays("disable-bt", "miniuart-bt")
    off = {"0"} if on_by_default else {"0", None}
    lines = [] if config.values("enable_uart") <= off else ["enable_uart=0"]
    # On earlier models uart0 is Bluetooth's.
    return lines + (_switch(config, "dtparam=uart0", "off") if config.board.sees("pi5") else [])


def main(config_txt: str, cpuinfo: str, bus: str, state: str) -> None:
    board = Board.from_cpuinfo(Path(cpuinfo).read_text()) if Path(cpuinfo).exists() else Board()
    try:
        print(*missing_lines(ConfigTxt(Path(config_txt), board), bus, state), sep="\n")
    except NoLineWillDo as advice:
        sys.exit(str(advice))


if __name__ == "__main__":
    main(*sys.argv[1:])
