"""Which lines there are clips of, and how long each takes to say."""

from functools import cache
from typing import NamedTuple

import msgspec

from kiosk.sound.bank import CLIPS
from kiosk.text.words import Message, Text

VOICES = CLIPS / "voice"
NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]


class Speech(NamedTuple):
    """A line as one language says it."""

    words: str
    seconds: float


def speech(line: Message, language: str) -> Speech | None:
    """None if this language has no clip for it."""
    words = _words(line)
    words = words[0].upper() + words[1:]
    seconds = seconds_by_line(language).get(words)
    return None if seconds is None else Speech(words, seconds)


def _words(text: Text) -> str:
    if isinstance(text, Message):
        return text.id.format_map({name: _words(value) for name, value in text.values})
    return NUMBERS[text] if isinstance(text, int) and 0 <= text < len(NUMBERS) else str(text)


@cache
def seconds_by_line(language: str) -> dict[str, float]:
    """Empty for a language that has no clips."""
    index = VOICES / language / "seconds.json"
    return msgspec.json.decode(index.read_bytes(), type=dict[str, float]) if index.exists() else {}
