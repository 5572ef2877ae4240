"""Somebody who cannot read, pressing only what is lit."""

from random import Random

import pytest

from kiosk.controls import LAMPS
from kiosk.sound.lines import Line
from kiosk.testing.autoplay import play_out
from tests.playing import (
    BUST,
    SIX_ONES,
    bank,
    enter,
    finish_main_event,
    game,
    lit,
    miss_twice,
    roll,
    said,
    scene,
    set_option,
    start,
    table,
    throw,
    words,
)

either_panel = pytest.mark.parametrize("panel", ["p1", "p2"])
#: From seeing a lamp to pressing it.
REACTION = 1.0


def lit_on(cab, panel):
    return sorted(name for name in lit(cab) if name.startswith(panel))


def press_what_is_lit(cab, panel, rng):
    """The big buttons draw the eye, so a lit ROLL or ENTER is likelier than any one number."""
    while not (offered := lit_on(cab, panel) or sorted(lit(cab))):
        cab.advance(0.1)
    cab.advance(REACTION)
    big = [name for name in offered if not name[-1].isdigit()]
    cab.tap(rng.choice(big if big and rng.random() < 0.6 else offered))


def mash(cab, control, times, every=0.25):
    for _ in range(times):
        cab.tap(control)
        cab.advance(every - 0.08)


@either_panel
@pytest.mark.parametrize("number", [1, 2, 3])
def test_dice_are_thrown_within_ten_seconds_of_waking_it(cab, panel, number):
    cab.advance(70)
    woken = cab.now
    cab.tap(f"{panel}.5")
    cab.sounds.clear()
    wanted = [f"{panel}.{number}"]
    while "rattle" not in cab.sounds:
        wanted = wanted or [f"{panel}.roll", f"{panel}.enter"]
        if seen := [name for name in wanted if cab.lamps[name]]:
            cab.advance(REACTION)
            cab.tap(seen[0])
            wanted = []
        cab.advance(0.05)
        assert cab.now - woken < 10


@either_panel
@pytest.mark.parametrize("seed", range(4))
def test_any_lit_buttons_finish_a_game_and_start_another(boot, panel, seed):
    cab, rng, seen = boot(seed=seed), Random(seed), ["menu"]
    set_option(cab, "House rules", "Goal", "2,500", "Opening score", "0")
    for _ in range(2000):
        press_what_is_lit(cab, panel if rng.random() < 0.9 else "p", rng)
        seen += [scene(cab)] * (scene(cab) != seen[-1])
        if "result" in seen and seen[-1] == "game":
            return
    pytest.fail(f"it went no further than {seen}")


def to_the_initials(cab):
    finish_main_event(cab)
    cab.tap("select")
    cab.advance(3.1)


def to_a_pause(cab):
    start(cab, "Ten Thousand", "1 player")
    cab.hold("select", 3.1)


def to_a_sum_with_a_pick(cab):
    start(cab, "Head to Head", "Addition", "vs Computer", "Rookie")
    roll(cab, 4, 2)
    cab.tap("p1.1")


def to_a_keep(cab):
    start(cab, "Ten Thousand", "1 player")
    roll(cab, 1, 1, 1, 5, 2, 3)


WAYS_TO_A_SCREEN = [
    lambda cab: None,
    lambda cab: start(cab, "Main Event"),
    lambda cab: start(cab, "Ten Thousand"),
    lambda cab: start(cab, "Ten Thousand", "vs Computer"),
    lambda cab: start(cab, "Language"),
    lambda cab: start(cab, "Top Scores"),
    lambda cab: start(cab, "How to Play", "Main Event"),
    lambda cab: start(cab, "Main Event", "Addition", "2 players"),
    to_a_sum_with_a_pick,
    to_a_keep,
    to_a_pause,
    finish_main_event,
    to_the_initials,
]


@pytest.mark.parametrize("reach", WAYS_TO_A_SCREEN)
def test_where_a_player_is_wanted_something_is_lit_and_all_that_is_does_something(
    boot, tmp_path, reach
):
    def there(name):
        cab = boot(folder=tmp_path / name)
        reach(cab)
        cab.settle()
        return cab

    offered = lit(there("looking"))
    assert any(name.endswith(("roll", "enter")) for name in offered)
    for name in offered:
        cab = there(name)
        before = cab.backstage.picture()
        cab.sounds.clear()
        cab.tap(name)
        assert "dud" not in cab.sounds and cab.backstage.picture() != before, name
        cab.close()


class TestMenus:
    def test_a_number_is_lit_for_each_card_and_roll_pulses(self, cab):
        steady = {f"{panel}.{key}" for panel in ("p1", "p2") for key in (1, 2, 3, 4, 5, 9, "enter")}
        frames = set()
        for _ in range(12):
            frames.add(frozenset(lit(cab)))
            cab.advance(0.1)
        assert frames == {frozenset(steady), frozenset(steady | {"p1.roll", "p2.roll"})}

    def test_with_reduced_motion_it_is_steady(self, cab):
        set_option(cab, "Reduced motion")
        for _ in range(100):
            cab.advance(0.1)
            assert cab.lamps["p1.roll"]
        assert cab.spoken[-1] == said(Line.PRESS_THE_BIG_ONE)

    @pytest.mark.parametrize("control", ["p1.roll", "p2.roll", "p1.enter", "p2.enter"])
    def test_roll_and_enter_choose_what_has_the_focus(self, cab, control):
        cab.tap("right", "right", control)
        assert "6 players" in cab.menu()

    def test_mashing_turns_a_switch_once_and_roll_then_starts_the_game(self, cab):
        cab.choose("Ten Thousand")
        cab.tap("left", "left", "select", "select")
        mash(cab, "p1.roll", 4)
        assert scene(cab) == "menu"
        cab.settle()
        cab.tap("p1.roll")
        cab.settle()
        assert "to 4,000" in words(cab) and scene(cab) == "game"

    def test_a_lit_number_leads_on_from_the_seats(self, cab):
        start(cab, "Ten Thousand", "vs Computer", "More seats")
        assert cab.lamps["p1.1"]
        cab.tap("p1.1")
        assert scene(cab) == "game"

    def test_mashing_roll_turns_one_page(self, cab):
        start(cab, "How to Play", "Main Event")
        mash(cab, "p1.roll", 8)
        assert "2 of 4" in words(cab)

    @pytest.mark.parametrize("interruption", [("hold", "select", 3.1), ("advance", 190)])
    def test_the_enter_that_ends_an_interruption_does_not_also_bank(self, cab, interruption):
        to_a_keep(cab)
        getattr(cab, interruption[0])(*interruption[1:])
        mash(cab, "p1.enter", 4)
        assert (scene(cab), game(cab)["scores"]) == ("game", [0])

    def test_seven_picks_the_computer_at_a_table_for_six(self, cab):
        for number in (3, 7, 3):
            cab.tap(f"p2.{number}")
            cab.settle()
        assert "champ" in words(cab)

    @pytest.mark.parametrize("every", [0.08, 0.25, 0.45])
    def test_a_mashed_button_chooses_once_and_nothing_is_lit_meanwhile(self, cab, every):
        mash(cab, "p1.roll", 12, every)
        assert (cab.menu()[0], lit_on(cab, "p1")) == ("Addition", [])
        cab.settle()
        cab.tap("p1.roll")
        assert cab.menu()[0] == "1 player"

    def test_whoever_keeps_that_up_is_told_to_let_go(self, cab):
        mash(cab, "p1.roll", 28)
        assert cab.spoken[-1] == said(Line.LET_GO)

    def test_nor_does_a_second_players_press_choose_on_a_screen_not_yet_seen(self, cab):
        cab.tap("p1.roll", "p2.2")
        assert cab.menu()[0] == "Addition"

    def test_mashing_wakes_it_and_no_more(self, cab):
        cab.advance(70)
        for control in LAMPS:
            cab.tap(control)
        assert cab.menu()[0] == "Main Event"

    def test_mashing_enter_through_a_result_starts_no_game(self, cab):
        finish_main_event(cab)
        mash(cab, "p1.enter", 40)
        assert cab.menu()[0] == "Play again"

    def test_the_arrows_and_select_never_wait(self, cab):
        cab.tap("p1.roll", "right", "select", "select")
        assert scene(cab) == "game"

    def test_the_operators_menu_is_dark_and_deaf_to_the_panels(self, cab):
        cab.tap("reset")
        before = cab.menu()
        for control in LAMPS:
            cab.tap(control)
        assert (cab.menu(), lit(cab)) == (before, set())


class TestAloneOnPanelTwo:
    def choose(self, cab, *numbers):
        for number in numbers:
            cab.tap(f"p2.{number}")
            cab.settle()

    def test_main_event(self, cab):
        self.choose(cab, 1, 1, 1)
        assert lit_on(cab, "p1") == [] and "player 2" in words(cab)
        roll(cab, 4, 2, panel="p2")
        enter(cab, 6, panel="p1")
        enter(cab, 2, 4, panel="p2")
        assert (game(cab)["numbers"], game(cab)["panels"]) == ([[1, 3, 5, 6, 7, 8, 9]], [1])

    @pytest.mark.parametrize("numbers", [(1, 1, 3, 3), (2, 1, 2, 3)])
    def test_the_computer_borrows_panel_one(self, cab, numbers):
        self.choose(cab, *numbers)
        roll(cab, 4, 2, panel="p2")
        cab.load_dice(4, 5)
        enter(cab, 1, 5, panel="p2")
        cab.settle()
        mine, theirs = game(cab)["numbers"]
        assert lit_on(cab, "p2") == [*(f"p2.{number}" for number in mine), "p2.roll"]
        assert lit_on(cab, "p1") == [f"p1.{number}" for number in theirs]
        assert mine == [2, 3, 4, 6, 7, 8, 9] != theirs

    def test_ten_thousand_and_then_play_again_with_select(self, cab):
        self.choose(cab, 3, 1)
        assert lit(cab) == {"p2.roll"}
        play_out(cab)
        while scene(cab) != "menu":
            cab.tap("select")
        cab.choose("Play again")
        assert lit(cab) == {"p1.roll"}

    def test_two_people_keep_their_own_panels(self, cab):
        self.choose(cab, 1, 1, 2)
        assert cab.lamps["p1.roll"] and not cab.lamps["p2.roll"]

    @pytest.mark.parametrize(("control", "panel"), [("select", "p2"), ("p1.roll", "p1")])
    def test_after_a_power_cut_it_goes_to_whoever_resumes_it(self, boot, control, panel):
        cab = boot()
        self.choose(cab, 3, 1)
        cab.settle()
        bank(cab, *SIX_ONES, panel="p2")
        cab.power_cut()
        cab = boot()
        cab.tap(control)
        cab.settle()
        assert lit(cab) == {f"{panel}.roll"}

    def test_the_practice(self, cab):
        start(cab, "How to Play", "Main Event")
        cab.tap(*["p2.enter"] * 4)
        roll(cab, panel="p2")
        frames = [(cab.advance(0.1), lit(cab))[1] for _ in range(6)]
        assert set.union(*frames) - set.intersection(*frames) == {"p2.1", "p2.5"}
        enter(cab, 1, 5, panel="p2")
        assert "you've got it" in words(cab)


class TestInitials:
    @pytest.fixture
    def wheel(self, cab):
        finish_main_event(cab)
        cab.tap("p2.enter")
        return cab

    @either_panel
    def test_four_and_six_turn_the_wheel_and_roll_takes(self, wheel, panel):
        assert lit_on(wheel, panel) == [f"{panel}.4", f"{panel}.6", f"{panel}.roll"]
        wheel.tap(*(f"{panel}.{key}" for key in (6, 6, "roll", 4, 4, "roll", 6, "roll")))
        assert table(wheel) == [("CAB", 126)]

    def test_a_held_number_spins_it(self, wheel):
        wheel.hold("p1.6", 1)
        wheel.tap("p1.roll", "p1.enter")
        assert table(wheel)[0][0] > "D"

    def test_enter_leaves_it_unsigned_but_only_after_three_seconds(self, wheel):
        mash(wheel, "p1.enter", 11)
        assert scene(wheel) == "initials"
        wheel.advance(0.3)
        wheel.tap("p1.enter")
        assert (scene(wheel), table(wheel)) == ("top-scores", [("---", 126)])

    def test_roll_mashed_from_the_result_signs_nothing(self, cab):
        finish_main_event(cab)
        mash(cab, "p1.roll", 8)
        cab.advance(3)
        cab.tap("p1.enter")
        assert table(cab) == [("---", 126)]


class TestRoll:
    @pytest.mark.parametrize("every", [0.1, 0.25, 0.5, 0.7])
    def test_over_and_over_it_throws_once_and_counts_again_after_a_rest(self, cab, every):
        start(cab, "Ten Thousand", "1 player", dice=(1, 1, 1, 1, 2, 3, 2, 3))
        mash(cab, "p1.roll", 12, every)
        assert (game(cab)["turn_points"], cab.lamps["p1.roll"]) == (2000, False)
        cab.settle()
        assert cab.lamps["p1.roll"]
        roll(cab)
        assert game(cab)["dice"] == [2, 3]

    @pytest.mark.parametrize("every", [0.25, 0.6])
    def test_mashed_from_the_menu_on_it_throws_once(self, cab, every):
        start(cab, "Ten Thousand", dice=(1, 1, 1, 1, 2, 3))
        mash(cab, "p1.roll", 24, every)
        assert (cab.sounds.count("rattle"), game(cab)["turn_points"]) == (1, 2000)

    def test_one_players_mashing_does_not_hold_up_the_other(self, cab):
        start(cab, "Ten Thousand", "2 players", dice=(6, 1, *BUST))
        mash(cab, "p1.roll", 12)
        throw(cab, 1, 1, 1, 2, 3, 4, panel="p2")
        assert game(cab)["turn_points"] == 1000


class TestHesitating:
    def nudge(self, cab):
        nudge = cab.backstage.picture().nudge
        return nudge and (nudge.hint.button, nudge.panels)

    def test_it_shows_what_to_press_until_something_is(self, cab):
        start(cab, "Main Event", "Addition", "2 players")
        cab.advance(5)
        calm = cab.image("hdmi"), cab.image("oled1")
        assert self.nudge(cab) is None
        cab.advance(2)
        assert self.nudge(cab) == ("ROLL", (0,))
        assert cab.image("hdmi") != calm[0] and cab.image("oled1") != calm[1]
        roll(cab, 6, 6)
        cab.advance(11)
        assert self.nudge(cab) is None  # a sum takes longer
        cab.advance(2)
        assert self.nudge(cab) == ("1-9", (0,))
        cab.tap("p1.1")
        cab.advance(13)
        assert self.nudge(cab) == ("ENTER", (0,))
        cab.tap("p1.1")
        miss_twice(cab)
        cab.advance(7)
        assert self.nudge(cab) == ("ROLL", (1,))

    def test_a_number_pressed_before_the_roll_gets_the_prompt_at_once(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        cab.tap("p1.7")
        assert (self.nudge(cab), cab.sounds[-1]) == (("ROLL", (0,)), "jab")

    def test_nobody_is_prompted_while_a_computer_plays_or_in_an_empty_room(self, cab):
        cab.advance(30)
        assert self.nudge(cab) is None
        start(cab, "Head to Head", "Addition", "vs Computer", "Rookie")
        roll(cab, 4, 2)
        enter(cab, 6)
        while cab.status()["busy"]:
            assert self.nudge(cab) is None
            cab.advance(0.2)
