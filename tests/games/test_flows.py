"""A flow plays several matches in a row, and is taken up again inside one or between two."""

from dataclasses import replace

import pytest

from examples.best_of_three import BestOfThree
from kiosk.scenes.flows.flow import FLOWS
from kiosk.store import remote, roster
from kiosk.store.erasing import erase_boxers
from kiosk.store.records import keep_flow
from tests.club import ADA, enrol
from tests.playing import enter, game, knock_out, roll, scene, words


@pytest.fixture
def begun(monkeypatch, boot):
    monkeypatch.setitem(FLOWS, BestOfThree.kind, BestOfThree)
    cab = boot()
    BestOfThree(cab.backstage.stage).start((0, 0))
    return cab


def go_on(cab):
    cab.settle()
    cab.tap("p1.enter")
    cab.settle()


def win_a_race(cab, winner):
    """Two rounds in which only the winner matches."""
    loser = {"p1": "p2", "p2": "p1"}[winner]
    while game(cab)["winners"] is None:
        cab.settle()
        roll(cab, 2, 3)
        enter(cab, 5, panel=winner)
        enter(cab, 1, panel=loser)
        enter(cab, 1, panel=loser)


def cut_and_resume(cab, boot):
    cab.advance(0.5)
    cab.power_cut()
    cab = boot()
    assert cab.menu() == ["Resume", "New game"]
    cab.choose("Resume")
    return cab


def test_matches_follow_one_another_until_the_flow_is_over(begun, data):
    for winner, score in (("p1", "0 : 0"), ("p2", "1 : 0"), ("p2", "1 : 1")):
        assert (scene(begun), score in words(begun)) == ("between", True)
        go_on(begun)
        win_a_race(begun, winner)
        go_on(begun)
    assert "Main Event" in begun.menu() and remote.read(data).flows == {}


def test_a_power_cut_inside_a_match_loses_neither_the_match_nor_the_flow(begun, boot):
    go_on(begun)
    win_a_race(begun, "p2")
    go_on(begun)
    go_on(begun)
    roll(begun, 4, 5)
    enter(begun, 9)
    cab = cut_and_resume(begun, boot)
    assert 9 not in game(cab)["numbers"][0]
    enter(cab, 1, 8, panel="p2")
    win_a_race(cab, "p1")
    go_on(cab)
    assert "1 : 1" in words(cab)


@pytest.mark.parametrize("presses", [0, 1, 2], ids=["at the bell", "between", "at the next start"])
def test_a_power_cut_between_matches_counts_the_last_one_once(begun, boot, presses):
    go_on(begun)
    win_a_race(begun, "p1")
    for _ in range(presses):
        go_on(begun)
    cab = cut_and_resume(begun, boot)
    assert (scene(cab), "1 : 0" in words(cab)) == ("between", True)


def test_new_game_sets_it_aside_and_it_is_kept_but_not_offered_again(begun, boot, data):
    begun.close()
    cab = boot()
    cab.choose("New game")
    assert "Main Event" in cab.menu()
    cab.close()
    cab = boot()
    assert "Main Event" in cab.menu()
    BestOfThree.unfinished(cab.backstage.stage).take_up()
    assert scene(cab) == "between"


def test_progress_that_is_out_of_range_is_dropped(begun, boot, data):
    begun.close()
    remote.change(data, keep_flow(BestOfThree.kind, "[7,0]"))
    assert "Main Event" in boot().menu()


def test_one_game_alone_stores_no_flow(boot, data):
    cab = boot()
    for label in ("Main Event", "Addition", "1 player"):
        cab.choose(label)
    knock_out(cab)
    assert remote.read(data).game and remote.read(data).flows == {}


def test_an_erased_child_is_taken_out_of_every_flow(data):
    enrol(data, ADA)
    remote.change(data, lambda records: replace(records, flows={"cup": '["ada","ben"]'}))
    remote.change(data, roster.delete_boxers([ADA.id]))
    remote.change(data, erase_boxers([ADA.id]))
    assert remote.read(data).flows == {"cup": '["","ben"]'}
