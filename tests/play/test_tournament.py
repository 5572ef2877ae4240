"""A tournament, through the buttons."""

import pytest

from kiosk.club.boxers import Tally
from kiosk.club.classes import presses_for
from kiosk.store import remote, roster
from kiosk.store.erasing import erase_boxers
from kiosk.store.records import keep_flow
from tests.club import press
from tests.playing import game, scene, set_option, start, words
from tests.school import (
    add_class,
    called,
    child,
    come,
    enter_guests,
    find_mine,
    open_tournament,
    records,
    win_the_fight,
)


@pytest.fixture
def cab(boot):
    return boot()


def whole_class(cab, *switches):
    open_tournament(cab, *switches)
    press(cab, "p1", 4, 1)


def pass_over(cab, panel):
    cab.tap("select")
    press(cab, "p1", 2 if panel == "p1" else 3)


def test_three_guests_need_no_boxers_and_leave_nothing_behind(cab, data):
    open_tournament(cab)
    assert cab.menu() == ["Add a guest", "Back"]
    press(cab, "p1", 1, 1)
    assert not cab.lamps["p1.5"]
    press(cab, "p1", 1, 5)
    rounds = []
    while scene(cab) == "bracket":
        rounds.append(game(cab)["round"])
        win_the_fight(cab)
    assert rounds == ["First round", "Semi-final", "Final"]
    assert scene(cab) == "ceremony" and "champion" in words(cab)
    press(cab, "p1", "roll")
    assert "Main Event" in cab.menu() and remote.read(data).flows == {}


def test_the_champions_page_shows_its_wins_and_its_cup(cab):
    add_class(cab, 4)
    whole_class(cab)
    winners = []
    while scene(cab) == "bracket":
        winners.append(called(cab)["p1"].card.initials)
        win_the_fight(cab)
    champion = child(cab, winners[-1])
    assert champion.tally == Tally(winners.count(winners[-1]), 1)
    assert [sum(each) for each in zip(*(b.tally for b in records(cab).boxers), strict=True)] == [
        5,
        1,
    ]
    press(cab, "p1", "roll")
    find_mine(cab, champion)
    assert {str(champion.tally.wins), "1"} <= set(cab.text("hdmi"))
    assert "Cups" in {line for _ in range(3) for line in (cab.advance(3), cab.text("oled1"))[1]}


def test_boxers_are_entered_once_each_among_guests_and_there_are_never_over_32(cab):
    group = add_class(cab, 2)
    open_tournament(cab)
    for name in ("ADA", "ADA", "BEN"):
        press(cab, "p2", 3, *presses_for(child(cab, name).card, group))
    assert "2 are in" in words(cab)
    press(cab, "p1", *[1] * 35)
    assert "32 are in" in words(cab)
    cab.choose("Take one out")
    press(cab, "p1", 5)
    assert "1 of 45" in words(cab)  # 15 first fights, 7 second chances, and a knockout of 24


def test_even_match_and_the_mode_hold_for_every_fight(cab):
    add_class(cab, 3)
    start(cab, "Head to Head", "Subtraction", "Even match", "Tournament")
    press(cab, "p1", 4, 1)
    come(cab)
    setup = cab.backstage.stage.top.match.setup
    assert (setup.mode, setup.twist) == ("subtraction", True)


def test_an_absent_child_is_passed_over_and_has_a_second_chance(cab):
    add_class(cab, 4)
    whole_class(cab)
    away = called(cab)["p2"]
    pass_over(cab, "p2")
    pass_over(cab, "p1")
    assert game(cab)["round"] == "Second chance" and away in called(cab).values()
    assert not any(boxer.tally.wins for boxer in records(cab).boxers)


def test_whoever_has_come_cannot_be_called_absent(cab):
    add_class(cab, 4)
    whole_class(cab)
    there, away = (boxer.card.initials for boxer in called(cab).values())
    come(cab, "p1")
    cab.tap("select")
    assert away in cab.menu() and there not in cab.menu()


def test_no_cup_is_won_without_a_fight(cab):
    add_class(cab, 3)
    whole_class(cab)
    while scene(cab) == "bracket":
        pass_over(cab, "p2")
    assert {boxer.tally for boxer in records(cab).boxers} == {Tally()}


def test_a_fight_can_wait_for_the_others(cab):
    add_class(cab, 4)
    whole_class(cab)
    first = called(cab)
    cab.tap("select")
    cab.choose("Later")
    assert called(cab) != first
    pass_over(cab, "p1")
    assert called(cab) == first


def test_a_forgotten_code_that_the_teacher_removes_is_no_longer_asked_for(cab):
    add_class(cab, 3)
    set_option(cab, "Classes", "3B", "Secret codes", "Yes")
    whole_class(cab)
    set_option(cab, "Classes", "3B", "Secret codes", "Yes")
    press(cab, "p1", "roll")
    assert game(cab)["come"] == ["p1"]


def test_undoing_a_fight_leaves_a_cup_that_it_did_not_win(cab):
    add_class(cab, 3)
    whole_class(cab)
    champion = called(cab)["p1"].card.initials
    win_the_fight(cab)
    while scene(cab) == "bracket":
        pass_over(cab, "p2")
    set_option(cab, "Classes", "3B", "Everybody", champion, "Undo a bout", "Yes")
    assert child(cab, champion).tally == Tally(0, 1)


def test_children_who_dawdle_before_the_first_throw_are_still_themselves_on_roll(cab):
    add_class(cab, 3)
    whole_class(cab)
    first = called(cab)["p1"].card.initials
    come(cab)
    cab.advance(25)
    press(cab, "p1", "roll")
    press(cab, "p2", "roll")
    win_the_fight(cab, is_under_way=True)
    assert child(cab, first).tally.wins == 1


class TestItSurvives:
    def test_a_power_cut_in_a_fight_and_another_at_its_result(self, cab, boot):
        add_class(cab, 4)
        whole_class(cab)
        pair = called(cab)
        come(cab)
        cab.settle()
        cab.tap("p1.roll")
        cab.settle()
        cab.power_cut()
        cab = boot()
        cab.choose("Resume")
        assert scene(cab) == "game"
        win_the_fight(cab, is_under_way=True, stay=True)
        cab.power_cut()
        cab = boot()
        cab.choose("Resume")
        assert "2 of 5" in words(cab)
        assert [child(cab, b.card.initials).tally.wins for b in pair.values()] == [1, 0]

    def test_a_night_and_the_games_of_the_next_morning(self, cab, boot):
        enter_guests(cab, 5)
        pass_over(cab, "p1")
        waiting = game(cab)
        cab.close()
        cab = boot()
        start(cab, "New game", "Main Event", "Addition", "1 player")
        cab.hold("select", 3.1)
        cab.choose("Quit")
        assert "Main Event" in cab.menu()  # it is not offered again unasked
        open_tournament(cab)
        cab.choose("Resume")
        assert game(cab) == waiting

    def test_a_fight_that_is_given_up(self, cab):
        enter_guests(cab, 3)
        waiting = game(cab)
        come(cab)
        cab.hold("select", 3.1)
        cab.choose("Quit")
        assert game(cab) == waiting

    def test_a_power_cut_before_the_ceremony(self, cab, boot):
        add_class(cab, 3)
        whole_class(cab)
        while game(cab)["round"] != "Final":
            pass_over(cab, "p2")
        win_the_fight(cab, stay=True)
        cab.power_cut()
        cab = boot()
        cab.choose("Resume")
        assert scene(cab) == "ceremony"
        assert sum(boxer.tally.cups for boxer in records(cab).boxers) == 1

    def test_a_child_who_presses_only_roll(self, cab, data):
        enter_guests(cab, 3)
        cab.tap("select")
        start(cab, "Leave", "Head to Head", "Addition", "Tournament", "New tournament")
        before = remote.read(data).flows
        for _ in range(3):
            cab.advance(1)
            cab.tap("p1.roll")
        assert cab.menu() == ["Yes", "No"] and remote.read(data).flows == before

    def test_an_entrant_being_erased(self, cab, boot, data):
        add_class(cab, 3)
        whole_class(cab)
        gone = called(cab)["p1"].card
        cab.backstage.store.change(roster.delete_boxers([gone.id]), erase_boxers([gone.id]))
        cab.advance(2)
        cab.close()
        assert not any(gone.id.encode() in f.read_bytes() for f in data.rglob("*") if f.is_file())
        cab = boot()
        cab.choose("Resume")
        assert called(cab)["p1"] is None and "guest" in words(cab)


@pytest.mark.parametrize(
    "spoilt",
    [("head-to-head", "chess"), ('"addition"', "null"), ('"results":[]', '"results":[[0,2]]')],
)
def test_one_that_could_not_have_been_is_dropped(cab, boot, data, spoilt):
    enter_guests(cab, 3)
    cab.close()
    remote.change(
        data, keep_flow("tournament", remote.read(data).flows["tournament"].replace(*spoilt))
    )
    assert "Main Event" in boot().menu()
