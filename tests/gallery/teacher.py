"""A walk through the operator's screens of boxers."""

import shutil
from dataclasses import replace

from kiosk.store.faults import EVERY
from kiosk.store.records import set_notice
from kiosk.store.roster import add_boxer, delete_boxers
from tests.classroom import PICTURES, pupil, whole_class
from tests.playing import operate, start
from tests.upkeep.spoiling import sql


def _every_item(cab, name):
    for label in cab.menu():
        yield f"{name} {label}"
        cab.tap("right")


def _seat(cab, boxers):
    cab.backstage.store.change(lambda records: replace(records, boxers=tuple(boxers)))


def teacher(cab):
    _seat(cab, whole_class())
    operate(cab, "Boxers")
    yield "list"
    cab.choose("Hardest facts")
    for mode in ("addition", "subtraction"):
        yield f"hardest {mode}"
        cab.tap("right")
    cab.tap("select", "right")
    yield "first boxer"
    cab.choose("WWW")
    yield from _every_item(cab, "boxer")
    for label in ("Addition", "Subtraction", "Countdown", "Pace", "Delete", "Rename"):
        cab.choose(label)
        yield label
        cab.tap("select")
    start(cab, "Rename")
    cab.tap("left", "select", "right", "select")
    start(cab, "Back")
    yield from _undoing(cab, "renaming")
    cab.choose("Delete all")
    yield "delete all"
    cab.choose("Yes")
    yield "all deleted"
    cab.backstage.store.change(add_boxer(pupil(0).card))
    yield from _undoing(cab, "with no room")
    _seat(cab, [pupil(0), pupil(1)])
    cab.backstage.store.change(delete_boxers([pupil(0).card.id]))
    cab.backstage.store.change(add_boxer(pupil(0).card._replace(id="newcomer")))
    cab.choose("Undo")
    yield "undone with another picture"


def erasing(cab):
    _seat(cab, whole_class())
    operate(cab, "Boxers", "Deleted")
    yield "nobody"
    start(cab, "Back", "WWW", "Delete", "Yes")
    yield from _undoing(cab, "one")
    start(cab, "Delete all", "Yes")
    cab.tap("right")
    yield "on Deleted"
    cab.choose("Deleted")
    yield "the list"
    cab.choose("WWW")
    yield from _every_item(cab, "deleted")
    cab.choose("Erase")
    yield "erase one"
    with cab.holding_writes():
        cab.choose("Yes")
        yield "erasing"
    yield "erased"
    too_new = cab.stick.with_name("kiosk.db.old-9")
    shutil.copy(too_new.with_name("kiosk.db"), too_new)
    sql(too_new, "PRAGMA user_version = 99")
    cab.choose("Erase all")
    yield "erase all"
    cab.choose("Yes")
    yield "not finished"


def _undoing(cab, name):
    cab.tap(*["right"] * (cab.menu().index("Undo") - cab.backstage.stage.top.view().focus))
    yield f"undo {name}"
    cab.tap("select")
    yield f"undone {name}"


def teacher_and_every_name(cab):
    """Each look and colour, in the longest pairings, beside the widest initials and beside none."""
    longest = [n for n, (look, colour) in enumerate(PICTURES) if look == "cap" or colour == "teal"]
    _seat(cab, [pupil(PICTURES.index(("cap", "teal")))])
    operate(cab, "Boxers")
    yield "above no initials"
    cab.tap("right")
    for number in longest:
        _seat(cab, [pupil(number, "WWW" * (number % 3 == 1))])
        yield f"{number} listed"
        cab.tap("select")
        yield f"{number} menu"
        cab.choose("Subtraction")
        yield f"{number} grid"
        cab.tap("select")
        cab.choose("Back")
    cab.backstage.store.change(
        set_notice(next(fault for fault in EVERY.values() if "{" not in fault.id))
    )
    yield "with a notice"
