"""Whatever was shown as saved survives any one fault in the data folder."""

import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

from kiosk.store import faults, recovery, remote, roster
from kiosk.store.backups import KEPT, Backups
from kiosk.store.files import read_file
from kiosk.store.records import add_score, reset_scores
from kiosk.store.scores import Score
from kiosk.testing import MockCabinet
from kiosk.testing.rig import VirtualClock
from kiosk.testing.store import MockStore
from tests.playing import (
    earn_score,
    enter,
    finish_main_event,
    game,
    operate,
    roll,
    set_option,
    start,
    table,
    words,
)
from tests.upkeep.spoiling import at_boot, files, flip, open_a_club, put_back, sql

BOTH = [("C", 126), ("B", 127)]
DELETES_AN_OPEN_FILE = pytest.mark.needs_linux("deleting a file that is open")
WRECKS = {
    "truncated": lambda sound: sound[: len(sound) // 2],
    "short by a few bytes": lambda sound: sound[:-7],
    "empty": lambda sound: b"",
    "zeroed": lambda sound: bytes(len(sound)),
    "garbage": lambda sound: Random(1).randbytes(len(sound)),
    "garbage after the header": lambda sound: sound[:100] + Random(1).randbytes(len(sound) - 100),
}


def wreck(path, how="zeroed"):
    path.write_bytes(WRECKS[how](path.read_bytes()))
    return path.read_bytes()


def backups(data):
    return sorted((data / "backups").iterdir())


@pytest.mark.parametrize("how", WRECKS)
def test_damage_is_moved_aside_the_newest_backup_restored_and_the_operator_told(boot, scored, how):
    for time in (1, 2):
        remains = wreck(scored, how)
        with boot() as cab:
            assert table(cab) == BOTH
        assert scored.with_name(f"kiosk.db.damaged-{time}").read_bytes() == remains
    cab = boot()
    assert "backup restored" in words(cab) and "backup restored" in words(cab, "oled1")
    operate(cab, "Exit")
    assert "backup restored" not in words(cab)


@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE scores",
        "UPDATE scores SET score = 'x'",
        "UPDATE scores SET score = score - 1",
        "DELETE FROM scores WHERE initials = 'B'",
        "DELETE FROM state WHERE name = 'seal'",
        "UPDATE state SET value = 999 WHERE name = 'revision'",
    ],
)
def test_so_is_a_change_that_sqlite_finds_nothing_wrong_with(boot, scored, statement):
    sql(scored, statement)
    cab = boot()
    assert table(cab) == BOTH and "backup restored" in words(cab)


class TestThreeSavedScoresAndAPowerCut:
    ALL = (("A", 126), ("B", 127), ("C", 128))

    @pytest.fixture
    def cab(self, boot):
        cab = boot()
        earn_score(cab, "A", 9)
        earn_score(cab, "B", 8)
        finish_main_event(cab, 7)
        cab.tap("p1.enter", "right", "right", "select", "p1.enter")
        assert "Saved" in cab.text("hdmi")
        return cab

    def test_the_cut_leaves_the_log_as_it_was(self, cab, data):
        before = files(data)
        cab.power_cut()
        assert files(data) == before and (data / "kiosk.db-wal").stat().st_size

    @pytest.mark.parametrize("place", [0, 40, 700, -1])
    def test_a_flipped_bit_in_the_log(self, cab, boot, data, place):
        cab.power_cut()
        flip(data / "kiosk.db-wal", place)
        assert tuple(table(boot())) == self.ALL
        assert len(Backups(data).newest().records.scores) == 3

    def test_a_ruined_database_takes_its_log_aside_with_it(self, cab, boot, data):
        cab.power_cut()
        log = (data / "kiosk.db-wal").read_bytes()
        wreck(data / "kiosk.db", "garbage")
        assert tuple(table(boot())) == self.ALL
        assert (data / "kiosk.db.damaged-1-wal").read_bytes() == log

    def test_the_database_copied_alone(self, cab, boot, data, tmp_path):
        (tmp_path / "copy").mkdir()
        shutil.copy(data / "kiosk.db", tmp_path / "copy")
        assert tuple(table(boot(folder=tmp_path / "copy"))) == self.ALL


def test_moves_lost_from_the_log_are_told_of_once(boot, scored, data):
    cab = boot()
    start(cab, "Main Event", "Addition", "1 player")
    roll(cab, 4, 2)
    cab.power_cut()
    wreck(data / "kiosk.db-wal", "empty")
    with boot() as cab:
        assert table(cab) == BOTH and "the last changes are lost" in words(cab)
        operate(cab, "Exit")
    assert "lost" not in words(boot())


def a_clean_stop(cab):
    cab.close()


def a_cut_in_a_game(cab):
    start(cab, "Head to Head", "Addition", "2 players")
    roll(cab, 4, 2)
    enter(cab, 1)
    cab.power_cut()


def a_cut_after_a_reset(cab):
    cab.hold("reset", 3.1)
    earn_score(cab, "D", 7)
    cab.power_cut()


@pytest.fixture(scope="module", params=[a_clean_stop, a_cut_in_a_game, a_cut_after_a_reset])
def left_behind(request, tmp_path_factory):
    """A cabinet's files, with scores, boxers and settings, and an older copy of its database."""
    folder = tmp_path_factory.mktemp("data")
    with MockCabinet(folder, seed=1) as cab:
        earn_score(cab, "A", 9)
        older = (folder / "kiosk.db").read_bytes()
        open_a_club(folder)
        set_option(cab, "Sound", "Volume", "3")
        earn_score(cab, "B", 8)
        request.param(cab)
    return files(folder), older


def harm(dice, folder, older, spare=()):
    """One fault, in one file. The log and the newest backup matter most, so are hit most."""
    every = sorted(path for path in folder.rglob("*") if path.is_file())
    every = [path for path in every if not path.name.endswith(spare)]
    vital = [*folder.glob("kiosk.db"), *folder.glob("kiosk.db-wal"), backups(folder)[-1]]
    path = dice.choice(every + 3 * vital)
    content = path.read_bytes()
    place = dice.randrange(len(content) or 1)
    how = dice.choice(["flip"] * 4 + ["tail", "tail", "sector", "gone", "stale"])
    if how == "flip" and content:
        flip(path, place, dice.randrange(8))
    elif how == "tail":
        path.write_bytes(content[:place])
    elif how == "sector":
        place -= place % 512
        path.write_bytes(content[:place] + dice.randbytes(512) + content[place + 512 :])
    elif how == "stale":
        path.write_bytes(older)
    else:
        with suppress(PermissionError):  # on Windows a file that is open cannot be deleted
            path.unlink()
    return f"{how} at {place} of {path.name}"


def assert_harmless_or_mended(folder, unharmed, fault):
    found = at_boot(folder)
    assert found.worth_a_backup == unharmed.worth_a_backup, fault
    assert found.boxers == unharmed.boxers != (), fault
    assert found == unharmed or (found.notice and found.faults[-1] == found.notice), fault
    return found


def test_any_one_fault_and_then_another(left_behind, data):
    contents, older = left_behind
    put_back(data, contents)
    unharmed = at_boot(data)
    noticed = 0
    for seed in range(120):
        dice = Random(seed)
        put_back(data, contents)
        fault = f"seed {seed}: {harm(dice, data, older)}"
        mended = assert_harmless_or_mended(data, unharmed, fault)
        assert_harmless_or_mended(data, mended, f"{fault}, then {harm(dice, data, older)}")
        noticed += bool(mended.notice)
    assert 0 < noticed < 120


def test_any_one_fault_under_a_running_cabinet(left_behind, data):
    contents, older = left_behind
    for seed in range(60):
        dice, clock = Random(seed), VirtualClock()
        put_back(data, contents)
        store = MockStore(data, clock)
        store.open()
        store.save_game("a move", urgent=True)
        store.sync()
        # That file is mapped into memory: to cut it short would crash this process.
        fault = f"seed {seed}: {harm(dice, data, older, spare='-shm')}"
        store.change(
            add_score(Score("new", "main-event-addition", 5)), roster.rename_boxer("ann", "NEW")
        )
        for clock.now in (0, 1, 2):
            store.sync()
        assert (store.saved, store.backed_up, store.trouble) == (True, True, ""), fault
        store.cut_power()
        found = at_boot(data)
        assert found.worth_a_backup == store.records.worth_a_backup, fault
        assert found.game == "a move" or found.notice, fault
        assert found.scores[-1].id == "new" and len(found.scores) > 1, fault
        assert found.boxer("ann").card.initials == "NEW" and found.boxer("ann").memory, fault


def test_seven_hundred_flipped_bits_in_the_database(boot, data):
    open_a_club(data)
    with boot() as cab:
        earn_score(cab)
        set_option(cab, "Sound", "Volume", "3")
    contents, dice = files(data), Random(1)
    unharmed, size = at_boot(data), len(contents[(data / "kiosk.db").relative_to(data)])
    header = [(place, place % 8) for place in range(100)]
    version = [(place, bit) for place in range(60, 64) for bit in range(8)]
    anywhere = [(dice.randrange(100, size), dice.randrange(8)) for _ in range(568)]
    for place, bit in header + version + anywhere:
        put_back(data, contents)
        flip(data / "kiosk.db", place, bit)
        assert_harmless_or_mended(data, unharmed, (place, bit))


class TestBackups:
    def test_one_that_is_newer_than_the_database_wins(self, boot, scored):
        older = scored.read_bytes()
        with boot() as cab:
            earn_score(cab, "D", 7)
        scored.write_bytes(older)
        assert len(remote.read(scored.parent).scores) == 3
        cab = boot()
        assert table(cab) == [*BOTH, ("D", 128)] and "out of date" in words(cab)
        assert scored.with_name("kiosk.db.damaged-1").read_bytes() == older

    def test_even_if_it_turns_up_while_the_cabinet_runs(self, boot, scored, data, tmp_path):
        shutil.copytree(data, tmp_path / "twin")
        with boot(folder=tmp_path / "twin") as twin:
            earn_score(twin, "D", 7)
        cab = boot()
        shutil.copy(backups(tmp_path / "twin")[-1], data / "backups" / "kiosk-000099.db")
        set_option(cab, "Reduced motion")
        cab.advance(1)
        assert backups(data)[-1].name == "kiosk-000099.db"
        assert table(cab) == [*BOTH, ("D", 128)]

    def test_a_damaged_one_is_passed_over_and_with_none_play_starts_afresh(
        self, boot, scored, data
    ):
        for path in (scored, backups(data)[-1]):
            wreck(path)
        with boot() as cab:
            assert table(cab) == [("---", 126), ("B", 127)]
        shutil.rmtree(data / "backups")
        wreck(scored)
        cab = boot()
        assert table(cab) == [] and "no backup found" in words(cab)

    def test_only_the_newest_twenty_are_kept(self, boot, data):
        operate(boot(), *["Reduced motion"] * 25)
        assert [path.name for path in backups(data)] == [f"kiosk-{n:06}.db" for n in range(6, 26)]

    def test_damaged_ones_push_no_good_one_out(self, boot, scored, data):
        good = backups(data)
        for number in range(100, 100 + KEPT):
            (data / "backups" / f"kiosk-{number:06}.db").write_text("spoilt")
        set_option(boot(), "Reduced motion")
        assert backups(data)[: len(good)] == good and len(backups(data)) == len(good) + KEPT + 1

    def test_nor_do_those_damaged_since_this_cabinet_last_read_them(self, boot, data):
        cab = boot()
        operate(cab, *["Reduced motion"] * (KEPT + 1))
        oldest, *others = backups(data)
        flip(others[0], 0)
        cab.choose("Reduced motion")
        assert oldest.exists()

    def test_a_boot_takes_none(self, boot, scored, data):
        before = backups(data)
        boot().close()
        assert backups(data) == before

    def test_none_holds_a_game_that_could_be_played_again(self, boot, data):
        cab = boot()
        start(cab, "Ten Thousand", "1 player")
        set_option(cab, "Reduced motion")
        assert read_file(backups(data)[-1]).records.game is None


class TestUnderARunningCabinet:
    @pytest.mark.parametrize(
        "spoil",
        [
            pytest.param(lambda path: path.unlink(), marks=DELETES_AN_OPEN_FILE),
            lambda path: sql(path, "ALTER TABLE scores ADD COLUMN colour"),
            lambda path: sql(path, "UPDATE scores SET score = 1"),
        ],
        ids=["deleted", "an extra column", "edited"],
    )
    def test_nothing_at_all_is_lost(self, boot, scored, data, spoil):
        cab = boot()
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 4, 2)
        cab.advance(1)
        before, playing = remote.read(data), game(cab)
        spoil(scored)
        cab.advance(1)
        cab.advance(1)
        cab.power_cut()
        after = remote.read(data)
        assert after.notice and replace(after, notice="", faults=()) == before
        cab = boot()
        cab.choose("Resume")
        assert game(cab) == playing

    @pytest.mark.parametrize("how", WRECKS)
    def test_rot_in_the_file_is_mended_at_the_next_score(self, boot, scored, data, how):
        open_a_club(data)
        cab = boot()
        wreck(scored, how)
        earn_score(cab, "D", 7)
        cab.power_cut()
        found = read_file(scored).records
        assert (len(found.scores), len(found.boxers)) == (3, 2)
        assert faults.NO_BACKUP not in found.faults

    def test_nor_to_an_earlier_state_written_over_it(self, boot, scored, data):
        cab = boot()
        with closing(sqlite3.connect(scored)) as live, closing(sqlite3.connect(":memory:")) as old:
            live.backup(old)
            start(cab, "Ten Thousand", "1 player")
            cab.advance(1)
            old.backup(live)
        cab.advance(1)
        cab.advance(1)
        assert remote.read(data).game and remote.read(data).notice

    @DELETES_AN_OPEN_FILE
    def test_a_file_mended_by_a_command_is_taken_up(self, boot, scored, data):
        cab = boot()
        scored.unlink()
        remote.change(data, reset_scores())
        earn_score(cab, "D", 7)
        cab.power_cut()
        assert table(boot()) == [("D", 128)]


def test_an_extra_column_costs_nothing_even_with_no_backup(boot, scored, data):
    shutil.rmtree(data / "backups")
    sql(scored, "ALTER TABLE scores ADD COLUMN colour")
    with boot() as cab:
        assert "mended" in words(cab)
        earn_score(cab, "D", 7)
    assert table(boot()) == [*BOTH, ("D", 128)]


@pytest.mark.parametrize("steps", range(3))
def test_the_power_may_go_at_any_step_of_a_mending(scored, data, monkeypatch, steps):
    remote.change(data, add_score(Score("new", "main-event-addition", 5)))
    shutil.rmtree(data / "backups")
    sql(scored, "ALTER TABLE scores ADD COLUMN colour")
    scored.with_name("kiosk.db-journal").touch()
    renames = iter([recovery.rename] * steps)
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(recovery, "rename", lambda old, new: next(renames)(old, new))
        recovery.mend(data, 0, None)
    found = at_boot(data)
    assert len(found.scores) == 3 and found.notice == faults.MENDED
