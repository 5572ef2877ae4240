"""The commands that an operator runs over SSH, beside a running cabinet."""

import json
import os
import tempfile
from pathlib import Path

import pytest

from kiosk import places
from kiosk.cli import main
from tests.playing import BUILDS, IS_ROOT, earn_score, finish_main_event, table, words


@pytest.fixture
def running(boot):
    cab = boot()
    earn_score(cab, "007", 8)
    earn_score(cab, "AL", 7)
    finish_main_event(cab)
    cab.advance(160)
    cab.choose("Top Scores")
    return cab


def test_scores_as_a_table_json_and_csv(running, kiosk):
    assert "2. 007     127" in kiosk("scores")
    assert json.loads(kiosk("scores", "--json")) == running.top_scores()
    assert kiosk("scores", "--csv").splitlines() == [
        "table,place,initials,score,turns",
        "main-event-addition,1,'---,126,",
        "main-event-addition,2,'007,127,",
        "main-event-addition,3,AL,128,",
    ]


@pytest.mark.parametrize("typed", ["", "\n", "n\n", "maybe\n"])
def test_reset_asks_and_takes_only_a_yes(running, kiosk, typed):
    assert "Nothing was changed" in kiosk("scores", "reset", typed=typed, status=1)
    assert len(table(running)) == 3


def test_reset_and_undo_show_on_the_screen_without_a_restart(running, kiosk):
    kiosk("scores", "reset", "ten-thousand", "--yes")
    assert "007" in words(running)
    kiosk("scores", "reset", "Main-Event-Addition", typed="Y\n")
    assert "no top scores yet" in words(running)
    kiosk("scores", "undo")
    assert "007" in words(running)
    assert "no reset to undo" in kiosk("scores", "undo", status=1)


def test_a_reset_over_ssh_merges_with_a_score_still_waiting_for_the_disk(running, kiosk):
    running.tap("select")
    running.stall_disk(100)
    earn_score(running, "B", 6)
    kiosk("scores", "reset", "--yes")
    running.advance(100)
    assert table(running) == [("B", 129)]


def test_audits(running, kiosk):
    report = json.loads(kiosk("audits", "--json"))
    assert report["games"] == {"main-event-addition": {"started": 3, "finished": 3}}
    assert (report["faces"]["6"], report["presses"]["p1.roll"]) == (18, 12)
    assert "3 started" in kiosk("audits")


def test_a_mistyped_data_folder_is_named_and_not_made(kiosk, data):
    assert f"There is no folder {data}" in kiosk("scores", status=1)
    assert not data.exists()


def test_on_an_installed_pi_the_services_data_is_found(running, data, monkeypatch, capsys):
    monkeypatch.setattr(places, "INSTALLED_DATA", data)
    assert main(["scores"]) == 0
    assert "007" in capsys.readouterr().out


@pytest.mark.skipif(not IS_ROOT, reason="needs root, to be somebody else than the service")
def test_under_sudo_every_file_made_is_the_services(running, kiosk, tmp_path):
    kiosk("backup", tmp_path / "backup")
    with tempfile.TemporaryDirectory() as folder:
        os.chown(folder, 4242, 4242)
        assert main(["restore", str(tmp_path / "backup"), "--data-dir", folder]) == 0
        assert main(["--data-dir", folder, "scores", "reset", "--yes"]) == 0
        assert main(["scores", "--data-dir", folder]) == 0
        assert [path.stat().st_uid for path in Path(folder).rglob("*")] == [4242] * 4


def test_check_config(tmp_path, capsys):
    assert main(["check-config", str(BUILDS["usb"])]) == 0
    assert "25 on an encoder" in capsys.readouterr().out
    assert main(["check-config", str(tmp_path / "absent.toml")]) == 1


def test_a_misspelt_command_lists_the_commands(capsys):
    with pytest.raises(SystemExit):
        main(["scoers"])
    assert "scores, audits" in capsys.readouterr().err


def test_bench_check_fails_on_a_miss_and_only_then(monkeypatch, capsys):
    from kiosk.bench.measure import Measure
    from kiosk.commands import bench

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for value, status in ((6.0, 0), (6.1, 1)):
        figure = [Measure("A frame", value, "ms", 2.0, "a blit", 3)]
        monkeypatch.setattr(bench, "BENCHMARKS", {"lamps": figure.copy})
        assert main(["bench", "--json", "--check"]) == status
        assert json.loads(capsys.readouterr().out)["measures"][0]["met"] == (not status)
