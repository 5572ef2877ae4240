"""The boxers as the reports take them: class by class, and then those who are in no class."""

from dataclasses import dataclass
from functools import cache, cached_property

from kiosk.arithmetic import mastery
from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import Grade
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.club.classes import SchoolClass
from kiosk.club.words import class_name
from kiosk.errors import KioskError
from kiosk.store.records import Records
from kiosk.text.language import english, language
from kiosk.text.words import Text, in_context

NO_CLASS = in_context("a heading on paper", "No class")


@dataclass
class Group:
    """One class, or all the boxers who are in none.

    It keeps what it has worked out, since unpacking and grading are most of what a paper costs.
    """

    school_class: SchoolClass | None
    #: Empty on a cabinet that has no classes, whose reports do not speak of them.
    name: Text
    boxers: list[Boxer]

    @property
    def id(self) -> str:
        """Its boxers' `class_id`."""
        return self.school_class.id if self.school_class else ""

    @cached_property
    def grids(self) -> dict[str, list[report.Grid]]:
        """Each boxer's, by its id. Their cells have no times, so that all boxers can share them."""
        return {
            boxer.card.id: [
                report.Grid(mode, tuple(_cell(cell.fact, cell.grade, cell.weak) for cell in cells))
                for mode, cells in report.grids(boxer)
            ]
            for boxer in self.boxers
        }

    @cached_property
    def hardest(self) -> dict[str, list[report.HardFact]]:
        """By each operation that the group has met."""
        modes = report.operations_met(self.boxers)
        return {mode: report.hardest(self.boxers, mode) for mode in modes}

    def mastered(self, boxer: Boxer) -> int:
        """How many facts one of its boxers has mastered now."""
        return len(mastery.mastered(boxer.memory, boxer.card.help.pace))


@cache
def _cell(fact: Fact, grade: Grade, weak: bool) -> report.Cell:
    return report.Cell(fact, grade, (), weak)


def groups_of(records: Records, class_id: str | None = None) -> list[Group]:
    """Each group that has any boxers or, given its id, only that one."""
    wanted = (group for group in _every_group(records) if class_id in (None, group.id))
    return [group for group in wanted if group.boxers]


def group_named(records: Records, name: str) -> Group:
    """Find a group by its name or, since two may share one, by its mascot. Raises KioskError."""
    if not records.classes:
        raise KioskError("This cabinet has no classes. Leave out --class.")
    groups, wanted = _every_group(records), name.strip().casefold()
    sayers = english, language(records.settings.language).say
    found = [
        group for group in groups if any(say(group.name).casefold() == wanted for say in sayers)
    ]
    found = found or [g for g in groups if g.school_class and g.school_class.mascot == wanted]
    if len(found) == 1:
        return found[0]
    listed = ", ".join(heading(group) for group in groups if group.school_class or group.boxers)
    how_many = "More than one class is" if found else "No class is"
    raise KioskError(f"{how_many} called {name!r}. Give one of these names or mascots: {listed}.")


def heading(group: Group) -> str:
    """A group's name and its mascot, for a terminal."""
    return english(group.name) + (f" ({group.school_class.mascot})" if group.school_class else "")


def _every_group(records: Records) -> list[Group]:
    named = [(each, class_name(each), each.id) for each in records.classes]
    return [
        Group(school_class, name, report.in_order(records.members(class_id)))
        for school_class, name, class_id in (*named, (None, NO_CLASS if named else "", ""))
    ]
