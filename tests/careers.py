"""Career for tests: boxers part of the way up, and bouts played with the buttons."""

from dataclasses import replace

from kiosk.club import career
from kiosk.club.boxers import Boxer
from kiosk.club.ladder import BY_KEY, GYMS
from kiosk.testing import autoplay
from kiosk.testing.autoplay import right_button as right_button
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
    while autoplay.is_between_sums(cab):
        cab.advance(0.5)


def punch(cab, panel="p1", right=True):
    cab.tap(*autoplay.punch(cab, panel, right))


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
