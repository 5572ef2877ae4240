"""The files that one save to a stick is made of, and making them again once a child is erased."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from kiosk import disk
from kiosk.errors import Finding
from kiosk.reports import progress, scores
from kiosk.reports.groups import Group
from kiosk.reports.labels import FILE_OF_A_CLASS, OF_EACH_CLASS, Kind, Label, file_name, label_of
from kiosk.reports.papers import Papers
from kiosk.reports.spreadsheet import Rows, as_csv
from kiosk.store.files import file_of
from kiosk.store.records import Records
from kiosk.store.recovery import FILE_NAME
from kiosk.text.language import english
from kiosk.upkeep.on_stick import BACKUP, CONFIG

REPORT, WORKBOOK = "class-report.html", "progress-and-scores.xlsx"
_CSV_FILES: dict[str, Callable[[Papers], Rows]] = {
    "progress.csv": lambda papers: progress.for_csv(papers.groups),
    "scores.csv": lambda papers: scores.for_csv(papers.records),
    "recent-scores.csv": lambda papers: scores.for_csv(papers.records, recent=True),
}


class _Compressed(Mapping[str, bytes]):
    """Files by name, held small until each is written.

    All are made before the stick is mounted, so that it is open to harm for as short a time as can
    be. A full school's would otherwise take much of a small Pi's spare memory.
    """

    def __init__(self, files: Iterable[tuple[str, bytes]]) -> None:
        self._files = {name: zlib.compress(content, level=1) for name, content in files}

    def __getitem__(self, name: str) -> bytes:
        return zlib.decompress(self._files[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def files_of_save(
    records: Records, config: bytes, findings: Sequence[Finding], log: str
) -> Mapping[str, bytes]:
    """The files of one save to a stick, by name. No deleted boxer is in any of them."""
    papers = Papers(records)

    def files() -> Iterator[tuple[str, bytes]]:
        # The eraser finds a save by its backup, so even an unfinished one must have that.
        yield BACKUP, file_of(papers.records, 0)
        yield CONFIG, config
        yield from ((name, papers.make(label)) for name, label in _labels(papers.groups).items())
        yield from ((name, as_csv(rows(papers)).encode()) for name, rows in _CSV_FILES.items())
        yield "health.txt", _health(findings, list(map(english, records.faults)), log).encode()

    return _Compressed(files())


def remake_save(folder: Path, records: Records) -> None:
    """Make again those of a save's reports that are still there."""
    papers = Papers(records)
    # Under one of a save's own names, a file is ours even if its label has been spoilt.
    by_name = _labels(papers.groups)
    for path in _readable_files(folder):
        if rows := _CSV_FILES.get(path.name):
            disk.write_bytes(path, as_csv(rows(papers)).encode())
        elif label := label_of(path) or by_name.get(path.name):
            _remake(path, label, papers)
            _follow_renaming(path, label, records)
        elif FILE_OF_A_CLASS.fullmatch(path.name):
            disk.remove(path)


def remake_pages(folder: Path, records: Records) -> None:
    """Make again any paper from `kiosk progress` that is in this folder."""
    papers = Papers(records)
    for path in _readable_files(folder):
        if label := label_of(path):
            _remake(path, label, papers)


def _labels(groups: Sequence[Group]) -> dict[str, Label]:
    """A save's papers, by name. Where there are several classes, each has files of its own."""
    if len(groups) <= 1:
        labels = {f"{kind}.html": Label(kind) for kind in OF_EACH_CLASS if kind is not Kind.REPORT}
        labels[REPORT] = Label(Kind.REPORT)
    else:
        labels = {
            file_name(kind, group.school_class): Label(kind, group.id)
            for group in groups
            for kind in OF_EACH_CLASS
        }
        labels[REPORT] = Label(Kind.OVERVIEW)
    # The workbook takes the most memory to make, so it is made while little else is held.
    return {WORKBOOK: Label(Kind.WORKBOOK)} | labels


def _remake(path: Path, label: Label, papers: Papers) -> None:
    """The paper of a class that is gone, or has nobody left, is removed."""
    if label.class_id is None or papers.groups_in(label):
        disk.write_bytes(path, papers.make(label))
    else:
        disk.remove(path)


def _follow_renaming(path: Path, label: Label, records: Records) -> None:
    """Give a class's file the name by which the class report now links to it."""
    school_class = records.school_class(label.class_id or "")
    if school_class and path.exists() and FILE_OF_A_CLASS.fullmatch(path.name):
        disk.rename(path, path.with_name(file_name(label.kind, school_class)))


def _readable_files(folder: Path) -> list[Path]:
    # Windows refuses to read what SQLite has locked, and Linux would drop the locks.
    paths = (path for path in sorted(folder.iterdir()) if not path.name.startswith(FILE_NAME))
    return [path for path in paths if path.is_file() and os.access(path, os.R_OK)]


def _health(findings: Sequence[Finding], faults: Sequence[str], log: str) -> str:
    parts = {"Checks": map(str, findings), "Recent faults, oldest first": faults, "Log": [log]}
    return "\n".join("\n".join((f"== {heading}", *lines, "")) for heading, lines in parts.items())
