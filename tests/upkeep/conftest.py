import io

import pytest

from kiosk.cli import main
from tests.playing import earn_score


@pytest.fixture
def scored(boot, data):
    """The database of a cabinet that has two scores, and has been stopped."""
    with boot() as cab:
        earn_score(cab, "B", 8)
        earn_score(cab, "C", 9)
    return data / "kiosk.db"


@pytest.fixture
def kiosk(data, capsys, monkeypatch):
    """Runs a command on the data folder, and returns all that it printed."""

    def run(*words, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main([*map(str, words), "--data-dir", str(data)]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return run
