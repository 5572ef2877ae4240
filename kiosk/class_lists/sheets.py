"""From a CSV or XLSX file to rows of text, within limits that keep a Pi responsive."""

import csv
import io
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from charset_normalizer import from_bytes

from kiosk.class_lists.refusals import CANNOT_OPEN, TOO_BIG, WRONG_KIND, Refused, no_name_in

TEXT_SUFFIXES = frozenset({".csv", ".tsv", ".txt"})
WORKBOOK_SUFFIXES = frozenset({".xlsx", ".xlsm"})
#: A teacher who has saved one of these is better told so than shown an empty stick.
OTHER_SPREADSHEETS = frozenset({".xls", ".ods", ".numbers"})

MEGABYTE = 10**6
LARGEST_FILE, LARGEST_UNPACKED = 5 * MEGABYTE, 10 * MEGABYTE
#: In the whole file, not counting empty ones.
MOST_ROWS, MOST_CELLS = 1000, 25_000
#: What lies beyond these is not looked at.
MOST_COLUMNS, LONGEST_CELL, _EXCELS_LAST_ROW = 200, 200, 2**20
#: What Excel saves. Given a free choice, the library takes a short list for Polish or Arabic.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_ZIP = b"PK\x03\x04"
#: How an .xls or a locked .xlsx, a PDF, rich text and a web page begin.
_OTHER_KINDS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"<")


class Row(NamedTuple):
    """A row that is not empty."""

    #: As a spreadsheet shows it.
    number: int
    cells: tuple[str, ...]
    #: The one cell that came after a comma and a space, as in an unquoted "Smith, Oliver"; or 0.
    after_comma: int = 0

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def rejoined(self) -> "Row":
        """The row as it would be if that comma were part of a cell."""
        at, cells = self.after_comma, self.cells
        joined = f"{cells[at - 1]}, {cells[at]}"
        return Row(self.number, (*cells[: at - 1], joined, *cells[at + 1 :]))


class Sheet(NamedTuple):
    """One tab of a workbook or, with no name, a whole text file."""

    name: str
    rows: list[Row]


def read_sheets(path: Path) -> list[Sheet]:
    """The file's visible sheets. Its content says what kind it is, since files get renamed."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refused(CANNOT_OPEN, error.strerror or "") from None
    if len(content) > LARGEST_FILE:
        raise Refused(TOO_BIG, f"over {LARGEST_FILE // MEGABYTE} MB")
    if content.startswith(_OTHER_KINDS):
        raise Refused(WRONG_KIND)
    try:
        return _workbook(content) if content.startswith(_ZIP) else [_text(content)]
    except Refused:
        raise
    except Exception:
        # openpyxl raises all kinds for a damaged file, and their words may quote a cell.
        raise Refused(WRONG_KIND, "or it is damaged") from None


def _workbook(content: bytes) -> list[Sheet]:
    parts = ZipFile(io.BytesIO(content)).infolist()
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise Refused(TOO_BIG, f"over {LARGEST_UNPACKED // MEGABYTE} MB when unpacked")

    from openpyxl import load_workbook  # slow to load, and a CSV does not need it

    warnings.filterwarnings("ignore", module="openpyxl")  # these too may quote a cell
    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    sheets: list[Sheet] = []
    for tab in book.worksheets:
        if tab.sheet_state == "visible":
            tab.reset_dimensions()  # some programs write a size that leaves rows out
            values = islice(tab.iter_rows(values_only=True), _EXCELS_LAST_ROW)
            earlier = [row for sheet in sheets for row in sheet.rows]
            sheets.append(Sheet(_tidied(tab.title), _rows(values, earlier)))
    return sheets


def _text(content: bytes) -> Sheet:
    decoded = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise Refused(WRONG_KIND)
    text = text.rstrip()
    delimiter = _delimiter(text)
    rows = _rows(_split(text, delimiter), by_commas=delimiter == ",")
    if text.count('"') % 2 and any("\n" in cell for cell in _last(_split(text, delimiter))):
        raise Refused(no_name_in(rows[-1].number), "a quotation mark is never closed")
    return Sheet("", rows)


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter)


def _last(rows: Iterable[list[str]]) -> list[str]:
    return [[], *rows][-1]


def _delimiter(text: str) -> str:
    """A comma may be part of a name, so it needs twice the lines. csv.Sniffer would guess wrong."""
    lines = text.splitlines()[:MOST_ROWS]
    weights = {"\t": 2, ";": 2, "|": 2, ",": 1}
    return max(weights, key=lambda sign: weights[sign] * sum(sign in line for line in lines))


def _rows(
    table: Iterable[Sequence[object]], earlier: Sequence[Row] = (), by_commas: bool = False
) -> list[Row]:
    """The rows that are not empty. Those of `earlier` sheets count towards the limits."""
    rows: list[Row] = []
    filled = sum(len(row.filled) for row in earlier)
    for number, values in enumerate(table, 1):
        if not any(values):
            continue
        texts = ["" if value is None else str(value) for value in values[:MOST_COLUMNS]]
        cells = tuple(map(_tidied, texts))
        spaced = [at for at, text in enumerate(texts) if text.startswith(" ") and cells[at]]
        if any(cells):
            rows.append(Row(number, cells, spaced[0] if by_commas and len(spaced) == 1 else 0))
        filled += sum(map(bool, cells))
        if len(earlier) + len(rows) > MOST_ROWS or filled > MOST_CELLS:
            raise Refused(TOO_BIG, f"over {MOST_ROWS} rows or {MOST_CELLS} cells")
    return rows


def _tidied(text: str) -> str:
    """One line, with single spaces and nothing invisible."""
    line = " ".join(unicodedata.normalize("NFC", text[:LONGEST_CELL]).split())
    return "".join(filter(str.isprintable, line)).strip('" ')
