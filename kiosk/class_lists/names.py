"""Telling a child's name from other text, and finding the given name in it."""

import re
from collections.abc import Sequence

from kiosk.class_lists.common_names import has_common, has_given
from kiosk.class_lists.headings import CLASS_WORDS, HEADING_WORDS
from kiosk.class_lists.words import vocabulary, words_of

MOST_WORDS = 7
#: A cell that begins with one of these is an adult's.
ADULTS = vocabulary("""
    mr mrs ms miss mx dr teacher frau herr lehrerin lehrkraft sr sra srta profesor profesora tutora
    mme mlle madame monsieur enseignant enseignante
""")
#: A cell with any of these is a title or a footer.
_NOTES = CLASS_WORDS | vocabulary("""
    total totals count register roster school primary academy term report printed generated
    exported updated created confidential
    the is are please pupils students children group table year
    gesamt insgesamt summe anzahl klassenliste schulerliste namensliste grundschule schuljahr gruppe
    lista listado colegio curso grupo alumnos liste ecole effectif groupe eleves
""")
#: A cell with nothing but these is not a name, though "Oliver Page" is.
_NOT_ALONE = HEADING_WORDS | vocabulary("""
    m f w male female boy girl mannlich weiblich masculin feminin yes true false none null n a na
    absent present tbc page seite pagina of the de del la l s y et und room week end sum average
    as at on stand list
""")
#: A row's number or bullet, and a remark in brackets or quotation marks.
_ASIDES = re.compile(
    r'^[\W\d_]*[\d.)•*\u2013-]\s*|\(.*?\)|\[.*?\]|["“].*?(?:["”]|$)|\s[-\u2013—]\s.*'
)
#: Signs that no name has, and cells such as 3B, Y3 and 2nd.
_SIGNS_OF_A_NOTE = re.compile(r"[:=@<>`]|^\W*\d+\S?\w?$|^[A-Za-z]{1,2}\d")
_DATE = r"\d+[-./]\d+[-./]\d+"
#: What a program writes for a letter that its encoding lacks.
_LOST = "?\N{REPLACEMENT CHARACTER}"


def is_name(cell: str) -> bool:
    """Whether a cell could be a child's name, or a part of one.

    >>> [is_name(cell) for cell in ("7. Zoë O'Neil (new)", "Total: 26", "Mrs Patel", "3B", "F")]
    [True, False, False, False, False]
    """
    name = _bare(cell)
    words = [word for word in words_of(name) if word.isalpha()]
    if _NOT_ALONE.issuperset(words) or len(words) > MOST_WORDS:
        return False
    is_adult = words[0] in ADULTS and not name.split()[0].endswith(",")
    is_note = not _NOTES.isdisjoint(words) or _SIGNS_OF_A_NOTE.search(cell)
    if is_adult or is_note or not any(map(str.isalpha, name)):
        return False
    # "Zoe Lee 1/2/2019" has her birthday beside her, but "Autumn 2026" is nobody.
    is_dated = re.search(r"\d{4}", re.sub(_DATE, "", name) if len(words) > 1 else name)
    return has_common(name) or not is_dated


def is_garbled(cell: str) -> bool:
    """Whether a cell that is no name may once have been one: an address, markup, or ????."""
    return bool(re.search(r"[@<>]|^\?\?", cell))


def is_legible(given: str) -> bool:
    """Whether a given name can give letters. Excel's plain CSV turns Łukasz into ?ukasz."""
    return set(_LOST).isdisjoint(given[:3]) and any(map(str.isalpha, words_of(given)))


def given_names(cells: Sequence[str], surname_first: bool | None = None) -> list[str]:
    """The given name in each cell of a column. Unless it is told, the column shows its own order.

    >>> given_names(["Oliver Smith", "Jones, Amelia", "DUPONT Marie"])
    ['Oliver', 'Amelia', 'Marie']
    >>> given_names(["Müller Anna", "Demir Zeynep"])
    ['Anna', 'Zeynep']
    """
    names = [_bare(cell) for cell in cells]
    if surname_first is None:
        surname_first = _are_surname_first([name for name in names if "," not in name])
    halves = [name.split(",", 1) for name in names if "," in name]
    before_comma = sum(has_given(before) - has_given(after) for before, after in halves)
    comma_follows_given = before_comma > len(halves) / 5
    return [
        _first_word(name.split(",")[0 if comma_follows_given else 1]) or _first_word(name)
        if "," in name
        else _given(name, surname_first)
        for name in names
    ]


def _bare(cell: str) -> str:
    return _ASIDES.sub("", cell).strip()


def _first_word(text: str) -> str:
    return next((word for word in re.split(r"[\s,;/]+", text) if words_of(word)), "")


def _are_surname_first(names: Sequence[str]) -> bool:
    split = [name.split(maxsplit=1) for name in names if " " in name]
    lead = sum(-1 if has_given(first) else has_given(rest) for first, rest in split)
    in_capitals = sum(first.isupper() and not rest.isupper() for first, rest in split)
    return lead > len(names) / 10 or in_capitals > len(names) / 2


def _given(name: str, surname_first: bool) -> str:
    words = [word for word in name.split() if any(map(str.isalpha, word))] or [name]
    small = [word for word in words if not word.isupper()]
    # A surname in capitals, as in France. Two capitals alone may be a nickname, such as AJ.
    capitals = sum(sum(map(str.isalpha, word)) for word in words if word.isupper())
    if small and capitals > (0 if surname_first else 2):
        return next((word for word in small if not word.islower()), small[0])
    if surname_first:
        return next(filter(has_common, words[1:]), words[-1])
    return words[0]
