"""Finding the tables on a sheet: each one's title, its header, and the rows of its children."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from kiosk.class_lists.class_names import class_in
from kiosk.class_lists.common_names import has_common
from kiosk.class_lists.headings import Holds, meaning_of
from kiosk.class_lists.names import is_name
from kiosk.class_lists.sheets import Row

NO_HEADER = Row(0, ())
#: How many rows of titles there may be above a header.
_DEEPEST_HEADER = 12


class Table(NamedTuple):
    """Rows that are laid out alike."""

    #: The class that its title names, if it does.
    title: str
    header: Row
    rows: list[Row]


def tables_in(rows: Sequence[Row]) -> Iterator[Table]:
    """Usually one. A title that names a class begins another, which may share its header."""
    header = NO_HEADER
    for section in _sections(rows):
        at = _header_at(section)
        if at is None:
            body = section if header.cells else _below_titles(section)
            titles = section[: len(section) - len(body)] or section[:1] * _is_title(section[0])
        else:
            titles, header, body = section[:at], section[at], section[at + 1 :]
        title = next(filter(None, (class_in(" ".join(row.filled)) for row in titles)), "")
        if len(header.filled) == 1:
            title = title or class_in(header.filled[0])
        body = [row for row in body if row.cells != header.cells and not _is_note(row)]
        yield Table(title, header, _above_footer(body))


def _sections(rows: Sequence[Row]) -> Iterator[list[Row]]:
    section: list[Row] = []
    has_children = False
    for row in rows:
        if has_children and _is_title(row):
            yield section
            section, has_children = [], False
        section.append(row)
        has_children = has_children or (_has_name(row) and len(section) > 1) or _has_common(row)
    if section:
        yield section


def _is_title(row: Row) -> bool:
    return len(row.filled) <= 2 and not _has_name(row) and bool(class_in(" ".join(row.filled)))


def _has_name(row: Row) -> bool:
    return any(map(is_name, row.filled)) and not _is_note(row)


def _has_common(row: Row) -> bool:
    return any(has_common(cell) and is_name(cell) for cell in row.filled)


def _is_note(row: Row) -> bool:
    """A label and its value, such as "Teacher:" and a name."""
    label = row.filled[0]
    return label.endswith(":") or label.casefold() in ("teacher", "class", "total")


def _header_at(rows: Sequence[Row]) -> int | None:
    """Of the rows above the children, the one that heads a name or else is most like a header."""
    ranked = []
    for at, row in enumerate(rows[:_DEEPEST_HEADER]):
        above, below = rows[:at], rows[at + 1 :]
        if not any(map(_has_name, below)):
            break
        if _heads_a_name(row):
            ranked.append((True, sum(bool(meaning_of(cell)) for cell in row.filled), at))
        elif _has_common(row) and not _is_note(row):
            break
        elif _is_other_header(row, above, below):
            ranked.append((False, len(row.filled), at))
    return max(ranked)[-1] if ranked else None


def _heads_a_name(row: Row) -> bool:
    """One heading beside a common name is a surname, as in "Oliver, Child"."""
    meanings = [meaning for cell in row.filled if (meaning := meaning_of(cell))]
    is_sure = len(meanings) > 1 or not _has_common(row)
    return is_sure and any(meaning <= Holds.PUPIL for meaning in meanings)


def _is_other_header(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    """Whether it is all headings or classes, or has a word at the top of a column of numbers."""
    width = len(row.filled)
    is_below_a_child = any(_has_name(other) and len(other.filled) >= width for other in above)
    if width < len(below[0].filled) or _is_note(row) or is_below_a_child:
        return False
    return all(meaning_of(cell) or class_in(cell) for cell in row.filled) or any(
        _is_above_numbers(cell, at, below) for at, cell in enumerate(row.cells)
    )


def _is_above_numbers(cell: str, column: int, below: Sequence[Row]) -> bool:
    is_word = cell.replace(" ", "").isalpha()
    return is_word and len(below) > 1 and all(row.cell(column)[:1].isdigit() for row in below)


def _below_titles(rows: list[Row]) -> list[Row]:
    is_wide = _is_wide(rows)
    return list(dropwhile(lambda row: not _has_name(row) or (is_wide and _is_lone(row)), rows))


def _above_footer(rows: list[Row]) -> list[Row]:
    """Lone cells after the last empty row of a wide table are its footer."""
    gaps = [at for at, (a, b) in enumerate(pairwise(rows), 1) if b.number > a.number + 1]
    if gaps and _is_wide(rows) and all(map(_is_lone, rows[gaps[-1] :])):
        return rows[: gaps[-1]]
    return rows


def _is_wide(rows: Sequence[Row]) -> bool:
    return sum(len(row.filled) > 1 and not row.after_comma for row in rows) > len(rows) / 2


def _is_lone(row: Row) -> bool:
    return len(row.filled) == 1 and not _has_common(row)
