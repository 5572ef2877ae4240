"""The arithmetic of `make arm-bench`, and its verdict. No machine is emulated here."""

from itertools import pairwise

import pytest

from tools.arm_bench import __main__ as command
from tools.arm_bench import films, machine, report, sampling
from tools.arm_bench.job import Counts, Drawn, Played, Response


def film_of(*costs, filmed=None):
    frames = [Drawn(cost, 0.5, "MenuView", place) for place, cost in enumerate(costs)]
    return Counts(Played(filmed or len(costs), len(costs), frames))


def missed(counts):
    return [row.what.split(": ")[-1] for row in report.rows(counts) if row.missed]


@pytest.mark.parametrize(
    ("costs", "misses"),
    [
        ([3] * 98 + [8, 16], []),
        ([3.1] * 100, ["median"]),
        ([1] * 98 + [8.1] * 2, ["99th percentile"]),
        ([1] * 99 + [16.1], ["worst"]),
    ],
)
def test_each_target_for_frames_is_missed_by_itself(costs, misses):
    assert missed(film_of(*costs)) == misses


def test_uploads_are_shared_among_the_frames_that_were_drawn_and_the_first_wait_is_left_out():
    refreshes = [(400_000, None), (0, 40), (0, 0), (0, 3), (0, 0), (0, 0)]
    frames = [Drawn(1, 0, "MenuView", n, *refresh) for n, refresh in enumerate(refreshes)]
    *_, uploaded, share, _, longest = report.rows(Counts(Played(6, 6, frames)))
    assert (uploaded.value, uploaded.missed) == (0.1, True)
    assert (share.value, longest.value) == (25, pytest.approx(50))


def test_a_response_includes_its_wait():
    assert missed(Counts(responses={"press": [Response("select", 15)]})) == []
    assert missed(Counts(responses={"press": [Response("select", 15, wait=3)]})) == ["median"]


def test_the_worst_frames_say_where_they_came():
    _, dearest, next_dearest = report.worst(film_of(*[1] * 90, 20, 9), 2)
    assert dearest.split(maxsplit=2) == ["20.0", "M", "MenuView, frame 90, 1.50 s into the film"]
    assert "frame 91" in next_dearest


def test_stretches_are_evenly_spread_and_none_is_counted_straight_after_a_cut():
    played, counted = sampling.stretches(60_000)
    starts = sorted(place for place in counted if place - 1 not in counted)
    assert starts == list(range(0, 60_000, 60_000 // sampling.STRETCHES))
    assert counted < set(played)
    assert all(before < after for before, after in pairwise(played))
    assert not any(after in counted for before, after in pairwise(played) if after > before + 1)


def test_a_short_film_is_played_whole():
    assert sampling.stretches(300) == (list(range(300)), set(range(300)))


def test_a_game_that_is_not_on_the_menu_is_refused():
    films.require_on_offer(("Training", "Addition"))
    with pytest.raises(SystemExit, match="'Division' is not on the menu"):
        films.require_on_offer(("Training", "Division"))


@pytest.mark.parametrize(
    ("options", "cost", "status"), [([], 4, 0), (["--check"], 4, 1), (["--check"], 2, 0)]
)
def test_only_the_working_tree_is_judged(monkeypatch, capsys, options, cost, status):
    sides = {True: film_of(20, 20, filmed=9), False: film_of(cost, cost)}
    monkeypatch.setattr(machine, "run", lambda job: sides[job.release])
    monkeypatch.setattr("sys.argv", ["arm-bench", *options])
    assert command.main() == status
    said = capsys.readouterr().out
    median = next(line for line in said.splitlines() if "median" in line)
    assert [cell.strip() for cell in median.split("|")[2:4]] == ["20 M", f"{cost} M"]
    assert f"{machine.RELEASE} is sampled" in said
    assert "Working tree is sampled" not in said
