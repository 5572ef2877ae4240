"""What must work on a laptop, whatever its system. `.ci/windows.sh` runs these under Wine too."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from kiosk.cli import COMMANDS, main
from kiosk.controls import Control
from kiosk.store import audits, remote
from kiosk.testing.autoplay import play_out, presses
from tests.club import ADA, enrol
from tests.playing import (
    BUILDS,
    earn_score,
    eventually,
    faults_in,
    game,
    operate,
    scene,
    start,
    words,
)

PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
only_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@pytest.fixture(autouse=True)
def as_a_user_has_it(monkeypatch):
    for name in ("PYTHONUTF8", "PYTHONIOENCODING", "PYTHONUNBUFFERED", "NOTIFY_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


def python(*arguments, typed=""):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=300)


def kiosk(*arguments, typed=""):
    """What the command prints, in a process of its own. It must succeed, with no complaint."""
    ended = python("-m", "kiosk", *arguments, typed=typed)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout


@contextmanager
def running(*arguments):
    """Gives the process and its own id, which on Windows is not that of the venv's launcher."""
    code = "import os, kiosk.cli; print(os.getpid(), flush=True); exit(kiosk.cli.main())"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    with subprocess.Popen(command, encoding="utf-8", **PIPES) as process:
        try:
            yield process, int(process.stdout.readline())
        finally:
            process.kill()


class TestWholeGames:
    @pytest.mark.parametrize(
        "labels", [("Ten Thousand", "1 player"), ("Main Event", "Addition", "2 players")]
    )
    def test_on_the_mock_cabinet(self, boot, labels):
        with boot() as cab:
            start(cab, *labels)
            play_out(cab)
            assert scene(cab) == "result" and cab.image("hdmi").getbbox()
            tables = cab.top_scores()
        assert any(tables.values()) and boot().top_scores() == tables

    def test_in_the_console(self, cab, data):
        """The same seed gives the same dice, so it can repeat a game of the mock's."""
        labels, lines = ("Ten Thousand", "1 player"), []
        start(cab, *labels)
        for move in presses(cab):
            lines.append(f"tap {' '.join(move)}")
            cab.tap(*move)
            cab.settle()
        typed = "\n".join([*(f"choose {label}" for label in labels), *lines, "status"])
        kiosk("console", "--seed", 1, "--data-dir", data, typed=typed)
        (row,) = json.loads(kiosk("scores", "--json", "--data-dir", data))["ten-thousand"]
        assert row["score"] == game(cab)["scores"][0] >= 10_000


class TestCommands:
    def test_each_loads_and_has_help(self, capsys):
        for command in COMMANDS:
            with pytest.raises(SystemExit, match="0"):
                main([command, "--help"])
            assert f"kiosk {command}" in capsys.readouterr().out

    def test_those_of_the_data_work_beside_a_running_cabinet(self, boot, tmp_path):
        data = tmp_path / "Zoë's 骰子 #1 100%"
        enrol(data, ADA)
        earn_score(boot(folder=data), "ZQX")
        backup, page, there = tmp_path / "é.db", tmp_path / "é.html", ("--data-dir", data)
        assert "ZQX" in kiosk("scores", *there)
        assert "ADA" in kiosk("progress", *there)
        assert json.loads(kiosk("audits", "--json", *there))
        for _ in range(2):  # the second replaces the first
            assert str(page) in kiosk("progress", "--html", page, *there)
            assert str(backup) in kiosk("backup", backup, *there)
        kiosk("scores", "reset", *there, typed="yes\n")
        assert "ZQX" not in kiosk("scores", "--csv", *there)
        kiosk("scores", "undo", *there)
        assert str(data) in kiosk("restore", backup, *there)
        assert "ZQX" in kiosk("scores", "--csv", *there)

    def test_check_config(self):
        assert "is sound" in kiosk("check-config", BUILDS["desk"])

    def test_bench(self):
        assert json.loads(kiosk("bench", "--json", "--only", "oleds"))["measures"]

    def test_simulate_is_the_same_in_processes_that_start_afresh(self):
        """Windows and macOS have no fork."""
        code = (
            "import multiprocessing, os, kiosk.cli; multiprocessing.set_start_method('spawn');"
            "os.cpu_count = lambda: {}; kiosk.cli.main()"
        )
        asked = "simulate", "rookie", "contender", "--games", 60
        alone, shared = (python("-c", code.format(count), *asked) for count in (1, 2))
        assert (shared.stdout, shared.stderr) == (alone.stdout, "")
        assert kiosk(*asked) == alone.stdout

    @pytest.mark.parametrize(
        "line",
        ["doctor", "wiring", "wiring --learn", "bench --display", "bench --only memory"],
    )
    def test_one_that_needs_a_pi_says_so_in_a_line(self, line, capsys, monkeypatch):
        if sys.platform == "linux":
            with pytest.raises(SystemExit):
                main([*line.split(), "--help"])  # its libraries load as for this system
            monkeypatch.setattr(sys, "platform", "darwin")
        capsys.readouterr()
        assert main(line.split()) == 1
        out, err = capsys.readouterr()
        (said,) = err.splitlines()
        assert not out and ("needs a Raspberry Pi" in said or "Only Linux" in said)

    def test_output_whose_reader_has_gone_is_no_error(self):
        with running("console") as (process, _):
            process.stdout.close()
            process.stdin.write("help\n" * 50)
            process.stdin.close()
            assert (process.stderr.read(), process.wait(60)) == ("", 0)

    def test_piped_text_keeps_its_signs(self):
        assert "12 − 4 = 8" in kiosk("console", typed="choose Main Event\n")

    @only_windows
    def test_powershell_may_put_a_mark_before_what_it_pipes(self):
        assert "Subtraction" in kiosk("console", typed="\ufeffchoose Main Event\n")


def test_the_health_page_passes(cab):
    operate(cab, "Health", "Run checks")
    assert "checks passed" in words(cab)


def test_a_second_copy_is_refused_until_the_first_has_died(data):
    with running("console", "--data-dir", data) as (first, pid):
        assert eventually(lambda: remote.read(data).running, pause=0.1)
        for command in (["console"], ["play", "--backend", "mock"]):
            second = python("-m", "kiosk", *command, "--data-dir", data)
            assert second.returncode == 1 and "running already" in second.stderr.splitlines()[-1]
        shutil.copytree(data, data.with_name("copy"))  # the lock stops nobody from reading
        os.kill(pid, 9)
        first.wait(60)
    assert "choose" in kiosk("console", "--data-dir", data)


def test_nothing_that_a_laptop_runs_needs_what_only_unix_has():
    code = """
import socket, sys
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios"]))
vars(socket).pop("AF_UNIX", None)

import kiosk.diagnosis.doctor, kiosk.hal.desktop, kiosk.loop.app, kiosk.testing.cabinet
import kiosk.upkeep.offers, kiosk.upkeep.papers
from kiosk.cli import COMMANDS, module_of
from kiosk.loop.supervisor import Supervisor

for name in COMMANDS:
    __import__(module_of(name))
Supervisor().report(0, True, 1)
"""
    ended = python("-c", code)
    assert (ended.returncode, ended.stderr) == (0, "")


@only_windows
def test_the_window_opens_hears_a_key_and_closes_cleanly(data, monkeypatch):
    """Linux's is in tests/screens/test_window.py."""
    from ctypes.wintypes import BOOL, DWORD, HWND, LPARAM, WPARAM

    user32, (close, key_down, key_up) = ctypes.WinDLL("user32"), (0x10, 0x100, 0x101)
    space, its_place = WPARAM(0x20), LPARAM(0x39 << 16)

    def windows_of(pid):
        found = []

        @ctypes.WINFUNCTYPE(BOOL, HWND, LPARAM)
        def look_at(handle, _):
            user32.GetWindowThreadProcessId(HWND(handle), ctypes.byref(owner := DWORD()))
            if owner.value == pid and user32.IsWindowVisible(HWND(handle)):
                found.append(HWND(handle))
            return True

        user32.EnumWindows(look_at, LPARAM())
        return found

    def space_is_heard():
        for message in (key_down, key_up):
            user32.PostMessageW(window, message, space, its_place)
        return audits.pressed(Control.SELECT) in remote.read(data).audits

    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    with running("--data-dir", data) as (process, pid):
        assert eventually(lambda: remote.read(data).running and windows_of(pid), pause=0.1)
        (window,) = windows_of(pid)
        assert eventually(space_is_heard, pause=1)
        user32.PostMessageW(window, close, WPARAM(), LPARAM())
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (0, "") and "Traceback" not in err
    assert (remote.read(data).running, faults_in(data)) == (False, ())
