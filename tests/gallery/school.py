"""Walks through classes: importing one, its page, class practice and a tournament."""

from dataclasses import replace as changed
from random import Random

from msgspec.structs import replace

from kiosk.arithmetic.facts import FACTS
from kiosk.class_lists.reading import REFUSALS
from kiosk.club import career
from kiosk.club.boxers import Tally
from kiosk.club.classes import GOAL, MOST_CLASSES
from kiosk.club.deck import Deck
from kiosk.club.history import Point, extended
from kiosk.club.ladder import BY_KEY, GYMS
from kiosk.display.views import PageView, Row
from kiosk.engine.rules import PERSON, Setup
from kiosk.scenes.flows.practice import ClassPractice
from kiosk.scenes.flows.tournament import Tournament
from kiosk.store import roster
from kiosk.store.classes import amend_class, count_right_answers
from tests.club import crowd, press
from tests.gallery.stills import Still
from tests.playing import operate, scene, start
from tests.school import (
    add_class,
    answer,
    come,
    open_tournament,
    records,
    spar,
    start_practice,
    wait_for,
)

#: As long as a class's name can be.
LONG_NAME = "WWW WWW WWW"
#: The widest initials, and others that the gallery's test of words knows for initials.
LETTERS = ["WWW", "AAA", *"ABCDPQRSTUVW" * 4]


def _class(cab, size, **options):
    return add_class(cab, LETTERS[:size], **{"name": LONG_NAME, **options})


def _amend(cab, boxer, **changes):
    cab.backstage.store.change(roster.amend(boxer.card.id, lambda b: changed(b, **changes)))


def _every_item(cab, name):
    for place, label in enumerate(cab.menu()):
        yield f"{name} {place} {label}"
        cab.tap("right")


def class_practice(cab):
    group = _class(cab, 40, gym="table-12")
    cab.backstage.store.change(count_right_answers(group.id, 100 * GOAL - 3))
    start_practice(cab)
    yield "called"
    cab.advance(12)
    yield "hesitating"
    come(cab, "p1")
    cab.advance(9)
    yield "one has come, and one is away"
    come(cab, "p2")
    yield "introduction"
    cab.advance(3)
    yield "sums"
    answer(cab, 0)
    answer(cab, 1, right=False)
    yield "a punch and a lesson"
    while answer(cab, 0) or cab.status()["game"]["phases"][0] != "done":
        cab.advance(0.6)
    yield "one has finished"
    wait_for(cab, "result")
    yield "result"
    wait_for(cab, "goal")
    yield "goal"
    for boxer in records(cab).boxers:
        _amend(cab, boxer, code=(1, 2))
    wait_for(cab, "roll-call")
    cab.advance(1)
    cab.tap("p1.1", "p2.3", "p2.4")
    yield "codes"
    cab.press("select")
    cab.advance(1)
    yield "leaving"
    cab.release("select")
    cab.backstage.stage.go_home()
    yield "resume"


def the_end_of_practice(cab):
    _class(cab, 3, name="", gym="counting")
    start_practice(cab)
    spar(cab)
    wait_for(cab, "roll-call")
    cab.advance(45)
    yield "one missed out"
    operate(cab, "Classes", "Class practice")
    yield from _every_item(cab, "under way")
    cab.choose("Continue")
    come(cab)
    cab.advance(4)
    yield "with the Rookie"
    operate(cab, "Classes", "Class practice", "Continue")
    yield "a game is on"
    cab.choose("Yes")
    spar(cab, seats=[0])
    wait_for(cab, "roll-call")
    yield "all done"
    ClassPractice(cab.backstage.stage).begin(records(cab).classes[0])
    operate(cab, "Classes", "Class practice", "Stop")
    yield "stopped"


def every_sum_side_by_side(cab):
    """The widest of each operation, asked and then taught."""
    for key, facts in FACTS.items():
        deck = Deck(
            (max(facts, key=lambda fact: len(str(fact))) if key != "counting" else facts[-1],)
        )
        flow = ClassPractice(cab.backstage.stage)
        flow.play(Setup("class-practice", (PERSON, PERSON)), decks=(deck, deck))
        cab.advance(4)
        answer(cab, 1, right=False)
        cab.advance(2)
        yield key


def a_tournament(cab):
    _class(cab, 3)
    start(cab, "Head to Head", "Addition")
    cab.tap("right", "right")
    yield "card"
    cab.choose("Tournament")
    yield "nobody"
    press(cab, "p1", 3, 1, 1, 1)
    yield "one"
    press(cab, "p1", *[1] * 10)
    yield from _every_item(cab, "eleven")
    press(cab, "p1", 5)
    yield "first round"
    cab.tap("select")
    yield from _every_item(cab, "away")
    start(cab, "Leave", "Head to Head", "Addition", "Tournament")
    yield "carry on"
    cab.choose("New tournament")
    yield "end the old one"
    start(cab, "No", "Resume")
    yield from _through_the_bracket(cab)


def a_whole_class_fights(cab):
    _class(cab, 40)
    open_tournament(cab)
    press(cab, "p1", 4)
    yield "which class"
    press(cab, "p1", 1)
    yield from _through_the_bracket(cab)


def _through_the_bracket(cab):
    seen = set()
    while scene(cab) == "bracket":
        if (name := cab.status()["game"]["round"]) not in seen:
            seen.add(name)
            yield name
        Tournament(cab.backstage.stage).pass_over(len(seen) % 2)
    yield "ceremony"


def finding_in_a_class(cab):
    for _ in range(MOST_CLASSES):
        _class(cab, 2)
    cab.backstage.store.change(roster.add_boxer(crowd(1)[0]._replace(initials="A")))
    last = records(cab).boxers[-3]
    _amend(cab, last, code=(4, 7), tally=Tally(888, 88))
    press(cab, "p1", 9, 3)
    yield "classes"
    press(cab, "p1", 9)
    yield "the others"
    press(cab, "p1", 4, 1, 1)
    cab.advance(1)
    cab.tap("p1.4")
    yield "code"
    cab.tap("p1.4")
    yield "wrong code"
    cab.advance(2)
    cab.tap("p1.4", "p1.7")
    yield "own page"
    press(cab, "p1", 5, 3, 3)
    yield "new look"
    press(cab, "p1", 1, "roll")
    start(cab, "Ten Thousand")
    cab.tap("left", "left")
    yield "a boxer in every seat"


def history(bouts, right, quick, gains, luck=Random(1)):  # noqa: B008
    points, mastered = (), 20
    for _ in range(bouts):
        mastered = min(473, mastered + luck.randint(0, gains))
        hits = min(14, round(14 * right + luck.uniform(-1, 1)))
        points = extended(points, Point(1, 14, hits, round(hits * quick), mastered))
    return points


def a_class_for_the_teacher(cab):
    group = _class(cab, 12, gym="table-2")
    store, children = cab.backstage.store, records(cab).boxers
    stories = [(900, 0.5, 1, 1), (1, 2, 0, 0), (9, 0.8, 0, 2), (30, 0.8, 1, 0), (9, 0.8, 1, 2)]
    stories += [(9, 1, 1, 4), (9, 0.8, 1, 2), (9, 0.8, 1, 2)]
    for boxer, story in zip(children, stories, strict=False):
        _amend(cab, boxer, history=history(*story))
    store.change(roster.move_to_gym(children[4].card.id, BY_KEY["counting"]))
    _amend(cab, children[6], belts=(GYMS[-1].belt,))
    _amend(
        cab,
        children[7],
        career=career.at_gym(
            children[7].career._replace(stars=(("table-2", 20),)), BY_KEY["table-2"]
        ),
    )
    operate(cab, "Classes")
    yield from _every_item(cab, "classes")
    cab.choose(LONG_NAME)
    yield from _every_item(cab, "page")
    for label, *answers in (
        ("Secret codes", "Yes"),
        ("Secret codes", "No"),
        ("Move up a year", "Yes"),
        ("Erase the class", "Yes", "No"),
    ):
        for step in (label, *answers):
            cab.choose(step)
            yield f"{label}: {step} {len(records(cab).boxers[0].code)}"
    cab.choose("Add a child")
    yield "adding"
    cab.tap("select", "p1.enter")
    for name in ("WWW", "AAA", "U"):
        start(cab, "Everybody", name, "Progress")
        yield f"graphs of {name}"
        cab.tap("select")
        start(cab, "Back", "Back")
    start(cab, "Everybody", "WWW", "Secret code")
    yield from _every_item(cab, "code")
    cab.choose("Back")
    store.change(amend_class(group.id, lambda each: each._replace(name="")))
    _class(cab, 40)
    cab.choose("Class")
    yield from _every_item(cab, "moving")


def undoing_a_bout(cab):
    _class(cab, 2, gym="counting")
    _class(cab, 1)
    operate(cab, "Classes", "Class practice")
    yield "which class"
    cab.choose(LONG_NAME)
    spar(cab)
    operate(cab, "Classes", LONG_NAME, "Everybody", "WWW")
    yield from _every_item(cab, "boxer")
    cab.choose("Undo a bout")
    yield "undo"


def importing(cab):
    def write(name, children):
        (cab.stick / name).write_text("First name\n" + "\n".join(children), "utf-8")

    cab.plug("stick")
    operate(cab, "Classes", "Import a list")
    yield "no list"
    cab.tap("select")
    write("4b.csv", ["Wwwilma", "Aaaron"] * 20)
    cab.choose("Import a list")
    yield "preview"
    cab.choose("Keep")
    yield "kept"
    cab.tap("select")
    cab.choose("Import a list")
    yield "nobody new"
    cab.choose("Back")
    write("4b.csv", ["Wwwilma"] * 22 + ["Aaaron"] * 18)
    write("term.csv", ["Wwwilma"])
    cab.choose("Import a list")
    yield "which list"
    cab.choose("4b.csv")
    yield "too many"
    cab.choose("Back")
    for _ in range(MOST_CLASSES - 1):
        _class(cab, 3)
    cab.choose("term.csv")
    yield "no more classes"
    shown = cab.backstage.picture()
    for place, (why, fix) in enumerate(REFUSALS):
        yield f"refusal {place}", Still(replace(shown, view=PageView(why, (Row(fix),))))
