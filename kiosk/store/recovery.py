"""Finding the newest sound copy in a data folder, and making it the database.

There may be three kinds: the database, the backups, and a successor. A successor is a whole
database that is waiting to take the present one's place. Mending and upgrading write one first, so
that the power may go at any step; and a cabinet that cannot write its database leaves one as it
stops.
"""

import logging
from enum import StrEnum
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from kiosk.disk import make_folder, rename, unused_name
from kiosk.store import faults
from kiosk.store.backups import Backups
from kiosk.store.files import is_taken, read_file, sidecars, write_file
from kiosk.store.records import Records, add_fault, set_notice
from kiosk.store.schema import SEALED_SINCE, VERSION, Damaged, Snapshot
from kiosk.store.witness import Witness
from kiosk.text.language import english
from kiosk.text.words import Text

log = logging.getLogger(__name__)

FILE_NAME = "kiosk.db"
SUCCESSOR = f"{FILE_NAME}.next"


class Problem(StrEnum):
    """What is wrong with the live database."""

    MISSING = "missing"
    DAMAGED = "damaged"
    STALE = "out of date"


RESTORED = {
    Problem.MISSING: faults.MISSING_RESTORED,
    Problem.DAMAGED: faults.DAMAGED_RESTORED,
    Problem.STALE: faults.STALE_RESTORED,
}
LOST = {Problem.MISSING: faults.MISSING_LOST, Problem.DAMAGED: faults.DAMAGED_LOST}


class Findings(Struct, frozen=True):
    """What a look at a data folder found: its best copy, and any problem with the live one."""

    #: The newest sound copy, if there is any.
    best: Snapshot | None
    #: Why that is not the database itself, and any more that is known.
    problem: Problem | None = None
    detail: str = ""
    #: Whether the database is the best there is, though its last commits have gone from its log.
    cut_short: bool = False


def examine(folder: Path, lock_timeout: float) -> Findings:
    """Changes nothing. Raises TooNew or one of DISK_ERRORS.

    A full school's backup is slow to read through, so none is unless it says that it is the newer.
    """
    backups = Backups(folder)
    if (claimed := backups.highest_revision_claimed()) is not None:
        found = _examine(folder, lock_timeout, backups, None)
        if found.best and found.best.recency >= (VERSION, claimed):
            return found
    return _examine(folder, lock_timeout, backups, backups.newest())


def _examine(
    folder: Path, lock_timeout: float, backups: Backups, backup: Snapshot | None
) -> Findings:
    # These follow their commits, so in this order a busy cabinet's database never looks stale.
    witnessed, successor = Witness(folder / FILE_NAME).revision(), _successor(folder)
    try:
        held = read_file(folder / FILE_NAME, lock_timeout)
        live = Findings(held, cut_short=held.version >= SEALED_SINCE and held.revision < witnessed)
    except FileNotFoundError:
        live = Findings(None, Problem.MISSING if backups.numbered() else None)
    except Damaged as damage:
        live = Findings(None, Problem.DAMAGED, str(damage))
    found = Findings(successor) if successor else live
    if backup and (found.best is None or _supersedes(backup, found.best)):
        found = Findings(backup, found.problem or Problem.STALE, found.detail)
    return replace(found, best=found.best and _with_boxers(found.best, backups))


def _with_boxers(copy: Snapshot, backups: Backups) -> Snapshot:
    """If an earlier release has had the folder for a while, they are still in the backups."""
    if not copy.knows_of_boxers:
        for _, backup in backups.undamaged():
            if backup.knows_of_boxers:
                return replace(copy, records=copy.records.with_boxers_of(backup.records))
    return copy


def spare_copy(folder: Path) -> Snapshot | None:
    """The best that there is while the database cannot even be read."""
    return _newest(Backups(folder).newest(), _successor(folder))


def mend(folder: Path, lock_timeout: float, remembered: Snapshot | None) -> Snapshot:
    """See that the database is sound, of this version and the newest copy. Deletes nothing.

    `remembered` is what the caller last read from it or wrote to it. Returns what the database
    now holds, to save reading it again.
    """
    make_folder(folder)
    found, path, successor = examine(folder, lock_timeout), folder / FILE_NAME, folder / SUCCESSOR
    best, notice = found.best, _notice(found)
    # A backup of the same revision is the worse copy, since it has no game.
    in_doubt = remembered and (notice or best is None or best.revision != remembered.revision)
    if in_doubt and _newest(remembered, best) is remembered:
        best, notice = remembered, faults.MENDED
    if best and best.fit_to_write and not notice and not successor.exists():
        return best
    if successor.exists() and not _successor(folder):
        notice = notice or faults.LOST_THE_LAST
        _move_aside(successor, "damaged")

    best = best or Snapshot(Records(), 0)
    records = best.records
    for flaw in best.flaws:
        records = add_fault(faults.PUT_RIGHT.of(detail=flaw))(records)
    if notice:
        log.warning("%s (%s)", english(notice), found.detail or path)
        records = set_notice(notice)(add_fault(notice)(records))
    mended = leave_successor(folder, records, best.revision)
    _move_aside(path, "damaged" if notice else "old")
    Witness(path).forget()
    rename(successor, path)
    return mended


def leave_successor(folder: Path, records: Records, revision: int) -> Snapshot:
    """Write the file that is to take the live database's place, and return what it holds.

    `revision` is that of the copy that `records` were made from.
    """
    backups = [backup.revision for _, backup in Backups(folder).undamaged()]
    highest = max(revision, Witness(folder / FILE_NAME).revision(), *backups)
    return write_file(folder / SUCCESSOR, records, highest + 1)


def _notice(found: Findings) -> Text:
    if found.problem:
        return (RESTORED if found.best else LOST)[found.problem]
    if found.cut_short:
        return faults.LOST_THE_LAST
    return faults.MENDED if found.best and (found.best.flaws or found.best.altered) else ""


def _successor(folder: Path) -> Snapshot | None:
    try:
        return read_file(folder / SUCCESSOR)
    except (Damaged, FileNotFoundError, NotADirectoryError):
        return None


def _newest(*copies: Snapshot | None) -> Snapshot | None:
    return max(filter(None, copies), key=lambda copy: copy.recency, default=None)


def _supersedes(backup: Snapshot, database: Snapshot) -> bool:
    # Version 1's revision is only a guess, and no two versions' can be compared: neither is worth
    # acting on for the audits alone.
    comparable = backup.version == database.version >= SEALED_SINCE
    matters = comparable or backup.records.worth_a_backup != database.records.worth_a_backup
    return matters and backup.recency > database.recency


def _move_aside(path: Path, why: str) -> None:
    aside = unused_name(path.with_name(f"{FILE_NAME}.{why}-"), is_taken)
    # The log goes too: left behind, it would be replayed into the new file.
    for old, new in zip([*sidecars(path), path], [*sidecars(aside), aside], strict=True):
        if old.exists():
            rename(old, new)
    if aside.exists():
        log.info("What was %s is now %s", path, aside.name)
