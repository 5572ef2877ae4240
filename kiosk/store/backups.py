"""The automatic backups, numbered in the order they were taken."""

import logging
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from kiosk.store.files import DISK_ERRORS, make_folder, read_file, unused_name, write_file
from kiosk.store.records import Records
from kiosk.store.schema import Damaged, Snapshot, TooNew

log = logging.getLogger(__name__)

KEPT = 20


class Backups:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "backups"

    @staticmethod
    def number_of(path: Path) -> int | None:
        named = re.fullmatch(r"kiosk-([0-9]+)\.db", path.name)
        return int(named[1]) if named else None

    def numbered(self) -> list[tuple[int, Path]]:
        """Every one, sound or not, the newest first."""
        found = ((self.number_of(path), path) for path in self.folder.glob("*.db"))
        return sorted(((n, path) for n, path in found if n is not None), reverse=True)

    def sound(self) -> Iterator[tuple[int, Snapshot]]:
        """Each that can be used, with its number, the newest first."""
        for number, path in self.numbered():
            try:
                yield number, read_file(path)
            except (Damaged, TooNew, *DISK_ERRORS) as error:
                log.debug("The backup %s cannot be used: %r", path, error)

    def newest(self) -> Snapshot | None:
        return next((snapshot for _, snapshot in self.sound()), None)

    def take(self, snapshot: Snapshot) -> None:
        number = max((number for number, _ in self.numbered()), default=0) + 1
        self._write(self.folder / f"kiosk-{number:06d}.db", snapshot.records, snapshot.revision)
        self._prune()

    def keep_for_good(self, records: Records, reason: str) -> Path:
        """Take one that has no place in the numbering, and so is never pruned."""
        path = unused_name(self.folder, f"{reason}-#.db")
        self._write(path, records, revision=0)
        return path

    def _write(self, path: Path, records: Records, revision: int) -> None:
        make_folder(self.folder)
        write_file(path, records.backed_up(), revision)

    def _prune(self) -> None:
        """Only sound ones count towards KEPT, so that damaged ones cannot push a good one out."""
        every = self.numbered()
        if len(every) <= KEPT:
            return
        oldest_kept = next((number for number, _ in islice(self.sound(), KEPT - 1, None)), 0)
        for number, path in every:
            if number < oldest_kept and path.is_file():
                path.unlink(missing_ok=True)
