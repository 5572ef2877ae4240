"""The score tables, for a terminal and for a spreadsheet."""

from collections.abc import Iterator

from kiosk.games.catalogue import tables
from kiosk.store.records import Records
from kiosk.text.language import english


def lines(records: Records, recent: bool = False) -> Iterator[str]:
    for key, table in tables().items():
        scores = records.recent(table) if recent else records.table(table)
        yield f"{english(table.name)} ({key})"
        for place, score in enumerate(scores, 1):
            turns = "" if score.turns is None else f"  in {score.turns} turns"
            yield f"  {place:2}. {score.initials:3} {score.score:7,}{turns}"
        yield "" if scores else "  No scores yet.\n"


def for_csv(records: Records, recent: bool = False) -> Iterator[tuple[object, ...]]:
    yield "table", "place", "initials", "score", "turns"
    for key, rows in records.top_scores(recent).items():
        for place, row in enumerate(rows, 1):
            yield key, place, row["initials"], row["score"], row.get("turns")
