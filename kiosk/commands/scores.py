"""Show the top scores, reset them, or undo the last reset. A running cabinet follows at once."""

import argparse
import json
from pathlib import Path

from kiosk import places
from kiosk.commands.asking import agrees
from kiosk.errors import KioskError
from kiosk.games.catalogue import tables
from kiosk.reports import scores
from kiosk.reports.spreadsheet import as_csv
from kiosk.store import remote
from kiosk.store.erasing import for_export
from kiosk.store.records import reset_scores, undo_reset
from kiosk.store.scores import RECENT_GAMES, Score


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", type=str.lower, choices=("reset", "undo"))
    parser.add_argument(
        "table",
        nargs="?",
        type=str.lower,
        choices=list(tables()),
        metavar="TABLE",
        help=f"reset only this one: {', '.join(tables())}",
    )
    parser.add_argument("--yes", "-y", action="store_true", help="reset without asking")
    parser.add_argument(
        "--recent", action="store_true", help=f"show the best of the last {RECENT_GAMES} games"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    places.add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    folder = places.chosen_data_folder(args)
    if args.action and args.recent:
        raise KioskError(f"--recent is only for showing: {args.action} acts on both lists.")
    if args.action == "reset":
        return _reset(folder, args.table, args.yes)
    if args.action == "undo" and args.table:
        raise KioskError("undo takes no table: it brings back all that the last reset took.")
    if args.action == "undo":
        return _undo(folder)
    records = for_export(remote.read(folder))
    if args.json:
        print(json.dumps(records.top_scores(args.recent), indent=2))
    elif args.csv:
        print(as_csv(scores.for_csv(records, args.recent)), end="")
    else:
        print(*scores.lines(records, args.recent), sep="\n")
    return 0


def _reset(folder: Path, table: str | None, sure: bool) -> int:
    def doomed(score: Score) -> bool:
        return table in (None, score.table)

    what = table or "all tables"
    if not sure and not agrees(f"Reset {what}?"):
        print("Nothing was changed. To reset without being asked, add --yes.")
        return 1
    remote.change(folder, reset_scores(doomed))
    print(f"Reset {what}. `kiosk scores undo` brings the scores back, until the next reset.")
    return 0


def _undo(folder: Path) -> int:
    if not remote.read(folder).cleared:
        raise KioskError("There is no reset to undo.")
    remote.change(folder, undo_reset)
    print("The last reset is undone.")
    return 0
