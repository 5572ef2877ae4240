"""Check this Pi, a line for each check, with the fix for each failure.

It is safe to run while the cabinet is playing. The exit status is 1 if any check fails.
"""

import argparse
import json

from kiosk import places
from kiosk.diagnosis.doctor import Doctor
from kiosk.diagnosis.system import System


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    places.add_config_option(parser)
    places.add_data_option(parser)


def run(args: argparse.Namespace) -> int:
    places.require_a_pi("The doctor")
    # Made absolute now, since loading lgpio moves the process to another folder.
    folder = (args.data_dir or places.data_folder()).absolute()
    findings = list(Doctor(System(), args.config, folder).examine())
    healthy = all(finding.ok for finding in findings)
    if args.json:
        print(
            json.dumps({"ok": healthy, "checks": [each._asdict() for each in findings]}, indent=2)
        )
    else:
        print(*findings, sep="\n")
    return 0 if healthy else 1
