import pytest

from kiosk.testing.autoplay import play_out
from tests.playing import enter, game, lit, miss_twice, roll, scene, start, throw, words


@pytest.fixture
def race(cab):
    start(cab, "Head to Head", "Addition", "2 players")
    return cab


def win_round(cab, panel):
    """Only one set makes 2, so whoever enters it takes the round; None makes it a tie."""
    roll(cab, 1, 1)
    if panel:
        enter(cab, 2, panel=panel)
    else:
        miss_twice(cab)
        miss_twice(cab, "p2")
    cab.settle()


@pytest.mark.parametrize("panel", ["p1", "p2"])
def test_either_player_rolls(race, panel):
    assert {"p1.roll", "p2.roll"} <= lit(race)
    roll(race, 4, 2, panel=panel)
    assert (game(race)["dice"], game(race)["turn"]) == ([4, 2], None)


@pytest.mark.parametrize("other", [[6], [1, 5], [1, 2, 3]])
def test_the_same_set_is_refused_and_any_other_is_good(race, other):
    roll(race, 4, 2)
    enter(race, 2, 4)
    enter(race, 4, 2, panel="p2")
    assert game(race)["countdown"] == [None, pytest.approx(4.92)]
    assert "was taken" in words(race) and "was taken" in words(race, "oled2")
    enter(race, *other, panel="p2")
    assert game(race)["numbers"][1] == [n for n in range(1, 10) if n not in other]
    assert game(race)["scores"] == [0, 0]
    assert {"p1.roll", "p2.roll"} <= lit(race)


def test_taking_the_rivals_only_combination_ends_the_round_at_once(race):
    roll(race, 1, 1)
    enter(race, 2, panel="p2")
    assert game(race)["scores"] == [0, 1]


@pytest.mark.parametrize(("matches", "scores"), [(True, [0, 1]), (False, [0, 0])])
def test_a_player_whose_rival_is_out_must_still_match(race, matches, scores):
    roll(race, 6, 5)
    miss_twice(race)
    assert game(race)["scores"] == [0, 0]
    assert all("11" not in words(race, screen) for screen in ("hdmi", "oled1", "oled2"))
    enter(race, 9, 2, panel="p2") if matches else miss_twice(race, "p2")
    assert "6 + 5 = 11" in race.text("hdmi")
    race.settle()
    assert (game(race)["scores"], game(race)["round"]) == (scores, 2)


@pytest.mark.parametrize("finish", [lambda cab: enter(cab, 6), miss_twice])
def test_once_one_is_done_the_rival_has_20_seconds_and_then_the_countdown(race, finish):
    roll(race, 4, 2)
    race.advance(60)
    finish(race)
    race.advance(19.9)
    assert game(race)["countdown"] == [None, None]
    race.advance(1.02)
    assert game(race)["countdown"] == [None, pytest.approx(4)]
    race.advance(3.9)
    assert not race.status()["busy"]
    race.advance(0.2)
    assert "out of time" in words(race)


def test_a_rival_with_no_way_starts_the_20_seconds_as_the_dice_land(race):
    roll(race, 4, 2)
    enter(race, 2, 4)
    enter(race, 6, panel="p2")
    throw(race, 1, 1)
    race.advance(25)
    race.settle()
    assert (game(race)["scores"], game(race)["round"]) == ([0, 0], 2)


def test_the_first_knockout_wins_the_whole_game_whatever_the_points(race):
    win_round(race, "p2")
    for dice, mine, theirs in [
        ((4, 5), [9], [8, 1]),
        ((4, 5), [8, 1], [9]),
        ((4, 5), [7, 2], [6, 3]),
        ((4, 5), [6, 3], [5, 4]),
    ]:
        roll(race, *dice)
        enter(race, *mine)
        enter(race, *theirs, panel="p2")
    roll(race, 4, 5)
    enter(race, 5, 4)
    assert (game(race)["winners"], game(race)["scores"]) == ([0], [0, 1])
    enter(race, 7, 2, panel="p2")
    assert "knockout!" in words(race)
    race.advance(1)
    race.tap("p2.enter", "p2.enter")  # the first skips to the result, which the second cannot wipe
    assert (scene(race), game(race)["winners"]) == ("result", [0])


@pytest.mark.parametrize(
    ("rounds", "winner"),
    [
        (["p1", "p1"], 0),
        (["p1", "p2", "p2"], 1),
        (["p1", None, None], 0),
        ([None, None, None, None, "p2"], 1),
        (["p1", "p2", None, "p1"], 0),
    ],
)
def test_best_of_three(race, rounds, winner):
    for panel in rounds:
        assert game(race)["winners"] is None
        win_round(race, panel)
    assert game(race)["winners"] == [winner]


@pytest.mark.parametrize("mode", ["Addition", "Subtraction"])
def test_a_whole_game_ends_at_the_menu_and_makes_no_top_score(cab, mode):
    start(cab, "Head to Head", mode, "2 players")
    play_out(cab, mode.lower())
    assert len(game(cab)["winners"]) == 1
    cab.tap("p2.enter")
    assert cab.status()["game"] is None
    assert cab.menu()[0] == "Play again"
    assert not any(cab.top_scores().values())
