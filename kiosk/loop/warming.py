"""What start-up leaves out is done once the first frame is up, so that no player waits for it."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from kiosk.engine.game import Game, Setup
from kiosk.engine.match import Match
from kiosk.engine.rules import Options
from kiosk.engine.seats import Level
from kiosk.games.catalogue import GAMES
from kiosk.text.language import codes, own_name


def chores(options: Options) -> Iterator[Callable[[], object]]:
    """Loading Babel and each game, and having the solvers make their tables for these rules."""
    yield lambda: list(map(own_name, codes()))
    for game in GAMES.values():
        yield partial(game.part, "presenter")
        modes: list[str | None] = [mode.key for mode in game.modes]
        for mode in () if game.drill else modes or [None]:
            yield partial(_have_champ_play, game, mode, options)
    yield gc.freeze  # or each full collection would go through all that, and hold up a frame


def warm_up(options: Options) -> None:
    """Do them all here and now."""
    for chore in chores(options):
        chore()


def _have_champ_play(game: Game, mode: str | None, options: Options) -> None:
    setup = Setup(game.key, (Level.CHAMP, Level.CHAMP), mode)
    first = game.first_state(setup, options._replace(roll_off=False))
    Match(game, setup, first, 0).play_out(Random(0))
