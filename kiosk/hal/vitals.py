"""Whether the Pi is short of power or too hot, from the kernel's own readings."""

from contextlib import suppress
from pathlib import Path

#: In degrees Celsius. From here a Pi's firmware slows it down.
TOO_HOT = 80


def is_short_of_power(root: Path = Path("/")) -> bool | None:
    """Within the last two seconds, which is how often the kernel asks. None if it cannot tell."""
    for name in root.glob("sys/class/hwmon/*/name"):
        with suppress(OSError):
            if name.read_text().strip() == "rpi_volt":
                return name.with_name("in0_lcrit_alarm").read_text().strip() == "1"
    return None


def temperature(root: Path = Path("/")) -> float | None:
    """The processor's, in degrees Celsius, or None if it cannot be read."""
    with suppress(OSError, ValueError):
        return int((root / "sys/class/thermal/thermal_zone0/temp").read_text()) / 1000
    return None
