"""Class practice, through the buttons."""

from dataclasses import replace

import pytest

from kiosk.club import career
from kiosk.club.classes import GOAL
from kiosk.club.ladder import BY_KEY
from kiosk.store import remote, roster
from kiosk.store.classes import count_right_answers
from tests.club import press
from tests.playing import game, lit, operate, scene, set_option, words
from tests.school import (
    add_class,
    answer,
    called,
    child,
    come,
    records,
    spar,
    start_practice,
    wait_for,
)
from tools.classes import Classroom


@pytest.fixture
def cab(boot):
    return boot()


def names(cab):
    return [boxer.card.initials for boxer in called(cab).values()]


@pytest.fixture
def begun(cab):
    add_class(cab, 4, gym="adding-10")
    start_practice(cab)
    return cab


def test_26_model_children_are_through_in_18_minutes_with_no_teacher(cab):
    room = Classroom(cab, seed=7)
    assert room.practise() <= 18
    assert [len(boxer.history) for boxer in records(cab).boxers] == [1] * 26
    right = sum(boxer.history[0].right for boxer in records(cab).boxers)
    assert records(cab).classes[0].right_answers == right > 100
    assert max(spar.alike for spar in room.spars) == 0
    assert "26/26" in words(cab)


def test_each_child_has_their_own_gyms_facts(cab):
    add_class(cab, 2, gym="counting")
    cab.backstage.store.change(roster.move_to_gym(child(cab, "BEN").card.id, BY_KEY["table-7"]))
    start_practice(cab)
    spar(cab)
    met = {name: {trace.fact for trace in child(cab, name).memory} for name in ("ADA", "BEN")}
    assert met["ADA"] <= set(BY_KEY["counting"].facts)
    assert met["BEN"] & set(BY_KEY["table-7"].own_facts)


def test_a_class_can_be_pinned_to_a_table_without_the_others(cab):
    add_class(cab, 2, gym="counting")
    add_class(cab, 2, "4A", gym="counting", first=2)
    set_option(cab, "Classes", "3B", "Career table", "× 7")
    pinned = [records(cab).pinned_gym(child(cab, name)) for name in ("ADA", "CAL")]
    assert pinned == [BY_KEY["table-7"], None]
    operate(cab, "Classes", "Class practice", "3B")
    spar(cab)
    assert {trace.fact for trace in child(cab, "ADA").memory} & set(BY_KEY["table-7"].own_facts)


def test_a_child_with_a_title_to_fight_for_practises_at_the_next_gym(cab):
    add_class(cab, 1, gym="bonds")
    ada = child(cab, "ADA")
    ready = replace(ada, career=ada.career._replace(stars=(("bonds", 7),)))
    assert [career.practice_gym(each).key for each in (ada, ready)] == ["bonds", "adding-10"]


def test_the_slower_wins_by_being_right(begun):
    cab, (slow, quick) = begun, names(begun)
    come(cab)
    for second in range(70):
        cab.advance(1)
        if second % 10 == 9:
            answer(cab, 0)
        if second % 2:
            answer(cab, 1, right=second != 9)
        if scene(cab) == "result":
            break
    slow, quick = child(cab, slow), child(cab, quick)
    assert slow.history[0].right < quick.history[0].right
    assert (slow.tally.wins, quick.tally.wins) == (1, 0)


def test_whoever_presses_nothing_in_their_bout_is_left_unmarked_and_called_again(begun):
    there, gone = called(begun).values()
    spar(begun, seats=[0])
    wait_for(begun, "roll-call")
    assert child(begun, gone.card.initials) == gone and child(begun, there.card.initials) != there
    spar(begun)
    wait_for(begun, "roll-call")
    assert names(begun) == [gone.card.initials]


def test_roll_carries_on_with_a_bout_after_a_power_cut(begun, boot):
    come(begun)
    begun.advance(4)
    answer(begun, 0)
    begun.power_cut()
    cab = boot()
    for panel in ("p1", "p1", "p2"):
        press(cab, panel, "roll")
    assert scene(cab) == "game" and game(cab)["scores"] == [1, 0]


def test_whoever_is_away_is_skipped_and_called_again_at_the_end(begun):
    cab, (there, away) = begun, names(begun)
    come(cab, "p1")
    cab.advance(20)
    assert names(cab)[0] == there and names(cab)[1] != away and game(cab)["come"] == ["p1"]
    spar(cab)
    wait_for(cab, "roll-call")
    assert away in names(cab) and game(cab)["had_a_turn"] == 2
    assert not child(cab, away).history


def test_it_ends_without_those_who_never_come_and_roll_calls_them_again(cab):
    add_class(cab, 3, gym="counting")
    start_practice(cab)
    spar(cab)
    wait_for(cab, "roll-call")
    (away,) = names(cab)
    cab.advance(41)
    assert names(cab) == [] and "2/3" in words(cab) and away in cab.text("oled1")
    press(cab, "p1", "roll")
    assert names(cab) == [away]


@pytest.mark.parametrize("panel", ["p1", "p2"])
def test_a_child_who_is_left_over_spars_with_the_rookie_at_their_own_panel(cab, panel):
    add_class(cab, 2, gym="counting")
    start_practice(cab)
    there = called(cab)[panel].card.initials
    come(cab, panel)
    cab.advance(20)
    cab.tap(f"{panel}.roll")  # tired of waiting
    wait_for(cab, "game")
    while scene(cab) == "game":
        cab.advance(3)
        answer(cab, 0)
    point = child(cab, there).history[0]
    assert point.right == point.asked == records(cab).classes[0].right_answers > 5


@pytest.mark.parametrize("waiting", [3, 8, 26])
def test_break_time_makes_nobody_absent(cab, waiting):
    add_class(cab, waiting)
    start_practice(cab)
    cab.advance(900)
    cab.choose("Resume")
    assert len(names(cab)) == 2 and cab.backstage.stage.top._practice.progress.missed == ()


@pytest.mark.parametrize("seconds", [10, 61], ids=["in a bout", "at its result"])
def test_a_power_cut_loses_no_turn_and_counts_none_twice(begun, boot, seconds):
    pair = names(begun)
    come(begun)
    for _ in range(seconds):
        begun.advance(1)
        if scene(begun) == "result":
            break
        answer(begun, 0), answer(begun, 1)
    begun.power_cut()
    cab = boot()
    cab.choose("Resume")
    wait_for(cab, "roll-call")
    assert game(cab)["had_a_turn"] == 2 and not set(pair) & set(names(cab))
    assert [len(child(cab, name).history) for name in pair] == [1, 1]


def test_a_reached_goal_is_cheered_once(begun):
    begun.backstage.store.change(count_right_answers(records(begun).classes[0].id, GOAL - 1))
    spar(begun)
    wait_for(begun, "goal")
    wait_for(begun, "roll-call")
    spar(begun)
    seen = set()
    for _ in range(30):
        begun.advance(1)
        seen.add(scene(begun))
    assert "goal" not in seen


def test_a_child_with_a_code_comes_by_it_and_not_by_roll(begun):
    cab, boxer = begun, called(begun)["p1"]
    cab.backstage.store.change(roster.set_code(boxer.card.id, (4, 7)))
    set_option(cab)
    cab.advance(1)
    cab.tap("p1.roll", "p1.7", "p1.4", "p1.4", "p1.7")
    assert game(cab)["come"] == [] and not any(lamp.startswith("p1") for lamp in lit(cab))
    cab.advance(2)
    cab.tap("p1.4", "p1.7")
    assert game(cab)["come"] == ["p1"]


def test_leaving_keeps_it_for_the_teacher_and_frees_the_games(begun):
    cab = begun
    spar(cab)
    wait_for(cab, "roll-call")
    waiting = names(cab)
    cab.hold("select", 3.1)
    assert "Main Event" in cab.menu()
    operate(cab, "Classes", "Class practice", "Continue")
    assert names(cab) == waiting
    set_option(cab, "Classes", "Class practice", "Stop")
    assert "Main Event" in cab.menu() and records(cab).flows == {}


def test_starting_it_over_a_game_asks_and_that_boxer_keeps_its_answers(begun):
    cab, (first, _) = begun, names(begun)
    come(cab)
    cab.advance(4)
    answer(cab, 0)
    operate(cab, "Classes", "Class practice", "Start again")
    assert cab.menu() == ["No", "Yes"]
    cab.choose("Yes")
    assert scene(cab) == "roll-call" and len(child(cab, first).memory) == 1


def test_undoing_a_bout_gives_the_turn_back(begun):
    cab, (first, _) = begun, names(begun)
    spar(cab)
    wait_for(cab, "roll-call")
    set_option(cab, "Classes", "3B", "Everybody", first, "Undo a bout", "Yes")
    assert game(cab)["had_a_turn"] == 1 and child(cab, first).memory == ()


@pytest.mark.parametrize("in_a_bout", [False, True])
def test_erasing_the_class_ends_it(begun, in_a_bout):
    if in_a_bout:
        come(begun)
        begun.advance(5)
    set_option(begun, "Classes", "3B", "Erase the class", "Yes", "Yes")
    assert "Main Event" in begun.menu()


def test_erasing_one_of_a_pair_leaves_none_of_their_sums_and_their_partner_keeps_its_own(
    begun, data
):
    cab, (gone, partner) = begun, names(begun)
    come(cab)
    cab.advance(4)
    answer(cab, 0), answer(cab, 1)
    operate(
        cab, "Classes", "3B", "Everybody", gone, "Delete", "Yes", "Deleted", gone, "Erase", "Yes"
    )
    assert remote.read(data).game is None
    cab.tap("reset")
    assert len(child(cab, partner).memory) == 1


def test_a_restore_from_a_shell_that_takes_the_class_away_ends_it(begun, data):
    remote.change(data, lambda records: replace(records, classes=(), boxers=()))
    begun.advance(2)
    begun.tap("p1.roll", "p2.roll")
    assert "Main Event" in begun.menu()
