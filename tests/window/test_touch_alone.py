"""With nothing but a finger, each kind of screen can be left and each game paused."""

import pytest

from kiosk.club.boxers import Card
from kiosk.controls import Ask, Control
from kiosk.games.catalogue import with_cards
from kiosk.hal.desktop.skin import Tool
from kiosk.store import roster
from kiosk.store.pin import Pin
from kiosk.text.language import english

NOWHERE = 2, 2
SOLO = "Main Event", "Addition", "1 player"


def showing(rig):
    return type(rig.stage.top).__name__


def is_home(rig):
    return len(rig.stage.scenes) == 1 and "How to Play" in rig.menu()


def choose(rig, *labels):
    """A long list shows only a part of itself, so the arrow may have to bring a label on show."""
    for label in labels:
        while not rig.shows_option(label):
            rig.touch(Control.RIGHT, then=0.05)
        rig.touch(label)


def hold_the_cog(rig):
    rig.finger(rig.spot(Tool.OPERATOR), True)
    rig.wait(2.1)
    rig.finger(rig.spot(Tool.OPERATOR), False)
    rig.wait()


def roll(rig, *dice):
    rig.settle()
    rig.stage.services.loaded_dice.extend(dice)
    rig.touch(Control.P1_ROLL)
    rig.settle()


@pytest.mark.parametrize("game", with_cards().values(), ids=with_cards())
def test_a_game_is_paused_carried_on_and_quit(rig, game):
    choose(rig, english(game.name))
    while rig.menu():
        choose(rig, rig.menu()[0])
    if showing(rig) == "CareerMap":
        roll(rig)
    for then in ("Continue", "Quit"):  # in its introduction, and with dice on the table
        assert showing(rig) == "RealGame"
        rig.touch(Ask.BACK)
        assert rig.status["scene"] == "paused"
        choose(rig, then)
        if then == "Continue":
            roll(rig, 1, 5)
    assert is_home(rig)


@pytest.mark.parametrize(
    ("route", "scene"),
    [
        (("Top Scores",), "TopScores"),
        (("Language",), "LobbyMenu"),
        (("How to Play", "Training"), "Lesson"),
        (("Boxers", "New boxer", "Pirate", "Pink"), "Naming"),
    ],
)
def test_back_leads_home_from_the_lobby(rig, route, scene):
    choose(rig, *route)
    assert showing(rig) == scene and not is_home(rig)
    rig.touch(*[Ask.BACK] * len(route))
    assert is_home(rig)


def test_practice_is_left(rig):
    choose(rig, "How to Play", "Main Event")
    for _ in rig.stage.top.pages():
        rig.touch(Control.P1_ENTER)
    assert showing(rig) == "PracticeScene"
    rig.touch(Ask.BACK, Ask.BACK)
    assert is_home(rig)


def test_back_leads_from_each_of_the_operators_screens_to_the_one_before(rig):
    hold_the_cog(rig)
    for *route, scene in (
        ("Lock with a PIN", "Choosing"),
        ("Health", "Overscan", "Framing"),
        ("Tests", "Switches", "SwitchTest"),
        ("Tests", "Lamps", "LampTest"),
        ("Tests", "Screens", "ScreenTest"),
        ("Tests", "Sounds", "SoundTest"),
        ("Audits", "Totals", "OperatorPages"),
        ("Restore defaults", "OperatorMenu"),
        ("USB stick", "Undo restore", "Notice"),
    ):
        choose(rig, *route)
        assert showing(rig) == scene
        rig.touch(*[Ask.BACK] * len(route))
        assert showing(rig) == "TopMenu"
    rig.touch(Ask.BACK)
    assert is_home(rig)


def test_the_pin_pad_is_left_or_answered(rig, data):
    Pin(data).change("1123")
    hold_the_cog(rig)
    assert rig.status["scene"] == "pin"
    rig.touch(Ask.BACK)
    assert is_home(rig)
    hold_the_cog(rig)
    rig.touch(Control.P1_1, Control.P1_1, Control.P1_2, Control.P1_3, then=0.2)
    assert showing(rig) == "TopMenu"


def test_a_touch_anywhere_ends_attract_mode(rig):
    rig.wait(rig.stage.timings.attract_after + 1)
    assert rig.status["scene"] == "attract"
    rig.touch(NOWHERE)
    assert is_home(rig)


def test_a_deserted_game_is_taken_up_and_quit(rig):
    rig.store.change(roster.add_boxer(Card("rob", "cat", "teal", "ROB")))
    rig.stage.visitors.sign_in(0, "rob")
    choose(rig, *SOLO)
    while rig.menu():
        rig.touch(Control.P1_ROLL)
    roll(rig, 4, 2)
    rig.wait(rig.stage.timings.abandon_after + 1)
    assert showing(rig) == "StillPlaying"
    rig.touch(NOWHERE)
    assert showing(rig) == "StillYou"
    rig.touch("Guest", Ask.BACK, "Quit")
    assert is_home(rig)


def test_the_result_the_initials_wheel_and_the_table_are_left(rig):
    choose(rig, *SOLO)
    for _ in range(3):
        roll(rig, 6, 6)
        rig.touch(*[Control.P1_1, Control.P1_ENTER] * 2)  # two misses end a round
    rig.settle()
    for scene in ("ResultScene", "Initials", "TopScores"):
        assert showing(rig) == scene
        rig.touch(Ask.BACK)
    assert is_home(rig)


def test_big_buttons_that_have_been_put_away_stay_away(rig):
    rig.touch(NOWHERE)
    assert Control.P2_9 in rig.window.skin.places
    rig.touch(Tool.BIG_BUTTONS, NOWHERE)
    assert Control.P2_9 not in rig.window.skin.places
