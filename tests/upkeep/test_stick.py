"""Saving to a USB stick and restoring from one, with a folder standing in for it."""

import csv
import errno
import os
import shutil
from contextlib import closing

import openpyxl
import pytest

from kiosk.diagnosis.doctor import Doctor
from kiosk.store import remote
from kiosk.store.files import SIZE_LIMIT, connect
from kiosk.testing import MockCabinet
from kiosk.testing.console import Console
from kiosk.upkeep import offers, on_stick, search
from tests.club import ADA, BEN, enrol
from tests.playing import earn_score, game, operate, roll, scene, set_option, start, table, words
from tests.upkeep.spoiling import FIXTURES

SCREENS = ("hdmi", "oled1")
FIRST = "Dice Kiosk/Backup 1"


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick/Photos").mkdir(parents=True)
    (tmp_path / "stick/Photos/cat.jpg").write_text("a cat")
    return tmp_path / "stick"


@pytest.fixture
def cab(data, stick):
    enrol(data, ADA)
    with MockCabinet(data, seed=1, stick=stick) as cab:
        earn_score(cab, "B")
        yield cab


@pytest.fixture
def new(tmp_path, stick):
    """A cabinet with a new SD card."""
    with MockCabinet(tmp_path / "new", seed=1, stick=stick) as cab:
        yield cab


def on(stick):
    """A folder's content is False."""
    return {str(p.relative_to(stick)): p.is_file() and p.read_bytes() for p in stick.rglob("*")}


def says(cab, *phrases):
    return all(phrase in words(cab, screen) for phrase in phrases for screen in SCREENS)


def do(cab, *labels):
    """From wherever it is, and back out of the operator's menu."""
    operate(cab, "USB stick", *labels)
    cab.advance(1)
    said = words(cab)
    cab.tap("reset")
    return said


class TestSaving:
    def test_everything_goes_into_a_new_folder_and_nothing_else_is_touched(self, cab, stick, kiosk):
        theirs = on(stick)
        operate(cab, "USB stick")
        assert on(stick) == theirs
        cab.choose("Save to stick")
        assert says(cab, "saved to stick", "1 score · 1 boxer", "you may pull the stick")
        saved = {path.name: path.read_text("latin-1") for path in (stick / FIRST).iterdir()}
        assert on(stick).items() >= theirs.items() and len(on(stick)) == len(theirs) + 2 + len(
            saved
        )
        assert saved["scores.csv"] == kiosk("scores", "--csv")
        assert saved["recent-scores.csv"] == kiosk("scores", "--csv", "--recent")
        assert saved["progress.csv"] == kiosk("progress", "--csv")
        assert "<h3>ADA</h3>" in saved["class-report.html"]
        assert "ok   data folder" in saved["health.txt"]
        assert "Scores: 1. Boxers: 1." in kiosk("restore", stick / FIRST / "backup.db")

    def test_the_config_is_the_file_in_use(self, tmp_path, stick):
        (config := tmp_path / "own.toml").write_bytes(b"# mine\r\n[hdmi]\r\noverscan = 2\r\n")
        with MockCabinet(tmp_path / "own", config=config, stick=stick) as cab:
            do(cab, "Save to stick")
        assert (stick / FIRST / "kiosk.toml").read_bytes() == config.read_bytes()

    def test_initials_stay_text(self, cab, stick):
        earn_score(cab, "007", 8)
        do(cab, "Save to stick")
        with (stick / FIRST / "scores.csv").open() as file:
            assert [row["initials"] for row in csv.DictReader(file)] == ["B", "'007"]

    def test_no_earlier_save_is_written_over_whatever_its_letter_case(self, cab, stick):
        for name in ("DICE KIOSK/BACKUP 4", "DICE KIOSK/unfinished 7"):
            (stick / name).mkdir(parents=True)
            (stick / name / "backup.db").write_text("theirs")
        theirs = on(stick)
        assert "backup 8" in do(cab, "Save to stick")
        assert on(stick).items() >= theirs.items()
        assert (stick / "DICE KIOSK/Backup 8/backup.db").exists()

    @pytest.mark.parametrize("nth", [1, 4, 7])
    @pytest.mark.parametrize(
        ("error", "told"),
        [
            (errno.ENOSPC, "stick is full"),
            (errno.EROFS, "read-only"),
            (errno.EIO, "did not work"),
            (None, "pulled out too soon"),
        ],
    )
    def test_trouble_part_way_is_told_and_leaves_nothing(
        self, cab, stick, monkeypatch, nth, error, told
    ):
        def fails(path, content):
            if len(list(path.parent.iterdir())) == nth - 1:
                cab.backstage.stick.plugged = bool(error)
                raise OSError(error or errno.EIO, "no")
            path.write_bytes(content)

        monkeypatch.setattr(on_stick, "write_bytes", fails)
        theirs = on(stick)
        operate(cab, "USB stick", "Save to stick")
        assert says(cab, told) and says(cab, "you may pull") == bool(error)
        assert (on(stick), table(cab)) == (theirs, [("B", 126)])

    @pytest.mark.parametrize("label", ["Save to stick", "Restore from stick"])
    def test_with_no_stick_or_a_blank_one(self, cab, stick, label):
        cab.unplug("stick")
        assert "no stick found" in do(cab, label)
        cab.plug("stick")
        shutil.rmtree(stick)
        stick.touch()
        assert "not formatted" in do(cab, label)

    def test_play_does_not_wait_for_it(self, cab, stick):
        with cab.holding_errands():
            operate(cab, "USB stick", "Save to stick")
            cab.advance(200)
            assert says(cab, "do not pull")
            cab.tap("reset")
            start(cab, "Ten Thousand", "vs Computer", "Rookie", dice=(1, 6))
            roll(cab)
            assert game(cab)["dice"] and not (stick / FIRST).exists()
        assert (stick / FIRST).exists() and scene(cab) == "game"

    def test_a_second_job_does_not_share_the_stick_and_shutting_down_warns(self, cab):
        with cab.holding_errands():
            do(cab, "Save to stick")
            assert "stick is in use" in do(cab, "Save to stick")
            cab.tap("reset", "right", "right")
            assert says(cab, "usb stick", "do not pull")
            cab.choose("Shut down")
            assert says(cab, "stick is in use")

    def test_a_save_that_was_left_to_run_and_failed_is_told_of_until_one_works(self, cab):
        def usb_stick_says(words):
            cab.tap("reset", "right", "right")
            found = says(cab, "usb stick", words)
            cab.tap("reset")
            return found

        with cab.holding_errands():
            do(cab, "Save to stick")
            cab.unplug("stick")
        assert usb_stick_says("last save failed")
        cab.plug("stick")
        do(cab, "Save to stick")
        assert usb_stick_says("backups and reports")

    def test_the_backup_is_saved_though_the_doctor_cannot_run(self, cab, stick, monkeypatch):
        def fails(*_):
            raise OSError(errno.EROFS, "Read-only file system")

        monkeypatch.setattr(Doctor, "examine", fails)
        assert "saved to stick" in do(cab, "Save to stick")
        assert "did not finish" in (stick / FIRST / "health.txt").read_text()

    def test_data_from_a_newer_version_is_not_saved_as_if_there_were_none(self, cab, data, stick):
        cab.close()
        with closing(connect(data / "kiosk.db")) as db:
            db.execute("PRAGMA user_version = 99")
        theirs = on(stick)
        with MockCabinet(data, stick=stick) as older:
            assert "nothing changed" in do(older, "Save to stick")
        assert on(stick) == theirs

    def test_from_the_console(self, cabinet):
        said = []
        for line in ("plug STICK", "tap reset", "choose USB stick", "choose Save to stick"):
            Console(cabinet, said.append).obey(line)
        assert "Saved to stick" in " ".join(said) and (cabinet.stick / FIRST).is_dir()


class TestRestoring:
    def test_a_new_card_gets_everything(self, cab, new, data, stick, tmp_path):
        set_option(cab, "Sound", "Mute")
        do(cab, "Save to stick")
        saved = on(stick)
        operate(new, "USB stick", "Restore from stick")
        assert says(new, "backup 1", "1 game", "1 score · 1 boxer")
        new.unplug("stick")
        start(new, "Backup 1", "Yes")
        new.advance(1)
        assert says(new, "restored", "saved") and "config" not in words(new)
        new.power_cut()
        assert remote.read(tmp_path / "new").worth_a_backup == remote.read(data).worth_a_backup
        assert on(stick) == saved

    def test_it_asks_first_and_mashing_select_says_no(self, cab, new):
        do(cab, "Save to stick")
        operate(new, "USB stick", "Restore from stick")
        new.tap(*["select"] * 9)
        assert table(new) == []

    def test_the_undo_outlasts_a_power_cut_and_can_itself_be_undone(self, cab, boot, data):
        assert "nothing to undo" in do(cab, "Undo restore")
        do(cab, "Save to stick")
        earn_score(cab, "C", 8)
        enrol(data, BEN)
        cab.advance(2)
        before = remote.read(data).worth_a_backup
        do(cab, "Restore from stick", "Backup 1", "Yes")
        earn_score(cab, "D", 7)
        assert table(cab) == [("B", 126), ("D", 128)]
        cab.power_cut()
        cab = boot()
        operate(cab, "USB stick", "Undo restore")
        assert says(cab, "2 scores · 2 boxers")
        start(cab, "Old data 1", "Yes")
        cab.tap("reset")
        assert remote.read(data).worth_a_backup == before
        do(cab, "Undo restore", "Old data 2", "Yes")
        assert table(cab) == [("B", 126), ("D", 128)]

    def test_the_original_is_in_reach_after_more_restores_whole_or_broken_off(self, cab):
        do(cab, "Save to stick")
        earn_score(cab, "C", 8)
        original = table(cab)
        for _ in range(2):
            do(cab, "Restore from stick", "Backup 1", "Yes")
        operate(cab, "USB stick", "Undo restore", "Old data 1")
        with cab.holding_errands():
            cab.choose("Yes")
            cab.tap("reset")
        assert table(cab) == [("B", 126)]
        operate(cab, "USB stick", "Undo restore")
        assert cab.menu() == ["Old data 3", "Old data 2", "Old data 1", "Back"]
        start(cab, "Old data 1", "Yes")
        assert table(cab) == original

    def test_a_save_that_was_renamed_or_moved_is_found_among_many_other_files(self, cab, stick):
        for _ in range(2):
            do(cab, "Save to stick")
        (stick / FIRST).rename(stick / "Dice Kiosk/Class 4b, summer term 2026")
        (stick / "Dice Kiosk/Backup 2").rename(stick / "moved")
        shutil.copytree(stick / "moved", stick / "Dice Kiosk/Unfinished 3")
        for number in range(40):
            (stick / f"{number}.db").write_text("another program's")
        operate(cab, "USB stick", "Restore from stick")
        assert cab.menu()[:3] == ["moved", "Class 4b, … term 2026", "39"]

    def test_a_file_that_cannot_be_read_hides_no_other(self, cab, monkeypatch):
        def copy(source, target, copyfile=shutil.copyfile):
            if source.parent.name == "Backup 2":
                raise OSError(errno.EIO, "Input/output error")
            return copyfile(source, target)

        for _ in range(2):
            do(cab, "Save to stick")
        monkeypatch.setattr(shutil, "copyfile", copy)
        assert "damaged" in do(cab, "Restore from stick")
        assert "restored" in do(cab, "Restore from stick", "Backup 1", "Yes")

    def test_nothing_is_replaced_that_cannot_be_kept(self, cab, data):
        do(cab, "Save to stick")
        earn_score(cab, "C", 8)
        shutil.rmtree(data / "backups")
        (data / "backups").touch()
        assert "nothing changed" in do(cab, "Restore from stick", "Backup 1", "Yes")
        assert len(table(cab)) == 2

    def test_a_game_in_progress_goes_on(self, cab):
        do(cab, "Save to stick")
        start(cab, "Ten Thousand", "1 player")
        roll(cab, 1, 1, 1, 2, 3, 4)
        do(cab, "Restore from stick", "Backup 1", "Yes")
        assert game(cab)["dice"] == [1, 1, 1, 2, 3, 4]

    @pytest.mark.parametrize(
        ("config", "differs"),
        [(b"\xef\xbb\xbf# a note\r\n", False), (b"[hdmi]\nrotate = 90", True), (b"\xff[", True)],
    )
    def test_a_config_that_differs_is_mentioned_and_not_used(self, cab, stick, config, differs):
        do(cab, "Save to stick")
        (stick / FIRST / "kiosk.toml").write_bytes(config)
        said = do(cab, "Restore from stick", "Backup 1", "Yes")
        assert ("config was not used" in said) == differs

    def test_the_newest_is_first_and_those_that_cannot_be_used_say_why(self, cab, new, stick):
        for _ in range(11):
            do(cab, "Save to stick")
        backups = {n: stick / f"Dice Kiosk/Backup {n}/backup.db" for n in range(8, 12)}
        with closing(connect(backups[11])) as db:
            db.execute("PRAGMA user_version = 99")
        backups[10].write_bytes(backups[10].read_bytes().replace(b"ADA", b"ADB"))
        backups[9].unlink()
        with backups[8].open("r+b") as file:
            file.truncate(SIZE_LIMIT + 1)
        operate(new, "USB stick", "Restore from stick")
        assert new.menu() == [*(f"Backup {n}" for n in range(11, 0, -1)), "Back"]
        for number in range(11, 7, -1):
            new.choose(f"Backup {number}")
            assert says(new, "newer version" if number == 11 else "damaged")
            assert new.sounds[-1] == "refuse"

    def test_a_file_from_the_command_of_any_release_is_found_and_other_files_are_named(
        self, cab, stick
    ):
        assert "no backup on it" in do(cab, "Restore from stick")
        shutil.copy(FIXTURES / "v1-knockout.db", stick / "OLD.DB")
        for name in ("Thumbs.db", "._OLD.DB", "OLD.DB-wal"):
            (stick / name).write_text("something else")
        theirs = on(stick)
        operate(cab, "USB stick", "Restore from stick")
        assert cab.menu() == ["OLD", "Thumbs", "Back"]
        cab.choose("Thumbs")
        assert says(cab, "not a backup")
        start(cab, "OLD", "Yes")
        assert says(cab, "restored", "1 boxer") and ("B", 126) not in table(cab)
        assert on(stick) == theirs


class TestWhatPeopleDoToAStick:
    @pytest.fixture
    def saved(self, cab, stick):
        do(cab, "Save to stick")
        return stick / FIRST

    @pytest.mark.parametrize("place", ["copied", "Dice Kiosk/old card/dice-kiosk", "."])
    def test_a_copied_data_folder_is_restored_with_its_log(self, new, stick, place):
        shutil.copytree(FIXTURES / "v1-power-cut", stick / place, dirs_exist_ok=True)
        theirs = on(stick)
        operate(new, "USB stick", "Restore from stick")
        start(new, new.menu()[0], "Yes")
        assert sum(map(len, new.top_scores().values())) == 3 and on(stick) == theirs

    def test_a_backup_with_no_ending_is_found_and_a_zip_is_named(self, saved, new, stick):
        shutil.copy(saved / "backup.db", stick / "friday")
        shutil.make_archive(stick / "saves", "zip", saved)
        operate(new, "USB stick", "Restore from stick")
        assert new.menu() == ["Backup 1", "friday", "saves.zip", "Back"]

    def test_a_renamed_folder_is_searched(self, saved, new, stick):
        saved.parent.rename(stick / "Dice Kiosk (1)")
        operate(new, "USB stick", "Restore from stick")
        start(new, new.menu()[0], "Yes")
        assert table(new) == [("B", 126)]

    def test_every_file_is_listed_and_one_past_the_limit_is_read_when_chosen(
        self, saved, new, stick
    ):
        for week in range(1, offers.MOST_READ + 11):
            shutil.copy(saved / "backup.db", stick / f"week-{week}.db")
        operate(new, "USB stick", "Restore from stick")
        assert new.menu()[1:-1] == [f"week-{week}" for week in range(offers.MOST_READ + 10, 0, -1)]
        start(new, "week-1", "week-1", "Yes")
        assert table(new) == [("B", 126)]

    def test_a_folder_too_big_to_search_is_named_and_hides_no_save(self, saved, new, stick):
        for number in range(search.MOST_FOLDERS):
            (stick / f"Albums/{number}").mkdir(parents=True)
        operate(new, "USB stick", "Restore from stick", "Albums")
        assert new.menu() == ["Backup 1", "Albums", "Back"] and says(new, "not searched")

    def test_a_saved_config_has_the_limits_of_any_other(self, saved, new, monkeypatch):
        (saved / "kiosk.toml").write_text("a." * 20_000 + "a = 1")
        monkeypatch.setattr("tomllib.loads", lambda text: pytest.fail("it was parsed"))
        operate(new, "USB stick", "Restore from stick", "Backup 1", "Yes")
        assert "config was not used" in words(new)

    @pytest.mark.needs_linux("a name that is not text")
    def test_a_name_that_is_not_utf_8_is_shown(self, saved, new, stick):
        saved.rename(stick / os.fsdecode(b"Kl\xe4sse\n4"))
        operate(new, "USB stick", "Restore from stick")
        assert says(new, "sse") and new.image("hdmi") and new.image("oled1")
        start(new, new.menu()[0], "Yes")
        assert table(new) == [("B", 126)]

    @pytest.mark.parametrize("number", [10**9 - 1, 10**18 - 1])
    def test_there_is_always_a_next_number(self, saved, cab, number):
        saved.rename(saved.with_name(f"Backup {number}"))
        assert all("saved to stick" in do(cab, "Save to stick") for _ in range(2))
        assert len(list(saved.parent.iterdir())) == 3

    def test_the_workbook_has_boxers_and_scores_in_columns_with_initials_as_text(
        self, cab, data, stick
    ):
        enrol(data, BEN._replace(initials="=A1"))
        cab.advance(1)
        do(cab, "Save to stick")
        book = openpyxl.load_workbook(stick / FIRST / "progress-and-scores.xlsx")
        assert list(book["Top Scores"].values)[1] == ("Main Event Addition", 1, "B", 126, None)
        assert (book["Boxers"]["A2"].value, book["Boxers"]["A2"].data_type) == ("=A1", "s")
