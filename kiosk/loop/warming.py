"""What start-up leaves out is done once the first frame is up, so that no player waits for it.

Start-up is nearly all imports, so the scenes beyond the main menu, the games' parts, Babel, Pillow
and luma are loaded only when first wanted. Importing one of them at the top of a module that
start-up needs would undo that, and `tests/hardware/test_starting.py` would say so.
"""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pkgutil import walk_packages
from random import Random

from kiosk import scenes
from kiosk.engine.game import Game
from kiosk.engine.match import Match
from kiosk.engine.rules import Level, Setup
from kiosk.games.catalogue import GAMES
from kiosk.store.settings import Settings
from kiosk.text.language import codes, own_name


def chores(settings: Settings) -> Iterator[Callable[[], object]]:
    """Loading every scene, Babel and each game, and having the solvers make their tables."""
    for module in walk_packages(scenes.__path__, f"{scenes.__name__}."):
        yield partial(import_module, module.name)
    yield lambda: list(map(own_name, codes()))
    for game in GAMES.values():
        yield partial(game.part, "presenter")
        yield partial(game.part, "show")
        modes: list[str | None] = [mode.key for mode in game.modes]
        for mode in () if game.is_for_one else modes or [None]:
            yield partial(_have_champ_play, game, mode, settings)
    yield gc.freeze  # or each full collection would go through all that, and hold up a frame


def warm_up(settings: Settings) -> None:
    """Do them all here and now."""
    for chore in chores(settings):
        chore()


def _have_champ_play(game: Game, mode: str | None, settings: Settings) -> None:
    setup = Setup(game.key, (Level.CHAMP, Level.CHAMP), mode)
    first = game.first_state(setup, **settings.for_games, roll_off=False)
    Match(game, setup, first, 0).play_out(Random(0))
