"""Taking a child out of the records. `eraser` then does the same to every old copy of them.

Any new place that holds a child must be added here, and any new copy of the data to `copies.py`. No
log message may quote stored text, because the journal cannot be erased.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from kiosk.engine.limits import HIGHEST_COUNT
from kiosk.engine.rules import PERSON
from kiosk.games.catalogue import GAMES
from kiosk.store.records import Change, Erasure, Records
from kiosk.store.scores import NO_INITIALS, Score


def erase_boxers(ids: Iterable[str]) -> Change:
    """Erase these for good. Only one that is in Deleted can be."""
    doomed = frozenset(ids)

    def change(records: Records) -> Records:
        if not (erasures := _erasures(records, doomed & records.deleted_ids)):
            return records
        return replace(without(records, erasures), erasing=(*records.erasing, *erasures))

    return change


def learn_initials(old_copy: Records) -> Change:
    """Add to the erasures under way any initials that those children had in an old copy."""

    def change(records: Records) -> Records:
        in_use = {boxer.card.initials for boxer in records.everybody}
        ids = {erasure.boxer_id for erasure in records.erasing}
        earlier = {each.boxer_id: set(each.initials) - in_use for each in _erasures(old_copy, ids)}
        erasing = tuple(
            each._replace(initials=tuple(sorted({*each.initials, *earlier.get(each.boxer_id, ())})))
            for each in records.erasing
        )
        if erasing == records.erasing:
            return records
        return replace(without(records, erasing), erasing=erasing)

    return change


def end_game(records: Records) -> Records:
    """Count a game, and erase whoever has now waited long enough."""
    ended = min(records.games_ended + 1, HIGHEST_COUNT)
    due = (waiting.boxer.card.id for waiting in records.deleted if waiting.erase_at <= ended)
    return erase_boxers(due)(replace(records, games_ended=ended))


def for_export(records: Records) -> Records:
    """What may go into a report, or a backup to take away: nothing of anybody in Deleted."""
    kept = without_boxers(records.backed_up(), records.deleted_ids)
    return replace(kept, games_ended=0, erasing=(), needs_wiping=False)


def without_boxers(records: Records, ids: Collection[str]) -> Records:
    return without(records, _erasures(records, ids))


def without(records: Records, erasures: Sequence[Erasure]) -> Records:
    """The records, with nothing of these children. Their scores stay, with blank initials.

    A score that does not say who made it is taken for theirs if it has their initials.
    """
    ids = {erasure.boxer_id for erasure in erasures}
    # An old copy may know them by other initials.
    signatures = {name for each in (*erasures, *_erasures(records, ids)) for name in each.initials}

    def unsigned(score: Score) -> Score:
        theirs = score.boxer in ids if score.boxer else score.initials in signatures
        return replace(score, initials=NO_INITIALS, boxer="") if theirs else score

    renaming = records.renaming
    return replace(
        records.with_each_score(unsigned),
        boxers=tuple(boxer for boxer in records.boxers if boxer.card.id not in ids),
        deleted=tuple(waiting for waiting in records.deleted if waiting.boxer.card.id not in ids),
        renaming=None if renaming and renaming.boxer_id in ids else renaming,
        erasing=tuple(erasure for erasure in records.erasing if erasure.boxer_id not in ids),
        game=records.game and _game_without(records.game, ids),
        flows={kind: _flow_without(text, ids) for kind, text in records.flows.items()},
    )


def _erasures(records: Records, ids: Collection[str]) -> list[Erasure]:
    cards = [boxer.card for boxer in records.everybody]
    others = {card.initials for card in cards if card.id not in ids} | {""}
    renamed = {records.renaming.boxer_id: records.renaming.old_initials} if records.renaming else {}
    return [
        Erasure(
            card.id, card.picture, tuple(sorted({card.initials, renamed.get(card.id, "")} - others))
        )
        for card in cards
        if card.id in ids
    ]


def _flow_without(progress: str, ids: Collection[str]) -> str:
    """A flow knows a child only by an id, and takes an empty one to be nobody's."""
    for boxer_id in ids:
        progress = progress.replace(msgspec.json.encode(boxer_id).decode(), '""')
    return progress


def _game_without(game: str, ids: Collection[str]) -> str | None:
    """A saved game is dropped, unless somebody else is in it. Then a guest takes their seat.

    One that holds a child's record, as a bout of class practice does, is dropped even so. It is
    read only as far as every version's has the same shape: see `scenes/match/saved.py`.
    """
    if not any(boxer_id in game for boxer_id in ids):
        return game
    try:
        whole: Any = msgspec.json.decode(game)
        match, setup = whole["match"], whole["match"]["setup"]
        cards = setup.get("cards", [])
        seats = [seat for seat, card in enumerate(cards) if card and card[0] in ids]
        if not seats:
            return game
        if GAMES[setup["game"]].holds_a_record or len(seats) == setup["seats"].count(PERSON):
            return None
        for seat in seats:
            cards[seat] = None
        match["answers"] = [answer for answer in match["answers"] if answer[0] not in seats]
    except (msgspec.DecodeError, LookupError, TypeError, AttributeError):
        return None  # nobody could resume it
    return msgspec.json.encode(whole).decode()
