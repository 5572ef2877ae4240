"""What can be done to a data folder, and a look at what it then holds."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import Answer
from kiosk.club.boxers import Best, Card
from kiosk.store import remote, roster
from kiosk.store.store import Store
from kiosk.upkeep.errands import remake_reports
from tests.playing import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
ANN = Card("ann", "cat", "blue", "ANN", Help(20.0, True, 12))
BOB, GONE = Card("bob", "cap", "red", "BOB"), Card("gone", "robot", "white")


def open_a_club(folder):
    """ANN has something of everything, BOB is new, and a third is in the undo."""
    answers = [Answer(fact, time) for fact in FACTS["addition"][:7] for time in (None, 2.5, 3.0)]
    for change in (
        *map(roster.add_boxer, (ANN, BOB, GONE)),
        roster.credit(ANN.id, answers, Best("ten-thousand", 10_050, 9), ["rookie"]),
        roster.delete_boxers([GONE.id]),
    ):
        records = remote.change(folder, change)
    return records


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def flip(path, place, bit=0):
    content = bytearray(path.read_bytes())
    content[place] ^= 1 << bit
    path.write_bytes(content)


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def put_back(folder, contents):
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def old_database(path, *statements):
    """A file of version 1, which has no seal, so that what is changed in it has to be checked."""
    path.parent.mkdir(exist_ok=True)
    shutil.copy(FIXTURES / "v1-knockout.db", path)
    for statement in statements:
        sql(path, statement)
    return path


def setting(name, json):
    """A statement that sets one, as it is written."""
    rest = f"json_set(value, '$.{name}', '?')"
    return f"""UPDATE state SET value = replace({rest}, '"?"', '{json}') WHERE name = 'settings'"""


def at_boot(folder):
    """The records of a boot that can save. Quicker than a whole cabinet."""
    with closing(Store(folder, lambda: 0.0, False, remake_reports)) as store:
        store.open()
        assert (store.trouble, store.saved, store.backed_up) == ("", True, True)
        return store.records


@contextmanager
def locked(path, how="IMMEDIATE"):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        other.execute("SELECT * FROM scores").fetchall()
        yield


@contextmanager
def full_disk():
    """No file can be written to, as the kernel sees it."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
