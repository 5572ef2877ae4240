"""Everything that is stored, as one frozen value, and the changes that can be made to it.

A change is a pure function from Records to Records. The cabinet applies it in memory at once and
again, later, to whatever is on disk by then, so it merges with changes made over SSH.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from kiosk.games.knockout import COUNTDOWN
from kiosk.games.scoring import STANDARD, HouseRules
from kiosk.store.limits import HIGHEST_COUNT, LONGEST_LINE

PLACES = 10
NO_INITIALS = "---"
FAULTS_KEPT = 12


class Table(StrEnum):
    ADDITION = "main-event-addition"
    SUBTRACTION = "main-event-subtraction"
    TEN_THOUSAND = "ten-thousand"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


@dataclass(frozen=True)
class Score:
    id: str
    table: Table
    score: int
    turns: int | None = None
    initials: str = NO_INITIALS
    #: Age, oldest lowest. An offline Pi's date cannot be trusted.
    sequence: int = 0

    @property
    def rank(self) -> tuple[int, ...]:
        if self.turns is None:
            return self.score, self.sequence
        return self.turns, -self.score, self.sequence


@dataclass(frozen=True)
class Settings:
    volume: int = 7
    muted: bool = False
    attract_sound: bool = False
    reduced_motion: bool = False
    hints: bool = True
    #: Named by what is off, so that a game added later is offered.
    hidden_games: frozenset[str] = frozenset()
    countdown: float = COUNTDOWN
    show_target: bool = False
    house: HouseRules = STANDARD


@dataclass(frozen=True)
class Records:
    scores: tuple[Score, ...] = ()
    #: What the last reset took away.
    cleared: tuple[Score, ...] = ()
    #: While a reset is on trial, what `cleared` was before it. Otherwise None.
    cleared_earlier: tuple[Score, ...] | None = None
    settings: Settings = Settings()
    audits: Mapping[str, int] = field(default_factory=dict)
    faults: tuple[str, ...] = ()
    #: Shown on the menu until an operator has been.
    notice: str = ""
    #: The game in progress, as the scenes wrote it.
    game: str | None = None
    #: True from start-up to a clean stop, so that the next boot can tell a power cut.
    running: bool = False

    def table(self, table: Table) -> list[Score]:
        return sorted((s for s in self.scores if s.table is table), key=lambda score: score.rank)

    def top_scores(self) -> dict[str, list[dict[str, str | int]]]:
        """The tables as plain data, best first."""
        return {table.value: [_row(score) for score in self.table(table)] for table in Table}

    @property
    def precious(self) -> tuple[object, ...]:
        """The part whose every change is backed up."""
        return self.scores, self.cleared, self.settings

    def has_all_of(self, older: "Records") -> bool:
        """Whether these could take the place of `older` with no score, setting or count lost."""
        ours = {score.id for score in self.scores + self.cleared}
        return (
            ours >= {score.id for score in older.scores + older.cleared}
            and self.settings == older.settings
            and all(self.audits.get(name, 0) >= total for name, total in older.audits.items())
        )

    def backed_up(self) -> "Records":
        """The part that belongs in a backup."""
        return replace(self, notice="", game=None, running=False)


Change = Callable[[Records], Records]


def _row(score: Score) -> dict[str, str | int]:
    row: dict[str, str | int] = {"initials": score.initials, "score": score.score}
    return row if score.turns is None else row | {"turns": score.turns}


def _best_of(records: Records, scores: Iterable[Score]) -> Records:
    every = replace(records, scores=tuple(scores))
    kept = (score for table in Table for score in every.table(table)[:PLACES])
    return replace(records, scores=_by_age(kept))


def _by_age(scores: Iterable[Score]) -> tuple[Score, ...]:
    return tuple(sorted(scores, key=lambda score: (score.sequence, score.id)))


def add_score(score: Score) -> Change:
    def change(records: Records) -> Records:
        known = records.scores + records.cleared + (records.cleared_earlier or ())
        if any(other.id == score.id for other in known):
            return records
        newest = max((other.sequence for other in known), default=0)
        sequence = min(newest + 1, HIGHEST_COUNT)
        return _best_of(records, (*records.scores, replace(score, sequence=sequence)))

    return change


def name_score(score_id: str, initials: str) -> Change:
    def named(scores: tuple[Score, ...]) -> tuple[Score, ...]:
        return tuple(replace(s, initials=initials) if s.id == score_id else s for s in scores)

    return lambda r: replace(r, scores=named(r.scores), cleared=named(r.cleared))


def reset_scores(doomed: Callable[[Score], bool] = lambda score: True) -> Change:
    def change(records: Records) -> Records:
        cleared = tuple(filter(doomed, records.scores))
        if not cleared:
            return records  # resetting nothing must not cost the undo of the reset before
        kept = tuple(score for score in records.scores if score not in cleared)
        return replace(records, scores=kept, cleared=cleared, cleared_earlier=None)

    return change


def undo_reset(records: Records) -> Records:
    undone = replace(records, cleared=(), cleared_earlier=None)
    return _best_of(undone, records.scores + records.cleared)


def reset_on_trial(records: Records) -> Records:
    """Reset every table, for a switch that may yet turn out to be jammed."""
    if not records.scores:
        return records
    if records.cleared_earlier is None:
        records = replace(records, cleared=(), cleared_earlier=records.cleared)
    return replace(records, scores=(), cleared=_by_age(records.cleared + records.scores))


def uphold_reset(records: Records) -> Records:
    return replace(records, cleared_earlier=None)


def quash_reset(records: Records) -> Records:
    """Make it as if the reset on trial had never been: the undo before it comes back too."""
    if records.cleared_earlier is None:
        return records
    return replace(undo_reset(records), cleared=records.cleared_earlier)


def change_settings(adjust: Callable[[Settings], Settings]) -> Change:
    return lambda records: replace(records, settings=adjust(records.settings))


def count(tally: Mapping[str, int]) -> Change:
    def change(records: Records) -> Records:
        audits = dict(records.audits)
        for name, more in tally.items():
            audits[name] = min(audits.get(name, 0) + more, HIGHEST_COUNT)
        return replace(records, audits=audits)

    return change


def add_fault(fault: str) -> Change:
    line = " ".join(fault.split())[:LONGEST_LINE]
    return lambda records: replace(records, faults=(*records.faults, line)[-FAULTS_KEPT:])


def set_notice(notice: str) -> Change:
    return lambda records: replace(records, notice=notice)


def set_running(running: bool) -> Change:
    return lambda records: replace(records, running=running)


def restore(backup: Records) -> Change:
    return lambda now: replace(uphold_reset(backup), game=now.game, running=now.running)
