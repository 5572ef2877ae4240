"""A full school, however long it has played, neither fills the card nor adds to a save's work."""

from contextlib import ExitStack, closing
from random import Random

import pytest

from kiosk.bench import saving, school
from kiosk.store import backups, boxer_rows, packed, remote, schema
from kiosk.store.erasing import for_export
from kiosk.store.files import file_of
from kiosk.store.store import Store
from kiosk.testing import MockCabinet
from tests.playing import operate, start
from tests.upkeep.spoiling import files, put_back


@pytest.fixture(scope="module")
def files_after_a_month(tmp_path_factory):
    folder = tmp_path_factory.mktemp("month")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(school, "DAYS_A_YEAR", 20)
        school.play(folder, years=1)
    return files(folder)


@pytest.fixture
def month(data, files_after_a_month):
    put_back(data, files_after_a_month)


def test_with_ten_years_sums_it_is_under_8_mb_and_restores_from_a_stick(
    data, tmp_path, monkeypatch
):
    monkeypatch.setattr(school, "MODELS", 1)
    records = school.play(data, years=10)
    assert remote.read(data) == records and len(records.boxers) == 480
    assert {len(boxer.memory) for boxer in records.boxers[::40]} == {473}
    assert (data / "kiosk.db").stat().st_size < 8_000_000
    assert len(backups.Backups(data).numbered()) == backups.FEWEST_KEPT

    (stick := tmp_path / "stick").mkdir()
    for week in range(3):
        (stick / f"week-{week}.db").write_bytes(file_of(for_export(records), 0))
    with MockCabinet(tmp_path / "new", stick=stick) as cab:
        operate(cab, "USB stick", "Restore from stick")
        assert cab.backstage.picture().view.options[2].value == "…"  # not all are held at once
        start(cab, "week-2", "Yes")
    restored = remote.read(tmp_path / "new")
    assert (restored.classes, restored.boxers) == (records.classes, records.boxers)


def test_starting_up_reads_one_file_and_unpacks_nobodys_answers(month, data, monkeypatch):
    packed._lately_unpacked.clear()
    load, loads = schema.load, []
    monkeypatch.setattr(schema, "load", lambda db: loads.append(db) or load(db))
    with closing(Store(data, lambda: 0.0, durable=False)) as store:
        store.open()
        assert len(store.records.boxers) == 480 and len(loads) == 1
        store.sync()
        assert len(loads) == 2 and not packed._lately_unpacked


def test_a_games_last_save_encodes_one_boxer_and_decodes_no_file(month, data, monkeypatch):
    def end_a_game(card):
        store.save_game(None, *school.ending(card, Random(1)), urgent=True)
        store.sync()

    def spy(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: calls.append(name) or real(*given))

    calls = []
    with closing(Store(data, lambda: 0.0, durable=False)) as store:
        store.open()
        end_a_game(school.CARDS[0])
        spy(boxer_rows, "_columns")
        spy(schema, "load")
        end_a_game(school.CARDS[1])
        assert calls == ["_columns"]
        assert backups.Backups(data).newest().records.boxers == store.records.boxers


@pytest.mark.parametrize("what", [what for what in saving.TRIALS if "menu" not in what])
def test_each_trial_of_the_benchmark_is_still_saving_at_its_last_sample(month, data, what):
    with ExitStack() as stack:
        trial = saving.TRIALS[what](data, stack)
        for _ in range(2 if "last save" in what else saving.SAMPLES - 1):
            trial()
        before = remote.read(data)
        trial()
        after = remote.read(data)
    assert after.audits != before.audits
    assert after.boxers != before.boxers if "last save" in what else '"479"' in after.game
