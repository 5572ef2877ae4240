"""Putting a Text into a language. A language is one gettext file in `catalogues`.

>>> from kiosk.text.words import _
>>> [language(code).say(_("Bank {points}", points=1500)) for code in ("en", "de")]
['Bank 1,500', '1.500 sichern']
"""

import logging
from functools import cache, cached_property, lru_cache
from gettext import NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.text.words import Capitalised, Joined, Message, Number, OneOf, Text, Wordings

if TYPE_CHECKING:
    from kiosk.text.conventions import Conventions

log = logging.getLogger(__name__)

CATALOGUES = Path(__file__).with_name("catalogues")
ENGLISH = "en"


class Language:
    """Puts messages into one language. What a catalogue lacks is said in English."""

    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def conventions(self) -> "Conventions":
        # Babel takes a tenth of start-up to load, and the English menu can do without it.
        from kiosk.text.conventions import Conventions

        return Conventions(self.code)

    @cached_property
    def _catalogue(self) -> NullTranslations:
        if self.code == ENGLISH:
            return NullTranslations()
        return self.conventions.read_catalogue(CATALOGUES / f"{self.code}.po")

    def wordings(self, text: Text) -> list[str]:
        """Each way to say it, the fullest first."""
        return list(map(self.say, text if isinstance(text, Wordings) else [text]))

    # One cache for them all, since one is spoken at a time, and none is ever freed.
    @lru_cache(maxsize=512, typed=True)  # noqa: B019
    def say(self, text: Text) -> str:
        match text:
            case str():
                return text
            case int():
                return str(text) if abs(text) < 1000 else self.conventions.number(Number(text, 0))
            case Message():
                values = {name: self.say(value) for name, value in text.values}
                return self._translation(text).format_map(values)
            case Number():
                return self.conventions.number(text)
            case OneOf():
                return self.conventions.one_of([self.say(choice) for choice in text.choices])
            case Joined():
                return text.separator.join(map(self.say, text.parts))
            case Capitalised():
                phrase = self.say(text.phrase)
                return phrase[:1].upper() + phrase[1:]
            case Wordings():
                return self.say(text.full)

    def _translation(self, message: Message) -> str:
        if message.plural:
            count = dict(message.values)["count"]
            assert isinstance(count, int)
            return self._catalogue.ngettext(message.id, message.plural, count)
        if message.context:
            return self._catalogue.pgettext(message.context, message.id)
        return self._catalogue.gettext(message.id)


@cache
def codes() -> tuple[str, ...]:
    """A file that is not named as a language is left out, with a word in the log."""
    from kiosk.text.conventions import BadCatalogue, locale_of

    found = []
    for file in sorted(CATALOGUES.glob("*.po")):
        try:
            locale_of(file)
            found.append(file.stem)
        except BadCatalogue as error:
            log.warning("%s", error)
    return tuple(dict.fromkeys((ENGLISH, *found)))


@cache
def language(code: str) -> Language:
    """English, if there is no such language."""
    return Language(code) if code == ENGLISH or code in codes() else language(ENGLISH)


def english(text: Text) -> str:
    """Put a text into English, for the command line, the log and scripts."""
    return language(ENGLISH).say(text)


def own_name(code: str) -> str:
    """What a language calls itself."""
    return language(code).conventions.language_name
