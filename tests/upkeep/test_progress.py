"""`kiosk progress`, in each of its forms."""

import csv
import json
import os
import re
from html.parser import HTMLParser
from random import Random

import pytest

from kiosk.arithmetic.facts import Fact
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.store import remote
from kiosk.store.records import add_score
from kiosk.store.scores import Score
from tests.classroom import MISS, QUICK, SLOW, enrol, pupil, whole_class
from tests.play.test_training import answer, begin, finish, go_home
from tests.playing import operate, set_option
from tools.learners import KINDS, Child

AL = pupil(0, "AL", {(1, 1): [QUICK, QUICK], (4, 3): [QUICK, MISS], (6, 6): [QUICK]})
ODD_FILES = pytest.mark.needs_linux("links, pipes and its words for a bad name")
FORMS = [(), ("--json",), ("--csv",), ("--html", "page.html")]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, data, monkeypatch):
    data.mkdir()
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def hardest(kiosk, data):
    def of(*boxers):
        enrol(data, *boxers)
        listed = json.loads(kiosk("progress", "--json"))["hardest"]["addition"]
        return [(each["fact"], each["weak"], each["asked"]) for each in listed]

    return of


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source, self.words = path.read_text("utf-8"), []
        self.feed(self.source)

    def handle_data(self, data):
        self.words.append(data)


def test_a_grid_in_a_terminal(kiosk, data):
    enrol(data, AL)
    printed = kiosk("progress")
    assert printed.isascii()
    assert "Addition: none stands out" in printed
    assert printed.splitlines()[-10:] == [
        "AL  Red cap",
        "  Addition: 1/21 fluent           Subtraction: 0/20 fluent",
        "    1  F                            1  .",
        "    2  . .                          2  . .",
        "    3  . . .                        3  . . .",
        "    4  . . ! .                      4  . . . .",
        "    5  . . . . .                    5  . . . . .",
        "    6  . . . . . L                  6  . . . . .",
        "       1 2 3 4 5 6                     1 2 3 4 5 6",
        "  Help: pace 6 s",
    ]


def test_json_has_every_fact_with_its_latest_answers(kiosk, data):
    enrol(data, pupil(1, "", {(2, 5): [MISS, SLOW, SLOW]}, "subtraction", pace=12))
    (boxer,) = json.loads(kiosk("progress", "--json"))["boxers"]
    facts = boxer.pop("facts")
    assert boxer == {
        "initials": "",
        "look": "cap",
        "colour": "blue",
        "help": {"countdown": 0, "show_target": False, "pace": 12},
        "belts": [],
        "bests": {},
        "career": {"gym": None, "stars": {}, "knockouts": 0},
        "class": None,
        "history": [],
        "wins": 0,
        "cups": 0,
    }
    assert (len(facts["addition"]), len(facts["subtraction"])) == (21, 20)
    assert [fact for fact in facts["subtraction"] if fact["grade"] != "new"] == [
        {
            "fact": "12-(2+5)",
            "dice": [2, 5],
            "answer": 5,
            "grade": "fluent",
            "weak": False,
            "seconds": [None, 9, 9],
        }
    ]


@pytest.mark.parametrize("form", [(), ("--csv",), ("--html", "page.html")])
def test_belts_bests_and_help_are_named(kiosk, data, tmp_path, form):
    enrol(data, whole_class()[0])
    printed = kiosk("progress", *form)
    if "--html" in form:
        printed = Page(tmp_path / "page.html").source
    help = "12,30,yes" if "--csv" in form else "pace 12 s; countdown 30 s; target shown"
    for phrase in (help, "Subtraction Silver", "Ten Thousand 128 in 12 turns"):
        assert phrase in printed


def test_csv_has_a_row_for_each_boxer_and_a_column_for_each_fact(kiosk, data):
    enrol(data, pupil(1), AL)
    al, nameless = csv.DictReader(kiosk("progress", "--csv").splitlines())
    assert (al["initials"], nameless["initials"], nameless["colour"]) == ("AL", "", "blue")
    facts = "addition 1+1", "addition 3+4", "subtraction 12-(3+4)"
    assert [al[fact] for fact in facts] == ["fluent", "learning", "new"]
    assert [al[f"addition {grade}"] for grade in ("fluent", "learning", "new")] == ["1", "2", "18"]
    assert (al["weak"], nameless["weak"]) == ("addition 3+4", "")
    assert all(heading[0].isalpha() for heading in al)


@pytest.mark.parametrize("initials", ["007", "1E5", "1-2", "=A1", "+1", "@A", "MAR", "NA", '",'])
@pytest.mark.parametrize("command", ["progress", "scores"])
def test_initials_stay_text(kiosk, data, initials, command):
    enrol(data, pupil(0, initials))
    remote.change(data, add_score(Score("game/0", "main-event-addition", 9, None, initials)))
    (row,) = csv.DictReader(kiosk(command, "--csv").splitlines())
    assert row["initials"] == f"'{initials}"


def knowing(number, hard={}, usual=QUICK):  # noqa: B006
    """A child who gives these answers, and does six other sums in their usual time."""
    return pupil(number, "", {(1, high): [usual] for high in range(1, 7)} | hard)


class TestHardest:
    def test_it_takes_three_children_to_make_a_fact_hard(self, hardest):
        missing = [knowing(n, {(5, 6): [MISS] * 30}) for n in range(3)]
        assert hardest(*missing[:2]) == []
        assert hardest(*missing) == [("5+6", 3, 3)]

    def test_a_share_of_many_outweighs_all_of_a_few_and_a_bare_count(self, hardest):
        def answers(n):
            few = {(4, 4): [MISS]} if n < 3 else {}
            many = {(2, 2): [SLOW if 3 <= n < 15 else QUICK]} if 3 <= n < 17 else {}
            return few | many | {(3, 3): [MISS if n >= 17 else QUICK]}

        boxers = (knowing(n, answers(n)) for n in range(30))
        assert hardest(*boxers) == [("2+2", 12, 14), ("4+4", 3, 3), ("3+3", 13, 30)]

    def test_each_child_is_judged_by_their_own_speed(self, hardest):
        slow = [knowing(n, {(2, 2): [SLOW]}, usual=SLOW) for n in range(10)]
        quick = [knowing(n, {(5, 6): [4.0]}) for n in range(10, 14)]
        assert hardest(*slow, *quick) == [("5+6", 4, 4)]

    def test_children_who_miss_everything_point_to_nothing(self, hardest):
        assert hardest(*(knowing(n, usual=MISS) for n in range(20))) == []

    def test_what_is_put_right_is_not_hard(self, hardest):
        assert hardest(*(knowing(n, {(2, 2): [MISS, QUICK, QUICK]}) for n in range(9))) == []

    def test_there_are_five_at_most(self, hardest):
        six = {(high, 6): [MISS] for high in range(2, 7)} | {(5, 5): [MISS]}
        assert len(hardest(*(knowing(n, six) for n in range(20)))) == 5

    @pytest.mark.parametrize("seed", range(3))
    def test_a_mixed_class_of_model_children_shows_its_gap_and_not_its_first_sums(self, seed):
        gap, kinds, boxers = Fact("addition", 2, 3), list(KINDS.values()), []
        for number in range(26):
            child = Child(kinds[number % len(kinds)], "addition", Random(f"{seed}/{number}"))
            child.strength[gap] = 0.0
            for _bout in range(3):
                child.bout()
            boxers.append(Boxer(pupil(number).card, child.memory))
        first, *others = report.hardest(boxers, "addition")
        assert first.fact == gap and all(other.fact.target > 4 for other in others)


class TestThePage:
    @pytest.mark.parametrize("count", [0, 1, 60])
    def test_it_needs_nothing_else(self, kiosk, data, tmp_path, count):
        enrol(data, *whole_class()[:count])
        assert f"Boxers: {count}." in kiosk("progress", "--html", "page.html")
        page = Page(tmp_path / "page.html")
        assert page.source.count('class="who"') == count
        assert ("No boxers yet" in page.source) == (count == 0)
        assert not re.search(r'<script|<link|href|src=|url\((?!"data:)|@import', page.source)

    def test_each_grade_has_its_own_mark(self, kiosk, data, tmp_path):
        enrol(data, AL)
        kiosk("progress", "--html", "page.html")
        assert {"1+1✓", "6+6…", "3+4!", "2+2", "−(2+2)"} <= set(Page(tmp_path / "page.html").words)

    def test_initials_are_not_markup(self, kiosk, data, tmp_path):
        enrol(data, pupil(0, "<i>"), pupil(1, "&lt"), pupil(2, "ZOË"))
        kiosk("progress", "--html", "page.html")
        assert {"<i>", "&lt", "ZOË"} <= set(Page(tmp_path / "page.html").words)

    @pytest.mark.parametrize("name", ["page.html", "page"])
    def test_it_replaces_an_older_page(self, kiosk, data, tmp_path, name):
        kiosk("progress", "--html", name)
        enrol(data, AL)
        kiosk("progress", "--html", name)
        assert "AL" in Page(tmp_path / name).words

    @pytest.mark.parametrize(
        ("name", "reason"),
        [
            ("data/kiosk.db", "cabinet's own files"),
            ("data/kiosk.db-wal", "cabinet's own files"),
            ("data/backups/kiosk-000099.db", "cabinet's own files"),
            pytest.param("link.html", "cabinet's own files", marks=ODD_FILES),
            ("backup.db", "not a report"),
            ("backup.html", "not a report"),
            ("notes.txt", "not a report"),
            ("own.html", "not a report"),
            pytest.param("pipe.html", "not a report", marks=ODD_FILES),
            pytest.param("loop.html", "link to nowhere", marks=ODD_FILES),
            ("data", "is a folder"),
            ("", "is a folder"),
            ("missing/page.html", "No such file"),
            pytest.param("notes.txt/page.html", "Not a directory", marks=ODD_FILES),
            pytest.param("x" * 300, "too long", id="long", marks=ODD_FILES),
        ],
    )
    def test_a_bad_file_is_refused_in_a_line_and_nothing_changes(
        self, kiosk, data, tmp_path, name, reason
    ):
        def everything():
            return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

        enrol(data, AL)
        kiosk("backup", "backup.db"), kiosk("backup", "backup.html")
        (tmp_path / "notes.txt").write_text("Mine")
        (tmp_path / "own.html").write_text("<!doctype html><title>Class 4b</title>")
        if os.name == "posix":
            (tmp_path / "link.html").symlink_to(data / "kiosk.db")
            (tmp_path / "loop.html").symlink_to("loop.html")
            os.mkfifo(tmp_path / "pipe.html")
        before = everything()
        (line,) = kiosk("progress", "--html", name, status=1).splitlines()
        assert reason in line
        assert everything() == before


@pytest.mark.parametrize("form", FORMS)
def test_damaged_data_is_reported_and_not_shown_as_an_empty_class(kiosk, data, tmp_path, form):
    enrol(data, AL)
    (data / "kiosk.db").write_bytes(b"rubbish" * 1000)
    assert "cannot be used" in kiosk("progress", *form, status=1)
    assert not (tmp_path / "page.html").exists()


def test_it_follows_a_running_cabinet(kiosk, boot, data):
    assert "No boxers yet" in kiosk("progress")
    enrol(data, AL)
    operate(boot(), "Boxers", "AL", "Pace", "3 s")
    assert "pace 3 s" in kiosk("progress")


def test_a_bout_is_in_the_report_and_deleting_its_boxer_part_way_harms_nothing(kiosk, boot, data):
    enrol(data, pupil(0, "AL"))
    cab = begin(boot(), who="AL")
    asked = {str(fact) for fact in finish(cab, after=4)[:-1]}  # the bell may cut the last short
    go_home(cab)
    (boxer,) = json.loads(kiosk("progress", "--json"))["boxers"]
    assert (
        {fact["fact"] for fact in boxer["facts"]["addition"] if fact["seconds"]} >= asked != set()
    )

    answer(begin(cab, who="AL"))
    set_option(cab, "Boxers", "AL", "Delete", "Yes")
    cab.choose("Continue")
    assert finish(cab, after=4)
    go_home(cab)
    assert "No boxers yet" in kiosk("progress")
