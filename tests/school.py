"""Classes for tests, and class practice and tournaments played with the buttons."""

from dataclasses import replace

from kiosk.arithmetic.pads import button_for
from kiosk.club import career
from kiosk.club.classes import ClassList, presses_for
from kiosk.club.ladder import BY_KEY
from kiosk.store import roster
from kiosk.store.enrolment import plan
from kiosk.testing.autoplay import presses
from tests.club import press
from tests.playing import game, operate, scene

NAMES = [
    "ADA",
    "BEN",
    "CAL",
    "DEV",
    "EVA",
    "FIN",
    "GUS",
    "HAN",
    "IVY",
    "JAY",
    "KIM",
    "LEO",
    "MIA",
    "NED",
    "OLI",
    "OLI",
    "PIP",
    "QUI",
    "RAJ",
    "SAM",
    "TOM",
    "UMA",
    "VIC",
    "WIL",
    "XAN",
    "YAS",
    "ZOE",
    "AMY",
    "BOB",
    "CAT",
    "DAN",
    "ELI",
    "FAY",
    "GIL",
    "HUG",
    "IDA",
    "JON",
    "KAI",
    "LIV",
    "WWW",
]


def records(cab):
    return cab.backstage.store.records


def add_class(cab, children=6, name="3B", gym=None, first=0):
    """Returns the class. With a `gym`, nobody needs a try-out."""
    store = cab.backstage.store
    letters = NAMES[first:][:children] if isinstance(children, int) else children
    (enrolment,) = plan([ClassList(name, tuple(letters))], replace(store.records, classes=()))
    number = len(store.records.classes) + 1
    group = enrolment.group._replace(number=number)
    store.change(lambda records: replace(records, classes=(*records.classes, group)))
    for card in enrolment.joining:
        store.change(roster.add_boxer(card, group.id, card.initials))
        if gym:
            store.change(roster.amend(card.id, lambda boxer: career.moved(boxer, BY_KEY[gym])))
    return group


def child(cab, initials):
    return next(boxer for boxer in records(cab).boxers if boxer.card.initials == initials)


def find_mine(cab, boxer, panel="p1"):
    """By the presses on its card, from the main menu."""
    press(cab, panel, 9, 3, *presses_for(boxer.card, records(cab).school_class(boxer.class_id)))


def start_practice(cab):
    operate(cab, "Classes", "Class practice")


def called(cab):
    """By panel, the boxer that is wanted there, or None for a guest."""
    return {f"p{at + 1}": call.boxer for at, call in cab.backstage.stage.top.calls.items()}


def come(cab, *panels):
    """Those who are called to these panels, or else to both, say that they are there."""
    cab.advance(1)
    for panel, boxer in called(cab).items():
        if panel in panels or not panels:
            cab.tap(*(f"{panel}.{button}" for button in (boxer and boxer.code) or ["roll"]))


def answer(cab, seat, right=True):
    """Returns whether there was a sum to answer."""
    if scene(cab) != "game" or game(cab)["phases"][seat] not in ("asking", "mending"):
        return False
    button = button_for(game(cab)["answers"][seat])
    right = right or game(cab)["phases"][seat] == "mending"
    panel = f"p{game(cab).get('panels', [0, 1])[seat] + 1}"
    cab.tap(f"{panel}.{button if right else button % 9 + 1}", f"{panel}.enter")
    return True


def spar(cab, seats=(0, 1), seconds=4):
    """From the call to the result, with every sum right."""
    come(cab)
    while scene(cab) == "game":
        cab.advance(seconds)
        for seat in seats:
            answer(cab, seat)


def wait_for(cab, name):
    for _ in range(200):
        if scene(cab) == name:
            return
        cab.advance(0.5)
    raise AssertionError(f"it is still at {scene(cab)}")


def open_tournament(cab, *switches):
    for label in ("Head to Head", "Addition", *switches, "Tournament"):
        cab.choose(label)


def enter_guests(cab, count):
    open_tournament(cab)
    press(cab, "p1", *[1] * count, 5)


def win_the_fight(cab, panel="p1", is_under_way=False, stay=False):
    """From the call to what follows the result, or to `stay` on that. The rival enters nothing."""
    if not is_under_way:
        come(cab)
    cab.settle()
    for move in presses(cab):
        if move[0].startswith(panel) or move[0].endswith("roll"):
            cab.tap(*move)
        cab.advance(3)
        cab.settle()
    while scene(cab) in ("result", "award") and not stay:
        cab.advance(2)
        cab.tap("p1.enter")
