"""Show games played, play time, presses by button, faces rolled, power cuts and recent faults."""

import argparse
import json

from msgspec.structs import asdict

from kiosk import places
from kiosk.store import audits, remote
from kiosk.text.language import english


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    places.add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    report = audits.report(remote.read(places.chosen_data_folder(args)))
    faults = list(map(english, report.faults))
    if args.json:
        print(json.dumps(asdict(report) | {"faults": faults}, indent=2))
        return 0
    sections = {
        "Games": [
            f"{mode:26}{counts['started']:7,} started {counts['finished']:7,} finished"
            for mode, counts in report.games.items()
        ],
        "Presses": [
            f"{control:10}{presses:10,}" for control, presses in report.most_pressed if presses
        ],
        "Faces rolled": [f"{f}{n:19,}{report.share(f):8.1%}" for f, n in report.faces.items()],
        "Recent faults, newest first": faults,
    }
    print(f"Play time   {english(report.play_time)}\nPower cuts  {report.power_cuts:,}")
    for title, lines in sections.items():
        print(f"\n{title}", *(lines or ["None"]), sep="\n  ")
    return 0
