"""The automatic backups, numbered in the order they were taken."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from kiosk.disk import delete, make_folder, write_bytes
from kiosk.store.files import (
    DISK_ERRORS,
    Image,
    image_of,
    is_as_written,
    read_file,
    revision_claimed,
    stamp_of,
)
from kiosk.store.schema import Damaged, Snapshot, TooNew, revised

log = logging.getLogger(__name__)

KEPT = 20
#: A full school's are so large that only the fewest are kept. Each is read through after a start,
#: and is rewritten when a child is erased, while the game's own saves wait.
FEWEST_KEPT, MOST_BYTES = 3, 10_000_000
#: Windows will not delete a file that is open. The next backup tries again.
_IN_USE = (PermissionError,) if sys.platform == "win32" else ()
_NUMBERED = re.compile(r"kiosk-([0-9]+)\.db")


class Backups:
    """The folder of automatic backups: takes new ones, and finds those that can be used."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "backups"
        self._taken: Image | None = None
        #: By name, how each file looked from outside when it was last known to be sound.
        self._sound_as: dict[str, object] = {}

    @staticmethod
    def number_of(name: str) -> int | None:
        named = _NUMBERED.fullmatch(name)
        return int(named[1]) if named else None

    def numbered(self) -> list[tuple[int, str]]:
        """The name of every one, sound or not, the newest first."""
        try:
            found = [(self.number_of(name), name) for name in os.listdir(self.folder)]  # noqa: PTH208
        except OSError:
            return []
        return sorted(((n, name) for n, name in found if n is not None), reverse=True)

    def undamaged(self) -> Iterator[tuple[int, Snapshot]]:
        """The backups that can be used, each with its number, the newest first."""
        for number, name in self.numbered():
            if snapshot := self._read(name):
                yield number, snapshot

    def newest(self) -> Snapshot | None:
        return next((snapshot for _, snapshot in self.undamaged()), None)

    def highest_revision_claimed(self) -> int | None:
        """By any backup, unchecked. None if one does not say, or is of another version."""
        claims = [revision_claimed(self.folder / name) for _, name in self.numbered()]
        return None if None in claims else max(filter(None, claims), default=0)

    def take(self, live: Snapshot) -> None:
        older = self.numbered()
        number = max((number for number, _ in older), default=0) + 1
        path = self.folder / f"kiosk-{number:06d}.db"
        snapshot = revised(live, live.records.backed_up(), live.revision)
        self._taken = image_of(snapshot, earlier=self._taken)
        make_folder(self.folder)
        write_bytes(path, self._taken.content)
        fit = MOST_BYTES // len(self._taken.content)
        self._prune(older, keep=min(KEPT, max(FEWEST_KEPT, fit)) - 1)

    def start_afresh(self) -> None:
        """Have the next be built from nothing, so that no stale byte of the last gets into it."""
        self._taken = None

    def _read(self, name: str) -> Snapshot | None:
        path = self.folder / name
        self._sound_as.pop(name, None)
        try:
            stamp = self._stamp(name)
            snapshot = self._if_as_taken(path) or read_file(path)
        except (Damaged, TooNew, *DISK_ERRORS) as error:
            log.debug("The backup %s cannot be used: %r", path, error)
            return None
        self._sound_as[name] = stamp
        return snapshot

    def _if_as_taken(self, path: Path) -> Snapshot | None:
        if self._taken is None:
            return None
        snapshot, content = self._taken
        same = path.stat().st_size == len(content) and path.read_bytes() == content
        return snapshot if same else None

    def _is_sound(self, name: str) -> bool:
        """Reads only a file that is new to this process, or has been touched since it was read."""
        with suppress(OSError):
            stamp = self._stamp(name)
            if self._sound_as.get(name) == stamp or is_as_written(self.folder / name):
                self._sound_as[name] = stamp
                return True
        return self._read(name) is not None  # version 1 has no seal

    def _stamp(self, name: str) -> object:
        return stamp_of(f"{self.folder}/{name}")

    def _prune(self, older: list[tuple[int, str]], keep: int) -> None:
        """Only sound ones count, so that damaged ones cannot push a good one out."""
        if len(older) <= keep:
            return
        sound = (number for number, name in older if self._is_sound(name))
        oldest_kept = next(islice(sound, keep - 1, None), 0)
        for number, name in older:
            if number < oldest_kept and (path := self.folder / name).is_file():
                with suppress(*_IN_USE):
                    delete(path)
                self._sound_as.pop(name, None)
