"""A table's scores, as a menu from which to pick one."""

from collections.abc import Callable
from functools import partial

from kiosk.engine.game import Table
from kiosk.scenes.menu import Item, item
from kiosk.scenes.top_scores import RECENT, describe
from kiosk.stage.stage import Stage
from kiosk.store.scores import Score
from kiosk.text.words import Text


def label_of(table: Table) -> Text:
    return table.mode.name if table.mode else table.name


def entry_items(
    stage: Stage, table: Table, pick: Callable[[Score], None], detail: Text
) -> list[Item]:
    """The best ever, and then those that are only among the recent."""

    def entry(place: str, score: Score, detail: Text) -> Item:
        return item(f"{place} {score.initials}", partial(pick, score), detail, describe(score))

    records = stage.store.records
    best = [entry(f"{n}.", score, detail) for n, score in enumerate(records.table(table), 1)]
    recent = enumerate(records.recent(table), 1)
    return best + [entry(f"{n})", score, RECENT) for n, score in recent if not score.top]
