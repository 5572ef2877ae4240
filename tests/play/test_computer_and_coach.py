from concurrent.futures import Future

import pytest

from kiosk.games.knockout.rules import ALL_NUMBERS, combinations
from kiosk.testing.autoplay import play_out
from tests.playing import (
    BUST,
    SIX_ONES,
    THREE_ONES,
    bank,
    enter,
    game,
    lit,
    miss_twice,
    roll,
    scene,
    set_option,
    start,
    table,
    throw,
    words,
)

KNOCKOUTS = [(g, m) for g in ("Main Event", "Head to Head") for m in ("Addition", "Subtraction")]


def lamps_over(cab, seconds):
    frames = []
    for _ in range(int(seconds / 0.1)):
        frames.append(lit(cab))
        cab.advance(0.1)
    return frames


@pytest.mark.parametrize("level", ["Rookie", "Contender", "Champ"])
@pytest.mark.parametrize("path", [*KNOCKOUTS, ("Ten Thousand",)])
def test_a_whole_game_against_each_level_and_only_the_person_can_make_the_table(cab, path, level):
    start(cab, *path, "vs Computer", level)
    play_out(cab, path[-1].lower())
    assert scene(cab) == "result"
    stored = [row["score"] for rows in cab.top_scores().values() for row in rows]
    counts = path[0] == "Main Event" or (path[0] == "Ten Thousand" and 0 in game(cab)["winners"])
    assert stored == game(cab)["scores"][:1] * counts


def test_any_free_seat_can_be_a_computer(cab):
    start(cab, "Ten Thousand", "vs Computer", "More seats", "Seat 4", *["Seat 6"] * 4)
    start(cab, "Start", dice=(1, 1, 6, 1))
    assert [text for text in cab.text("hdmi") if text.isupper()][1:5] == [
        "PLAYER 1", "ROOKIE", "PLAYER 3", "CHAMP",
    ]  # fmt: skip
    assert (game(cab)["turn"], lit(cab)) == (2, {"p2.roll"})


def test_it_plays_visibly_on_the_free_panel_which_a_person_cannot_press_for_it(cab):
    start(cab, "Main Event", "Addition", "vs Computer", "Champ")
    roll(cab, 4, 2)
    cab.load_dice(4, 5)
    enter(cab, 6)
    cab.tap("p2.roll", "p2.1")
    frames = lamps_over(cab, 5)
    assert any("p2.roll" in frame for frame in frames)
    assert any("p2.9" not in frame and "p2.enter" in frame for frame in frames)
    assert game(cab)["numbers"][1] == [1, 2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize("path", [("Main Event", "Addition"), ("Ten Thousand",)])
def test_enter_hurries_it_without_changing_its_play(boot, tmp_path, path):
    def its_turn(hurry):
        cab = boot(folder=tmp_path / str(hurry))
        start(cab, *path, "vs Computer", "Champ", dice=[6, 1] * (len(path) == 1))
        if len(path) == 1:
            throw(cab, *BUST)
            cab.advance(2.5)
        else:
            roll(cab, 4, 2)
            miss_twice(cab)
        began = cab.now
        cab.tap("p1.enter" if hurry else "p1.9")
        cab.settle()
        return cab.now - began, game(cab)

    (slow, outcome), (quick, same) = its_turn(False), its_turn(True)
    assert quick < slow / 2
    assert outcome == same


def test_in_a_race_it_takes_time_and_finds_another_way_when_beaten_to_it(boot, tmp_path):
    for way in combinations(ALL_NUMBERS, 6):
        cab = boot(folder=tmp_path / str(way))
        start(cab, "Head to Head", "Addition", "vs Computer", "Champ")
        roll(cab, 4, 2)
        enter(cab, *way)
        assert len(game(cab)["numbers"][1]) == 9
        cab.settle()
        mine, its = game(cab)["numbers"]
        assert mine != its and sum(mine) == sum(its) == 39


def test_slow_thinking_holds_up_no_lamp(cab):
    start(cab, "Head to Head", "Addition", "vs Computer", "Champ")
    cab.backstage.cabinet.services.thinker.submit = lambda *question: Future()
    roll(cab, 4, 2)
    cab.tap("p1.6")
    assert not cab.lamps["p1.6"]


class TestHints:
    def test_the_first_tap_only_warns_and_costs_nothing(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 4, 5)
        cab.tap("select")
        assert "no top score" in words(cab) and "no top score" in words(cab, "oled1")
        play_out(cab)
        assert len(table(cab)) == 1

    def test_the_last_shows_the_move_pulses_its_lamps_and_costs_the_top_score(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 4, 5)
        cab.tap(*["select"] * 4)
        assert "Try 9" in cab.text("hdmi") and "Try 9" in cab.text("oled1")
        frames = lamps_over(cab, 1)
        assert set.union(*frames) - set.intersection(*frames) == {"p1.9"}
        play_out(cab)
        cab.tap("p1.enter")
        assert (
            table(cab) == []
            and "don't count" in words(cab)
            and "don't count" in words(cab, "oled1")
        )

    def test_in_ten_thousand_it_names_the_keep_and_the_button(self, cab):
        start(cab, "Ten Thousand", "1 player")
        roll(cab, 1, 1, 1, 1, 1, 2)
        cab.tap("select", "select")
        assert "keep 1-1-1-1-1, bank" in words(cab)
        frames = lamps_over(cab, 1)
        assert set.union(*frames) - set.intersection(*frames) == {"p1.1", "p1.enter"}

    @pytest.mark.parametrize("path", ["Head to Head", "Main Event"])
    def test_there_are_none_in_a_race_or_when_the_operator_says_so(self, cab, path):
        if path == "Main Event":
            set_option(cab, "Young players", "Hints")
        start(cab, path, "Addition", "2 players")
        roll(cab, 4, 5)
        before = cab.text("hdmi")
        cab.tap("select", "select")
        assert cab.text("hdmi") == before


@pytest.mark.parametrize("screen", ["hdmi", "oled1"])
def test_ten_thousand_shows_the_odds(cab, screen):
    start(cab, "Ten Thousand", "2 players", dice=(6, 1))
    assert {"53% to win", "47% to win"} <= set(cab.text(screen))
    assert "2% bust" in words(cab, screen)
    roll(cab, 1, 1, 1, 5, 5, 2)
    assert "67%" in words(cab, screen)


def test_odds_of_winning_are_not_shown_where_they_are_not_exact(cab):
    start(cab, "Ten Thousand", "3 players")
    assert "to win" not in words(cab)


def test_the_result_names_the_decision_that_cost_most(cab):
    start(cab, "Ten Thousand", "2 players", dice=(6, 1))
    roll(cab, 1, 1, 1, 1, 1, 2)
    roll(cab, 3)
    roll(cab, *SIX_ONES, panel="p2")
    bank(cab, 1, 1, 1, 1, 1, 2, panel="p2")
    bank(cab, *THREE_ONES)
    story = "player 1 rolled on with 4,000 in turn 1. better: keep 1-1-1-1-1, bank."
    assert story in words(cab)
    pages = set()
    for _ in range(4):
        pages.add(words(cab, "oled1"))
        cab.advance(3)
    assert any(story in page for page in pages) and any("score by turn" in page for page in pages)
