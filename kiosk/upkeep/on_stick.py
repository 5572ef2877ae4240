"""The cabinet's own folder on a stick. It only ever adds to that, and writes nowhere else.

Each save is made as "Unfinished N", and becomes "Backup N" once it is whole.
"""

import re
import shutil
from collections.abc import Collection, Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from kiosk.disk import PRIVATE_FOLDER, make_folder, rename, write_bytes
from kiosk.store.copies import SAVED_BACKUP

FOLDER = "Dice Kiosk"
BACKUP, CONFIG = SAVED_BACKUP, "kiosk.toml"
NUMBERED = re.compile(r"(?:(?P<whole>backup)|unfinished) (?P<number>[0-9]{1,18})", re.IGNORECASE)


def save(top: Path, files: Mapping[str, bytes]) -> int:
    """Write these files into a new folder on the stick. Returns the new backup's number."""
    ours = child(top, FOLDER)
    number = _next_number({path.name.casefold() for path in listing(ours)})
    draft = ours / f"Unfinished {number}"
    with ExitStack() as on_failure:
        on_failure.callback(_remove_if_empty, ours)
        make_folder(ours)
        draft.mkdir(PRIVATE_FOLDER)
        on_failure.callback(shutil.rmtree, draft, ignore_errors=True)
        for name, content in files.items():
            write_bytes(draft / name, content)
        rename(draft, ours / f"Backup {number}")
        on_failure.pop_all()
    return number


def _next_number(names: Collection[str]) -> int:
    numbers = (int(name["number"]) for name in map(NUMBERED.fullmatch, names) if name)
    later = count(max(numbers, default=0) + 1)
    return next(n for n in later if f"backup {n}" not in names and f"unfinished {n}" not in names)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def listing(folder: Path) -> list[Path]:
    """List a folder without its hidden files: a Mac leaves one beside each that it copies."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else ()
    return [path for path in paths if not path.name.startswith(".")]


def child(folder: Path, name: str) -> Path:
    """A stick ignores letter case, and so must a folder that stands in for one."""
    alike = (path for path in listing(folder) if path.name.casefold() == name.casefold())
    return next(alike, folder / name)
