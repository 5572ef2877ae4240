"""Boxers are as safe as scores."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import Answer
from kiosk.club.boxers import MOST_BOXERS, Best, Boxer, Card
from kiosk.store import faults, remote, roster, schema
from kiosk.store.files import image_of, read_file
from kiosk.store.packed import PACKINGS
from kiosk.store.records import PICTURES, Records
from kiosk.text.language import english
from tests.playing import earn_score, operate, table
from tests.upkeep.spoiling import ANN, BOB, FIXTURES, GONE, at_boot, files, open_a_club


@pytest.fixture
def club(scored, data):
    return open_a_club(data)


def test_all_that_is_known_of_a_boxer_comes_back(data):
    times = (None, 0.0, 2.54, 99)
    answers = [Answer(f, seconds) for facts in FACTS.values() for f in facts for seconds in times]
    remote.change(data, roster.add_boxer(ANN._replace(initials="ZOË")))
    remote.change(data, roster.credit(ANN.id, answers, Best("ten-thousand", 10_000, 9), ["champ"]))
    written = remote.change(data, roster.rename_boxer(ANN.id, ""))
    assert remote.read(data) == written and len(written.boxers[0].memory) == 473


@pytest.mark.parametrize(
    "change",
    [
        roster.add_boxer(GONE._replace(id="new")),
        roster.credit(BOB.id, [Answer(FACTS["addition"][0], 1.0)]),
        roster.set_help(BOB.id, Help(pace=3)),
        roster.delete_boxers([ANN.id]),
        roster.bring_back([GONE.id]),
    ],
    ids=["joining", "an answer", "help", "a deletion", "the undo"],
)
def test_every_change_is_backed_up(club, scored, data, change):
    changed = remote.change(data, change)
    scored.unlink()
    found = at_boot(data)
    assert (found.boxers, found.deleted) == (changed.boxers, changed.deleted)
    assert found.boxers != club.boxers


def test_no_reset_of_the_scores_touches_them(club, boot, kiosk, data):
    cab = boot()
    for reset in (
        lambda: kiosk("scores", "reset", "--yes"),
        lambda: kiosk("scores", "reset", "main-event-addition", "--yes"),
        lambda: cab.hold("reset", 3.1),
        lambda: operate(cab, "Reset scores", "All tables", "Yes"),
    ):
        earn_score(cab)
        reset()
        assert table(cab) == []
        assert remote.read(data).everybody == club.everybody


class TestBackupAndRestore:
    @pytest.fixture
    def backup(self, club, kiosk, tmp_path):
        assert "Scores: 2. Boxers: 2." in kiosk("backup", tmp_path / "safe.db")
        return tmp_path / "safe.db"

    def test_bring_them_back(self, club, backup, kiosk, data):
        remote.change(data, roster.delete_boxers([ANN.id, BOB.id]))
        assert "Scores: 2. Boxers: 2." in kiosk("restore", backup)
        assert remote.read(data).worth_a_backup == club.worth_a_backup

    @pytest.mark.parametrize("version", [1, 2])
    def test_a_backup_from_before_there_were_any_leaves_them(self, club, kiosk, data, version):
        said = kiosk("restore", FIXTURES / f"v{version}-knockout.db")
        found = remote.read(data)
        assert "Boxers: 2, left as they were" in said
        assert found == found.with_boxers_of(club) and found.scores != club.scores

    def test_but_one_of_an_empty_club_empties_it(self, scored, kiosk, data, tmp_path):
        kiosk("backup", tmp_path / "empty.db")
        club = open_a_club(data)
        assert "Boxers: 0." in kiosk("restore", tmp_path / "empty.db")
        kiosk("restore", data / "backups" / "before-restore-1.db")
        assert remote.read(data).boxers == club.boxers

    def test_more_play_supersedes_a_backup(self, backup, kiosk, data):
        misses = [Answer(fact, None) for fact in FACTS["addition"]]
        remote.change(data, roster.credit(ANN.id, misses, Best("ten-thousand", 10_000, 8)))
        assert "It is now" not in kiosk("backup", backup)

    @pytest.mark.parametrize(
        "lost", [{"card": ANN._replace(help=Help())}, {"memory": ()}, {"bests": ()}, {"belts": ()}]
    )
    def test_one_with_what_a_boxer_has_lost_is_kept(self, club, backup, kiosk, data, lost):
        ann, bob = club.boxers
        remote.change(data, lambda records: replace(records, boxers=(replace(ann, **lost), bob)))
        assert "It is now" in kiosk("backup", backup)

    def test_and_so_is_one_with_a_boxer_who_is_no_more(self, backup, kiosk, data):
        older = backup.read_bytes()
        remote.change(data, lambda records: replace(records, boxers=records.boxers[:1]))
        kiosk("backup", backup)
        assert Path(f"{backup}.1").read_bytes() == older


def sealed_with(path, records, column, value):
    """A sound file in which the first boxer has a value that no cabinet of this build writes."""
    sound = schema.revised(schema.BLANK, records, 1000)
    row = list(sound.rows["boxers"][0])
    row[schema.TABLES["boxers"][0].index(column)] = value
    rows = sound.rows | {"boxers": sound.rows["boxers"] | {0: tuple(row)}}
    rows["state"]["seal"] = "seal", schema._seal(rows, schema.VERSION)
    path.write_bytes(image_of(structs.replace(sound, rows=rows)).content)
    return path


def card(**changes):
    return lambda ann: replace(ann, card=ann.card._replace(**changes))


def only_the_first_fact(ann):
    return replace(ann, memory=ann.memory[:1])


BAD_VALUES = [
    ("look", "dragon", card(look="cap")),
    ("colour", None, card(colour="red")),
    ("initials", "ANNE", card(initials="")),
    ("initials", "\n", card(initials="")),
    ("help", "[1e308,true,12]", card(help=Help())),
    ("help", "[20,true,0]", card(help=Help())),
    ("help", "[" * 100_000, card(help=Help())),
    ("memory", "+11:x,25,30 +17:1", only_the_first_fact),
    ("memory", "+11:x,25,30 -66:1", only_the_first_fact),
    ("memory", "+11:x,25,30 +11:1", only_the_first_fact),
    ("memory", "+12:301 +11:x,25,30", only_the_first_fact),
    ("memory", "+12:1,1,1,1,1 +13: +11:x,25,30", only_the_first_fact),
    ("memory", b"\xff", lambda ann: replace(ann, memory=())),
    ("bests", '[["main-event-addition",136,null],["ten-thousand",10050,9]]', lambda ann: ann),
    ("bests", '[["ten-thousand",10050,null]]', lambda ann: replace(ann, bests=())),
    ("bests", "{}", lambda ann: replace(ann, bests=())),
    ("standing", '["no such class","","",[],[],[0,0]]', lambda ann: ann),
    ("standing", '["","","",[],[1,10],[0,0]]', lambda ann: ann),
    ("history", "[[0,1,1,1,1]]", lambda ann: ann),
    ("latest", "[[]]", lambda ann: ann),
    ("belts", '["addition-bronze",7,"rookie"]', lambda ann: ann),
]


@pytest.mark.parametrize(("column", "value", "left"), BAD_VALUES, ids=lambda v: str(v)[:12])
def test_a_bad_value_costs_only_itself_and_is_never_restored(data, kiosk, column, value, left):
    remote.change(data, lambda _: read_file(FIXTURES / "v2-knockout.db").records)
    club = open_a_club(data)
    odd = sealed_with(data.parent / "odd.db", club, column, value)
    assert "cannot be used" in kiosk("restore", odd, status=1)
    sealed_with(data / "kiosk.db", club, column, value)
    found = at_boot(data)
    assert found.boxers == (left(club.boxers[0]), club.boxers[1])
    assert found.scores == club.scores != ()
    if column not in PACKINGS:  # those are not unpacked at start-up
        assert found.notice == faults.MENDED
        assert re.match("Put right: (what is stored as )?a b", english(found.faults[-2]))


def test_restore_refuses_one_and_names_it(club, kiosk, data, tmp_path):
    before = files(data)
    said = kiosk("restore", sealed_with(tmp_path / "odd.db", club, "initials", "ANNE"), status=1)
    assert (
        "a boxer's initials is not allowed" in said and "ANNE" not in said and files(data) == before
    )


def test_no_two_share_an_id_or_a_picture_and_there_are_never_too_many(data):
    cards = [Card(str(n), *PICTURES[n]) for n in range(MOST_BOXERS + 1)]
    twins = [cards[0], cards[0]._replace(look="chef"), cards[0]._replace(id="twin"), *cards[1:]]
    remote.change(data, lambda _: Records(boxers=tuple(map(Boxer, twins))))
    found = [boxer.card for boxer in at_boot(data).boxers]
    assert found.pop(1).id == "twin" and found == cards[: MOST_BOXERS - 1]
    assert len({boxer.card.picture for boxer in at_boot(data).boxers}) == MOST_BOXERS


def test_belts_and_bests_that_this_build_does_not_know_are_kept(data):
    stranger = Boxer(ANN, bests=(Best("chess", 10**9, 40),), belts=("division-gold",))
    remote.change(data, lambda _: Records(boxers=(stranger,)))
    remote.change(data, roster.credit(ANN.id, [], Best("ten-thousand", 10_000, 9), ["champ"]))
    found = at_boot(data)
    assert found.boxers[0].best("chess") == stranger.bests[0] and not found.notice
    assert found.boxers[0].belts == ("division-gold", "champ")
