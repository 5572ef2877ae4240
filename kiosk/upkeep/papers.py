"""The files that one save to a stick is made of."""

import os
from collections.abc import Sequence
from pathlib import Path

from kiosk import disk
from kiosk.club.report import in_order
from kiosk.errors import Finding
from kiosk.reports import progress, scores
from kiosk.reports.page import is_a_report, page
from kiosk.reports.spreadsheet import Rows, as_csv, as_workbook
from kiosk.store.erasing import for_export
from kiosk.store.files import file_of
from kiosk.store.records import Records
from kiosk.store.recovery import FILE_NAME
from kiosk.text.language import english
from kiosk.upkeep.on_stick import BACKUP, CONFIG


def files_of_save(
    records: Records, config: bytes, findings: Sequence[Finding], log: str
) -> dict[str, bytes]:
    """The files of one save to a stick, by name. No deleted boxer is in any of them."""
    records = for_export(records)
    health = _health(findings, list(map(english, records.faults)), log).encode()
    return {BACKUP: file_of(records, 0), CONFIG: config, **_reports(records), "health.txt": health}


def remake_save(folder: Path, records: Records) -> None:
    """Make again those of a save's reports that are still there."""
    for name, content in _reports(for_export(records)).items():
        if (folder / name).exists():
            disk.write_bytes(folder / name, content)


def remake_pages(folder: Path, records: Records) -> None:
    """Make again any page from `kiosk progress --html` that is in this folder."""
    for path in folder.iterdir():
        # Windows refuses to read what SQLite has locked, and Linux would drop the locks.
        if path.name.startswith(FILE_NAME):
            continue
        if path.is_file() and os.access(path, os.R_OK) and is_a_report(path):
            disk.write_bytes(path, page(in_order(records.boxers)).encode())


def _reports(records: Records) -> dict[str, bytes]:
    boxers = in_order(records.boxers)
    sheets: dict[str, Rows] = {
        "progress": list(progress.for_csv(boxers)),
        "scores": list(scores.for_csv(records)),
        "recent-scores": list(scores.for_csv(records, recent=True)),
    }
    return {
        "class-report.html": page(boxers).encode(),
        "progress-and-scores.xlsx": as_workbook(sheets),
        **{f"{name}.csv": as_csv(rows).encode() for name, rows in sheets.items()},
    }


def _health(findings: Sequence[Finding], faults: Sequence[str], log: str) -> str:
    parts = {"Checks": map(str, findings), "Recent faults, oldest first": faults, "Log": [log]}
    return "\n".join("\n".join((f"== {heading}", *lines, "")) for heading, lines in parts.items())
