"""Many matches between the same computers, who move round one seat after each."""

from collections.abc import Iterator
from random import Random

from kiosk.engine.events import Outcome
from kiosk.engine.game import Game, Setup
from kiosk.engine.match import Match
from kiosk.engine.rules import Options


class Tournament:
    """Raises ValueError if these players cannot play this game."""

    def __init__(self, game: Game, setup: Setup, options: Options) -> None:
        self.players = setup.sitters
        #: With no roll-off, so that the start is shared out evenly.
        self.first_state = game.first_state(setup, options._replace(roll_off=False))
        self._game = game
        self._setup = setup
        known = game.computers.PLAYERS
        for name in self.players:
            if name not in known:
                raise ValueError(f"this game has no player {name!r}; it has {', '.join(known)}")

    def seating(self, match: int) -> list[int]:
        """By seat, who plays this match, as places in `players`."""
        return [(seat + match) % len(self.players) for seat in range(len(self.players))]

    def play(self, matches: int, seed: int) -> Iterator[Outcome]:
        # Fresh dice for every match: replaying them with seats swapped would tie the matches
        # together, and the intervals assume that they are independent.
        seeds = Random(str(seed))
        for match in range(matches):
            sitters = tuple(self.players[player] for player in self.seating(match))
            setup, dice = self._setup._replace(sitters=sitters), seeds.getrandbits(63)
            yield Match(self._game, setup, self.first_state, dice).play_out(Random(dice))
