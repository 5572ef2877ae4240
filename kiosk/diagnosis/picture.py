"""The doctor's checks of what stands between the program and a picture."""

import re
from contextlib import suppress

from kiosk.diagnosis.system import Fault, System
from kiosk.diagnosis.trials import NO_KMSDRM, PASSED
from kiosk.errors import KioskError
from kiosk.hal.connectors import connected_outputs, connectors
from kiosk.places import SERVICE

LIBRARIES = "libdrm2 libgbm1 libegl1 libegl-mesa0 libgles2 libgl1 libgl1-mesa-dri"
# A row of the kernel's list of a card's users: name, process, device, and "y" for the master.
MASTER = re.compile(r"^ *(.+?) +(\d+) +\d+ +y +[yn] ", re.M)
FORCE_IT = "add video=HDMI-A-1:1920x1080@60D to the line in /boot/firmware/cmdline.txt and reboot"


def check_driver(system: System) -> str:
    outputs = sorted((system.root / "sys/class/drm").glob("card*-*"))
    if not outputs:
        cure = "Run `sudo modprobe vc4`, and read `sudo dmesg`."
        if system.is_raspberry_pi_os:
            cure = "Put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt and reboot."
        raise KioskError(f"There is no KMS video driver. {cure}")
    # Not always card0: on a Pi 4 or 5, one card draws and another has the sockets.
    card = outputs[0].name.partition("-")[0]
    outcome = system.trial("picture", str(system.root / "dev/dri" / card))
    if outcome == NO_KMSDRM:
        raise KioskError(
            "This pygame cannot draw without a desktop. Use the system's "
            "python3-pygame, as install.sh does."
        )
    if outcome != PASSED:
        raise KioskError(
            f"Nothing can be drawn: {outcome}. Run `sudo apt install --reinstall {LIBRARIES}`."
        )
    if system.is_active("display-manager"):
        raise KioskError(
            "A desktop holds the screen. "
            "Run `sudo systemctl set-default multi-user.target`, then reboot."
        )
    return f"kmsdrm on {card}; EGL and GLES start"


def check_screen(system: System) -> str:
    drm = system.root / "sys/class/drm"
    outputs = connected_outputs(drm)
    if not outputs:
        raise Fault(
            "no screen",
            f"No screen is connected. Plug one in and switch it on; if one is, {FORCE_IT}. "
            "Or set enabled = false under [hdmi].",
        )
    found = ", ".join(outputs)
    unsure = connectors(drm)[outputs[0]] == "unknown"
    holders = _screen_holders(system)
    service = system.service_fact("MainPID")
    for pid, program in (holders or {}).items():
        if pid != service:
            raise KioskError(f"{program} (process {pid}) holds the screen. Stop it.")
    if holders == {} and system.is_active(SERVICE):
        cure = f"To force it, {FORCE_IT}" if unsure else "`journalctl -u kiosk -b` says why"
        raise KioskError(f"The cabinet is running, but has not opened {found}. {cure}.")
    if unsure and not holders:
        return f"{found} cannot tell if it has a screen, so it is tried; if it is dark, {FORCE_IT}"
    return f"{found}, which the cabinet has open" if holders else found


def _screen_holders(system: System) -> dict[str, str] | None:
    """Process id → name, for whoever may set the picture. None if only root may know."""
    with suppress(OSError):
        if tables := list((system.root / "sys/kernel/debug/dri").glob("*/clients")):
            rows = (row for table in tables for row in MASTER.findall(table.read_text()))
            return {pid: program for program, pid in rows}
    return None
