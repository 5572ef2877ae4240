"""The label inside every paper, which says what kind it is and which class it is of.

It is the same in every language. By it a command knows that a file may be replaced, and the eraser
knows how to make the file again.
"""

import re
import unicodedata
import zlib
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote
from zipfile import BadZipFile, ZipFile

from kiosk.club.classes import SchoolClass


class Kind(StrEnum):
    """What a paper is. Its value ends the name of its file on a stick."""

    REPORT = "report"
    #: The first page of every class's report, with links to that class's own files.
    OVERVIEW = "overview"
    PARENTS = "parents"
    CERTIFICATES = "certificates"
    CARDS = "sign-in-cards"
    WORKBOOK = "workbook"


#: Those that a save has for each class.
OF_EACH_CLASS = Kind.REPORT, Kind.PARENTS, Kind.CERTIFICATES, Kind.CARDS


class Label(NamedTuple):
    """All that it takes to make a paper, besides the records."""

    kind: Kind
    #: None if it is of everybody, and empty if it is of the boxers who are in no class.
    class_id: str | None = None

    def __str__(self) -> str:
        of_a_class = "" if self.class_id is None else f" class={quote(self.class_id, safe='')}"
        return f"dice-kiosk paper={self.kind}{of_a_class};"


_LABEL = re.compile(rf"dice-kiosk paper=({'|'.join(Kind)})(?: class=([\w%.~-]*))?;")
#: A page's label comes straight after this.
PAGE_OPENING = "<!doctype html>\n<!-- "
#: How the report began, and which sheets the workbook had, before papers had labels.
_EARLIER_OPENING = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Dice Kiosk: progress</title>"""
_EARLIER_SHEETS = ["progress", "scores", "recent-scores"]
#: The bytes of a file, or of a part of a workbook, that are looked at.
_ENOUGH = 4096


def label_of(path: Path) -> Label | None:
    """The label of one of our papers; None for any other file. Raises OSError."""
    with path.open(encoding="utf-8", errors="replace") as file:
        opening = file.read(_ENOUGH)
    if opening.startswith(PAGE_OPENING):
        return _parsed(_LABEL.match(opening, len(PAGE_OPENING)))
    if opening.startswith(_EARLIER_OPENING):
        return Label(Kind.REPORT)
    return _label_of_workbook(path) if opening.startswith("PK") else None


def _label_of_workbook(path: Path) -> Label | None:
    def part(name: str) -> str:
        try:
            with ZipFile(path) as archive, archive.open(name) as file:
                return file.read(_ENOUGH).decode(errors="replace")
        except (BadZipFile, KeyError, EOFError, RuntimeError, ValueError, zlib.error):
            return ""  # somebody's own archive, which may be locked or broken

    if re.findall(r'<sheet name="([^"]*)"', part("xl/workbook.xml")) == _EARLIER_SHEETS:
        return Label(Kind.WORKBOOK)
    return _parsed(_LABEL.search(part("docProps/custom.xml")))


def _parsed(found: re.Match[str] | None) -> Label | None:
    return Label(Kind(found[1]), found[2] and unquote(found[2])) if found else None


#: Any name that `file_name` could give.
FILE_OF_A_CLASS = re.compile(
    rf"(no-class|class-[0-9]{{2}}[\w-]*)-({'|'.join(OF_EACH_CLASS)})\.html"
)


def file_name(kind: Kind, school_class: SchoolClass | None) -> str:
    """What a save calls one class's paper. It is legal on any stick, and no other class's.

    >>> file_name(Kind.PARENTS, SchoolClass("", 2, "Bären: 3/4"))
    'class-02-Baren-3-4-parents.html'
    """
    if not school_class:
        return f"no-class-{kind}.html"
    unaccented = unicodedata.normalize("NFKD", school_class.name).encode("ascii", "ignore").decode()
    words = re.findall("[A-Za-z0-9]+", unaccented)
    return "-".join(("class", f"{school_class.number:02}", *words, f"{kind}.html"))
