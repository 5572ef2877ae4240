"""Everything that is stored, as one frozen value, and the changes that can be made to it.

A change is a pure function from Records to Records. The cabinet applies it in memory at once and
again, later, to whatever is on disk by then, so it merges with changes made over SSH.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import product
from typing import NamedTuple

from kiosk.club.boxers import COLOURS, LOOKS, Boxer
from kiosk.club.classes import SchoolClass, room_for
from kiosk.club.ladder import BY_KEY, Gym
from kiosk.engine.game import Table
from kiosk.engine.limits import HIGHEST_COUNT
from kiosk.frozen import replace
from kiosk.games.catalogue import tables
from kiosk.store.scores import PLACES, Score, best_ever, best_of_late, game_number, worth_keeping
from kiosk.store.settings import Settings
from kiosk.text.words import Text

FAULTS_KEPT = 12
#: How many games a boxer waits in Deleted, before it is erased.
GAMES_KEPT = 200
PICTURES = tuple(product(LOOKS, COLOURS))


class Deleted(NamedTuple):
    """A boxer that is waiting to be brought back, or erased."""

    boxer: Boxer
    #: Undo takes back the highest first. Those who were deleted together have the same.
    step: int
    #: The count of `games_ended` at which it is erased.
    erase_at: int


class Renaming(NamedTuple):
    """What it takes to undo a change of initials."""

    boxer_id: str
    old_initials: str
    step: int


class Erasure(NamedTuple):
    """What to look for in old copies, of a child who has been erased from the records."""

    boxer_id: str
    picture: tuple[str, str]
    #: The initials that the child has used, and that no other boxer has.
    initials: tuple[str, ...]


@dataclass(frozen=True)
class Records:
    """Everything that the cabinet keeps."""

    scores: tuple[Score, ...] = ()
    #: What the last reset took away.
    cleared: tuple[Score, ...] = ()
    #: While a reset is on trial, what `cleared` was before it. Otherwise None.
    cleared_earlier: tuple[Score, ...] | None = None
    settings: Settings = field(default_factory=Settings)
    audits: Mapping[str, int] = field(default_factory=dict)
    faults: tuple[Text, ...] = ()
    #: Shown on the menu until an operator has been.
    notice: Text = ""
    #: The game in progress, as the scenes wrote it.
    game: str | None = None
    #: By kind, how far each unfinished flow of matches has got, as the scenes wrote it.
    flows: Mapping[str, str] = field(default_factory=dict)
    #: The kinds of those that somebody has left for another game, and that are not offered again.
    set_aside: frozenset[str] = frozenset()
    #: True from start-up to a clean stop, so that the next boot can tell a power cut.
    running: bool = False
    #: In order of their numbers.
    classes: tuple[SchoolClass, ...] = ()
    #: The oldest first.
    boxers: tuple[Boxer, ...] = ()
    deleted: tuple[Deleted, ...] = ()
    #: The last change of a boxer's initials, while it can be undone.
    renaming: Renaming | None = None
    #: Played out or given up. Unlike the audits, it is not put back by a restore.
    games_ended: int = 0
    #: Those who are still to be taken out of the old copies: see `eraser`.
    erasing: tuple[Erasure, ...] = ()
    #: Whether the database's own log and spare room may still hold somebody who has been erased.
    needs_wiping: bool = False

    def boxer(self, boxer_id: str | None) -> Boxer | None:
        among = self.boxers if boxer_id else ()
        return next((boxer for boxer in among if boxer.card.id == boxer_id), None)

    def school_class(self, class_id: str) -> SchoolClass | None:
        return next((group for group in self.classes if group.id == class_id), None)

    def members(self, class_id: str) -> list[Boxer]:
        """The boxers of a class or, with no id, those that are in none."""
        return [boxer for boxer in self.boxers if boxer.class_id == class_id]

    def pinned_gym(self, boxer: Boxer) -> Gym | None:
        """The times table that the teacher has set for its class, or else for everybody."""
        group = self.school_class(boxer.class_id)
        return BY_KEY.get(f"table-{(group and group.pinned_table) or self.settings.pinned_table}")

    def has_room_in(self, class_id: str) -> bool:
        exists = not class_id or self.school_class(class_id) is not None
        return exists and len(self.members(class_id)) < room_for(class_id)

    @property
    def everybody(self) -> tuple[Boxer, ...]:
        """The club, and then those in Deleted."""
        return *self.boxers, *(waiting.boxer for waiting in self.deleted)

    @property
    def deleted_ids(self) -> set[str]:
        return {waiting.boxer.card.id for waiting in self.deleted}

    @property
    def is_erasing(self) -> bool:
        return bool(self.erasing) or self.needs_wiping

    @property
    def every_score(self) -> tuple[Score, ...]:
        """All the scores, with those that a reset has taken and may give back."""
        return self.scores + self.cleared + (self.cleared_earlier or ())

    def with_each_score(self, amended: Callable[[Score], Score]) -> "Records":
        earlier = self.cleared_earlier and tuple(map(amended, self.cleared_earlier))
        scores, cleared = tuple(map(amended, self.scores)), tuple(map(amended, self.cleared))
        return replace(self, scores=scores, cleared=cleared, cleared_earlier=earlier)

    def free_pictures(self, class_id: str = "") -> list[tuple[str, str]]:
        """Each look and colour that none of those `members` has."""
        taken = {boxer.card.picture for boxer in self.members(class_id)}
        return [picture for picture in PICTURES if picture not in taken]

    def table(self, table: Table) -> list[Score]:
        """The best scores ever made in this table."""
        return best_ever(self.scores, table)

    def recent(self, table: Table) -> list[Score]:
        """The best scores of this table's last games."""
        return best_of_late(self.scores, table)

    def top_scores(self, recent: bool = False) -> dict[str, list[dict[str, str | int]]]:
        """The tables as plain data, best first."""
        listing = self.recent if recent else self.table
        return {key: list(map(_row, listing(table))) for key, table in tables().items()}

    @property
    def listed(self) -> set[Score]:
        """The scores that are in a table, or in the recent one beside it."""
        return {s for table in tables().values() for s in self.table(table) + self.recent(table)}

    @property
    def top_count(self) -> int:
        return sum(score.top for score in self.scores)

    @property
    def on_show(self) -> tuple[Score, ...]:
        """The scores in this build's tables. Nobody can see the others, so no reset takes them."""
        known = tables()
        return tuple(score for score in self.scores if score.table in known)

    @property
    def worth_a_backup(self) -> tuple[object, ...]:
        """The part whose every change is backed up."""
        club = self.classes, self.boxers, self.deleted, self.renaming
        return self.scores, self.cleared, self.settings, *club

    def has_all_of(self, older: "Records") -> bool:
        """Whether these could take the place of `older` with nothing lost that it was to keep."""
        ours = {score.id for score in self.scores + self.cleared}
        return (
            ours >= {score.id for score in older.scores + older.cleared if score.top}
            and self.settings == older.settings
            and all(self.audits.get(name, 0) >= total for name, total in older.audits.items())
            and all(self.school_class(group.id) for group in older.classes)
            and all(_has_grown_from(self.boxer(old.card.id), old) for old in older.boxers)
        )

    def with_boxers_of(self, other: "Records") -> "Records":
        club = replace(self, boxers=other.boxers, deleted=other.deleted, renaming=other.renaming)
        return replace(club, classes=other.classes, games_ended=other.games_ended)

    def backed_up(self) -> "Records":
        """The part that belongs in a backup."""
        return replace(self, notice="", game=None, flows={}, set_aside=frozenset(), running=False)


Change = Callable[[Records], Records]


def together(*changes: Change) -> Change:
    """These changes in turn, as one."""
    return lambda records: reduce(lambda so_far, change: change(so_far), changes, records)


def nearest_picture(wanted: tuple[str, str], free: Iterable[tuple[str, str]]) -> tuple[str, str]:
    """The same look if it can be had, or else the same colour."""
    return min(free, key=lambda picture: (picture[0] != wanted[0], picture[1] != wanted[1]))


def _has_grown_from(boxer: Boxer | None, old: Boxer) -> bool:
    """Newer answers and bests take the place of older ones, so it is enough to have some."""
    return (
        boxer is not None
        and boxer.card == old.card
        and set(boxer.belts) >= set(old.belts)
        and all(boxer.best(best.table) for best in old.bests)
        and dict(boxer.memory).keys() >= dict(old.memory).keys()
    )


def _row(score: Score) -> dict[str, str | int]:
    row: dict[str, str | int] = {"initials": score.initials, "score": score.score}
    return row if score.turns is None else row | {"turns": score.turns}


def _best_of(records: Records, scores: Sequence[Score], keys: Iterable[str]) -> Records:
    """Only the tables of `keys` are sifted. One that this build cannot rank keeps its first."""
    keys, known = set(keys), tables()
    kept = [score for score in scores if score.table not in keys]
    for key in keys:
        own = [score for score in scores if score.table == key]
        kept += worth_keeping(own, known[key]) if key in known else own[:PLACES]
    return replace(records, scores=_by_age(kept))


def _by_age(scores: Iterable[Score]) -> tuple[Score, ...]:
    return tuple(sorted(scores, key=lambda score: (score.sequence, score.id)))


def add_score(score: Score) -> Change:
    def change(records: Records) -> Records:
        known = records.every_score
        if any(other.id == score.id for other in known):
            return records
        newest = max((other.sequence for other in known), default=0)
        sequence = min(newest + 1, HIGHEST_COUNT)
        game = min(game_number(score, known), HIGHEST_COUNT)
        numbered = replace(score, sequence=sequence, game=game)
        return _best_of(records, (*records.scores, numbered), [score.table])

    return change


def name_score(score_id: str, initials: str) -> Change:
    def named(score: Score) -> Score:
        return replace(score, initials=initials) if score.id == score_id else score

    return lambda records: records.with_each_score(named)


def reset_scores(doomed: Callable[[Score], bool] = lambda score: True) -> Change:
    def change(records: Records) -> Records:
        cleared = tuple(filter(doomed, records.on_show))
        if not cleared:
            return records  # resetting nothing must not cost the undo of the reset before
        kept = tuple(score for score in records.scores if score not in cleared)
        return replace(records, scores=kept, cleared=cleared, cleared_earlier=None)

    return change


def undo_reset(records: Records) -> Records:
    undone = replace(records, cleared=(), cleared_earlier=None)
    return _best_of(undone, records.scores + records.cleared, (s.table for s in records.cleared))


def reset_on_trial(records: Records) -> Records:
    """Reset every table, for a switch that may yet turn out to be jammed."""
    if not (cleared := records.on_show):
        return records
    if records.cleared_earlier is None:
        records = replace(records, cleared=(), cleared_earlier=records.cleared)
    kept = tuple(score for score in records.scores if score not in cleared)
    return replace(records, scores=kept, cleared=_by_age(records.cleared + cleared))


def uphold_reset(records: Records) -> Records:
    """Make a reset that was on trial final: see `director/reset_switch.py`."""
    return replace(records, cleared_earlier=None)


def cancel_pending_reset(records: Records) -> Records:
    """Make it as if the reset on trial had never been: the undo before it comes back too."""
    if records.cleared_earlier is None:
        return records
    return replace(undo_reset(records), cleared=records.cleared_earlier)


def change_settings(adjust: Callable[[Settings], Settings]) -> Change:
    return lambda records: replace(records, settings=adjust(records.settings))


def count(tally: Mapping[str, int]) -> Change:
    """The change that adds to the audits."""

    def change(records: Records) -> Records:
        audits = dict(records.audits)
        for name, more in tally.items():
            audits[name] = min(audits.get(name, 0) + more, HIGHEST_COUNT)
        return replace(records, audits=audits)

    return change


def add_fault(fault: Text) -> Change:
    """The change that notes a fault, which is one of the messages in `faults.py`."""
    return lambda records: replace(records, faults=(*records.faults, fault)[-FAULTS_KEPT:])


def set_notice(notice: Text) -> Change:
    return lambda records: replace(records, notice=notice)


def keep_flow(kind: str, progress: str | None) -> Change:
    """Store how far a flow (several matches in a row) has got or, with None, that it is over."""

    def change(records: Records) -> Records:
        others = {other: text for other, text in records.flows.items() if other != kind}
        return replace(records, flows=others if progress is None else others | {kind: progress})

    return change


def set_flow_aside(kind: str, is_aside: bool) -> Change:
    def change(records: Records) -> Records:
        others = records.set_aside - {kind}
        return replace(records, set_aside=others | {kind} if is_aside else others)

    return change


def set_running(running: bool) -> Change:
    return lambda records: replace(records, running=running)
