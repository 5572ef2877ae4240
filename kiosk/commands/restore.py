"""Replace the scores, boxers, settings and audits with a backup's. The cabinet may be running.

What is replaced is kept for good, as backups/before-restore-N.db in the data folder. A backup from
a version that had no boxers leaves the boxers as they are.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from kiosk import places
from kiosk.errors import KioskError
from kiosk.store import remote
from kiosk.store.records import Records
from kiosk.store.restoring import Replaced, read_backup, restore


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="made by `kiosk backup`, or an automatic backup")
    places.add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    if args.file.is_dir():
        raise KioskError(f"{args.file} is a folder. Name the backup.db or kiosk.db in it.")
    with remote.explained(args.file, "It is not a sound backup, so nothing was changed."):
        found = read_backup(args.file)
    folder = args.data_dir or places.data_folder()
    aside_before = _put_aside(folder)
    outcome = ""

    with remote.opened(folder) as database:

        def keep_and_replace(present: Records) -> Records:
            """Inside the transaction, so that no score can slip in between the two."""
            nonlocal outcome
            if replace(present.backed_up(), faults=()) != Records():
                with remote.explained(database.backups.folder):
                    kept = Replaced(database.folder).keep(present)
                outcome = f"What was there is in {kept}."
            return restore(found)(present)

        restored = database.update(keep_and_replace)
    for damaged in sorted(_put_aside(folder) - aside_before):
        outcome += f" The damaged database is kept as {damaged}."
    outcome = outcome.strip() or "There was nothing there before."
    boxers = f"Boxers: {len(restored.boxers)}"
    if restored.boxers and not found.knows_of_boxers:
        boxers += ", left as they were, since the backup is from a version that had none"
    print(f"Restored {args.file} to {folder}. Scores: {restored.top_count}. {boxers}. {outcome}")
    return 0


def _put_aside(folder: Path) -> set[Path]:
    return set(folder.glob("kiosk.db.damaged-*[0-9]"))
