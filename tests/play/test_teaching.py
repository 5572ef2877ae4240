"""Number Knockout's counters, its hints in steps, a boxer's own help, and the answers it keeps."""

from itertools import combinations

import pytest

from kiosk.arithmetic.facts import FACTS, ON_DICE
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import LONG
from kiosk.arithmetic.operation import Mark
from kiosk.display.counting import cells, layout_now
from kiosk.display.timeline import Timeline
from kiosk.display.views import Pattern, Picture
from kiosk.games.common import teaching
from kiosk.sound.voice import speech
from kiosk.store import remote
from kiosk.testing.autoplay import play_out
from tests.play.test_fair_and_short import be_quicker
from tests.playing import (
    enter,
    game,
    miss_twice,
    reduce_motion,
    roll,
    start,
    table,
    throw,
    walk_up,
    words,
)

SOLO = ("Main Event", "Addition", "1 player")
RACE = ("Head to Head", "Addition", "2 players")
both_screens = pytest.mark.parametrize("screen", ["hdmi", "oled1"])


def cut(cab, boot):
    cab.power_cut()
    cab = boot()
    cab.tap("select")
    return cab


@pytest.mark.parametrize("mode", ON_DICE)
def test_the_counters_add_up_for_every_fact_and_every_total_entered(mode):
    entries = {sum(e): e for size in range(1, 10) for e in combinations(range(1, 10), size)}
    later = Timeline(Picture(Pattern.BLACK), 60)
    for fact in FACTS[mode]:
        for total, entry in entries.items():
            counting = teaching.worked_through(mode, fact.operands, entry, 0, "en")
            step = layout_now(counting, later)
            dice, entered = ([mark for *_, mark in cells(pile)] for pile in (step.dice, step.entry))
            assert sum(map(dice.count, (Mark.FIRST, Mark.SECOND, Mark.LEFT))) == fact.target
            assert entered.count(Mark.ENTERED) + entered.count(Mark.EXTRA) == total
            assert entered.count(Mark.ENTERED) + entered.count(Mark.MISSING) == fact.target
            assert not {Mark.EXTRA, Mark.MISSING} <= set(entered)
            assert all(speech(line, "en") for line in teaching.narration(counting))


class TestAMiss:
    @both_screens
    @pytest.mark.parametrize(
        ("entry", "shown", "said"),
        [
            ((2, 6), "1 too many", "That's too many, by one."),
            ((5,), "2 too few", "You need two more."),
            ((8, 9), "10 too many", "That's too many."),
        ],
    )
    def test_is_shown_and_told_by_how_many(self, cab, screen, entry, shown, said):
        start(cab, *SOLO)
        roll(cab, 3, 4)
        enter(cab, *entry)
        assert "too " not in words(cab, screen)
        enter(cab, *entry)
        assert shown in cab.text(screen)
        cab.advance(4)
        assert cab.spoken[cab.spoken.index("Four plus three makes seven.") + 1] == said

    def test_in_subtraction_the_second_step_comes_as_it_is_spoken(self, cab):
        start(cab, "Main Event", "Subtraction", "1 player")
        roll(cab, 3, 4)
        miss_twice(cab)
        cab.advance(2)
        assert "3 + 4 = 7" in cab.text("hdmi") and "12 − 7 = 5" not in cab.text("hdmi")
        assert cab.spoken[-1] == "Four plus three makes seven."
        cab.advance(1.3)
        assert {"3 + 4 = 7", "12 − 7 = 5", "4 too few"} <= set(cab.text("hdmi"))
        assert {"3+4=7", "12−7", "5", "4 too few"} <= set(cab.text("oled1"))
        assert cab.spoken[-1] == "Twelve take away seven equals five."
        cab.settle()
        assert "You need four more." in cab.spoken

    def test_with_reduced_motion_both_steps_are_there_at_once(self, data, boot):
        reduce_motion(data)
        cab = boot()
        start(cab, "Main Event", "Subtraction", "1 player")
        roll(cab, 3, 4)
        miss_twice(cab)
        assert {"3 + 4 = 7", "12 − 7 = 5"} <= set(cab.text("hdmi"))

    def test_is_kept_from_a_rival_who_is_racing_and_then_each_sees_their_own(self, cab):
        start(cab, *RACE)
        roll(cab, 3, 4)
        miss_twice(cab)
        assert all("too few" not in words(cab, s) for s in ("hdmi", "oled1", "oled2"))
        enter(cab, 9, panel="p2")
        enter(cab, 9, panel="p2")
        assert "6 too few" in cab.text("oled1") and "2 too many" in cab.text("oled2")
        assert "6 too few" in cab.text("hdmi")
        cab.advance(4)
        assert "2 too many" in cab.text("hdmi")
        cab.tap("p1.enter")
        assert game(cab)["round"] == 2

    def test_is_not_taught_again_when_the_rival_throws_the_same(self, cab):
        start(cab, "Main Event", "Addition", "2 players")
        roll(cab, 3, 4)
        miss_twice(cab)
        roll(cab, 3, 4, panel="p2")
        enter(cab, 9, panel="p2")
        enter(cab, 9, panel="p2")
        assert "2 too many" in cab.text("hdmi")


class TestHints:
    @both_screens
    def test_they_come_in_steps_and_each_outlasts_a_power_cut(self, boot, screen):
        cab = boot()
        start(cab, *SOLO)
        roll(cab, 6, 5)
        cab.tap("select")
        steps = "6 + 5 = ?", "6 + 5 = 11", "try "
        for step in steps:
            cab.tap("select")
            assert [shown for shown in steps if shown in words(cab, screen)][-1] == step
            assert ("11" in cab.text(screen)) == (step != steps[0])
            cab = cut(cab, boot)
            assert step in words(cab, screen)

    def test_they_are_spoken_and_start_afresh_with_each_roll(self, cab):
        start(cab, *SOLO)
        roll(cab, 6, 5)
        cab.tap("select", "select")
        cab.advance(0.3)
        assert cab.spoken[-1] == "Count the dots."
        cab.tap("select")
        cab.advance(3)
        assert cab.spoken[-2:] == ["Six plus five makes eleven.", "Now you make eleven."]
        enter(cab, 9, 2)
        roll(cab, 6, 5)
        assert "6 + 5" not in words(cab)
        cab.tap("select")
        assert "6 + 5 = ?" in cab.text("hdmi")


class TestOwnHelp:
    HELP = Help(countdown=20, show_target=True)

    def test_the_target_and_the_longer_second_try_are_for_one_seats_turns(self, cab):
        walk_up(cab, 1, self.HELP)
        start(cab, "Main Event", "Addition", "2 players")
        for seat, (panel, shown, seconds) in enumerate([("p1", False, 5), ("p2", True, 20)]):
            roll(cab, 6, 5, panel=panel)
            assert ("11" in cab.text("hdmi")) == shown
            enter(cab, 1, panel=panel)
            assert game(cab)["countdown"][seat] == pytest.approx(seconds, abs=0.2)
            enter(cab, 9, 2, panel=panel)

    def test_the_other_seat_can_still_make_a_top_score(self, cab):
        walk_up(cab, 1, self.HELP)
        start(cab, "Main Event", "Addition", "2 players")
        play_out(cab)
        assert [score for _initials, score in table(cab)] == game(cab)["scores"][:1]

    def test_in_a_race_the_target_is_in_one_corner_even_after_a_power_cut(self, boot):
        cab = boot()
        walk_up(cab, 1, self.HELP)
        start(cab, *RACE)
        roll(cab, 6, 5)
        cab = cut(cab, boot)
        cab.settle()
        assert {"Make 11", "?"} <= set(cab.text("hdmi"))
        assert "11" in cab.text("oled2") and "11" not in cab.text("oled1")
        enter(cab, 1)
        enter(cab, 1, panel="p2")
        assert game(cab)["countdown"] == pytest.approx([5, 20], abs=0.4)


def after_quitting(cab, data, panel=0):
    """The times that a boxer has stored, by fact."""
    if cab.status()["scene"] == "game":
        cab.hold("select", 3.1)
        cab.choose("Quit")
    cab.advance(5)
    memory = remote.read(data).boxer(f"at{panel}").memory
    return {str(fact): list(times) for fact, times in memory}


def about(seconds):
    return pytest.approx(seconds, abs=0.5)


class TestAnswers:
    @pytest.fixture
    def cab(self, boot):
        cab = boot()
        walk_up(cab, 1)
        walk_up(cab, 0)
        return cab

    def test_only_first_tries_count_and_once_each_across_power_cuts(self, cab, boot, data):
        start(cab, *SOLO)
        roll(cab, 1, 1)
        cab.advance(4)
        enter(cab, 2)
        cab = cut(cab, boot)
        roll(cab, 4, 3)
        enter(cab, 6)
        cab = cut(cab, boot)
        enter(cab, 7)
        roll(cab, 1, 1)  # which can no longer be made
        assert after_quitting(cab, data) == {"1+1": [about(4.2)], "3+4": [None]}

    def test_a_finished_game_keeps_them_all(self, cab, data):
        start(cab, *SOLO)
        for _round in range(3):
            roll(cab, 6, 6)
            miss_twice(cab)
            cab.settle()
        assert after_quitting(cab, data) == {"6+6": [None] * 3}

    def test_a_hinted_one_is_slow_but_the_warning_costs_nothing(self, cab, data):
        start(cab, *SOLO)
        for taps, number in ((1, 7), (2, 8), (0, 9)):
            roll(cab, 4, number - 4)
            cab.tap(*["select"] * taps)
            enter(cab, number)
        assert after_quitting(cab, data) == {"3+4": [about(0.3)], "4+4": [LONG], "4+5": [about(0)]}

    def test_one_with_the_target_shown_is_left_out(self, boot, data):
        cab = boot()
        walk_up(cab, 0, Help(show_target=True))
        start(cab, *SOLO)
        roll(cab, 4, 3)
        enter(cab, 7)
        assert after_quitting(cab, data) == {}

    @pytest.mark.parametrize(
        ("begun", "rival_takes", "kept"),
        [(7, 1, {"3+4": [about(3.4)]}), (0, 1, {}), (9, 1, {}), (0, 7, {"3+4": [about(9.4)]})],
        ids=["own work, though taken", "could have been copied", "was wrong", "was slow already"],
    )
    def test_once_a_rival_has_given_the_target_away(self, cab, data, begun, rival_takes, kept):
        start(cab, *RACE)
        throw(cab, 4, 3)
        cab.tap(*[f"p2.{begun}"] * bool(begun))
        cab.advance(rival_takes)
        enter(cab, 7)
        cab.advance(2)
        enter(cab, *(({begun} ^ {7}) - {0}), panel="p2")
        assert "7 was taken" in words(cab)
        assert after_quitting(cab, data, 1) == kept

    def test_a_time_out_with_no_entry_is_a_miss_and_one_after_a_miss_is_no_other(self, cab, data):
        start(cab, *RACE)
        roll(cab, 4, 3)
        enter(cab, 1)
        cab.advance(31)
        assert after_quitting(cab, data) == {"3+4": [None]}
        assert remote.read(data).boxer("at1").memory[0].times == (None,)

    def test_a_held_entry_is_timed_to_its_enter(self, cab, data):
        start(cab, "Head to Head", "Addition", "Even match", "2 players")
        be_quicker(cab)
        roll(cab, 4, 3)
        enter(cab, 7)
        assert "winding up" in words(cab)
        cab.advance(13)
        assert after_quitting(cab, data)["3+4"] == [about(0.2)]
