"""How a language says a line: in which words, from which clips, and for how long.

It goes by the language's index, which `make sounds` writes from the catalogue. So no catalogue is
read here, and what is not translated has no English to fall back on.

>>> from kiosk.text.words import spoken
>>> speech(spoken("Round {number}!", number=2), "de").words
'Runde zwei!'
"""

import logging
import re
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from kiosk.sound.bank import CLIPS
from kiosk.text.words import Message, Text

log = logging.getLogger(__name__)

VOICES = CLIPS / "voice"
INDEX = "index.json"
#: Seconds of silence before a line, in which the music ducks.
BREATH = 0.15
#: And between two of its clips, by the punctuation that stands there.
AFTER_WORD, AFTER_COMMA, AFTER_SENTENCE = 0.02, 0.14, 0.26
VALUE = re.compile(r"{(\w+)}")
#: Punctuation that closes whatever came before.
CLOSING = re.compile(r"[^\w¡¿]*")


class Clip(msgspec.Struct, frozen=True, omit_defaults=True):
    """One recording: a whole line, a fragment of one, or a number."""

    file: str
    seconds: float
    #: How much of that is silence before the first word.
    breath: float = 0.0


class Index(msgspec.Struct, frozen=True):
    """All that one language can say."""

    #: Each line's translation, by its English.
    wordings: dict[str, str] = {}
    #: From zero up, as they are counted.
    numbers: list[str] = []
    #: What a number becomes before a certain word: {"un fois": "une"}.
    agreements: dict[str, str] = {}
    #: By their words.
    clips: dict[str, Clip] = {}


class Speech(NamedTuple):
    """A line as one language says it."""

    words: str
    seconds: float
    #: In order, each after so many seconds of silence.
    clips: tuple[tuple[float, str], ...]


@lru_cache(maxsize=64)
def speech(line: Message, language: str) -> Speech | None:
    """None if this language lacks a clip for any part of it."""
    known = index(language)
    try:
        parts = _agreed(_parts(line, known), known)
        words = re.sub(r"\w", lambda first: first[0].upper(), "".join(parts), count=1)
        timed = _timed([words] if words in known.clips else parts, known)
    except LookupError:
        return None
    seconds = round(sum(pause + clip.seconds for pause, clip in timed), 2)
    clips = tuple((pause, f"{language}/{clip.file}") for pause, clip in timed)
    return Speech(words, seconds, clips) if clips else None


@cache
def index(language: str) -> Index:
    """Empty for a language that has no voice."""
    try:
        return msgspec.json.decode((VOICES / language / INDEX).read_bytes(), type=Index)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        log.warning("The announcer is silent in %s: %s", language, error)
        return Index()


def fragment(part: str) -> str:
    """The words of the clip for what stands between two values, or "" if it needs none."""
    words = CLOSING.sub("", part, count=1).strip()
    return words if re.search(r"\w", words) else ""


def _parts(text: Text, known: Index) -> list[str]:
    """Its words, cut wherever a value begins or ends."""
    if isinstance(text, int) and text >= 0:
        return [known.numbers[text]]
    if not isinstance(text, Message):
        raise LookupError(text)
    values = dict(text.values)
    parts: list[str] = []
    for place, part in enumerate(VALUE.split(known.wordings[text.id])):
        parts += _parts(values[part], known) if place % 2 else [part]
    return list(filter(None, parts))


def _agreed(parts: list[str], known: Index) -> list[str]:
    return [
        known.agreements.get(" ".join([part, *re.findall(r"^ (\w+)", after)]), part)
        for part, after in zip(parts, [*parts[1:], ""], strict=False)
    ]


def _timed(parts: list[str], known: Index) -> list[tuple[float, Clip]]:
    timed: list[tuple[float, Clip]] = []
    so_far = ""
    for part in parts:
        if words := fragment(part):
            clip = known.clips[words]
            pause = _pause_after(so_far + part[: part.index(words)]) if timed else BREATH
            timed.append((max(0.0, pause - clip.breath), clip))
        so_far += part
    return timed


def _pause_after(words: str) -> float:
    last = words.rstrip(" ¡¿")[-1]
    return AFTER_SENTENCE if last in ".!?…" else AFTER_COMMA if last in ",:;" else AFTER_WORD
