"""Play seeded games between computers, and print who wins and how long it takes."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict, fields

from tqdm import tqdm

from kiosk.errors import KioskError
from kiosk.games.knockout import Mode, Rules
from kiosk.games.scoring import STANDARD, HouseRules
from kiosk.strategy.odds import STEP
from kiosk.strategy.simulation import roster
from kiosk.strategy.simulation.match import Match
from kiosk.strategy.simulation.summary import Summary, WinRate, summarise

TEN_THOUSAND, MAIN_EVENT, HEAD_TO_HEAD = GAMES = ("ten-thousand", "main-event", "head-to-head")
#: Beyond these, a game can take thousands of turns.
HIGHEST_GOAL = 100_000
HIGHEST_OPENING = 5_000
#: Every result is held in memory until the end.
MOST_GAMES = 10_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    extras = [name for name in roster.TEN_THOUSAND if name not in roster.KNOCKOUT]
    parser.add_argument(
        "players",
        nargs="*",
        default=["champ", "contender"],
        metavar="PLAYER",
        help=f"one for each seat: {', '.join(roster.KNOCKOUT)}; in Ten Thousand also "
        f"{', '.join(extras)} (default: champ contender)",
    )
    parser.add_argument("--game", choices=GAMES, default=TEN_THOUSAND, help="default: %(default)s")
    modes = [mode.value for mode in Mode]
    parser.add_argument("--mode", choices=modes, help="for the Knockout games (default: addition)")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")

    house = parser.add_argument_group("house rules for Ten Thousand")
    house.add_argument(
        "--goal",
        type=_points(STEP, HIGHEST_GOAL),
        metavar="POINTS",
        help=f"the score that starts the final round (default: {STANDARD.goal})",
    )
    house.add_argument(
        "--opening",
        type=_points(0, HIGHEST_OPENING),
        metavar="POINTS",
        help=f"the least first bank (default: {STANDARD.opening})",
    )
    for flag, rule, meaning in (
        ("--no-four-and-pair", "four_and_pair_is_three_pairs", "four and a pair are not 3 pairs"),
        ("--final-bust-loses", "final_bust_loses", "a bust in the final round loses its points"),
        ("--no-doubling", "doubling", "each die past three of a kind adds the triple's value"),
    ):
        changed = not getattr(STANDARD, rule)
        house.add_argument(flag, dest=rule, action="store_const", const=changed, help=meaning)


def run(args: argparse.Namespace) -> int:
    if args.games < 1:
        raise KioskError(f"--games must be 1 or more, not {args.games}")
    if args.games > MOST_GAMES:
        raise KioskError(f"--games must be at most {MOST_GAMES:,}")
    try:
        match = Match(_rules(args), tuple(args.players))
    except ValueError as error:
        raise KioskError(f"{args.game}: {error}") from error
    games = match.play(args.games, args.seed)
    summary = summarise(match, list(tqdm(games, total=args.games, unit="game", leave=False)))
    unit = "turns each" if args.game == TEN_THOUSAND else "rolls"
    if args.json:
        report = {"game": args.game, "rules": asdict(match.rules), "seed": args.seed}
        print(json.dumps(report | asdict(summary) | {"length_unit": unit}, indent=2))
    else:
        print(f"{args.game} ({_described(match.rules)}), {args.games:,} games, seed {args.seed}\n")
        if len(match.players) > 1:
            print(_standings(summary))
        else:
            print(f"Mean score of {match.players[0]}: {summary.players[0].mean_score:,.1f}")
        length = summary.length
        print(
            f"Length in {unit}: mean {length.mean:.1f}, median {length.median:g}, "
            f"from {length.shortest} to {length.longest}"
        )
    return 0


def _points(least: int, most: int) -> Callable[[str], int]:
    def points(text: str) -> int:
        if int(text) not in range(least, most + 1, STEP):
            raise argparse.ArgumentTypeError(f"give a multiple of {STEP} from {least} to {most}")
        return int(text)

    return points


def _rules(args: argparse.Namespace) -> Rules | HouseRules:
    given = {rule.name: getattr(args, rule.name) for rule in fields(HouseRules)}
    house = {name: value for name, value in given.items() if value is not None}
    if args.game == TEN_THOUSAND:
        if args.mode:
            raise KioskError(f"--mode needs --game {MAIN_EVENT} or --game {HEAD_TO_HEAD}")
        return HouseRules(**house)
    if house:
        raise KioskError(f"house rules are for --game {TEN_THOUSAND} only")
    mode = Mode(args.mode or Mode.ADDITION)
    return Rules(mode, len(args.players), race=args.game == HEAD_TO_HEAD)


def _described(rules: Rules | HouseRules) -> str:
    if isinstance(rules, Rules):
        return rules.mode.value
    changed = [item for item in asdict(rules).items() if item not in asdict(STANDARD).items()]
    return ", ".join(f"{name}={value}" for name, value in changed) or "standard rules"


def _standings(summary: Summary) -> str:
    def row(name: str, wins: WinRate) -> str:
        return f"{name:<12}{wins.rate:>8.1%}{f'{wins.low:.1%} to {wins.high:.1%}':>19}"

    heading = f"{'Player':<12}{'Wins':>8}{'95% interval':>19}{'Mean score':>13}"
    players = [f"{row(each.name, each.wins)}{each.mean_score:>13,.1f}" for each in summary.players]
    draws = f"Shared wins: {summary.draws:,}. Players move round one seat after each game."
    return "\n".join([heading, *players, row("(first seat)", summary.first_seat), "", draws])
