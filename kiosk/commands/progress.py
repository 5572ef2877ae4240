"""Show who needs help and what each boxer knows, or write a paper to print.

A paper is in the cabinet's language. It replaces an earlier paper, but no other file. The cabinet
may be running.
"""

import argparse
import json
from pathlib import Path

from kiosk import places
from kiosk.reports import plain, progress
from kiosk.reports.groups import group_named, groups_of
from kiosk.reports.labels import Kind, Label, label_of
from kiosk.reports.spreadsheet import as_csv
from kiosk.store import remote
from kiosk.store.copies import refuse_if_in_use
from kiosk.store.records import Records
from kiosk.targets import write_target

#: By option.
PAPERS = {
    "html": (Kind.REPORT, "write the class report, for the teacher alone"),
    "parents": (Kind.PARENTS, "write a page for each child's parents"),
    "certificates": (Kind.CERTIFICATES, "write a certificate for each child"),
    "cards": (Kind.CARDS, "write sign-in cards to cut out, with any secret codes"),
    "xlsx": (Kind.WORKBOOK, "write a workbook for a spreadsheet"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--class", dest="class_name", metavar="NAME", help="only this class, by its name or mascot"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV for another program")
    for option, (_kind, purpose) in PAPERS.items():
        form.add_argument(f"--{option}", type=Path, metavar="FILE", help=purpose)
    places.add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    folder = places.chosen_data_folder(args)
    records = remote.read(folder)
    class_id = None if args.class_name is None else group_named(records, args.class_name).id
    groups = groups_of(records, class_id)
    if option := next((option for option in PAPERS if getattr(args, option)), None):
        refuse_if_in_use(target := getattr(args, option), folder)
        _write(Label(PAPERS[option][0], class_id), records, target)
        print(f"Wrote {target}. Boxers: {sum(len(group.boxers) for group in groups)}.")
    elif args.json:
        print(json.dumps(progress.for_json(groups), indent=2))
    elif args.csv:
        print(as_csv(progress.for_csv(groups)), end="")
    else:
        print(*plain.lines(groups), sep="\n")
    return 0


def _write(label: Label, records: Records, target: Path) -> None:
    from kiosk.reports.papers import Papers  # its pictures need pygame, which is slow to load

    write_target(target, Papers(records).make(label), "a report", lambda old: bool(label_of(old)))
