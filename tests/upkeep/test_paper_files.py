"""The papers as files: from the command, in a save, and after a child is erased."""

import csv
import json
import re
import zipfile
from dataclasses import replace

import openpyxl
import pytest

from kiosk.club.classes import SchoolClass
from kiosk.commands.progress import PAPERS
from kiosk.reports.labels import Kind, Label, label_of
from kiosk.reports.papers import Papers
from kiosk.store import remote
from kiosk.store.classes import amend_class, erase_class
from kiosk.store.erasing import erase_boxers
from kiosk.store.records import Records, together
from kiosk.store.roster import delete_boxers
from kiosk.upkeep import on_stick
from kiosk.upkeep.papers import files_of_save, remake_pages, remake_save
from tests.papers.school import BEN, ELM, OAK, SCHOOL, UMA, child, speaking
from tests.playing import operate
from tests.upkeep.test_erasing import holding

each_option = pytest.mark.parametrize("option", PAPERS)
IN_EVERY_SAVE = {
    *("backup.db", "kiosk.toml", "health.txt", "class-report.html", "progress-and-scores.xlsx"),
    *("progress.csv", "scores.csv", "recent-scores.csv"),
}
UNLABELLED_REPORT = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Dice Kiosk: progress</title>
<h2>BEN</h2>"""
ERASE_BEN = together(delete_boxers([BEN.card.id]), erase_boxers([BEN.card.id]))


@pytest.fixture
def school(data):
    data.mkdir(exist_ok=True)
    remote.change(data, lambda records: SCHOOL)


def write_workbook(path, *sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name in sheets:
        book.create_sheet(name)
    book.save(path)


@pytest.mark.usefixtures("school")
class TestTheCommand:
    @each_option
    def test_a_paper_replaces_one_in_another_language(self, kiosk, data, tmp_path, option):
        file = tmp_path / "paper"
        assert "Boxers: 6." in kiosk("progress", f"--{option}", file)
        for code in ("de", "fr"):
            remote.change(data, lambda records, code=code: speaking(code, records))
            assert "Boxers: 1." in kiosk("progress", "--class", "4a", f"--{option}", file)
        assert label_of(file) == Label(PAPERS[option][0], ELM.id)

    def test_it_replaces_papers_from_before_they_had_labels(self, kiosk, tmp_path):
        (page := tmp_path / "old.html").write_text(UNLABELLED_REPORT)
        write_workbook(book := tmp_path / "old.xlsx", "progress", "scores", "recent-scores")
        kiosk("progress", "--html", page), kiosk("progress", "--xlsx", book)
        assert holding(tmp_path, [b"KIM"]) >= {"old.html", "old.xlsx"}

    @each_option
    def test_it_replaces_no_other_file(self, kiosk, tmp_path, option):
        (theirs := tmp_path / "theirs").mkdir()
        write_workbook(theirs / "marks.xlsx", "progress")
        with zipfile.ZipFile(theirs / "photos.zip", "w") as archive:
            archive.writestr("cat.jpg", "cat")
        (theirs / "list.txt").write_text("PK and JO")
        (theirs / "notes.html").write_text(f"<!doctype html>\n<!-- I saw {Label(Kind.REPORT)} -->")
        for file in theirs.iterdir():
            before = file.read_bytes()
            assert "not a report" in kiosk("progress", f"--{option}", file, status=1)
            assert file.read_bytes() == before

    def test_an_unknown_class_lists_those_that_there_are(self, kiosk):
        said = kiosk("progress", "--class", "5C", status=1)
        assert "No class is called '5C'" in said and "3B (frog), 4A (crab), No class." in said

    def test_two_classes_of_one_name_are_told_apart_by_mascot(self, kiosk, data):
        remote.change(data, amend_class(ELM.id, lambda elm: elm._replace(name="3b")))
        assert "3B (frog), 3b (crab)" in kiosk("progress", "--class", "3B", status=1)
        (boxer,) = json.loads(kiosk("progress", "--class", "crab", "--json"))["boxers"]
        assert boxer["initials"] == "KIM"

    def test_the_terminal_has_classes_and_needs_in_english(self, kiosk, data):
        remote.change(data, lambda records: speaking("de", records))
        lines = kiosk("progress").splitlines()
        assert lines[:4] == [
            "== 3B (frog) ==",
            "",
            "Needs help",
            "  BEN  Blue bow       Only 40% right",
        ]
        assert {"== 4A (crab) ==", "== No class ==", "Needs help: nobody at present"} <= set(lines)

    def test_json_and_csv_have_the_new_fields_last_and_never_a_code(self, kiosk, data):
        remote.change(data, lambda records: speaking("de", records))
        printed = kiosk("progress", "--json"), kiosk("progress", "--csv")
        boxer, row = (
            json.loads(printed[0])["boxers"][0],
            next(csv.DictReader(printed[1].splitlines())),
        )
        assert list(boxer)[-5:] == ["facts", "class", "history", "wins", "cups"]
        assert (boxer["class"], boxer["wins"], boxer["cups"]) == ("3B", 7, 2)
        assert boxer["history"][1] == {
            "bouts": 1,
            "asked": 10,
            "right": 10,
            "quick": 10,
            "mastered": 1,
        }
        assert list(row)[-5:] == ["dividing 144/12", "class", "history", "wins", "cups"]
        assert (row["class"], row["belts"], row["wins"]) == ("'3B", "Rookie Bronze", "7")
        assert row["history"].startswith("'1 10 10 10 0; 1 10 10 10 1; ")
        uncoded = tuple(replace(boxer, code=()) for boxer in SCHOOL.boxers)
        remote.change(data, lambda records: replace(records, boxers=uncoded))
        assert printed == (kiosk("progress", "--json"), kiosk("progress", "--csv"))


class TestASave:
    @pytest.mark.parametrize(
        "records", [Records(), Records(boxers=(UMA,)), replace(SCHOOL, boxers=(BEN,))]
    )
    def test_one_group_has_one_of_each_paper(self, records):
        new = set(files_of_save(records, b"", [], "")) ^ IN_EVERY_SAVE
        assert new == {"parents.html", "certificates.html", "sign-in-cards.html"}

    def test_each_of_several_classes_has_legal_files_to_which_the_report_links(self):
        names = "", "CON", "a/b\\c:*?", '"<>|', "..", "Oak. ", "oak", "三年", "Ü #%"
        classes = tuple(SchoolClass(f"id {name}", n, name) for n, name in enumerate(names, 1))
        boxers = (*(child(each.number, "ADA", each) for each in classes), UMA)
        files = files_of_save(Records(classes=classes, boxers=boxers), b"", [], "")
        new = set(files) ^ IN_EVERY_SAVE
        assert len({name.casefold() for name in new}) == 4 * len(boxers)
        assert all(re.fullmatch(r"(class|no)-[A-Za-z0-9-]+\.html", name) for name in new)
        assert set(re.findall('href="(.*?)"', files["class-report.html"].decode())) == new
        assert {name for name in new if b"UMA" in files[name]} == {n for n in new if n[:2] == "no"}


class TestErasing:
    @pytest.fixture
    def save(self, tmp_path):
        """With no backup, which it is the eraser's own job to scrub."""
        on_stick.save(tmp_path, files_of_save(SCHOOL, b"", [], ""))
        (folder := tmp_path / "Dice Kiosk/Backup 1").joinpath("backup.db").unlink()
        return folder

    @pytest.fixture
    def pages(self, tmp_path):
        papers = Papers(SCHOOL)
        for kind in Kind:
            for name, class_id in (("all", None), ("oak", OAK.id), ("elm", ELM.id), ("none", "")):
                (tmp_path / f"{name} {kind}").write_bytes(papers.make(Label(kind, class_id)))
        return tmp_path

    @pytest.fixture(params=[("save", remake_save), ("pages", remake_pages)], ids=lambda p: p[0])
    def folder_and_remake(self, request):
        return request.getfixturevalue(request.param[0]), request.param[1]

    def labels(self, folder):
        return {path.name: label_of(path) for path in folder.iterdir()}

    def test_a_child_is_in_no_paper_and_each_keeps_its_kind(self, folder_and_remake):
        folder, remake = folder_and_remake
        labels, had_ben = self.labels(folder), holding(folder, [b"BEN"])
        remake(folder, ERASE_BEN(SCHOOL))
        assert len(had_ben) >= 7 and holding(folder, [b"BEN"]) == set()
        assert self.labels(folder) == labels and holding(folder, [b"ADA"]) == had_ben

    def test_an_erased_class_leaves_no_paper_even_if_another_takes_its_place(
        self, folder_and_remake
    ):
        folder, remake = folder_and_remake
        new = OAK._replace(id="new-id")
        after = erase_class(OAK.id)(SCHOOL)
        remake(
            folder, replace(after, classes=(new, ELM), boxers=(*after.boxers, child(1, "ZED", new)))
        )
        assert holding(folder, [b"ADA", b"BEN", b"CLE", b"DEV", OAK.id.encode()]) == set()
        assert holding(folder, [b"KIM"])

    def test_a_class_that_has_moved_up_keeps_its_papers(self, folder_and_remake):
        folder, remake = folder_and_remake
        labels = self.labels(folder)
        remake(folder, ERASE_BEN(amend_class(OAK.id, SchoolClass.moved_up)(SCHOOL)))
        assert holding(folder, [b"BEN"]) == set()
        assert self.labels(folder) == {
            name.replace("3B", "4B"): each for name, each in labels.items()
        }

    def test_a_save_whose_backup_is_damaged_keeps_nobody(self, save):
        remake_save(save, Records())
        assert holding(save, [boxer.card.initials.encode() for boxer in SCHOOL.boxers]) == set()

    def test_a_saves_papers_go_even_if_their_labels_are_spoilt(self, save):
        for page in save.glob("*.html"):
            page.write_bytes(b"?" + page.read_bytes())
        remake_save(save, erase_class(OAK.id)(SCHOOL))
        assert holding(save, [b"BEN"]) == set()
        assert "class-10-4A-report.html" in holding(save, [b"KIM"])

    def test_a_report_from_before_labels_is_made_again(self, tmp_path):
        (page := tmp_path / "old.html").write_text(UNLABELLED_REPORT)
        remake_pages(tmp_path, ERASE_BEN(SCHOOL))
        assert holding(tmp_path, [b"BEN"]) == set() and label_of(page) == Label(Kind.REPORT)

    def test_a_running_cabinet_erases_a_class_from_its_saves_and_pages(
        self, school, boot, kiosk, data
    ):
        cab = boot()
        cab.plug("stick")
        operate(cab, "USB stick", "Save to stick")
        for option in PAPERS:
            kiosk("progress", f"--{option}", data / option)
            kiosk("progress", "--class", "3B", f"--{option}", data / f"3B {option}")
        assert len(list(data.rglob("*3B*"))) == 4 + len(PAPERS)
        remote.change(data, erase_class(OAK.id))
        cab.advance(5)
        assert holding(data, [b"ADA", b"BEN", b"CLE", b"DEV"]) == set()
        assert list(data.rglob("*3B*")) == [] and holding(data, [b"KIM"]) >= set(PAPERS)
