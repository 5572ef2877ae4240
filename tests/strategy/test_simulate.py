import argparse
import json
import multiprocessing
import signal
from itertools import islice

import pytest

from kiosk.commands import simulate
from kiosk.engine.events import Outcome
from kiosk.engine.rules import Setup
from kiosk.engine.simulation import Simulation
from kiosk.engine.summary import summarise, win_rate
from kiosk.errors import KioskError
from kiosk.games.catalogue import GAMES
from kiosk.games.ten_thousand import TEN_THOUSAND
from kiosk.strategy import expected_score

KNOCKOUT_GAMES = [
    f"--game {game} --mode {mode}"
    for game in ("main-event", "head-to-head")
    for mode in ("addition", "subtraction")
]


@pytest.fixture
def printed(capsys):
    def run(line):
        parser = argparse.ArgumentParser()
        simulate.configure(parser)
        assert simulate.run(parser.parse_args(line.split())) == 0
        return capsys.readouterr()

    return run


@pytest.fixture
def report(printed):
    return lambda line: json.loads(printed(f"{line} --json").out)


@pytest.mark.parametrize("game", KNOCKOUT_GAMES)
@pytest.mark.parametrize("players", ["champ contender", "contender rookie"])
def test_the_knockout_levels_are_ordered(report, game, players):
    assert report(f"{players} {game} --games 80")["players"][0]["wins"]["low"] > 0.5


def test_contender_beats_rookie_at_ten_thousand(report):
    assert report("contender rookie --games 40")["players"][0]["wins"]["low"] > 0.5


@pytest.mark.parametrize("game", [*KNOCKOUT_GAMES, "--game ten-thousand"])
def test_the_model_child_has_a_fair_chance_against_rookie(report, game):
    assert report(f"child rookie {game} --games 80")["players"][0]["wins"]["rate"] > 0.45


def test_champ_alone_scores_what_the_solver_expects(report):
    mean = report("champ --game main-event --games 200")["players"][0]["mean_score"]
    assert mean == pytest.approx(3 * expected_score(range(1, 10), "addition"), abs=3)


def test_by_default_it_prints_a_table_and_shows_progress_only_on_a_terminal(printed, monkeypatch):
    out, err = printed("--games 2")
    assert "ten-thousand (standard rules), 2 games, seed 1" in out
    assert "champ" in out and "contender" in out and "Length in turns each" in out
    assert err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    out, err = printed("--games 2")
    assert "0/2" in err and "0/2" not in out


def test_a_lone_player_has_a_score_and_no_win_rate(printed):
    out = printed("rookie --games 2").out
    assert "Mean score of rookie" in out and "Wins" not in out


def test_the_seed_decides_everything(report):
    first, again, other = (report(f"rookie child --games 3 --seed {n}") for n in (5, 5, -5))
    assert first == again
    assert first["players"] != other["players"]


def test_house_rules_reach_the_game(report):
    players = "most-points bank-at-300 contender --games 6"
    house = "--goal 2000 --opening 0 --no-four-and-pair --final-bust-loses --no-doubling"
    short = report(f"{players} {house}")
    assert short["rules"] == {
        "goal": 2000,
        "opening": 0,
        "four_and_pair_is_three_pairs": False,
        "final_bust_loses": True,
        "doubling": False,
    }
    assert short["length"]["mean"] < report(players)["length"]["mean"] / 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--games 0", "1 or more"),
        ("wizard", "no player 'wizard'"),
        ("champ most-points --game main-event", "no player 'most-points'"),
        ("champ --game head-to-head", "cannot seat 1"),
        ("champ " * 7, "cannot seat 7"),
        ("--game main-event --opening 0", "house rules"),
        ("--mode subtraction", "--mode needs"),
    ],
)
def test_a_match_that_cannot_be_played_is_explained(printed, line, message):
    with pytest.raises(KioskError, match=message):
        printed(line)


@pytest.mark.parametrize("line", ["--goal 0", "--goal 1025", "--opening 50000"])
def test_points_out_of_range_are_explained(printed, capsys, line):
    with pytest.raises(SystemExit):
        printed(line)
    assert "multiple of 50" in capsys.readouterr().err


def test_wins_follow_a_player_from_seat_to_seat():
    games = ((0,), (9, 1), 5), ((1,), (1, 9), 6), ((0, 1), (3, 3), 10)
    outcomes = [Outcome((), won, scores, (n, n), True, (), 0, False) for won, scores, n in games]
    setup = Setup(TEN_THOUSAND.key, ("champ", "rookie"))
    summary = summarise(Simulation(TEN_THOUSAND, setup), outcomes)
    assert [each.wins.rate for each in summary.players] == pytest.approx([5 / 6, 1 / 6])
    assert [each.mean_score for each in summary.players] == pytest.approx([7, 5 / 3])
    assert (summary.first_seat.rate, summary.draws, summary.length.median) == (0.5, 1, 6)


def test_the_interval_is_wilsons():
    even, never = win_rate([0, 1] * 50), win_rate([0] * 10)
    assert (even.low, even.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert (never.low, never.high) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_sharing_the_games_among_processes_changes_no_outcome(game):
    players = ("rookie", "contender")[: game.players[-1]]
    setup = Setup(game.key, players, next((mode.key for mode in game.modes), None))
    alone, shared = (list(Simulation(game, setup).play(60, 7, n)) for n in (1, 2))
    assert alone == shared and len(set(alone)) > 2


def test_workers_stop_when_told_even_if_the_parent_handles_that_signal():
    before = signal.signal(signal.SIGTERM, lambda *_: None)
    try:
        setup = Setup(TEN_THOUSAND.key, ("rookie", "contender"))
        outcomes = Simulation(TEN_THOUSAND, setup).play(10_000, 1, processes=2)
        assert len(list(islice(outcomes, 300))) == 300
        outcomes.close()
    finally:
        signal.signal(signal.SIGTERM, before)
    assert multiprocessing.active_children() == []
