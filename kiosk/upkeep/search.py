"""Finding what could be a backup on a stick, wherever its owner has put it."""

import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kiosk.stage.errands import Unusable
from kiosk.store.files import says_it_is_ours
from kiosk.store.recovery import FILE_NAME
from kiosk.text.glyphs import as_shown
from kiosk.upkeep.on_stick import BACKUP, FOLDER, NUMBERED, listing

#: The most folders that one search opens. A stick may hold years of photographs.
MOST_FOLDERS = 1000
#: As "week-01.db", or "week.db.1" from `kiosk backup`; but not SQLite's own "kiosk.db-wal".
_DATABASE = re.compile(r"(?P<stem>.*)\.db(?P<copy>\.[0-9]+)?", re.IGNORECASE | re.DOTALL)


class Candidate(NamedTuple):
    """A file on a stick that may be a backup, and has not been read yet."""

    #: The number that a cabinet gave it, or else where it is.
    name: int | str
    path: Path
    #: Why it is not worth reading, if that is plain already.
    ruled_out: Unusable | None = None


def candidates(top: Path) -> list[Candidate]:
    """The cabinet's own saves, then other backups, then the rest: in each, the last first."""
    found = list(_search(top))
    saves = sorted((each for each in found if isinstance(each.name, int)), reverse=True)
    others = [each for each in found if isinstance(each.name, str)]
    others.sort(key=lambda each: _in_natural_order(each.name), reverse=True)
    # The least deep first, or a copied data folder would come after its own older backups.
    others.sort(key=lambda each: (each.ruled_out.value if each.ruled_out else 0, _depth(each)))
    return saves + others


def _depth(candidate: Candidate) -> int:
    return str(candidate.name).count("/")


def _search(top: Path) -> Iterator[Candidate]:
    waiting, unopened = deque([top]), set()
    for _ in range(MOST_FOLDERS):
        if not waiting:
            break
        try:
            paths = listing(folder := waiting.popleft())
        except PermissionError:
            unopened.add(folder)
            continue
        yield from _in_folder(folder, paths, top)
        for path in paths:
            if path.is_dir() and not (path.is_symlink() or _number_of(folder, top)):
                # The cabinet's own go first, so that nothing can crowd them out.
                is_ours = FOLDER.casefold() in str(path.relative_to(top)).casefold()
                waiting.insert(0 if is_ours else len(waiting), path)
    unopened |= {top / folder.relative_to(top).parts[0] for folder in waiting}
    yield from (Candidate(_name(folder, top), folder, Unusable.UNSEARCHED) for folder in unopened)


def _in_folder(folder: Path, paths: list[Path], top: Path) -> Iterator[Candidate]:
    """A save, or a data folder that has been copied whole, goes by the name of its folder."""
    files = [path for path in paths if _may_be_a_backup(path)]
    main = [path for path in files if path.name.casefold() in (BACKUP, FILE_NAME)]
    if numbered := _number_of(folder, top):
        if numbered["whole"]:
            yield Candidate(int(numbered["number"]), (*main, folder / BACKUP)[0])
        return
    for path in files:
        if main == [path] and folder != top:
            yield Candidate(_name(folder, top), path)
        else:
            yield one_file(path, top)


def one_file(path: Path, top: Path) -> Candidate:
    return Candidate(_name(path, top), path, None if says_it_is_ours(path) else Unusable.FOREIGN)


def _may_be_a_backup(path: Path) -> bool:
    """`kiosk backup` takes any name. But to open every photograph would take minutes."""
    if _DATABASE.fullmatch(path.name) or path.suffix.lower() == ".zip":
        return not path.is_dir()
    return path.suffix.lower() in ("", ".bak", ".backup", ".sqlite") and says_it_is_ours(path)


def _number_of(folder: Path, top: Path) -> re.Match[str] | None:
    is_ours = folder.parent.parent == top and folder.parent.name.casefold() == FOLDER.casefold()
    return NUMBERED.fullmatch(folder.name) if is_ours else None


def _name(path: Path, top: Path) -> str:
    """Its way from the top, or from the cabinet's own folder, as text that can be shown."""
    *folders, last = path.relative_to(top).parts or (path.name,)
    if folders and folders[0].casefold() == FOLDER.casefold():
        del folders[0]
    if file := _DATABASE.fullmatch(last):
        last = file["stem"] + (file["copy"] or "")
    return as_shown("/".join((*folders, last)))


def _in_natural_order(name: int | str) -> list[int | str]:
    """
    >>> sorted(["week-10", "Week-9"], key=_in_natural_order)
    ['Week-9', 'week-10']
    """
    parts = re.split(r"([0-9]+)", str(name).casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]
