"""Giving secret codes: to one boxer, or to a whole class."""

from functools import partial
from itertools import product
from random import Random

from kiosk.club.boxers import CODE_LENGTH, Boxer
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import confirm, done, submenu
from kiosk.scenes.operator.moving import ON_THE_CARDS
from kiosk.stage.stage import Stage
from kiosk.store.roster import set_code
from kiosk.store.settings import ON_OFF
from kiosk.text.words import _

#: None has a number twice, since a child who only pounds one button would open it.
CODES = [code for code in product(range(1, 10), repeat=CODE_LENGTH) if len(set(code)) > 1]
SECRET_CODE = _("Secret code")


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


def codes_item(stage: Stage, members: list[Boxer]) -> Item:
    """Whoever has a code already keeps it."""
    lacking = [boxer for boxer in members if not boxer.code]

    def give() -> None:
        luck = stage.services.seeds
        stage.store.change(*(set_code(boxer.card.id, new_code(luck)) for boxer in lacking))
        done(stage, ON_THE_CARDS)

    def remove() -> None:
        stage.store.change(*(set_code(boxer.card.id, ()) for boxer in members))

    question, action = (_("Give out codes?"), give) if lacking else (_("Remove the codes?"), remove)
    have = len(members) - len(lacking)
    value = f"{have}/{len(members)}" if have and lacking else ON_OFF[bool(have)]
    ask = partial(confirm, stage, question, ON_THE_CARDS, action)
    return item(_("Secret codes"), ask, _("Two presses to sign in"), value)
