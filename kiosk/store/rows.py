"""Records as the rows of tables, and back again with every value checked."""

from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from dataclasses import fields
from typing import Any, Literal

import msgspec

from kiosk.engine.limits import Count, up_to
from kiosk.games.catalogue import house_rules, tables
from kiosk.store import boxer_rows, limits
from kiosk.store.boxer_rows import Row
from kiosk.store.faults import from_stored, to_stored
from kiosk.store.limits import Reader, checked
from kiosk.store.packed import as_json
from kiosk.store.records import FAULTS_KEPT, Erasure, Records, Renaming
from kiosk.store.scores import PLACES, Score
from kiosk.store.settings import LISTINGS, Settings

#: A table's rows, by their first column.
Keyed = dict[Any, Row]
Rows = dict[str, Keyed]

#: What the `cleared` column says of a score.
LISTED, CLEARED, CLEARED_EARLIER = range(3)
_ERASURES = tuple[Erasure, ...]


def _yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"


#: By the name of its row in the `state` table: a field of the records, and how it is written.
_STATE: dict[str, tuple[str, Callable[[Any], str | None]]] = {
    "settings": ("settings", lambda it: msgspec.json.encode(it, order="deterministic").decode()),
    "classes": ("classes", as_json),
    "notice": ("notice", to_stored),
    "game": ("game", lambda text: text),
    "flows": ("flows", as_json),
    "set aside": ("set_aside", lambda kinds: as_json(sorted(kinds))),
    "running": ("running", _yes_or_no),
    "reset": ("cleared_earlier", lambda scores: "stands" if scores is None else "on trial"),
    "renaming": ("renaming", as_json),
    "games ended": ("games_ended", str),
    "erasing": ("erasing", as_json),
    "needs wiping": ("needs_wiping", _yes_or_no),
}


def to_rows(records: Records, old: Records, old_rows: Rows) -> Rows:
    """The rows of `old` are used again where they can be, so that only what is new takes time."""
    state = old_rows["state"]
    rows = old_rows | {"state": state | _state_rows(records, old, known=state)}
    if _piles(records) != _piles(old):
        rows["scores"] = {
            s.id: (s.id, s.table, s.score, s.turns, s.initials, s.sequence, pile)
            for pile, scores in enumerate(_piles(records))
            for s in scores
        }
        rows["recent"] = {
            s.id: (s.id, s.game, int(s.top)) for scores in _piles(records) for s in scores if s.game
        }
        rows["signed"] = {s.id: (s.id, s.boxer) for s in records.every_score if s.boxer}
    if records.audits != old.audits:
        rows["audits"] = dict(zip(records.audits, records.audits.items(), strict=True))
    if records.faults != old.faults:
        rows["faults"] = _keyed(enumerate(map(to_stored, records.faults)))
    if records.boxers is not old.boxers:
        before = old_rows["boxers"].values()
        rows["boxers"] = _keyed(boxer_rows.to_rows(records.boxers, old.boxers, before))
    if records.deleted is not old.deleted:
        before = old_rows["deleted"].values()
        rows["deleted"] = _keyed(boxer_rows.deleted_to_rows(records.deleted, old.deleted, before))
    return rows


def rows_without(rows: Rows, ids: Collection[str], old: Records, new: Records) -> Rows:
    """The rows of a file of any version, once erasing these boxers has turned `old` into `new`."""
    initials = {score.id: score.initials for score in new.every_score}
    changed = _state_rows(new, old, known=_STATE)
    kept = {
        table: {key: row for key, row in rows[table].items() if row[1] not in ids}
        for table in rows.keys() & {"boxers", "boxers_before", "deleted", "signed"}
    }
    kept["state"] = {name: changed.get(name, row) for name, row in rows["state"].items()}
    kept["scores"] = {
        key: (*row[:4], initials.get(key, row[4]), *row[5:]) for key, row in rows["scores"].items()
    }
    return rows | kept


def _keyed(rows: Iterable[Row]) -> Keyed:
    return {row[0]: row for row in rows}


def _piles(records: Records) -> tuple[tuple[Score, ...], ...]:
    return records.scores, records.cleared, records.cleared_earlier or ()


def _state_rows(records: Records, old: Records, known: Container[str]) -> Keyed:
    """The rows of the `state` table that differ from `old`, or whose names are not `known`."""
    now, before = vars(records), vars(old)
    return {
        name: (name, written(now[field]))
        for name, (field, written) in _STATE.items()
        if name not in known or (now[field] is not before[field] and now[field] != before[field])
    }


def from_rows(rows: Rows) -> tuple[Records, list[str]]:
    """The records, and a line for each value that was out of range and has been left out.

    One bad setting, count or boxer must not cost the scores. A bad score raises OutOfRange.
    """
    reader = _Reader()
    state: dict[str, Any] = dict(rows["state"].values())
    scores = _scores(rows)
    faults = (
        reader.take("a fault", fault, limits.Fault, "") for _, fault in rows["faults"].values()
    )
    game = state.get("game")
    classes = boxer_rows.classes_from_text(state.get("classes", "[]"), reader)
    boxers = boxer_rows.club_from_rows(rows.get("boxers", {}).values(), classes, reader)
    if before := rows.get("boxers_before"):
        deleted, renaming = boxer_rows.undo_of_version_3(before.values(), boxers, reader)
    else:
        deleted = boxer_rows.deleted_from_rows(rows.get("deleted", {}).values(), boxers, reader)
        renaming = reader.renaming(state.get("renaming", "null"))
    records = Records(
        scores=scores[LISTED],
        cleared=scores[CLEARED],
        cleared_earlier=scores[CLEARED_EARLIER] if state.get("reset") == "on trial" else None,
        settings=reader.settings(state.get("settings", "{}")),
        audits=dict(reader.audits(rows)),
        faults=tuple(map(from_stored, filter(None, faults)))[-FAULTS_KEPT:],
        notice=from_stored(reader.take("the notice", state.get("notice", ""), limits.Fault, "")),
        game=reader.take("the saved game", game, str | None, None),
        flows=reader.take_json(
            "the flows", state.get("flows", "{}"), dict[limits.ShortText, str], {}
        ),
        set_aside=reader.take_json(
            "the flows set aside",
            state.get("set aside", "[]"),
            frozenset[limits.ShortText],
            frozenset(),
        ),
        running=state.get("running") == "yes",
        classes=classes,
        boxers=boxers,
        deleted=tuple(deleted),
        renaming=renaming,
        games_ended=reader.take_json("the games ended", state.get("games ended", "0"), Count, 0),
        erasing=reader.take_json("the erasing", state.get("erasing", "[]"), _ERASURES, ()),
        needs_wiping=state.get("needs wiping") == "yes",
    )
    return records, reader.flaws


def _scores(rows: Rows) -> list[tuple[Score, ...]]:
    piles: list[list[Score]] = [[], [], []]
    for key, table, points, turns, initials, sequence, pile in rows["scores"].values():
        most_points, any_turns = limits.of_score(
            tables().get(checked("a table", table, limits.ShortText))
        )
        _, game, top = rows.get("recent", {}).get(key, (key, 0, 1))
        _, boxer = rows.get("signed", {}).get(key, (key, ""))
        score = Score(
            checked("a score's id", key, limits.ShortText),
            table,
            checked("a score", points, most_points),
            checked("turns", turns, any_turns),
            checked("initials", initials, limits.Initials),
            checked("a score's sequence", sequence, Count),
            checked("a score's game", game, Count),
            bool(checked("top", top, Literal[0, 1])),
            checked("a score's boxer", boxer, limits.ShortText),
        )
        piles[checked("cleared", pile, Literal[0, 1, 2])].append(score)
    for table, listed in Counter(score.table for score in piles[LISTED] if score.top).items():
        checked(f"the length of {table}", listed, up_to(PLACES))
    return [tuple(sorted(pile, key=lambda score: score.sequence)) for pile in piles]


class _Reader(Reader):
    def audits(self, rows: Rows) -> Iterator[tuple[str, int]]:
        for name, count in rows["audits"].values():
            if self.take("an audit's name", name, limits.ShortText, ""):
                yield name, self.take(name, count, Count, 0)

    def renaming(self, text: Any) -> Renaming | None:
        stored: Any = self.take_json("a renaming", text, limits.Renaming | None, None)
        return stored and Renaming(*stored)

    def settings(self, text: Any) -> Settings:
        given: dict[str, object] = self.take_json("settings", text, dict[str, object], {})
        taken: dict[str, Any] = {}
        for field in fields(Settings):
            key, limit = field.name, field.metadata.get("limit", field.type)
            if key not in given or (value := self.take(key, given[key], limit, None)) is None:
                continue
            if key in LISTINGS and value not in LISTINGS[key].choices:
                self.refuse(key, value)
            else:
                taken[key] = dict(self._house_rules(value)) if key == "house" else value
        return Settings(**taken)

    def _house_rules(self, stored: dict[str, object]) -> Iterator[tuple[str, int | bool]]:
        """Those that are not standard. One of a game that this build does not have is kept."""
        known = house_rules()
        for key, given in stored.items():
            rule = known.get(key)
            limit: Any = Count | bool
            if rule:
                limit = bool if isinstance(rule.standard, bool) else Literal[tuple(rule.choices)]
            value = self.take(key, given, limit, None)
            if value is not None and not (rule and value == rule.standard):
                yield key, value
