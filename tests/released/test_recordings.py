"""A seed gives the games that the first release gave, and its saved games go on as they did."""

import json
from pathlib import Path

import pytest

from kiosk.club.seats import seats_of
from kiosk.games.ten_thousand.commentary import lesson
from kiosk.scenes.match.saved import decode
from kiosk.text.language import english
from tests.playing import game
from tests.released import recording
from tests.upkeep.spoiling import old_database

RECORDED = json.loads(Path(__file__).with_name("recordings.json").read_text())


def put_in(data, saved):
    quoted = saved.replace("'", "''")
    old_database(data / "kiosk.db", f"UPDATE state SET value = '{quoted}' WHERE name = 'game'")


@pytest.mark.parametrize(("options", "labels"), recording.GAMES)
def test_dice_computers_lamps_and_sounds(data, options, labels):
    recorded = RECORDED["games"][recording.name(options, labels)]
    assert recording.play(data, options, labels) == recorded


@pytest.mark.parametrize("cut", RECORDED["resumed"], ids=lambda cut: cut["game"])
def test_a_saved_game_resumes_with_the_same_throws_to_come(data, cut):
    put_in(data, cut["saved"])
    assert recording.resume(data, cut["game"]) == cut["then"]


@pytest.mark.parametrize("cut", RECORDED["lucky"], ids=lambda cut: cut["game"])
def test_a_saved_game_against_a_lucky_computer_resumes_and_ends(boot, data, cut):
    put_in(data, cut["saved"])
    cab = boot()
    cab.tap("select")
    corners = json.loads(cut["saved"])["state"]["corners"]
    assert game(cab)["numbers"] == [corner["numbers"] for corner in corners]
    cab.settle()
    list(recording.steps(cab, cut["game"], seed=2))
    assert game(cab)["winners"]


@pytest.mark.parametrize("line", recording.SIMULATIONS)
def test_simulate_prints_the_same(line):
    assert recording.simulate(line) == RECORDED["simulated"][line]


def saved_with(field):
    cuts = [cut["saved"] for cut in RECORDED["resumed"]]
    return [saved for saved in cuts if json.loads(saved)["match"][field]]


@pytest.mark.parametrize("saved", saved_with("slip"))
def test_the_costliest_choice_so_far_is_still_told(saved):
    loaded = decode(saved)
    told = lesson(loaded.notes, seats_of(loaded.match)).detail
    assert english(told) == json.loads(saved)["match"]["slip"]["story"]


@pytest.mark.parametrize("saved", saved_with("show_target"))
def test_a_game_that_showed_the_target_still_makes_no_top_score(saved):
    state = decode(saved).match.state
    assert state.show_target
    assert 0 in state.helped
