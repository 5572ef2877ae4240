"""What each language must have clips of, going by the source and the catalogues."""

import re
from collections.abc import Iterable

from kiosk.sound.voice import VALUE, Index, fragment
from kiosk.text.conventions import keeps_its_values, read
from kiosk.text.language import CATALOGUES, ENGLISH
from kiosk.text.words import SPOKEN

LANGUAGES = ENGLISH, "de", "es", "fr"
LARGEST_NUMBER = 144
#: A number is said as it is counted, except before these words.
AGREEMENTS = {"de": {"eins mal": "ein"}, "fr": {"un fois": "une"}}


def wordings(lines: Iterable[str], language: str) -> dict[str, str]:
    """Each line's translation by its English. One that is not properly translated is left out."""
    if language == ENGLISH:
        return {line: line for line in lines}
    catalogue = read(CATALOGUES / f"{language}.po")
    entries = (catalogue.get(line, SPOKEN) for line in lines)
    return {
        str(entry.id): str(entry.string)
        for entry in entries
        if entry and entry.string and not entry.fuzzy and keeps_its_values(entry)
    }


def is_sentence(wording: str) -> bool:
    """As against a name, which is only ever a value in another line."""
    return wording.endswith((".", "!", "?"))


def whole_lines(index: Index) -> set[str]:
    """Those with no values, and any clip there is of a line with its values filled in."""
    sentences = list(filter(is_sentence, index.wordings.values()))
    numbers = "|".join(map(re.escape, index.numbers))
    names = [_pattern(each, numbers) for each in index.wordings.values() if not is_sentence(each)]
    values = "|".join([numbers, *names])
    sayable = re.compile("|".join(_pattern(each, values) for each in sentences), re.IGNORECASE)
    fixed = {fragment(each) for each in sentences if not VALUE.search(each)}
    return fixed.union(filter(sayable.fullmatch, index.clips))


def pieces(index: Index) -> set[str]:
    """The numbers and fragments that the other lines are put together from."""
    fixed_parts = (part for each in index.wordings.values() for part in VALUE.split(each)[::2])
    every = {*index.numbers, *index.agreements.values(), *map(fragment, fixed_parts)}
    return every - {""} - whole_lines(index)


def _pattern(wording: str, values: str) -> str:
    return f"(?:{values})".join(map(re.escape, VALUE.split(wording)[::2]))
