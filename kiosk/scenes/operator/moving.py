"""Moving a boxer to another class."""

from functools import partial

from kiosk.club.boxers import Boxer
from kiosk.club.words import class_label
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import done, submenu
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.roster import move_to_class
from kiosk.text.words import Text, _

NO_CLASS, NO_ROOM, ON_THE_CARDS = _("No class"), _("It is full"), _("Print the cards again")


def class_item(stage: Stage, boxer: Boxer) -> Item:
    store = stage.store
    names: dict[str, Text] = {group.id: class_label(group) for group in store.records.classes}
    names[""] = NO_CLASS

    def move(class_id: str) -> None:
        store.change(move_to_class(boxer.card.id, class_id))
        stage.pop()
        if (now := store.records.boxer(boxer.card.id)) and now.class_id != boxer.class_id:
            done(stage, ON_THE_CARDS if now.card == boxer.card else _("Has a new picture"))

    def target(class_id: str) -> Item:
        if class_id == boxer.class_id or store.records.has_room_in(class_id):
            return item(names[class_id], partial(move, class_id))
        return item(names[class_id], partial(stage.perform, Cue.REFUSE), NO_ROOM, "!")

    items, focus = list(map(target, names)), list(names).index(boxer.class_id)
    opens = partial(submenu, stage, _("Class"), lambda: items, focus)
    return item(_("Class"), opens, _("Move to another"), names[boxer.class_id])
