"""Why a file cannot be read as a class list, and what the teacher can do about it."""

from pathlib import Path
from typing import NamedTuple

from kiosk.club.classes import MOST_CLASSES, MOST_IN_A_CLASS
from kiosk.errors import KioskError
from kiosk.text.language import english
from kiosk.text.words import Message, Text, _


class Refusal(NamedTuple):
    """A cause that fits one line of an OLED, and a fix that fits two."""

    why: Message
    fix: Message


CANNOT_OPEN = Refusal(_("Cannot open the file"), _("Copy it again, and retry"))
WRONG_KIND = Refusal(_("Not CSV or XLSX"), _("Save it as XLSX, with no password"))
TOO_BIG = Refusal(_("The file is too big"), _("Copy just the names to a new file"))
NO_NAMES = Refusal(_("No first names found"), _("List them under the heading First name"))
WHICH_COLUMN = Refusal(_("Columns are unclear"), _("Put First name above the first names"))
TOO_MANY_CHILDREN = Refusal(
    _("Over {most} in a class", most=MOST_IN_A_CLASS), _("Split the list with a Class column")
)
TOO_MANY_CLASSES = Refusal(
    _("Over {most} classes", most=MOST_CLASSES), _("Leave some classes out of the file")
)


def no_name_in(row: int) -> Refusal:
    return Refusal(_("Check row {row}", row=str(row)), _("Retype its first name, and save as XLSX"))


#: One of each, at its longest.
REFUSALS = (
    *(CANNOT_OPEN, WRONG_KIND, TOO_BIG, NO_NAMES, WHICH_COLUMN),
    *(TOO_MANY_CHILDREN, TOO_MANY_CLASSES, no_name_in(1000)),
)


class Refused(Exception):
    """Raised where the file's path is not known. `read_lists` makes a `BadList` of it."""

    def __init__(self, refusal: Refusal, detail: str = "") -> None:
        self.refusal, self.detail = refusal, detail


class BadList(KioskError):
    """A file that cannot be read as a class list. `why` and `fix` are for the cabinet's screens."""

    def __init__(self, path: Path, refusal: Refusal, detail: str = "") -> None:
        cause = english(refusal.why) + (f" ({detail})" if detail else "")
        super().__init__(f"{path}: {cause}. {english(refusal.fix)}.")
        self.why: Text = refusal.why
        self.fix: Text = refusal.fix
