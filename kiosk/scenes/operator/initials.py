"""Changing or blanking a score's initials, and turning them off."""

from functools import partial

from kiosk.club.seats import GUEST
from kiosk.display.views import Likeness
from kiosk.engine.game import Table
from kiosk.games.catalogue import tables
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import OperatorWheel, done, submenu
from kiosk.scenes.operator.entries import entry_items, label_of
from kiosk.scenes.operator.settings import listed_on
from kiosk.stage.stage import Stage
from kiosk.store.records import name_score
from kiosk.store.scores import NO_INITIALS, Score
from kiosk.store.settings import Page
from kiosk.text.words import _

SCORE_STAYS = _("The score stays")


def items(stage: Stage) -> list[Item]:
    def table_item(table: Table) -> Item:
        entries = partial(entry_items, stage, table, partial(_edit, stage), SCORE_STAYS)
        return item(label_of(table), partial(submenu, stage, label_of(table), entries), SCORE_STAYS)

    return [*map(table_item, tables().values()), *listed_on(stage, Page.INITIALS)]


def _edit(stage: Stage, score: Score) -> None:
    entries = stage.top

    def sign(initials: str) -> None:
        stage.store.change(name_score(score.id, initials or NO_INITIALS))
        stage.pop_to(entries)
        done(stage, _("Initials changed"))

    def change() -> None:
        signed = "" if score.initials == NO_INITIALS else score.initials
        stage.push(OperatorWheel(stage, _("Initials"), Likeness(GUEST), sign, stage.pop, signed))

    choices = [
        item(_("Change"), change, SCORE_STAYS),
        item(_("Blank"), partial(sign, ""), SCORE_STAYS),
    ]
    submenu(stage, score.initials, lambda: choices)
