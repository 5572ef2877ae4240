"""Reading the children out of a table: each one's given name, and their class."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kiosk.class_lists.class_names import class_in, is_class_code
from kiosk.class_lists.columns import name_columns
from kiosk.class_lists.common_names import has_common
from kiosk.class_lists.headings import Holds, meaning_of
from kiosk.class_lists.names import given_names, is_garbled, is_legible, is_name
from kiosk.class_lists.refusals import TOO_MANY_CHILDREN, Refused, no_name_in
from kiosk.class_lists.sheets import Row
from kiosk.class_lists.tables import Table
from kiosk.club.classes import MOST_IN_A_CLASS

Meanings = Mapping[int, Holds | None]


class Child(NamedTuple):
    """One child on a list."""

    given_name: str
    #: As the table has it; empty if it does not say.
    class_label: str
    #: The whole name, to be kept out of the class's name.
    names: str
    #: Whether a heading or a common name shows that this is a child, and not just a word.
    is_certain: bool


def children_in(table: Table) -> Iterator[Child]:
    """Column by column, where they stand side by side."""
    header = table.header
    meanings = _meanings(header)
    rows = [row.rejoined() if _is_split_name(row, header) else row for row in table.rows]
    headed = _headed_columns(header, meanings, rows)
    columns = headed or _unheaded_columns(meanings, rows)
    class_columns = _class_columns(meanings, rows)
    if len(columns) > MOST_IN_A_CLASS:
        raise Refused(TOO_MANY_CHILDREN, f"{len(columns)} stand side by side")
    for column in columns:
        heading = "" if headed else class_in(header.cell(column))
        cells = [_name_in(row, column, meanings) for row in rows]
        _check_for_gaps(rows, cells, column, meanings)
        named = [(row, cell) for row, cell in zip(rows, cells, strict=True) if cell]
        given = given_names([cell for _, cell in named], _is_surname_first(column, meanings))
        other_parts = _other_parts(column, meanings, class_columns)
        label = ""
        for (row, cell), name in zip(named, given, strict=True):
            if not is_legible(name):
                raise Refused(no_name_in(row.number), "letters of its first name are lost")
            # A merged cell has its value only in its first row.
            label = " ".join(dict.fromkeys(filter(None, map(row.cell, class_columns)))) or label
            names = " ".join([cell, *map(row.cell, other_parts)])
            is_certain = bool(headed) or has_common(cell)
            yield Child(name, label or heading or table.title, names, is_certain)


def _meanings(header: Row) -> Meanings:
    """A heading such as Year 3 has children below it, and so has one that stands alone."""
    meanings = {at: meaning_of(cell) for at, cell in enumerate(header.cells) if cell}
    for at, meaning in meanings.items():
        if meaning is Holds.SOMETHING_ELSE and (len(meanings) == 1 or class_in(header.cells[at])):
            meanings[at] = Holds.GROUP
    return meanings


def _is_split_name(row: Row, header: Row) -> bool:
    """Whether a comma has cut "Smith, Oliver" in two, for want of quotation marks."""
    at = row.after_comma
    is_too_wide = len(row.cells) > len(header.cells) or not header.cell(at)
    if not (at and is_too_wide and is_name(row.cells[at])):
        return False
    return row.cells[at - 1][-1:].isalpha() and is_name(row.rejoined().cells[at - 1])


def _headed_columns(header: Row, meanings: Meanings, rows: Sequence[Row]) -> list[int]:
    """The column with the best heading for a name, and any more under the same heading."""
    naming = {
        at: meaning
        for at, meaning in meanings.items()
        if meaning and meaning <= Holds.PUPIL and any(is_name(row.cell(at)) for row in rows)
    }
    if not naming:
        return []
    best = min(naming, key=naming.__getitem__)
    is_beside_names = sum(is_name(row.cell(best + 1)) for row in rows) > len(rows) / 2
    if naming[best] >= Holds.NAME and not header.cell(best + 1) and is_beside_names:
        return []  # one heading across several columns
    if naming[best] is Holds.PUPIL:
        return [at for at in naming if naming[at] is Holds.PUPIL]  # such as Boys and Girls
    return [at for at in naming if header.cells[at].casefold() == header.cells[best].casefold()]


def _unheaded_columns(meanings: Meanings, rows: Sequence[Row]) -> list[int]:
    width = max((len(row.cells) for row in rows), default=0)
    ruled_out = (Holds.SURNAME, Holds.CLASS, Holds.SOMETHING_ELSE)
    columns = {
        at: cells
        for at in range(width)
        if meanings.get(at) not in ruled_out
        and (cells := [row.cell(at) for row in rows if row.cell(at)])
    }
    found = name_columns(columns)
    cells = [cell for at in found for cell in columns[at] if is_name(cell)]
    # Prose has a few short lines, and a table of something else has a few words.
    is_other_table = Holds.SOMETHING_ELSE in meanings.values() and not any(map(has_common, cells))
    return [] if is_other_table or len(cells) < len(rows) / 2 else found


def _class_columns(meanings: Meanings, rows: Sequence[Row]) -> list[int]:
    """There may be two, as with Curso and Grupo. With no header, one that is all 3A and 3B."""
    if meanings or not rows:
        return [at for at, meaning in meanings.items() if meaning is Holds.CLASS]
    named = [row for row in rows if any(map(is_name, row.filled))]
    columns = range(len(rows[0].cells))
    return [at for at in columns if all(is_class_code(row.cell(at)) for row in named)][:1]


def _name_in(row: Row, column: int, meanings: Meanings) -> str:
    """Most children have no preferred name, and go by the next best column."""
    columns = [column]
    if meanings.get(column) is Holds.PREFERRED_NAME:
        for wanted in (Holds.GIVEN_NAME, Holds.SURNAME_THEN_GIVEN, Holds.NAME, Holds.PUPIL):
            columns += [at for at, meaning in meanings.items() if meaning is wanted]
    return next(filter(is_name, map(row.cell, columns)), "")


def _surname_columns(meanings: Meanings) -> list[int]:
    """Beside a column of given names, a plain "Name" is the surname."""
    kinds = (
        (Holds.SURNAME, Holds.NAME) if Holds.GIVEN_NAME in meanings.values() else (Holds.SURNAME,)
    )
    return [at for at, meaning in meanings.items() if meaning in kinds]


def _is_surname_first(column: int, meanings: Meanings) -> bool | None:
    if meanings.get(column) is Holds.SURNAME_THEN_GIVEN:
        return True
    return False if _surname_columns(meanings) else None


def _check_for_gaps(
    rows: Sequence[Row], cells: Sequence[str], column: int, meanings: Meanings
) -> None:
    """A child whose given name is missing, or cannot be read, must not be left out unnoticed."""
    surnames = _surname_columns(meanings)
    nearest = min(surnames, key=lambda at: abs(at - column), default=None)
    for at, (row, cell) in enumerate(zip(rows, cells, strict=True)):
        if cell or (len(row.filled) == 1 and not any(cells[at:]) and "??" not in row.filled[0]):
            continue  # a child, or a footer
        if is_garbled(row.cell(column)) or (nearest is not None and is_name(row.cell(nearest))):
            raise Refused(no_name_in(row.number), "it has no first name that can be read")


def _other_parts(column: int, meanings: Meanings, class_columns: Sequence[int]) -> list[int]:
    """The columns that may have the rest of a name."""
    if meanings:
        return [at for at, meaning in meanings.items() if meaning and meaning <= Holds.SURNAME]
    return [at for at in (column - 1, column + 1) if at >= 0 and at not in class_columns]
