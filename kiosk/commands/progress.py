"""Show each boxer's grids of facts, and the facts that the class finds hardest.

The cabinet may be running.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from kiosk import places
from kiosk.club.boxers import Boxer
from kiosk.club.report import in_order
from kiosk.reports import plain, progress
from kiosk.reports.spreadsheet import as_csv
from kiosk.store import remote
from kiosk.store.copies import refuse_if_in_use
from kiosk.targets import write_target


def configure(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    form.add_argument(
        "--html",
        type=Path,
        metavar="FILE",
        help="write a page to print; it replaces an older report, but no other file",
    )
    places.add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    folder = places.chosen_data_folder(args)
    boxers = in_order(remote.read(folder).boxers)
    if args.json:
        print(json.dumps(progress.for_json(boxers), indent=2))
    elif args.csv:
        print(as_csv(progress.for_csv(boxers)), end="")
    elif args.html:
        _write_page(boxers, args.html, folder)
    else:
        print(*plain.lines(boxers), sep="\n")
    return 0


def _write_page(boxers: Sequence[Boxer], target: Path, folder: Path) -> None:
    from kiosk.reports.page import is_a_report, page  # its pictures need pygame, which is slow

    refuse_if_in_use(target, folder)
    write_target(target, page(boxers).encode(), "a report", is_a_report)
    print(f"Wrote {target}. Boxers: {len(boxers)}.")
