"""The format that the live database and its backups share: a few tables, under a seal.

SQLite notices a broken page, but not a changed value, nor a commit gone from the end of its log.
So each commit also writes a revision, which tells the newer of two copies, and a seal, which is the
sum of every row's hash: a commit has only to hash the rows that it changes.

The version is in the header and also under the seal, which tells a later one from a flipped bit.
How the earlier versions differ is in docs/data.md.
"""

import sqlite3
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import filterfalse
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Struct

from kiosk.store.boxer_rows import Row
from kiosk.store.limits import OutOfRange, checked
from kiosk.store.records import Records
from kiosk.store.rows import Keyed, Rows, from_rows, to_rows

APPLICATION = b"Dice"
APPLICATION_ID = int.from_bytes(APPLICATION)
VERSION = 4
#: The versions that brought these in.
SEALED_SINCE, SUMMED_SINCE, BOXERS_SINCE, VERSION_SEALED_SINCE = 2, 3, 3, 4
#: SQLite's smallest. A commit writes whole pages, to change a few short rows.
PAGE_SIZE = 512
#: A real table has 540 at most, but any number of boxers may wait in Deleted.
MOST_ROWS, MOST_DELETED = 1000, 100_000
SEAL_DIGITS = 32
_SEALS: int = 16**SEAL_DIGITS
#: For each table that may have changed, the rows to write and the keys to delete.
Edits = dict[str, tuple[Keyed, list[object]]]
_Revision = tuple[str, Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{1,18}\Z")]]


class SqlTable(NamedTuple):
    """One table of the database, and the versions of the format that have it."""

    #: The key first.
    columns: tuple[str, ...]
    statement: str
    #: The first version that has it.
    since: int = 1
    most_rows: int = MOST_ROWS


#: The columns of text that a boxer had in version 3, and has now.
_BOXER_OF_3 = ("id", "look", "colour", "initials", "help", "memory", "bests", "belts")
_BOXER = (*_BOXER_OF_3, "career", "standing", "history", "latest")


def _of_boxers(name: str, texts: tuple[str, ...], *numbers: str) -> tuple[tuple[str, ...], str]:
    typed = ", ".join([*(f"{c} TEXT" for c in texts), *(f"{c} INTEGER" for c in numbers)])
    return ("place", *texts, *numbers), f"CREATE TABLE {name} (place INTEGER PRIMARY KEY, {typed})"


TABLES = {
    "scores": SqlTable(
        ("id", "score_table", "score", "turns", "initials", "sequence", "cleared"),
        """CREATE TABLE scores (
            id TEXT PRIMARY KEY,
            score_table TEXT NOT NULL,
            score INTEGER NOT NULL,
            turns INTEGER,
            initials TEXT NOT NULL,
            sequence INTEGER NOT NULL,
            cleared INTEGER NOT NULL  -- taken by the last reset, and kept for its undo
        ) WITHOUT ROWID""",
    ),
    "audits": SqlTable(
        ("name", "count"),
        "CREATE TABLE audits (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID",
    ),
    "faults": SqlTable(
        ("sequence", "fault"),
        "CREATE TABLE faults (sequence INTEGER PRIMARY KEY, fault TEXT NOT NULL)",
    ),
    "state": SqlTable(
        ("name", "value"),
        "CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID",
    ),
    "boxers": SqlTable(*_of_boxers("boxers", _BOXER), since=3),
    "recent": SqlTable(
        ("id", "game", "top"),
        "CREATE TABLE recent (id TEXT PRIMARY KEY, game INTEGER, top INTEGER) WITHOUT ROWID",
        since=3,
    ),
    "deleted": SqlTable(
        *_of_boxers("deleted", _BOXER, "step", "erase_at"), since=4, most_rows=MOST_DELETED
    ),
    "signed": SqlTable(
        ("id", "boxer"),
        "CREATE TABLE signed (id TEXT PRIMARY KEY, boxer TEXT) WITHOUT ROWID",
        since=4,
    ),
}
_ONLY_IN_3 = {
    name: SqlTable(*_of_boxers(name, _BOXER_OF_3)) for name in ("boxers", "boxers_before")
}


def tables_of(version: int) -> dict[str, SqlTable]:
    tables = {name: table for name, table in TABLES.items() if table.since <= version}
    return tables | _ONLY_IN_3 if version == 3 else tables


class Damaged(Exception):
    """The file is not a sound database of this product."""


class TooNew(Exception):
    """The file was written by a later version."""


class Snapshot(Struct, frozen=True):
    """What one file holds."""

    records: Records
    revision: int
    version: int = VERSION
    #: The values that were out of range, and are not in `records`.
    flaws: tuple[str, ...] = ()
    #: Whether somebody has changed the tables' shape, so that they may refuse a write.
    altered: bool = False
    rows: Rows = {}

    @property
    def fit_to_write(self) -> bool:
        return self.version == VERSION and not (self.flaws or self.altered)

    @property
    def knows_of_boxers(self) -> bool:
        """Whether its format has boxers. If not, having none does not mean they were deleted."""
        return self.version >= BOXERS_SINCE

    @property
    def claims(self) -> dict[str, object]:
        return {name: self.rows["state"][name][1] for name in ("revision", "seal")}

    @property
    def recency(self) -> tuple[int, int]:
        return self.version, self.revision


#: What new tables hold.
BLANK = Snapshot(Records(), 0, rows={table: {} for table in tables_of(VERSION)})


def create(db: sqlite3.Connection, version: int) -> None:
    db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {version}")
    for table in tables_of(version).values():
        db.execute(table.statement)


def revised(old: Snapshot, records: Records, revision: int) -> Snapshot:
    """The snapshot that follows `old`, with these records. `old` must be fit to write."""
    return _revision(old, records, revision)[0]


def revise(db: sqlite3.Connection, old: Snapshot, records: Records, revision: int) -> Snapshot:
    """Write the snapshot that follows `old`, and return it. Rows are compared only once."""
    new, edits = _revision(old, records, revision)
    _write(db, edits)
    return new


def _revision(old: Snapshot, records: Records, revision: int) -> tuple[Snapshot, Edits]:
    rows = to_rows(records, old.records, old.rows)
    state = rows["state"]
    state["revision"] = "revision", str(revision)
    state["version"] = "version", str(VERSION)
    state["seal"] = old.rows["state"].get("seal", ("seal", "0"))
    edits, total = _edits(old.rows, rows), int(state["seal"][1], 16)
    for table, (written, deleted) in edits.items():
        for gone in filter(None, map(old.rows[table].get, (*written, *deleted))):
            total -= _recent_hash(table, gone)
        for row in written.values():
            total += _recent_hash(table, row)
    written, _ = edits["state"]
    state["seal"] = written["seal"] = "seal", _as_seal(total)
    return Snapshot(records, revision, rows=rows), edits


def resealed(old: Snapshot, records: Records, rows: Rows) -> Snapshot:
    """`old` with other rows. It keeps its version, so that its own release can still read it."""
    if old.version >= SEALED_SINCE:
        rows = rows | {"state": rows["state"] | {"seal": ("seal", _seal(rows, old.version))}}
    return Snapshot(records, old.revision, old.version, rows=rows)


def save(db: sqlite3.Connection, old: Snapshot, new: Snapshot) -> None:
    """Write only the rows that differ, to spare the SD card."""
    _write(db, _edits(old.rows, new.rows))


def _write(db: sqlite3.Connection, edits: Edits) -> None:
    for table, (written, deleted) in edits.items():
        if written:
            marks = ",".join("?" * len(next(iter(written.values()))))
            db.executemany(f"REPLACE INTO {table} VALUES ({marks})", written.values())
        if deleted:
            key = (TABLES | _ONLY_IN_3)[table].columns[0]
            db.executemany(f"DELETE FROM {table} WHERE {key} = ?", zip(deleted))


def load(db: sqlite3.Connection) -> Snapshot:
    """Read a whole database, and check it. Raises Damaged or TooNew."""
    version = _version(db)
    rows = _rows(db, version)
    try:
        records, flaws = from_rows(rows)
        if version == 1 and "seal" not in rows["state"]:
            revision = sum(records.audits.values())  # the nearest thing: it grows with every press
        elif _is_sealed(rows, version):
            revision = int(checked("the revision", rows["state"].get("revision"), _Revision)[1])
        else:
            raise Damaged(flaws[0] if flaws else "it has changed since it was written")
    except OutOfRange as flaw:
        raise Damaged(str(flaw)) from None
    shapes = db.execute("SELECT tbl_name, sql FROM sqlite_master")
    altered = any(
        table in rows and sql != tables_of(version)[table].statement for table, sql in shapes
    )
    return Snapshot(records, revision, version, tuple(flaws), altered, rows)


def claims(db: sqlite3.Connection) -> dict[str, object]:
    """A database's revision and seal, unchecked; or nothing, if it is not of this version."""
    is_a_table = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'state' AND rootpage > 0")
    if db.execute("PRAGMA user_version").fetchone()[0] != VERSION or not is_a_table.fetchone():
        return {}
    return dict(db.execute("SELECT name, value FROM state WHERE name IN ('revision', 'seal')"))


def has_its_seal(db: sqlite3.Connection) -> bool:
    """Whether a database's seal matches its rows. Raises Damaged or TooNew."""
    version = _version(db)
    return _is_sealed(_rows(db, version), version)


def _version(db: sqlite3.Connection) -> int:
    """The file's version, if it is one that this release can read. Raises Damaged or TooNew."""
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > VERSION and not _is_ours_but_for_a_bit(db, version):
        raise TooNew
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Damaged("it is not a Dice Kiosk database")
    if not 1 <= version <= VERSION:
        raise Damaged("its header is wrong")
    return version


def _rows(db: sqlite3.Connection, version: int) -> Rows:
    expected = tables_of(version)
    # A view in a table's place could be made to run for ever.
    stored = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0")
    if missing := set(expected) - {name for (name,) in stored}:
        raise Damaged(f"it has no table of {min(missing)}")
    rows: Rows = {}
    for name, table in expected.items():
        columns, most = ", ".join(table.columns), table.most_rows
        rows[name] = {r[0]: r for r in db.execute(f"SELECT {columns} FROM {name} LIMIT {most + 1}")}
        if len(rows[name]) > most:
            raise Damaged(f"it has over {most:,} {name}")
    return rows


def _edits(old: Rows, new: Rows) -> Edits:
    edits = {}
    for table, after in new.items():
        if (before := old.get(table, {})) is not after:
            written = dict(filterfalse(before.items().__contains__, after.items()))
            edits[table] = written, list(filterfalse(after.__contains__, before))
    return edits


def _line(table: str, row: Row) -> bytes:
    """What the seal covers of a row."""
    return b"" if row[0] == "seal" and table == "state" else msgspec.json.encode((table, row))


def _hash(table: str, row: Row) -> int:
    return int.from_bytes(sha256(line).digest()) if (line := _line(table, row)) else 0


#: A row that one commit writes is usually replaced by one of the next few.
_recent_hash = lru_cache(maxsize=32)(_hash)


def _as_seal(total: int) -> str:
    return (total % _SEALS).to_bytes(SEAL_DIGITS // 2).hex()


def _seal(rows: Rows, version: int) -> str:
    if version >= SUMMED_SINCE:
        return _as_seal(sum(_hash(table, row) for table in rows for row in rows[table].values()))
    lines = (_line(table, row) for table in rows for row in rows[table].values())
    return sha256(b"".join(sorted(lines))).hexdigest()[:SEAL_DIGITS]


def _is_sealed(rows: Rows, version: int) -> bool:
    state: dict[str, object] = dict(rows["state"].values())
    says = str(version) if version >= VERSION_SEALED_SINCE else None
    return (state.get("version"), state.get("seal")) == (says, _seal(rows, version))


def _is_ours_but_for_a_bit(db: sqlite3.Connection, version: int) -> bool:
    """A flipped bit can raise the version too. Then the rows are sealed as a lower one's."""
    for ours in range(SEALED_SINCE, VERSION + 1):
        with suppress(Damaged, sqlite3.DatabaseError):
            if (version ^ ours).bit_count() == 1 and _is_sealed(_rows(db, ours), ours):
                return True
    return False
