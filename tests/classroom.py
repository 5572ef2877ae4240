"""Boxers to look at, put straight into a data folder."""

from dataclasses import replace
from itertools import product
from random import Random

from kiosk.arithmetic.facts import FACTS, ON_DICE, Fact
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import Answer, remember
from kiosk.club.belts import BELTS
from kiosk.club.boxers import COLOURS, LOOKS, MOST_BOXERS, Best, Boxer, Card
from kiosk.engine.game import Ranking
from kiosk.games.catalogue import personal_tables
from kiosk.store import remote

PICTURES = list(product(LOOKS, COLOURS))
QUICK, SLOW, MISS = 2.0, 9.0, None


def pupil(number, initials="", answers={}, mode="addition", **help):  # noqa: B006
    """`answers` has the seconds of each answer, by dice."""
    given = (Answer(Fact.of(mode, dice), time) for dice, times in answers.items() for time in times)
    card = Card(f"boxer-{number}", *PICTURES[number], initials, Help(**help))
    return Boxer(card, remember((), given))


def whole_class():
    """Of every ability. The first has the widest initials, and all that a boxer can have."""
    rng, boxers = Random(1), []
    for number in range(MOST_BOXERS):
        skill = rng.random()
        answers = [
            Answer(fact, QUICK if rng.random() < 0.9 + skill / 3 - place / 40 else MISS)
            for facts in map(FACTS.get, ON_DICE)
            for place, fact in enumerate(facts[: int(30 * skill)])
            for _time in range(3)
        ]
        initials = rng.choice("ABCD") * (number % 7 > 0)
        boxers.append(replace(pupil(number + 4, initials), memory=remember((), answers)))
    bests = tuple(
        Best(key, 128, 12 if table.ranking is Ranking.FEWEST_TURNS else None)
        for key, table in personal_tables().items()
    )
    middling = next(boxer for boxer in boxers if 34 <= len(boxer.memory) <= 38)
    card = boxers[0].card._replace(initials="WWW", help=Help(30.0, True, 12))
    return [Boxer(card, middling.memory, bests, tuple(BELTS)), *boxers[1:]]


def enrol(folder, *boxers):
    remote.change(folder, lambda records: replace(records, boxers=boxers))
