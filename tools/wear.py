"""Count the bytes that two-player games and an idle day write to the card. It needs Linux."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kiosk.bench.filming import GAMES, Filmed, scratch

IO = Path(
    "/proc/thread-self/io"
)  # a mock writes on its caller's thread, and a test runner on others
GAME_LIMIT = 1_200_000
DAY = 24 * 3600


@dataclass(frozen=True)
class Wear:
    #: What was handed to the kernel.
    written: int
    #: The same in whole 4 KB pages, counted again after each sync.
    paged: int


def _so_far() -> tuple[int, int]:
    counts = dict(line.split(": ") for line in IO.read_text().splitlines())
    return int(counts["wchar"]), int(counts["write_bytes"])


def _measure(activity: Callable[[Filmed], object], seed: int, durable: bool) -> Wear:
    with scratch() as folder, Filmed(folder, seed) as cabinet:
        if durable:
            cabinet.backstage.store._database._db.execute("PRAGMA synchronous = FULL")
        before = _so_far()
        activity(cabinet)
        return Wear(*(now - then for now, then in zip(_so_far(), before, strict=True)))


def of_game(labels: tuple[str, ...], seed: int, durable: bool = True) -> Wear:
    """From the menu, through the game and its initials, and back."""
    return _measure(lambda cabinet: sum(1 for _ in cabinet.film(labels, rate=4)), seed, durable)


def of_idle_day(durable: bool = True) -> Wear:
    def idle(cabinet: Filmed) -> None:
        for _ in range(DAY // 10):
            cabinet.advance(10)

    return _measure(idle, 1, durable)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds, worst = range(1, parser.parse_args().seeds + 1), 0
    for labels in GAMES:
        games = [of_game(labels, seed) for seed in seeds]
        for measure in ("written", "paged"):
            sizes = sorted(getattr(game, measure) / 1e6 for game in games)
            median = sizes[len(sizes) // 2]
            print(f"{labels[0]}, {measure}: median {median:.2f} MB, most {sizes[-1]:.2f} MB")
        worst = max(worst, *(game.written for game in games))
    print("An idle day:", idle := of_idle_day())
    sys.exit(worst > GAME_LIMIT or idle.written > 0)
