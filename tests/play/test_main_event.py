import pytest

from kiosk.display.acting import Move
from kiosk.testing.autoplay import play_out
from tests.playing import (
    KNOCKOUT_RUN,
    enter,
    game,
    knock_out,
    lit,
    miss_twice,
    roll,
    scene,
    sign,
    start,
    table,
    throw,
    words,
)

NINE = list(range(1, 10))
P1_NUMBERS = {f"p1.{n}" for n in NINE}


@pytest.fixture
def solo(cab):
    start(cab, "Main Event", "Addition", "1 player")
    return cab


@pytest.fixture
def pair(cab):
    start(cab, "Main Event", "Addition", "2 players")
    return cab


def test_a_round_starts_with_nine_numbers_and_roll_lit(solo):
    assert lit(solo) == P1_NUMBERS | {"p1.roll"}
    assert game(solo) == {
        "scores": [0], "turn": 0, "dice": [], "winners": None,
        "round": 1, "numbers": [NINE], "countdown": [None],
    }  # fmt: skip


@pytest.mark.parametrize(
    ("mode", "dice", "entry"),
    [("Addition", (4, 2), way) for way in ([6], [1, 5], [2, 4], [1, 2, 3])]
    + [("Subtraction", (2, 2), way) for way in ([8], [1, 7], [2, 6], [3, 5], [1, 2, 5], [1, 3, 4])]
    + [("Subtraction", (5, 3), way) for way in ([4], [1, 3])],
)
def test_each_worked_entry_is_knocked_out(cab, mode, dice, entry):
    start(cab, "Main Event", mode, "1 player")
    roll(cab, *dice)
    enter(cab, *entry)
    assert game(cab)["numbers"] == [[n for n in NINE if n not in entry]]
    assert cab.sounds[-1] == "accept"


def test_numbers_are_dead_until_the_dice_stop(solo):
    solo.tap("p1.3", "p1.roll", "p1.4")
    assert lit(solo) == P1_NUMBERS
    solo.settle()
    assert lit(solo) == P1_NUMBERS


def test_a_pick_puts_its_lamp_out_and_a_second_press_puts_it_back(solo):
    roll(solo, 4, 2)
    solo.tap("p1.4")
    assert lit(solo) == P1_NUMBERS - {"p1.4"} | {"p1.enter"}
    solo.tap("p1.4")
    assert lit(solo) == P1_NUMBERS


def test_enter_with_nothing_picked_is_ignored(solo):
    roll(solo, 4, 2)
    before = game(solo)
    solo.tap("p1.enter", "p1.enter")
    assert game(solo) == before


@pytest.mark.parametrize("screen", ["hdmi", "oled1"])
def test_the_target_is_hidden_and_picks_are_not_totalled_until_an_entry_is_accepted(solo, screen):
    roll(solo, 6, 5)
    solo.tap("p1.9", "p1.2")
    assert "?" in solo.text(screen)
    assert "11" not in words(solo, screen)
    solo.tap("p1.enter")
    assert "11" in solo.text(screen)


def test_a_refused_entry_flashes_and_starts_a_countdown_for_one_more(solo):
    roll(solo, 6, 5)
    enter(solo, 9)
    assert "refuse" in solo.sounds
    assert game(solo)["countdown"] == [pytest.approx(4.92)]
    assert "11" not in words(solo)
    seen = []
    for _ in range(20):
        seen.append(solo.lamps["p1.9"])
        solo.advance(0.05)
    assert False in seen
    assert lit(solo) == P1_NUMBERS
    enter(solo, 9, 2)
    assert game(solo)["countdown"] == [None]
    assert game(solo)["numbers"] == [[1, 3, 4, 5, 6, 7, 8]]


def test_the_countdown_sounds_each_second_and_its_end_puts_the_player_out(solo):
    roll(solo, 6, 5)
    enter(solo, 9)
    solo.advance(4.9)
    assert game(solo)["scores"] == [0]
    solo.advance(0.1)
    assert game(solo)["scores"] == [45]
    assert solo.sounds.count("countdown") == 5


@pytest.mark.parametrize("screen", ["hdmi", "oled1"])
def test_a_second_refusal_puts_the_player_out_and_the_sum_is_worked(cab, screen):
    start(cab, "Main Event", "Subtraction", "1 player")
    roll(cab, 2, 2)
    miss_twice(cab)
    assert game(cab)["scores"] == [45]
    assert "2 + 2 = 4" in cab.text(screen)
    assert "8, 1+7, 2+6, 3+5, 1+2+5 or 1+3+4" in words(cab, screen)


@pytest.mark.parametrize("screen", ["hdmi", "oled1"])
def test_numbers_that_cannot_make_the_target_are_out_at_once_and_told_why(solo, screen):
    roll(solo, 1, 1)
    enter(solo, 2)
    throw(solo, 1, 1)
    assert game(solo)["scores"] == [43]
    assert "no way to make it" in words(solo, screen)


def test_a_double_six_in_subtraction_is_shown_and_rolls_again_by_itself(cab):
    start(cab, "Main Event", "Subtraction", "1 player", dice=(6, 6, 5, 3))
    throw(cab)
    assert game(cab)["dice"] == [6, 6]
    cab.settle()
    assert game(cab)["dice"] == [5, 3]


def test_no_clock_runs_before_a_first_entry(solo):
    roll(solo, 4, 2)
    solo.advance(170)
    enter(solo, 6)
    assert 6 not in game(solo)["numbers"][0]


def test_players_alternate_each_on_their_own_panel(pair):
    pair.tap("p2.roll")
    assert not pair.status()["busy"]
    roll(pair, 4, 2)
    enter(pair, 6, panel="p2")
    enter(pair, 6)
    assert game(pair)["numbers"][1] == NINE
    assert game(pair)["turn"] == 1
    assert lit(pair) & {"p1.roll", "p2.roll"} == {"p2.roll"}


def test_when_one_is_out_the_other_plays_on_and_player_1_starts_the_next_round(pair):
    roll(pair, 4, 2)
    miss_twice(pair)
    for number in (9, 8):
        assert game(pair)["turn"] == 1
        roll(pair, 4, number - 4, panel="p2")
        enter(pair, number, panel="p2")
    roll(pair, 4, 2, panel="p2")
    miss_twice(pair, "p2")
    pair.settle()
    assert [game(pair)[key] for key in ("scores", "round", "turn")] == [[45, 28], 2, 0]
    assert game(pair)["numbers"] == [NINE, NINE]


def test_a_knockout_scores_0_and_the_game_goes_on(solo):
    knock_out(solo)
    assert "knockout" in words(solo)
    assert solo.sounds[-1] == "knockout"
    chase = set()
    for _ in range(8):
        chase.add(frozenset(lit(solo)))
        solo.advance(0.1)
    assert len(chase) >= 4
    solo.settle()
    assert [game(solo)[key] for key in ("scores", "round", "winners")] == [[0], 2, None]


@pytest.mark.parametrize("wait", [0, 4.2])
def test_a_knockout_stops_a_running_countdown(solo, wait):
    for dice, numbers in KNOCKOUT_RUN:
        roll(solo, *dice)
        enter(solo, max(game(solo)["numbers"][0]) if len(numbers) > 1 else 1)
        solo.advance(wait)
        enter(solo, *numbers)
    solo.sounds.clear()
    solo.settle()
    assert (game(solo)["round"], solo.sounds) == (2, ["bell"])


@pytest.mark.parametrize(("p2_scores", "winners"), [(False, [0, 1]), (True, [1])])
def test_the_lowest_total_wins_and_equal_totals_draw(pair, p2_scores, winners):
    for _ in range(3):
        roll(pair, 4, 2)
        miss_twice(pair)
        if p2_scores:
            roll(pair, 4, 2, panel="p2")
            enter(pair, 6, panel="p2")
        roll(pair, 4, 2, panel="p2")
        miss_twice(pair, "p2")
        pair.settle()
    assert scene(pair) == "result"
    assert game(pair)["winners"] == winners


def test_a_summary_cannot_be_skipped_in_its_first_second_and_a_skip_does_nothing_else(solo):
    roll(solo, 4, 2)
    miss_twice(solo)
    solo.tap("p2.enter")
    assert game(solo)["round"] == 1
    assert not lit(solo) & {"p1.enter", "p2.enter"}
    solo.advance(1)
    assert {"p1.enter", "p2.enter"} <= lit(solo)
    solo.tap("p2.enter")
    assert game(solo)["round"] == 2
    assert lit(solo) == P1_NUMBERS | {"p1.roll"}


@pytest.mark.parametrize("mode", ["Addition", "Subtraction"])
@pytest.mark.parametrize("players", ["1 player", "2 players"])
def test_a_whole_game_reaches_the_stored_score(boot, mode, players):
    cab = boot()
    start(cab, "Main Event", mode, players)
    play_out(cab, mode.lower())
    scores = game(cab)["scores"]
    assert "sums right" in words(cab)
    sign(cab, "ZB")
    cab.power_cut()
    stored = table(boot(), f"main-event-{mode.lower()}")
    assert sorted(score for _, score in stored) == sorted(scores)
    assert ("ZB", scores[0]) in stored


def test_a_seed_makes_the_dice_repeatable(boot, tmp_path):
    def scores(seed, folder):
        cab = boot(seed=seed, folder=tmp_path / folder)
        start(cab, "Main Event", "Addition", "2 players")
        play_out(cab)
        return game(cab)

    assert scores(5, "a") == scores(5, "b") != scores(6, "c")


@pytest.mark.parametrize(("first", "second", "leader"), [(2, 5, 1), (5, 2, 0), (5, 5, None)])
def test_as_a_round_ends_the_leader_is_plain_to_see(cab, first, second, leader):
    start(cab, "Main Event", "Addition", "2 players")
    for panel, number in (("p1", first), ("p2", second)):
        roll(cab, 1, number - 1, panel=panel)
        enter(cab, number, panel=panel)
    for panel in ("p1", "p2"):
        cab.settle()
        roll(cab, 6, 6, panel=panel)
        miss_twice(cab, panel)
    moves = [fighter.acts[-1].move for fighter in cab.backstage.picture().view.fighters]
    assert moves == [Move.CHEER if seat == leader else Move.SIT for seat in (0, 1)]
    shown = cab.text("hdmi")
    assert (shown.count("LEADS"), shown.count("OUT")) == ((0, 2) if leader is None else (1, 1))
    assert leader is None or f"p{leader + 1} leads, 40 to 43" in words(cab, "oled1")
