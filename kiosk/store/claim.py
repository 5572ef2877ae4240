"""One cabinet to a data folder. A second would take the first's game, and count a power cut."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from kiosk.disk import make_folder
from kiosk.errors import KioskError

#: Windows cannot lock a folder, so there this file in it is locked. It is empty, and stays.
LOCK_FILE = "kiosk.lock"
#: Far past its end, since Windows lets no other program read what is locked, even to copy it.
LOCKED_BYTE = 2**30


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """The kernel holds the lock, and drops it however the process ends, so it cannot go stale."""
    with ExitStack() as stack:
        try:
            make_folder(folder)
            _lock(folder, stack)
        except BlockingIOError:
            raise KioskError(
                f"Dice Kiosk is running already on {folder}. "
                "Stop that one, or give this one another --data-dir."
            ) from None
        except OSError:
            pass  # a bad disk must not stop the games, and the store will report it
        yield


def _lock(folder: Path, stack: ExitStack) -> None:
    """Until `stack` is closed. Raises BlockingIOError if another has it."""
    if sys.platform == "win32":
        import msvcrt

        handle = os.open(folder / LOCK_FILE, os.O_RDONLY | os.O_CREAT)
        stack.callback(os.close, handle)
        os.lseek(handle, LOCKED_BYTE, os.SEEK_SET)
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except OSError:  # Windows says that access is denied, and Wine gives no reason
            raise BlockingIOError from None
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        stack.callback(os.close, handle)
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
