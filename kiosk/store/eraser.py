"""Finishing an erasure: taking a child out of every file on the card that the cabinet has made.

Theory of operation. `erasing.erase_boxers` takes the child out of the records, and leaves a note of
what to look for. Each step from there is on disk before the next, so a power cut only delays it:

    records.erasing ──► each old copy is scrubbed ──► records.needs_wiping ──► the database is
                                                                               repacked and wiped

One step reads a file and the next rewrites it, so that the moves of a game are saved in between.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kiosk.disk import DRAFT, remove
from kiosk.store.copies import old_copies
from kiosk.store.database import Database
from kiosk.store.erasing import learn_initials
from kiosk.store.erasing_a_copy import scrub
from kiosk.store.files import DISK_ERRORS, has_a_log, read_file, stamp_of
from kiosk.store.records import Erasure, Records
from kiosk.store.schema import Damaged, Snapshot, TooNew

log = logging.getLogger(__name__)

#: Given a database and what it now holds, or None if it is damaged, remakes the reports by it.
RemakeReports = Callable[[Path, Records | None], None]


class Unfinished(Exception):
    """Some file could not be scrubbed. The log names it."""


class _Reading(NamedTuple):
    """What an old copy held when it was read."""

    path: Path
    #: None if it could not be read.
    found: Snapshot | None = None
    stamp: object = None

    @classmethod
    def of(cls, path: Path) -> "_Reading":
        try:
            stamp = stamp_of(path)
            return cls(path, read_file(path), stamp)
        except (Damaged, TooNew, *DISK_ERRORS):
            return cls(path)

    def if_unchanged(self) -> Snapshot | None:
        """A file that has a log can change with no sign on the file itself."""
        trusted = self.found and not has_a_log(self.path)
        return self.found if trusted and stamp_of(self.path) == self.stamp else None


class Eraser:
    """Takes erased children out of every old copy, a step at a time."""

    def __init__(self, remake_reports: RemakeReports) -> None:
        self._remake_reports = remake_reports
        self._erasures: tuple[Erasure, ...] = ()
        #: Whether each copy that has been tried for those is clean now.
        self._tried: dict[Path, bool] = {}
        self._in_hand: _Reading | None = None
        #: Whether the last step was to repack the database.
        self._repacked = False

    def step(self, database: Database, on_disk: Records) -> Records:
        """Do the next thing, and return what is on disk then. Raises Unfinished, or as Database."""
        repacked, self._repacked = self._repacked, False
        if on_disk.erasing:
            return self._step_through_copies(database, on_disk)
        if not repacked:
            database.repack()
            self._repacked = True
            return on_disk
        database.wipe()
        return database.update(lambda records: replace(records, needs_wiping=False))

    def _step_through_copies(self, database: Database, on_disk: Records) -> Records:
        if on_disk.erasing != self._erasures:
            self._erasures, self._tried, self._in_hand = on_disk.erasing, {}, None
        # Listed each time, since a game may have added a backup meanwhile.
        try:
            copies = old_copies(database.folder)
        except OSError as error:
            log.warning("Erasing cannot look for old copies: %s", error)
            raise Unfinished from error
        copy, self._in_hand = self._in_hand, None
        if copy and copy.path in copies:
            self._tried[copy.path] = _succeeds(partial(self._clean, copy), copy.path)
            return on_disk
        if untried := [path for path in copies if path not in self._tried]:
            return self._read(untried[0], database, on_disk)
        database.backups.start_afresh()
        remake = partial(self._remake_reports, database.path, on_disk)
        tried, self._tried = [*self._tried.values(), _succeeds(remake, database.folder)], {}
        if not all(tried):
            database.repack()  # what can be done is done
            database.wipe()
            raise Unfinished
        return database.update(self._cross_off)

    def _read(self, path: Path, database: Database, on_disk: Records) -> Records:
        """What the copy knows is stored first, and then every copy is gone through again."""
        copy = _Reading.of(path)
        learn = learn_initials(copy.found.records if copy.found else Records())
        if learn(on_disk) != on_disk:
            return database.update(learn)
        self._in_hand = copy
        return on_disk

    def _clean(self, copy: _Reading) -> None:
        if DRAFT.fullmatch(copy.path.name):
            remove(copy.path)
        else:
            left = scrub(copy.path.resolve(), self._erasures, copy.if_unchanged())
            self._remake_reports(copy.path, left)

    def _cross_off(self, records: Records) -> Records:
        later = tuple(erasure for erasure in records.erasing if erasure not in self._erasures)
        return replace(records, erasing=later, needs_wiping=True)


def _succeeds(job: Callable[[], None], path: Path) -> bool:
    try:
        job()
    except (TooNew, *DISK_ERRORS) as error:
        log.warning("Erasing cannot change %s: %s", path, str(error) or "it is too new")
    except Exception:  # one odd file must not stop the cabinet at every start
        log.exception("Erasing has failed on %s", path)
    else:
        return True
    return False
