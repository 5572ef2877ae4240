"""Where on the card the cabinet and its installer keep copies of the records."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from glob import escape
from pathlib import Path

from kiosk.disk import DRAFT, make_private
from kiosk.errors import KioskError
from kiosk.places import STAND_IN
from kiosk.store.backups import Backups
from kiosk.store.files import says_it_is_ours, sidecars
from kiosk.store.recovery import FILE_NAME

#: The names that the cabinet gives. Such a file is ours even if its header is damaged.
_OURS = re.compile(r"kiosk\.db(\.next|\.\w+-[0-9]+)?|(kiosk|before-restore)-[0-9]+\.db")
SAVED_BACKUP = "backup.db"
_SIDECAR = re.compile(r"-(wal|shm|journal)\Z")
#: What the installer adds to the data folder's name for its own copies: see installer/data.sh.
_INSTALLERS = (".release-*/data", ".aside-*", ".part", ".part/data")


def _folders(data: Path) -> Iterator[Path]:
    """The automatic backups come last, so that they say to the end who is being erased."""
    homes = {data, data.resolve()}  # it may be a link to another disk
    beside = (home.parent.glob(escape(home.name) + end) for home in homes for end in _INSTALLERS)
    for folder in (*sorted({copy for found in beside for copy in found}), data):
        yield folder
        yield from sorted(folder.glob(f"{STAND_IN}/*/*"))
        yield Backups(folder).folder


def _files(data: Path) -> Iterator[Path]:
    for folder in filter(Path.is_dir, _folders(data)):
        yield from filter(Path.is_file, sorted(folder.iterdir()))


def is_in_a_save(path: Path) -> bool:
    """Whether a file is part of a save to the folder that stands in for a stick."""
    return path.parent.parent.parent.name == STAND_IN


def old_copies(data: Path) -> list[Path]:
    """Every database but the live one, and the drafts that power cuts have left. Raises OSError."""
    found: dict[Path, Path] = {}
    for file in _files(data):
        path = file.with_name(_SIDECAR.sub("", file.name))
        draft = DRAFT.fullmatch(path.name)
        name = draft["name"] if draft else path.name
        of_a_save = is_in_a_save(path) and (draft or name == SAVED_BACKUP)
        if _OURS.fullmatch(name) or of_a_save or says_it_is_ours(path):
            found[path.resolve()] = path
    found.pop((data / FILE_NAME).resolve(), None)
    return list(found.values())


def refuse_if_in_use(path: Path, data: Path) -> None:
    """Raises KioskError for a file that a cabinet writes by itself, or would."""
    place, folder = Path(os.path.realpath(path)), data.resolve()
    # Windows and macOS ignore letter case.
    name = place.name if sys.platform == "linux" else place.name.lower()
    live = place.parent == folder and name.startswith(FILE_NAME)
    automatic = place.parent == Backups(folder).folder and Backups.number_of(name) is not None
    if live or automatic or sidecars(place)[0].exists():
        raise KioskError(f"{path} is one of a cabinet's own files. Choose another name.")


def keep_private(data: Path) -> None:
    """Close the data folder and our files in it to other users, as earlier releases did not."""
    patterns = (f"{FILE_NAME}*", "backups", "backups/*", STAND_IN, f"{STAND_IN}/**/*")
    with suppress(OSError):
        for path in (data, *(path for pattern in patterns for path in data.glob(pattern))):
            make_private(path)
