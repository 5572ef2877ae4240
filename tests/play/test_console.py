"""The console, and the playthroughs that are written in its lines.

In a playthrough, the `#=` lines are what the cabinet showed. `make playthroughs` rewrites them.
"""

import io
import os

import pytest
from PIL import Image

from kiosk.cli import main
from kiosk.testing.console import Console
from tests.playing import ROOT

RECORDED = "#= "


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests" / "playthroughs").glob("*.txt")), ids=lambda p: p.stem
)
def test_playthrough(cab, path):
    played = []

    def record(line):
        if line.startswith(("oled1", "lamps", "dice", "{")):
            played.append(RECORDED + line)

    console = Console(cab, record)
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith(RECORDED):
            played.append(line)
            console.obey(line)
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        path.write_text("\n".join([*played, ""]), "utf-8")
    assert played == path.read_text("utf-8").splitlines()


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(script):
        (tmp_path / "script.txt").write_bytes(script.encode())
        return main(["console", "script.txt", "--seed", "1"]), *capsys.readouterr()

    return run


def test_a_script_prints_screens_and_lamps_and_saves_pictures(run, tmp_path):
    status, out, _ = run(
        "choose Ten Thousand\nchoose 1 player\ndice 2 2 3 3 4 6\ntap p1.roll\n"
        "screenshot my table.png\nscreenshot small.png oled2\nhold select 3.1\n"
    )
    assert status == 0
    assert "Bust! | Nothing scores" in out and "p1: . . . . . . . . . ROLL ." in out
    assert "choose Continue, Quit" in out
    sizes = [Image.open(tmp_path / name).size for name in ("my table.png", "small.png")]
    assert sizes == [(1280, 720), (128, 64)]


def test_case_spacing_and_windows_line_ends_change_nothing(run):
    def screens(script):
        return [line for line in run(script)[1].splitlines() if not line.startswith(">")]

    clean = screens("choose Ten Thousand\ntap right select\nwait 0.5")
    assert (
        screens(
            "\ufeff  CHOOSE  ten   thousand \r\n\r\n# note\r\nTap\tRIGHT Select\r\nwait .5s\r\n"
        )
        == clean
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tap p3.1", "there is no control 'p3.1'"),
        ("choose Chess", "'Main Event'"),
        ("dice 7", "faces are 1 to 6"),
        ("dice four", "dice FACE..."),
        ("wait -1", "is not a time"),
        ("wait 1e99", "is not a time"),
        ("hold select", "hold CONTROL SECONDS"),
        ("screenshot no/such/folder.png", "cannot be written"),
        ("dance", "choose LABEL"),
    ],
)
def test_a_bad_line_stops_a_script_with_its_number_and_the_cause(run, line, message):
    status, out, err = run(f"tap left\n{line}\ntap right")
    assert status == 1
    assert err.startswith("kiosk: script.txt, line 2: ") and message in err
    assert "> tap right" not in out


def test_a_bad_typed_line_does_not_end_the_game(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("dance\nchoose Top Scores\nquit\ntap left"))
    main(["console"])
    out = capsys.readouterr().out
    assert "No top scores yet." in out and "tap left" not in out
