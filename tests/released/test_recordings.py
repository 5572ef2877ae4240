"""A seed gives the games that the first release gave, and its saved games go on as they did."""

import json
from pathlib import Path

import pytest

from tests.released import recording
from tests.upkeep.spoiling import old_database

RECORDED = json.loads(Path(__file__).with_name("recordings.json").read_text())


@pytest.mark.parametrize(("options", "labels"), recording.GAMES)
def test_dice_computers_lamps_sounds_and_timing(data, options, labels):
    recorded = RECORDED["games"][recording.name(options, labels)]
    assert recording.play(data, options, labels) == recorded


@pytest.mark.parametrize("cut", RECORDED["resumed"], ids=lambda cut: cut["game"])
def test_a_saved_game_resumes_with_the_same_throws_to_come(data, cut):
    saved = cut["saved"].replace("'", "''")
    old_database(data / "kiosk.db", f"UPDATE state SET value = '{saved}' WHERE name = 'game'")
    assert recording.resume(data, cut["game"]) == cut["then"]


@pytest.mark.parametrize("line", recording.SIMULATIONS)
def test_simulate_prints_the_same(line):
    assert recording.simulate(line) == RECORDED["simulated"][line]
