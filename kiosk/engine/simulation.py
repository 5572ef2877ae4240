"""Many matches between the same computers, who move round one seat after each."""

import sys
from collections.abc import Iterator
from multiprocessing import Pool
from random import Random
from signal import SIG_DFL, SIG_IGN, SIGINT, SIGTERM, signal

from kiosk.engine.events import Outcome
from kiosk.engine.game import Game
from kiosk.engine.match import Match
from kiosk.engine.rules import Setup

#: Fewer matches than this are over before other processes have started.
WORTH_SHARING = 50
#: Small enough that no process is left idle at the end, or keeps the progress bar waiting.
BATCHES_EACH, LARGEST_BATCH = 20, 100
#: Windows cannot wait for more at once.
MOST_ON_WINDOWS = 60


class Simulation:
    """Plays the matches of `kiosk simulate`. Raises ValueError if these players cannot play it."""

    def __init__(self, game: Game, setup: Setup, **options: object) -> None:
        self.players = setup.sitters
        #: With no roll-off, so that the start is shared out evenly.
        self.first_state = game.first_state(setup, **options, roll_off=False)
        self._game = game
        self._setup = setup
        known = game.computers
        for name in self.players:
            if name not in known:
                raise ValueError(f"this game has no player {name!r}; it has {', '.join(known)}")

    def seating(self, match: int) -> list[int]:
        """By seat, who plays this match, as places in `players`."""
        return [(seat + match) % len(self.players) for seat in range(len(self.players))]

    def play(self, matches: int, seed: int, processes: int = 1) -> Iterator[Outcome]:
        """The outcomes, in order. They are the same however many `processes` share the work."""
        # Fresh dice for every match: replaying them with seats swapped would tie the matches
        # together, and the intervals assume that they are independent.
        seeds = Random(str(seed))
        fixtures = ((match, seeds.getrandbits(63)) for match in range(matches))
        if processes == 1 or matches < WORTH_SHARING:
            yield from map(self._play_one, fixtures)
            return
        yield self._play_one(next(fixtures))  # here, so that the workers inherit what it has solved
        if sys.platform == "win32":
            processes = min(processes, MOST_ON_WINDOWS)
        batch = max(1, min(LARGEST_BATCH, matches // (BATCHES_EACH * processes)))
        with Pool(processes, _become_a_worker) as pool:
            yield from pool.imap(self._play_one, fixtures, batch)
            pool.close()
            pool.join()

    def _play_one(self, fixture: tuple[int, int]) -> Outcome:
        match, dice = fixture
        sitters = tuple(self.players[player] for player in self.seating(match))
        setup = self._setup._replace(sitters=sitters)
        return Match(self._game, setup, self.first_state, dice).play_out(Random(dice))


def _become_a_worker() -> None:
    signal(SIGINT, SIG_IGN)  # Ctrl+C is for the parent, which then stops its workers
    signal(SIGTERM, SIG_DFL)  # the parent's handler, such as SDL's, would swallow that order
