"""Rude initials, and what the operator can do about any."""

from itertools import product

import pytest

from kiosk.scenes.wheel import LETTERS
from kiosk.text.rude import is_rude
from tests.club import ADA, enrol, press, sign_in
from tests.playing import (
    earn_score,
    finish_main_event,
    operate,
    scene,
    set_option,
    spell,
    start,
    table,
    words,
)

EDITING = "Reset scores", "Initials"


@pytest.mark.parametrize(
    "rude",
    ["ASS", "A55", "455", "KKK", "5EX", "T1T", "FVK", "PT4", "HDP", "CU1", "FDP", "F1K", "55"],
)
def test_each_language_and_digits_for_letters(rude):
    assert is_rude(rude)


def test_ordinary_initials_and_nearly_all_others_are_taken():
    assert not any(map(is_rude, ["", "A", "AS", "AAA", "ANA", "TIM", "SAM", "LUC", "UTE", "007"]))
    every = ["".join(signs) for signs in product(LETTERS, repeat=3)]
    assert sum(map(is_rude, every)) < len(every) / 100


class TestRefusing:
    @pytest.fixture
    def cab(self, cab):
        finish_main_event(cab)
        cab.tap("p1.enter")
        return cab

    @pytest.mark.parametrize("rude", ["A55", "FU"])
    def test_the_wheel_asks_again_and_the_score_is_kept(self, cab, rude):
        spell(cab, rude)
        assert (scene(cab), cab.sounds[-1], table(cab)) == ("initials", "refuse", [("---", 126)])
        assert all("try other letters" in words(cab, screen) for screen in ("hdmi", "oled1"))
        spell(cab, "AL")
        assert table(cab) == [("AL", 126)]

    def test_walking_away_does_not_get_them_past(self, cab):
        cab.tap(*["right"] * 5, "select", *["right"] * 15, "select")
        assert {"F", "U"} <= set(cab.text("hdmi"))
        cab.advance(50)
        assert (scene(cab), table(cab)) == ("top-scores", [("---", 126)])


def test_a_boxer_cannot_have_them_either_unless_the_operator_gives_them(boot, data):
    enrol(data, ADA)
    cab = boot()
    start(cab, "Boxers", "New boxer", "Cap", "Red")
    spell(cab, "KKK")
    assert (scene(cab), cab.sounds[-1]) == ("initials", "refuse")
    operate(cab, "Boxers", "ADA", "Rename")
    spell(cab, "CON")
    cab.tap("reset")
    cab.advance(200)
    cab.tap("select")
    sign_in(cab, ADA)
    finish_main_event(cab)
    cab.tap("select", "select")
    assert (scene(cab), table(cab)) == ("top-scores", [("CON", 126)])


def test_the_operator_changes_or_blanks_them_and_the_score_stays(boot, data):
    cab = boot()
    earn_score(cab, "B", 9)
    earn_score(cab, "CCC", 8)
    operate(cab, *EDITING, "Addition", "2. CCC", "Change")
    spell(cab, "DAN")
    assert "initials changed" in words(cab)
    start(cab, "1. B", "Blank")
    cab.power_cut()
    cab = boot()
    assert table(cab) == [("---", 126), ("DAN", 127)]
    assert cab.backstage.store.records.top_scores(recent=True) == cab.top_scores()


def test_turned_off_nobody_is_asked_and_scores_are_still_kept(boot, data):
    enrol(data, ADA)
    cab = boot()
    set_option(cab, *EDITING, "Ask for them")
    sign_in(cab, ADA)
    finish_main_event(cab)
    cab.tap("select")
    assert (scene(cab), table(cab)) == ("top-scores", [("---", 126)])
    press(cab, "p1", "roll", 9, 2, 1, 1)
    assert cab.menu()[0] == "Yes"
