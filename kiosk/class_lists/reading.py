"""Reading a teacher's file, as it was saved, into a list for each class."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kiosk.class_lists import refusals
from kiosk.class_lists.children import Child, children_in
from kiosk.class_lists.class_names import choose_name, class_in, without_filler
from kiosk.class_lists.letters import letters_of
from kiosk.class_lists.refusals import REFUSALS, BadList, Refused
from kiosk.class_lists.sheets import (
    OTHER_SPREADSHEETS,
    TEXT_SUFFIXES,
    WORKBOOK_SUFFIXES,
    Sheet,
    read_sheets,
)
from kiosk.class_lists.tables import tables_in
from kiosk.class_lists.words import words_of
from kiosk.club.classes import MOST_CLASSES, MOST_IN_A_CLASS, ClassList

__all__ = ["REFUSALS", "SUFFIXES", "BadList", "read_lists"]

#: The endings of the files on a stick that are worth trying.
SUFFIXES = TEXT_SUFFIXES | WORKBOOK_SUFFIXES | OTHER_SPREADSHEETS


class _Group(NamedTuple):
    """The children that one sheet puts in one class."""

    sheet: str
    children: list[Child]

    @property
    def is_certain(self) -> bool:
        return bool(class_in(self.sheet)) or any(child.is_certain for child in self.children)


def read_lists(path: Path) -> list[ClassList]:
    """One list or more, none of them empty, in the file's order. Raises BadList."""
    try:
        return _lists(read_sheets(path), path.stem)
    except Refused as refused:
        raise BadList(path, refused.refusal, refused.detail) from None


def _lists(sheets: Sequence[Sheet], file_name: str) -> list[ClassList]:
    groups = [group for sheet in sheets for group in _groups(sheet)]
    # Beside sheets that are surely of children, one that may not be is taken for notes.
    sure = {group.sheet for group in groups if group.is_certain}
    groups = [group for group in groups if group.sheet in sure] or groups
    if not groups:
        raise Refused(refusals.NO_NAMES)
    private = {word for group in groups for c in group.children for word in words_of(c.names)}
    lists = []
    for sheet, children in groups:
        label = children[0].class_label
        tab = without_filler(sheet) if len(groups) > 1 else class_in(sheet)
        file = class_in(file_name) or without_filler(file_name)
        name = choose_name((class_in(label) or label, tab, file), private)
        lists.append(ClassList(name, tuple(letters_of(child.given_name) for child in children)))
    return _within_limits(list(dict.fromkeys(lists)))  # a sheet may have been copied


def _groups(sheet: Sheet) -> Iterator[_Group]:
    by_class: dict[str, list[Child]] = {}
    for table in tables_in(sheet.rows):
        for child in children_in(table):
            label = class_in(child.class_label) or child.class_label
            by_class.setdefault("".join(words_of(label)), []).append(child)
    return (_Group(sheet.name, children) for children in by_class.values())


def _within_limits(lists: list[ClassList]) -> list[ClassList]:
    if len(lists) > MOST_CLASSES:
        raise Refused(refusals.TOO_MANY_CLASSES, f"it has {len(lists)}")
    if (most := max(len(listed.children) for listed in lists)) > MOST_IN_A_CLASS:
        raise Refused(refusals.TOO_MANY_CHILDREN, f"one has {most}")
    return lists
