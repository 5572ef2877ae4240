"""A class's boxers: finding, restyling, codes, seats, undoing, and the year's end."""

import re
from dataclasses import replace
from random import Random

import pytest

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.mastery import Answer, remember
from kiosk.club import career, undoing
from kiosk.club.boxers import Boxer
from kiosk.club.classes import MOST_CLASSES, ClassList, SchoolClass
from kiosk.club.history import Point
from kiosk.club.ladder import BY_KEY, GYMS
from kiosk.club.needs import needs_of
from kiosk.store import bouts, remote, roster
from kiosk.store.classes import amend_class
from kiosk.store.enrolment import plan
from kiosk.store.erasing_a_copy import scrub
from kiosk.store.files import file_of
from kiosk.store.records import Erasure, Records
from kiosk.store.restoring import read_backup, restore
from kiosk.testing.autoplay import play_out
from kiosk.text.language import english
from tests import careers
from tests.club import ADA, enrol, press
from tests.playing import (
    finish_main_event,
    lit,
    operate,
    roll,
    scene,
    set_option,
    start,
    table,
    words,
)
from tests.school import NAMES, add_class, child, find_mine, records
from tests.upkeep.spoiling import FIXTURES


@pytest.fixture
def cab(boot):
    return boot()


def at(cab, place=0):
    boxer = cab.backstage.stage.visitors.at(place)
    return boxer and boxer.card.initials


def test_every_child_of_a_full_school_is_found_by_the_presses_on_their_card(cab):
    for number in range(MOST_CLASSES):
        add_class(cab, 40, f"C{number}")
    cab.backstage.store.change(roster.add_boxer(ADA))
    for boxer in Random(1).sample(records(cab).boxers[:-1], 30):
        find_mine(cab, boxer, "p2")
        assert cab.backstage.stage.visitors.at(1) == boxer
        press(cab, "p2", "roll")
    press(cab, "p1", 9, 3, 9, 9, 3, 3)
    assert cab.backstage.stage.visitors.at(0).card == ADA


def test_with_no_classes_nothing_more_is_asked_or_offered(boot, data):
    enrol(data, ADA)
    cab = boot()
    press(cab, "p1", 9, 3, 3, 3)
    assert scene(cab) == "boxer" and lit(cab) <= {"p1.roll", "p2.roll", "p1.enter", "p2.enter"}
    press(cab, "p1", "roll")
    cab.choose("Ten Thousand")
    assert "Boxers" not in cab.menu()


def test_a_child_restyles_their_boxer_but_not_to_a_classmates_picture(cab):
    add_class(cab, 3)
    before = child(cab, "ADA")
    find_mine(cab, before)
    assert not cab.lamps["p2.5"]
    press(cab, "p1", 5, 2)
    assert not cab.lamps["p1.2"]  # the blue bow is BEN
    press(cab, "p1", 7)
    assert not cab.lamps["p1.roll"] and child(cab, "ADA") == before
    press(cab, "p1", 1)
    assert child(cab, "ADA").card == before.card._replace(look="bow", colour="yellow")
    assert "yellow" in words(cab)
    press(cab, "p1", "roll")
    find_mine(cab, child(cab, "BEN"))
    press(cab, "p1", 5, 1)
    assert cab.lamps["p1.2"] and not cab.lamps["p1.1"]  # ADA's card still has the red cap


class TestSecretCodes:
    @pytest.fixture
    def ada(self, cab):
        add_class(cab, 5)
        set_option(cab, "Classes", "3B", "Secret codes", "Yes")
        return child(cab, "ADA")

    def test_only_the_right_one_signs_in_and_nothing_gives_it_away(self, cab, ada):
        find_mine(cab, ada)
        cab.advance(1)
        before, heard = lit(cab), []
        for number in (ada.code[1], ada.code[0]):
            cab.tap(f"p1.{number}", "p1.roll")
            assert at(cab) is None
        cab.advance(2.1)
        for number in ada.code:
            assert lit(cab) == before
            cab.tap(f"p1.{number}")
            heard += cab.sounds
        assert at(cab) == "ADA" and not any("/" in sound for sound in heard)

    def test_the_shortcut_for_whoever_was_last_there_needs_it_too(self, cab, ada):
        find_mine(cab, ada)
        press(cab, "p1", *ada.code, "roll")
        cab.advance(25)
        start(cab, "Main Event", "Addition", "1 player", "ADA")
        assert scene(cab) == "code"

    def test_and_so_does_resuming_their_game(self, cab, ada, boot):
        find_mine(cab, ada)
        press(cab, "p1", *ada.code, "roll")
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 1, 2)
        cab.power_cut()
        cab = boot()
        start(cab, "Resume", "ADA")
        assert scene(cab) == "code" and at(cab) is None
        press(cab, "p1", *ada.code)
        assert scene(cab) == "game" and at(cab) == "ADA"

    def test_the_teacher_sees_changes_and_removes_one(self, cab, ada):
        operate(cab, "Classes", "3B", "Everybody", "ADA")
        shown = "{} {}".format(*ada.code)
        assert shown not in cab.text("hdmi")
        cab.choose("Secret code")
        assert shown in cab.text("hdmi")
        cab.choose("New code")
        assert child(cab, "ADA").code not in ((), ada.code)
        cab.choose("Remove it")
        assert [bool(boxer.code) for boxer in records(cab).boxers] == [False, *[True] * 4]


class TestEverySeatOfTenThousand:
    @pytest.fixture
    def seated(self, cab):
        """ADA, a guest, BEN and CAL."""
        add_class(cab, 3)
        start(cab, "Ten Thousand", "Quick game", "Boxers", "4 players")
        press(cab, "p1", 3, 1, 1, 1)
        press(cab, "p2", 1)
        press(cab, "p1", 3, 1, 2, 2)
        press(cab, "p2", 3, 1, 3, 3)
        return cab

    def seats(self, cab):
        return [seat.card and seat.card.initials for seat in cab.backstage.stage.top.play.seats]

    def test_can_have_its_boxer_and_keeps_it_for_play_again(self, seated):
        cab = seated
        assert self.seats(cab) == ["ADA", None, "BEN", "CAL"]
        play_out(cab)
        (winner,) = cab.status()["game"]["winners"]
        wins = [child(cab, name).tally.wins for name in ("ADA", "BEN", "CAL")]
        assert wins == [winner == seat for seat in (0, 2, 3)]
        while scene(cab) != "menu":
            cab.advance(1)
            cab.tap("p1.enter")
        cab.choose("Play again")
        assert self.seats(cab) == ["ADA", None, "BEN", "CAL"]

    def test_but_the_later_seats_do_not_pass_to_the_next_game(self, seated):
        seated.hold("select", 3.1)
        start(seated, "Quit", "Ten Thousand", "4 players")
        assert self.seats(seated) == ["ADA", None, None, None]

    def test_and_each_is_asked_once_after_a_power_cut(self, seated, boot):
        roll(seated, 1, 1, 1, 2, 3, 4)
        seated.power_cut()
        cab = boot()
        press(cab, "p1", "roll")
        start(cab, "ADA", "Guest", "CAL")
        assert self.seats(cab) == ["ADA", None, None, "CAL"]


class TestUndoingABout:
    def undo(self, cab):
        set_option(cab, "Boxers", "ADA", "Undo a bout", "Yes")

    def test_a_title_its_belt_and_its_gear_go_back_exactly(self, cab, data):
        careers.seat(cab, careers.at_gym("bonds", is_ready=True))
        stages = []
        for _ in range(3):
            stages.append(child(cab, "ADA"))
            careers.fight(cab)
            careers.back_to_the_map(cab)
        assert child(cab, "ADA").card.gear != stages[0].card.gear
        for before in reversed(stages):
            self.undo(cab)
            assert remote.read(data).boxers == (before,)

    def test_a_top_score_loses_its_initials_and_the_best_goes(self, boot, data):
        enrol(data, ADA)
        cab = boot()
        press(cab, "p1", 9, 4, "roll")
        finish_main_event(cab)
        assert table(cab) == [("ADA", 126)]
        self.undo(cab)
        assert table(cab) == [("---", 126)] and records(cab).boxers == (Boxer(ADA),)

    def test_the_teachers_later_move_stands(self, cab):
        careers.seat(cab, careers.at_gym("bonds"))
        careers.fight(cab)
        cab.backstage.store.change(roster.move_to_gym(ADA.id, BY_KEY["table-2"]))
        self.undo(cab)
        assert child(cab, "ADA").career.gym == "table-2" and child(cab, "ADA").memory == ()

    @pytest.mark.parametrize("seed", range(10))
    def test_any_run_of_answers_is_taken_back_in_order(self, seed):
        luck, boxer, facts = Random(seed), Boxer(ADA), FACTS["addition"]
        for bout in range(6):
            answers = [Answer(fact, luck.choice([None, 2.0])) for fact in luck.choices(facts, k=9)]
            before, after = boxer, replace(boxer, memory=remember(boxer.memory, answers))
            boxer = undoing.noted(before, after, str(bout), "training", answers)
            assert replace(undoing.undone(boxer), latest=()) == replace(before, latest=())
        assert len(boxer.latest) == undoing.UNDOABLE


class TestTheYearsEnd:
    def test_moving_up_keeps_the_children_and_begins_a_new_goal(self, cab):
        group = add_class(cab, 3, gym="bonds")
        change = amend_class(group.id, lambda g: g._replace(right_answers=900, pinned_table=7))
        cab.backstage.store.change(change)
        before = records(cab).boxers
        set_option(cab, "Classes", "3B", "Move up a year", "Yes")
        assert records(cab).classes == (SchoolClass(group.id, 1, "4B"),)
        assert records(cab).boxers == before

    def test_erasing_a_class_leaves_nothing_of_its_children_and_all_of_the_others(self, cab, data):
        add_class(cab, ["QXA", "QXB", "QXC"])
        add_class(cab, 2, "4A")
        doomed = records(cab).boxers[:3]
        find_mine(cab, doomed[0])
        press(cab, "p1", "roll")
        finish_main_event(cab)
        set_option(cab, "Classes", "3B", "Everybody", "QXB", "Rename")
        set_option(cab, "Classes", "3B", "Everybody", "QXC", "Delete", "Yes")
        set_option(cab, "Classes", "3B", "Erase the class", "Yes", "No")
        assert len(records(cab).classes) == 2
        operate(cab, "Classes", "3B", "Erase the class", "Yes", "Yes")
        cab.advance(5)
        assert "erased" in words(cab)
        stored = b"".join(file.read_bytes() for file in data.rglob("*") if file.is_file())
        traces = [each.encode() for b in doomed for each in (b.card.id, b.card.initials)]
        assert [trace for trace in traces if trace in stored] == []
        found = remote.read(data)
        assert [b.card.initials for b in found.everybody] == ["ADA", "BEN"]
        assert [(group.number, group.name) for group in found.classes] == [(2, "4A")]


def test_todays_boxer_joins_a_class_with_all_that_it_has(cab):
    add_class(cab, 3)
    old = careers.at_gym("bonds", ADA._replace(initials="OLD"), is_ready=True)
    cab.backstage.store.change(lambda r: replace(r, boxers=(*r.boxers, old)))
    set_option(cab, "Boxers", "OLD", "Class", "3B")
    moved = child(cab, "OLD")
    assert moved.card.look == "cat" and moved.card.picture != child(cab, "CAL").card.picture
    assert replace(moved, card=old.card, class_id="") == old and moved.class_id


def test_a_deleted_child_comes_back_to_their_class(cab):
    add_class(cab, 3)
    before = child(cab, "BEN")
    set_option(cab, "Classes", "3B", "Everybody", "BEN", "Delete", "Yes", "Undo")
    assert child(cab, "BEN") == before


def test_a_class_is_backed_up_and_restored_from_a_stick(cab):
    add_class(cab, 3)
    set_option(cab, "Classes", "3B", "Secret codes", "Yes")
    before = records(cab)
    cab.plug("stick")
    set_option(cab, "USB stick", "Save to stick")
    cab.backstage.store.change(lambda r: replace(r, classes=(), boxers=()))
    set_option(cab, "USB stick", "Restore from stick", "Backup 1", "Yes")
    assert (records(cab).classes, records(cab).boxers) == (before.classes, before.boxers)


def pupil(name, gym="table-2", right=12, quick=12, gains=1, bouts=12):
    points = tuple(Point(1, 14, right, quick, 10 + gains * bout) for bout in range(bouts))
    return career.moved(Boxer(ADA._replace(id=name, initials=name), history=points), BY_KEY[gym])


CLASS = [
    pupil("OK"),
    pupil("NEW", bouts=1),
    pupil("TOP", right=14, quick=14),
    pupil("SLO", right=13, quick=1),
    pupil("LOW", right=7, quick=7),
    pupil("FAR", gym="bonds"),
    pupil("STK", gains=0),
]


def test_who_needs_help_and_why():
    needs = needs_of(CLASS)
    help, more = ([(r.boxer.card.initials, english(r.why)) for r in each] for each in needs[:2])
    assert help == [
        ("LOW", "Only 50% right"),
        ("FAR", "7 gyms behind"),
        ("STK", "No gain in 10 bouts"),
        ("SLO", "Slow to answer"),
    ]
    assert more == [("TOP", "100% right, and quick")] and needs.unknown == [CLASS[1]]


def test_the_classs_page_opens_on_them_and_shows_no_fact(cab):
    group = add_class(cab, len(CLASS))
    boxers = tuple(
        replace(story, card=real.card._replace(initials=story.card.initials), class_id=group.id)
        for story, real in zip(CLASS, records(cab).boxers, strict=True)
    )
    cab.backstage.store.change(lambda r: replace(r, boxers=boxers))
    operate(cab, "Classes", "3B")
    assert cab.menu()[:7] == ["Needs help", "LOW", "FAR", "STK", "SLO", "Ready for more", "TOP"]
    assert "only 50% right" in words(cab) and "only 50% right" in words(cab, "oled1")
    assert cab.backstage.picture().view.history == CLASS[4].history
    assert not set("+×÷") & set(words(cab) + words(cab, "oled1"))


def test_a_child_too_slow_to_answer_much_in_a_bout_is_still_noticed():
    slow = replace(pupil("SLO"), history=(Point(1, 3, 0, 0, 0),) * 8)
    assert [english(remark.why) for remark in needs_of([slow]).help] == ["Only 0% right"]


def test_a_child_who_has_climbed_only_in_class_practice_is_not_behind():
    stars = tuple((gym.key, gym.stars_needed) for gym in GYMS[:10])
    climber = pupil("UP", gym="counting")
    climber = replace(climber, career=climber.career._replace(stars=stars))
    assert needs_of([climber, pupil("A"), pupil("B")]).help == []


def test_a_child_who_was_moved_out_is_not_enrolled_again(cab):
    add_class(cab, 6)
    set_option(cab, "Classes", "3B", "Everybody", "BEN", "Class", "No class")
    (again,) = plan([ClassList("3B", tuple(NAMES[:6]))], records(cab))
    assert (again.is_new, again.joining) == (False, ())


def test_after_a_backup_from_before_the_import_every_child_can_come_back(cab, data):
    for number in range(3):
        add_class(cab, 40, f"{number}B")
    before = records(cab)
    cab.close()
    remote.change(data, restore(read_backup(FIXTURES / "v3-knockout.db")))
    after = remote.change(data, roster.bring_back(boxer.card.id for boxer in before.boxers))
    assert after.classes == before.classes and after.boxers[-120:] == before.boxers


def test_a_damaged_copy_keeps_none_of_an_erased_childs_answers_however_long_their_row(tmp_path):
    luck, every, path = Random(1), FACTS["addition"] + FACTS["times-tables"], tmp_path / "copy"
    records, key = roster.add_boxer(ADA._replace(id="a" * 32))(Records()), "a" * 32
    for bout in range(120):
        answers = [Answer(fact, luck.choice([None, 2.5])) for fact in luck.choices(every, k=10)]
        credit = roster.credit(key, answers)
        records = bouts.as_one_bout(str(bout), "career", {key: answers}, [credit])(records)
        path.write_bytes(bytes(16) + file_of(records, 1)[16:])
        assert scrub(path, [Erasure(key, ADA.picture, ("ADA",))]) is None
        assert not re.search(rb"a{8}|:(x|25)|\[1,10,", path.read_bytes()), bout
