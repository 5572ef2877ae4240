"""Keeping a boxer's record that of one child: its class, its secret code, and undoing a bout."""

from functools import partial
from itertools import product
from random import Random

from kiosk.club.boxers import CODE_LENGTH, Boxer
from kiosk.club.words import class_label
from kiosk.games.catalogue import GAMES
from kiosk.scenes.flows.practice import GAME as PRACTICE
from kiosk.scenes.flows.practice import ClassPractice
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import confirm, done, submenu
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.bouts import undo_bout
from kiosk.store.roster import move_to_class, set_code
from kiosk.store.settings import ON_OFF
from kiosk.text.words import Text, Wordings, _, dotted

#: None has a number twice, since a child who only pounds one button would open it.
CODES = [code for code in product(range(1, 10), repeat=CODE_LENGTH) if len(set(code)) > 1]
SECRET_CODE, ON_THE_CARDS = _("Secret code"), _("Print the cards again")
NO_CLASS, NO_ROOM = _("No class"), _("It is full")


def new_code(luck: Random, unlike: tuple[int, ...] = ()) -> tuple[int, ...]:
    return luck.choice([code for code in CODES if code != unlike])


def code_item(stage: Stage, boxer: Boxer) -> Item:
    """The code is shown only on a screen of its own, since a classmate may be looking."""
    store, key = stage.store, boxer.card.id

    def items() -> list[Item]:
        code = now.code if (now := store.records.boxer(key)) else ()
        shown = " ".join(map(str, code)) or ON_OFF[False]
        renew = partial(change, code)
        remove = item(_("Remove it"), lambda: store.change(set_code(key, ())))
        new = item(_("New code"), renew, ON_THE_CARDS)
        return [item(SECRET_CODE, stage.pop, "", shown), new, *[remove] * bool(code)]

    def change(old: tuple[int, ...]) -> None:
        store.change(set_code(key, new_code(stage.services.seeds, old)))

    opens = partial(submenu, stage, SECRET_CODE, items)
    return item(SECRET_CODE, opens, _("Two presses to sign in"), ON_OFF[bool(boxer.code)])


def undo_item(stage: Stage, boxer: Boxer) -> Item:
    label = _("Undo a bout")
    if not boxer.latest:
        return item(label, partial(stage.perform, Cue.REFUSE), _("Nothing to undo"))
    bout = boxer.latest[-1]
    game = GAMES[bout.game].name if bout.game in GAMES else ""
    score = f"{bout.right}/{bout.asked}" if bout.asked else ""

    def undo() -> None:
        stage.store.change(undo_bout(boxer.card.id, bout.id))
        if bout.game == PRACTICE and (practice := ClassPractice.unfinished(stage)):
            practice.give_back_turn(boxer.card.id)
        done(stage, _("Undone"))

    ask = partial(confirm, stage, _("Undo this bout?"), dotted(game, score), undo)
    return item(
        label, ask, Wordings(_("If another child played as this boxer"), _("Wrong child played"))
    )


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
