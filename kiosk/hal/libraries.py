"""Loading the large C libraries on another processor, while Python is busy with its own modules.

An import would load each of them holding Python's lock, and so would SDL when it loads Mesa.
The system loads one library at a time, so any C module that is imported meanwhile has to wait.
"""

import os
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

from kiosk.hal.tuning import GLIBC

#: Python's modules that bring in OpenSSL and SQLite, and pygame's that bring in SDL's libraries.
STANDARD_MODULES = "_hashlib", "_sqlite3"
PYGAME_MODULES = "base", "imageext", "font", "mixer_music"
EGL = "libEGL_mesa.so.0", "libEGL.so.1", "libGLESv2.so.2"
SYSTEM = Path("/usr/lib", getattr(sys.implementation, "_multiarch", ""))


def load_common() -> None:
    """Load those that every cabinet needs."""
    load(filter(None, map(_file_of, STANDARD_MODULES)))
    for name in STANDARD_MODULES:
        import_module(name)  # later, it would have to wait for SDL or Mesa
    if pygame := _file_of("pygame"):
        load(pygame.with_name(name + EXTENSION_SUFFIXES[0]) for name in PYGAME_MODULES)


def load_mesa() -> None:
    load(of_mesa())


def of_mesa(system: Path = SYSTEM) -> list[Path]:
    """The one library that has every GPU's driver, and those through which SDL reaches it."""
    # Before Mesa 24.2, that library goes by each driver's name.
    drivers = list(system.glob("libgallium-*.so")) or [system / "dri/kms_swrast_dri.so"]
    return [file for file in (*drivers, *map(system.joinpath, EGL)) if file.exists()]


def load(files: Iterable[Path]) -> None:
    """A file that the system refuses is left for whoever needs it, who will say why."""
    if GLIBC:
        for file in files:
            GLIBC.dlopen(bytes(file), os.RTLD_NOW)  # unlike `CDLL(file)`, it lets go of the lock


def _file_of(module: str) -> Path | None:
    spec = find_spec(module)
    return Path(spec.origin) if spec and spec.origin and spec.has_location else None
