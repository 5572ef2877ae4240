"""Career for tests: boxers part of the way up, and bouts played with the buttons."""

from dataclasses import replace

from kiosk.arithmetic.pads import button_for
from kiosk.club import career
from kiosk.club.boxers import Boxer
from kiosk.club.ladder import BY_KEY, GYMS
from tests.club import ADA, sign_in
from tests.playing import game, scene


def at_gym(key, card=ADA, is_ready=False):
    """A boxer who has won every gym below. If `is_ready`, it knows all of this one's facts too."""
    gym = BY_KEY[key]
    belts = tuple(lower.belt for lower in GYMS[: gym.place])
    boxer = career.moved(Boxer(career.dressed(card, belts), belts=belts), gym)
    return replace(boxer, memory=tuple((fact, (2.0, 2.0)) for fact in gym.facts * is_ready))


def seat(cab, boxer, panel="p1"):
    """Make this the only boxer, and open its map."""
    cab.backstage.store.change(lambda records: replace(records, boxers=(boxer,)))
    sign_in(cab, boxer.card, panel)
    open_the_map(cab, panel)


def open_the_map(cab, panel="p1"):
    cab.tap(f"{panel}.5")
    cab.settle()
    cab.advance(1)
    cab.tap(f"{panel}.roll")  # whoever is signed in, or else a guest
    cab.settle()
    assert scene(cab) == "career", cab.menu()


def begin(cab, panel="p1"):
    cab.advance(1)
    cab.tap(f"{panel}.roll")
    wait_for_a_sum(cab)


def wait_for_a_sum(cab):
    """Or for the end of the bout. Any lesson is watched through."""
    while scene(cab) == "game" and game(cab)["phases"][0] not in ("asking", "mending"):
        cab.advance(0.5)


def right_button(cab):
    return button_for(game(cab)["answers"][0])


def punch(cab, panel="p1", right=True):
    button = right_button(cab)
    cab.tap(f"{panel}.{button if right else button % 9 + 1}", f"{panel}.enter")


def fight(cab, panel="p1", right=True, seconds=1):
    """A bout from the map to its result, with every first try right, or every one wrong."""
    begin(cab, panel)
    while scene(cab) == "game":
        cab.advance(seconds)
        punch(cab, panel, right or game(cab)["phases"] == ["mending"])
        wait_for_a_sum(cab)


def back_to_the_map(cab, panel="p1"):
    while scene(cab) != "career":
        assert scene(cab) in ("result", "award"), scene(cab)
        cab.advance(2)
        cab.tap(f"{panel}.roll")
