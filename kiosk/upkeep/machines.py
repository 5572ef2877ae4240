"""What the errands stand on, on a Pi and off one."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kiosk import places
from kiosk.errors import Finding
from kiosk.hal import udisks
from kiosk.hal.programs import output_of
from kiosk.hal.sound_cards import sound_cards
from kiosk.hal.stick import Stick
from kiosk.stage.errands import Restart
from kiosk.upkeep.errands import Machine

DOCTOR_TIMEOUT = 240
LOG_LINES = 1000
#: The doctor's checks that mean something on any computer.
ANYWHERE = ("config", "data folder")
REQUESTS = {Restart.SET_UP: places.SET_UP_REQUEST, Restart.RENEW_CARD: places.RENEW_CARD_REQUEST}


def a_pi(config_file: Path | None, data: Path, stick: Stick | None) -> Machine:
    folder = places.service_folder()
    return Machine(
        stick or udisks.UsbStick(),
        partial(_call_the_doctor, config_file, data),
        _journal,
        lambda: [card.output.name for card in sound_cards()],
        partial(_restart, folder) if folder else None,
    )


def elsewhere(config_file: Path | None, data: Path, stick: Stick) -> Machine:
    return Machine(stick, partial(some_findings, ANYWHERE, config_file, data))


def some_findings(
    checks: Sequence[str], config_file: Path | None, data: Path, **parts: Any
) -> list[Finding]:
    """Run some of the doctor's checks. `parts` stand in for those of the doctor's System."""
    from kiosk.diagnosis.doctor import Doctor
    from kiosk.diagnosis.system import System

    return list(Doctor(System.of_this_user(**parts), config_file, data).examine(checks))


def _call_the_doctor(config_file: Path | None, data: Path) -> list[Finding]:
    """In a process of its own, where it can neither crash the game nor hold it up."""
    import json  # late, so that start-up need not wait for it

    command = [sys.executable, "-m", "kiosk", "doctor", "--json", "--data-dir", str(data)]
    command += ["--config", str(config_file)] * bool(config_file)
    with TemporaryDirectory() as scratch:
        done = subprocess.run(
            command,
            # In the cabinet's folder, its lgpio would share the FIFO that presses come through.
            env=os.environ | {"LG_WD": scratch, "NOTIFY_SOCKET": ""},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            timeout=DOCTOR_TIMEOUT,
            check=False,
        )
    return [Finding(**check) for check in json.loads(done.stdout)["checks"]]


def _restart(folder: Path, reason: Restart) -> None:
    """systemd starts the service again however it stops."""
    if reason in REQUESTS:
        (folder / REQUESTS[reason]).touch()
    os.kill(os.getpid(), signal.SIGTERM)


def _journal() -> str:
    try:
        return output_of("journalctl", f"--unit={places.SERVICE}", f"--lines={LOG_LINES}")
    except OSError as error:
        return f"It cannot be read: {error}"
