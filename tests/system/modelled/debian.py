"""What prepare.sh has made: Debian's Python and pygame with lgpio, and the modelled devices."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]
BUILD = ROOT / "build/system/modelled"
PYTHON = BUILD / "venv/bin/python"
DEVICES = BUILD / "devices.so"

#: Far longer than anything should take, however busy the machine.
PATIENCE = 120


def environment():
    """This checkout's kiosk, and none of the caller's settings for SDL, Mesa or Python."""
    if not DEVICES.exists():
        raise SystemExit("Run tests/system/modelled/prepare.sh first, as root.")
    return {
        "PYTHONPATH": str(ROOT),
        "PYTHONFAULTHANDLER": "1",
        "SDL_AUDIODRIVER": "dummy",
        "LANG": "C.UTF-8",
        # So that no menu item can reach this machine's systemctl.
        "PATH": os.devnull,
    }


def run(*words):
    """What Python prints, with no device modelled."""
    command = [PYTHON, *words]
    return subprocess.check_output(command, env=environment(), text=True, timeout=PATIENCE)
