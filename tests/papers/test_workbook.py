"""The workbook, as a spreadsheet program reads it."""

from dataclasses import replace

import pytest

from kiosk.club.classes import SchoolClass
from kiosk.club.history import Point
from kiosk.store.records import Records, add_score
from kiosk.store.roster import delete_boxers
from kiosk.store.scores import Score
from tests.papers.school import ADA, BEN, OAK, SCHOOL, child, speaking, workbook_of


def rows_of(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_there_is_a_sheet_for_each_class_in_the_cabinets_language():
    book = workbook_of(speaking("de"))
    assert book.sheetnames[:4] == ["3B", "4A", "Ohne Klasse", "Kampf für Kampf"]
    assert [row["Siege"] for row in rows_of(book["3B"])] == [7, 0, 0, 0]
    assert workbook_of(class_id=OAK.id).sheetnames == ["3B", "Bout by bout"]


def test_a_childs_row():
    sheet = workbook_of()["3B"]
    _ada, ben, _cle, dev = rows_of(sheet)
    assert {heading: cell for heading, cell in ben.items() if cell} == {
        "Initials": "BEN",
        "Picture": "Bow · Blue",
        "Advice": "Needs help",
        "Reason": "Only 40% right",
        "Bouts": 5,
        "Facts mastered": 3,
        "Right in the last 5 bouts": 0.4,
        "Right in all bouts": 0.4,
        "Gym": 4,
        "Working on": "Bonds to 10",
        "Addition: fluent, of 21": 3,
        "Weak facts": "5 + 6 = 11",
    }
    assert sheet["G3"].number_format == "0%"
    assert (dev["Right in all bouts"], dev["Gym"]) == (None, None)


def test_the_history_counts_the_bouts_that_a_point_stands_for():
    merged = replace(ADA, history=(Point(9, 90, 45, 0, 10), Point(1, 10, 10, 0, 40)))
    _headings, *rows = workbook_of(replace(SCHOOL, boxers=(merged,)))["Bout by bout"].values
    who = "ADA", "Cap · Red", "3B"
    assert rows == [(*who, 9, 90, 0.5, 10), (*who, 10, 10, 1, 40)]


def test_any_names_of_classes_make_legal_sheets_and_stay_text():
    names = (
        "3/4",
        "3\\4",
        "oak",
        "OAK",
        "'",
        "History",
        "Top Scores",
        "=1+1",
        "{=A1}",
        "<r>&</r>",
        "007",
    )
    classes = tuple(SchoolClass(name, number, name) for number, name in enumerate(names, 1))
    boxers = tuple(child(each.number, "=A1", each, right=8, bouts=1) for each in classes)
    book = workbook_of(Records(classes=classes, boxers=boxers))
    assert len({name.casefold() for name in book.sheetnames} - {"history"}) == len(names) + 3
    rows = list(book["Bout by bout"].rows)[1:]
    assert [(row[0].value, row[2].value) for row in rows] == [("=A1", name) for name in names]
    assert {cell.data_type for row in rows for cell in row[:3]} == {"s"}


def cells_of(records):
    return [cell for sheet in workbook_of(records) for row in sheet.values for cell in row]


def test_it_does_not_depend_on_a_code():
    with_one, without = (replace(SCHOOL, boxers=(b,)) for b in (BEN, replace(BEN, code=())))
    assert cells_of(with_one) == cells_of(without)


@pytest.mark.parametrize(("deleted", "times"), [([], 8), ([BEN.card.id], 0)])
def test_a_deleted_boxer_is_not_even_among_the_scores(deleted, times):
    score = Score("game/0", "main-event-addition", 9, None, "BEN", boxer=BEN.card.id)
    assert cells_of(delete_boxers(deleted)(add_score(score)(SCHOOL))).count("BEN") == times
