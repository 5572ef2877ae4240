"""Loading the large C libraries on another processor, while Python is busy with its own modules.

An import would load each of them holding Python's lock, and so would SDL when it loads Mesa.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from kiosk.hal.tuning import GLIBC

#: The modules that bring in OpenSSL and SQLite, and those of pygame that bring in SDL's libraries.
PYTHONS = "_hashlib", "_sqlite3"
PYGAMES = "base", "imageext", "font", "mixer_music"
#: Mesa has one library for every GPU. Before version 24.2, it has a name in `dri` for each.
MESAS = "libgallium-*.so", "dri/kms_swrast_dri.so"
SYSTEM = Path("/usr/lib", getattr(sys.implementation, "_multiarch", ""))


def find(with_mesa: bool, system: Path = SYSTEM) -> list[Path]:
    """The files to load, in the order in which they are needed."""
    files = [file for name in PYTHONS if (file := _file_of(name))]
    if pygame := _file_of("pygame"):
        files += (file for name in PYGAMES for file in pygame.parent.glob(f"{name}.*.so"))
    if with_mesa:
        files += [file for name in MESAS for file in system.glob(name)][:1]
    return files


@contextmanager
def loading(with_mesa: bool) -> Iterator[None]:
    """Load them while the block runs. It should import only Python, as C would wait its turn.

    A library that does not load is left for whoever needs it, who will say why.
    """
    thread = Thread(target=_load, args=(find(with_mesa),), name="libraries")
    thread.start()
    try:
        yield
    finally:
        thread.join()


def _file_of(module: str) -> Path | None:
    spec = find_spec(module)
    return Path(spec.origin) if spec and spec.origin and spec.has_location else None


def _load(files: list[Path]) -> None:
    if GLIBC:
        for file in files:
            GLIBC.dlopen(bytes(file), os.RTLD_NOW)  # unlike `CDLL(file)`, it lets go of the lock
