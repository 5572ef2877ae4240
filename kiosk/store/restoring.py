"""Putting a backup back, with what it replaces kept for good."""

from dataclasses import replace
from itertools import chain
from pathlib import Path

from kiosk.disk import make_folder
from kiosk.store.backups import Backups
from kiosk.store.classes import keep_class
from kiosk.store.erasing import for_export
from kiosk.store.files import read_file, write_file
from kiosk.store.packed import lists_of
from kiosk.store.records import GAMES_KEPT, Change, Records, together, uphold_reset
from kiosk.store.roster import delete_boxers
from kiosk.store.schema import Damaged, Snapshot
from kiosk.store.scores import Score

_PREFIX = "before-restore-"


def read_backup(path: Path) -> Snapshot:
    """Read a backup that is to be restored.

    Raises Damaged, TooNew or one of DISK_ERRORS. One value out of range is enough.
    """
    found = read_file(path)
    lists = (each for boxer in found.records.everybody for each in lists_of(boxer).values())
    for flaw in chain(found.flaws, chain.from_iterable(each.flaws for each in lists)):
        raise Damaged(flaw)
    return found


def restore(backup: Snapshot) -> Change:
    """One from a version that had no boxers leaves the boxers as they are.

    Any boxer that is not in the backup's club is in Deleted afterwards, where it can be erased.
    """

    def change(now: Records) -> Records:
        wanted = uphold_reset(backup.records.backed_up())
        wanted = (
            _with_deleted(wanted, now) if backup.knows_of_boxers else wanted.with_boxers_of(now)
        )
        back = {boxer.card.id for boxer in wanted.everybody}
        return replace(
            _signed_again(wanted, now),
            game=now.game,
            flows=now.flows,
            set_aside=now.set_aside,
            running=now.running,
            games_ended=now.games_ended,
            erasing=tuple(erasure for erasure in now.erasing if erasure.boxer_id not in back),
            needs_wiping=now.is_erasing,
        )

    return change


def _with_deleted(wanted: Records, now: Records) -> Records:
    """Any that only the backup has in Deleted begin their wait afresh."""
    club = {boxer.card.id for boxer in wanted.boxers}
    now = delete_boxers({boxer.card.id for boxer in now.boxers} - club)(now)
    ours = now.deleted_ids
    staying = (waiting for waiting in now.deleted if waiting.boxer.card.id not in club)
    coming = (
        waiting._replace(erase_at=now.games_ended + GAMES_KEPT)
        for waiting in wanted.deleted
        if waiting.boxer.card.id not in ours
    )
    wanted = replace(wanted, deleted=(*coming, *staying))
    # A class that the backup lacks is kept, empty, so that its children have room to come back.
    awaited = {waiting.boxer.class_id for waiting in wanted.deleted}
    return together(*(keep_class(group) for group in now.classes if group.id in awaited))(wanted)


def _signed_again(wanted: Records, now: Records) -> Records:
    """A backup has blanks for the initials of those in Deleted, who are to come back whole."""
    hidden = set(now.every_score) - set(for_export(now).every_score)
    signed = {score.id: score for score in hidden}

    def as_signed(score: Score) -> Score:
        ours = signed.get(score.id, score)
        return replace(score, initials=ours.initials, boxer=ours.boxer)

    return wanted.with_each_score(as_signed)


class Replaced:
    """What restores have replaced. It is beside the automatic backups, but is never pruned."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = Backups(data_folder).folder

    def keep(self, present: Records) -> Path:
        number = max((number for number, _ in self.kept()), default=0) + 1
        make_folder(self.folder)
        path = self.folder / f"{_PREFIX}{number}.db"
        write_file(path, present.backed_up(), revision=0)
        return path

    def kept(self) -> list[tuple[int, Path]]:
        """The files that restores have replaced, each with its number, the newest first."""
        found = {
            path: path.stem.removeprefix(_PREFIX) for path in self.folder.glob(f"{_PREFIX}*.db")
        }
        return sorted(((int(n), path) for path, n in found.items() if n.isdecimal()), reverse=True)
