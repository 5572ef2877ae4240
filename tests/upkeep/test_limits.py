"""Nothing read from a disk is believed unless the menus could have made it."""

import json
from dataclasses import replace

import pytest

from kiosk.engine.limits import HIGHEST_COUNT
from kiosk.store import remote
from kiosk.store.settings import Settings
from kiosk.text.language import english
from tests.playing import earn_score, operate, start, table, words
from tests.upkeep.spoiling import files, old_database, setting, sql

REFUSED = {
    "countdown cannot be 1e+308": setting("countdown", "1e308"),
    "countdown cannot be 0": setting("countdown", "0"),
    "goal cannot be 0": setting("house.goal", "0"),
    "goal cannot be 5001": setting("house.goal", "5001"),
    "opening cannot be 1000000000": setting("house.opening", "1000000000"),
    "opening cannot be 1000000000.0": setting("house.opening", "1e9"),
    "volume cannot be 1e+200": setting("volume", "1e200"),
    "volume cannot be 11": setting("volume", "11"),
    "muted is not allowed": setting("muted", '"yes"'),
    "house cannot be 3": setting("house", "3"),
    "hidden_games is not allowed": setting("hidden_games", "[" * 50 + "]" * 50),
    "settings is not allowed": setting("hidden_games", "[" * 100_000 + "]" * 100_000),
    "cannot be 9223372036854775807": f"UPDATE audits SET count = {2**63 - 1}",
    "cannot be -1": "UPDATE audits SET count = -1",
    "a score cannot be 136": "UPDATE scores SET score = 136",
    "turns cannot be 4": "UPDATE scores SET turns = 4",
    "turns cannot be None": "UPDATE scores SET turns = NULL",
    "stored as initials is": "UPDATE scores SET initials = 'ABCD'",
    "initials is not allowed": "UPDATE scores SET initials = 'A' || char(10)",
    "sequence cannot be 9223372036854775807": f"UPDATE scores SET sequence = {2**63 - 1}",
    "a table is not allowed": "UPDATE scores SET score_table = char(10)",
    "a fault is not allowed": "INSERT INTO faults VALUES (99, hex(zeroblob(999)))",
    "the length of ten-thousand cannot be": """
        WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 11)
        INSERT INTO scores SELECT i, 'ten-thousand', 10000, 9, 'A', i, 0 FROM n""",
    "over 1,000 audits": """
        WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1001)
        INSERT INTO audits SELECT i, i FROM n""",
}


@pytest.mark.parametrize("named", REFUSED)
def test_restore_refuses_a_value_out_of_range_and_names_it(kiosk, data, tmp_path, named):
    said = kiosk("restore", old_database(tmp_path / "backup", REFUSED[named]), status=1)
    assert named in said and said.count("\n") == 1 and len(said) < 300
    assert not data.exists()


def test_it_is_named_in_a_sealed_file_too(kiosk, scored, data, tmp_path):
    kiosk("backup", tmp_path / "backup")
    sql(tmp_path / "backup", setting("house.goal", "0"))
    before = files(data)
    assert "goal cannot be 0" in kiosk("restore", tmp_path / "backup", status=1)
    assert files(data) == before


def test_a_view_that_never_ends_is_not_run(kiosk, tmp_path):
    endless = """CREATE VIEW audits(name, count) AS
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n LIMIT 1e7) SELECT i, i FROM n"""
    backup = old_database(tmp_path / "backup", "DROP TABLE audits", endless)
    assert "no table of audits" in kiosk("restore", backup, status=1)


@pytest.mark.parametrize("sealed", [False, True])
def test_one_bad_setting_costs_no_other_and_is_a_fault(boot, data, sealed):
    old_database(data / "kiosk.db")
    before = remote.read(data)
    if sealed:
        boot().close()
    sql(data / "kiosk.db", setting("countdown", '"slow"'))
    assert "damaged" in words(boot())
    after = remote.read(data)
    assert after.worth_a_backup == before.worth_a_backup and after.settings != Settings()
    assert after.faults and (sealed or "stored as countdown is not" in english(after.faults[0]))


def test_the_ends_of_every_menu_are_in_range(boot):
    for end in (0, -1):
        with boot() as cab:
            operate(cab)
            for path in (
                ("Sound", "Volume"),
                ("Young players", "Countdown"),
                ("House rules", "Goal"),
                ("House rules", "Opening score"),
            ):
                start(cab, *path)
                start(cab, cab.menu()[:-1][end], "Back")
            chosen = cab.backstage.store.records.settings
        with boot() as cab:
            assert (cab.backstage.store.records.settings, cab.backstage.store.records.faults) == (
                chosen,
                (),
            )


def test_counts_at_their_limit_stay_there(boot, data):
    most = HIGHEST_COUNT
    raised = f"UPDATE audits SET count = {most}", f"UPDATE scores SET sequence = {most}"
    old_database(data / "kiosk.db", *raised, "UPDATE state SET value = NULL WHERE name = 'game'")
    with boot() as cab:
        earn_score(cab, "Z")
    assert ("Z", 126) in table(boot())
    assert (remote.read(data).notice, max(remote.read(data).audits.values())) == ("", most)


@pytest.mark.parametrize("initials", ["ZOË", "ßøŁ", "李", "🎲", "\u200b", "A B"])
def test_any_initials_that_can_be_read_are_drawn(boot, data, initials):
    old_database(data / "kiosk.db", f"UPDATE scores SET initials = '{initials}', cleared = 0")
    cab = boot()
    start(cab, "New game", "Top Scores")
    for screen in ("hdmi", "oled1"):
        assert f"1. {initials}" in cab.text(screen) and cab.image(screen).getbbox()


KNOCKOUT, TEN_THOUSAND = ("Main Event", "Addition", "2 players"), ("Ten Thousand", "1 player")


CARD = ["ann", "cat", "blue", "ANN", [0, False, 6]]


@pytest.mark.parametrize(
    ("labels", "where", "value"),
    [
        (KNOCKOUT, "state", "not a game"),
        (KNOCKOUT, "match.setup.game", "chess"),
        (KNOCKOUT, "match.setup.seats", [None] * 3),
        (KNOCKOUT, "match.setup.seats", ["person", "wizard"]),
        (KNOCKOUT, "match.setup.mode", "division"),
        (TEN_THOUSAND, "match.notes", {"cost": 2}),
        (KNOCKOUT, "match.setup.cards", [CARD]),
        (KNOCKOUT, "match.setup.cards", [["ann", "dragon", "blue"], None]),
        (KNOCKOUT, "match.setup.cards", [["ann", "cat", "beige"], None]),
        (KNOCKOUT, "match.setup.cards", [[*CARD[:3], "ANNE"], None]),
        (KNOCKOUT, "match.setup.cards", [[*CARD[:4], [1e308, False, 6]], None]),
        (KNOCKOUT, "match.setup.cards", [[*CARD[:4], [0, False, 0]], None]),
        ((*KNOCKOUT[:2], "vs Computer", "Rookie"), "match.setup.cards", [None, CARD]),
        (KNOCKOUT, "match.answers", [[2, [["addition", 3, 4], 1.0]]]),
        (KNOCKOUT, "match.answers", [[0, [["division", 3, 4], 1.0]]]),
        (KNOCKOUT, "match.answers", [[0, [["addition", 3, 7], 1.0]]]),
        (KNOCKOUT, "match.answers", [[0, [["addition", 3, 4], -1.0]]]),
        (KNOCKOUT, "match.clock", 1e308),
        (KNOCKOUT, "match.tumbling", [7, 7]),
        (KNOCKOUT, "match.plans", {"2": [[1], 0]}),
        (KNOCKOUT, "state.rules.countdown", 1e308),
        (KNOCKOUT, "state.helps", [[1e308, False, 6]]),
        (KNOCKOUT, "state.aid", 4),
        (KNOCKOUT, "state.rules.players", 1),
        (KNOCKOUT, "state.rounds", [[-1, 0]]),
        (TEN_THOUSAND, "state.turn", 7),
        (TEN_THOUSAND, "state.rules.goal", 0),
        (TEN_THOUSAND, "state.rules.opening", 10**9),
        (TEN_THOUSAND, "state.history", [[10**30]]),
        (TEN_THOUSAND, "state.winners", [0]),
    ],
)
def test_a_saved_game_out_of_range_is_dropped(boot, data, caplog, labels, where, value):
    with boot() as cab:
        start(cab, *labels)
    part = saved = json.loads(remote.read(data).game)
    *path, key = where.split(".")
    for step in path:
        part = part[step]
    part[key] = value
    remote.change(data, lambda records: replace(records, game=json.dumps(saved)))
    with boot() as cab:
        assert cab.menu()[0] == "Main Event"
    assert caplog.text.count("saved game cannot be read") == 1
    assert remote.read(data).game is None


@pytest.mark.parametrize("text", ["not json", "{}", "[" * 100_000], ids=["text", "empty", "deep"])
def test_so_is_one_that_is_no_game_at_all(boot, data, text):
    remote.change(data, lambda records: replace(records, game=text))
    assert boot().menu()[0] == "Main Event"
