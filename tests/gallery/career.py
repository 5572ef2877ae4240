"""Walks through Career."""

from dataclasses import replace as changed

from msgspec.structs import replace

from kiosk.arithmetic.facts import FACTS, OPERATIONS
from kiosk.club.deck import Deck
from kiosk.club.ladder import GYMS
from kiosk.display.career.rivals import RIVALS
from kiosk.display.hdmi.menu import NARROW
from kiosk.engine.rules import PERSON, Setup
from kiosk.games.common import teaching
from kiosk.scenes.flows.career import CareerFlow
from tests.careers import (
    at_gym,
    back_to_the_map,
    begin,
    fight,
    open_the_map,
    punch,
    right_button,
    seat,
    wait_for_a_sum,
)
from tests.club import ADA
from tests.gallery.house import a_page_told
from tests.gallery.stills import Still
from tests.playing import operate, start

WIDEST = ADA._replace(initials="WWW")


def trying_out(cab):
    cab.tap(*["right"] * cab.menu().index("Career"))
    yield "card"
    shown = cab.backstage.picture()
    # In some languages these two names are too long for a narrow card.
    cards = [
        replace(it, label="8" * 20) if it.picture in NARROW else it for it in shown.view.options
    ]
    yield "narrow cards", Still(replace(shown, view=replace(shown.view, options=tuple(cards))))
    cab.tap("right")
    yield "on Boxers"
    open_the_map(cab)
    yield "map"
    cab.tap("p1.roll")
    cab.advance(1)
    yield "face-off"
    wait_for_a_sum(cab)
    yield "sum"
    cab.advance(18)
    yield "hesitating"
    cab.tap(f"p1.{right_button(cab)}")
    yield "picked"
    cab.tap("p1.enter")
    yield "punch"
    wait_for_a_sum(cab)
    punch(cab, right=False)
    cab.advance(2)
    yield "taught"
    wait_for_a_sum(cab)
    punch(cab, right=False)
    yield "one button left"
    while cab.status()["scene"] == "game":
        punch(cab)
        wait_for_a_sum(cab)
    yield "result"


def the_last_title(cab):
    """On panel 2."""
    seat(cab, at_gym("table-12", WIDEST, is_ready=True), "p2")
    yield "map"
    begin(cab, "p2")
    yield "sum"
    while cab.status()["scene"] == "game":
        punch(cab, "p2", right=cab.status()["game"]["phases"] == ["mending"])
        wait_for_a_sum(cab)
    yield "lost"
    back_to_the_map(cab, "p2")
    for bout in ("stars", "won"):
        yield f"map before {bout}"
        fight(cab, "p2")
        cab.advance(1)
        yield bout
        cab.advance(2)
        cab.tap("p2.roll")
        cab.settle()
    yield "champion"


def every_gym(cab):
    seat(cab, at_gym("table-12", WIDEST))
    for gym in reversed(GYMS):
        yield f"map {gym.key}"
        cab.tap("p1.4")
    cab.tap("p1.roll")
    cab.advance(1.5)
    shown, now = cab.backstage.picture(), cab.now
    wait_for_a_sum(cab)
    asking = cab.backstage.picture()
    for gym in GYMS:
        ours, theirs = shown.view.fighters
        fighters = ours, replace(theirs, boxer=gym.rival)
        row = replace(shown.view.rows[0], text=RIVALS[gym.rival].name)
        view = replace(shown.view, rival=gym.rival, fighters=fighters, rows=(row,))
        yield f"face-off {gym.key}", Still(replace(shown, view=view), now)
        fact = gym.own_facts[-1]
        corner = replace(asking.view.corners[0], operation=fact.operation, operands=fact.operands)
        view = replace(asking.view, corners=(corner,), rival=gym.rival, fighters=fighters)
        yield f"sum {gym.key}", Still(replace(asking, view=view), cab.now)


def every_strategy(cab):
    """Each step that is taught, with the largest numbers that it has."""
    seat(cab, at_gym("table-12"))
    begin(cab)
    punch(cab, right=False)
    shown, largest = cab.backstage.picture(), {}
    for key, operation in OPERATIONS.items():
        for fact in sorted(FACTS[key], key=lambda fact: sum(fact.operands)):
            for number, step in enumerate(operation.steps(*fact.operands)):
                largest[key, step.instruction.id, number] = fact
    for (key, words, number), fact in largest.items():
        lesson = teaching.worked_through(key, fact.operands, (), cab.now, "en")
        view = replace(shown.view, corners=(replace(shown.view.corners[0], lesson=lesson),))
        yield f"{key} {number} {words}", Still(replace(shown, view=view), cab.now + 3 + 10 * number)


def every_question(cab):
    cab.tap("right")  # nobody is prompted until somebody is there
    for key, facts in FACTS.items():
        flow = CareerFlow(cab.backstage.stage, 0)
        flow.play(Setup("career", (PERSON,)), decks=(Deck(facts[-1:]),))
        wait_for_a_sum(cab)
        cab.advance(14)
        yield f"hesitating over {key}"


def how_to_climb(cab):
    start(cab, "How to Play", "Career")
    yield from a_page_told(cab, "page")
    cab.tap("p1.enter")
    yield "practice"
    punch(cab, right=False)
    yield "missed"
    cab.tap("p1.2")
    yield "ready to enter"
    cab.tap("p1.enter")
    yield "praise"


def a_career_for_the_teacher(cab):
    facts = [fact for each in FACTS.values() for fact in each]
    kinds = (2.0, 2.0), (None, None), (9.0,), (2.0, 2.0)
    memory = tuple((fact, kinds[n % 4]) for n, fact in enumerate(facts) if n % 7)
    boxer = changed(at_gym("table-12", WIDEST), memory=memory)
    cab.backstage.store.change(lambda records: changed(records, boxers=(boxer,)))
    operate(cab, "Boxers", "Hardest facts")
    for key in OPERATIONS:
        yield f"hardest {key}"
        cab.tap("right")
    cab.tap("select")
    cab.choose("WWW")
    for label in cab.menu():
        yield f"on {label}"
        cab.tap("right")
    cab.choose("Addition")
    for key in OPERATIONS:
        yield f"grid {key}"
        cab.tap("right")
    cab.tap("select")
    cab.choose("Career")
    for _gym in range(3):
        yield f"move {_gym}"
        cab.tap("right")
