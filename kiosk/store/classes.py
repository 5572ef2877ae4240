"""The changes that can be made to a class as a whole."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.club.boxers import COLOURS, LOOKS
from kiosk.club.classes import MOST_CLASSES, SchoolClass
from kiosk.engine.limits import HIGHEST_COUNT
from kiosk.store.erasing import erase_boxers
from kiosk.store.records import PICTURES, Change, Records
from kiosk.store.roster import delete_boxers

#: Each look and each colour comes round as seldom as it can, so that classmates look unalike.
_IN_TURN = [(LOOKS[n % len(LOOKS)], COLOURS[n % len(COLOURS)]) for n in range(len(PICTURES))]


def free_number(records: Records) -> int | None:
    """The number that a new class would have; None if there is no room for one."""
    taken = {group.number for group in records.classes}
    return next((number for number in range(1, MOST_CLASSES + 1) if number not in taken), None)


def pictures_for(records: Records, class_id: str) -> list[tuple[str, str]]:
    """Those that are free in a class, the best first. Any that is `held_back` comes last."""
    free = set(records.free_pictures(class_id))
    in_turn = (picture for picture in _IN_TURN if picture in free)
    return sorted(in_turn, key=held_back(records, class_id).__contains__)


def held_back(records: Records, class_id: str) -> set[tuple[str, str]]:
    """The pictures that may be on a card still: of a child in Deleted, or from before a restyle."""
    members = (boxer for boxer in records.everybody if boxer.class_id == class_id)
    return {picture for boxer in members for picture in (boxer.card.picture, *boxer.former)}


def add_class(class_id: str, name: str = "") -> Change:
    return keep_class(SchoolClass(class_id, 1, name))


def keep_class(group: SchoolClass) -> Change:
    """Add a class, with the lowest free number if its own is taken.

    Changes nothing if there is no room, or the class is there already.
    """

    def change(records: Records) -> Records:
        if (free := free_number(records)) is None or records.school_class(group.id):
            return records
        is_taken = any(other.number == group.number for other in records.classes)
        classes = (*records.classes, group._replace(number=free) if is_taken else group)
        return replace(records, classes=tuple(sorted(classes, key=lambda each: each.number)))

    return change


def amend_class(class_id: str, how: Callable[[SchoolClass], SchoolClass]) -> Change:
    def change(records: Records) -> Records:
        classes = (how(group) if group.id == class_id else group for group in records.classes)
        return replace(records, classes=tuple(classes))

    return change


def count_right_answers(class_id: str, more: int) -> Change:
    """Add to a class's goal."""

    def counted(group: SchoolClass) -> SchoolClass:
        return group._replace(right_answers=min(group.right_answers + more, HIGHEST_COUNT))

    return amend_class(class_id, counted)


def erase_class(class_id: str) -> Change:
    """Erase a class for good, and all its boxers, with any of them that are in Deleted."""

    def change(records: Records) -> Records:
        ids = [boxer.card.id for boxer in records.everybody if boxer.class_id == class_id]
        others = tuple(group for group in records.classes if group.id != class_id)
        return replace(erase_boxers(ids)(delete_boxers(ids)(records)), classes=others)

    return change
