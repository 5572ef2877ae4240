"""Count instructions on an emulated Cortex-A53, for the working tree and for a release."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

from tools.arm_bench import machine, report
from tools.arm_bench.job import PARTS, Job

TREE = "Working tree"
SHORTEST_FILM = 20
UNITS = "M is a million instructions, and ms is at 1 GHz with one instruction a cycle."


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make arm-bench", description=__doc__)
    add = parser.add_argument
    add("--check", action="store_true", help="exit 1 if the working tree misses a target")
    add("--only", nargs="+", choices=PARTS, default=PARTS, help="count only these")
    add("--no-release", action="store_true", help=f"leave out {machine.RELEASE}")
    add("--first", type=int, metavar="N", help="play only each film's first N frames")
    add(
        "--game",
        nargs="+",
        default=(),
        metavar="LABEL",
        help="film only the game that these menu items start, such as Training Addition Guest",
    )
    add("--worst", type=int, metavar="N", help="list the working tree's N worst of each")
    args = parser.parse_args()
    if args.first is not None and args.first < SHORTEST_FILM:
        parser.error(f"--first must be at least {SHORTEST_FILM}, or no screen may have changed")
    return args


def main() -> int:
    args = _arguments()
    sides = [TREE] if args.no_release else [machine.RELEASE, TREE]
    jobs = [Job(tuple(args.only), side != TREE, tuple(args.game), args.first) for side in sides]
    print("Counting. A whole run takes 15 to 30 minutes.", file=sys.stderr)
    try:
        with ThreadPoolExecutor() as machines:
            counts = dict(zip(sides, machines.map(machine.run, jobs), strict=True))
    except machine.Failed as failure:
        print(failure, file=sys.stderr)
        return 2

    print(report.table(counts), "", UNITS, sep="\n")
    for side in sides:
        if film := counts[side].film:
            print(report.coverage(side, film))
    if args.worst:
        print(*report.worst(counts[TREE], args.worst), sep="\n")
    return int(args.check and any(row.missed for row in report.rows(counts[TREE])))


if __name__ == "__main__":
    sys.exit(main())
