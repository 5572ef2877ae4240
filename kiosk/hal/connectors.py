"""The video outputs, as the kernel lists them."""

from pathlib import Path

DRM = Path("/sys/class/drm")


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
