"""The best of the last fifty games, beside each table."""

import json
import shutil
from dataclasses import replace
from random import Random

import pytest

from kiosk.cli import main
from kiosk.games.catalogue import tables
from kiosk.store import remote
from kiosk.store.records import Records, add_score
from kiosk.store.scores import PLACES, RECENT_GAMES, Score
from kiosk.testing.autoplay import play_out
from tests.club import ADA, enrol, press, sign_in
from tests.playing import (
    finish_main_event,
    lit,
    operate,
    scene,
    set_option,
    spell,
    start,
    table,
    words,
)
from tests.upkeep.spoiling import FIXTURES

KEY = "main-event-addition"
RECORDS = [("OLD", 0)] * PLACES


@pytest.fixture
def cab(boot, data):
    """Ten records that nobody can beat, from an earlier release."""
    old = tuple(Score(f"old{n}", KEY, 0, None, "OLD", n) for n in range(PLACES))
    remote.change(data, lambda records: replace(records, scores=old))
    enrol(data, ADA)
    return boot()


def recent(cab):
    cab.advance(0.5)
    rows = cab.backstage.store.records.top_scores(recent=True)[KEY]
    return [(row["initials"], row["score"]) for row in rows]


def to_the_table(cab, last_number=9):
    finish_main_event(cab, last_number)
    cab.tap("p1.enter")
    cab.settle()
    assert scene(cab) == "top-scores"


@pytest.mark.parametrize("spread", [3, 135])
def test_both_lists_are_what_keeping_every_score_would_give(spread):
    rng, records, every = Random(spread), Records(), []
    for game in range(300):
        for seat in range(rng.randint(1, 2)):
            every.append((rng.randint(0, spread), game, seat))
            records = add_score(Score(f"{game}/{seat}", KEY, every[-1][0]))(records)
        late = [each for each in every if each[1] > game - RECENT_GAMES]
        for listing, among in ((records.table, every), (records.recent, late)):
            expected = [f"{game}/{seat}" for _, game, seat in sorted(among)[:PLACES]]
            assert [score.id for score in listing(tables()[KEY])] == expected
        assert len(records.scores) < 70


def test_a_newcomer_signs_from_a_lit_number_and_it_outlasts_a_power_cut(cab, boot):
    to_the_table(cab)
    assert lit(cab) == {"p1.1", "p1.roll", "p1.enter", "p2.roll", "p2.enter"}
    assert all("last 50 games" in words(cab, screen) for screen in ("hdmi", "oled1"))
    assert "sign your score" in words(cab) and "saved" in words(cab)
    cab.tap("p1.1")
    assert "no. 1: 126" in words(cab)
    spell(cab, "NEW")
    assert scene(cab) == "top-scores" and "1. NEW" in cab.text("hdmi") and "p1.1" not in lit(cab)
    cab.power_cut()
    cab = boot()
    assert (table(cab), recent(cab)) == (RECORDS, [("NEW", 126)])


def test_enter_leads_where_it_always_did(cab):
    to_the_table(cab)
    cab.tap("p1.enter")
    assert (scene(cab), recent(cab)) == ("menu", [("---", 126)])
    cab.choose("Top Scores")
    assert "p1.1" not in lit(cab)


def test_somebody_who_hesitates_is_shown_the_number_on_an_oled_too(cab):
    to_the_table(cab)
    cab.advance(7)
    assert "sign your score" in words(cab, "oled1")


def test_a_number_mashed_from_the_result_does_not_open_the_wheel(cab):
    finish_main_event(cab)
    cab.tap(*["p1.1"] * 8)
    assert scene(cab) == "top-scores"


def test_two_players_each_sign_at_their_own_panel(cab):
    start(cab, "Main Event", "Addition", "2 players")
    play_out(cab)
    scores = cab.status()["game"]["scores"]
    cab.tap("p1.enter")
    on_oled = words(cab, "oled1")
    assert "[1]" in on_oled and "[2]" in on_oled and {"1", "2"} <= {*cab.text("hdmi")}
    for panel, number, initials in (("p2", 2, "BBB"), ("p1", 1, "AAA")):
        press(cab, panel, number)
        spell(cab, initials)
    assert sorted(recent(cab)) == list(zip(("AAA", "BBB"), scores, strict=True))


def test_a_boxers_is_signed_already_and_with_initials_off_none_is(cab):
    sign_in(cab, ADA)
    to_the_table(cab)
    assert "p1.1" not in lit(cab)
    cab.tap("p1.enter")
    set_option(cab, "Reset scores", "Initials", "Ask for them")
    to_the_table(cab, 8)
    assert "p1.1" not in lit(cab) and recent(cab) == [("ADA", 126), ("---", 127)]


@pytest.mark.parametrize(
    ("path", "left"),
    [(("All tables",), []), (("One entry", "Addition", "1) ---"), RECORDS)],
)
def test_a_reset_takes_them_and_its_undo_brings_them_back(cab, path, left):
    to_the_table(cab)
    operate(cab, "Reset scores", *path, "Yes")
    assert (table(cab), recent(cab)) == (left, [])
    cab.tap("reset")
    operate(cab, "Undo last reset")
    assert (table(cab), recent(cab)) == (RECORDS, [("---", 126)])


def test_removing_a_record_does_not_promote_one_that_never_made_the_table(cab):
    to_the_table(cab)
    operate(cab, "Reset scores", "One entry", "Addition", "1. OLD", "Yes")
    assert table(cab) == RECORDS[1:]


def test_the_command_shows_them_only_when_asked(cab, data, capsys):
    def printed(*options):
        main(["scores", "--data-dir", str(data), *options])
        return capsys.readouterr().out

    before = [printed(*form) for form in ((), ("--json",), ("--csv",))]
    to_the_table(cab)
    assert [printed(*form) for form in ((), ("--json",), ("--csv",))] == before
    assert json.loads(printed("--recent", "--json"))[KEY] == [{"initials": "---", "score": 126}]
    assert printed("--recent", "--csv").splitlines()[1:] == [f"{KEY},1,'---,126,"]
    assert "1. ---     126" in printed("--recent") and "OLD" not in printed("--recent")
    assert main(["scores", "reset", "--recent", "--yes", "--data-dir", str(data)]) == 1


@pytest.mark.parametrize("fixture", ["v1-knockout.db", "v2-knockout.db"])
def test_an_earlier_releases_scores_are_not_taken_for_recent_ones(data, fixture):
    data.mkdir()
    shutil.copy(FIXTURES / fixture, data / "kiosk.db")
    records = remote.change(data, lambda records: records)
    assert any(records.top_scores().values())
    assert not any(records.top_scores(recent=True).values())
