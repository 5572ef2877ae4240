"""The store as a command over SSH sees it, perhaps while the service is running."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kiosk.disk import make_folder
from kiosk.errors import KioskError
from kiosk.store.database import Database
from kiosk.store.files import DISK_ERRORS
from kiosk.store.records import Change, Records
from kiosk.store.recovery import FILE_NAME, Findings, Problem, examine
from kiosk.store.schema import Damaged, TooNew

log = logging.getLogger(__name__)

#: An SD card can stall the service's write for seconds.
LOCK_TIMEOUT = 20.0


@contextmanager
def explained(path: Path, if_damaged: str = "") -> Iterator[None]:
    try:
        yield
    except Damaged as error:
        raise KioskError(f"{path} cannot be used: {error}. {if_damaged}".strip()) from None
    except TooNew:
        raise KioskError(f"{path} is from a newer version. Upgrade Dice Kiosk to use it.") from None
    except DISK_ERRORS as error:
        raise KioskError(f"{path}: {getattr(error, 'strerror', None) or error}.") from None


def find(folder: Path) -> Findings:
    with explained(folder / FILE_NAME):
        try:
            return examine(folder, LOCK_TIMEOUT)
        except PermissionError:
            if sys.platform == "win32":  # which has no sudo, and whose own words say more
                raise
            raise KioskError(
                f"{folder} is private to its owner and group. Use sudo or, if you have just "
                "installed Dice Kiosk, log out and in again."
            ) from None


def read(folder: Path) -> Records:
    """What the cabinet has, or will have once it starts. Raises KioskError if that is damaged."""
    found, path = find(folder), folder / FILE_NAME
    if found.problem is Problem.DAMAGED:
        with explained(path, "Restart the cabinet to mend it, or run `kiosk restore FILE`."):
            raise Damaged(found.detail)
    if found.problem and found.best:
        log.warning("%s is %s, so this is from the newest backup.", path, found.problem)
    return found.best.records if found.best else Records()


def change(folder: Path, how: Change) -> Records:
    with opened(folder) as database:
        return database.update(how)


@contextmanager
def opened(folder: Path) -> Iterator[Database]:
    """The database, for changes. They are backed up at the end."""
    with explained(folder / FILE_NAME):
        make_folder(folder)
        if not os.access(folder, os.W_OK):
            raise KioskError(f"{folder} cannot be written by this user. Run this with sudo.")
        with _as_owner(folder), closing(Database(folder, LOCK_TIMEOUT)) as database:
            yield database
            try:
                database.secure()
            except DISK_ERRORS as error:
                log.warning("The change is made, but could not be backed up: %s", error)


@contextmanager
def _as_owner(folder: Path) -> Iterator[None]:
    """Under sudo, make files as the folder's owner, or the service could not write them."""
    if os.name != "posix" or os.geteuid() != 0:
        yield
        return
    owner, group = folder.stat(), os.getegid()
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
