"""The live database in a data folder: opened, changed, and made safe against any one fault."""

import os
import sqlite3
from contextlib import nullcontext
from pathlib import Path

from kiosk.disk import without_waiting
from kiosk.store import recovery, schema
from kiosk.store.backups import Backups
from kiosk.store.files import Image, connect, content_of, noticing_damage, read_file, sidecars
from kiosk.store.records import Change, Records
from kiosk.store.schema import VERSION, Damaged, Snapshot
from kiosk.store.witness import Witness

#: SQLite's own default, in pages.
_USUAL_CHECKPOINT = 1000


class Database:
    """The live database, with its backups.

    Every method may block, and may raise Damaged, TooNew or one of DISK_ERRORS.

    After an error, `close` it: the next call starts afresh, and mends any damage.
    """

    def __init__(self, folder: Path, lock_timeout: float, durable: bool = True) -> None:
        """Only a mock, whose power cuts are pretended, may do without waiting for the disk."""
        self.folder = folder.absolute()
        self.path = self.folder / recovery.FILE_NAME
        self.backups = Backups(self.folder)
        self.witness = Witness(self.path)
        #: Seconds to wait for another process's write. A change counts from the next `close`.
        self.lock_timeout = lock_timeout
        #: What was last read or written.
        self.snapshot: Snapshot | None = None
        self._synchronous = "FULL" if durable else "OFF"
        self._writing_files = nullcontext if durable else without_waiting
        self._db: sqlite3.Connection | None = None
        self._inode = 0
        self._version_seen: int | None = None
        #: What was found in the file as it was opened, until that has been used.
        self._just_read: Snapshot | None = None
        #: Of what is worth a backup, what is known to be in the file itself, and in a backup.
        self._in_file: object = None
        self._backed_up: object = None

    def update(self, change: Change) -> Records:
        """Apply a change to what is on disk now, in one durable transaction."""
        with noticing_damage():
            db = self._connection()
            with db:
                db.execute("BEGIN IMMEDIATE")
                version, old = self._data_version(db), self.snapshot
                if old is None or version != self._version_seen:
                    old = self._load(db)
                records, new = change(old.records), old
                if records != old.records:
                    new = schema.revise(db, old, records, old.revision + 1)
        self.snapshot, self._version_seen = new, version
        self.witness.note(new.revision)
        return records

    def secure(self) -> None:
        """Put what is worth a backup in two files, after `update`. Cheap if it is already."""
        if self._db is None or self.snapshot is None:
            return
        if self.snapshot.records.worth_a_backup == self._backed_up == self._in_file:
            return
        with noticing_damage():
            try:
                self._back_up(self.snapshot)
            finally:
                self._empty_log(self._db, self.snapshot)

    def repack(self) -> None:
        """Write every page afresh, with nothing but the records as they are now. Then `wipe`."""
        with noticing_damage():
            db = self._connection()
            db.execute("PRAGMA temp_store = MEMORY")
            _truncate_log(db)  # or each try under a reader would add to the log
            db.execute("PRAGMA wal_autocheckpoint = 0")  # that half of the work is left to `wipe`
            try:
                db.execute("VACUUM")
            finally:
                db.execute(f"PRAGMA wal_autocheckpoint = {_USUAL_CHECKPOINT}")

    def wipe(self) -> None:
        """Have the pages in the log take the place of those in the file, and empty the log."""
        with noticing_damage():
            _truncate_log(self._connection())

    def force_recheck(self) -> None:
        """Have the next `secure` look at both files again, though nothing has changed."""
        self._in_file = self._backed_up = None

    def changed_elsewhere(self) -> bool:
        with noticing_damage():
            return self._data_version(self._connection()) != self._version_seen

    def close(self) -> None:
        self.witness.close()
        if self._db is not None:
            self._db.close()
            if not os.path.lexists(sidecars(self.path)[0]):
                self.witness.forget()
        self._db = self._version_seen = self._in_file = self._backed_up = None

    def _empty_log(self, db: sqlite3.Connection, ours: Snapshot) -> None:
        """People copy the file alone. A reader can hold this up, until a later call."""
        if ours.records.worth_a_backup != self._in_file:
            busy, logged, copied = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if not busy and logged == copied:
                self._in_file = ours.records.worth_a_backup
                self._mend_if_rotten(db, ours)

    def _mend_if_rotten(self, db: sqlite3.Connection, ours: Snapshot) -> None:
        """SQLite answers from its cache, and so would never notice: the file must match that."""
        cached = content_of(db)
        try:
            read_file(self.path, self.lock_timeout, Image(ours, cached) if cached else None)
        except Damaged:
            self.close()
            self._connection()

    def _back_up(self, ours: Snapshot) -> None:
        if ours.records.worth_a_backup == self._backed_up:
            return
        newest = self.backups.newest() or Snapshot(Records(), 0)
        if newest.recency > ours.recency:
            if self.changed_elsewhere():
                return  # another process has built on this commit, and backed that up
            raise Damaged("a backup is newer")
        if (newest.version, newest.records.worth_a_backup) != (
            VERSION,
            ours.records.worth_a_backup,
        ):
            with self._writing_files():
                self.backups.take(ours)
        self._backed_up = ours.records.worth_a_backup

    def _load(self, db: sqlite3.Connection) -> Snapshot:
        found, known, self._just_read = self._just_read, self.snapshot, None
        if found is None or found.claims != schema.claims(db):
            found = schema.load(db)
        gone_back = known and self._version_seen is not None and found.revision < known.revision
        if gone_back or not found.fit_to_write:
            raise Damaged("another program has changed it")
        return found

    def _data_version(self, db: sqlite3.Connection) -> int:
        return int(db.execute("PRAGMA data_version").fetchone()[0])

    def _connection(self) -> sqlite3.Connection:
        if self._db is not None and not self._is_in_place():
            self.close()
        if self._db is None:
            with self._writing_files():
                self._just_read = recovery.mend(self.folder, self.lock_timeout, self.snapshot)
            self._inode, db = self.path.stat().st_ino, connect(self.path, self.lock_timeout)
            try:
                db.execute(f"PRAGMA synchronous = {self._synchronous}")
                db.execute("PRAGMA journal_mode = WAL")
            except BaseException:
                db.close()
                raise
            self._db = db
        return self._db

    def _is_in_place(self) -> bool:
        """Whether the file that is open has been neither deleted nor replaced."""
        try:
            return os.stat(str(self.path)).st_ino == self._inode  # noqa: PTH116 - it is quicker
        except OSError:
            return False


def _truncate_log(db: sqlite3.Connection) -> None:
    busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        raise BlockingIOError("another program is reading the database")
