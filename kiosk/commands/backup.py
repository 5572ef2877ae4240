"""Copy the scores, boxers, settings and audits to a file. The cabinet may be running.

Nobody in Deleted is in it. An older backup that has something which the new one lacks is kept
beside it, as FILE.1.
"""

import argparse
from pathlib import Path

from kiosk import places
from kiosk.errors import KioskError
from kiosk.store import remote
from kiosk.store.copies import refuse_if_in_use
from kiosk.store.erasing import for_export, without_boxers
from kiosk.store.files import file_of, read_file
from kiosk.store.recovery import FILE_NAME
from kiosk.targets import write_target


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="replaces an older backup, but no other file")
    places.add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    folder, target = places.chosen_data_folder(args), args.file
    found = remote.find(folder)
    if found.best is None:
        raise KioskError(f"{folder} has no sound data to back up. Nothing was changed.")
    records, deleted = for_export(found.best.records), found.best.records.deleted_ids

    def has_more(older: Path) -> bool:
        return not records.has_all_of(without_boxers(read_file(older).records, deleted))

    refuse_if_in_use(target, folder)
    with remote.explained(target, "It was left as it is: choose another name."):
        content = file_of(records, found.best.revision)
        kept = write_target(target, content, "a backup", _is_a_backup, keep_old=has_more)
    print(f"Backed up to {target}. Scores: {records.top_count}. Boxers: {len(records.boxers)}.")
    if found.problem:
        print(f"{folder / FILE_NAME} is {found.problem}, so this is the newest automatic backup.")
    if kept:
        print(f"The backup that was there has something that this one lacks. It is now {kept}.")
        print("If that is a child who has been erased, delete the file.")
    return 0


def _is_a_backup(path: Path) -> bool:
    """Raises Damaged or TooNew, which say more than False would."""
    return bool(read_file(path))
