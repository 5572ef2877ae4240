"""Rows as files that a spreadsheet will not misread: CSV, and a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import Any, NamedTuple

Rows = Iterable[Iterable[object]]

#: Words that begin with a letter, and may still be read as a date, a number or a gap.
MISREAD = frozenset(
    {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"}
    | {"INF", "NAN", "NA"}
)
#: What Excel forbids in a sheet's name, its longest name, and the one that it keeps for itself.
_FORBIDDEN, _LONGEST, _RESERVED = re.compile(r"[\[\]:*?/\\\x00-\x1f]"), 31, "history"


class Column(NamedTuple):
    """One column of a sheet, and how it is shown."""

    heading: str
    #: In characters.
    width: int
    #: Whether its numbers are shares, to be shown as percentages.
    is_share: bool = False


class Sheet(NamedTuple):
    """One sheet of a workbook. Its name may be any text: it is made legal and distinct."""

    name: str
    columns: Sequence[Column]
    rows: Iterable[Sequence[str | float | None]]


def as_csv(rows: Rows) -> str:
    """Write rows as CSV, with an apostrophe before any cell that would be misread.

    Without an apostrophe, a spreadsheet takes --- for a formula and 007 for a number.

    >>> as_csv([["ADA", "007", "MAR", "", 7]])
    "ADA,'007,'MAR,,7\\n"
    """

    def guarded(cell: object) -> object:
        risky = isinstance(cell, str) and cell and (cell in MISREAD or not cell[0].isalpha())
        return f"'{cell}" if risky else cell

    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerows(map(guarded, row) for row in rows)
    return text.getvalue()


def as_workbook(sheets: Sequence[Sheet], label: str) -> bytes:
    """An .xlsx file. Unlike CSV, it opens in columns whatever a country's list separator is."""
    from xlsxwriter import Workbook  # slow to load, and CSV does without it

    # With no temporary files, since a save matters most when the card can no longer be written.
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        book.set_custom_property("Dice Kiosk", label)
        for name, sheet in zip(legal_names(sheet.name for sheet in sheets), sheets, strict=True):
            _fill(book, book.add_worksheet(name), sheet)
    return file.getvalue()


def legal_names(wanted: Iterable[str]) -> Iterator[str]:
    """The nearest names that a workbook's sheets can have.

    >>> list(legal_names(["3/4", "3:4", "'Oak'", "History", "?"]))
    ['3-4', '3-4 (2)', 'Oak', 'History (2)', '-']
    """
    taken = {_RESERVED}
    for name in wanted:
        stem = _FORBIDDEN.sub("-", name)[: _LONGEST - len(" (99)")].strip("' ") or "-"
        choices = chain([stem], (f"{stem} ({number})" for number in count(2)))
        yield (free := next(choice for choice in choices if choice.casefold() not in taken))
        taken.add(free.casefold())


def _fill(book: Any, page: Any, sheet: Sheet) -> None:
    heading = book.add_format(
        {"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#FFF6E0", "bottom": 1}
    )
    share = book.add_format({"num_format": "0%"})
    for place, column in enumerate(sheet.columns):
        page.set_column(place, place, column.width, share if column.is_share else None)
        page.write_string(0, place, column.heading, heading)
    last = 0
    for last, row in enumerate(sheet.rows, 1):
        for place, cell in enumerate(row):
            if isinstance(cell, str):
                _write_text(page, last, place, cell)
            elif cell is not None:
                page.write_number(last, place, cell)
    page.set_row(0, 48)  # three lines, and room for the filter's button
    page.freeze_panes(1, 1)
    page.autofilter(0, 0, last, len(sheet.columns) - 1)
    page.set_landscape()
    page.repeat_rows(0)


def _write_text(page: Any, row: int, column: int, text: str) -> None:
    if text.startswith("<r>"):  # in one piece, XlsxWriter would take it for its own markup
        page.write_rich_string(row, column, text[0], text[1], text[2:])
    elif text:
        page.write_string(row, column, text)
