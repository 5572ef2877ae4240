"""Finding a teacher's class lists on a stick, and reading one."""

from collections import deque
from contextlib import suppress
from pathlib import Path

from kiosk.class_lists.reading import SUFFIXES, BadList, read_lists
from kiosk.club.classes import ClassList
from kiosk.stage.errands import Unread
from kiosk.text.glyphs import as_shown
from kiosk.upkeep.on_stick import NUMBERED, listing
from kiosk.upkeep.search import MOST_FOLDERS

#: What Excel calls the lock that it leaves beside an open file.
_LOCK = "~$"


def may_be_one(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(_LOCK)


def on_stick(top: Path) -> dict[str, Path]:
    """By their way from the top, the newest first. The cabinet's own saves are not looked in."""
    found, waiting = list[Path](), deque([top])
    for _ in range(MOST_FOLDERS):
        if not waiting:
            break
        with suppress(PermissionError):
            for path in listing(waiting.popleft()):
                if path.is_file():
                    found += [path] * may_be_one(path)
                elif not (path.is_symlink() or NUMBERED.fullmatch(path.name)):
                    waiting.append(path)
    found.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    return {as_shown(path.relative_to(top).as_posix()): path for path in found}


def read(path: Path) -> list[ClassList] | Unread:
    try:
        return read_lists(path)
    except BadList as bad:
        return Unread(bad.why, bad.fix)
