"""What the operator's menu may ask of the machine. `kiosk.upkeep` does the work."""

from concurrent.futures import Future
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol

from kiosk.club.classes import ClassList
from kiosk.errors import Finding
from kiosk.hal.stick import Trouble
from kiosk.store.pin import Pin
from kiosk.store.records import Records
from kiosk.store.schema import Snapshot
from kiosk.text.words import Text


class Unusable(Enum):
    """Why something that might be a backup cannot be restored."""

    DAMAGED = auto()
    TOO_NEW = auto()
    #: It is some other program's file, or its header is gone.
    FOREIGN = auto()
    #: There are too many to read at once. Looking again, from this one on, reads it.
    UNREAD = auto()
    #: It is a folder that was not searched to its end.
    UNSEARCHED = auto()


class Offer(NamedTuple):
    """Something that has been found, in a search for backups."""

    #: The number that a cabinet gave it, or else its file's or folder's name.
    name: int | str
    contents: Snapshot | Unusable
    #: Whether it was saved with a config that is not this cabinet's.
    other_config: bool = False
    #: That config's text, if this cabinet could safely use it.
    usable_config: str | None = None


class Unread(NamedTuple):
    """Why a file is no class list, and what to do about it."""

    why: Text
    fix: Text


class Restart(Enum):
    """What the game may be restarted for."""

    NEW_CONFIG = auto()
    SET_UP = auto()
    #: Formats the card's damaged data partition, and puts what is in memory on it.
    RENEW_CARD = auto()


class Errands(Protocol):
    """The slow jobs that the operator's menu can ask for.

    Each method starts a slow job, and returns at once.
    """

    pin: Pin

    @property
    def stick_folder(self) -> Path | None:
        """Where the saves go, if a folder stands in for a stick."""

    def open_stick_folder(self) -> Future[bool | Trouble]:
        """Open the stick's folder in the file manager. Gives whether there is one."""

    def backups_at(self, path: Path, skip: int) -> Future[list[Offer]]:
        """Those in a file or a folder, listed as a stick's are."""

    @property
    def stick_in_use(self) -> bool: ...

    @property
    def last_save_failed(self) -> bool: ...

    @property
    def usual_overscan(self) -> float:
        """The config's."""

    @property
    def can_restart(self) -> bool:
        """Whether the game would be started again if it stopped, as only the service is."""

    def restart(self, reason: Restart) -> None:
        """Stop cleanly, with everything saved, to be started again."""

    def use_config(self, text: str) -> Future[bool]:
        """Write the config for the next start. Gives whether it could be written."""

    def save_to_stick(self, records: Records) -> Future[int | Trouble]:
        """Gives the backup's number."""

    def backups_on_stick(self, skip: int) -> Future[list[Offer] | Trouble]:
        """The newest first. The first `skip` of them are listed, but not read."""

    def files_of_class_lists(self) -> Future[list[str] | Trouble]:
        """Where each file on the stick is that may be one, the newest first."""

    def class_lists_on_stick(self, name: str) -> Future[list[ClassList] | Unread | Trouble]:
        """The classes in one of those files."""

    def may_be_a_class_list(self, path: Path) -> bool: ...

    def class_lists_at(self, path: Path) -> Future[list[ClassList] | Unread]: ...

    def keep(self, records: Records) -> Future[bool]:
        """Keep on the card what a restore is about to replace. Gives whether that worked."""

    def replaced(self, skip: int) -> Future[list[Offer]]:
        """What has been kept so, listed in the same way."""

    def findings(self) -> Future[list[Finding]]: ...

    def sound_outputs(self) -> Future[list[str]]: ...
