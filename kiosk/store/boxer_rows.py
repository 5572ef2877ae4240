"""A boxer as one row, and back again with every value checked.

Its memory is most of it, and so is terse: `+34:x,25` is 3 + 4, missed and then made in 2.5 s.
A fact's two numbers are in hexadecimal, so `x7c` is 7 × 12.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from types import GenericAlias
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from kiosk.arithmetic.facts import FACTS, OPERATIONS, Fact
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import KEPT, LONG, Trace
from kiosk.club.boxers import MOST_BOXERS, Best, Boxer, Card, Career
from kiosk.club.career import dressed
from kiosk.engine.limits import Count
from kiosk.games.catalogue import personal_tables
from kiosk.games.common.limits import Help as HelpLimit
from kiosk.store import limits
from kiosk.store.limits import Reader
from kiosk.store.records import GAMES_KEPT, PICTURES, Deleted, Renaming, nearest_picture

Row = tuple[Any, ...]


@cache
def _code(fact: Fact) -> str:
    return f"{OPERATIONS[fact.operation].code}{fact.first:x}{fact.second:x}"


@cache
def _tenths(seconds: float | None) -> str:
    return "x" if seconds is None else str(round(seconds * 10))


_FACTS = {_code(fact): fact for facts in FACTS.values() for fact in facts}
_TIMES = {_tenths(s): s for s in (None, *(tenths / 10 for tenths in range(int(LONG * 10) + 1)))}
_List = Annotated[list[object], Meta(max_length=100)]


def to_rows(
    boxers: Iterable[Boxer], old: Iterable[Boxer], old_rows: Iterable[Row]
) -> Iterator[Row]:
    written = dict(zip(map(id, old), old_rows, strict=True))
    for place, boxer in enumerate(boxers):
        row = written.get(id(boxer))
        yield row if row and row[0] == place else (place, *_columns(boxer))


def deleted_to_rows(
    deleted: Iterable[Deleted], old: Iterable[Deleted], old_rows: Iterable[Row]
) -> Iterator[Row]:
    """Keyed by a number that stays with each, so that one leaving does not rewrite the rest."""
    written = dict(zip(map(id, old), old_rows, strict=True))
    place = -1
    for waiting in deleted:
        row = written.get(id(waiting))
        if not (row and row[0] > place):
            row = place + 1, *_columns(waiting.boxer), waiting.step, waiting.erase_at
        place = row[0]
        yield row


def _columns(boxer: Boxer) -> Row:
    *who, help, _gear = boxer.card
    memory = " ".join(f"{_code(fact)}:{','.join(map(_tenths, ts))}" for fact, ts in boxer.memory)
    return *who, _json(help), memory, _json(boxer.bests), _json(boxer.belts), _json(boxer.career)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def deleted_from_rows(rows: Iterable[Row], club: Iterable[Boxer], reader: Reader) -> list[Deleted]:
    """Read the deleted boxers. Any number may wait, and they may have each other's pictures."""
    deleted, ids = [], {boxer.card.id for boxer in club}
    for *row, step, erase_at in rows:
        if row[1] in ids:
            reader.refuse("one more boxer", row[1])
            continue
        for boxer in club_from_rows([tuple(row)], reader):
            ids.add(boxer.card.id)
            step = reader.take("a deletion's step", step, Count, 0)
            erase_at = reader.take("an erasure's game", erase_at, Count, GAMES_KEPT)
            deleted.append(Deleted(boxer, step, erase_at))
    return deleted


def undo_of_version_3(
    rows: Collection[Row], club: Collection[Boxer], reader: Reader
) -> tuple[list[Deleted], Renaming | None]:
    """Read what version 3 of the format kept for undoing a deletion or a renaming.

    Its one table had a boxer as it was before a renaming, and those of the last deletion.
    """
    ids = {boxer.card.id for boxer in club}
    renamed = club_from_rows((row for row in rows if row[1] in ids), reader)
    waiting = ((*row, 1, GAMES_KEPT) for row in rows if row[1] not in ids)
    renaming = Renaming(renamed[0].card.id, renamed[0].card.initials, 2) if renamed else None
    return deleted_from_rows(waiting, club, reader), renaming


def club_from_rows(rows: Iterable[Row], reader: Reader) -> tuple[Boxer, ...]:
    """A bad value costs only itself, but for an id. A bad picture gives way to a free one."""
    by_id: dict[str, Row] = {}
    for row in (row[1:] for row in rows):
        if row[0] in by_id or len(by_id) == MOST_BOXERS:
            reader.refuse("one more boxer", row[0])
        elif reader.take("a boxer's id", row[0], limits.BoxerId, ""):
            by_id[row[0]] = row
    unclaimed, wanted = set(PICTURES), {row[1:3] for row in by_id.values()}
    boxers = []
    for key, look, colour, initials, help, *stored in by_id.values():
        if (look, colour) not in unclaimed:
            reader.refuse("a boxer's picture", (look, colour))
            free = [picture for picture in PICTURES if picture in unclaimed - wanted]
            look, colour = nearest_picture((look, colour), free)
        unclaimed.remove((look, colour))
        initials = reader.take("a boxer's initials", initials, limits.BoxerInitials, "")
        help = Help(*reader.take_json("a boxer's help", help, HelpLimit, Help()))
        progress, flaws = _progress(*stored)
        reader.flaws += flaws
        card = dressed(Card(key, look, colour, initials, help), belts=progress[2])
        boxers.append(Boxer(card, *progress))
    return tuple(boxers)


@lru_cache(maxsize=4 * MOST_BOXERS)
def _progress(
    memory: object, bests: object, belts: object, career: object = "[]"
) -> tuple[Row, list[str]]:
    """Remembered, because a database and its backups have nearly all of their rows in common."""
    reader = Reader()
    parts = _traces(memory, reader), _bests(bests, reader), _belts(belts, reader)
    return (*map(tuple, parts), _career(career, reader)), reader.flaws


def _traces(memory: object, reader: Reader) -> Iterator[Trace]:
    unseen = dict(_FACTS)
    for written in reader.take("a boxer's answers", memory, str, "").split():
        code, _, listed = written.partition(":")
        times = listed.split(",")
        if code in unseen and len(times) <= KEPT and _TIMES.keys() >= set(times):
            yield Trace(unseen.pop(code), tuple(_TIMES[time] for time in times))
        else:
            reader.refuse("a boxer's answers", written)


def _bests(text: object, reader: Reader) -> Iterable[Best]:
    """One in a table that this build does not have is kept."""
    bests: dict[str, Best] = {}
    for stored in reader.take_json("a boxer's bests", text, _List, list[object]()):
        if named := reader.take(
            "a boxer's best", stored, tuple[limits.ShortText, object, object], ()
        ):
            table = named[0]
            score, turns = limits.of_score(personal_tables().get(table))
            limit = GenericAlias(tuple, (str, score, turns))
            if best := reader.take("a boxer's best", stored, limit, ()):
                bests.setdefault(table, Best(*best))
    return bests.values()


def _career(text: object, reader: Reader) -> Career:
    return Career(*reader.take_json("a boxer's career", text, limits.Career, Career()))


def _belts(text: object, reader: Reader) -> Iterable[str]:
    """One that this build does not have is kept."""
    stored = reader.take_json("a boxer's belts", text, _List, list[object]())
    return dict.fromkeys(
        filter(None, (reader.take("a belt", b, limits.ShortText, "") for b in stored))
    )
