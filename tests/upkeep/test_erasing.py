"""Deleting a child and erasing one, tested by searching the bytes of every file."""

import gc
import io
import os
import shutil
import stat
import weakref
import zipfile
from contextlib import nullcontext
from dataclasses import replace
from random import Random

import pytest

from kiosk.arithmetic.facts import FACTS, Fact
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import Answer, remember
from kiosk.club.boxers import Boxer, Card
from kiosk.store import remote, roster
from kiosk.store.eraser import Eraser
from kiosk.store.erasing import end_game, erase_boxers
from kiosk.store.files import read_file, write_file
from kiosk.store.records import GAMES_KEPT, add_score, reset_scores
from kiosk.store.scores import Score
from kiosk.testing import MockCabinet
from tests.club import enrol, sign_in
from tests.playing import (
    earn_score,
    enter,
    finish_main_event,
    game,
    miss_twice,
    operate,
    roll,
    scene,
    set_option,
    start,
    table,
    words,
)
from tests.upkeep.spoiling import FIXTURES, at_boot, files, flip, locked, put_back, sql

#: ZQX's row is long enough to run over several pages, and each of her times is her own.
EVERY_FACT = [Answer(fact, 17.3) for facts in FACTS.values() for fact in facts] * 4
ZQX = Card("5eed" * 8, "cat", "purple", "ZQX")
KIM = Card("0ddba11f" * 4, "robot", "yellow", "KIM")
HERS = (b"ZQX", b"5eed5eed", b"173,173")
SIDE_FILES = ("-wal", "-shm", "-seen", ".part")
DELETE = ("Boxers", "ZQX", "Delete", "Yes")
ERASE = ("Deleted", "ZQX", "Erase", "Yes")


def holding(folder, marks=HERS):
    """The files under a folder that have any of these in them."""

    def unpacked(content):
        if not content.startswith(b"PK"):
            return content
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    found = files(folder).items()
    return {str(name) for name, content in found if any(m in unpacked(content) for m in marks)}


@pytest.fixture
def data(tmp_path):
    """Alone in its parent, where the installer's copies go."""
    return tmp_path / "card/dice-kiosk"


@pytest.fixture
def cab(boot, data):
    """ZQX and KIM each have a top score, and KIM is signed in."""
    enrol(data, Boxer(ZQX, remember((), EVERY_FACT)), KIM)
    cab = boot()
    for card, last_number in ((ZQX, 9), (KIM, 8)):
        sign_in(cab, card)
        finish_main_event(cab, last_number)
        while scene(cab) != "menu":
            cab.tap("p1.enter")
            cab.settle()
    assert table(cab) == [("ZQX", 126), ("KIM", 127)]
    return cab


def litter(cab, data):
    """Leave every kind of copy that a card can come to have."""
    cab.plug("stick")
    operate(cab, "USB stick", "Save to stick")
    cab.tap("select")
    start(cab, "Restore from stick", "Backup 1", "Yes")
    cab.tap("reset")
    for copy in ("dice-kiosk.release-1/data", "dice-kiosk.aside-1"):
        shutil.copytree(data, data.parent / copy)
    for name in ("kiosk.db.old-1", "backups/.kiosk-000099.db.7.part", "mine.bak"):
        shutil.copy(data / "kiosk.db", data / name)
    for ending in ("", "-wal"):
        shutil.copy(data / f"kiosk.db{ending}", data / f"kiosk.db.old-2{ending}")


def others(path):
    """All that a copy holds that is not hers."""
    records = read_file(path).records
    scores = {(s.id, s.score, s.initials if s.boxer == KIM.id else None) for s in records.scores}
    return records.boxer(KIM.id), scores, records.settings, records.audits


class TestErasing:
    def test_she_is_in_no_file_and_nobody_else_is_lost_from_any(self, cab, data, caplog):
        litter(cab, data)
        copies = [p for p in data.parent.rglob("*.db*") if not p.name.endswith(SIDE_FILES)]
        before = {path: others(path) for path in copies if path != data / "kiosk.db"}
        assert len(holding(data.parent)) > 40
        operate(cab, *DELETE, *ERASE)

        assert "erased" in words(cab)
        assert holding(data.parent) == set() and "ZQX" not in caplog.text
        assert {path: others(path) for path in before} == before
        assert table(cab) == [("---", 126), ("KIM", 127)]
        save = data / "usb-stick/Dice Kiosk/Backup 1"
        assert holding(save, [b"KIM"]) == set(map(str, files(save))) - {"kiosk.toml", "health.txt"}

    def test_nor_does_she_come_back_in_later_files(self, cab, data):
        set_option(cab, *DELETE, *ERASE)
        earn_score(cab)
        cab.close()
        assert holding(data) == set()

    def test_it_asks_first_and_pressing_on_erases_nobody(self, cab, data):
        operate(cab, *DELETE, "Deleted", "Erase all")
        assert "cannot be undone" in words(cab)
        cab.tap(*["select"] * 20)
        assert remote.read(data).deleted_ids == {ZQX.id}

    def test_erase_all_spares_the_club(self, cab, data):
        enrol(data, Card("fee1" * 8, "cap", "red", "VVW"))
        cab.advance(1)
        operate(cab, *DELETE, "VVW", "Delete", "Yes", "Deleted", "Erase all", "Yes")
        assert holding(data, (*HERS, b"VVW", b"fee1fee1")) == set()
        assert [boxer.card for boxer in remote.read(data).everybody] == [KIM]

    def test_initials_go_from_a_reset_score_and_from_before_a_renaming(self, cab, data):
        for change in (reset_scores(), roster.rename_boxer(ZQX.id, "JJZ")):
            remote.change(data, change)
        cab.advance(1)
        operate(cab, "Boxers", "JJZ", "Delete", "Yes", "Deleted", "Erase all", "Yes")
        assert holding(data, (*HERS, b"JJZ")) == set()

    def test_and_initials_that_only_an_old_copy_knows_to_be_hers(self, cab, data):
        def as_version_3_left_it(records):
            records = roster.rename_boxer(ZQX.id, "JJZ")(records)
            return replace(records.with_each_score(lambda s: replace(s, boxer="")), renaming=None)

        remote.change(data, as_version_3_left_it)
        cab.advance(1)
        operate(cab, "Boxers", "JJZ", "Delete", "Yes", "Deleted", "Erase all", "Yes")
        assert (holding(data), table(cab)) == (set(), [("---", 126), ("KIM", 127)])

    def test_one_that_a_restore_took_away_can_be_erased(self, cab, kiosk, data):
        kiosk("restore", FIXTURES / "v3-training.db")
        cab.advance(1)
        operate(cab, "Boxers", *ERASE)
        assert holding(data) == set()

    def test_a_page_in_the_data_folder_is_made_again(self, cab, kiosk, data):
        kiosk("progress", "--html", data / "class.html")
        operate(cab, *DELETE, *ERASE)
        assert holding(data) == set() and "class.html" in holding(data, [b"KIM"])

    def test_files_that_are_not_ours_are_on_idle(self, cab, data):
        theirs = ("scores.csv", "class-report.html", ".thesis.odt.1.part", "backup.db")
        for name in theirs:
            (data / name).write_text("ZQX")
        operate(cab, *DELETE, *ERASE)
        assert holding(data) == set(theirs)

    def test_and_in_the_log_of_a_damaged_one(self, cab, data):
        start(cab, "Training", "Addition", "Find mine", "Cat", "Purple")
        roll(cab, 3, 4)
        enter(cab, 7)
        for ending in ("", "-wal"):
            shutil.copy(data / f"kiosk.db{ending}", data / f"kiosk.db.damaged-1{ending}")
        (data / "kiosk.db.damaged-1").unlink()
        log = data / "kiosk.db.damaged-1-wal"
        times = [log.read_bytes().count(b"173,") + log.read_bytes().count(b"17.3")]
        operate(cab, *DELETE, *ERASE)
        times += [log.read_bytes().count(b"173,") + log.read_bytes().count(b"17.3")]
        assert holding(data, HERS[:2]) == set() and times[1] < times[0] / 20

    def test_a_namesake_keeps_her_initials(self, cab, data):
        for change in (
            roster.rename_boxer(KIM.id, "ZQX"),
            add_score(Score("new/0", "main-event-addition", 130, None, "ZQX", boxer=KIM.id)),
            roster.delete_boxers([ZQX.id]),
            erase_boxers([ZQX.id]),
        ):
            remote.change(data, change)
        assert table(cab) == [("---", 126), ("KIM", 127), ("ZQX", 130)]
        assert holding(data, HERS[1:]) == set()

    def test_one_who_is_not_in_deleted_cannot_be_erased(self, cab, data):
        assert erase_boxers([ZQX.id])(before := remote.read(data)) == before

    @pytest.mark.parametrize("version", [1, 2, 3])
    def test_an_earlier_releases_copy_stays_in_its_own_format(self, boot, data, version):
        (old := data.with_name("dice-kiosk.release-1") / "data").mkdir(parents=True)
        name = "v3-training.db" if version == 3 else f"v{version}-knockout.db"
        before = read_file(shutil.copy(FIXTURES / name, old / "kiosk.db"))
        card = Card("ann", "cat", "blue", "ANN" if version == 3 else "AB")
        enrol(data, card)
        operate(boot(), "Boxers", "Delete all", "Yes", "Deleted", "Erase all", "Yes")

        after = read_file(old / "kiosk.db")
        assert (after.recency, after.flaws, after.altered) == (before.recency, (), False)
        assert card.initials not in {score.initials for score in after.records.every_score}
        assert len(after.records.every_score) == len(before.records.every_score)
        assert (after.records.boxers, after.records.deleted) == ((), before.records.deleted)
        assert after.records != before.records and holding(old, [b"ANN", b"x,25,30"]) == set()

    def test_she_is_blanked_in_damaged_files_and_the_rest_of_them_stays(self, cab, data):
        cab.close()
        sound, rng = (data / "kiosk.db").read_bytes(), Random(1)
        for number in range(1, 31):
            (path := data / f"kiosk.db.damaged-{number}").write_bytes(sound)
            flip(path, 0 if number == 1 else sound.index(b"ZQX") + 3 + rng.randrange(5))
        remote.change(data, roster.delete_boxers([ZQX.id]))
        remote.change(data, erase_boxers([ZQX.id]))
        at_boot(data)
        assert holding(data, HERS[:2]) == set()
        blanked = (data / "kiosk.db.damaged-1").read_bytes()
        assert len(blanked) == len(sound) and b"173,173" not in blanked
        assert blanked.count(b"KIM") == sound.count(b"KIM") > 1

    def test_the_power_may_go_at_any_write(self, cab, data, monkeypatch):
        litter(cab, data)
        operate(cab, *DELETE, *ERASE[:-1])
        kim, moments, fsync = remote.read(data).boxer(KIM.id), [], os.fsync
        copies = {name for name in files(data.parent) if name.suffix == ".db"}
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", lambda fd: (moments.append(files(data.parent)), fsync(fd)))
            patch.setattr(cab.backstage.store._database, "_writing_files", nullcontext)
            wipe = cab.backstage.store._database.wipe
            patch.setattr(
                cab.backstage.store._database,
                "wipe",
                lambda: (moments.append(files(data.parent)), wipe()),
            )
            cab.choose("Yes")
        cab.power_cut()
        assert len(moments) > (60 if os.name == "posix" else 30)  # Windows syncs no folder
        for moment in (*moments[::7], *moments[-4:]):
            put_back(data.parent, moment)
            records = at_boot(data)
            assert (records.everybody, len(records.scores), records.notice) == ((kim,), 2, "")
            assert holding(data.parent) == set() and not records.is_erasing
            assert all(read_file(data.parent / name) for name in copies)

    def test_a_copy_that_changes_between_two_steps_keeps_the_change(self, cab, data, monkeypatch):
        copy, later = data / "before-restore-1.db", Score("later", "ten-thousand", 10050, 9, "NEW")
        before = read_file(data / "kiosk.db").records
        write_file(copy, before, 1)
        step = Eraser.step

        def step_then_change(eraser, *arguments):
            on_disk = step(eraser, *arguments)
            if eraser._in_hand and eraser._in_hand.path == copy:
                write_file(copy, add_score(later)(before), 2)
            return on_disk

        monkeypatch.setattr(Eraser, "step", step_then_change)
        operate(cab, *DELETE, *ERASE)
        assert not holding(data)
        assert "NEW" in {score.initials for score in read_file(copy).records.scores}

    def test_a_reader_only_delays_it(self, cab, data):
        operate(cab, *DELETE, *ERASE[:-1])
        with locked(data / "kiosk.db", "DEFERRED"):
            cab.choose("Yes")
            sizes = {cab.advance(1) or (data / "kiosk.db-wal").stat().st_size for _ in range(3)}
            assert "erasing…" in words(cab) and len(sizes) == 1
        cab.advance(1)
        assert "erased" in words(cab) and holding(data) == set()

    def test_a_copy_that_is_read_only_is_erased_too(self, cab, data):
        for path in (data / "backups").iterdir():
            path.chmod(stat.S_IREAD)
        operate(cab, *DELETE, *ERASE)
        assert "erased" in words(cab) and holding(data) == set()

    def test_a_copy_that_is_open_is_erased_or_else_owned_up_to_until_it_is_closed(self, cab, data):
        with max((data / "backups").iterdir()).open("rb"):
            set_option(cab, *DELETE, *ERASE)
            assert ("erasing is not finished" in words(cab)) == bool(holding(data))
        cab.advance(601)
        assert holding(data) == set() and cab.backstage.store.notices == ()

    def test_a_copy_that_cannot_be_changed_is_owned_up_to_until_it_has_gone(
        self, cab, data, caplog
    ):
        sql(
            newer := shutil.copy(data / "kiosk.db", data / "kiosk.db.old-1"),
            "PRAGMA user_version=99",
        )
        set_option(cab, *DELETE, *ERASE)
        assert "erasing is not finished" in words(cab) and newer.name in caplog.text
        newer.unlink()
        cab.advance(601)
        assert holding(data) == set() and cab.backstage.store.notices == ()


class TestWaiting:
    def test_the_screen_says_how_long(self, cab):
        operate(cab, *DELETE[:-1])
        assert all("erased after 200 games" in words(cab, s) for s in ("hdmi", "oled1"))

    def test_she_is_erased_as_the_200th_game_ends(self, cab, data):
        set_option(cab, *DELETE)

        def all_but_two(records):
            for _game in range(GAMES_KEPT - 2):
                records = end_game(records)
            return records

        remote.change(data, all_but_two)
        for waits in (True, False):
            start(cab, "Ten Thousand", "1 player")
            cab.hold("select", 3.1)
            cab.choose("Quit")
            assert bool(remote.read(data).deleted) == bool(holding(data)) == waits

    def test_she_is_in_no_report_backup_or_save(self, cab, kiosk, tmp_path):
        (out := tmp_path / "out").mkdir()
        kiosk("backup", out / "backup")
        cab.plug("stick")
        operate(cab, *DELETE, "Back", "USB stick", "Save to stick")
        kiosk("backup", out / "backup"), kiosk("progress", "--html", out / "page")
        forms = [(c, *f) for c in ("scores", "progress") for f in ((), ["--csv"], ["--json"])]
        for number, form in enumerate(forms):
            (out / str(number)).write_text(kiosk(*form))
        assert holding(out) == holding(cab.stick) == set()
        assert len(holding(out, [b"KIM"])) == 8

    def test_so_another_cabinet_cannot_bring_her_back(self, cab, tmp_path):
        cab.plug("stick")
        operate(cab, "Boxers", "Delete all", "Yes", "Back", "USB stick", "Save to stick")
        with MockCabinet(tmp_path / "other", stick=cab.stick) as other:
            operate(other, "USB stick", "Restore from stick", "Backup 1", "Yes")
        assert remote.read(tmp_path / "other").everybody == ()

    def test_a_restore_leaves_her_waiting_with_her_initials(self, cab, kiosk, data, tmp_path):
        before = remote.read(data)
        operate(cab, *DELETE)
        kiosk("backup", tmp_path / "backup"), kiosk("restore", tmp_path / "backup")
        cab.advance(1)
        start(cab, "Deleted", "ZQX", "Bring back")
        after = remote.read(data)
        assert (set(after.boxers), after.scores) == (set(before.boxers), before.scores)

    def test_a_backup_from_before_brings_her_back_once(self, cab, kiosk, data, tmp_path):
        kiosk("backup", tmp_path / "backup")
        operate(cab, *DELETE)
        kiosk("restore", tmp_path / "backup")
        assert [boxer.card for boxer in remote.read(data).everybody] == [ZQX, KIM]


class TestInTheMiddleOfAGame:
    @pytest.fixture
    def cab(self, boot, data):
        """ZQX has answered 2 + 4, and KIM 1 + 4."""
        enrol(data, ZQX._replace(help=Help(countdown=20.0)), KIM)
        cab = boot()
        sign_in(cab, ZQX), sign_in(cab, KIM, "p2")
        start(cab, "Main Event", "Addition", "2 players")
        for panel, dice in (("p1", (2, 4)), ("p2", (1, 4))):
            roll(cab, *dice, panel=panel)
            enter(cab, sum(dice), panel=panel)
        return cab

    @staticmethod
    def finish(cab):
        while scene(cab) == "game":
            panel = f"p{game(cab)['turn'] + 1}"
            roll(cab, 6, 6, panel=panel)
            miss_twice(cab, panel)
            cab.settle()

    @pytest.mark.parametrize("power_cut", [False, True])
    def test_deleted_she_is_not_shown_and_comes_back_with_her_answers(
        self, boot, cab, data, power_cut
    ):
        set_option(cab, *DELETE)
        if power_cut:
            cab.power_cut()
            cab = boot()
            assert "zqx" not in words(cab)
        cab.choose("Resume" if power_cut else "Continue")
        assert "zqx" not in words(cab) and "kim" in words(cab)
        self.finish(cab)
        operate(cab, "Boxers", "Undo")
        assert Fact("addition", 2, 4) in dict(remote.read(data).boxer(ZQX.id).memory)

    def test_and_with_the_score_that_she_went_on_to_make(self, boot, data, cab):
        cab.hold("select", 3.1)
        cab.choose("Quit")
        sign_in(cab, KIM)
        start(cab, "Main Event", "Addition", "1 player")
        set_option(cab, "Boxers", "KIM", "Delete", "Yes")
        cab.choose("Continue")
        self.finish(cab)
        assert table(cab) == [("KIM", 135)]

    def test_brought_back_she_has_her_seat_again(self, cab):
        set_option(cab, *DELETE)
        set_option(cab, "Boxers", "Undo")
        cab.choose("Continue")
        assert "zqx" in words(cab)

    @pytest.mark.parametrize("stalled", [0, 4.9])
    def test_erased_her_rival_plays_on_and_loses_nothing(self, cab, data, stalled):
        cab.stall_disk(stalled)
        roll(cab, 1, 1)
        enter(cab, 2)
        operate(cab, *DELETE, *ERASE)
        cab.advance(stalled)
        assert holding(data) == set()
        cab.tap("reset")
        cab.choose("Continue")
        self.finish(cab)
        assert holding(data) == set()
        assert Fact("addition", 1, 4) in dict(remote.read(data).boxer(KIM.id).memory)
        assert [initials for initials, _ in table(cab)] == ["KIM"]  # her seat still had help

    @pytest.mark.parametrize("power_cut", [False, True])
    def test_a_game_that_was_hers_alone_goes_with_her(self, boot, data, power_cut):
        enrol(data, Boxer(ZQX, remember((), EVERY_FACT)))
        start(cab := boot(), "Training", "Addition", "ZQX")
        roll(cab, 3, 4)
        if power_cut:
            cab.power_cut()
            cab = boot()
        set_option(cab, *DELETE, *ERASE)
        assert "Main Event" in cab.menu()
        assert holding(data, (*HERS, b"17.3")) == set()

    def test_her_initials_on_the_wheel_are_not_signed_afterwards(self, boot, data):
        enrol(data, ZQX)
        sign_in(cab := boot(), ZQX)
        finish_main_event(cab)
        cab.tap("p1.enter")
        assert scene(cab) == "initials"
        set_option(cab, *DELETE, *ERASE)
        cab.advance(50)
        assert holding(data) == set()


def test_deleting_a_boxer_rewrites_nobody_elses_row(data):
    enrol(data, ZQX, KIM)
    _, kims = read_file(data / "kiosk.db").rows["boxers"].values()
    remote.change(data, roster.delete_boxers([ZQX.id]))
    assert list(read_file(data / "kiosk.db").rows["boxers"].values()) == [kims]


def test_nothing_keeps_a_boxer_in_memory_once_its_records_have_gone(data):
    enrol(data, Boxer(ZQX._replace(id="feed" * 8), remember((), EVERY_FACT)))
    (boxer,) = remote.read(data).boxers
    assert len(boxer.memory) > 100
    watched = weakref.ref(boxer), weakref.ref(boxer.memory)
    del boxer
    gc.collect()
    assert [each() for each in watched] == [None, None]


def test_the_log_is_told_nothing_of_a_child_in_a_bad_saved_game(boot, data, caplog):
    enrol(data, ZQX)
    with boot() as cab:
        start(cab, "Training", "Addition", "ZQX")
        roll(cab, 3, 4)
    remote.change(data, lambda old: replace(old, game=old.game.replace("purple", "mauve")))
    boot()
    assert (
        "cannot be read" in caplog.text and "ZQX" not in caplog.text and "5eed" not in caplog.text
    )
