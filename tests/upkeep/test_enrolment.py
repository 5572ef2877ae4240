"""Which class a list is of, and who on it is new."""

from itertools import product

import pytest

from kiosk.club.classes import ClassList, SchoolClass
from kiosk.store.classes import add_class, amend_class, erase_class
from kiosk.store.enrolment import plan, plan_by_name
from kiosk.store.records import Records, together
from kiosk.store.roster import bring_back, delete_boxers, rename_boxer
from kiosk.text.language import english

EVERYBODY = tuple(map("".join, product("BDLMR", "AEIO", "BDLMNRT")))
OURS, OTHERS = EVERYBODY[:24], EVERYBODY[50:74]
LIST = ClassList("3B", OURS)


def imported(*lists, to=None):
    records = to or Records()
    return together(*(enrolment.change for enrolment in plan(lists, records)))(records)


def roll(records):
    """Each class's name, and its children's letters."""
    return [
        (group.name, tuple(boxer.card.initials for boxer in records.members(group.id)))
        for group in records.classes
    ]


def with_more(*letters):
    return ClassList("3B", (*OURS, *letters))


@pytest.fixture
def school():
    return imported(LIST)


def test_the_boxers_are_those_that_were_shown_and_look_unalike():
    (enrolment,) = plan([LIST], Records())
    records = enrolment.change(Records())
    assert (enrolment.is_new, enrolment.known, roll(records)) == (True, 0, [LIST])
    assert tuple(boxer.card for boxer in records.boxers) == enrolment.joining
    first = enrolment.joining[:8]
    assert len({card.look for card in first}) == len({card.colour for card in first}) == 8


class TestASecondImport:
    @pytest.mark.parametrize("name", ["3B", "3 b", "", "Autumn"])
    def test_adds_nobody_whatever_its_name_and_order(self, school, name):
        assert imported(ClassList(name, OURS[::-1]), to=school) == school

    @pytest.mark.parametrize("name", ["3B", ""])
    def test_of_one_child_adds_nobody(self, name):
        once = imported(ClassList(name, ("OLI",)))
        assert imported(ClassList(name, ("OLI",)), to=once) == once

    def test_adds_one_more_child(self, school):
        (enrolment,) = plan([with_more("ZOE")], school)
        assert (enrolment.is_new, enrolment.known) == (False, 24)
        assert roll(enrolment.change(school)) == [with_more("ZOE")]

    def test_counts_those_who_share_their_letters(self):
        one = imported(with_more("OLI"))
        two = imported(with_more("OLI", "OLI"), to=one)
        assert roll(two) == [with_more("OLI", "OLI")]
        assert imported(with_more("OLI", "OLI"), to=two) == two

    def test_of_just_the_latecomers_adds_them_to_their_class(self, school):
        assert roll(imported(ClassList("3B", ("ZOE",)), to=school)) == [with_more("ZOE")]

    def test_removes_nobody(self, school):
        assert imported(ClassList("3B", OURS[3:]), to=school) == school

    def test_knows_a_child_who_was_renamed_or_deleted(self, school):
        first, second = (boxer.card.id for boxer in school.boxers[:2])
        changed = together(rename_boxer(first, "ACE"), delete_boxers([second]))(school)
        assert imported(LIST, to=changed) == changed

    def test_leaves_a_deleted_child_their_picture(self, school):
        card = school.boxers[0].card
        more = imported(with_more("ZOE"), to=delete_boxers([card.id])(school))
        assert bring_back([card.id])(more).boxer(card.id).card == card

    def test_knows_a_class_that_has_moved_up(self, school):
        moved = amend_class(school.classes[0].id, SchoolClass.moved_up)(school)
        assert roll(imported(with_more("ZOE"), to=moved)) == [("4B", (*OURS, "ZOE"))]


class TestDifferentClasses:
    @pytest.mark.parametrize("has_moved_up", [True, False])
    def test_next_years_list_under_last_years_name(self, school, has_moved_up):
        if has_moved_up:
            school = amend_class(school.classes[0].id, SchoolClass.moved_up)(school)
        new = ClassList("3B", (*OURS[:8], *OTHERS[8:]))
        both = imported(new, to=school)
        assert roll(both) == [*roll(school), new]
        assert imported(new, to=both) == imported(LIST, to=both) == both

    def test_many_first_names_in_common(self, school):
        other = ClassList("3A", (*OURS[:15], *OTHERS[15:]))
        assert roll(imported(other, to=school)) == [LIST, other]

    def test_tiny_classes_are_not_taken_for_each_other(self):
        one, other = ClassList("3A", ("OLI",)), ClassList("3B", ("OLI",))
        assert roll(imported(other, to=imported(one))) == [one, other]

    def test_two_of_one_file_stay_two_however_alike(self, school):
        twin = ClassList("3A", (*OURS[:23], "ZOE"))
        assert roll(imported(twin, LIST)) == [twin, LIST]
        assert roll(imported(twin, LIST, to=school)) == [LIST, twin]

    def test_an_empty_class_is_filled_by_its_name(self):
        assert roll(imported(LIST, to=add_class("made", "3b")(Records()))) == [("3b", OURS)]


class TestAChosenClass:
    def test_takes_all_the_lists_as_one(self, school):
        lists = [ClassList("A", ("OLI",)), ClassList("B", ("OLI",))]
        enrolment = plan_by_name(lists, school, school.classes[0].name)
        assert roll(enrolment.change(school)) == [with_more("OLI", "OLI")]

    def test_of_two_with_the_name_is_the_likelier(self, school):
        both = imported(ClassList("3B", OTHERS), to=school)
        assert plan_by_name([ClassList("", OTHERS)], both, "3B").group == both.classes[1]


class TestNoRoom:
    def test_a_thirteenth_class(self):
        lists = [ClassList(str(n), EVERYBODY[n * 5 : n * 5 + 5]) for n in range(13)]
        refusals = [english(enrolment.refusal) for enrolment in plan(lists, Records())]
        assert refusals == [""] * 12 + ["There are 12 classes"]
        assert roll(imported(*lists)) == lists[:12]

    def test_a_forty_first_child_keeps_the_fortieth_out_too(self):
        nearly = imported(ClassList("3B", EVERYBODY[:39]))
        (enrolment,) = plan([ClassList("3B", EVERYBODY[:41])], nearly)
        assert english(enrolment.refusal) == "A class holds 40"
        assert enrolment.change(nearly) == nearly
        assert len(imported(ClassList("3B", EVERYBODY[:40]), to=nearly).boxers) == 40


class TestTwoAtOnce:
    """Both are planned from the same records, and then kept one after the other."""

    def at_once(self, records, *lists):
        enrolments = [next(plan([listed], records)) for listed in lists]
        after = together(*(enrolment.change for enrolment in enrolments))(records)
        return after, [enrolment.is_kept_in(after) for enrolment in enrolments]

    def test_the_same_new_class(self):
        after, kept = self.at_once(Records(), LIST, with_more("ZOE"))
        assert (roll(after), kept) == ([with_more("ZOE")], [True, True])

    def test_different_new_classes(self):
        after, _ = self.at_once(Records(), LIST, ClassList("4A", OTHERS))
        assert roll(after) == [LIST, ("4A", OTHERS)]

    def test_the_same_newcomer(self, school):
        after, _ = self.at_once(school, with_more("ZOE", "OLI"), with_more("IDA", "OLI", "ZOE"))
        assert roll(after) == [with_more("ZOE", "OLI", "IDA")]
        assert len({boxer.card.picture for boxer in after.boxers}) == 27

    def test_the_last_places(self, school):
        after, kept = self.at_once(school, with_more(*OTHERS[:9]), with_more(*OTHERS[9:18]))
        assert (roll(after), kept) == ([with_more(*OTHERS[:9])], [True, False])

    def test_one_change_applied_twice(self):
        (enrolment,) = plan([LIST], Records())
        once = enrolment.change(Records())
        assert enrolment.change(once) == once

    def test_a_class_that_was_erased_meanwhile_stays_erased(self, school):
        (enrolment,) = plan([with_more("ZOE")], school)
        erased = erase_class(school.classes[0].id)(school)
        assert enrolment.change(erased) == erased
