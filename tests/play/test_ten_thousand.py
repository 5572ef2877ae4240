import pytest

from kiosk.testing.autoplay import play_out
from tests.playing import (
    BUST,
    SIX_ONES,
    THREE_ONES,
    bank,
    game,
    lit,
    roll,
    scene,
    set_option,
    sign,
    start,
    throw,
    words,
)


@pytest.fixture
def solo(cab):
    start(cab, "Ten Thousand", "1 player")
    return cab


def seat(cab, players):
    label = f"{players} players"
    start(cab, "Ten Thousand", label, dice=[6] + [1] * (players - 1))


def bank_ten_thousand(cab, panel="p1"):
    roll(cab, *SIX_ONES, panel=panel)
    bank(cab, 1, 1, 1, 1, 2, 3, panel=panel)


def test_the_highest_die_starts_and_those_tied_roll_again(cab):
    start(cab, "Ten Thousand", "4 players", dice=(2, 6, 3, 6, 4, 4, 1, 5))
    assert (game(cab)["turn"], game(cab)["dice"]) == (3, [1, 5])


def test_enter_skips_the_introduction_and_the_roll_off_and_does_nothing_else(cab):
    start(cab, "Ten Thousand", dice=(3, 3, 2, 5))
    cab.tap("right", "select", "p1.enter")
    assert (game(cab)["turn"], lit(cab), cab.status()["busy"]) == (1, {"p2.roll"}, False)


def test_seats_take_the_panels_in_turn_and_only_one_is_lit_or_heard(cab):
    seat(cab, 5)
    for turn in (0, 1, 2, 3, 4, 0):
        mine, other = ("p1", "p2") if turn % 2 == 0 else ("p2", "p1")
        cab.tap(f"{other}.roll")
        assert (game(cab)["turn"], lit(cab)) == (turn, {f"{mine}.roll"})
        roll(cab, *BUST, panel=mine)


def test_the_best_keep_is_picked_and_the_faces_that_can_score_are_lit(solo):
    roll(solo, 4, 1, 4, 5, 4, 2)
    assert (game(solo)["keep"], game(solo)["turn_points"]) == ([1, 4, 4, 4, 5], 550)
    assert lit(solo) == {"p1.1", "p1.4", "p1.5", "p1.roll"}


@pytest.mark.parametrize(
    ("dice", "presses", "keeps"),
    [
        ("444412", "4444", ["1444", "1", "14444", "1444"]),
        ("111234", "1111", ["11", "1", "", "111"]),
        ("123456", "2213", ["15", "123456", "5", "123456"]),
        ("224455", "455", ["55", "5", ""]),
        ("111122", "221", ["111122", "1111", "111"]),
        ("122346", "2", ["1"]),
    ],
)
def test_each_press_keeps_fewer_of_that_face(solo, dice, presses, keeps):
    roll(solo, *map(int, dice))
    for face, keep in zip(presses, keeps, strict=True):
        solo.tap(f"p1.{face}")
        assert game(solo)["keep"] == list(map(int, keep))


def test_an_empty_keep_cannot_be_played(solo):
    bank(solo, *THREE_ONES)
    roll(solo, 1, 2, 3, 4, 6, 6)
    solo.tap("p1.1")
    before = game(solo)
    solo.tap("p1.roll", "p1.enter")
    solo.settle()
    assert (game(solo), lit(solo)) == (before, {"p1.1"})


def test_sets_never_build_across_throws(solo):
    for dice in [(1, 2, 3, 4, 6, 6), (1, 2, 3, 4, 6), (1, 2, 3, 4)]:
        roll(solo, *dice)
    assert game(solo)["turn_points"] == 300


def test_hot_dice_throws_six_again_and_the_points_carry(solo):
    roll(solo, 2, 2, 2, 3, 3, 3)
    assert "hot dice" in words(solo) and "hot dice" in words(solo, "oled1")
    roll(solo, 5, 2, 3, 4, 6, 6)
    assert (len(game(solo)["dice"]), game(solo)["turn_points"]) == (6, 550)


def test_a_bust_loses_the_turn(cab):
    seat(cab, 2)
    roll(cab, *THREE_ONES)
    throw(cab, 2, 3, 4)
    assert "bust" in words(cab) and cab.sounds[-1] == "bust"
    assert [game(cab)[key] for key in ("scores", "turn", "turn_points")] == [[0, 0], 1, 0]


def test_a_first_bank_needs_1000_and_later_ones_any_amount(solo):
    roll(solo, 6, 6, 6, 5, 2, 3)
    before = game(solo)
    solo.tap("p1.enter")
    assert game(solo) == before
    assert "350" in words(solo) and "350" in words(solo, "oled1")
    roll(solo, 2, 3)
    bank(solo, *THREE_ONES)
    bank(solo, 5, 2, 3, 4, 6, 6)
    assert game(solo)["scores"] == [1050]


def test_in_the_final_round_each_other_player_has_one_turn_and_a_bust_keeps_its_points(cab):
    seat(cab, 3)
    roll(cab, *BUST)
    bank_ten_thousand(cab, "p2")
    assert game(cab)["final_round"]
    roll(cab, 6, 6, 6, 2, 3, 4)  # not on the board, and too little to get there
    roll(cab, 2, 3, 4)
    roll(cab, *SIX_ONES)
    roll(cab, 1, 1, 1, 1, 1, 2)
    assert game(cab)["winners"] is None
    roll(cab, 3)
    assert (game(cab)["scores"], game(cab)["winners"]) == ([12_000, 10_000, 0], [0])


def test_in_the_final_round_a_bank_that_would_lose_says_so(cab):
    seat(cab, 2)
    bank_ten_thousand(cab)
    roll(cab, *SIX_ONES, panel="p2")
    assert "lose by 2,000" in words(cab) and "lose by 2,000" in words(cab, "oled2")


def test_equal_top_totals_share_the_win_and_both_make_the_table(cab):
    seat(cab, 2)
    bank_ten_thousand(cab)
    bank_ten_thousand(cab, "p2")
    assert game(cab)["winners"] == [0, 1]
    assert (
        cab.top_scores()["ten-thousand"] == [{"initials": "---", "score": 10_000, "turns": 1}] * 2
    )


def test_alone_there_is_no_roll_off_or_final_round_and_fewest_turns_is_best(cab):
    for busts, extra in ((2, ()), (0, ()), (2, SIX_ONES)):
        start(cab, "Ten Thousand", "1 player")
        assert game(cab)["dice"] == []
        for _ in range(busts):
            roll(cab, *BUST)
        if extra:
            roll(cab, *extra)
        bank_ten_thousand(cab)
        assert (scene(cab), game(cab)["final_round"]) == ("result", False)
        sign(cab, "A")
    rows = [(row["turns"], row["score"]) for row in cab.top_scores()["ten-thousand"]]
    assert rows == [(1, 10_000), (3, 18_000), (3, 10_000)]


def test_house_rules_apply_and_make_no_top_score(cab):
    set_option(cab, "House rules", "Goal", "2,500", "Opening score", "0", "Final bust", "4-6 alike")
    seat(cab, 2)
    bank(cab, 5, 2, 3, 4, 6, 6)
    bank(cab, 1, 1, 1, 1, 1, 2, panel="p2")
    roll(cab, *SIX_ONES)
    roll(cab, *BUST)
    assert (game(cab)["scores"], game(cab)["winners"]) == ([50, 3000], [1])
    assert cab.top_scores()["ten-thousand"] == []


@pytest.mark.parametrize("players", range(1, 7))
def test_a_whole_game_reaches_the_stored_score(boot, players):
    cab = boot()
    start(cab, "Ten Thousand", f"{players} player" + "s" * (players > 1))
    play_out(cab)
    best = max(game(cab)["scores"])
    assert best >= 10_000
    sign(cab, "TOM")
    cab.power_cut()
    (row,) = boot().top_scores()["ten-thousand"]
    assert (row["initials"], row["score"]) == ("TOM", best)
