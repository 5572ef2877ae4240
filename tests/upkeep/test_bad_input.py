"""Whatever the command line is given, it answers with one line and no traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from kiosk.cli import main
from kiosk.config import names, reader
from tests.playing import ROOT


@pytest.fixture
def refusal(capsys):
    def run(*words):
        assert main(list(map(str, words))) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert len(line) < 400
        return line

    return run


CONFIGS = {
    "a 5,000-digit number": ("oled1.port = " + "9" * 5000, "over 100 digits"),
    "the same in hex": ("oled1.port = 0x" + "f" * 5000, "over 100 digits"),
    "the same with underscores": ("oled1.port = " + "9_" * 5000 + "9", "over 100 digits"),
    "a 99-digit number": ("timings.tumble = " + "9" * 99, "will not do"),
    "2,000 dots": ("a" + ".a" * 2000 + " = 1", "over 100 dots"),
    "30,000 dots": ("a" + ".a" * 30_000 + " = 1", "over 100 dots"),
    "dots in a heading": ("[a" + " . 'a'" * 2000 + "]", "over 100 dots"),
    "nested tables": ("a = " + "{a=" * 2000 + "1" + "}" * 2000, "recursion"),
    "nested lists": ("keys.left = " + "[" * 400 + "]" * 400, ""),
    "an endless key": ("x" * 60_000 + " = 1", "no such key"),
    "a key of two lines": ('"a\\nb" = 1', "no such key"),
    "an 8-bit address": ("oled1.address = 0x78", "0x78 will not do. That is the 8-bit form"),
    "the other": ('oled2.address = "0x7a"', "Write 0x3D."),
    "a low address": ("oled1.address = 3", "0x03 will not do"),
}


@pytest.mark.parametrize("name", CONFIGS)
def test_a_config(refusal, tmp_path, name):
    text, said = CONFIGS[name]
    (tmp_path / "kiosk.toml").write_text(text)
    assert said in refusal("check-config", tmp_path / "kiosk.toml")


def test_a_decoders_hint_reaches_the_message(refusal, tmp_path, monkeypatch):
    def decode(kind, written):
        if written == "spaec":
            raise ValueError("A hint.")
        return names.decode_name(kind, written)

    monkeypatch.setattr(reader, "decode_name", decode)
    (tmp_path / "kiosk.toml").write_text('keys.left = "spaec"')
    assert refusal("check-config", tmp_path / "kiosk.toml").endswith(". A hint.")


@pytest.mark.parametrize("path", [".", os.sep, "..", "x" * 300, os.devnull])
@pytest.mark.parametrize("command", ["restore", "backup"])
def test_a_path_that_is_no_file(refusal, scored, data, command, path):
    assert path in refusal(command, path, "--data-dir", data)


@pytest.mark.needs_linux("its words for that")
def test_a_data_folder_whose_name_is_too_long(refusal):
    assert "too long" in refusal("scores", "--data-dir", "x" * 300)


def test_too_many_games(refusal):
    assert "at most 10,000,000" in refusal("simulate", "--games", "9" * 31)


def shell(line, data, **environment):
    """`kiosk` in a process of its own, with the shell's redirections."""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYTHONUTF8": "0"} | environment
    environment.pop("PYTHONUNBUFFERED", None)
    script = f'exec "$0" -m kiosk --data-dir "$1" {line}'
    return subprocess.run(
        ["sh", "-c", script, sys.executable, data],
        input=b"choose Main Event\n",
        capture_output=True,
        cwd=ROOT,
        env=environment,
        timeout=120,
    )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["scores", "scores --csv", "audits --help", "console"])
def test_output_that_cannot_be_written(scored, data, command):
    ended = shell(f"{command} >/dev/full", data)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1 and b"No space left" in line


@pytest.mark.needs_linux("a shell")
def test_the_console_with_its_input_closed(data):
    ended = shell("console <&-", data)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1 and b"standard input is closed" in line


@pytest.mark.needs_linux("a shell")
def test_a_question_with_its_input_closed_is_a_no(scored, data):
    ended = shell("scores reset <&-", data)
    assert (ended.returncode, ended.stderr) == (1, b"") and b"Nothing was changed" in ended.stdout


@pytest.mark.needs_linux("a shell")
def test_closed_output_is_no_error(scored, data):
    ended = shell("scores --csv >&-", data)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.needs_linux("a shell")
def test_the_console_on_a_terminal_that_is_not_utf_8(data):
    ended = shell("console", data, PYTHONIOENCODING="ascii")
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 0 and b"not UTF-8" in line
    assert b"12 ? 4 = 8" in ended.stdout


@pytest.mark.needs_linux("a shell")
def test_a_second_copy_says_so_and_exits(boot, data):
    boot()
    for command in ("console", "play --backend mock"):
        ended = shell(command, data, SDL_AUDIODRIVER="dummy", NOTIFY_SOCKET="")
        assert ended.returncode == 1 and b"running already" in ended.stderr.splitlines()[-1]
