"""Writing files that are private, and that a power cut leaves whole or as they were."""

import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from glob import escape
from itertools import count
from pathlib import Path

#: The modes of a new file or folder: for its owner and group, or a file for anybody to read.
PRIVATE, PRIVATE_FOLDER, PUBLIC = 0o640, 0o750, 0o644
#: The name of a file that is still being written, or that a power cut caught.
DRAFT = re.compile(r"\.(?P<name>.+)\.[0-9]+\.part")
#: The pauses between tries at a file that another program has open, on Windows.
PAUSES = (0.0, 0.01, 0.02, 0.05, 0.1, 0.2)

_durable = ContextVar("durable", default=True)


def write_bytes(path: Path, content: bytes, private: bool = True, like: Path | None = None) -> None:
    """Make or replace a file, all at once. Raises OSError, and then leaves it as it was.

    It gets the owner and the mode of the file that it replaces, or that it is to be `like`, less
    what `private` forbids.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")

    def opener(name: str, flags: int) -> int:
        return os.open(name, flags, PRIVATE if private else PUBLIC)

    try:
        delete(draft)
        with open(draft, "xb", opener=opener) as file:
            if (model := like or path).exists():
                _pass_on_access(model.stat(), draft, private)
            file.write(content)
            file.flush()
            _sync(file.fileno())
        rename(draft, path)
    finally:
        delete(draft)


def delete_drafts(path: Path) -> None:
    """Delete what power cuts have left of earlier writes to this file."""
    for draft in path.parent.glob(f".{escape(path.name)}.*.part"):
        delete(draft)


def _pass_on_access(old: os.stat_result, new: Path, private: bool) -> None:
    give_to(new, old.st_uid, old.st_gid)
    with suppress(PermissionError):  # a stick has no modes
        new.chmod(stat.S_IMODE(old.st_mode) & ~(stat.S_IRWXO * private))


def give_to(path: Path, user: int, group: int) -> None:
    """Change a file's group and owner, as far as this user and this disk allow."""
    if os.name == "posix":
        with suppress(PermissionError):
            os.chown(path, -1, group, follow_symlinks=False)
            os.chown(path, user, -1, follow_symlinks=False)


def make_private(path: Path) -> None:
    """Shut out all but the owner and the group. A folder that is shared, as /tmp is, stays so."""
    with suppress(OSError):
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & stat.S_IRWXO and not mode & stat.S_ISVTX:
            path.chmod(mode & ~stat.S_IRWXO)


def unused_name(stem: Path, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    """A path that is not taken: `stem`, followed by the lowest free number."""
    return next(name for n in count(1) if not is_taken(name := Path(f"{stem}{n}")))


def rename(old: Path, new: Path) -> None:
    _displace(new, lambda: old.replace(new))
    sync_folder(new.parent)


def remove(path: Path) -> None:
    delete(path)
    sync_folder(path.parent)


def delete(path: Path) -> None:
    """Unlike `remove`, a power cut may undo it."""
    _displace(path, lambda: path.unlink(missing_ok=True))


def _displace(path: Path, attempt: Callable[[], object]) -> None:
    """Replace or delete a file. Only Windows refuses if it is read-only, or open.

    A virus scanner opens each new file for a moment, so that much is waited for.
    """
    for pause in PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            attempt()
            return
        with suppress(OSError):
            path.chmod(stat.S_IREAD | stat.S_IWRITE)
        time.sleep(pause)
    attempt()


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """A change of name outlasts a power cut only once its folder has been synced."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


@contextmanager
def without_waiting() -> Iterator[None]:
    """Inside this block this thread syncs no file. It is for a mock, whose power never goes."""
    before = _durable.set(False)
    try:
        yield
    finally:
        _durable.reset(before)


def _sync(handle: int) -> None:
    if _durable.get():
        os.fsync(handle)
