"""The one way in which a command writes to a path that the user has named."""

import os
import stat
from collections.abc import Callable
from pathlib import Path

from kiosk import disk
from kiosk.errors import KioskError


def write_target(
    target: Path,
    content: bytes,
    kind: str,
    is_ours: Callable[[Path], bool],
    keep_old: Callable[[Path], bool] = lambda old: False,
    kept_as: str = ".",
    private: bool = True,
) -> Path | None:
    """Write a file, with respect for what is there. Raises KioskError, with nothing changed.

    A file is replaced only if it is empty, or `is_ours` finds it to be an earlier one of this
    `kind`, such as "a backup". It keeps its owner and mode, and a link to it stays a link. If
    `keep_old` says so it is copied first, with `kept_as` and a number after its name, and the
    copy's path is returned.
    """
    try:
        place, kept = Path(os.path.realpath(target)), None
        if obstacle := _obstacle(target, kind, is_ours):
            raise KioskError(f"{target} {obstacle}. It was left as it is: choose another name.")
        is_new = not place.exists()
        if not is_new and place.stat().st_size and keep_old(place):
            kept = disk.unused_name(Path(f"{place}{kept_as}"))
            disk.write_bytes(kept, place.read_bytes(), private, like=place)
        disk.write_bytes(place, content, private)
        if is_new and private:
            _give_to_whoever_asked(place)
    except OSError as error:
        raise KioskError(f"{target} cannot be written: {error.strerror or error}.") from None
    return kept


def _obstacle(target: Path, kind: str, is_ours: Callable[[Path], bool]) -> str:
    if not target.exists():
        return "is a link to nowhere" if target.is_symlink() else ""
    found = target.stat()
    if stat.S_ISDIR(found.st_mode):
        return "is a folder"
    if not stat.S_ISREG(found.st_mode) or (found.st_size and not is_ours(target)):
        return f"is not {kind} from Dice Kiosk"
    if not (found.st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
        return "is read-only"
    return ""


def _give_to_whoever_asked(new: Path) -> None:
    """A private file made under sudo would be of no use to them, if it were root's."""
    if os.name == "posix" and os.geteuid() == 0 and "SUDO_UID" in os.environ:
        disk.give_to(new, int(os.environ["SUDO_UID"]), int(os.environ.get("SUDO_GID", -1)))
