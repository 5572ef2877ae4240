"""Measure speed and memory, each beside a baseline taken in the same run or what a player notices.

It uses mock pins and draws off screen, so only --display touches any hardware. On a cabinet, stop
the service first, so that the two do not share the processor or the screen.
"""

import argparse
import logging
import os
import sys

from tqdm import tqdm

from kiosk import places
from kiosk.bench import (
    display,
    drawing,
    live,
    oleds,
    pace,
    presses,
    process,
    report,
    saving,
    thinking,
)
from kiosk.config import load_config
from kiosk.errors import KioskError

BENCHMARKS = {
    "frames": drawing.frames,
    "rest": live.rest,
    "lamps": presses.lamps,
    "latency": live.latency,
    "oleds": oleds.oleds,
    "start-up": process.start_up,
    "memory": process.memory,
    "mock": presses.mock,
    "thinking": thinking.thinking,
    "pace": pace.pace,
    "data": saving.data,
}
#: In turn: for Mesa, systemd's socket, /proc, and processor time that is finer than Windows' 16 ms.
NEED_LINUX = ("frames", "start-up", "memory", "data")


def configure(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--markdown", action="store_true", help="print a Markdown table")
    parser.add_argument("--check", action="store_true", help="exit 1 if any target is missed")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--only", nargs="+", choices=BENCHMARKS, help="run only these")
    which.add_argument(
        "--display",
        action="store_true",
        help="instead, time five games on the real HDMI screen, which takes some minutes",
    )
    places.add_config_option(parser)


def run(args: argparse.Namespace) -> int:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    if args.display:
        places.require_a_pi("--display")
        measures = list(display.on_hdmi(load_config(args.config).hdmi))
    else:
        logging.getLogger("kiosk").setLevel(logging.WARNING)
        names = tqdm(_possible(args.only), "Measuring", leave=False, disable=None)
        measures = [measure for name in names for measure in BENCHMARKS[name]()]
    write = report.as_json if args.json else report.as_markdown if args.markdown else report.as_text
    print(write(report.this_machine(), measures))
    return int(args.check and not all(measure.met for measure in measures))


def _possible(chosen: list[str] | None) -> list[str]:
    """Those that this system can measure. One that it cannot is an error only if it was chosen."""
    wanted = chosen or list(BENCHMARKS)
    if left_out := [name for name in wanted if name in NEED_LINUX and sys.platform != "linux"]:
        why = f"Only Linux can measure these: {', '.join(left_out)}."
        if chosen:
            raise KioskError(why)
        print(f"kiosk: {why} They are left out.", file=sys.stderr)
    return [name for name in wanted if name not in left_out]
