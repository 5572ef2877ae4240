"""Rows as files that a spreadsheet will not misread: CSV, and a workbook."""

import csv
import io
from collections.abc import Iterable, Mapping

Rows = Iterable[Iterable[object]]

#: Words that begin with a letter, and may still be read as a date, a number or a gap.
MISREAD = frozenset(
    {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"}
    | {"INF", "NAN", "NA"}
)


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


def as_workbook(sheets: Mapping[str, Rows]) -> bytes:
    """An .xlsx file. Unlike CSV, it opens in columns whatever a country's list separator is."""
    from xlsxwriter import Workbook  # only a save to a stick needs it

    text_stays_text = {"strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(file := io.BytesIO(), {"in_memory": True, **text_stays_text}) as workbook:
        bold = workbook.add_format({"bold": True})
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row, None if number else bold)
            sheet.freeze_panes(1, 1)
            sheet.autofit()
    return file.getvalue()
