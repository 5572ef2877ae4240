"""Taking erased children out of one old copy of the database, with nothing else lost.

The power may go at any step. The file is then whole, and the job can be done again.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from kiosk.club.boxers import LOOKS
from kiosk.disk import remove, write_bytes
from kiosk.games.catalogue import tables
from kiosk.store import schema
from kiosk.store.erasing import without
from kiosk.store.files import connect, image_of, read_file, sidecars
from kiosk.store.limits import LONGEST_NAME
from kiosk.store.records import Erasure, Records
from kiosk.store.rows import rows_without
from kiosk.store.schema import PAGE_SIZE, Damaged, Snapshot

#: The rest of a boxer's row, or as much of it as is on this page.
_REST_OF_ROW = rb"(?:[ -~]*(?=\0\0)|[ -~]*\](?=.{0,3}[^ -~])|[ -~]*)"
#: How many JSON lists a whole row has, side by side: now, and in version 3.
_LISTS, _LISTS_IN_3 = 7, 3
#: A page that a long row goes on in: the number of the next such page, and then text.
_OVERFLOW = re.compile(rb"(\0\0..)([ -~]+)", re.DOTALL)
#: SQLite's log is a header, and then pages that each have a header which begins with their number.
_LOG_MAGIC, _LOG_HEADER, _FRAME_HEADER = b"\x37\x7f\x06", 32, 24
#: The times in a saved bout. They are only a copy of a boxer's, and nothing by them says whose.
_TIMES_IN_A_GAME = rb"((?:[0-9]+\.[0-9]+,|null,)*(?:[0-9]+\.[0-9]+|null))(?=\]\])"


def scrub(path: Path, erasures: Sequence[Erasure], found: Snapshot | None = None) -> Records | None:
    """Take these children out of one file. `found` is what it holds, if that is known already.

    Returns what the file now holds; None if it is damaged. Raises TooNew or DISK_ERRORS.
    """
    try:
        found = found or read_file(path)
    except (Damaged, FileNotFoundError):  # a log may be there without its database
        for file in filter(Path.is_file, (path, *sidecars(path))):
            if (blanked := _blanked(content := file.read_bytes(), erasures)) != content:
                write_bytes(file, blanked)
        return None
    _fold_in_log(path)
    records = _without_emptied_classes(without(found.records, erasures), found.records)
    rows = rows_without(found.rows, {each.boxer_id for each in erasures}, found.records, records)
    # Written afresh even if no row has changed, since old rows linger in a file's spare room.
    if (content := image_of(schema.resealed(found, records, rows)).content) != path.read_bytes():
        write_bytes(path, content)
    return records


def _without_emptied_classes(records: Records, before: Records) -> Records:
    had, has = ({boxer.class_id for boxer in each.everybody} for each in (before, records))
    return replace(records, classes=tuple(g for g in records.classes if g.id not in had - has))


def _fold_in_log(path: Path) -> None:
    """Left beside the new file, SQLite would replay it into that."""
    if any(map(Path.exists, sidecars(path))):
        with closing(connect(path)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
        for sidecar in sidecars(path):
            remove(sidecar)


def _blanked(content: bytes, erasures: Sequence[Erasure]) -> bytes:
    """A damaged file has no rows to delete. So their bytes are written over, and no other moves."""
    blanked = bytearray(content)
    spans = [
        span
        for erasure in erasures
        for pattern in _patterns(erasure)
        for found in re.finditer(pattern, content, re.DOTALL)
        for span in _with_overflow(content, *found.span(1))
    ]
    if spans:
        spans += [found.span(1) for found in re.finditer(_TIMES_IN_A_GAME, content)]
    for start, end in spans:
        blanked[start:end] = b"-" * (end - start)
    return bytes(blanked)


def _patterns(erasure: Erasure) -> Iterator[bytes]:
    """The group of each is what to blank. A row is known by its id or, if that is hit, its name."""
    key, picture = re.escape(erasure.boxer_id.encode()), "".join(erasure.picture).encode()
    yield b"(%s(?:%s)%s)" % (key, "|".join(LOOKS).encode(), _REST_OF_ROW)
    # A long row may be cut short as early as the middle of its id.
    yield rb"(%s\w{0,24})(?=\0\0)" % re.escape(erasure.boxer_id.encode()[:16])
    yield rb'(%s(?:",\[?"\w+","\w+"\]?,\[?"[^"]*)?)' % key  # in a saved game, or alone
    for initials in erasure.initials:
        name = re.escape(initials.encode())
        yield b"(%s%s%s)" % (picture, name, _REST_OF_ROW)
        if len(initials) == LONGEST_NAME and initials.isalpha():
            yield b"(%s)" % name
        else:  # it could be part of anything, so only where a score has its initials
            yield b"(?:%s)[^A-Z]{0,5}?(%s)(?![A-Z])" % ("|".join(tables()).encode(), name)


def _with_overflow(content: bytes, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The span, and those of the pages in which it goes on if it is a row that was cut short."""
    yield start, end
    is_a_log = content.startswith(_LOG_MAGIC)
    if not ((end - _LOG_HEADER) % (_FRAME_HEADER + PAGE_SIZE) if is_a_log else end % PAGE_SIZE):
        return  # what follows is the next page, and not where this row goes on
    row, pointer, seen = content[start:end], content[end : end + 4], set()
    while (lists := _whole_lists(row)) < _LISTS and pointer not in seen:
        seen.add(pointer)
        at = _place_of(pointer, content, near=start)
        if at <= 0 or not (more := _OVERFLOW.match(content, at, at + PAGE_SIZE)):
            return
        is_between_lists = row.count(b"[") == row.count(b"]")
        if lists == _LISTS_IN_3 and is_between_lists and not more[2].startswith(b"["):
            return  # it was a whole row of version 3, and that is somebody else's page
        row, pointer = row + more[2], more[1]
        yield more.span(2)


def _whole_lists(row: bytes) -> int:
    """How many of a row's lists have ended, not counting those inside others."""
    signs = re.findall(rb"[][]", row)
    return list(accumulate(1 if sign == b"[" else -1 for sign in signs)).count(0)


def _place_of(page: bytes, content: bytes, near: int) -> int:
    """Where a page begins, by its number. A log has many versions: the nearest is the row's own."""
    if not content.startswith(_LOG_MAGIC):
        return (int.from_bytes(page) - 1) * PAGE_SIZE
    frames = range(_LOG_HEADER, len(content), _FRAME_HEADER + PAGE_SIZE)
    found = (at + _FRAME_HEADER for at in frames if content.startswith(page, at))
    return min(found, key=lambda at: abs(at - near), default=0)
