"""Presses, acted out edge by edge on the mock pins."""

from collections import Counter
from random import Random

import pytest

from kiosk.store import audits, remote
from tests.playing import BUILDS, enter, game, roll, start

MS = 0.001


def bouncing(rng, control, at, closed, longest=10 * MS):
    """The edges of one closing or opening that bounces for up to `longest`."""
    times = [0, *sorted(rng.uniform(0, longest) for _ in range(2 * rng.randrange(5)))]
    return [(at + t, control, closed == (n % 2 == 0)) for n, t in enumerate(times)]


def bouncy_tap(rng, control, at, length):
    return bouncing(rng, control, at, True) + bouncing(rng, control, at + length, False)


def act_out(cab, edges):
    began = cab.now
    for at, control, closed in sorted(edges):
        cab.advance(max(0, began + at - cab.now))
        (cab.press if closed else cab.release)(control)
    cab.advance(0.05)


@pytest.fixture(params=["full", "simple"])
def counted(request, boot, data):
    """Acts out edges, and returns how often each control was counted as pressed."""
    cab = boot(BUILDS[request.param])

    def count(edges):
        act_out(cab, edges)
        cab.advance(0.5)
        return +Counter(audits.report(remote.read(data)).presses)

    return count


BUTTONS = ["p1.5", "p2.9", "p1.enter", "left"]


@pytest.mark.parametrize("control", BUTTONS)
@pytest.mark.parametrize("length", [25 * MS, 50 * MS, 75 * MS])
def test_ten_bouncing_taps_a_second_count_once_each(counted, control, length):
    rng = Random(length)
    edges = [edge for tap in range(100) for edge in bouncy_tap(rng, control, tap / 10, length)]
    assert counted(edges) == {control: 100}


@pytest.mark.parametrize("control", BUTTONS)
@pytest.mark.parametrize("gap", [0.1, 5, 9.9])
def test_one_long_bounce_on_each_edge_is_one_press(counted, control, gap):
    levels = {0: True, gap: False, 10: True, 60: False, 60 + gap: True, 70: False}
    assert counted([(at * MS, control, closed) for at, closed in levels.items()]) == {control: 1}


@pytest.mark.parametrize("control", BUTTONS)
def test_a_2_ms_spike_is_no_press_and_a_2_ms_dropout_no_second_one(counted, control):
    spikes = [(n / 20 + at, control, not at) for n in range(10) for at in (0, 2 * MS)]
    assert counted(spikes) == {}
    levels = {0: True, 0.1: False, 0.102: True, 0.2: False}
    assert counted([(at, control, closed) for at, closed in levels.items()]) == {control: 1}


def test_every_button_of_both_panels_at_once(counted):
    rng = Random(1)
    keys = [f"{panel}.{key}" for panel in ("p1", "p2") for key in (*"123456789", "roll", "enter")]
    edges = [e for key in keys for e in bouncy_tap(rng, key, rng.uniform(0, 0.01), 25 * MS)]
    assert counted(edges) == dict.fromkeys(keys, 1)


def test_three_corners_of_a_square_raise_no_ghost_and_a_held_key_hides_none(counted):
    edges = [(0, "p1.1", True), (0, "p1.2", True), (1, "p1.1", False), (1, "p1.2", False)]
    edges += [edge for n in range(1, 9) for edge in bouncy_tap(Random(n), "p1.4", n / 10, 25 * MS)]
    assert counted(edges) == {"p1.1": 1, "p1.2": 1, "p1.4": 8}


class TestRace:
    @pytest.fixture
    def race(self, cab):
        """Both pick 6; the edges are acted out; returns who got it."""

        def run(edges, stall=False):
            start(cab, "Head to Head", "Addition", "2 players")
            roll(cab, 4, 2)
            cab.tap("p1.6", "p2.6")
            if stall:
                with cab.stalled():
                    act_out(cab, edges)
            else:
                act_out(cab, edges)
            (winner,) = (f"p{n}" for n in (1, 2) if 6 not in game(cab)["numbers"][n - 1])
            cab.hold("select", 3.1)
            cab.choose("Quit")
            cab.tap("right")  # past Play again
            return winner

        return run

    @pytest.mark.parametrize("stall", [False, True])
    @pytest.mark.parametrize(("first", "second"), [("p1", "p2"), ("p2", "p1")])
    def test_won_by_1_ms_whatever_the_bounce(self, race, first, second, stall):
        for seed in range(25):
            rng = Random(seed)
            edges = bouncy_tap(rng, f"{first}.enter", 0, 0.04)
            edges += bouncy_tap(rng, f"{second}.enter", MS, 0.04)
            assert race(edges, stall) == first

    def test_a_dead_heat_goes_to_a_fair_coin(self, race):
        heat = [(at, f"{panel}.enter", not at) for at in (0, 0.04) for panel in ("p1", "p2")]
        assert 35 <= [race(heat) for _ in range(100)].count("p1") <= 65

    def test_an_earlier_spike_wins_nothing(self, race):
        edges = [(0, "p1.enter", True), (2 * MS, "p1.enter", False)]
        assert race(edges + bouncy_tap(Random(1), "p2.enter", MS, 0.04)) == "p2"


@pytest.fixture
def last_second(cab):
    start(cab, "Main Event", "Addition", "1 player")
    roll(cab, 4, 2)
    enter(cab, 1)
    cab.tap("p1.6")
    cab.advance(game(cab)["countdown"][0] - 1)
    return cab


@pytest.mark.parametrize("stall", [False, True])
@pytest.mark.parametrize(("at", "counts"), [(0.9995, True), (1.0005, False)])
def test_an_enter_counts_by_when_it_was_pressed(last_second, at, counts, stall):
    edges = [(at, "p1.enter", True), (at + MS, "p1.enter", False), (at + 9 * MS, "p1.enter", True)]
    if stall:
        with last_second.stalled():
            act_out(last_second, edges)
    else:
        act_out(last_second, edges)
    assert (6 not in game(last_second)["numbers"][0]) == counts


def test_one_at_the_very_instant_is_in_time(last_second):
    playing = last_second._director.stage.top
    with last_second.stalled():
        last_second._clock.now = playing.match.deadline + playing.epoch
        last_second.tap("p1.enter")
    assert 6 not in game(last_second)["numbers"][0]


def test_even_if_the_kernel_is_late_in_telling_of_it(last_second):
    pin = last_second._rig.board.factory.pin(19)
    tell, pin.when_changed = pin.when_changed, None
    last_second.advance(0.99)
    pressed_at = last_second.now
    last_second.press("p1.enter")
    last_second.advance(0.1)
    tell(pressed_at, 0)
    last_second.advance(0.01)
    assert 6 not in game(last_second)["numbers"][0]


@pytest.mark.parametrize(("lead", "counts"), [(MS, True), (0, True), (-MS, False)])
def test_an_enter_takes_the_picks_first_seen_by_its_time(cab, lead, counts):
    start(cab, "Main Event", "Addition", "1 player")
    roll(cab, 4, 2)
    cab.tap("p1.4")
    at = 0.01 - lead
    pick = [(at, "p1.2", True), (at + MS / 2, "p1.2", False), (at + 9 * MS, "p1.2", True)]
    act_out(cab, [*pick, (0.01, "p1.enter", True)])
    assert (4 not in game(cab)["numbers"][0]) == counts


def test_a_pick_keeps_its_first_edge_when_both_are_handled_late(cab):
    start(cab, "Main Event", "Addition", "1 player")
    roll(cab, 4, 2)
    cab.tap("p1.4")
    pick = [(0, "p1.2", True), (MS, "p1.2", False), (6 * MS, "p1.2", True)]
    with cab.stalled():
        act_out(cab, [*pick, (4 * MS, "p1.enter", True)])
    assert game(cab)["numbers"] == [[1, 3, 5, 6, 7, 8, 9]]


def test_a_chattering_line_holds_up_nobody_for_long(cab):
    start(cab, "Main Event", "Addition", "1 player")
    roll(cab, 4, 2)
    cab.press("p1.4")
    for n in range(20):
        (cab.release if n % 2 else cab.press)("p2.enter")
        cab.advance(MS)
    assert not cab.lamps["p1.4"]


def test_an_idle_cabinet_polls_nothing(cab):
    cab.tap("p1.1", "left")
    assert cab._hardware.buttons.due == float("inf")


@pytest.mark.parametrize("control", ["p1.4", "p2.enter"])
def test_a_panels_stuck_button_is_no_longer_named_once_it_is_let_go(boot, control):
    cab = boot(held=[control])
    name = f"Stuck: {control.upper().replace('.', ' ')}"
    assert name in cab.text("oled1")
    cab.release(control)
    cab.advance(0.02)  # before any timer could have the picture made again
    assert name not in cab.text("oled1")


@pytest.mark.parametrize("control", ["p1.4", "select", "right", "p2.enter"])
def test_a_stuck_button_is_named_and_blocks_no_other(boot, control):
    cab = boot(held=[control])
    name = f"Stuck: {control.upper().replace('.', ' ')}"
    assert name in cab.text("hdmi") and name in cab.text("oled1")
    for _ in range(4):  # the title, and a demonstration
        cab.advance(31)
        assert name in cab.text("hdmi")
    cab.tap("p1.1")
    assert cab.status()["scene"] == "menu"
    cab.release(control)
    cab.advance(0.1)
    assert name not in cab.text("hdmi")
    cab.press(control)
    cab.advance(16)
    assert name in cab.text("hdmi")


@pytest.mark.timeout(20)
def test_a_cabinet_settles_while_a_number_is_held_down(cab):
    cab.choose("Ten Thousand")
    cab.choose("1 player")
    cab.press("p2.5")
    cab.advance(0.2)
    cab.tap("p1.roll")
    rolled_at = cab.now
    cab.settle()
    assert cab.now > rolled_at and not cab.status()["busy"]
