"""A model of a cabinet in a school: twelve full classes, in which everybody plays once a day."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.mastery import Answer
from kiosk.club import career
from kiosk.club.belts import RIVALS
from kiosk.club.boxers import Best, Boxer, Card, Career
from kiosk.club.classes import MOST_CLASSES, MOST_IN_A_CLASS, SchoolClass
from kiosk.club.ladder import GYMS
from kiosk.controls import Control
from kiosk.engine.dice import FACES
from kiosk.engine.game import Ranking
from kiosk.engine.rules import Setup
from kiosk.games.catalogue import GAMES, personal_tables, tables
from kiosk.store import audits, bouts, roster
from kiosk.store.database import Database
from kiosk.store.records import PICTURES, Change, Records, add_score, count, together
from kiosk.store.scores import Score

DAYS_A_YEAR = 200
SUMS_A_GAME = 14
MISSED = 0.15
#: How many children's every game is played. It would take an hour to do that for them all.
MODELS = 4
CLASSES = tuple(SchoolClass(f"class-{n}", n, f"{n}B") for n in range(1, MOST_CLASSES + 1))
CARDS = [
    Card(f"{n:032x}", *PICTURES[n % MOST_IN_A_CLASS], f"{n:03}")
    for n in range(MOST_CLASSES * MOST_IN_A_CLASS)
]
_EVERY_FACT = [fact for facts in FACTS.values() for fact in facts]


def ending(card: Card, dice: Random) -> Iterator[Change]:
    """What the end of one game changes."""
    key, table = f"{dice.getrandbits(128):032x}", dice.choice(list(personal_tables().values()))
    turns = dice.randint(8, 40) if table.ranking is Ranking.FEWEST_TURNS else None
    best = Best(table.key, dice.randint(0, table.highest), turns)
    if table.key in tables():
        yield add_score(Score(f"{key}/0", *best, card.initials))
    answers = [
        Answer(fact, None if dice.random() < MISSED else dice.uniform(1, 12))
        for fact in dice.choices(_EVERY_FACT, k=SUMS_A_GAME)
    ]
    credit = roster.credit(card.id, answers, best, [dice.choice(RIVALS)])
    yield bouts.as_one_bout(key, "career", {card.id: answers}, [credit])


def play(folder: Path, years: int, seed: int = 1) -> Records:
    """Fill a new folder. Every child has won every title, and has a copy of one of MODELS' pasts.

    Then each class plays one day more, in one write, so that the backups are the cabinet's own.
    """
    dice, audited = Random(seed), count(_a_days_audits())
    pasts = [_past(years * DAYS_A_YEAR, dice) for _ in range(MODELS)]
    boxers = tuple(
        replace(
            pasts[place % MODELS],
            card=career.dressed(card, pasts[0].belts),
            class_id=CLASSES[place // MOST_IN_A_CLASS].id,
            listed_in=CLASSES[place // MOST_IN_A_CLASS].id,
            listed_as=card.initials,
        )
        for place, card in enumerate(CARDS)
    )
    with closing(Database(folder, lock_timeout=0, durable=False)) as database:
        records = database.update(lambda new: replace(new, classes=CLASSES, boxers=boxers))
        for group in CLASSES:
            members = records.members(group.id)
            games = (change for boxer in members for change in ending(boxer.card, dice))
            records = database.update(together(*games, audited))
            database.secure()
    return records


def _past(games: int, dice: Random) -> Boxer:
    stars = tuple((gym.key, gym.stars_needed) for gym in GYMS)
    belts = tuple(gym.belt for gym in GYMS)
    records = Records(
        boxers=(Boxer(CARDS[0], belts=belts, career=Career(GYMS[-1].key, stars=stars)),)
    )
    for _ in range(games):
        records = together(*ending(CARDS[0], dice))(records)
    return records.boxers[0]


def _a_days_audits() -> Counter[str]:
    """Every one that there is, so that the table is as long as it can be."""
    names = [audits.PLAY_SECONDS, *map(audits.pressed, Control), *map(audits.rolled, FACES)]
    for game in GAMES.values():
        for mode in [mode.key for mode in game.modes] or [""]:
            setup = Setup(game.key, mode=mode)
            names += audits.started(setup), audits.finished(setup)
    return Counter(names * MOST_IN_A_CLASS)
