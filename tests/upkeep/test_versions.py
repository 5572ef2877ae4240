"""tests/fixtures has data of each format, made by the release that brought it in."""

import shutil
from unittest.mock import ANY

import pytest

from kiosk.arithmetic.facts import Fact
from kiosk.club.boxers import Best
from kiosk.store import faults, recovery, remote
from kiosk.store.backups import Backups
from kiosk.store.files import image_of, read_file
from kiosk.store.schema import APPLICATION_ID, VERSION, Damaged, resealed
from kiosk.store.witness import Witness
from kiosk.testing.autoplay import presses
from kiosk.text.language import english
from tests.playing import earn_score, game, operate, table, words
from tests.upkeep.spoiling import (
    ANN,
    BOB,
    FIXTURES,
    GONE,
    at_boot,
    files,
    flip,
    full_disk,
    old_database,
    open_a_club,
    sql,
)

GAMES = {
    "knockout": {"round": 1, "numbers": [[1, 3, 5, 6, 7, 8, 9], list(range(1, 10))]},
    "ten-thousand": {"scores": [1000, 0], "turn": 1, "keep": [1, 5], "turn_points": 150},
}
every_version = pytest.mark.parametrize("version", range(1, VERSION + 1))


@every_version
@pytest.mark.parametrize("name", GAMES)
def test_a_database_opens_whole(boot, data, version, name):
    data.mkdir()
    shutil.copy(FIXTURES / f"v{version}-{name}.db", data / "kiosk.db")
    assert sql(data / "kiosk.db", "PRAGMA user_version") == [(version,)]
    cab = boot()
    cab.choose("Resume")
    assert GAMES[name].items() <= game(cab).items()
    operate(cab, "Undo last reset")
    assert table(cab) == [("AB", 126), ("C", 127)]
    assert cab.top_scores()["ten-thousand"] == [{"initials": "D", "score": 16_000, "turns": 1}]
    records = remote.read(data)
    assert (records.settings.volume, records.settings.house["goal"]) == (3, 5000)
    assert (records.audits["finished/main-event-addition"], records.notice) == (2, "")


@every_version
@pytest.mark.parametrize("name", GAMES)
def test_what_an_upgrade_says_that_it_wrote_is_what_reads_back(data, version, name):
    data.mkdir()
    shutil.copy(FIXTURES / f"v{version}-{name}.db", data / "kiosk.db")
    assert recovery.mend(data, 0, None) == read_file(data / "kiosk.db")


def test_a_game_from_version_1_can_be_played_on_and_resumed_again(boot, data):
    data.mkdir()
    shutil.copy(FIXTURES / "v1-knockout.db", data / "kiosk.db")
    cab = boot()
    cab.choose("Resume")
    cab.tap(*next(presses(cab)))
    cab.settle()
    played_on = game(cab)
    cab.close()
    cab = boot()
    cab.choose("Resume")
    assert game(cab) == played_on | {"countdown": ANY}  # which has paid its forfeit


@every_version
def test_a_backup_can_be_restored(kiosk, data, version):
    kiosk("restore", backup := FIXTURES / f"v{version}-knockout.db")
    assert remote.read(data) == read_file(backup).records.backed_up()


def install(data, fixture):
    data.mkdir(exist_ok=True)
    return shutil.copy(FIXTURES / fixture, data / "kiosk.db")


@pytest.mark.parametrize("version", range(3, VERSION + 1))
def test_boxers_open_whole_and_so_does_a_bout(boot, data, version):
    install(data, f"v{version}-training.db")
    records = remote.read(data)
    ann, gone = records.everybody
    assert records.deleted_ids == {GONE.id}
    assert (ann.card, gone.card) == (ANN, GONE)
    assert ann.bests == (Best("ten-thousand", 10_050, 9),)
    assert ann.belts == ("addition-bronze", "rookie")
    assert ann.memory[0] == (Fact("addition", 1, 1), (None, 2.5, 3.0))
    assert ann.memory[7:] == ((Fact("subtraction", 3, 4), (30.0,)),)
    cab = boot()
    cab.choose("Resume")
    assert (game(cab)["scores"], game(cab)["dice"]) == ([2], [3, 3])
    cab.advance(60)
    cab.settle()
    assert dict(remote.read(data).boxer(ANN.id).memory)[Fact("addition", 2, 4)] == (1.1,)


def test_version_3s_undo_of_a_renaming_and_a_deletion_both_survive(boot, data):
    install(data, "v3-renamed.db")
    operate(cab := boot(), "Boxers", "Undo")
    assert [boxer.card.initials for boxer in remote.read(data).boxers] == ["ANN", "BOB"]
    cab.choose("Undo")
    assert [boxer.card for boxer in remote.read(data).boxers] == [ANN, BOB, GONE]


@pytest.mark.parametrize("version", range(2, VERSION + 1))
def test_any_flipped_bit_of_the_version_is_damage(data, version):
    for bit in range(32):
        flip(path := install(data, f"v{version}-knockout.db"), 60 + bit // 8, bit % 8)
        with pytest.raises(Damaged):
            read_file(path)


class TestAFolderOfVersion2:
    @pytest.fixture(autouse=True)
    def installed(self, data):
        self.old = read_file(install(data, "v2-knockout.db"))

    def test_is_upgraded_with_nothing_changed_or_said(self, data):
        assert remote.change(data, lambda records: records) == self.old.records
        assert read_file(data / "kiosk.db.old-1") == self.old
        assert Backups(data).newest().recency > self.old.recency

    def test_has_its_seal_checked(self, data):
        (data / "backups").mkdir()
        shutil.copy(data / "kiosk.db", data / "backups" / "kiosk-000001.db")
        sql(data / "kiosk.db", "UPDATE scores SET score = score - 1")
        found = at_boot(data)
        assert (
            found.worth_a_backup == self.old.records.worth_a_backup
            and "backup restored" in english(found.notice)
        )

    def test_has_its_witness_heard(self, data):
        Witness(data / "kiosk.db").note(self.old.revision + 1)
        assert at_boot(data).notice == faults.LOST_THE_LAST

    def test_copied_back_gives_way_to_a_backup_with_boxers(self, data):
        club = open_a_club(data)
        install(data, "v2-knockout.db")
        found = at_boot(data)
        assert found.worth_a_backup == club.worth_a_backup and "out of date" in english(
            found.notice
        )

    def test_played_on_by_that_release_again_keeps_its_game_and_gets_the_boxers_back(self, data):
        club = open_a_club(data)
        played = install(data, "v2-ten-thousand.db")
        shutil.copy(played, data / "backups" / "kiosk-000099.db")
        expected = read_file(played).records
        found = at_boot(data)
        assert (found.game, found.scores, found.notice) == (expected.game, expected.scores, "")
        assert (found.boxers, found.deleted) == (club.boxers, club.deleted)


def test_reading_upgrades_nothing(kiosk, data, tmp_path):
    old_database(data / "kiosk.db")
    before = files(data)
    for command in (["scores"], ["audits"], ["backup", tmp_path / "copy"]):
        kiosk(*command)
    assert files(data) == before


def test_an_upgrade_keeps_the_old_file_and_looks_newer_to_the_old_release(data):
    old = old_database(data / "kiosk.db").read_bytes()
    before = remote.read(data)
    assert remote.change(data, lambda records: records) == before
    assert (data / "kiosk.db.old-1").read_bytes() == old
    header = [sql(data / "kiosk.db", f"PRAGMA {n}") for n in ("user_version", "application_id")]
    assert header == [[(VERSION,)], [(APPLICATION_ID,)]]


def test_the_old_file_put_back_is_upgraded_again_with_its_game(boot, data):
    old_database(data / "kiosk.db")
    with boot() as cab:
        operate(cab, "Reduced motion", "Reduced motion")
    shutil.copy(data / "kiosk.db.old-1", data / "kiosk.db")
    for _ in range(2):
        records = at_boot(data)
        assert records.game and not records.notice


def test_with_no_room_to_upgrade_the_old_file_is_played_from(boot, data):
    old = old_database(data / "kiosk.db").read_bytes()
    with full_disk(), boot() as cab:
        first = cab.menu()[0]
    assert (first, (data / "kiosk.db").read_bytes()) == ("Resume", old)


class TestAFolderThatVersion1LeftAtAPowerCut:
    """Two scores are in the file. A third, and a race in its countdown, are only in the log."""

    @pytest.fixture(autouse=True)
    def installed(self, data):
        shutil.copytree(FIXTURES / "v1-power-cut", data)

    @staticmethod
    def names(records):
        return [score.initials for score in records.scores]

    def test_opens_whole(self, boot, data):
        cab = boot()
        records = remote.read(data)
        assert (self.names(records), records.notice) == (["A", "B", "C"], "")
        assert records.audits["power-cuts"] == 1
        assert Backups(data).newest().version == VERSION
        cab.tap("select")
        assert game(cab)["dice"] == [4, 2] and 4 < game(cab)["countdown"][0] <= 5

    @pytest.mark.parametrize("name", ["kiosk.db-wal", "kiosk.db"])
    def test_with_damage_its_backups_are_used(self, data, name):
        flip(data / name, 0)
        records = at_boot(data)
        assert self.names(records) == ["A", "B", "C"] and "backup restored" in english(
            records.notice
        )

    def test_going_back_to_it_and_upgrading_again_keeps_what_was_played_between(self, boot, data):
        with boot() as cab:
            cab.choose("New game")
            earn_score(cab, "D", 7)
        played = old_database(data / "backups" / "kiosk-000099.db")
        shutil.copy(played, data / "kiosk.db")
        expected = read_file(played).records.worth_a_backup
        assert at_boot(data).worth_a_backup == expected
        flip(max((data / "backups").iterdir()), 0)
        assert at_boot(data).worth_a_backup == expected


def test_a_newer_database_is_left_untouched_and_play_goes_on(boot, scored, data):
    sql(scored, "PRAGMA user_version = 99")
    before = files(data)
    with boot() as cab:
        assert "newer version" in words(cab)
        earn_score(cab, "D", 7)
        assert ("D", 128) in table(cab)
    assert files(data) == before


def test_the_very_next_version_is_not_taken_for_a_flipped_bit(kiosk, scored):
    found = read_file(scored.with_name("backups") / Backups(scored.parent).numbered()[0][1])
    rows = found.rows | {"state": found.rows["state"] | {"version": ("version", f"{VERSION + 1}")}}
    scored.write_bytes(image_of(resealed(found, found.records, rows)).content)
    sql(scored, f"PRAGMA user_version = {VERSION + 1}")
    assert "newer version" in kiosk("scores", "reset", "--yes", status=1)
