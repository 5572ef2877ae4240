"""Finding and opening the real header pins, with a cure named for each way that can fail."""

import os
import re
import struct
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from gpiozero import Factory

from kiosk.errors import KioskError

# From linux/gpio.h: GPIO_GET_CHIPINFO_IOCTL, which fills in a name, a label and a line count.
GET_CHIP_INFO = 0x8044B401
CHIP_INFO = struct.Struct("32s32sI")
# GPIO_V2_GET_LINEINFO_IOCTL, of whose answer the consumer, the offset and the flags are wanted.
GET_LINE_INFO = 0xC100B405
LINE_INFO = struct.Struct("=32x32sI4xQ176x")
LINE_USED = 1
#: Every program that uses lgpio claims its pins under this name.
LGPIO_NAME = "lg"
# As in "pin 18 (gpio18): fe203000.i2s (GPIO UNCLAIMED) function alt0", or "…: device fe203000.i2s".
MUXED_PIN = re.compile(r"^pin \d+ \(gpio(\d+)\): (?:device )?(\S+) .*function (?!gpio)", re.M)
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm")

NO_ACCESS = "Add this user to the gpio group (sudo usermod -aG gpio $USER) and log in again."


def _ask(device: Path, request: int, question: bytes) -> bytes:
    import fcntl  # not on Windows, where the Health page loads this module

    with device.open("r+b", buffering=0) as chip:
        return fcntl.ioctl(chip, request, question)


def chip_label(device: Path) -> str:
    _, label, _ = CHIP_INFO.unpack(_ask(device, GET_CHIP_INFO, bytes(CHIP_INFO.size)))
    return str(label.rstrip(b"\0").decode())


def header_chip(dev: Path = Path("/dev")) -> int:
    """The header's gpiochip number, which changes between models and kernels."""
    forbidden = None
    for device in sorted(dev.glob("gpiochip*")):
        try:
            if chip_label(device).startswith(HEADER_LABELS):
                return int(device.resolve().name.removeprefix("gpiochip"))
        except PermissionError:
            forbidden = device
    if forbidden:
        raise KioskError(f"No permission to open {forbidden}. {NO_ACCESS}")
    raise KioskError(
        "No Raspberry Pi GPIO header was found in /dev/gpiochip*. "
        "Run this on a Pi, or use `kiosk --backend desktop`."
    )


def lgpio_factory() -> Callable[[int], Factory]:
    """What opens a chip on lgpio, named outright so that no setting can swap in mock pins."""
    # As it is imported, lgpio makes a FIFO in LG_WD and moves the process there.
    os.environ.setdefault("LG_WD", os.environ.get("XDG_RUNTIME_DIR") or tempfile.mkdtemp())
    try:
        from kiosk.hal.open_chip import factory
    except (ImportError, AttributeError):  # pip can install an lgpio that is an empty module
        raise KioskError(
            "The lgpio pin library is missing. Run `sudo ./install.sh`, which installs it, and use "
            "a venv made with --system-site-packages."
        ) from None
    except OSError as error:
        raise KioskError(
            f"lgpio cannot work in {os.environ['LG_WD']} ({error.strerror}). "
            "Set LG_WD to a folder that this user can write."
        ) from None
    return factory


def line_owner(device: Path, pin: int) -> str | None:
    """The name under which a pin is claimed, "" if it has none, or None if the pin is free."""
    answer = _ask(device, GET_LINE_INFO, LINE_INFO.pack(b"", pin, 0))
    consumer, _, flags = LINE_INFO.unpack(answer)
    return consumer.rstrip(b"\0").decode(errors="replace") if flags & LINE_USED else None


def pin_owners(pins: Iterable[int], root: Path = Path("/")) -> dict[int, str]:
    """Who holds each of these pins that is held, in the kernel's words."""
    device = root / f"dev/gpiochip{header_chip(root / 'dev')}"
    # A pin given to a driver, such as a sound HAT's, has a name only here, and only for root.
    label, drivers = chip_label(device), dict[int, str]()
    with suppress(OSError):
        for table in (root / "sys/kernel/debug/pinctrl").glob(f"*{label}/pinmux-pins"):
            drivers |= {int(pin): name for pin, name in MUXED_PIN.findall(table.read_text())}
    owners = {pin: line_owner(device, pin) for pin in pins}
    return {
        pin: owner or drivers.get(pin, "a driver in the kernel")
        for pin, owner in owners.items()
        if owner is not None or pin in drivers
    }


def busy(pin: int, owner: str) -> KioskError:
    if owner == LGPIO_NAME:
        return KioskError(
            f"GPIO{pin} is busy: another program has it through lgpio. "
            "Stop that program, or the other copy of this one: sudo systemctl stop kiosk"
        )
    return KioskError(
        f"GPIO{pin} is busy: {owner} has it. Take the line that starts that out of "
        "/boot/firmware/config.txt and reboot, or choose another pin in the config."
    )


def explain(error: Exception, pins: Iterable[int]) -> KioskError:
    """Cause and cure for an lgpio.error, once the pins that were claimed have been given back."""
    if "busy" not in str(error).lower():
        return KioskError(f"The GPIO pins cannot be used ({error}). {NO_ACCESS}")
    with suppress(OSError):
        for pin, owner in pin_owners(pins).items():
            return busy(pin, owner)
    return KioskError("A GPIO pin is busy. Stop the other copy: sudo systemctl stop kiosk")
