"""Career, played with the buttons."""

import re
from pathlib import Path

import pytest

from kiosk.club import career
from kiosk.club.ladder import BY_KEY, GYMS
from kiosk.store import remote
from kiosk.store.roster import amend
from tests.careers import (
    at_gym,
    back_to_the_map,
    begin,
    fight,
    open_the_map,
    punch,
    right_button,
    seat,
    wait_for_a_sum,
)
from tests.club import ADA, BEN, enrol, sign_in
from tests.playing import game, lit, operate, scene, set_option, start, words


def ada(cab):
    cab.settle()
    return cab.backstage.store.records.boxer(ADA.id)


def test_it_is_card_5_and_one_roll_starts_a_bout(cab):
    assert cab.menu()[4] == "Career"
    open_the_map(cab)
    begin(cab)
    assert (game(cab)["bout"], game(cab)["gym"]) == ("try_out", "counting")


def test_the_first_three_gyms_are_won_in_turn_and_dress_the_boxer(cab):
    seat(cab, at_gym("counting"))
    bouts = []
    while career.home_gym(ada(cab)).place < 3:
        fight(cab)
        bouts.append((game(cab)["gym"], game(cab)["bout"]))
        back_to_the_map(cab)
    assert [gym for gym, kind in bouts if kind == "title"] == [gym.key for gym in GYMS[:3]]
    assert len(bouts) < 12
    assert ada(cab).card.gear == ("spotted-wings", "chick-slippers", "frog-goggles")


def test_the_last_title_leaves_every_gym_open(cab):
    seat(cab, at_gym("table-12", is_ready=True))
    fight(cab)
    back_to_the_map(cab)
    assert all(career.has_won(ada(cab), gym) for gym in GYMS)
    cab.advance(1)
    cab.tap(*["p1.4"] * 20)
    begin(cab)
    assert (game(cab)["gym"], game(cab)["bout"]) == ("counting", "sparring")


@pytest.mark.parametrize(
    "labels", [("Main Event", "Addition", "1 player"), ("Training", "Addition")]
)
def test_what_was_won_is_worn_in_other_games(boot, data, labels):
    enrol(data, at_gym("dice-to-6"))
    sign_in(cab := boot(), ADA)
    start(cab, *labels)
    while scene(cab) != "game":
        cab.advance(1)
        cab.tap("p1.roll")
        cab.settle()
    assert "cat+spotted-wings" in repr(cab.backstage.picture().view)


def test_a_miss_is_taught_aloud_and_then_put_right(cab):
    seat(cab, at_gym("table-7", is_ready=True))
    begin(cab)
    asked, answer = game(cab)["sums"], game(cab)["answers"][0]
    punch(cab, right=False)
    wait_for_a_sum(cab)
    assert any(" times " in line for line in cab.spoken)
    assert (game(cab)["sums"], game(cab)["phases"]) == (asked, ["mending"])
    punch(cab, right=False)
    assert lit(cab) == {f"p1.{right_button(cab)}"} and str(answer) in words(cab)
    punch(cab)
    assert (game(cab)["phases"], game(cab)["scores"]) == (["hit"], [0])


def test_typing_the_digits_is_right_too(cab):
    seat(cab, at_gym("table-12", is_ready=True))
    begin(cab)
    while scene(cab) == "game":
        digits = str(game(cab)["answers"][0]).replace("0", "")
        cab.tap(*(f"p1.{digit}" for digit in digits), "p1.enter")
        assert game(cab)["phases"] == ["hit"]
        wait_for_a_sum(cab)


def test_copying_the_dice_is_neither_a_punch_nor_a_miss(cab):
    seat(cab, at_gym("dice-to-12", is_ready=True))
    begin(cab)
    while len(dice := set(re.findall(r"\d", game(cab)["sums"][0]))) < 2:
        punch(cab)
        wait_for_a_sum(cab)
    before = game(cab)
    cab.tap(*(f"p1.{face}" for face in dice), "p1.enter")
    assert game(cab) == before and "p1.enter" not in lit(cab)


def test_a_miss_in_the_practice_can_be_put_right(cab):
    start(cab, "How to Play", "Career")
    cab.advance(1)
    cab.tap("p1.enter")
    punch(cab, right=False)
    punch(cab)
    assert "6 + 6 = 12" in words(cab) and "got it" in words(cab).lower()


def test_somebody_always_right_at_seven_seconds_wins_stars(cab):
    seat(cab, at_gym("dice-to-12"))
    for _ in range(2):
        fight(cab, seconds=7)
        back_to_the_map(cab)
    assert career.stars(ada(cab), BY_KEY["dice-to-12"]) > 0


def test_three_misses_lose_a_title_fight_which_is_then_earned_again(cab):
    seat(cab, at_gym("bonds", is_ready=True))
    fight(cab, right=False)
    back_to_the_map(cab)
    assert not career.has_won(ada(cab), BY_KEY["bonds"])
    begin(cab)
    assert game(cab)["bout"] == "sparring"


@pytest.mark.parametrize("right", [True, False])
def test_a_power_cut_loses_nothing_of_a_bout(boot, data, right):
    seat(cab := boot(), at_gym("table-3", is_ready=True))
    begin(cab)
    punch(cab)
    wait_for_a_sum(cab)
    punch(cab, right=right)
    wait_for_a_sum(cab)
    before = game(cab)
    cab.advance(1)
    cab.power_cut()
    (cab := boot()).choose("Resume")
    wait_for_a_sum(cab)
    assert game(cab) == before
    while scene(cab) == "game":
        punch(cab)
        wait_for_a_sum(cab)
    cab.advance(1)
    cab.power_cut()
    assert career.home_gym(remote.read(data).boxer(ADA.id)).key == "table-4"


def test_a_stored_career_and_its_bout_open_whole(boot, data):
    data.mkdir()
    (data / "kiosk.db").write_bytes(
        (Path(__file__).parents[1] / "fixtures/v4-career.db").read_bytes()
    )
    boxer = remote.read(data).boxer(ADA.id)
    assert (boxer.career.gym, boxer.career.knockouts, len(boxer.belts)) == ("table-4", 1, 14)
    (cab := boot()).choose("Resume")
    assert (game(cab)["gym"], game(cab)["scores"]) == ("table-4", [1])


def test_the_teacher_can_move_a_child(boot, data):
    enrol(data, ADA, BEN)
    operate(cab := boot(), "Boxers", "ADA", "Career", "Bonds to 10")
    cab.settle()
    assert [boxer.career.gym for boxer in remote.read(data).boxers] == ["bonds", ""]


def test_a_pinned_table_is_everybodys_and_moves_nobody(cab):
    set_option(cab, "Young players", "Career table", "× 8")
    seat(cab, at_gym("bonds"))
    fight(cab)
    assert game(cab)["gym"] == "table-8"
    assert ada(cab).career.gym == "bonds"


def test_a_child_sent_back_climbs_out_again(cab):
    seat(cab, career.moved(at_gym("bonds"), BY_KEY["counting"]))
    for _ in range(3):
        fight(cab)
        back_to_the_map(cab)
    assert career.home_gym(ada(cab)).key == "bonds"


def test_a_move_during_a_bout_shows_on_the_next_map(cab):
    seat(cab, at_gym("counting"))
    begin(cab)
    cab.backstage.store.change(amend(ADA.id, lambda it: career.moved(it, BY_KEY["table-5"])))
    while scene(cab) == "game":
        punch(cab)
        wait_for_a_sum(cab)
    back_to_the_map(cab)
    assert "5 times table" in words(cab)


def test_a_right_pick_with_no_enter_is_not_marked_wrong(cab):
    seat(cab, at_gym("bonds", is_ready=True))
    begin(cab)
    cab.tap(f"p1.{right_button(cab)}")
    cab.advance(26)
    assert game(cab)["scores"] == [1]


def test_to_quit_a_title_fight_that_is_lost_does_not_undo_that(cab):
    seat(cab, at_gym("bonds", is_ready=True))
    begin(cab)
    for right in (False, True, False, True, False):
        wait_for_a_sum(cab)
        punch(cab, right=right)
    cab.hold("select", 3.1)
    cab.choose("Quit")
    assert ada(cab).career.lost_at == "bonds"
