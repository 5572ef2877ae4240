"""What start-up leaves out is done once the first frame is up, so that no player waits for it."""

import gc
from random import Random

from kiosk.engine.game import Setup
from kiosk.engine.match import Match
from kiosk.engine.rules import Options
from kiosk.engine.seats import Level
from kiosk.games.catalogue import GAMES
from kiosk.text.language import codes, own_name


def warm_up(options: Options) -> None:
    """Load Babel and each game, and have the solvers make their tables for these house rules."""
    for code in codes():
        own_name(code)
    for game in GAMES.values():
        game.part("presenter")
        modes: list[str | None] = [mode.key for mode in game.modes]
        for mode in () if game.drill else modes or [None]:
            setup = Setup(game.key, (Level.CHAMP, Level.CHAMP), mode)
            first = game.first_state(setup, options._replace(roll_off=False))
            Match(game, setup, first, 0).play_out(Random(0))
    gc.freeze()  # or each full collection would go through all that, and hold up a frame
