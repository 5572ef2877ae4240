"""The operator's PIN, in a file of its own, so that no backup carries it and no restore changes it.

It keeps out a curious child. Anybody who can use this computer's files can take it off.
"""

import os
from hashlib import sha256
from pathlib import Path

from kiosk.disk import remove, write_bytes

FILE_NAME = "pin.txt"
#: After this many wrong ones in a row, none is taken for this many seconds.
TRIES, REST = 5, 60.0


class Pin:
    """Sets and checks the operator's PIN, and takes no tries for a while after several misses."""

    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / FILE_NAME
        self._misses = 0
        self._rests_until = 0.0

    @property
    def is_set(self) -> bool:
        return self._path.exists()

    def is_resting(self, now: float) -> bool:
        return now < self._rests_until

    def opens_with(self, digits: str, now: float) -> bool:
        if not self.is_set:  # it has been taken off while the keypad was on show
            return True
        if self.is_resting(now):
            return False
        kept = self._path.read_bytes().strip()
        is_right = kept == _hashed(digits, kept.partition(b" ")[0])
        self._misses = 0 if is_right else self._misses + 1
        if self._misses == TRIES:
            self._misses, self._rests_until = 0, now + REST
        return is_right

    def change(self, digits: str | None) -> None:
        """Set the PIN, or take it off with None. Raises OSError."""
        if digits:
            write_bytes(self._path, _hashed(digits, os.urandom(8).hex().encode()))
        elif self.is_set:
            remove(self._path)


def _hashed(digits: str, salt: bytes) -> bytes:
    """So that it cannot be read at a glance."""
    return salt + b" " + sha256(salt + digits.encode()).hexdigest().encode()
