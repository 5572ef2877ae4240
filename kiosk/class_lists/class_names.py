"""A class's name, out of a cell, a title, a sheet's name or a file's."""

import re
from collections.abc import Iterable, Set

from kiosk.class_lists.common_names import has_common
from kiosk.class_lists.headings import CLASS_WORDS, HEADING_WORDS
from kiosk.class_lists.names import ADULTS
from kiosk.class_lists.words import vocabulary, words_of
from kiosk.club.classes import LONGEST_CLASS_NAME

#: Such as Year 3, Y3B, 3b, 3º A and CE1.
_CODE = re.compile(
    r"""(?<![\w/.:])(?:
        (?i:year|yr|grade|y|p)\ ?\d{1,2}(?:/\d)?[A-Za-z]{0,2}
        | \d{1,2}(?i:st|nd|rd|th)\ (?i:grade)
        | \d{1,2}[º°](?:\ ?[A-Z])? | \d{1,2}(?!\ ?(?i:[ap]m))(?:\ ?[A-Z]{1,2}|[a-z])
        | (?:CP|(?i:c[em][12]))(?:[-/](?i:c[em][12]))?(?:\ ?[A-Z])? | (?i:reception)
    )(?!\w)""",
    re.VERBOSE,
)
#: A copy's number, a date, a time or a school year.
_STAMPS = re.compile(r"\(\d+\)|\d{1,4}([-./]\d{1,4}){2}|\d\d[:.]\d\d|\d{4,}([-/\u2013]\d{2,4}\b)?")
_PARTS = re.compile(r"\s[-\u2013—]\s|[,;|·()]")
_FILLER = (HEADING_WORDS - {"year", "grade", "group"}) | vocabulary("""
    list lists classlist classlists classes roster register export exported copy final new my of for
    the untitled spreadsheet sheet book data download report all csv xlsx txt
    liste klassenliste schulerliste namensliste klassen kopie von der tabelle mappe
    lista listado clases copia de del la hoja libro copie des du feuil feuille classeur
""")


def class_in(title: str) -> str:
    """The words of a title that plainly name a class, or nothing.

    >>> [class_in(title) for title in ("Hill School - Class: Oak", "3B list", "Class list 2026")]
    ['Oak', '3B', '']
    """
    for part in _PARTS.split(_unstamped(title)):
        part = _before_any_adult(part)
        name = without_filler(part)
        if _CODE.search(name) or (CLASS_WORDS & set(words_of(part)) and len(name.split()) == 1):
            return name
    return ""


def is_class_code(cell: str) -> bool:
    return bool(_CODE.fullmatch(cell))


def without_filler(label: str) -> str:
    """What is left of a file's name, or a sheet's, without the words that any list might have.

    >>> [without_filler(label) for label in ("Oak_class-list (1)", "Sheet1", "Class 3")]
    ['Oak', '', '3']
    """
    words = re.split(r"[\s:-]+", _unstamped(label))
    return " ".join(word for word in words if not _is_filler(word))


def _unstamped(label: str) -> str:
    """With spaces between its words, even in class3b, and with no date."""
    return _STAMPS.sub(" ", re.sub(r"_|(?i:(?<=class)|(?<=klasse))(?=\d)", " ", label))


def _is_filler(word: str) -> bool:
    parts = words_of(word)
    return not parts or parts[0] in _FILLER


def _before_any_adult(text: str) -> str:
    words = text.split()
    adults = (at for at, word in enumerate(words) if ADULTS & set(words_of(word)))
    return " ".join(words[: next(adults, None)])


def choose_name(labels: Iterable[str], childrens_words: Set[str]) -> str:
    """The first of these labels that can be a class's name, made to fit.

    It is shown to everybody and outlasts an erased child, so it must hold no child's name.
    """
    for label in labels:
        label = "".join(filter(str.isprintable, label)).strip()
        words = {word for word in words_of(label) if len(word) > 1 and word.isalpha()}
        is_private = bool(words & childrens_words) or has_common(label)
        ends_too_late = len(label) > LONGEST_CLASS_NAME and not _CODE.match(label)
        if (is_private or ends_too_late) and (codes := _CODE.findall(label)):
            return str(codes[-1])[:LONGEST_CLASS_NAME]
        if label and not is_private:
            return _shortened(label)
    return ""


def _shortened(name: str) -> str:
    """Cut between words, unless that loses what tells Year 3 Sunflowers from Year 3 Snowdrops."""
    if len(name) <= LONGEST_CLASS_NAME:
        return name
    whole_words = name[: LONGEST_CLASS_NAME + 1].rpartition(" ")[0]
    return whole_words if len(whole_words) > LONGEST_CLASS_NAME / 2 else name[:LONGEST_CLASS_NAME]
