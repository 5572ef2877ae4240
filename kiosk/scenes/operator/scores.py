"""Resetting top scores, and taking a reset back."""

from collections.abc import Callable
from functools import partial

from kiosk.engine.game import Table
from kiosk.games.catalogue import tables
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator import initials
from kiosk.scenes.operator.base import confirm, done, submenu
from kiosk.scenes.operator.entries import entry_items, label_of
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.records import Records, reset_scores, undo_reset
from kiosk.store.scores import Score
from kiosk.text.words import Text, _, counted

INITIALS, EDITING = _("Initials"), _("Change, blank, turn off")


def items(stage: Stage) -> list[Item]:
    def held(doomed: Callable[[Score], bool]) -> int:
        return sum(map(doomed, stage.store.records.listed))

    def resets(label: Text, question: Text, doomed: Callable[[Score], bool]) -> Item:
        return item(
            label, partial(_reset, stage, question, doomed), _("Can be undone"), held(doomed)
        )

    def one_table(table: Table) -> Item:
        question = _("Reset {table}?", table=label_of(table))
        return resets(label_of(table), question, lambda score: score.table == table.key)

    def remove(entry: Score) -> None:
        _reset(stage, _("Remove {initials}?", initials=entry.initials), lambda s: s.id == entry.id)

    def entries_of(table: Table) -> Item:
        entries = partial(entry_items, stage, table, remove, _("SELECT to remove it"))
        action = partial(submenu, stage, label_of(table), entries)
        return item(label_of(table), action, value=held(lambda score: score.table == table.key))

    def by_table(label: Text, make: Callable[[Table], Item], detail: Text) -> Item:
        action = partial(submenu, stage, label, lambda: list(map(make, tables().values())))
        return item(label, action, detail)

    return [
        resets(_("All tables"), _("Reset all scores?"), lambda score: True),
        by_table(_("One table"), one_table, _("The others stay")),
        by_table(_("One entry"), entries_of, _("The others stay")),
        undo_item(stage),
        item(INITIALS, partial(submenu, stage, INITIALS, partial(initials.items, stage)), EDITING),
    ]


def undo_item(stage: Stage) -> Item:
    cleared = len(Records(scores=stage.store.records.cleared).listed)

    def undo() -> None:
        if cleared:
            stage.store.change(undo_reset)
            done(
                stage, counted("{count} score brought back", "{count} scores brought back", cleared)
            )
        else:
            stage.perform(Cue.REFUSE)

    detail = counted("Brings back {count} score", "Brings back {count} scores", cleared)
    return item(_("Undo last reset"), undo, detail if cleared else _("Nothing to undo"))


def _reset(stage: Stage, question: Text, doomed: Callable[[Score], bool]) -> None:
    def reset() -> None:
        stage.store.change(reset_scores(doomed))
        done(stage, counted("{count} score removed", "{count} scores removed", losing))

    losing = sum(map(doomed, stage.store.records.listed))
    detail = counted("Removes {count} score", "Removes {count} scores", losing)
    confirm(stage, question, detail, reset)
