"""A boxer as one row, and back again with its values checked. Its long lists stay `packed`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Annotated, Any
from weakref import WeakValueDictionary

from msgspec import Meta

from kiosk.arithmetic.hints import Help
from kiosk.club.boxers import Boxer, Card, Career, Tally
from kiosk.club.career import dressed
from kiosk.club.classes import SchoolClass, room_for
from kiosk.engine.limits import Count
from kiosk.games.common.limits import Help as HelpLimit
from kiosk.store import limits
from kiosk.store.limits import Reader
from kiosk.store.packed import PACKINGS, Packed, as_json, lists_of
from kiosk.store.records import GAMES_KEPT, PICTURES, Deleted, Renaming, nearest_picture

Row = tuple[Any, ...]

_List = Annotated[list[object], Meta(max_length=100)]
_NO_STANDING = "", "", "", (), (), (0, 0)
#: Sound boxers by their columns, since a database and its backups have nearly all in common.
_still_held: WeakValueDictionary[Row, Boxer] = WeakValueDictionary()


def to_rows(
    boxers: Iterable[Boxer], old: Iterable[Boxer], old_rows: Iterable[Row]
) -> Iterator[Row]:
    """Keyed by a number that stays with each, so that one leaving does not rewrite the rest."""
    written = {boxer.card.id: (boxer, row) for boxer, row in zip(old, old_rows, strict=True)}
    place = -1
    for boxer in boxers:
        was, row = written.get(boxer.card.id, (None, (-1,)))
        place = max(place + 1, row[0])
        yield row if was is boxer and row[0] == place else (place, *_columns(boxer))


def deleted_to_rows(
    deleted: Iterable[Deleted], old: Iterable[Deleted], old_rows: Iterable[Row]
) -> Iterator[Row]:
    """Keyed as `to_rows` keys them."""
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
    memory, bests, history, latest = (each.text for each in lists_of(boxer).values())
    standing = as_json(
        (boxer.class_id, boxer.listed_in, boxer.listed_as, boxer.former, boxer.code, boxer.tally)
    )
    won = as_json(boxer.belts), as_json(boxer.career)
    return *who, as_json(help), memory, bests, *won, standing, history, latest


def deleted_from_rows(rows: Iterable[Row], club: Iterable[Boxer], reader: Reader) -> list[Deleted]:
    """Read the deleted boxers. Any number may wait, and they may have each other's pictures."""
    deleted, ids = [], {boxer.card.id for boxer in club}
    for *row, step, erase_at in rows:
        if row[1] in ids:
            reader.refuse("one more boxer", row[1])
            continue
        if boxer := _read(tuple(row), reader):
            boxer = _pictured(boxer, PICTURES, reader)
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
    renamed = club_from_rows((row for row in rows if row[1] in ids), (), reader)
    waiting = ((*row, 1, GAMES_KEPT) for row in rows if row[1] not in ids)
    renaming = Renaming(renamed[0].card.id, renamed[0].card.initials, 2) if renamed else None
    return deleted_from_rows(waiting, club, reader), renaming


def classes_from_text(text: object, reader: Reader) -> tuple[SchoolClass, ...]:
    """No two share an id or a number."""
    classes: list[SchoolClass] = []
    for stored in reader.take_json("the classes", text, _List, list[object]()):
        if fields := reader.take("a class", stored, limits.SchoolClass, ()):
            group = SchoolClass(*fields)
            if any(other.id == group.id or other.number == group.number for other in classes):
                reader.refuse("one more class", group.id)
            else:
                classes.append(group)
    return tuple(classes)


def club_from_rows(
    rows: Iterable[Row], classes: Iterable[SchoolClass], reader: Reader
) -> tuple[Boxer, ...]:
    """A bad value costs only itself, but for an id. A bad picture gives way to a free one."""
    class_ids = {"", *(group.id for group in classes)}
    by_id: dict[str, Boxer] = {}
    by_class: defaultdict[str, list[Boxer]] = defaultdict(list)
    for boxer in filter(None, (_read(row, reader) for row in rows)):
        if boxer.class_id not in class_ids:
            reader.refuse("a boxer's class", boxer.class_id)
            boxer = replace(boxer, class_id="")
        if boxer.card.id in by_id or len(by_class[boxer.class_id]) == room_for(boxer.class_id):
            reader.refuse("one more boxer", boxer.card.id)
        else:
            by_id[boxer.card.id] = boxer
            by_class[boxer.class_id].append(boxer)
    for members in by_class.values():
        unclaimed, wanted = set(PICTURES), {boxer.card.picture for boxer in members}
        for boxer in members:
            if boxer.card.picture not in unclaimed:
                free = [picture for picture in PICTURES if picture in unclaimed - wanted]
                boxer = by_id[boxer.card.id] = _pictured(boxer, free, reader)
            unclaimed.remove(boxer.card.picture)
    return tuple(by_id.values())


def _pictured(boxer: Boxer, allowed: Collection[tuple[str, str]], reader: Reader) -> Boxer:
    if boxer.card.picture in allowed:
        return boxer
    reader.refuse("a boxer's picture", boxer.card.picture)
    look, colour = nearest_picture(boxer.card.picture, allowed)
    return replace(boxer, card=boxer.card._replace(look=look, colour=colour))


def _read(row: Row, reader: Reader) -> Boxer | None:
    columns = row[1:]
    if not (boxer := _still_held.get(columns)):
        flaws = len(reader.flaws)
        if (boxer := _boxer(reader, *columns)) and len(reader.flaws) == flaws:
            _still_held[columns] = boxer
    return boxer


def _boxer(
    reader: Reader,
    key: str,
    look: str,
    colour: str,
    initials: object,
    help: object,
    memory: object,
    bests: object,
    belts: object,
    career: object = "[]",
    standing: object = as_json(_NO_STANDING),
    history: object = "[]",
    latest: object = "[]",
) -> Boxer | None:
    """The columns that have defaults are not in version 3."""
    if not reader.take("a boxer's id", key, limits.BoxerId, ""):
        return None
    letters = reader.take("a boxer's initials", initials, limits.BoxerInitials, "")
    helped = Help(*reader.take_json("a boxer's help", help, HelpLimit, Help()))
    won = _belts(belts, reader)
    climbed = Career(*reader.take_json("a boxer's career", career, limits.Career, Career()))
    class_id, listed_in, listed_as, former, code, tally = reader.take_json(
        "a boxer's class, code or wins", standing, limits.Standing, _NO_STANDING
    )
    texts = zip(PACKINGS.items(), (memory, bests, history, latest), strict=True)
    return Boxer(
        dressed(Card(key, look, colour, letters, helped), won),
        belts=won,
        career=climbed,
        class_id=class_id,
        listed_in=listed_in,
        listed_as=listed_as,
        former=former,
        code=code,
        tally=Tally(*tally),
        **{name: Packed(packing, text) for (name, packing), text in texts},
    )


def _belts(text: object, reader: Reader) -> tuple[str, ...]:
    """One that this build does not have is kept."""
    stored = reader.take_json("a boxer's belts", text, _List, list[object]())
    return tuple(dict.fromkeys(filter(None, reader.take_each("a belt", stored, limits.ShortText))))
