"""Every fault and notice that can be stored.

Each is stored as its key and its values, such as `["chattered",{"control":"P1 4"}]`, so that it
can be shown in any language, and its wording can change.
"""

import re

import msgspec

from kiosk.store.limits import LONGEST_LINE
from kiosk.text.words import Message, Text, _

#: By the key that each is stored under.
EVERY: dict[str, Message] = {}


def _fault(key: str, message: Message) -> Message:
    EVERY[key] = message
    return message


TOO_NEW = _fault("too-new", _("Not saving: data is from a newer version"))
UNWRITABLE = _fault("unwritable", _("Not saving: disk is full or read-only"))
LOCKED = _fault("locked", _("Not saving: another program has the data"))
STALLED = _fault("stalled", _("Not saving: the disk is not answering"))
NO_BACKUP = _fault("no-backup", _("No backups: they cannot be written"))
NOT_ERASED = _fault("not-erased", _("Erasing is not finished"))

MENDED = _fault("mended", _("Data was damaged, and has been mended"))
LOST_THE_LAST = _fault("lost-the-last", _("Data was damaged: the last changes are lost"))
MISSING_RESTORED = _fault("missing-restored", _("Scores were missing: backup restored"))
MISSING_LOST = _fault("missing-lost", _("Scores were missing: no backup found"))
DAMAGED_RESTORED = _fault("damaged-restored", _("Scores were damaged: backup restored"))
DAMAGED_LOST = _fault("damaged-lost", _("Scores were damaged: no backup found"))
STALE_RESTORED = _fault("stale-restored", _("Scores were out of date: backup restored"))
PUT_RIGHT = _fault("put-right", _("Put right: {detail}"))

JAMMED = _fault("jammed", _("RESET was jammed"))
WRONG_TAB = _fault("wrong-tab", _("Is RESET wired to its normally closed tab?"))
CHATTERED = _fault("chattered", _("{control} was chattering"))

LOW_VOLTAGE = _fault("low-voltage", _("The power supply was too weak"))
OVERHEATED = _fault("overheated", _("The Pi was too hot"))

WOULD_NOT = {
    "poweroff": _fault("would-not-poweroff", _("The system would not poweroff")),
    "reboot": _fault("would-not-reboot", _("The system would not reboot")),
}
SCENE_FAILED = _fault("scene-failed", _("{error} in {scene}"))
SCREEN_FAILED = _fault("screen-failed", _("{error} on {screen}"))

_KEYS = {message.id: key for key, message in EVERY.items()}
#: What each value may be in an English line, where that is not a single word.
_VALUES = {"detail": ".+", "control": r"\S+(?: \S+)?"}


def to_stored(fault: Text) -> str:
    """Plain text, which only an earlier release can have written, stays as it is."""
    if not isinstance(fault, Message):
        return str(fault)
    values = {name: " ".join(str(value).split())[:LONGEST_LINE] for name, value in fault.values}
    return msgspec.json.encode((_KEYS[fault.id], values)).decode()


def from_stored(stored: str) -> Text:
    """The message again; or the text itself, if it is not one that this release knows."""
    try:
        key, values = msgspec.json.decode(stored, type=tuple[str, dict[str, str]])
    except msgspec.DecodeError:
        return _from_english(stored)
    message = EVERY.get(key)
    if message and values.keys() >= set(re.findall(r"{(\w+)}", message.id)):
        return message.of(**values)
    return stored


def _from_english(stored: str) -> Text:
    """Versions 1 to 3 of the data have each as a line of English."""
    for message in EVERY.values() if stored else ():
        if found := re.fullmatch(_pattern(message), stored):
            return message.of(**found.groupdict())
    return stored


def _pattern(message: Message) -> str:
    def value(named: re.Match[str]) -> str:
        return "(?P<{}>{})".format(named[1], _VALUES.get(named[1], r"\S+"))

    return re.sub(r"\\{(\w+)\\}", value, re.escape(message.id))
