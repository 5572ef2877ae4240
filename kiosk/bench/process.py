"""Start-up time and peak memory, each of a fresh process. Linux only."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from kiosk.bench.filming import full_hd_config, scratch
from kiosk.bench.measure import Measure
from kiosk.display.hdmi import packing
from kiosk.errors import KioskError

IMPORTS = "import pygame, gpiozero, luma.oled"
AGAINST = "importing pygame, gpiozero and luma.oled"
# Not getrusage, whose peak a child inherits from its parent.
PRINT_PEAK = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
STARTS = 15
#: Seconds that even the slowest Pi should not need, to make its stock of art.
ART_WITHIN = 300


def fresh_python(code: str) -> str:
    """What a new process prints."""
    command = [sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@contextmanager
def _stopwatch(folder: Path) -> Iterator[Callable[..., float]]:
    """Gives what times a new Python, with some arguments, until it tells systemd it is ready."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address := str(folder / "notify"))
        systemd.settimeout(120)

        def until_ready(*arguments: str) -> float:
            began, quiet = perf_counter(), subprocess.DEVNULL
            environment = os.environ | {"NOTIFY_SOCKET": address}
            command = [sys.executable, *arguments]
            with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet) as process:
                try:
                    while b"READY=1" not in systemd.recv(1024):
                        pass
                    return perf_counter() - began
                finally:
                    process.terminate()

        yield until_ready


def _side_by_side(folder: Path, *commands: Sequence[str]) -> list[float]:
    """The median time of each to be ready. They take turns."""
    with _stopwatch(folder) as until_ready:
        rounds = [[until_ready(*command) for command in commands] for _ in range(STARTS)]
    return [median(times) for times in zip(*rounds, strict=True)]


def _cabinet(folder: Path, data: Path) -> list[str]:
    config = full_hd_config(folder)
    return ["-m", "kiosk", "--backend", "mock", "--config", str(config), "--data-dir", str(data)]


def stop_once_its_art_is_kept(cabinet: subprocess.Popen[bytes], data: Path) -> None:
    """Leave a new cabinet's data folder as it will be at every later start."""
    give_up_at = perf_counter() + ART_WITHIN
    while not (data / packing.FILE_NAME).exists():
        if cabinet.poll() is not None or perf_counter() > give_up_at:
            cabinet.kill()
            raise KioskError("The cabinet did not keep its art, so start-up cannot be timed.")
        sleep(0.1)
    cabinet.terminate()
    cabinet.wait()


def _used_cabinet(folder: Path, data: Path) -> list[str]:
    """The arguments that start a cabinet which has been switched on before."""
    arguments, quiet = _cabinet(folder, data), subprocess.DEVNULL
    with subprocess.Popen([sys.executable, *arguments], stdout=quiet, stderr=quiet) as cabinet:
        stop_once_its_art_is_kept(cabinet, data)
    return arguments


def start_up_with(data: Path) -> list[float]:
    """The seconds to the first frame with this data folder, and with an empty one."""
    with scratch() as folder:
        return _side_by_side(
            folder, *(_used_cabinet(folder, it) for it in (data, folder / "empty"))
        )


def start_up() -> Iterator[Measure]:
    """Time a new process until it tells systemd that it is ready, after its first frame."""
    with scratch() as folder:
        tell = f"import socket; socket.socket(1, 2).sendto(b'READY=1', {str(folder / 'notify')!r})"
        # Each start is stopped at its first frame, so the new cabinet never gets to keep its art.
        cabinets = _used_cabinet(folder, folder / "used"), _cabinet(folder, folder / "new")
        used, new, bare = _side_by_side(folder, *cabinets, ("-c", f"{IMPORTS}; {tell}"))
    # Debian's pygame brings numpy and imports it. Without that the baseline is far shorter.
    target = 1.75 if find_spec("numpy") else 2.5
    yield Measure("Process start to first frame", used, "s", bare, AGAINST, target)
    yield Measure("The same, the first time ever", new, "s", bare, AGAINST, None)


def memory() -> Iterator[Measure]:
    with scratch() as folder:
        _used_cabinet(folder, used := folder / "used")
        ours, theirs = (
            int(fresh_python(f"{code}; {PRINT_PEAK}").split()[-1]) / 1024
            for code in (f"from kiosk.bench.hour import play; play({str(used)!r})", IMPORTS)
        )
    yield Measure("Peak memory after an hour of play at 1080p", ours, "MiB", theirs, AGAINST, 3)
