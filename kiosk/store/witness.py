"""A note of the last revision committed, kept for as long as SQLite's log is.

SQLite drops a log from its first bad bit on, in silence, and what is left is sound. Scores have
their backups to show that up; the moves of a game have only this. It is never synced, and costs
the card almost nothing: one that lags, or is spoilt, merely says nothing.
"""

import os
from contextlib import suppress
from pathlib import Path

from kiosk.disk import PRIVATE

DIGITS = 20


class Witness:
    """Notes each commit's revision in a small file, so that a lost commit is noticed."""

    def __init__(self, database: Path) -> None:
        self.path = Path(f"{database}-seen")
        self._handle: int | None = None

    def revision(self) -> int:
        with suppress(OSError), self.path.open("rb") as file:
            first, second = file.read(DIGITS), file.read(DIGITS)
            if first == second and first.isdigit():
                return int(first)
        return 0

    def note(self, revision: int) -> None:
        """The file is kept open until `close`, since this is done at every commit."""
        with suppress(OSError):
            if self._handle is None:
                # Without O_TRUNC, which ext4 takes as a reason to write the file out at once.
                self._handle = os.open(self.path, os.O_WRONLY | os.O_CREAT, PRIVATE)
            os.lseek(self._handle, 0, os.SEEK_SET)
            os.write(self._handle, b"%0*d" % (DIGITS, revision) * 2)

    def close(self) -> None:
        handle, self._handle = self._handle, None
        if handle is not None:
            with suppress(OSError):
                os.close(handle)

    def forget(self) -> None:
        with suppress(OSError):
            self.path.unlink()
