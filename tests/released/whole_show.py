"""Seeded games with all that a player sees and hears: words, lamps, sounds and the announcer.

They hold a change of the code to today's behaviour. When a change is meant to be noticed, record
them again, and read the diff of whole_show.json to see that only the games you expect have moved:

    python -m tests.released.whole_show
"""

import json
import zlib
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kiosk.testing import MockCabinet
from tests.club import ADA, BEN, enrol, sign_in
from tests.released.recording import SHORT, begin

FILE = Path(__file__).with_name("whole_show.json")
#: What the operator sets, what the players choose, and whether they have boxers.
GAMES = {
    "alone": ("", "Main Event > Addition > 1 player", True),
    "in turns": ("", "Main Event > Subtraction > 2 players", True),
    "target shown": ("Young players > Show the target", "Main Event > Addition > 2 players", False),
    "against Rookie": ("", "Main Event > Subtraction > vs Computer > Rookie", True),
    "a race": ("", "Head to Head > Addition > 2 players", True),
    "an even race": ("", "Head to Head > Subtraction > Even match > 2 players", False),
    "racing Contender": ("", "Head to Head > Addition > vs Computer > Contender", False),
    "a guest trains": ("", "Training > Addition > Guest", False),
    "a boxer trains": ("", "Training > Subtraction > ADA", True),
    "six dice alone": (SHORT, "Ten Thousand > 1 player", True),
    "six dice for three": (SHORT, "Ten Thousand > 3 players", False),
    "six dice against Champ": ("", "Ten Thousand > vs Computer > Champ", False),
    "a lesson": ("", "How to Play > Main Event", False),
}
MOST_MOVES = 90
WAITS = (0.2, 0.5, 0.9, 0.9, 1.0, 1.7, 4.1, 12.0)


def noticed(cab):
    """All that is on show, and all that has been heard since the last time."""
    heard = [cab.sounds.copy(), cab.effects.copy(), cab.spoken.copy(), cab.music]
    for each in (cab.sounds, cab.effects, cab.spoken):
        each.clear()
    lit = [name for name, on in cab.lamps.items() if on]
    return [cab.status(), lit, heard, cab.text("hdmi"), cab.text("oled1")]


def _taps(cab, labels, rng):
    """Mostly what a player would press, with some slips, hints and idle presses."""
    game, luck = cab.status()["game"], rng.random()
    lit = [name for name, on in cab.lamps.items() if on]
    rolls, enters = ([name for name in lit if name.endswith(end)] for end in ("roll", "enter"))
    if luck < 0.08 and game:
        return ["select"] * rng.choice((1, 2))
    if luck < 0.16 or not game:
        return [rng.choice(enters + (lit if game else []) or ["p1.roll"])]
    if "keep" in game or rolls or not game["dice"]:
        banks = enters and game.get("turn_points", 0) >= 400
        return (enters if banks else rolls or lit)[:1]
    seat = rng.randrange(1 + ("2 players" in labels)) if game["turn"] is None else game["turn"]
    numbers, panel = game["numbers"][seat], f"p{seat + 1}"
    target = 12 - sum(game["dice"]) if "Subtraction" in labels else sum(game["dice"])
    ways = [w for size in range(1, 5) for w in combinations(numbers, size) if sum(w) == target]
    way = rng.choice(ways) if ways and luck > 0.33 else numbers[: rng.choice((1, 2))]
    picked = {number for number in numbers if f"{panel}.{number}" not in lit}
    return [*(f"{panel}.{number}" for number in sorted(picked ^ set(way))), f"{panel}.enter"]


def moves(name, notice=noticed):
    """Each move's taps, and what was noticed just after it and a while later."""
    (options, labels, with_boxers), rng = GAMES[name], Random(name)
    with TemporaryDirectory() as folder:
        enrol(Path(folder), *[ADA, BEN] * with_boxers)
        with MockCabinet(folder, seed=len(name)) as cab:
            for card, panel in ((BEN, "p2"), (ADA, "p1")) * with_boxers:
                sign_in(cab, card, panel)
            begin(cab, options, labels)
            for _ in range(MOST_MOVES):
                taps = _taps(cab, labels, rng)
                cab.tap(*taps)
                at_once = notice(cab)
                cab.advance(rng.choice(WAITS))
                yield taps, at_once, notice(cab)
                if cab.status()["scene"] == "menu":
                    return


def record(name):
    return " ".join(f"{zlib.crc32(json.dumps(move).encode()) % 2**16:04x}" for move in moves(name))


if __name__ == "__main__":
    FILE.write_text(json.dumps({name: record(name) for name in GAMES}, indent=0) + "\n")
