"""Walks through Training."""

from msgspec.structs import replace

from kiosk.arithmetic.facts import FACTS, Fact
from kiosk.arithmetic.making import combinations
from kiosk.club.boxers import Card
from kiosk.club.seats import seat_everybody
from kiosk.display.views import Gain
from kiosk.engine.rules import PERSON
from kiosk.games.common.show import fighter
from tests.gallery.house import a_page_told
from tests.gallery.stills import Still, go_home
from tests.playing import enter, game, roll, scene, start


def begin(cab, mode, *dice):
    """A guest's bout, with these dice to come."""
    start(cab, "Training", mode, "Guest", dice=dice)
    cab.tap("p1.roll")
    cab.settle()


def answer(cab, mode, panel="p1"):
    status = game(cab)
    way = combinations(tuple(status["numbers"][0]), Fact.of(mode, status["dice"]).target)[0]
    enter(cab, *way, panel=panel)


def keep_answering(cab, mode, until=0, panel="p1"):
    """Until so many seconds are left."""
    cab.settle()
    while scene(cab) == "game" and game(cab)["seconds_left"] > until:
        answer(cab, mode, panel)
        cab.settle()


def wait_for_the_result(cab):
    cab.advance(game(cab)["seconds_left"])
    cab.settle()


def adding(cab):
    cab.tap(*["right"] * cab.menu().index("Training"))
    yield "card"
    cab.choose("Training")
    yield "modes"
    cab.choose("Addition")
    yield "who"
    cab.tap("select")
    yield "introduction"
    cab.settle()
    yield "ready"
    cab.load_dice(3, 4, 6, 6, 5, 6, 2, 1)
    cab.tap("p1.roll")
    yield "tumbling"
    cab.settle()
    yield "question"
    cab.tap("p1.2", "p1.6")
    yield "picked"
    cab.tap("p1.enter")
    cab.advance(1)
    yield "too many"
    cab.tap("p1.2", "p1.5")
    yield "putting it right"
    cab.tap("p1.enter")
    yield "punching", Still(cab.backstage.picture(), cab.now + 0.25)
    cab.settle()
    cab.tap(*(f"p1.{number}" for number in (1, 2, 3, 4, 5, 7, 8, 9)))
    yield "all picked"
    cab.tap("p1.enter")
    cab.advance(1)
    yield "far too many"
    enter(cab, 9)
    cab.advance(1)
    yield "second miss"
    answer(cab, "addition")
    cab.settle()
    for step in ("counters", "target", "numbers"):
        cab.tap("select")
        cab.advance(1)
        yield f"hint of {step}"
    keep_answering(cab, "addition", until=6)
    cab.advance(game(cab)["seconds_left"] - 3)
    yield "last seconds"
    cab.advance(game(cab)["seconds_left"])
    yield "time up"
    cab.settle()
    yield "result"
    go_home(cab)
    yield "play again"
    start(cab, "Play again")
    cab.tap("p1.roll")
    keep_answering(cab, "addition")
    yield "all correct"


def taking_away(cab):
    """On panel 2."""
    for label in ("Training", "Subtraction", "Guest"):
        cab.tap(f"p2.{cab.menu().index(label) + 1}")
        cab.settle()
    cab.load_dice(2, 3, 6, 6, 1, 1)
    roll(cab, panel="p2")
    yield "question"
    enter(cab, 5, panel="p2")
    yield "first step"
    cab.advance(6)
    yield "too few"
    enter(cab, 7, panel="p2")
    yield "punching", Still(cab.backstage.picture(), cab.now + 0.3)
    cab.advance(1.7)
    yield "nothing to make", Still(cab.backstage.picture(), cab.now)
    cab.settle()
    for step in ("counters", "target", "numbers"):
        cab.tap("select")
        cab.advance(5)
        yield f"hint of {step}"
    keep_answering(cab, "subtraction", until=25, panel="p2")
    yield "streak"
    wait_for_the_result(cab)
    yield "result"
    go_home(cab)
    begin(cab, "Subtraction")
    wait_for_the_result(cab)
    yield "none right"


def how_to_train(cab):
    start(cab, "How to Play", "Training")
    for page in range(3):
        yield from a_page_told(cab, f"page {page}")
        cab.tap("p1.enter")
    yield "practice"
    roll(cab)
    yield "guided"
    cab.tap("p1.1")
    yield "astray"
    cab.tap("p1.enter")
    cab.advance(1)
    yield "missed"
    cab.tap("p1.6")
    yield "ready to enter"
    cab.tap("p1.enter")
    yield "praise"


def every_gain(cab):
    """Boxers who are beating their best; then each size of tile, up to every sum there is."""
    begin(cab, "Addition")
    shown = cab.backstage.picture()
    for card in (Card("1", "wizard", "white", "WWW"), Card("2", "viking", "teal")):
        (seat,) = seat_everybody((PERSON,), cards=(card,))
        own = replace(shown.view, seat=seat, fighter=fighter(seat), score=28, streak=28, best=27)
        yield f"{card.look}'s best", Still(replace(shown, view=own), cab.now)
    answer(cab, "addition")
    cab.settle()
    yield "one right"
    wait_for_the_result(cab)
    shown = cab.backstage.picture()
    for mode in ("addition", "subtraction"):
        facts = FACTS[mode]
        gains = [Gain(fact, n % 3 < 2) for n, fact in enumerate(facts)]
        for count in (1, 3, 4, 10, 11, len(gains)):
            view = replace(shown.view, gains=tuple(gains[:count]))
            yield f"{count} in {mode}", Still(replace(shown, view=view))
