"""How a game's time is spent, on the virtual clock, so the figures are the same on any machine."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from kiosk.bench.filming import is_tumbling, scratch
from kiosk.bench.measure import Measure
from kiosk.club.seats import LEVEL_NAMES
from kiosk.testing.autoplay import presses
from kiosk.testing.cabinet import MockCabinet
from kiosk.text.language import english

#: An unhurried player's time over each roll, sum or bank.
DECISION = 2.5
#: Just long enough for a press to count.
PRESS = 0.005
SEEDS = range(20)
AGAINST_COMPUTER = (("Main Event", "Addition"), ("Ten Thousand",))
QUICK_GAME = ("Ten Thousand", "Quick game", "4 players")


@dataclass
class Spent:
    """How one game's seconds were spent, from choosing the players to the result."""

    deciding: float = 0.0
    tumbling: float = 0.0
    waiting: float = 0.0

    @property
    def in_all(self) -> float:
        return self.deciding + self.tumbling + self.waiting


class _Clocked(MockCabinet):
    def play(self, labels: tuple[str, ...]) -> Spent:
        """Nothing is skipped, and no computer is hurried."""
        for label in labels[:-1]:
            self.choose(label)
        menu = self.menu()
        self.tap(*["right"] * ((menu.index(labels[-1]) - self._focus()) % len(menu)), "select")
        spent, began = Spent(), self.now
        self._wait(spent)
        for move in presses(self):
            decided = self.now + DECISION
            self.tap(*move[:-1])
            self.advance(decided - PRESS - self.now)
            self.press(move[-1])
            self.advance(PRESS)
            self.release(move[-1])
            spent.deciding += DECISION
            self._wait(spent)
        spent.waiting = self.now - began - spent.deciding - spent.tumbling
        return spent

    def _wait(self, spent: Spent) -> None:
        while self.status()["busy"] and self.status()["scene"] == "game":
            seconds = max(0.0, self._cabinet.due - self.now)
            spent.tumbling += seconds * is_tumbling(self._picture())
            self._run_to(self._cabinet.due)


def time_spent(labels: tuple[str, ...], seed: int) -> Spent:
    with scratch() as folder, _Clocked(folder, seed) as cabinet:
        return cabinet.play(labels)


def pace() -> Iterator[Measure]:
    for game in AGAINST_COMPUTER:
        for rival in map(english, LEVEL_NAMES.values()):
            games = [time_spent((*game, "vs Computer", rival), seed) for seed in SEEDS]
            waiting = fmean(spent.waiting for spent in games)
            whole = fmean(spent.waiting + spent.deciding for spent in games)
            what = f"Waiting in {game[0]} against {rival}"
            yield Measure(what, waiting, "s", whole, "the game less its tumbling", 0.35)
    quick = fmean(time_spent(QUICK_GAME, seed).in_all for seed in SEEDS)
    yield Measure("A Quick game for four", quick, "s", 300, "five minutes", 1.1)
