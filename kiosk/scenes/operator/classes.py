"""The operator's Classes menu: the classes, their practice, and the ways to add one."""

from functools import partial
from uuid import uuid4

from kiosk.club.classes import MOST_CLASSES, SchoolClass
from kiosk.club.words import class_label
from kiosk.display.views import MenuView
from kiosk.scenes.menu import BACK, Item, item
from kiosk.scenes.operator import class_lists
from kiosk.scenes.operator.base import OperatorMenu, submenu
from kiosk.scenes.operator.deleted import as_erasing_stands
from kiosk.scenes.operator.one_class import ClassPage
from kiosk.scenes.operator.practice import PRACTICE, offer_practice
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.classes import add_class, free_number
from kiosk.text.words import _


class ClassesMenu(OperatorMenu):
    """Lists the classes, and the ways to add one."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, _("Classes"), partial(_items, stage))

    def view(self) -> MenuView:
        return as_erasing_stands(self, super().view())


def _items(stage: Stage) -> list[Item]:
    records = stage.store.records
    with_children = [group for group in records.classes if records.members(group.id)]

    def page(group: SchoolClass) -> Item:
        opens = partial(_open, stage, group.id)
        return item(class_label(group), opens, _("Who needs help"), len(records.members(group.id)))

    def practise() -> None:
        if with_children[1:]:
            items = [item(class_label(g), partial(offer_practice, stage, g)) for g in with_children]
            submenu(stage, _("Which class?"), lambda: items)
        else:
            offer_practice(stage, with_children[0])

    def make() -> None:
        stage.store.change(add_class(key := uuid4().hex))
        _open(stage, key)

    new = item(_("New class"), make, _("With no list"))
    if free_number(records) is None:
        full = _("There are {most} classes", most=MOST_CLASSES)
        new = item(new.option.label, partial(stage.perform, Cue.REFUSE), full)
    return [
        *[item(PRACTICE, practise, _("Calls two at a time"))] * bool(with_children),
        *map(page, records.classes),
        item(_("Import a list"), partial(class_lists.from_stick, stage), _("CSV or XLSX")),
        new,
        item(BACK, stage.pop),
    ]


def _open(stage: Stage, class_id: str) -> None:
    stage.push(ClassPage(stage, class_id))
