"""Importing a class's list at the cabinet, from a stick or a dropped file."""

import pytest

from kiosk.controls import Dropped
from kiosk.store import audits, remote
from tests.playing import operate, start, words

LIST = "Surname;First name\r\nLovelace;Ada\r\nTwist;Oliver\r\nNewton;Olivia\r\n"


@pytest.fixture
def cab(boot):
    cab = boot()
    cab.plug("stick")
    (cab.stick / "Class 3B.csv").write_text(LIST)
    return cab


def letters(data):
    return [boxer.card.initials for boxer in remote.read(data).boxers]


def test_it_is_shown_before_it_is_kept_and_takes_a_handful_of_presses(cab, data):
    operate(cab, "Classes", "Import a list")
    assert cab.text("hdmi").count("OLI") == cab.text("oled1").count("OLI") == 2
    assert letters(data) == []
    cab.choose("Keep")
    assert letters(data) == ["ADA", "OLI", "OLI"] and "3 new boxers" in words(cab)
    cab.advance(1)
    assert sum(audits.report(remote.read(data)).presses.values()) == 5
    assert not any(b"Lovelace" in file.read_bytes() for file in data.glob("kiosk.db*"))


def test_back_keeps_nothing(cab, data):
    operate(cab, "Classes", "Import a list", "Back")
    assert remote.read(data).classes == () and "Import a list" in cab.menu()


def test_a_second_time_there_is_nobody_to_keep(cab):
    operate(cab, "Classes", "Import a list", "Keep")
    cab.tap("select")
    cab.choose("Import a list")
    assert cab.menu() == ["Back"] and "3 there already" in words(cab)


def test_the_cabinets_own_saves_and_excels_locks_are_not_offered(cab):
    operate(cab, "USB stick", "Save to stick")
    cab.tap("reset")
    (cab.stick / "~$Class 3B.xlsx").write_text("locked")
    (cab.stick / "Maths").mkdir()
    (cab.stick / "Maths/4A.CSV").write_text("Zoë\nSam\n", "utf-8")
    operate(cab, "Classes", "Import a list")
    assert sorted(cab.menu()) == ["Back", "Class 3B.csv", "Maths/4A.CSV"]


def test_a_file_of_several_classes_is_asked_about_a_class_at_a_time(cab, data):
    (cab.stick / "Class 3B.csv").write_text("Name,Class\nAda,3B\nBen,4A\nCal,5C\n")
    operate(cab, "Classes", "Import a list", "Keep", "Back", "Keep")
    assert [group.name for group in remote.read(data).classes] == ["3B", "5C"]


def test_a_file_that_is_no_list_says_why(cab, data):
    (cab.stick / "Class 3B.csv").write_text("1,2\n3,4\n")
    operate(cab, "Classes", "Import a list")
    assert "no first names" in words(cab) and remote.read(data).classes == ()


def test_one_can_be_dropped_on_the_window(cab, data):
    cab.backstage.director.shortcut(Dropped(cab.stick / "Class 3B.csv"))
    cab.advance(0.1)
    start(cab, "Keep")
    assert letters(data) == ["ADA", "OLI", "OLI"]
