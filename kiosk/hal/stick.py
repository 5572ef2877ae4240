"""A USB stick as the cabinet sees it, and the folder that stands in for one off a Pi."""

import errno
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import Protocol


class Trouble(Enum):
    """Why a USB stick cannot be used."""

    ABSENT = auto()
    SEVERAL = auto()
    #: It is not formatted, or not as FAT or exFAT.
    UNFORMATTED = auto()
    READ_ONLY = auto()
    FULL = auto()
    PULLED = auto()
    #: An earlier job still has it.
    BUSY = auto()
    #: The system would not unmount it.
    HELD = auto()
    FAILED = auto()


class StickError(Exception):
    """A USB stick cannot be used, for the `Trouble` that this carries."""

    def __init__(self, trouble: Trouble, particulars: str = "") -> None:
        super().__init__(f"{trouble.name.lower()} {particulars}".strip())
        self.trouble = trouble

    @classmethod
    def of(cls, error: OSError, still_there: bool) -> "StickError":
        trouble = _BY_NUMBER.get(error.errno, Trouble.FAILED) if still_there else Trouble.PULLED
        return cls(trouble, f"({error})")


_BY_NUMBER: dict[int | None, Trouble] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), Trouble.FULL),
    **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), Trouble.READ_ONLY),
}


class Stick(Protocol):
    """A USB stick. Both methods may block, and raise StickError."""

    def check(self, writing: bool) -> None:
        """See that there is one, without touching it."""

    def mounted(self, writing: bool) -> AbstractContextManager[Path]:
        """Mount the stick for one job, and give its top folder.

        An OSError inside becomes a StickError. Afterwards it may be pulled.
        """


class FolderStick:
    """A folder that stands in for a stick, which counts as plugged in while it is there."""

    def __init__(self, folder: Path, made_when_needed: bool = False) -> None:
        self.folder = folder
        self.plugged = True
        self._made_when_needed = made_when_needed

    @property
    def _there(self) -> bool:
        return self.plugged and (self._made_when_needed or self.folder.exists())

    def check(self, writing: bool) -> None:
        if not self._there:
            raise StickError(Trouble.ABSENT)
        if self.folder.is_file():
            raise StickError(Trouble.UNFORMATTED)

    @contextmanager
    def mounted(self, writing: bool) -> Iterator[Path]:
        self.check(writing)
        try:
            self.folder.mkdir(exist_ok=True)
            yield self.folder
        except OSError as error:
            raise StickError.of(error, self._there) from None
        if not self._there:
            raise StickError(Trouble.PULLED)
