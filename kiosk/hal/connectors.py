"""The video outputs, as the kernel lists them."""

import logging
import re
from contextlib import suppress
from ctypes import CDLL, POINTER, Structure, c_int, c_uint32, c_void_p
from itertools import count
from pathlib import Path

log = logging.getLogger(__name__)

DRM = Path("/sys/class/drm")
EDID_BLOCK, CTA, BASIC_AUDIO = 128, 0x02, 0x40
# From linux/fb.h.
FBIOBLANK, UNBLANK, POWERDOWN = 0x4611, 0, 4
#: A screen with no EDID is asked again at this many looks, since each asking may cost a frame.
MOST_PROBES = 60

_probes = count()


class _Resources(Structure):
    """The start of libdrm's drmModeRes."""

    _fields_ = (
        *(("count_fbs", c_int), ("fbs", c_void_p), ("count_crtcs", c_int), ("crtcs", c_void_p)),
        *(("count_connectors", c_int), ("connectors", POINTER(c_uint32))),
    )


def connectors(drm: Path = DRM) -> dict[str, str]:
    """Each output's status by its name, as in {"HDMI-A-1": "connected"}."""
    statuses = {
        status.parent.name.partition("-")[2]: status.read_text().strip()
        for status in sorted(drm.glob("card*-*/status"))
    }
    # A Pi's writeback connector leads to memory, not to a socket.
    return {name: status for name, status in statuses.items() if "Writeback" not in name}


def connected_outputs(drm: Path = DRM) -> list[str]:
    """Those that have a screen or, if none has, those that cannot tell and are worth a try."""
    found = connectors(drm)
    sure = [name for name in found if found[name] == "connected"]
    return sure or [name for name in found if found[name] == "unknown"]


def best_mode(name: str, drm: Path = DRM) -> tuple[int, int] | None:
    """The size that an output's screen prefers, which the kernel lists first."""
    listed = "".join(file.read_text() for file in drm.glob(f"card*-{name}/modes"))
    return (int(found[1]), int(found[2])) if (found := re.match(r"(\d+)x(\d+)", listed)) else None


def screens_present(drm: Path = DRM) -> dict[str, tuple[int, int] | None]:
    """Each connected output's best mode. That changes if a screen is slow to describe itself."""
    outputs = connected_outputs(drm)
    edids = (file for name in outputs for file in drm.glob(f"card*-{name}/edid"))
    if not all(file.read_bytes() for file in edids) and next(_probes) < MOST_PROBES:
        _probe_again()
    return {name: best_mode(name, drm) for name in outputs}


def _probe_again() -> None:
    """Have the kernel read the screens' EDIDs afresh, which it does only for whoever is drawing."""
    with suppress(OSError):
        drm = CDLL("libdrm.so.2")
        drm.drmModeGetResources.restype = POINTER(_Resources)
        drm.drmModeGetConnector.restype = c_void_p
        links = Path("/proc/self/fd").iterdir()
        for card in (int(link.name) for link in links if link.resolve().match("dri/card*")):
            if found := drm.drmModeGetResources(card):
                for connector in found.contents.connectors[: found.contents.count_connectors]:
                    drm.drmModeFreeConnector(c_void_p(drm.drmModeGetConnector(card, connector)))
                drm.drmModeFreeResources(found)


def blank_console(blank: bool, dev: Path = Path("/dev")) -> None:
    """Switch the outputs off or on. The kernel ignores this while a program has the screen."""
    import fcntl  # not on Windows, which needs the rest of this module

    for device in dev.glob("fb[0-9]*"):
        try:
            with device.open("r+b", buffering=0) as console:
                fcntl.ioctl(console, FBIOBLANK, POWERDOWN if blank else UNBLANK)
        except OSError as error:
            log.warning("%s cannot be switched: %s", device, error)


def has_speakers(name: str, drm: Path = DRM) -> bool:
    """Whether a screen's EDID says that it has speakers. One that says nothing has them."""
    edid = b"".join(file.read_bytes() for file in drm.glob(f"card*-{name}/edid"))
    extensions = (edid[at : at + 4] for at in range(EDID_BLOCK, len(edid) - 3, EDID_BLOCK))
    return not edid or any(tag == CTA and flags & BASIC_AUDIO for tag, _, _, flags in extensions)
