"""The cabinet's records, changed in memory at once and written behind.

The game thread reads `records` and makes changes, and never waits for the disk. Another thread
calls `sync`. What cannot be written stays pending until it can.
"""

import logging
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from kiosk import places
from kiosk.frozen import replace
from kiosk.store import recovery
from kiosk.store.audits import POWER_CUTS
from kiosk.store.claim import claimed
from kiosk.store.copies import keep_private
from kiosk.store.database import Database
from kiosk.store.eraser import Eraser, RemakeReports, Unfinished
from kiosk.store.faults import (
    LOCKED,
    NO_BACKUP,
    NOT_ERASED,
    STALLED,
    TOO_NEW,
    UNWRITABLE,
)
from kiosk.store.files import DISK_ERRORS, error_code
from kiosk.store.records import Change, Records, add_fault, count, set_running
from kiosk.store.schema import Damaged, Snapshot, TooNew
from kiosk.text.language import english
from kiosk.text.words import Text, _
from kiosk.waking import Wake

log = logging.getLogger(__name__)

#: Presses and moves made this close together share one write.
GATHER_FOR = 0.4
RETRY_AFTER = 0.4
#: How long to wait for another process's write before trying again later; and at the last try.
LOCK_TIMEOUT, LAST_LOCK_TIMEOUT = 0.02, 1.0
#: A change that has waited this long is not being saved, whatever the reason.
OVERDUE_AFTER = 5.0
#: How long erasing may keep a move from being written; and its rest after a file has defeated it.
ERASE_FOR, ERASE_AGAIN_AFTER = 0.05, 600.0

FORGETFUL = _("Scores will be lost at switch-off: the overlay file system is on")
DAMAGED_CARD = _("SD card damaged: not saving. Tap RESET")


class Receipt(NamedTuple):
    """Stands for an urgent change, and for all that came before it."""

    number: int = 0
    at: float = -inf


@dataclass(slots=True)
class _Batch:
    """Changes not yet on disk. The frequent kinds merge, so a dead disk does not fill memory."""

    changes: tuple[Change, ...] = ()
    tally: dict[str, int] = field(default_factory=dict)
    game: Change | None = None
    #: When the oldest of its changes was made.
    since: float = inf

    def __bool__(self) -> bool:
        return self.since < inf

    def absorb(self, later: "_Batch") -> None:
        self.changes += later.changes
        self.add_to_tally(later.tally)
        self.game, self.since = later.game or self.game, min(self.since, later.since)

    def add_to_tally(self, tally: Mapping[str, int]) -> None:
        for name, more in tally.items():
            if more:
                self.tally[name] = self.tally.get(name, 0) + more

    def __call__(self, records: Records) -> Records:
        # The game is first, or one that was waiting would bring back a boxer erased since.
        records = self.game(records) if self.game else records
        for change in self.changes:
            records = change(records)
        return count(self.tally)(records) if self.tally else records


class Store:
    """The one way in which a running cabinet reads and changes what is stored."""

    def __init__(
        self,
        folder: Path,
        clock: Callable[[], float],
        durable: bool = True,
        remake_reports: RemakeReports = lambda copy, records: None,
    ) -> None:
        self.records = Records()
        #: The receipt for the latest move that is not to be seen until it is written.
        self.receipt = Receipt()
        #: Why the last write was refused, in words for the screen, or "".
        self.failure: Text = ""
        #: Whether a backup has the scores, boxers and settings that the database has.
        self.backed_up = True
        #: Whether the folder is only in memory, and will be empty again at the next boot.
        self.forgetful = False
        #: Whether that is because the card image could not mount its data.
        self.card_is_damaged = False
        #: Whether some file on the card could not be cleared of a child who has been erased.
        self.erasing_failed = False
        #: When `sync` should next be called; `work` is set whenever that comes forward.
        self.due = inf
        self.work = Wake()
        self._clock = clock
        self._database = Database(folder, LOCK_TIMEOUT, durable)
        self._eraser = Eraser(remake_reports)
        #: Erasing that has failed rests until then, unless there is somebody new to erase.
        self._erasing_rests: tuple[float, object] = -inf, ()
        self._claim = ExitStack()
        self._lock = Lock()
        self._pending = _Batch()
        self._writing = _Batch()
        #: How many urgent changes have been made, and how many of them are on disk.
        self._made = self._written = 0
        self._if_overdue = STALLED
        self._reported: Text = ""
        #: What `records` were made from, if the database would not open.
        self._stand_in: Snapshot | None = None

    def has_written(self, receipt: Receipt) -> bool:
        return self._written >= receipt.number

    @property
    def saved(self) -> bool:
        """Whether every urgent change so far is on disk."""
        return self._written == self._made

    @property
    def trouble(self) -> Text:
        """Why nothing is being saved, in words for the screen, or ""."""
        with self._lock:
            overdue = self._clock() >= min(self._writing.since, self._pending.since) + OVERDUE_AFTER
            return self.failure or (self._if_overdue if overdue else "")

    @property
    def notices(self) -> tuple[Text, ...]:
        """Everything about the data that an operator should know."""
        safety = self.trouble or ("" if self.backed_up else NO_BACKUP)
        forgetful = DAMAGED_CARD if self.card_is_damaged else FORGETFUL if self.forgetful else ""
        erasing = NOT_ERASED if self.erasing_failed else ""
        return tuple(filter(None, (safety, forgetful, erasing, self.records.notice)))

    def open(self) -> None:
        """Load the records and note the boot. If the disk will not have it, show what is there.

        Raises KioskError if another cabinet has the folder.
        """
        folder = self._database.folder
        self._claim.enter_context(claimed(folder))
        keep_private(folder)
        self.forgetful = places.forgets_at_boot(folder)
        self.card_is_damaged = self.forgetful and places.SD_CARD_MARKER.exists()
        if self.forgetful:
            log.warning(english(DAMAGED_CARD if self.card_is_damaged else FORGETFUL))
        self.change(_note_boot)
        self._sync(checks_backup=False)
        if self.due == inf:
            self.work.clear()  # the backup is checked at the next heartbeat, after the first frame
        if self._database.snapshot is None:
            with suppress(TooNew, *DISK_ERRORS):
                self._stand_in = recovery.spare_copy(folder)
                self._stand_in = recovery.examine(folder, LOCK_TIMEOUT).best
            self.records = self._pending(self._stand_in.records if self._stand_in else Records())

    def close(self, cleanly: bool = True) -> None:
        with self._claim:
            if cleanly:
                self._database.force_recheck()
                self.change(set_running(False))
                self._write_at_all_costs()
            self._database.close()

    def change(self, *changes: Change) -> None:
        """Make changes that are to reach the disk together, and at once."""
        self._add(changes, urgent=True)

    def count(self, tally: Mapping[str, int]) -> None:
        """Add to the audits."""
        with self._lock:
            self._pending.add_to_tally(tally)
            self.records = count(tally)(self.records)
            self._wait_no_longer_than(GATHER_FOR)

    def save_game(self, game: str | None, *changes: Change, urgent: bool = False) -> None:
        """Replace the game in progress, in the same transaction as `changes`."""
        self._add(changes, urgent or bool(changes), lambda records: replace(records, game=game))
        if urgent:
            self.receipt = Receipt(self._made, self._clock())

    def sync(self) -> bool:
        """Write what is due, and take in what other processes have written. May block.

        Returns whether there may be something new to show.
        """
        return self._sync(checks_backup=True)

    def _sync(self, checks_backup: bool) -> bool:
        with self._lock:
            began = self._clock()
            writing, made = began >= self.due, self._made
            has_changes = writing and bool(self._pending)
            if writing:
                self._writing, self._pending, self.due = self._pending, _Batch(), inf
            elif self.failure:
                return False
        try:
            news = writing or self._database.changed_elsewhere()
            on_disk = self._database.update(self._writing) if news else None
        except (Damaged, TooNew, *DISK_ERRORS) as error:
            self._failed(error)
            return True
        if checks_backup:
            self._secure()
        if on_disk is not None:
            self._succeeded(on_disk, made if writing else self._written)
        # A turn with no changes is all the eraser's, so that a failing backup cannot starve it.
        return self._carry_on_erasing(began if has_changes else self._clock()) or news

    def _carry_on_erasing(self, began: float) -> bool:
        """Give any erasure what is left of this turn at the disk. Returns whether there is one."""
        snapshot = self._database.snapshot
        if not (snapshot and (on_disk := snapshot.records).is_erasing):
            return False
        if began < self._erasing_rests[0] and on_disk.erasing == self._erasing_rests[1]:
            return False
        next_step = began
        try:
            while on_disk.is_erasing and self._clock() <= began + ERASE_FOR:
                on_disk = self._eraser.step(self._database, on_disk)
            self.erasing_failed = self.erasing_failed and on_disk.is_erasing
        except Unfinished:
            self.erasing_failed = True
            next_step = began + ERASE_AGAIN_AFTER
        except (Damaged, TooNew, *DISK_ERRORS) as error:
            log.debug("Erasing has to wait: %r", error)
            if not isinstance(error, BlockingIOError):
                self._database.close()
            next_step = began + RETRY_AFTER
        self._erasing_rests = next_step, on_disk.erasing
        with self._lock:
            self.records = self._pending(on_disk)
            self.due = min(self.due, next_step if on_disk.is_erasing else inf)
        return True

    def _add(self, changes: tuple[Change, ...], urgent: bool, game: Change | None = None) -> None:
        with self._lock:
            self._pending.changes += changes
            self._pending.game = game or self._pending.game
            self._made += urgent
            self._wait_no_longer_than(0 if urgent else GATHER_FOR)
            records = game(self.records) if game else self.records
            for change in changes:
                records = change(records)
            self.records = records

    def _wait_no_longer_than(self, seconds: float) -> None:
        """Note that there is something more to write. The caller has the lock."""
        now, pending = self._clock(), self._pending
        if now < pending.since:
            pending.since = now
        if now + seconds < self.due:
            self.due = now + seconds
            self.work.set()

    def _secure(self) -> None:
        """A failure here is not `_failed`: the batch is committed, and must not be made twice."""
        try:
            self._database.secure()
        except (Damaged, TooNew, *DISK_ERRORS) as error:
            if not isinstance(error, OSError):  # not the backups' fault, so start afresh
                self._database.close()
            if self.backed_up:
                log.warning("%s (%s)", english(NO_BACKUP), error)
                self.change(add_fault(NO_BACKUP))
            self.backed_up = False
        else:
            self.backed_up = True

    def _succeeded(self, on_disk: Records, written: int) -> None:
        self._report(self.trouble, "it has come back")  # a stall is known of only now
        if self._reported:
            log.info("Saving works again")
        with self._lock:
            self.records = self._pending(on_disk)
            self._writing, self._written = _Batch(), written
            self.failure, self._reported, self._if_overdue = "", "", STALLED

    def _failed(self, error: Exception) -> None:
        """A lock, or damage, should be over by the next try, and is told of only if it is not."""
        if error_code(error) == sqlite3.SQLITE_BUSY:
            self.failure, self._if_overdue = "", LOCKED
        else:
            self._database.close()
            if not isinstance(error, Damaged):
                self.failure = TOO_NEW if isinstance(error, TooNew) else UNWRITABLE
        self._report(self.trouble, str(error) or "left untouched")
        with self._lock:
            self._writing.absorb(self._pending)
            self._pending, self._writing = self._writing, _Batch()
            self.due = self._clock() + (3600 if isinstance(error, TooNew) else RETRY_AFTER)

    def _report(self, trouble: Text, detail: str) -> None:
        if trouble and trouble != self._reported:
            self._reported = trouble
            log.warning("%s (%s: %s)", english(trouble), self._database.path, detail)
            self.change(add_fault(trouble))

    def _write_at_all_costs(self) -> None:
        self.sync()
        if self._pending:
            self._database.close()
            self._database.lock_timeout, self.due = LAST_LOCK_TIMEOUT, -inf
            self.sync()
        basis = self._database.snapshot or self._stand_in
        if self._pending and basis and self.failure != TOO_NEW:
            try:
                recovery.leave_successor(self._database.folder, self.records, basis.revision)
            except DISK_ERRORS as error:
                log.warning("What was waiting to be saved is lost: %s", error)


def _note_boot(records: Records) -> Records:
    return count({POWER_CUTS: 1})(records) if records.running else set_running(True)(records)
