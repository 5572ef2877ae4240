"""`kiosk backup` and `kiosk restore` never destroy the only copy of anything."""

import os
import re
import shutil
from pathlib import Path

import pytest

from kiosk.store import remote
from kiosk.store.files import read_file
from tests.playing import earn_score, operate, set_option, table
from tests.upkeep.spoiling import files, full_disk, sql


@pytest.fixture
def backup(scored, kiosk, tmp_path):
    (tmp_path / "safe").mkdir()
    path = tmp_path / "safe" / f"odd #name{'?' * (os.name == 'posix')} 100%.db"
    assert "Scores: 2" in kiosk("backup", path)
    return path


def test_a_running_cabinet_follows_a_restore(backup, boot, kiosk):
    cab = boot()
    before = table(cab)
    kiosk("scores", "reset", "--yes")
    assert table(cab) == []
    kiosk("restore", backup)
    assert table(cab) == before
    cab.power_cut()
    assert table(boot()) == before


def test_a_backup_replaces_an_older_one(backup, boot, kiosk):
    earn_score(boot(), "D", 7)
    assert "Scores: 3" in kiosk("backup", backup)
    assert list(backup.parent.iterdir()) == [backup]


@pytest.mark.parametrize(
    "lose",
    [
        lambda cab: (cab.hold("reset", 3.1), earn_score(cab), cab.hold("reset", 3.1)),
        lambda cab: set_option(cab, "Reduced motion"),
    ],
    ids=["scores", "settings"],
)
def test_but_keeps_one_that_has_what_the_cabinet_no_longer_has(backup, boot, kiosk, lose):
    older = backup.read_bytes()
    lose(boot())
    assert f"It is now {backup}.1." in kiosk("backup", backup)
    assert Path(f"{backup}.1").read_bytes() == older


@pytest.mark.parametrize("problem", ["missing", "damaged"])
def test_without_a_sound_database_it_takes_the_newest_sound_data_or_refuses(
    backup, scored, kiosk, data, problem
):
    scored.unlink() if problem == "missing" else scored.write_text("spoilt")
    said = kiosk("backup", backup)
    assert "Scores: 2" in said and f"is {problem}" in said
    assert len(read_file(backup).records.scores) == 2
    shutil.rmtree(data / "backups")
    before = files(backup.parent)
    assert "no sound data" in kiosk("backup", backup, status=1)
    assert files(backup.parent) == before


def test_a_backup_overwrites_no_other_file(scored, kiosk, tmp_path, data, boot):
    (tmp_path / "essay").write_text("mine")
    boot(folder=tmp_path / "other")
    own = scored, data / "kiosk.db-wal", data / "kiosk.db.next", max((data / "backups").iterdir())
    others = tmp_path / "essay", tmp_path / "other" / "kiosk.db", tmp_path / "no" / "folder"
    before = files(tmp_path)
    for target in (*own, *others, tmp_path, "."):
        assert str(target) in kiosk("backup", target, status=1)
    assert files(tmp_path) == before


def test_a_full_disk_leaves_the_older_backup(backup, kiosk):
    before = files(backup.parent)
    with full_disk():
        kiosk("backup", backup, status=1)
    assert files(backup.parent) == before


def test_what_a_restore_replaces_is_kept_for_good_where_it_says(backup, boot, kiosk, data):
    with boot() as cab:
        earn_score(cab, "D", 7)
    shutil.rmtree(data / "backups")
    before = remote.read(data)
    (kept,) = re.findall(r"What was there is in (.*)\.", kiosk("restore", backup))
    with boot() as cab:
        assert len(table(cab)) == 2
        operate(cab, *["Reduced motion"] * 22)
    kiosk("restore", kept)
    assert remote.read(data) == before


def test_if_that_cannot_be_kept_nothing_is_restored(backup, boot, kiosk, data):
    with boot() as cab:
        earn_score(cab, "D", 7)
    shutil.rmtree(data / "backups")
    (data / "backups").touch()
    assert "backups" in kiosk("restore", backup, status=1)
    assert len(remote.read(data).scores) == 3


def test_into_a_new_folder_it_claims_to_have_kept_nothing(backup, kiosk, data):
    shutil.rmtree(data)
    assert "nothing there before" in kiosk("restore", backup)
    assert len(remote.read(data).scores) == 2


@pytest.mark.parametrize(
    "spoil",
    [
        Path.unlink,
        lambda path: path.write_bytes(b""),
        lambda path: path.write_text("hello"),
        lambda path: os.truncate(path, path.stat().st_size - 9),
        lambda path: os.truncate(path, 1 << 30),
        lambda path: (path.unlink(), path.mkdir()),
        lambda path: sql(path, "PRAGMA application_id = 0"),
        lambda path: sql(path, "PRAGMA user_version = 99"),
        lambda path: sql(path, "DROP TABLE audits"),
        lambda path: sql(path, "UPDATE scores SET score = 1"),
    ],
)
def test_restoring_what_is_no_sound_backup_is_refused_and_changes_nothing(
    backup, kiosk, data, spoil
):
    spoil(backup)
    before = files(data)
    assert kiosk("restore", backup, status=1).count("\n") == 1
    assert files(data) == before
