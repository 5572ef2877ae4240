"""Records as the rows of four tables, and back again with every value checked."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from kiosk.store import limits
from kiosk.store.limits import OutOfRange, checked
from kiosk.store.records import FAULTS_KEPT, PLACES, Records, Score, Settings, Table

#: Table → its rows, by their first column.
Rows = dict[str, dict[Any, tuple[Any, ...]]]
T = TypeVar("T")

#: What the `cleared` column says of a score.
LISTED, CLEARED, CLEARED_EARLIER = range(3)


def to_rows(records: Records) -> Rows:
    piles = enumerate((records.scores, records.cleared, records.cleared_earlier or ()))
    state = {
        "settings": msgspec.json.encode(records.settings, order="deterministic").decode(),
        "notice": records.notice,
        "game": records.game,
        "running": "yes" if records.running else "no",
        "reset": "stands" if records.cleared_earlier is None else "on trial",
    }
    return {
        "scores": {
            s.id: (s.id, s.table.value, s.score, s.turns, s.initials, s.sequence, pile)
            for pile, scores in piles
            for s in scores
        },
        "audits": {row[0]: row for row in records.audits.items()},
        "faults": {row[0]: row for row in enumerate(records.faults)},
        "state": {row[0]: row for row in state.items()},
    }


def from_rows(rows: Rows) -> tuple[Records, list[str]]:
    """The records, and a line for each value that was out of range and has been left out.

    One bad setting or count must not cost the scores. A bad score raises OutOfRange.
    """
    reader = _Reader()
    state: dict[str, Any] = dict(rows["state"].values())
    scores = _scores(rows)
    faults = (
        reader.take("a fault", fault, limits.Line, "") for _, fault in rows["faults"].values()
    )
    game = state.get("game")
    records = Records(
        scores=scores[LISTED],
        cleared=scores[CLEARED],
        cleared_earlier=scores[CLEARED_EARLIER] if state.get("reset") == "on trial" else None,
        settings=reader.settings(state.get("settings", "{}")),
        audits=dict(reader.audits(rows)),
        faults=tuple(filter(None, faults))[-FAULTS_KEPT:],
        notice=reader.take("the notice", state.get("notice", ""), limits.Line, ""),
        game=reader.take("the saved game", game, str | None, None),
        running=state.get("running") == "yes",
    )
    return records, reader.flaws


def _scores(rows: Rows) -> list[tuple[Score, ...]]:
    piles: list[list[Score]] = [[], [], []]
    for key, table, points, turns, initials, sequence, pile in rows["scores"].values():
        table = checked("a table", table, Table)
        by_turns = table is Table.TEN_THOUSAND
        score = Score(
            checked("a score's id", key, limits.Line),
            table,
            checked("a score", points, limits.Points if by_turns else limits.KnockoutTotal),
            checked("turns", turns, limits.Turns if by_turns else None),
            checked("initials", initials, limits.Initials),
            checked("a score's sequence", sequence, limits.Count),
        )
        piles[checked("cleared", pile, Literal[0, 1, 2])].append(score)
    for table in Table:
        listed = sum(score.table is table for score in piles[LISTED])
        checked(f"the length of {table}", listed, Annotated[int, msgspec.Meta(le=PLACES)])
    return [tuple(sorted(pile, key=lambda score: score.sequence)) for pile in piles]


class _Reader:
    """Takes the values that are in range, and lists those that are not."""

    def __init__(self) -> None:
        self.flaws: list[str] = []

    def take(self, name: str, value: object, limit: Any, default: T) -> T:
        try:
            taken: T = checked(name, value, limit)
        except OutOfRange as flaw:
            self.flaws.append(str(flaw))
            return default
        return taken

    def audits(self, rows: Rows) -> Iterator[tuple[str, int]]:
        for name, count in rows["audits"].values():
            if self.take("an audit's name", name, limits.Line, ""):
                yield name, self.take(name, count, limits.Count, 0)

    def settings(self, text: Any) -> Settings:
        try:
            stored = msgspec.json.decode(text)
        except (msgspec.DecodeError, RecursionError, TypeError):
            stored = text
        settings: Settings = self._overlay("settings", stored, Settings())
        return settings

    def _overlay(self, name: str, stored: object, defaults: Any) -> Any:
        given: dict[str, object] = self.take(name, stored, dict[str, object], {})
        taken = {}
        for field in fields(defaults):
            key, default = field.name, getattr(defaults, field.name)
            if key in given and is_dataclass(default):
                taken[key] = self._overlay(key, given[key], default)
            elif key in given:
                taken[key] = self.take(
                    key, given[key], limits.SETTINGS.get(key, field.type), default
                )
        return replace(defaults, **taken)
