"""Walks through the club: making a boxer, finding it, its page, and what it wins."""

from dataclasses import replace

from kiosk.arithmetic.hints import Help
from kiosk.club.belts import BELTS
from kiosk.club.boxers import MOST_BOXERS, Best, Boxer, Card
from kiosk.games.catalogue import personal_tables
from kiosk.store.roster import add_boxer
from kiosk.testing.autoplay import play_out
from tests.club import crowd, find, pick, press, sign_in
from tests.playing import finish_main_event, roll, scene, start

BESTS = tuple(
    Best(key, 10_050, 28) if key == "ten-thousand" else Best(key, 135) for key in personal_tables()
)
FOR_SUMS = tuple(key for key, belt in BELTS.items() if belt.mode)
WIDEST = Boxer(Card("w", "wizard", "teal", "WWW"), bests=BESTS, belts=FOR_SUMS)
NAMELESS = Boxer(Card("n", "cap", "orange", help=Help(show_target=True)), belts=tuple(BELTS))


def _enrol(cab, *boxers):
    cab.backstage.store.change(lambda records: replace(records, boxers=boxers))


def joining(cab):
    cab.choose("Boxers")
    yield "empty club"
    cab.choose("New boxer")
    yield "looks"
    cab.advance(8)
    yield "looks, hesitating"
    cab.choose("Viking")
    for colour in cab.menu():
        yield colour
        cab.tap("right")
    cab.choose("Purple")
    yield "letters"
    cab.tap("select", "left")
    yield "letters, on OK"
    cab.tap("select")
    yield "confirm"
    cab.advance(8)
    yield "confirm, hesitating"
    cab.choose("Yes")
    yield "new page"
    cab.tap("select")
    yield "signed in"
    for card in crowd(MOST_BOXERS + 1):
        cab.backstage.store.change(add_boxer(card))
    start(cab, "Boxers", "New boxer")
    yield "full"


def signed_in(cab):
    _enrol(cab, WIDEST, NAMELESS, Boxer(Card("v", "viking", "white")))
    for panel, boxer in (("p2", NAMELESS), ("p1", WIDEST)):
        find(cab, boxer.card, panel)
        yield f"page of {boxer.card.look}"
        press(cab, panel, "roll")
    press(cab, "p1", 9)
    for label in cab.menu():
        yield f"club {label}"
        cab.tap("right")
    pick(cab, "p1", "Find mine")
    yield "finding"
    start(cab, "Back", "Back", "Training", "Addition")
    yield "who trains"
    start(cab, "Back", "Back", "Ten Thousand", "2 players")
    yield "at the table"
    cab.hold("select", 3.1)
    cab.choose("Quit")
    for label in cab.menu()[:6]:
        yield f"main menu {label}"
        cab.tap("right")
    cab.choose("Language")
    yield "a list"


def winning(cab):
    for count in range(3, len(BELTS)):
        _enrol(cab, replace(WIDEST, belts=tuple(BELTS)[:count]), NAMELESS)
        find(cab, WIDEST.card)
        yield f"{count} belts"
        press(cab, "p1", "roll")
    _enrol(cab, WIDEST, NAMELESS)
    cab.backstage.store.change(lambda records: replace(records, scores=()))
    sign_in(cab, WIDEST.card)
    start(cab, "Main Event", "Addition", "vs Computer", "Rookie")
    play_out(cab)
    cab.tap("select")
    while scene(cab) != "menu":
        yield scene(cab)
        cab.tap("select")
    sign_in(cab, NAMELESS.card)
    finish_main_event(cab)
    while scene(cab) != "menu":
        yield f"helped {scene(cab)}"
        cab.tap("select")


def asked_again(cab):
    _enrol(cab, WIDEST, NAMELESS)
    sign_in(cab, WIDEST.card)
    sign_in(cab, NAMELESS.card, "p2")
    cab.advance(21)
    start(cab, "Main Event", "Addition", "2 players")
    yield "for a new game"
    press(cab, "p1", 4)
    press(cab, "p2", 5)
    roll(cab, 4, 2)
    cab.backstage.stage.go_home()
    yield "the offer to resume"
    cab.advance(21)
    press(cab, "p1", "roll")
    yield "for a resumed game"
