"""Seeded games, played erratically through the public interface alone, so any release can run them.

How long the cabinet takes over its own business is left out, since releases differ in that. The
time that a player takes is not: it decides races and countdowns.

recordings.json is what the first release did. To record another release, from its checkout:

    PYTHONPATH=. python path/to/recording.py > recordings.json
"""

import io
import json
import sqlite3
import zlib
from contextlib import closing, redirect_stderr, redirect_stdout
from itertools import combinations, islice, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kiosk.cli import main
from kiosk.testing import MockCabinet

SHORT = "House rules > Goal > 2,500"
#: What the operator sets, and what the players choose.
GAMES = [
    ("", "Main Event > Addition > 1 player"),
    ("", "Main Event > Subtraction > 2 players"),
    ("", "Main Event > Subtraction > vs Computer > Champ"),
    ("Young players > Show the target", "Main Event > Addition > vs Computer > Champ"),
    ("", "Head to Head > Addition > 2 players"),
    ("Young players > Countdown > 15 s", "Head to Head > Subtraction > 2 players"),
    ("", "Ten Thousand > 1 player"),
    ("", "Ten Thousand > 2 players"),
    ("", "Ten Thousand > vs Computer > Champ"),
    (SHORT, "Ten Thousand > 5 players"),
    ("House rules > Final bust", "Ten Thousand > vs Computer > Rookie"),
    (SHORT, "Ten Thousand > vs Computer > More seats > Seat 3 > Seat 4 > Seat 4 > Seat 4 > Start"),
]
#: These computers' luck may change from release to release, so only their saves are kept.
LUCKY_GAMES = [
    ("", "Main Event > Addition > vs Computer > Rookie"),
    ("", "Head to Head > Addition > vs Computer > Rookie"),
    ("", "Head to Head > Subtraction > vs Computer > Contender"),
]
SIMULATIONS = [
    "champ contender --games 4",
    "rookie child most-points --games 6 --goal 3000 --opening 300 --no-doubling",
    "bank-at-300 --games 5",
    "contender rookie --game main-event --games 30",
    "child --game main-event --mode subtraction --games 30",
    "child rookie --game head-to-head --games 60",
    "contender contender --game head-to-head --mode subtraction --games 60",
]
#: Where the first release played "dud" or "win", later ones may play "jab" or "lose".
NEWER_SOUNDS = ("dud", "jab", "win", "lose")
CUT_AFTER = (4, 23)
STEPS_AFTER_RESUMING = 25


def name(options, labels):
    return f"{labels} ({options})" if options else labels


def begin(cab, options, labels):
    if options:
        cab.tap("reset")
        for label in options.split(" > "):
            cab.choose(label)
        cab.tap("reset")
    for label in labels.split(" > "):
        cab.choose(label)


def steps(cab, labels, seed):
    """A line for each move: the buttons, dice and scores, and a checksum of all else."""
    rng = Random(seed)
    while cab.status()["scene"] == "game":
        taps = _move(cab, labels, rng)
        cab.sounds.clear()
        cab.tap(*taps)
        cab.settle()
        cab.advance(rng.choice((0.8, 0.9, 0.9, 1.7, 4.1)))
        cab.settle()
        game = cab.status()["game"]
        lit = _lit(cab) if game["winners"] is None else []
        sounds = [cue for cue in cab.sounds if cue not in NEWER_SOUNDS]
        rest = json.dumps([game, lit, sounds], sort_keys=True)
        rest = json.dumps(json.loads(rest, parse_float=lambda text: round(float(text), 3)))
        dice, scores = (" ".join(map(str, game[key])) for key in ("dice", "scores"))
        yield f"{' '.join(taps)}|{dice}|{scores}|{zlib.crc32(rest.encode()):08x}"
        if game["winners"] is not None:
            break
    yield json.dumps({table: len(rows) for table, rows in cab.top_scores().items()})


def _lit(cab):
    return [name for name, on in cab.lamps.items() if on]


def _move(cab, labels, rng):
    game, lit, luck = cab.status()["game"], _lit(cab), rng.random()
    rolls, enters = ([name for name in lit if name.endswith(end)] for end in ("roll", "enter"))
    if luck < 0.12 and lit:
        return [rng.choice(lit)]
    if "keep" in game or rolls:
        banks = enters and game.get("turn_points", 0) >= rng.choice((300, 500, 900))
        return (enters if banks else rolls or lit)[:1]
    alone = 0 if "Computer" in labels else rng.randrange(2)
    seat = alone if game["turn"] is None else game["turn"]
    numbers, panel = game["numbers"][seat], f"p{seat + 1}"
    target = 12 - sum(game["dice"]) if "Subtraction" in labels else sum(game["dice"])
    ways = [w for size in range(1, 5) for w in combinations(numbers, size) if sum(w) == target]
    way = rng.choice(ways) if ways and luck > 0.25 else numbers[:1]
    picked = {number for number in numbers if f"{panel}.{number}" not in lit}
    return [*(f"{panel}.{number}" for number in sorted(picked ^ set(way))), f"{panel}.enter"]


def play(folder, options, labels):
    with MockCabinet(folder, seed=len(labels)) as cab:
        begin(cab, options, labels)
        return list(steps(cab, labels, seed=1))


def saved_game(folder, options, labels, moves):
    with MockCabinet(folder, seed=len(labels)) as cab:
        begin(cab, options, labels)
        list(islice(steps(cab, labels, seed=1), moves))
    with closing(sqlite3.connect(Path(folder, "kiosk.db"))) as db:
        return db.execute("SELECT value FROM state WHERE name = 'game'").fetchone()[0]


def resume(folder, labels):
    with MockCabinet(folder, seed=0) as cab:
        cab.choose("Resume")
        return list(islice(steps(cab, labels, seed=2), STEPS_AFTER_RESUMING))[:-1]


def simulate(line):
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
        main(["simulate", *line.split()])
        main(["simulate", *line.split(), "--json"])
    return printed.getvalue()


def record():
    games, resumed = {}, []
    for options, labels in GAMES:
        with TemporaryDirectory() as folder:
            games[name(options, labels)] = play(folder, options, labels)
        for moves in CUT_AFTER:
            with TemporaryDirectory() as folder:
                if saved := saved_game(folder, options, labels, moves):
                    resumed.append({"game": labels, "saved": saved, "then": resume(folder, labels)})
    lucky = []
    for (options, labels), moves in product(LUCKY_GAMES, (1, 3, 4)):
        with TemporaryDirectory() as folder:
            lucky.append({"game": labels, "saved": saved_game(folder, options, labels, moves)})
    simulated = {line: simulate(line) for line in SIMULATIONS}
    return {
        "games": games,
        "resumed": resumed,
        "lucky": lucky,
        "simulated": simulated,
    }


if __name__ == "__main__":
    print(json.dumps(record(), indent=0))
