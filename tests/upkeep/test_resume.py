import shutil

import pytest

from kiosk.games.knockout.presenter import KnockoutPresenter
from kiosk.games.knockout.show import KnockoutShow
from kiosk.scenes.menu import Menu
from kiosk.testing import MockCabinet
from kiosk.testing.autoplay import presses
from tests.playing import BUST, THREE_ONES, faults_in, game, lit, roll, scene, start

GAMES = [
    ("Main Event", "Subtraction", "2 players"),
    ("Main Event", "Addition", "vs Computer", "Rookie"),
    ("Head to Head", "Addition", "2 players"),
    ("Ten Thousand", "3 players"),
    ("Ten Thousand", "vs Computer", "Contender"),
]


def state_of(cab):
    return {key: value for key, value in game(cab).items() if key != "countdown"}


@pytest.mark.parametrize("path", GAMES, ids=" ".join)
def test_power_cut_after_every_single_action(boot, data, tmp_path, path):
    """What is on disk after each press boots, with another seed, into the uncut game's state."""
    cab, copy = boot(), tmp_path / "copy"
    start(cab, *path)
    for move in presses(cab, "subtraction" if "Subtraction" in path else "addition"):
        for control in move:
            cab.tap(control)
            cab.advance(0.5)
            shutil.rmtree(copy, ignore_errors=True)
            shutil.copytree(data, copy)
            ended = game(cab)["winners"] is not None
            cab.settle()
            with MockCabinet(copy, seed=99) as rebooted:
                if not ended:
                    rebooted.choose("Resume")
                    assert state_of(rebooted) == state_of(cab)
                    assert scene(cab) != "game" or lit(rebooted) == lit(cab)
                assert "Resume" not in rebooted.menu()
                assert rebooted.top_scores() == cab.top_scores()
    assert scene(cab) == "result"


@pytest.mark.parametrize("lost_save", [False, True])
def test_pulling_the_plug_cannot_buy_a_different_roll(boot, lost_save):
    cab = boot()
    start(cab, "Ten Thousand", "1 player")
    roll(cab, *BUST)
    cab.stall_disk(60 * lost_save)
    roll(cab)
    seen = game(cab)
    cab.power_cut()
    cab = boot(seed=2)
    cab.choose("Resume")
    if lost_save:
        roll(cab)
    assert game(cab) == seen


def test_nor_take_back_a_roll_that_is_still_in_the_air(boot):
    cab = boot()
    start(cab, "Ten Thousand", "1 player")
    roll(cab, *THREE_ONES)
    cab.load_dice(*BUST[:3])
    cab.tap("p1.roll")
    cab.power_cut()
    cab = boot()
    cab.choose("Resume")
    assert (game(cab)["turn_points"], game(cab)["scores"]) == (0, [0])


def test_the_offer_outlasts_attract_mode_and_new_game_drops_it(boot):
    with boot() as cab:
        start(cab, "Ten Thousand", "2 players")
    cab = boot()
    cab.advance(700)
    cab.tap("left")
    assert (cab.menu(), game(cab)) == (["Resume", "New game"], None)
    cab.choose("New game")
    cab.power_cut()
    assert boot().menu()[0] == "Main Event"


def fail(*_):
    raise ZeroDivisionError


@pytest.mark.logs_errors
@pytest.mark.parametrize("method", ["press", "pause", "lamps", "view"])
def test_an_exception_in_a_scene_is_logged_and_returns_to_the_menu(
    boot, data, monkeypatch, caplog, method
):
    cab = boot()
    start(cab, "Main Event", "Addition", "1 player")
    monkeypatch.setattr(KnockoutShow if method == "pause" else KnockoutPresenter, method, fail)
    roll(cab)
    assert "PICK A GAME" in cab.text("hdmi")
    assert "ZeroDivisionError" in caplog.text
    cab.advance(0.5)
    cab.power_cut()
    assert faults_in(data) == ("ZeroDivisionError in game",)
    monkeypatch.undo()
    # A game that cannot be played would only fail again. One that cannot be shown is not lost.
    assert ("Resume" in boot().menu()) == (method == "view")


@pytest.mark.logs_errors
def test_even_a_broken_menu_stops_nothing_and_is_logged_once(cab, monkeypatch, caplog):
    monkeypatch.setattr(Menu, "view", fail)
    for _ in range(5):
        assert cab.text("oled1") == ["Out of order"]
    assert len(caplog.records) == 1
