"""No faulty switch wipes a score, or keeps the cabinet awake."""

import pytest

from tests.playing import earn_score, faults_in, operate, scene, start, table, words
from tests.upkeep.spoiling import files

KEPT = [("B", 127)]


@pytest.fixture
def cab(boot):
    """One score in the table, and another that an undo would bring back."""
    cab = boot()
    earn_score(cab, "A", 9)
    cab.hold("reset", 3.1)
    earn_score(cab, "B", 8)
    return cab


def open_for(cab, seconds):
    cab.release("reset")
    cab.advance(seconds)
    cab.press("reset")


def assert_nothing_lost(cab):
    assert table(cab) == KEPT
    cab.release("reset")
    cab.advance(10.1)
    operate(cab, "Undo last reset")
    assert table(cab) == [("A", 126), *KEPT]


class TestReset:
    def test_a_jam_that_begins_with_a_long_gap_loses_nothing(self, cab):
        cab.press("reset")
        cab.advance(5)
        open_for(cab, 1.2)
        cab.advance(60)
        assert_nothing_lost(cab)

    def test_a_hold_that_goes_on_for_15_s_was_a_jam(self, cab, data):
        cab.press("reset")
        cab.advance(14.9)
        assert table(cab) == [] and faults_in(data) == ()
        cab.advance(0.2)
        assert faults_in(data) == ("RESET was jammed",)
        assert "Stuck: RESET" in cab.text("hdmi")
        assert_nothing_lost(cab)

    @pytest.mark.parametrize("seconds", [3.1, 14.9])
    def test_one_that_ends_sooner_stands_whatever_the_switch_does_later(self, cab, seconds):
        cab.hold("reset", seconds)
        cab.advance(10.1)
        cab.hold("reset", 20)
        assert table(cab) == []

    def test_an_operator_who_taps_straight_after_a_hold_is_no_jam(self, cab, data):
        cab.hold("reset", 3.1)
        for _ in range(30):
            cab.tap("reset")
            cab.advance(0.7)
        assert (table(cab), faults_in(data)) == ([], ())

    def test_nor_is_one_who_holds_after_many_taps(self, cab):
        for _ in range(30):
            cab.tap("reset")
            cab.advance(0.7)
        cab.hold("reset", 3.1)
        assert table(cab) == []

    @pytest.mark.parametrize("every", [0.7, 2, 5, 12, 20])
    def test_a_jam_that_opens_for_15_ms_again_and_again(self, cab, data, every):
        cab.press("reset")
        for _ in range(round(60 / every)):
            cab.advance(every)
            open_for(cab, 0.015)
        cab.advance(4)
        assert scene(cab) in ("menu", "attract")
        assert faults_in(data) == ("RESET was jammed",)
        assert_nothing_lost(cab)

    def test_so_too_if_it_was_jammed_at_the_boot(self, cab, boot):
        cab.close()
        cab = boot(held=["reset"])
        for _ in range(2):
            open_for(cab, 0.015)
            cab.advance(4)
            assert table(cab) == KEPT
        assert_nothing_lost(cab)

    def test_a_score_made_during_a_jam_is_kept_as_well(self, cab):
        cab.press("reset")
        cab.advance(3.1)
        earn_score(cab, "C", 7)
        cab.advance(15)
        assert table(cab) == [*KEPT, ("C", 128)]

    def test_a_power_cut_in_a_jam_does_not_make_the_reset_stand(self, cab, boot):
        cab.press("reset")
        cab.advance(5)
        cab.power_cut()
        assert_nothing_lost(boot(held=["reset"]))

    def test_nor_does_one_straight_after_a_hold_undo_it(self, cab, boot):
        cab.hold("reset", 3.1)
        cab.power_cut()
        boot().close()
        assert table(boot(held=["reset"])) == []

    @pytest.mark.parametrize(("open_seconds", "trusted"), [(9.9, False), (10.1, True)])
    def test_once_stuck_it_is_trusted_after_10_s_open(self, cab, boot, open_seconds, trusted):
        cab.close()
        cab = boot(held=["reset"])
        cab.release("reset")
        cab.advance(open_seconds)
        assert ("leave reset alone" in words(cab)) != trusted
        cab.hold("reset", 3.1)
        assert table(cab) == ([] if trusted else KEPT)

    def test_it_can_stick_in_the_switch_test_too(self, cab):
        operate(cab, "Tests", "Switches")
        cab.press("reset")
        cab.advance(61)
        open_for(cab, 0.015)
        cab.advance(4)
        assert_nothing_lost(cab)

    def test_wired_to_its_normally_closed_tab_and_tapped(self, cab, boot, data):
        cab.close()
        cab = boot(held=["reset"])
        cab.advance(2)
        open_for(cab, 0.15)
        cab.advance(4)
        for screen in ("hdmi", "oled1"):
            assert "normally closed tab" in words(cab, screen)
        assert faults_in(data) == ("Is RESET wired to its normally closed tab?",)
        assert_nothing_lost(cab)


def fire(cab, control, minutes, every=1.0):
    for _ in range(round(minutes * 60 / every)):
        cab.hold(control, 0.03)
        cab.advance(every - 0.07)


class TestChatter:
    @pytest.mark.parametrize(
        ("control", "every"), [("p1.5", 1), ("select", 5), ("reset", 5), ("p2.roll", 120)]
    )
    def test_it_is_named_and_ignored_and_the_cabinet_sleeps(self, cab, data, control, every):
        name = control.upper().replace(".", " ")
        fire(cab, control, 45, every)
        assert cab.status()["asleep"]
        assert faults_in(data) == (f"{name} was chattering",)
        before = files(data)
        cab.sounds.clear()
        fire(cab, control, 10, every)
        assert (files(data), cab.sounds, cab.status()["asleep"]) == (before, [], True)
        assert KEPT[0] in table(cab)
        cab.tap("left")
        assert (f"Chattering: {name}" in cab.text("hdmi")) == (every <= 30)  # or it is forgiven

    def test_the_others_work_and_so_does_it_once_it_has_been_quiet(self, cab):
        fire(cab, "right", 31, 2)
        cab.tap("p1.1")
        before = cab.text("oled1")
        cab.tap("right")
        assert cab.text("oled1") == before and "Chattering: RIGHT" in before
        cab.advance(31)
        assert "chattering" not in words(cab)
        cab.choose("Top Scores")
        assert scene(cab) == "top-scores"

    def test_a_child_may_press_only_roll_for_a_long_while(self, cab, data):
        for _ in range(2):
            fire(cab, "p1.roll", 29, 3)
            cab.tap("p1.1")
        assert faults_in(data) == ()

    def test_passers_by_who_were_taken_for_chatter_can_play_at_once(self, cab):
        fire(cab, "p1.roll", 100, 9 * 60)
        start(cab, "Ten Thousand", "1 player")
        cab.tap("p1.roll")
        cab.settle()
        assert "rattle" in cab.sounds[-6:]

    def test_or_wake_the_cabinet_with_one_button_all_day(self, cab, data):
        fire(cab, "p1.roll", 8 * 60, 11 * 60)
        fire(cab, "p2.roll", 40, 9 * 60)
        assert faults_in(data) == ()
