"""Finishing an erasure: taking a child out of every file on the card that the cabinet has made.

Theory of operation. `erasing.erase_boxers` takes the child out of the records, and leaves a note of
what to look for. Each step from there is on disk before the next, so a power cut only delays it:

    records.erasing ──► each old copy is scrubbed ──► records.needs_wiping ──► the database is wiped

It is done a file at a time, so that the moves of a game are saved in between.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from kiosk.disk import DRAFT, remove
from kiosk.store.copies import old_copies
from kiosk.store.database import Database
from kiosk.store.erasing import learn_initials
from kiosk.store.erasing_a_copy import scrub
from kiosk.store.files import DISK_ERRORS, read_file
from kiosk.store.records import Erasure, Records
from kiosk.store.schema import Damaged, TooNew

log = logging.getLogger(__name__)

#: Given a database and what it now holds, or None if it is damaged, remakes the reports by it.
RemakeReports = Callable[[Path, Records | None], None]


class Unfinished(Exception):
    """Some file could not be scrubbed. The log names it."""


class Eraser:
    """Takes erased children out of every old copy, a step at a time."""

    def __init__(self, remake_reports: RemakeReports) -> None:
        self._remake_reports = remake_reports
        self._erasures: tuple[Erasure, ...] = ()
        #: Whether each copy that has been tried for those is clean now.
        self._tried: dict[Path, bool] = {}

    def step(self, database: Database, on_disk: Records) -> Records:
        """Do the next thing, and return what is on disk then. Raises Unfinished, or as Database."""
        if not on_disk.erasing:
            database.wipe()
            return database.update(lambda records: replace(records, needs_wiping=False))
        if on_disk.erasing != self._erasures:
            self._erasures, self._tried = on_disk.erasing, {}
        # Listed each time, since a game may have added a backup meanwhile.
        try:
            copies = old_copies(database.folder)
        except OSError as error:
            log.warning("Erasing cannot look for old copies: %s", error)
            raise Unfinished from error
        for path in copies:
            if path not in self._tried:
                # What the copy knows is stored first, and then every copy is gone through again.
                learn = learn_initials(_held_by(path))
                if learn(on_disk) != on_disk:
                    return database.update(learn)
                self._tried[path] = _succeeds(partial(self._clean, path), path)
                return on_disk
        database.backups.start_afresh()
        remake = partial(self._remake_reports, database.path, on_disk)
        tried, self._tried = [*self._tried.values(), _succeeds(remake, database.folder)], {}
        if not all(tried):
            database.wipe()  # what can be done is done
            raise Unfinished
        return database.update(self._cross_off)

    def _clean(self, path: Path) -> None:
        if DRAFT.fullmatch(path.name):
            remove(path)
        else:
            self._remake_reports(path, scrub(path.resolve(), self._erasures))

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


def _held_by(copy: Path) -> Records:
    try:
        return read_file(copy).records
    except (Damaged, TooNew, *DISK_ERRORS):
        return Records()
