"""One cabinet to a data folder. A second would take the first's game, and count a power cut."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from kiosk.disk import make_folder
from kiosk.errors import KioskError


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """The kernel's lock on the folder itself: there is no file to go stale, or to be damaged."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            try:
                make_folder(folder)
                handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise KioskError(
                    f"Dice Kiosk is running already on {folder}. "
                    "Stop that one, or give this one another --data-dir."
                ) from None
            except OSError:
                pass  # a bad disk must not stop the games, and the store will report it
        yield
