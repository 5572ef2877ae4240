"""Scores, and which of them are kept: each table's best ever, and the best of its last games.

Both lists are drawn from one pile, so a score is signed, removed and brought back once for both.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from kiosk.engine.game import Table

PLACES = 10
RECENT_GAMES = 50
NO_INITIALS = "---"


@dataclass(frozen=True)
class Score:
    """One stored result in a table of top scores."""

    #: Its game's id, a slash, and its seat.
    id: str
    #: A table's key. It may be that of a game which this build does not have.
    table: str
    score: int
    turns: int | None = None
    initials: str = NO_INITIALS
    #: Age, oldest lowest. An offline Pi's date cannot be trusted.
    sequence: int = 0
    #: Which of its table's games it is from, counting from 1; 0 if from before they were counted.
    game: int = 0
    #: Whether it is among the best ever. Once it has dropped out, it does not come back.
    top: bool = True
    #: The id of the boxer that made it, if that is known. Initials alone may be another's too.
    boxer: str = ""


def best_ever(scores: Iterable[Score], table: Table) -> list[Score]:
    return [score for score in _best_first(scores, table) if score.top][:PLACES]


def best_of_late(scores: Iterable[Score], table: Table) -> list[Score]:
    return _of_late(_best_first(scores, table))[:PLACES]


def game_number(new: Score, others: Iterable[Score]) -> int:
    """Two who play each other have had one game."""
    latest = max((s for s in others if s.table == new.table), key=lambda s: s.game, default=None)
    if latest is None:
        return 1
    same_game = "/" in new.id and latest.id.startswith(new.id[: new.id.rindex("/") + 1])
    return max(1, latest.game + (not same_game))


def worth_keeping(scores: Iterable[Score], table: Table) -> Iterator[Score]:
    """Those of this table that are on either list, or may yet be as better ones grow old."""
    ranked = _best_first(scores, table)
    top, late = {score.id for score in best_ever(ranked, table)}, _of_late(ranked)
    hopeful = {
        score.id
        for place, score in enumerate(late)
        if sum(better.game >= score.game for better in late[:place]) < PLACES
    }
    for score in ranked:
        if score.id in top:
            yield score
        elif score.id in hopeful:
            yield replace(score, top=False) if score.top else score


def _best_first(scores: Iterable[Score], table: Table) -> list[Score]:
    """A tie goes below the older score."""
    listed = (score for score in scores if score.table == table.key)
    return sorted(listed, key=lambda s: (*table.rank(s.score, s.turns), s.sequence))


def _of_late(scores: Sequence[Score]) -> list[Score]:
    latest = max((score.game for score in scores), default=0)
    return [score for score in scores if score.game > max(0, latest - RECENT_GAMES)]
