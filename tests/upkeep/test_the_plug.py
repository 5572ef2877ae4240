"""Pulling the plug undoes nothing that has been seen, and gains no time."""

import pytest

from kiosk.store import remote
from tests.playing import (
    BUST,
    THREE_ONES,
    enter,
    game,
    miss_twice,
    roll,
    start,
    table,
    throw,
    words,
)

SOLO = ("Main Event", "Addition", "1 player")
#: What resuming takes on the mock's clock: SELECT is let go, and 40 ms pass.
RESUMING = 0.08


def cut(cab, boot):
    cab.power_cut()
    cab = boot()
    cab.tap("select")
    return cab


@pytest.fixture
def solving(boot):
    cab = boot()
    start(cab, *SOLO)
    roll(cab, 4, 2)
    cab.advance(1)
    return cab


def finish_badly(cab):
    while game(cab)["winners"] is None:
        if cab.lamps["p1.roll"]:
            roll(cab, 6, 6)
        miss_twice(cab)
        cab.settle()


def test_a_hint_stands(solving, boot):
    solving.tap("select", "select")
    assert "count the dots" in words(solving)
    cab = cut(solving, boot)
    finish_badly(cab)
    assert table(cab) == []


def test_two_misses_stand(solving, boot):
    miss_twice(solving)
    cab = cut(solving, boot)
    cab.settle()
    assert game(cab)["scores"] == [45]


def test_a_bank_stands(boot):
    cab = boot()
    start(cab, "Ten Thousand", "1 player")
    roll(cab, *THREE_ONES)
    cab.tap("p1.enter")
    assert game(cut(cab, boot))["scores"] == [1000]


class TestThePictureWaitsForTheDisk:
    def test_a_miss_is_shown_once_it_is_written_but_its_lamps_never_wait(self, solving, data):
        cab = solving
        cab.tap("p1.1")
        cab.advance(1)
        before = cab.text("hdmi"), cab.text("oled1")
        with cab.holding_writes():
            cab.tap("p1.enter")
            assert (cab.text("hdmi"), cab.text("oled1")) == before
            assert cab.lamps["p1.1"] and not cab.lamps["p1.enter"]
        assert cab.text("hdmi") != before[0] and '"wrong"' in remote.read(data).game

    @pytest.mark.parametrize(("seconds", "shown"), [(0.15, False), (0.21, True)])
    def test_a_hint_is_shown_after_a_fifth_of_a_second_at_most(self, solving, seconds, shown):
        solving.tap("select")
        solving.stall_disk(3)
        solving.press("select")
        solving.advance(0.04)
        solving.release("select")
        solving.advance(0.011 + seconds)  # a release counts once its bounce is over
        assert ("count the dots" in words(solving)) == shown

    def test_dice_land_without_waiting_since_their_throw_has_been_written(self, boot):
        start(cab := boot(), "Ten Thousand", "2 players")
        cab.tap("p1.enter")  # skips the roll-off
        cab.settle()
        thrower = game(cab)["turn"]
        cab.load_dice(*BUST)
        cab.tap(f"p{thrower + 1}.roll")
        cab.stall_disk(3)
        cab.advance(0.85)
        assert "bust" in words(cab)
        cab.power_cut()
        (cab := boot()).choose("Resume")
        assert game(cab)["turn"] == 1 - thrower

    def test_one_move_after_another_holds_each_back_for_its_own_time(self, cab):
        start(cab, "Head to Head", "Addition", "2 players")
        roll(cab, 4, 2)
        cab.tap("p1.1", "p2.2")
        cab.stall_disk(3)
        seen = [cab.text("hdmi")]
        cab.tap("p1.enter", "p2.enter")
        for seconds in (0, 0.06, 0.08):
            cab.advance(seconds)
            seen.append(cab.text("hdmi"))
        assert seen[0] == seen[1] != seen[2] != seen[3]

    def test_a_pick_does_not_wait(self, solving):
        before = solving.text("hdmi")
        solving.stall_disk(3)
        solving.tap("p1.1")
        assert solving.text("hdmi") != before


@pytest.mark.parametrize("slow_disk", [False, True])
@pytest.mark.parametrize("waited", [0, 0.3, 0.55, 0.7, 0.9, 1.3, 2.35, 3.3])
def test_a_countdown_gains_nothing_and_loses_at_most_a_second(solving, boot, waited, slow_disk):
    enter(solving, 1)
    solving.advance(waited)
    if slow_disk:
        solving.stall_disk(1)
        solving.advance(0.15)
    (left,) = game(solving)["countdown"]
    assert left - 1 - RESUMING <= game(cut(solving, boot))["countdown"][0] <= left - RESUMING + 0.01


def test_nor_with_picks_in_it_nor_cut_after_cut(solving, boot):
    cab = solving
    enter(cab, 1)
    for picks in (1, 0):
        cab.advance(0.7)  # just before the save that would have come by itself
        cab.tap(*["p1.2"] * picks)
        cab.advance(0.3)
        (left,) = game(cab)["countdown"]
        cab = cut(cab, boot)
        assert game(cab)["countdown"][0] <= left - RESUMING + 0.01


def seconds_until(cab, condition):
    began = cab.now
    while not condition(game(cab)) and cab.now < began + 60:
        cab.advance(0.02)
    return cab.now - began


@pytest.mark.parametrize("waited", [0.5, 2.7, 9, 19])
def test_nor_does_the_wait_before_a_races_countdown(boot, waited):
    cab = boot()
    start(cab, "Head to Head", "Addition", "2 players")
    roll(cab, 4, 2)
    enter(cab, 6)
    cab.advance(waited)
    took = seconds_until(cut(cab, boot), lambda state: state["scores"] == [1, 0])
    assert 25 - waited - 3.2 <= took <= 25 - waited


@pytest.mark.parametrize("share", [0, 0.3, 0.6, 0.95])
def test_a_computer_does_not_start_thinking_again(boot, tmp_path, share):
    def race(folder):
        cab = boot(folder=folder)
        start(cab, "Head to Head", "Addition", "vs Computer", "Contender")
        throw(cab, 4, 2)
        return cab

    def answered(state):
        return len(state["numbers"][1]) < 9

    uncut = race(tmp_path / "uncut")
    thinking = seconds_until(uncut, answered)
    assert 2 < thinking < 20
    cab = race(tmp_path / "data")
    cab.advance(share * thinking)
    cab = cut(cab, boot)
    left = (1 - share) * thinking
    assert left - 1.15 <= seconds_until(cab, answered) <= left
    assert game(cab)["numbers"] == game(uncut)["numbers"]


def test_with_no_clock_running_nothing_is_written_while_a_player_thinks(solving, data):
    enter(solving, 1)
    enter(solving, 6)
    solving.advance(1)
    before = remote.read(data)
    solving.advance(60)
    assert remote.read(data) == before
