"""Even match, Quick game, and how much of a game against the computer is waiting."""

import json
from itertools import pairwise

import pytest

from kiosk.bench.pace import AGAINST_COMPUTER, QUICK_GAME, time_spent
from kiosk.cli import main
from kiosk.sound.cues import Effect
from kiosk.testing.autoplay import play_out, presses
from tests.playing import bank, enter, game, lit, roll, scene, start, words

#: Rolls of 12, 11 and 10 that leave both players 1 and others, with what each enters.
OPENING = [((6, 6), (3, 9), (4, 8)), ((6, 6), (4, 8), (3, 9)), ((3, 3), (6,), (1, 5))]


def be_quicker(cab, lead=2.0):
    for dice, mine, theirs in OPENING:
        roll(cab, *dice)
        enter(cab, *mine)
        cab.advance(lead)
        enter(cab, *theirs, panel="p2")


@pytest.fixture
def even(cab):
    """Player 1 has 1, 2, 5 and 7, and a handicap. Player 2 has 2, 6 and 7."""
    start(cab, "Head to Head", "Addition", "Even match", "2 players")
    assert game(cab)["handicap"] == [0, 0]
    be_quicker(cab)
    return cab


class TestEvenMatch:
    def test_it_is_off_unless_switched_on_and_each_time(self, cab):
        start(cab, "Head to Head", "Addition", "Even match", "Back", "Addition", "2 players")
        be_quicker(cab)
        assert "handicap" not in game(cab) and "even match" not in words(cab)

    @pytest.mark.parametrize("lead", [0.3, 2, 5])
    def test_the_handicap_follows_the_lead_and_is_shown(self, cab, lead):
        start(cab, "Head to Head", "Addition", "Even match", "2 players")
        be_quicker(cab, lead)
        assert game(cab)["handicap"] == [pytest.approx(lead + 1.3, abs=0.15), 0]
        assert "even match" in words(cab)

    def test_a_held_punch_lands_when_its_time_is_up(self, even):
        roll(even, 4, 3)
        enter(even, 7)
        even.advance(3)
        assert 7 in game(even)["numbers"][0] and "winding up" in words(even)
        assert not {"p1.7", "p1.enter"} & lit(even)
        even.advance(0.5)
        assert 7 not in game(even)["numbers"][0]

    def test_or_as_soon_as_the_other_is_in(self, even):
        roll(even, 4, 3)
        enter(even, 2, 5)
        enter(even, 7, panel="p2")
        assert game(even)["numbers"] == [[1, 7], [2, 6]]
        assert words(even).count("first in") == 1
        assert game(even)["handicap"] == [0, 0]  # it has been the other's turn to be first

    def test_to_lose_a_held_entry_or_to_copy_is_no_miss(self, even):
        roll(even, 4, 3)
        enter(even, 7)
        enter(even, 7, panel="p2")
        assert "7 was taken" in words(even)
        enter(even, 7)
        enter(even, 7)
        assert game(even)["countdown"] == [None, None]
        enter(even, 2, 5)
        assert game(even)["numbers"][0] == [1, 7]

    def test_a_copy_on_a_second_try_is_not_called_wrong(self, even):
        roll(even, 4, 3)
        enter(even, 7, panel="p2")
        enter(even, 1)
        enter(even, 7)
        assert "7 was taken" in words(even) and "is not it" not in words(even)

    def test_copying_for_ever_does_not_stop_the_clock(self, even):
        roll(even, 4, 3)
        enter(even, 7, panel="p2")
        for _ in range(5):
            even.advance(5)
            enter(even, 7)
        assert game(even)["scores"] == [0, 1]

    def test_a_wrong_sum_is_refused_at_once(self, even):
        roll(even, 4, 3)
        enter(even, 5)
        assert game(even)["countdown"][0] > 4

    def test_a_held_punch_outlasts_a_power_cut(self, boot):
        cab = boot()
        start(cab, "Head to Head", "Addition", "Even match", "2 players")
        be_quicker(cab)
        roll(cab, 4, 3)
        enter(cab, 7)
        cab.power_cut()
        cab = boot()
        cab.choose("Resume")
        assert 7 in game(cab)["numbers"][0]
        cab.advance(3.5)
        assert 7 not in game(cab)["numbers"][0]

    def test_champ_waits_for_a_child_and_play_again_keeps_it(self, cab):
        start(cab, "Head to Head", "Addition", "Even match", "vs Computer", "Champ")
        handicaps = []
        for move in presses(cab):
            handicaps.append(game(cab)["handicap"][1])
            if move[0].startswith("p1"):
                cab.advance(8 * (len(move) > 1))
                cab.tap(*move)
            cab.settle()
        assert max(handicaps) > 4
        cab.tap("select")
        cab.choose("Play again")
        assert game(cab)["handicap"] == [0, 0]

    @pytest.mark.parametrize("slower", ["child+2", "child+5"])
    def test_the_slower_child_wins_nearly_half(self, capsys, slower):
        def wins(*switches):
            main(["simulate", "child", slower, "--game", "head-to-head", "--json", *switches])
            return json.loads(capsys.readouterr().out)["players"][1]["wins"]["rate"]

        assert wins("--games", "200") < 0.4 <= wins("--games", "800", "--even-match") <= 0.5


class TestQuickGame:
    def test_it_needs_no_opening_score_and_makes_no_top_score(self, cab):
        start(cab, "Ten Thousand", "Quick game", "1 player")
        bank(cab, 5, 2, 3, 4, 6, 6)
        assert game(cab)["scores"] == [50] and "to 4,000" in words(cab)
        play_out(cab)
        cab.tap("p1.enter")
        assert (scene(cab), cab.top_scores()["ten-thousand"]) == ("top-scores", [])
        assert "quick game: no top score" in words(cab)
        cab.tap("p1.enter")
        assert cab.menu()[0] == "Play again" and "quick game · 1 player" in words(cab)

    def test_it_resumes_as_one(self, boot):
        cab = boot()
        start(cab, "Ten Thousand", "Quick game", "vs Computer", "Champ")
        cab.power_cut()
        cab = boot()
        cab.choose("Resume")
        assert "to 4,000" in words(cab)
        play_out(cab)
        assert 4_000 <= max(game(cab)["scores"]) < 10_000

    def test_four_people_take_about_five_minutes(self):
        games = [time_spent(QUICK_GAME, seed).in_all for seed in range(8)]
        assert 240 < sum(games) / len(games) < 360

    def test_simulate_refuses_it_for_another_game(self, capsys):
        assert main(["simulate", "--game", "main-event", "--quick-game"]) != 0
        assert "--quick-game needs --game ten-thousand" in capsys.readouterr().err


@pytest.mark.parametrize("path", AGAINST_COMPUTER)
@pytest.mark.parametrize("rival", ["Rookie", "Champ"])
class TestAgainstTheComputer:
    def test_waiting_is_at_most_35_percent(self, path, rival):
        games = [time_spent((*path, "vs Computer", rival), seed) for seed in range(3)]
        waiting, deciding = (
            sum(getattr(g, part) for g in games) for part in ("waiting", "deciding")
        )
        assert waiting / (waiting + deciding) <= 0.35

    def test_each_of_its_moves_is_on_show_for_six_tenths_of_a_second(self, cab, path, rival):
        start(cab, *path, "vs Computer", rival)
        heard = []

        def play(sound, volume):
            if not isinstance(sound, Effect) and sound != "countdown":
                heard.append((sound.partition("/")[0], cab.now))

        cab.backstage.speaker.play = play
        shown_for = []
        for move in presses(cab):
            cab.tap(*move)
            heard.clear()
            cab.settle()
            # A move is what the dice or picks were left showing before each throw, entry or bank.
            shown_for += [
                at - since
                for (_, since), (cue, at) in pairwise(heard)
                if cue in ("rattle", "accept", "refuse", "bank") and at > since
            ]
        assert len(shown_for) > 10 and min(shown_for) >= 0.6
