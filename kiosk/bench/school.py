"""A model of a cabinet in a school: a full club, in which every boxer plays once a day."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.mastery import Answer
from kiosk.club.belts import RIVALS
from kiosk.club.boxers import MOST_BOXERS, Best, Card
from kiosk.controls import Control
from kiosk.engine.dice import FACES
from kiosk.engine.game import Ranking
from kiosk.engine.rules import Setup
from kiosk.games.catalogue import GAMES, personal_tables, tables
from kiosk.store import audits, roster
from kiosk.store.database import Database
from kiosk.store.records import PICTURES, Change, Records, add_score, count, together
from kiosk.store.scores import Score

DAYS_A_YEAR = 200
SUMS_A_GAME = 14
MISSED = 0.15
CARDS = [Card(f"{n:032x}", *PICTURES[n], f"B{n:02}") for n in range(MOST_BOXERS)]


def ending(card: Card, dice: Random) -> Iterator[Change]:
    """What the end of one game changes."""
    table = dice.choice(list(personal_tables().values()))
    turns = dice.randint(8, 40) if table.ranking is Ranking.FEWEST_TURNS else None
    best = Best(table.key, dice.randint(0, table.highest), turns)
    if table.key in tables():
        yield add_score(Score(f"{dice.getrandbits(128):032x}/0", *best, card.initials))
    answers = [
        Answer(fact, None if dice.random() < MISSED else dice.uniform(1, 12))
        for fact in dice.choices(dice.choice(list(FACTS.values())), k=SUMS_A_GAME)
    ]
    yield roster.credit(card.id, answers, best, [dice.choice(RIVALS)])


def play(folder: Path, years: int, seed: int = 1) -> Records:
    """Add to whatever the folder has. A day's games share one write and one backup."""
    dice, audited = Random(seed), count(_a_days_audits())
    with closing(Database(folder, lock_timeout=0, durable=False)) as database:
        records = database.update(together(*map(roster.add_boxer, CARDS)))
        for _ in range(years * DAYS_A_YEAR):
            games = (change for card in CARDS for change in ending(card, dice))
            records = database.update(together(*games, audited))
            database.secure()
    return records


def _a_days_audits() -> Counter[str]:
    """Every one that there is, so that the table is as long as it can be."""
    names = [audits.PLAY_SECONDS, *map(audits.pressed, Control), *map(audits.rolled, FACES)]
    for game in GAMES.values():
        for mode in [mode.key for mode in game.modes] or [""]:
            setup = Setup(game.key, mode=mode)
            names += audits.started(setup), audits.finished(setup)
    return Counter(names * MOST_BOXERS)
