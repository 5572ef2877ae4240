"""Class lists as teachers save them, and the command that imports them."""

import datetime
import logging
import re
import subprocess
import sys
import traceback
import zipfile
from itertools import product
from string import ascii_lowercase

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.class_lists import refusals, sheets
from kiosk.class_lists.letters import letters_of
from kiosk.class_lists.reading import REFUSALS, BadList, read_lists
from kiosk.club.classes import presses_for
from kiosk.store import remote
from kiosk.store.classes import erase_class
from kiosk.text.language import codes, language
from kiosk.text.rude import is_rude

CHILDREN = [("Oliver", "Smith"), ("Zoë", "Müller"), ("Tariq", "Khan"), ("Émile", "Dupont")]
LETTERS = ("OLI", "ZOE", "TAR", "EMI")


def each(line, children=CHILDREN):
    """A line for each child: {g} is the given name, {s} and {S} the surname, {n} the number."""
    lines = (line.format(g=g, s=s, S=s.upper(), n=n) for n, (g, s) in enumerate(children, 1))
    return "\n".join(lines) + "\n"


def made_up(count, skip=0):
    """Names that differ in their first three letters."""
    names = ["".join(letters).title() + "ana" for letters in product("bmlr", "ae", ascii_lowercase)]
    return names[skip : skip + count]


@pytest.fixture
def save(tmp_path):
    def write(content, name="list.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def workbook(tmp_path):
    def write(tabs, name="list.xlsx", hidden=()):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in tabs.items():
            tab = book.create_sheet(title)
            tab.sheet_state = "hidden" if title in hidden else "visible"
            for row in rows:
                tab.append(row)
        book.save(tmp_path / name)
        return tmp_path / name

    return write


def refusal_of(path):
    with pytest.raises(BadList) as caught:
        read_lists(path)
    assert str(caught.value).startswith(f"{path}: ")
    told = "".join(traceback.format_exception(caught.value, limit=0))
    assert not re.search("Oliver|Smith|Müller|ukasz", told)
    return caught.value.why, caught.value.fix


LAYOUTS = {
    "given names": each("{g}"),
    "whole names": each("{g} {s}"),
    "a heading": "Name\n" + each("{g} {s}"),
    "a heading with a remark": "Pupil's name (please print)\n" + each("{g} {s}"),
    "surname first, quoted": each('"{s}, {g}"'),
    "surname first, unquoted": each("{s}, {g}"),
    "surname first, unquoted, headed": "Name,Gender\n" + each("{s}, {g},F"),
    "surname first, with semicolons": "Name;Geb.\n" + each("{s}, {g};01.02.2019"),
    "surname first, with no comma": each("{s} {g}"),
    "surname in capitals": each("{S} {g}"),
    "surname in capitals, last": each("{g} {S}"),
    "all in capitals": each("{g} {s}").upper(),
    "all small": each("{g} {s}").lower(),
    "both orders": "Oliver Smith\nMüller, Zoë\nKHAN Tariq\nÉmile\n",
    "two columns": each("{g},{s}"),
    "two columns, surname first": each("{s},{g}"),
    "two columns, and a space": each("{g}, {s}"),
    "English": "Surname,Forename,DOB,Gender\n" + each("{s},{g},1/2/2019,M"),
    "English, spaced": "Last name, First name\n" + each("{s}, {g}"),
    "a program's headings": "student_id,lastName,firstName\n" + each("{n},{s},{g}"),
    "Name beside Surname": "Surname,Name\n" + each("{s},{g}"),
    "German": "Nr.;Name;Vorname\n" + each("{n};{s};{g}"),
    "German, in one cell": "Name, Vorname;m/w\n" + each("{s}, {g};w"),
    "Spanish": "Apellido 1;Apellido 2;Nombre\n" + each("{s};García;{g}"),
    "Spanish, in one cell": "Apellidos y nombre\n" + each("{s} García {g}"),
    "French": "Nom\tPrénom\tNé(e) le\n" + each("{S}\t{g}\t01/02/2019"),
    "French, in one cell": "Élève;Sexe\n" + each("{S} {g};F"),
    "headings that are not known": "Who,Arrived\n" + each("{g},1/9/2026"),
    "a heading across two columns": "Name,\n" + each("{s},{g}"),
    "adults' names": "Teacher,Parent first name,Child\n" + each("Anna Lee,Mary,{g} {s}"),
    "a teacher, with no header": each("Anna Lee,{g} {s},F"),
    "a middle name": "First name,Middle name,Surname\n" + each("{g},Mary,{s}"),
    "a column of numbers": each("{n},{g} {s}"),
    "numbers in the cells": each("{n}. {g} {s}"),
    "a birthday in the cell": each("{g} {s} 1/2/2019"),
    "bullets": each("- {g}"),
    "remarks": each("{g} {s} (new)*"),
    "titles": "Hill Primary School\nAutumn 2026\nTeacher:,Anna Lee\n\nName\n" + each("{g}"),
    "titles and no header": "Our helpers,\nMrs Lee,\n" + each("{g},{s}"),
    "a title that could be a heading": "Pupils\n\nSurname,First name\n" + each("{s},{g}"),
    "empty rows and columns": ",,\n,Name,\n" + each(",{g},\n,,\n"),
    "padding": " First name , Surname \n" + each(" {g}\N{NO-BREAK SPACE}, {s} "),
    "footers": "Name\n" + each("{g}") + "Total: 4\nBoys,3\n4 pupils\nPage 1 of 1\n",
    "a footer in words": "Forename,Surname\n" + each("{g},{s}") + "\nKeep safe\n",
    "a header on each page": each("Surname,Forename\n{s},{g}"),
    "Excel's own first line": "sep=;\nVorname;Name\n" + each("{g};{s}"),
    "side by side": "Oliver,Tariq\nZoë,Émile\n",
    "side by side, whole": "Oliver Smith,Tariq Khan\nZoë Müller,Émile Dupont\n",
    "side by side, numbered": "1,Oliver,3,Tariq\n2,Zoë,4,Émile\n",
    "side by side, in pairs": "Oliver,Smith,Tariq,Khan\nZoë,Müller,Émile,Dupont\n",
    "side by side, headed": "Name,Name\nOliver,Tariq\nZoë,Émile\n",
    "side by side, in groups": "Group 1,Group 2\nOliver,Tariq\nZoë,Émile\n",
    "in groups, one below another": "Oliver\nZoë\n\nGroup 2\nTariq\nÉmile\n",
    "side by side, by colour": "Red,Blue\nOliver,Tariq\nZoë,Émile\n",
    "one line": "Oliver, Zoë, Tariq, Émile",
}


class TestLayouts:
    @pytest.mark.parametrize("layout", LAYOUTS)
    def test_each_gives_the_same_children(self, save, layout):
        assert read_lists(save(LAYOUTS[layout])) == [("", LETTERS)]

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
    @pytest.mark.parametrize("ending", ["\r\n", "\r"])
    def test_as_excel_saves_text(self, save, encoding, ending):
        text = LAYOUTS["French"].replace("\n", ending)
        assert read_lists(save(text, "list.txt", encoding)) == [("", LETTERS)]

    def test_a_preferred_name_is_used_where_there_is_one(self, save):
        text = "Legal forename,Preferred name\nRobert,Bobby\nAmelia,\n"
        assert read_lists(save(text)) == [("", ("BOB", "AME"))]

    @pytest.mark.parametrize("line", ["{g},{s}", "{S},{g}", "{s}, {g}", "{g} {s}", "{S} {g}"])
    def test_no_name_need_be_a_common_one(self, save, line):
        children = [("Tariq", "Khan"), ("Ngozi", "Eze"), ("Xiu", "Li")]
        assert read_lists(save(each(line, children))) == [("", ("TAR", "NGO", "XIU"))]

    @pytest.mark.parametrize("surname", ["Page", "Child", "Last", "Herr", "List", "Kind"])
    @pytest.mark.parametrize("line", ["{g},{s}", "{g} {s}", "{s}, {g}", '"{s}, {g}"'])
    @pytest.mark.parametrize("place", [0, 2])
    def test_a_surname_may_be_an_ordinary_word(self, save, surname, line, place):
        children = [*CHILDREN]
        children[place] = (children[place][0], surname)
        assert read_lists(save(each(line, children))) == [("", LETTERS)]

    def test_a_child_above_a_label_is_no_title(self, save):
        assert read_lists(save("Tariq\nGroup 2\nOliver\n")) == [("", ("TAR", "OLI"))]

    @pytest.mark.parametrize("line", ["{g},{s}", "{s},{g}", "{g} {s}", "{s} {g}"])
    def test_surnames_may_be_given_names_too(self, save, line):
        children = [("Oliver", "James"), ("Zoë", "George"), ("Tariq", "Ali"), ("Émile", "Paul")]
        assert read_lists(save(each(line, children))) == [("", LETTERS)]

    def test_a_given_name_may_be_an_ordinary_word(self, save):
        text = "Mark\nChristian\nSummer\nMay\nAl\nNino\n"
        assert read_lists(save(text)) == [("", ("MAR", "CHR", "SUM", "MAY", "AL", "NIN"))]

    def test_two_who_share_their_letters_are_two(self, save):
        text = "Oliver\nOlivia\nOliver\nOliver 2\n"
        assert read_lists(save(text)) == [("", ("OLI",) * 4)]

    def test_a_workbook_with_dates_numbers_and_other_sheets(self, workbook):
        born = datetime.date(2019, 2, 1)
        rows = [["Class: Oak"], [], [None, "No.", "Surname", "First name", "Born"]]
        rows += [[None, n, s, g, born] for n, (g, s) in enumerate(CHILDREN, 1)]
        tabs = {"Notes": [["Bring wellies"]], "Sheet1": rows, "Old": [["Ben"]], "Empty": []}
        assert read_lists(workbook(tabs, hidden=["Old"])) == [("Oak", LETTERS)]


class TestSeveralClasses:
    BOTH = (("3A", ("OLI", "ZOE")), ("3B", ("TAR", "EMI")))

    @pytest.mark.parametrize(
        "text",
        [
            "Name,Class\nOliver,3A\nTariq,3B\nZoë,3a\nÉmile,3 B\n",
            "Reg group,Name\n3A,Oliver\n,Zoë\n3B,Tariq\n,Émile\n",
            "Oliver,3A\nZoë,3A\nTariq,3B\nÉmile,3B\n",
            "3A,3B\nOliver,Tariq\nZoë,Émile\n",
            "Class 3A,Class 3B\nOliver,Tariq\nZoë,Émile\n",
            "Class 3A\nOliver\nZoë\n\nClass 3B\nTariq\nÉmile\n",
            "Klasse 3A\nName;Vorname\nSmith;Oliver\nLee;Zoë\nKlasse 3B\nKhan;Tariq\nLee;Émile\n",
        ],
    )
    def test_in_one_table(self, save, text):
        assert tuple(read_lists(save(text))) == self.BOTH

    def test_a_sheet_each(self, workbook):
        tabs = {"3A": [["Oliver"], ["Zoë"]], "3B": [["Tariq"], ["Émile"]]}
        assert tuple(read_lists(workbook(tabs | {"3A (2)": tabs["3A"]}))) == self.BOTH

    def test_a_year_and_a_letter_make_a_class(self, save):
        text = "Nombre;Curso;Grupo\nOliver;3º;A\nZoë;4º;A\n"
        assert read_lists(save(text)) == [("3º A", ("OLI",)), ("4º A", ("ZOE",))]


class TestClassNames:
    @pytest.mark.parametrize(
        ("file", "name"),
        [
            ("3B class list (1)", "3B"),
            ("Oak_export_2026-09-01", "Oak"),
            ("Copy of Year 3 Oak 2026-27", "Year 3 Oak"),
            ("Klassenliste 2a", "2a"),
            ("liste des élèves CE1", "CE1"),
            ("class3b", "3b"),
            ("Class 4", "4"),
            ("Busy Little Bumblebees", "Busy Little"),
            ("Class list", ""),
            ("Year 3 Sunflowers", "Year 3 Sunfl"),
            ("Book1", ""),
            ("Tariq", ""),
            ("Amelia Jones", ""),
            ("3B with Tariq", "3B"),
        ],
    )
    def test_from_the_file(self, save, file, name):
        assert read_lists(save(each("{g} {s}"), f"{file}.csv")) == [(name, LETTERS)]

    @pytest.mark.parametrize(
        ("title", "name"),
        [
            ("Hill School - Class 3B - Mrs Lee", "3B"),
            ("Class:,Oak,Teacher:,Anna Lee", "Oak"),
            ("Oak Class", "Oak"),
            ("Year 3", "Year 3"),
            ("Class list 2026/27", "Elm"),
            ("Printed 1/9/2026 at 9 AM", "Elm"),
            ("Tariq's class", "Elm"),
        ],
    )
    @pytest.mark.parametrize("header", ["", "Name\n"])
    def test_a_title_comes_before_the_file(self, save, title, header, name):
        path = save(f"{title}\n{header}" + each("{g} {s}"), "Elm.csv")
        assert read_lists(path) == [(name, LETTERS)]

    def test_a_sheet_named_for_a_child_does_not_name_a_class(self, workbook):
        tabs = {"Tariq": [["Name"], ["Tariq"]], "Oak": [["Oliver"]]}
        assert read_lists(workbook(tabs)) == [("", ("TAR",)), ("Oak", ("OLI",))]


class TestLetters:
    def test_accents_and_other_alphabets(self):
        names = ("Łukasz", "Zoe\N{COMBINING DIAERESIS}", "D'Arcy", "Jo-Ann", "Ömer", "Мария")
        assert [*map(letters_of, names)] == ["LUK", "ZOE", "DAR", "JOA", "OME", "MAR"]

    def test_rude_ones_give_way_to_others_of_the_name(self):
        assert [*map(letters_of, ("Connor", "Nikola", "Saul", "Fu"))] == ["COO", "NIO", "SAL", "F"]

    @given(st.text("ACFKNOSUZ", min_size=1, max_size=8))
    def test_they_are_never_rude_and_never_missing(self, name):
        letters = letters_of(name)
        assert re.fullmatch("[A-Z]{1,3}", letters)
        assert not is_rude(letters)


class TestRefusals:
    @pytest.mark.parametrize(
        ("content", "refusal"),
        [
            ("", refusals.NO_NAMES),
            ("First name,Surname\n", refusals.NO_NAMES),
            ("1,2\n3,4\n", refusals.NO_NAMES),
            ("Surname,DOB\nSmith,1/2/2019\nMüller,2/2/2019\n", refusals.NO_NAMES),
            ("Tariq,Ngozi,Xiu\nKofi,Anouk,Bao\n", refusals.WHICH_COLUMN),
            ("Forename,Surname\nOliver,Lee\n\n,Smith\nZoë,Müller\n", refusals.no_name_in(4)),
            ("Oliver\n<b>Tariq</b>\nZoë\n", refusals.no_name_in(2)),
            ('Name\nOliver\n"Smith, 12"\n', refusals.no_name_in(3)),
            ("Oliver\n?ukasz\n", refusals.no_name_in(2)),
            ("Oliver\n????\nZoë\n", refusals.no_name_in(2)),
            ('Zoë\n"Oliver\nTariq\n', refusals.no_name_in(2)),
            ("\n".join(made_up(41)), refusals.TOO_MANY_CHILDREN),
            ("Name,Class\n" + each("Oliver,{n}", [("", "")] * 13), refusals.TOO_MANY_CLASSES),
            ("Oliver\n" * (sheets.MOST_ROWS + 1), refusals.TOO_BIG),
            (("Oliver," * 100 + "\n") * (sheets.MOST_CELLS // 99), refusals.TOO_BIG),
            ("Initials,Look,Score\nADA,cap,3\nBEN,bow,4\n", refusals.NO_NAMES),
            (b" " * (sheets.LARGEST_FILE + 1), refusals.TOO_BIG),
            (b"\xd0\xcf\x11\xe0 Oliver", refusals.WRONG_KIND),
            (b"PK\x03\x04 Oliver", refusals.WRONG_KIND),
            (b"\x89PNG\r\n\x1a\n\0\0\0", refusals.WRONG_KIND),
        ],
        ids=lambda value: ascii(value[:12]) if isinstance(value, str | bytes) else "",
    )
    def test_each_has_its_cause(self, save, content, refusal):
        assert refusal_of(save(content)) == refusal

    def test_a_missing_file_and_a_folder(self, tmp_path):
        assert refusal_of(tmp_path / "gone.csv") == refusal_of(tmp_path) == refusals.CANNOT_OPEN

    def test_a_small_workbook_that_unpacks_to_a_huge_one(self, workbook):
        path = workbook({"3B": [["Oliver"]]})
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as packed:
            packed.writestr("xl/more.xml", b" " * sheets.LARGEST_UNPACKED)
        assert refusal_of(path) == refusals.TOO_BIG

    def test_a_damaged_cell_is_not_quoted(self, workbook, tmp_path):
        whole, spoilt = zipfile.ZipFile(workbook({"3B": [[77]]})), tmp_path / "spoilt.xlsx"
        with whole, zipfile.ZipFile(spoilt, "w") as packed:
            for part in whole.namelist():
                packed.writestr(part, whole.read(part).replace(b">77<", b">Oliver<"))
        assert refusal_of(spoilt) == refusals.WRONG_KIND

    @pytest.mark.parametrize("code", codes())
    def test_they_are_short_enough_for_an_oled(self, code):
        say = language(code).say
        assert [say(why) for why, fix in REFUSALS if len(say(why)) > 21 or len(say(fix)) > 42] == []


class TestCommand:
    @pytest.fixture(autouse=True)
    def folder(self, data):
        data.mkdir()

    @pytest.fixture
    def path(self, save):
        return save("Surname,Forename\n" + each("{s},{g}"), "3B.csv")

    def test_it_shows_what_it_read_and_keeps_just_that(self, kiosk, path, data):
        shown = kiosk("class", "import", path, typed="y\n")
        records = remote.read(data)
        assert "3B (class 1, ladybird), a new class: 4 children to add, 0 there already" in shown
        assert "  OLI  Cap · Red         press 1 1 1\n" in shown
        assert re.findall(r"  (\w+) .* press (.*)", shown) == [
            (boxer.card.initials, " ".join(map(str, presses_for(boxer.card, *records.classes))))
            for boxer in records.boxers
        ]
        assert shown.endswith("`kiosk progress --cards FILE` writes the sign-in cards.\n")
        assert kiosk("class") == kiosk("class", "list") == "3B (class 1, ladybird): 4 children\n"

    @pytest.mark.parametrize("typed", ["", "n\n"])
    def test_without_a_yes_nothing_is_kept(self, kiosk, path, typed):
        assert "Nothing was changed" in kiosk("class", "import", path, typed=typed, status=1)
        assert "There are no classes" in kiosk("class")

    def test_a_second_import_adds_nobody_and_asks_nothing(self, kiosk, path, data):
        kiosk("class", "import", path, "--yes")
        before = remote.read(data)
        assert "0 children to add, 4 there already" in kiosk("class", "import", path)
        assert remote.read(data) == before

    def test_a_named_class_is_made_or_added_to(self, kiosk, path, save):
        kiosk("class", "import", path, "--yes")
        kiosk("class", "import", path, "--yes", "--class", "Club")
        kiosk("class", "import", save("Ben\nMia\nNoah\n"), "--yes", "--class", "club")
        assert kiosk("class").splitlines()[1:] == ["Club (class 2, frog): 7 children"]

    def test_a_name_that_could_not_be_stored_is_refused(self, kiosk, path):
        with pytest.raises(SystemExit, match="2"):
            kiosk("class", "import", path, "--class", "Thirteen long")

    def test_twelve_classes_of_forty_and_no_thirteenth(self, kiosk, workbook, path, data):
        tabs = {f"Year {n + 1}": [[name] for name in made_up(40, skip=n)] for n in range(12)}
        school = workbook(tabs)
        kiosk("class", "import", school, "--yes")
        assert kiosk("class", "import", school).count("0 children to add, 40 there already") == 12
        assert "There are 12 classes" in kiosk("class", "import", path, "--yes", status=1)
        assert len(remote.read(data).boxers) == 480

    def test_a_class_erased_while_the_question_waits(self, kiosk, path, save, data, monkeypatch):
        def erase_and_agree(question):
            return remote.change(data, erase_class(remote.read(data).classes[0].id))

        kiosk("class", "import", path, "--yes")
        monkeypatch.setattr("kiosk.commands.class_.agrees", erase_and_agree)
        assert "Try again" in kiosk("class", "import", save("Ben", "3B.txt"), status=1)
        assert not remote.read(data).boxers

    def test_two_processes_at_once_make_one_class(self, kiosk, path, data):
        command = [sys.executable, "-m", "kiosk", "class", "import", path, "--data-dir", data]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        both = [subprocess.Popen(command, **pipes) for _ in range(2)]
        for process in both:
            assert any(b"EMI" in line for line in process.stdout)  # so both have planned
        for process in both:
            process.communicate(b"y\n")
            assert process.returncode == 0
        assert kiosk("class") == "3B (class 1, ladybird): 4 children\n"

    def test_no_name_reaches_the_screen_the_log_or_the_disk(self, kiosk, path, data, caplog):
        caplog.set_level(logging.NOTSET)
        told = kiosk("class", "import", path, "--yes") + caplog.text
        kept = b"".join(file.read_bytes() for file in data.rglob("*") if file.is_file())
        assert b"TAR" in kept
        for name in (name.lower() for child in CHILDREN for name in child):
            assert name not in told.lower()
            assert name.encode() not in kept.lower()
