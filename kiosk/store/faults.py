"""Every fault and notice that is stored.

They are stored in English, which is what the command line prints and what every release can read.
`recognise` turns one back into a message, for the screens to say in any language.
"""

import re

from kiosk.text.words import Message, Text, _

TOO_NEW = _("Not saving: data is from a newer version")
UNWRITABLE = _("Not saving: disk is full or read-only")
LOCKED = _("Not saving: another program has the data")
STALLED = _("Not saving: the disk is not answering")
NO_BACKUP = _("No backups: they cannot be written")
NOT_ERASED = _("Erasing is not finished")

MENDED = _("Data was damaged, and has been mended")
LOST_THE_LAST = _("Data was damaged: the last changes are lost")
MISSING_RESTORED = _("Scores were missing: backup restored")
MISSING_LOST = _("Scores were missing: no backup found")
DAMAGED_RESTORED = _("Scores were damaged: backup restored")
DAMAGED_LOST = _("Scores were damaged: no backup found")
STALE_RESTORED = _("Scores were out of date: backup restored")
PUT_RIGHT = _("Put right: {detail}")

JAMMED = _("RESET was jammed")
WRONG_TAB = _("Is RESET wired to its normally closed tab?")
CHATTERED = _("{control} was chattering")

LOW_VOLTAGE = _("The power supply was too weak")
OVERHEATED = _("The Pi was too hot")

WOULD_NOT = {
    "poweroff": _("The system would not poweroff"),
    "reboot": _("The system would not reboot"),
}
SCENE_FAILED = _("{error} in {scene}")
SCREEN_FAILED = _("{error} on {screen}")

EVERY = (
    *(TOO_NEW, UNWRITABLE, LOCKED, STALLED, NO_BACKUP, MENDED, LOST_THE_LAST, PUT_RIGHT),
    *(MISSING_RESTORED, MISSING_LOST, DAMAGED_RESTORED, DAMAGED_LOST, STALE_RESTORED),
    *(NOT_ERASED, JAMMED, WRONG_TAB, CHATTERED, *WOULD_NOT.values(), SCENE_FAILED, SCREEN_FAILED),
    *(LOW_VOLTAGE, OVERHEATED),
)
#: What each value may be, where that is not a single word.
_VALUES = {"detail": ".+", "control": r"\S+(?: \S+)?"}


def recognise(stored: str) -> Text:
    """The text itself, if it is one that only another release knows."""
    for message in EVERY if stored else ():
        if found := re.fullmatch(_pattern(message), stored):
            return message.of(**found.groupdict())
    return stored


def _pattern(message: Message) -> str:
    def value(named: re.Match[str]) -> str:
        return "(?P<{}>{})".format(named[1], _VALUES.get(named[1], r"\S+"))

    return re.sub(r"\\{(\w+)\\}", value, re.escape(message.id))
