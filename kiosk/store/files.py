"""Whole database files: read without being changed, and written all at once or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from kiosk.disk import write_bytes
from kiosk.store import schema
from kiosk.store.records import Records
from kiosk.store.schema import Damaged, Snapshot, TooNew

#: The largest file that is read. That of a full school is under 8 MB.
SIZE_LIMIT = 16 * 1024 * 1024
#: The header's format versions. Any over 2 would make SQLite treat the file as read-only for ever.
FORMAT_BYTES = slice(18, 20)
APPLICATION_BYTES = slice(68, 72)
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
#: What a full, read-only, locked or failing disk raises.
DISK_ERRORS = (sqlite3.Error, OSError)
#: Without it, a deleted boxer would linger in free pages.
_ZERO_WHAT_IS_FREED = "PRAGMA secure_delete = ON"


class Image(NamedTuple):
    """The bytes of a file that is known to be sound, and what they hold."""

    snapshot: Snapshot
    content: bytes


def says_it_is_ours(path: Path) -> bool:
    """Whether a file's header is that of one of our databases, sound or not."""
    with suppress(OSError):
        if path.is_file():  # to open a pipe would wait for ever
            with path.open("rb") as file:
                return file.read(APPLICATION_BYTES.stop)[APPLICATION_BYTES] == schema.APPLICATION
    return False


def error_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_cut_short(error: Exception) -> bool:
    """A newer SQLite can call a file that has lost its end a fault of the disk, at every try."""
    return getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHORT_READ


@contextmanager
def noticing_damage() -> Iterator[None]:
    """Tell a bad file, which is replaced, from a bad disk, which is waited for."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's message quotes the bad bytes
        raise Damaged("its tables cannot be made out") from error
    except sqlite3.DatabaseError as error:
        if error_code(error) in DAMAGE_CODES or _is_cut_short(error):
            raise Damaged(" ".join(str(error).split())) from error
        raise


def connect(target: Path | str, lock_timeout: float = 5.0) -> sqlite3.Connection:
    """A connection whose transactions are explicit."""
    db = sqlite3.connect(
        target, timeout=lock_timeout, isolation_level=None, check_same_thread=False, uri=True
    )
    db.text_factory = lambda raw: raw.decode(errors="replace")
    db.execute(_ZERO_WHAT_IS_FREED)
    return db


def sidecars(path: Path) -> list[Path]:
    """SQLite's own files beside a database, its log first."""
    return [Path(f"{path}{ending}") for ending in ("-wal", "-shm", "-journal")]


def is_taken(path: Path) -> bool:
    """Whether a database, or anything left of one, has this name."""
    return any(map(os.path.lexists, (path, *sidecars(path))))


def stamp_of(path: Path | str) -> object:
    """What a file looks like from outside, which any write to it changes. Raises OSError."""
    found = os.stat(path)  # noqa: PTH116 - to make a Path costs more than the call
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def read_file(path: Path, lock_timeout: float = 5.0, expected: Image | None = None) -> Snapshot:
    """What a database or backup holds. Raises Damaged, TooNew or one of DISK_ERRORS.

    One that is just as `expected` needs no more checking.
    """
    with _reading(path, lock_timeout) as db:
        if expected and content_of(db) == expected.content:
            return expected.snapshot
        snapshot = schema.load(db)
        _check_pages(db, path)
        return snapshot


def revision_claimed(path: Path) -> int | None:
    """What a file of this version says that its revision is. Nothing else in it is read."""
    with suppress(Damaged, TooNew, *DISK_ERRORS), _reading(path) as db:
        revision = schema.claims(db).get("revision")
        return int(revision) if isinstance(revision, str) and revision.isdecimal() else None
    return None


def is_as_written(path: Path) -> bool:
    """Whether a file is whole and its seal unbroken. Far quicker than reading its values."""
    with suppress(Damaged, TooNew, *DISK_ERRORS), _reading(path) as db:
        if schema.has_its_seal(db):
            _check_pages(db, path)
            return True
    return False


@contextmanager
def _reading(path: Path, lock_timeout: float = 5.0) -> Iterator[sqlite3.Connection]:
    size = path.stat().st_size
    if not path.is_file():
        raise Damaged("it is not a file")
    if size > SIZE_LIMIT:
        raise Damaged(f"it is over {SIZE_LIMIT >> 20} MB")
    # Without a log beside it the file is whole, and "immutable" reads it without making one.
    address = f"{_address_of(path.resolve())}?{'mode=ro' if has_a_log(path) else 'immutable=1'}"
    with noticing_damage(), closing(connect(address, lock_timeout)) as db:
        db.execute("BEGIN")
        yield db


def _address_of(path: PurePath) -> str:
    """SQLite refuses a host in an address, so that of a Windows share goes in the path.

    >>> from pathlib import PureWindowsPath
    >>> _address_of(PureWindowsPath("//school/class 4/kiosk.db"))
    'file:////school/class%204/kiosk.db'
    """
    named = path.as_posix()
    return f"file://{'' if named.startswith('/') else '/'}{quote(os.fsencode(named), '/:')}"


def has_a_log(path: Path) -> bool:
    return sidecars(path.resolve())[0].exists()


def _check_pages(db: sqlite3.Connection, path: Path) -> None:
    image = db.serialize()
    if not has_a_log(path) and path.stat().st_size < len(image):
        raise Damaged("its end is missing")
    if max(image[FORMAT_BYTES]) > 2:
        raise Damaged("its header is wrong")
    if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
        raise Damaged("it fails SQLite's integrity check")


def content_of(db: sqlite3.Connection) -> bytes | None:
    """Every page, as this connection sees it; None if it cannot make them out."""
    try:
        return db.serialize()
    except sqlite3.OperationalError:  # which does not say why
        return None


def write_file(path: Path, records: Records, revision: int) -> Snapshot:
    """Write a whole database, and return what it holds.

    If that raises one of DISK_ERRORS, `path` is left as it was.
    """
    image = _new_image(records, revision)
    write_bytes(path, image.content)
    return image.snapshot


def file_of(records: Records, revision: int) -> bytes:
    return _new_image(records, revision).content


def _new_image(records: Records, revision: int) -> Image:
    return image_of(schema.revised(schema.BLANK, records, revision))


def image_of(snapshot: Snapshot, earlier: Image | None = None) -> Image:
    """A file in the snapshot's own version. Given an earlier one, only what differs takes time."""
    with closing(connect(":memory:")) as db:
        earlier = earlier or _blank(snapshot.version)
        db.deserialize(earlier.content)
        db.execute(_ZERO_WHAT_IS_FREED)  # to SQLite it is a new database
        db.execute("BEGIN")
        schema.save(db, earlier.snapshot, snapshot)
        db.execute("COMMIT")
        return Image(snapshot, db.serialize())


@cache
def _blank(version: int) -> Image:
    with closing(connect(":memory:")) as db:
        schema.create(db, version)
        return Image(schema.BLANK, db.serialize())
