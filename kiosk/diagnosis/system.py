"""The machine as the doctor looks at it. Nothing here takes anything that the cabinet is using."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

from kiosk.errors import KioskError
from kiosk.hal import gpio_chip
from kiosk.hal.buses import open_i2c
from kiosk.hal.encoders.device import Device
from kiosk.hal.pi import event_devices
from kiosk.places import SERVICE

# Windows has neither pwd nor grp, so each is imported where it is used.
if TYPE_CHECKING:
    from pwd import struct_passwd


class Fault(KioskError):
    """A check has failed in a way that has words of its own for the operator."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def _run(*command: str) -> str:
    with suppress(OSError, subprocess.TimeoutExpired):
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        return done.stdout.strip()
    return ""


def _this_user() -> "struct_passwd":
    import pwd

    return pwd.getpwuid(os.getuid())


def _cabinet_user() -> "struct_passwd":
    import pwd

    with suppress(KeyError):
        return pwd.getpwnam(SERVICE)
    return _this_user()


def _trial(name: str, subject: str) -> str:
    lines = _run(sys.executable, "-m", "kiosk.diagnosis.trials", name, subject).splitlines()
    return lines[-1].replace(". ", "; ") if lines else "the trial crashed or hung"


def _encoders() -> Sequence[Device]:
    with closing(event_devices(Event(), take_keyboards=False)) as plugged:
        return plugged.devices


@dataclass(frozen=True)
class System:
    """Everything that the doctor reads or runs on the machine, so that tests can replace it."""

    root: Path = Path("/")
    #: A command's output, or "" if it cannot be run.
    run: Callable[..., str] = _run
    open_bus: Callable[[int], Any] = open_i2c
    load_pin_library: Callable[[], object] = gpio_chip.lgpio_factory
    #: Runs one of `kiosk.diagnosis.trials`, and gives its outcome.
    trial: Callable[[str, str], str] = _trial
    encoders: Callable[[], Sequence[Device]] = _encoders
    #: Whom the cabinet runs as: the service's user once installed, else whoever is asking.
    user: Callable[[], "struct_passwd"] = _cabinet_user
    #: Whether whoever is asking has no need of sudo.
    asked_by_root: bool = field(default_factory=lambda: os.name == "posix" and os.geteuid() == 0)

    @classmethod
    def of_this_user(cls, **parts: Any) -> "System":
        """The system as a cabinet that is not the service sees it, with no systemd to ask."""
        return cls(run=lambda *command: "", user=_this_user, **parts)

    @property
    def is_raspberry_pi_os(self) -> bool:
        """Whether this is Raspberry Pi OS. Debian has no raspi-config, and takes no dtparam."""
        return (self.root / "usr/bin/raspi-config").exists()

    def read(self, path: str) -> bytes:
        with suppress(OSError):
            return (self.root / path).read_bytes()
        return b""

    def is_active(self, unit: str) -> bool:
        return self.run("systemctl", "is-active", unit) == "active"

    def service_fact(self, name: str) -> str:
        return self.run("systemctl", "show", "--value", "-p", name, SERVICE)

    def may_use(self, path: Path) -> bool:
        """Whether the cabinet's user may read and write it."""
        import grp

        user, facts = self.user(), path.stat()
        # The unit gives the service groups of its own, besides the user's.
        named = self.service_fact("SupplementaryGroups")
        groups = set(os.getgrouplist(user.pw_name, user.pw_gid))
        groups |= {group.gr_gid for group in grp.getgrall() if group.gr_name in named.split()}
        shift = 6 if facts.st_uid == user.pw_uid else 3 if facts.st_gid in groups else 0
        return user.pw_uid == 0 or facts.st_mode >> shift & 0o6 == 0o6
