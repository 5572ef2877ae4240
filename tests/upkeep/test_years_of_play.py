"""A full club, however long it has played, neither fills the card nor adds to a save's work."""

from contextlib import ExitStack, closing
from random import Random

import pytest

from kiosk.bench import saving, school
from kiosk.store import backups, boxer_rows, remote, schema
from kiosk.store.store import Store
from tests.upkeep.spoiling import files, put_back


@pytest.fixture(scope="module")
def files_after_a_month(tmp_path_factory):
    folder = tmp_path_factory.mktemp("month")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(school, "DAYS_A_YEAR", backups.KEPT + 1)
        school.play(folder, years=1)
    return files(folder)


@pytest.fixture
def month(data, files_after_a_month):
    """Long enough for twenty backups."""
    put_back(data, files_after_a_month)


def test_the_database_stays_under_2_mb_with_a_years_sums_and_with_ten(data, monkeypatch):
    """The later sums come in fewer, longer games, to save minutes. `kiosk bench` plays them all."""
    sizes = []
    for sums in (school.SUMS_A_GAME, 9 * school.SUMS_A_GAME):
        monkeypatch.setattr(school, "SUMS_A_GAME", sums)
        records = school.play(data, years=1, seed=sums)
        sizes.append((data / "kiosk.db").stat().st_size)
    assert remote.read(data) == records
    assert [len(boxer.memory) for boxer in records.boxers] == [473] * 60
    assert sizes[1] < 1.2 * sizes[0] < 2_000_000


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


@pytest.mark.parametrize("what", saving.TRIALS)
def test_each_trial_of_the_benchmark_is_still_saving_at_its_last_sample(month, data, what):
    with ExitStack() as stack:
        trial = saving.TRIALS[what](data, stack)
        for _ in range(saving.SAMPLES - 1):
            trial()
        before = remote.read(data)
        trial()
        after = remote.read(data)
    assert after.audits != before.audits
    assert after.boxers != before.boxers if "last save" in what else "B00" in after.game
