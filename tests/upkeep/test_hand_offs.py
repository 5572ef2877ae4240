"""Where the game meets the thinker, the disk and the screens, with each of them held up."""

from contextlib import ExitStack
from dataclasses import replace

import pytest

from kiosk.display.hdmi import screen as hdmi
from kiosk.display.oled import screen as oled
from kiosk.games.knockout.views import RingView
from kiosk.store import remote
from kiosk.store.backups import Backups
from kiosk.store.records import add_fault, reset_scores
from tests.playing import (
    THREE_ONES,
    earn_score,
    enter,
    faults_in,
    finish_main_event,
    game,
    operate,
    roll,
    scene,
    start,
    table,
    throw,
    words,
)
from tests.upkeep.spoiling import full_disk, locked


class TestASlowThought:
    def test_is_acted_on_when_it_comes(self, cab):
        start(cab, "Head to Head", "Addition", "vs Computer", "Champ")
        with cab.holding_thoughts():
            roll(cab, 4, 2)
            cab.advance(15)
            assert len(game(cab)["numbers"][1]) == 9
        cab.advance(15)
        assert sum(game(cab)["numbers"][1]) == 39

    def test_a_hint_that_comes_too_late_is_not_shown(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 4, 2)
        with cab.holding_thoughts():
            cab.tap(*["select"] * 4)
            enter(cab, 6)
        cab.advance(1)
        assert "try" not in words(cab)

    def test_cannot_be_waited_for_by_settle(self, cab):
        start(cab, "Ten Thousand", "vs Computer", "Champ", dice=(6, 1))
        roll(cab, *THREE_ONES)
        with cab.holding_thoughts(), pytest.raises(RuntimeError, match="held"):
            cab.load_dice(*THREE_ONES)
            cab.tap("p1.enter")
            cab.settle()


class TestAWriteUnderWay:
    def test_changes_made_meanwhile_are_neither_dropped_nor_made_twice(self, boot, data):
        cab = boot()
        with cab.holding_writes():
            operate(cab, "Reduced motion", "Sound", "Mute")
            presses = dict(cab.backstage.store.records.audits)
        assert cab.backstage.store.records.settings.muted
        cab.advance(0.5)
        cab.power_cut()
        stored = remote.read(data)
        assert stored.settings.reduced_motion and stored.settings.muted
        assert stored.audits == presses

    def test_if_it_fails_they_still_come_after_it(self, boot):
        cab = boot()
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 4, 2)
        operate(cab, "Sound", "Volume", "4", "Volume")
        cab.tap("left")
        cab.advance(1)
        with ExitStack() as later, cab.holding_writes():
            cab.tap("select")
            start(cab, "Volume", "5")
            cab.tap("reset")
            cab.choose("Continue")
            enter(cab, 1)
            enter(cab, 6)
            later.enter_context(full_disk())
        cab.advance(1)
        cab.power_cut()
        cab = boot()
        cab.choose("Resume")
        assert (cab.backstage.store.records.settings.volume, 6 in game(cab)["numbers"][0]) == (
            5,
            False,
        )

    def test_a_move_whose_write_fails_is_not_saved_over_a_later_one(self, boot):
        cab = boot()
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 4, 2)
        cab.advance(1)
        with ExitStack() as later, cab.holding_writes():
            enter(cab, 6)
            assert cab.backstage.store.mid_write
            roll(cab, 4, 1)
            enter(cab, 5)
            later.enter_context(full_disk())
        assert not cab.backstage.store.saved
        cab.advance(1)
        cab.power_cut()
        cab = boot()
        cab.choose("Resume")
        assert game(cab)["numbers"] == [[1, 2, 3, 4, 7, 8, 9]]

    def test_they_stay_on_the_screen_as_it_ends(self, cab):
        with cab.holding_writes():
            operate(cab, "Sound", "Volume", "3")
            cab.stall_disk(2)
        assert "3" in cab.text("hdmi")

    def test_saved_is_shown_after_the_commit_with_no_press(self, boot, data):
        cab = boot()
        finish_main_event(cab)
        cab.tap("p1.enter", "select")
        cab.advance(1)
        with cab.holding_writes():
            cab.tap("p1.enter")
            cab.advance(1)
            assert "Saving…" in cab.text("hdmi")
            assert remote.read(data).scores[0].initials == "---"
            cab.stall_disk(2)
        assert "Saved" in cab.text("hdmi")

    def test_but_not_for_the_commit_before(self, cab):
        finish_main_event(cab)
        with cab.holding_writes():
            cab.tap("p1.enter")
            cab.advance(0.5)
            cab.tap("select", "p1.enter")
            cab.stall_disk(2)
        assert "Saving…" in cab.text("hdmi")

    def test_nor_before_the_backup(self, cab, monkeypatch):
        finish_main_event(cab)
        take, seen = Backups.take, []
        monkeypatch.setattr(
            Backups, "take", lambda *a: (seen.append(cab.backstage.store.saved), take(*a))
        )
        cab.tap("p1.enter", "select", "p1.enter")
        assert seen == [False] and "Saved" in cab.text("hdmi")

    def test_a_power_cut_loses_it_and_nothing_else(self, boot):
        cab = boot()
        earn_score(cab)
        cab.advance(1)
        with cab.holding_writes():
            cab.hold("reset", 3.1)
            cab.power_cut()
        cab = boot()
        assert table(cab) == [("A", 126)] and "damaged" not in words(cab)

    def test_a_clean_stop_finishes_it(self, boot):
        cab = boot()
        with cab.holding_writes():
            earn_score(cab)
            cab.close()
        assert table(boot()) == [("A", 126)]


def test_a_command_that_overtakes_a_commit_is_no_damage(boot, data, monkeypatch):
    cab = boot()
    finish_main_event(cab)
    database = cab.backstage.store._database
    secure = database.secure

    def overtaken():
        monkeypatch.undo()
        remote.change(data, reset_scores())
        secure()

    cab.tap("p1.enter", "select")
    cab.advance(1)
    monkeypatch.setattr(database, "secure", overtaken)
    cab.tap("p1.enter")
    assert table(cab) == [] and faults_in(data) == ()
    assert Backups(data).newest().records.scores == ()


def test_taking_in_another_programs_write_is_not_saving(boot, data):
    cab = boot()
    finish_main_event(cab)
    cab.tap("p1.enter", "select")
    cab.advance(1)
    with locked(data / "kiosk.db"):
        cab.tap("p1.enter")
    remote.change(data, add_fault("elsewhere"))
    assert "Saving…" in cab.text("hdmi")
    cab.advance(0.5)
    assert "Saved" in cab.text("hdmi")


def test_a_change_from_elsewhere_is_drawn_with_no_press(boot, data):
    cab = boot()
    cab.advance(1)
    assert "hello" not in words(cab)
    remote.change(data, lambda records: replace(records, notice="Hello"))
    assert "hello" in words(cab)


def test_a_move_and_a_pause_in_one_step_are_both_kept(boot):
    cab = boot()
    start(cab, "Main Event", "Addition", "1 player")
    roll(cab, 4, 2)
    cab.tap("p1.1")
    with cab.stalled():
        cab.tap("p1.enter", "reset")
    cab.power_cut()
    cab = boot()
    cab.choose("Resume")
    assert game(cab)["countdown"] != [None]


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("drawings", "broken", "other"), [(hdmi, "hdmi", "oled1"), (oled, "oled1", "hdmi")]
)
def test_a_screen_that_cannot_draw_costs_that_screen_only(
    boot, data, monkeypatch, caplog, drawings, broken, other
):
    cab = boot()
    start(cab, "Main Event", "Addition", "1 player")
    monkeypatch.setitem(drawings.DRAWINGS, RingView, lambda *_: 1 / 0)
    for number in (6, 5):
        throw(cab, number - 1, 1)
        assert "cannot show this" in words(cab, broken) and cab.image(broken).getbbox()
        assert "round 1" in words(cab, other)
        enter(cab, number)
    assert game(cab)["numbers"] == [[1, 2, 3, 4, 7, 8, 9]]
    assert faults_in(data).count(f"ZeroDivisionError on {broken}") == 1
    assert caplog.text.count(f"cannot be drawn on {broken}") == 1
    cab.hold("select", 3.1)
    assert scene(cab) == "paused" and "paused" in words(cab, broken)
    cab.power_cut()
    assert boot().menu()[0] == "Resume"
