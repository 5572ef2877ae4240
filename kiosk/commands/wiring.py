"""Test every button and lamp in turn, and name whatever is swapped, dead or stuck.

Stop the cabinet first: sudo systemctl stop kiosk
"""

import argparse
import time

from kiosk import places
from kiosk.config import load_config
from kiosk.controls import Control
from kiosk.diagnosis.wiring import BUTTON_GROUPS, LAMPS_PART, WiringCheck, choose, print_question
from kiosk.hal.parts import NoSpeaker
from kiosk.hal.pi import open_pi
from kiosk.text.language import english


def configure(parser: argparse.ArgumentParser) -> None:
    places.add_config_option(parser)
    task = parser.add_mutually_exclusive_group()
    task.add_argument(
        "--learn",
        action="store_true",
        help="ask for each button on the USB encoders, and write that into the config",
    )
    task.add_argument(
        "--only",
        nargs="+",
        action="extend",
        type=str.lower,
        metavar="PART",
        help=f"test just these: {', '.join(BUTTON_GROUPS)}, {LAMPS_PART}, or a control, as in p1.7",
    )
    parser.add_argument(
        "--wait",
        type=float,
        default=10,
        metavar="SECONDS",
        help="how long to wait for a press before calling the button dead (default: 10)",
    )


def run(args: argparse.Namespace) -> int:
    places.require_a_pi("The wiring check")
    if args.learn:
        from kiosk.diagnosis.learn import learn_command

        return learn_command(args.config, args.wait)
    config = load_config(args.config)
    lamps = config.lamps.fitted
    buttons, lamps = choose(args.only, lamps) if args.only else (set(Control), lamps)
    with open_pi(config, NoSpeaker()) as hardware:
        found = WiringCheck(hardware, buttons, lamps, args.wait, print_question, time.sleep).run()
    faults = list(map(english, found))
    passed = f"Wired right: {', '.join(args.only)}." if args.only else "Everything is wired right."
    print("\nFaults:" if faults else f"\n{passed}", *faults, sep="\n  ")
    return 1 if faults else 0
