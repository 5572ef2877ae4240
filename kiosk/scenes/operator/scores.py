"""Resetting top scores, and taking a reset back."""

from collections.abc import Callable
from functools import partial

from kiosk.engine.game import Table
from kiosk.games.catalogue import tables
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import confirm, done, submenu
from kiosk.scenes.stage import Stage
from kiosk.sound.cues import Cue
from kiosk.store.records import Score, reset_scores, undo_reset
from kiosk.text.words import Text, _, counted


def items(stage: Stage) -> list[Item]:
    def held(doomed: Callable[[Score], bool]) -> int:
        return sum(map(doomed, stage.store.records.on_show))

    def resets(label: Text, question: Text, doomed: Callable[[Score], bool]) -> Item:
        return item(
            label, partial(_reset, stage, question, doomed), _("Can be undone"), held(doomed)
        )

    def one_table(table: Table) -> Item:
        question = _("Reset {table}?", table=_label(table))
        return resets(_label(table), question, lambda score: score.table == table.key)

    def entries_of(table: Table) -> Item:
        action = partial(submenu, stage, _label(table), partial(_entries, stage, table))
        return item(_label(table), action, value=held(lambda score: score.table == table.key))

    def by_table(label: Text, make: Callable[[Table], Item], detail: Text) -> Item:
        action = partial(submenu, stage, label, lambda: list(map(make, tables().values())))
        return item(label, action, detail)

    return [
        resets(_("All tables"), _("Reset all scores?"), lambda score: True),
        by_table(_("One table"), one_table, _("The others stay")),
        by_table(_("One entry"), entries_of, _("Such as rude initials")),
        undo_item(stage),
    ]


def undo_item(stage: Stage) -> Item:
    cleared = len(stage.store.records.cleared)

    def undo() -> None:
        if cleared:
            stage.store.change(undo_reset)
            done(
                stage, counted("{count} score brought back", "{count} scores brought back", cleared)
            )
        else:
            stage.play(Cue.REFUSE)

    detail = counted("Brings back {count} score", "Brings back {count} scores", cleared)
    return item(_("Undo last reset"), undo, detail if cleared else _("Nothing to undo"))


def _label(table: Table) -> Text:
    return table.mode.name if table.mode else table.name


def _entries(stage: Stage, table: Table) -> list[Item]:
    def removes(place: int, entry: Score) -> Item:
        question = _("Remove {initials}?", initials=entry.initials)
        action = partial(_reset, stage, question, lambda s: s.id == entry.id)
        return item(f"{place}. {entry.initials}", action, _("SELECT to remove it"), entry.score)

    return [removes(*placed) for placed in enumerate(stage.store.records.table(table), 1)]


def _reset(stage: Stage, question: Text, doomed: Callable[[Score], bool]) -> None:
    def reset() -> None:
        stage.store.change(reset_scores(doomed))
        done(stage, counted("{count} score removed", "{count} scores removed", losing))

    losing = sum(map(doomed, stage.store.records.on_show))
    detail = counted("Removes {count} score", "Removes {count} scores", losing)
    confirm(stage, question, detail, reset)
