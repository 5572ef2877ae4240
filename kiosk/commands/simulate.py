"""Play seeded games between computers, and print who wins and how long it takes."""

import argparse
import json
import os
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from tqdm import tqdm

from kiosk.engine.game import Game, HouseRule
from kiosk.engine.rules import Setup
from kiosk.engine.simulation import Simulation
from kiosk.engine.summary import Summary, WinRate, summarise
from kiosk.errors import KioskError
from kiosk.games.catalogue import GAMES, house_rules
from kiosk.text.language import english

DEFAULT_GAME = "ten-thousand"
#: Every result is held in memory until the end.
MOST_GAMES = 10_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    rosters = "; ".join(f"{key}: {', '.join(g.computers)}" for key, g in GAMES.items())
    parser.add_argument(
        "players",
        nargs="*",
        metavar="PLAYER",
        help=f"one for each seat (default: champ contender, or champ alone). {rosters}",
    )
    parser.add_argument("--game", choices=GAMES, default=DEFAULT_GAME, help="default: %(default)s")
    modes = list(dict.fromkeys(mode.key for game in GAMES.values() for mode in game.modes))
    parser.add_argument("--mode", choices=modes, help="where a game has modes (default: its first)")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    for game in GAMES.values():
        house = parser.add_argument_group(f"rules for {english(game.name)}")
        for rule in game.house_rules:
            house.add_argument(rule.flag, dest=rule.key, **_how_to_take(rule))
        if twist := game.twist:
            told = f"switch on {english(twist.name)}"
            house.add_argument(
                twist.flag, dest="twist", action="store_const", const=twist, help=told
            )


def run(args: argparse.Namespace) -> int:
    if args.games < 1:
        raise KioskError(f"--games must be 1 or more, not {args.games}")
    if args.games > MOST_GAMES:
        raise KioskError(f"--games must be at most {MOST_GAMES:,}")
    game = GAMES[args.game]
    if args.twist not in (None, game.twist):
        raise KioskError(f"{args.twist.flag} needs {_games_with(lambda g: g.twist == args.twist)}")
    args.players = args.players or ["champ", "contender"][: game.players[-1]]
    setup = Setup(game.key, tuple(args.players), _mode(game, args.mode), twist=bool(args.twist))
    house = _house(game, args)
    try:
        simulation = Simulation(game, setup, **house)
    except ValueError as error:
        raise KioskError(f"{game.key}: {error}") from error
    outcomes = simulation.play(args.games, args.seed, os.cpu_count() or 1)
    progress = tqdm(outcomes, total=args.games, unit="game", leave=False, disable=None)
    summary = summarise(simulation, list(progress))
    unit = "turns each" if simulation.first_state.turns else "rolls"
    if args.json:
        rules = getattr(simulation.first_state, "rules", None)
        report = {"game": game.key, "rules": asdict(rules) if rules else {}, "seed": args.seed}
        report |= {"twist": english(args.twist.name)} if args.twist else {}
        print(json.dumps(report | asdict(summary) | {"length_unit": unit}, indent=2))
        return 0
    changes = [f"{key}={value}" for key, value in house.items()]
    changes += [english(args.twist.name).lower()] if args.twist else []
    described = ", ".join(filter(None, (setup.mode, *changes))) or "standard rules"
    print(f"{game.key} ({described}), {args.games:,} games, seed {args.seed}\n")
    if len(args.players) > 1:
        print(_standings(summary))
    else:
        print(f"Mean score of {args.players[0]}: {summary.players[0].mean_score:,.1f}")
    length = summary.length
    print(
        f"Length in {unit}: mean {length.mean:.1f}, median {length.median:g}, "
        f"from {length.shortest} to {length.longest}"
    )
    return 0


def _how_to_take(rule: HouseRule) -> dict[str, Any]:
    if isinstance(rule.standard, bool):
        return {"action": "store_const", "const": not rule.standard, "help": rule.help}
    explained = f"{rule.help} (default: {rule.standard})"
    if rule.simulated is None:
        return {"type": int, "choices": rule.choices, "help": explained}
    return {"type": _points(rule.simulated), "metavar": "POINTS", "help": explained}


def _points(allowed: range) -> Callable[[str], int]:
    def points(text: str) -> int:
        if int(text) not in allowed:
            ends = f"from {allowed[0]} to {allowed[-1]}"
            raise argparse.ArgumentTypeError(f"give a multiple of {allowed.step} {ends}")
        return int(text)

    return points


def _games_with(has: Callable[[Game], object]) -> str:
    return " or ".join(f"--game {key}" for key, game in GAMES.items() if has(game))


def _mode(game: Game, given: str | None) -> str | None:
    if given and not game.mode(given):
        raise KioskError(f"--mode needs {_games_with(lambda other: other.mode(given))}")
    return given or next((mode.key for mode in game.modes), None)


def _house(game: Game, args: argparse.Namespace) -> dict[str, Any]:
    """The house rules that are not standard."""
    given = [rule for key, rule in house_rules().items() if getattr(args, key) is not None]
    if foreign := [rule for rule in given if rule not in game.house_rules]:
        owners = _games_with(lambda other: foreign[0] in other.house_rules)
        raise KioskError(f"house rules are for {owners} only")
    return {r.key: value for r in given if (value := getattr(args, r.key)) != r.standard}


def _standings(summary: Summary) -> str:
    def row(name: str, wins: WinRate) -> str:
        return f"{name:<12}{wins.rate:>8.1%}{f'{wins.low:.1%} to {wins.high:.1%}':>19}"

    heading = f"{'Player':<12}{'Wins':>8}{'95% interval':>19}{'Mean score':>13}"
    players = [f"{row(each.name, each.wins)}{each.mean_score:>13,.1f}" for each in summary.players]
    draws = f"Shared wins: {summary.draws:,}. Players move round one seat after each game."
    return "\n".join([heading, *players, row("(first seat)", summary.first_seat), "", draws])
