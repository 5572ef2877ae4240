"""Disks that stall, fill, are locked or forget: each is told of, and loses nothing."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from kiosk import places
from kiosk.cli import main
from kiosk.errors import KioskError
from kiosk.store import files as store_files
from kiosk.store import remote
from kiosk.store.backups import Backups
from kiosk.store.database import Database
from kiosk.store.faults import MENDED
from kiosk.store.files import read_file
from kiosk.store.records import Records, change_settings
from kiosk.store.store import Store
from tests.playing import (
    earn_score,
    faults_in,
    finish_main_event,
    operate,
    roll,
    start,
    table,
    words,
)
from tests.upkeep.spoiling import files, flip, full_disk, locked
from tools import wear


def sign_and_stay(cab):
    """Earn a third score, and return what the table says of it."""
    finish_main_event(cab, 7)
    cab.tap("p1.enter", "select", "p1.enter")
    cab.advance(0.5)
    *_, remark = (line for line in cab.text("oled1") if line != "Not saving")
    assert remark in cab.text("hdmi")
    return remark


@pytest.mark.parametrize("from_boot", [False, True])
def test_on_a_full_disk_play_goes_on_and_is_saved_when_there_is_room(boot, scored, data, from_boot):
    cab = None if from_boot else boot()
    with full_disk():
        cab = cab or boot()
        remark = sign_and_stay(cab)
        cab.tap("p1.enter")
        shown, notice = table(cab), words(cab)
    assert (len(shown), remark) == (3, "Not saved yet") and "disk is full" in notice
    cab.advance(0.5)
    assert "not saving" not in words(cab)
    cab.power_cut()
    assert table(boot()) == shown
    assert faults_in(data) == ("Not saving: disk is full or read-only",)
    assert remote.read(data).audits["finished/main-event-addition"] == 3
    assert not list(data.glob("*damaged*"))


def test_a_data_folder_that_cannot_be_made_does_not_stop_the_boot(boot, tmp_path):
    (tmp_path / "file").touch()
    cab = boot(folder=tmp_path / "file" / "data")
    earn_score(cab)
    assert table(cab) == [("A", 126)] and "not saving" in words(cab)


class TestBackupsThatCannotBeWritten:
    def test_are_told_of_and_made_up_for(self, boot, scored, data):
        cab = boot()
        shutil.rmtree(data / "backups")
        (data / "backups").touch()
        assert sign_and_stay(cab) == "Kept, but not backed up"
        assert len(remote.read(data).scores) == 3
        (data / "backups").unlink()
        assert "Saved" in cab.text("hdmi")
        assert faults_in(data) == ("No backups: they cannot be written",)
        cab.power_cut()
        scored.write_text("spoilt")
        assert len(table(boot())) == 3

    def test_are_named_on_the_menu_and_a_clean_stop_loses_nothing(self, boot, data):
        data.mkdir()
        (data / "backups").touch()
        with boot() as cab:
            earn_score(cab)
            assert "no backups" in words(cab) and "no backups" in words(cab, "oled1")
        assert table(boot()) == [("A", 126)]

    def test_a_folder_with_a_backups_name_is_no_obstacle(self, boot, data):
        (data / "backups" / "kiosk-000099.db").mkdir(parents=True)
        assert sign_and_stay(boot()) == "Saved"


class TestAnotherProgram:
    def test_a_short_write_is_waited_for_without_a_fuss(self, boot, scored, data):
        cab = boot()
        with locked(scored):
            cab.hold("reset", 3.1)
            assert "not saving" not in words(cab)
        cab.advance(0.5)
        assert (remote.read(data).scores, faults_in(data)) == ((), ())

    @pytest.fixture
    def no_waiting(self, monkeypatch):
        for name in ("store.store.LAST_LOCK_TIMEOUT", "testing.store.LOCK_TIMEOUT"):
            monkeypatch.setattr(f"kiosk.{name}", 0)

    def test_a_lock_for_an_hour_is_told_of_and_loses_nothing(self, no_waiting, boot, scored, data):
        cab = boot()
        with locked(scored):
            cab.tap("left", "right")
            cab.advance(10)
            assert "another program" in words(cab)
            assert sign_and_stay(cab) != "Saved"
            cab.advance(3600)
        cab.advance(0.5)
        assert "not saving" not in words(cab)
        assert faults_in(data) == ("Not saving: another program has the data",)
        assert len(remote.read(data).scores) == 3

    @pytest.mark.parametrize("from_boot", [False, True])
    def test_nor_does_a_clean_stop_under_it(self, no_waiting, boot, scored, data, from_boot):
        cab = None if from_boot else boot()
        with locked(scored):
            with cab or boot() as cab:
                earn_score(cab, "D", 7)
                start(cab, "Ten Thousand", "2 players")
            assert len(remote.read(data).scores) == 3
        cab = boot()
        assert len(table(cab)) == 3 and cab.menu()[0] == "Resume"
        assert "power-cuts" not in remote.read(data).audits

    def test_what_that_stop_left_is_missed_if_it_is_damaged(self, no_waiting, boot, scored, data):
        with locked(scored), boot() as cab:
            earn_score(cab, "D", 7)
        flip(data / "kiosk.db.next", 0)
        cab = boot()
        assert len(table(cab)) == 2 and "the last changes are lost" in words(cab)

    def test_a_reader_only_delays_the_files_being_whole(self, boot, scored, data, tmp_path):
        cab = boot()
        with locked(scored, "DEFERRED"):
            assert sign_and_stay(cab) == "Saved"
        cab.advance(1)
        assert len(read_file(shutil.copy(scored, tmp_path / "copy")).records.scores) == 3


class TestAStalledDisk:
    def test_loses_to_a_power_cut_only_what_was_never_called_saved(self, boot, scored):
        cab = boot()
        cab.stall_disk(600)
        assert sign_and_stay(cab) == "Saving…"
        cab.power_cut()
        assert len(table(boot())) == 2

    def test_is_told_of_in_the_middle_of_a_game_on_every_screen(self, boot, data):
        cab = boot()
        start(cab, "Ten Thousand", "1 player")
        cab.stall_disk(30)
        roll(cab)
        told = set()
        for _ in range(9):
            cab.advance(1)
            told |= {s for s in ("hdmi", "oled1", "oled2") if "Not saving" in cab.text(s)}
        assert told == {"hdmi", "oled1", "oled2"}
        cab.advance(30)
        assert "not saving" not in words(cab)
        assert faults_in(data) == ("Not saving: the disk is not answering",)

    def test_is_told_of_however_busy_the_players_are(self, cab):
        with cab.holding_writes():
            for _ in range(100):
                cab.tap("left")
            assert "not answering" in words(cab)


def test_under_an_overlay_the_menu_says_so_and_no_score_is_called_saved(boot, monkeypatch):
    monkeypatch.setattr(places, "forgets_at_boot", lambda folder: True)
    cab = boot()
    operate(cab, "Exit")
    for screen in ("hdmi", "oled1"):
        said = words(cab, screen)
        cab.advance(3)  # an OLED takes two turns over it
        said += " " + words(cab, screen)
        assert "lost at switch-off" in said and "overlay" in said and "system is on" in said
    assert sign_and_stay(cab) == "Kept until switch-off"


def test_a_second_cabinet_is_refused_and_touches_nothing(boot, data):
    with boot():
        before = files(data)
        with pytest.raises(KioskError, match="running already"):
            Store(data, float).open()
        assert files(data) == before
    boot().close()
    assert "power-cuts" not in remote.read(data).audits


def test_a_script_may_boot_again_without_switching_off(boot):
    earn_score(boot(), "A")
    assert table(boot()) == [("A", 126)]


@pytest.mark.parametrize("then", ["a score", "a clean stop"])
def test_a_file_that_rots_under_a_running_cabinet_is_mended_from_memory(boot, data, then):
    cab = boot()
    earn_score(cab, "ZQZ")
    operate(cab, "Sound", "Mute")
    cab.tap("reset")
    spot = (data / "kiosk.db").read_bytes().rindex(b"CREATE TABLE faults")
    with (data / "kiosk.db").open("r+b") as file:
        file.seek(spot)
        file.write(b"B")
    if then == "a score":
        earn_score(cab, "B", 8)
    else:
        cab.close()
    mended = remote.read(data)
    assert (mended.scores[0].initials, mended.notice) == ("ZQZ", MENDED)


def test_backups_that_vanish_are_taken_again_by_a_clean_stop(boot, data):
    with boot() as cab:
        earn_score(cab, "A")
        shutil.rmtree(data / "backups")
    assert len(Backups(data).newest().records.scores) == 1


def test_restoring_over_damage_names_the_file_that_has_the_old_data(boot, data, tmp_path, capsys):
    with boot() as cab:
        earn_score(cab, "A")
    main(["backup", str(tmp_path / "b.db"), "--data-dir", str(data)])
    shutil.rmtree(data / "backups")
    (data / "kiosk.db").write_bytes(b"spoilt" * 999)
    main(["restore", str(tmp_path / "b.db"), "--data-dir", str(data)])
    said = capsys.readouterr().out
    assert f"kept as {data / 'kiosk.db.damaged-1'}" in said and "before-restore" not in said


def test_the_real_cabinet_syncs_every_commit(data):
    with closing(Database(data, 1)) as database:
        database.update(lambda records: records)
        settings = [
            database._db.execute(f"PRAGMA {p}").fetchone()[0]
            for p in ("journal_mode", "synchronous")
        ]
    assert settings == ["wal", 2]


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="names files through /proc")
def test_a_whole_file_is_synced_before_it_has_its_name_and_its_folder_after(tmp_path, monkeypatch):
    target, synced = tmp_path / "backup.db", []

    def fsync(handle):
        path = Path(f"/proc/self/fd/{handle}").readlink()
        synced.append((path.is_dir(), path.stat().st_size > 0, target.exists()))

    monkeypatch.setattr(store_files.os, "fsync", fsync)
    store_files.write_file(target, Records(), 1)
    assert [(folder, named) for folder, _, named in synced] == [(False, False), (True, True)]
    assert synced[0][1]


@pytest.mark.parametrize("durable", [False, True])
def test_only_a_durable_store_syncs_its_new_database_and_backups(durable, tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(store_files.os, "fsync", synced.append)
    with closing(Database(tmp_path, lock_timeout=0, durable=durable)) as database:
        database.update(change_settings(lambda settings: replace(settings, volume=1)))
        made = len(synced)
        database.secure()
        assert database.backups.numbered()
    assert (made > 0, len(synced) > made) == (durable, durable)


@pytest.mark.skipif(not wear.IO.exists(), reason="counts bytes through /proc")
class TestWear:
    @pytest.mark.parametrize("labels", wear.GAMES, ids=" ".join)
    def test_a_two_player_game(self, labels):
        assert 0 < wear.of_game(labels, seed=2, durable=False).written <= wear.GAME_LIMIT

    def test_an_idle_day(self):
        assert wear.of_idle_day(durable=False).written == 0
