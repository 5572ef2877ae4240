"""A game's mark on those who played it: their history, their class's goal, and the undo."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from kiosk.arithmetic.mastery import Answer
from kiosk.club import undoing
from kiosk.club.boxers import Boxer, Tally
from kiosk.club.history import Point
from kiosk.store.classes import count_right_answers
from kiosk.store.records import Change, Records, together
from kiosk.store.roster import amend, of_known_facts
from kiosk.store.scores import NO_INITIALS, Score


def as_one_bout(
    key: str, game: str, answers: Mapping[str, Sequence[Answer]], changes: Iterable[Change]
) -> Change:
    """Make all the changes that a game has earned, so that each boxer's can be undone together.

    `key` is the game's id, and `answers` has an entry for each boxer in it, by its id.
    """
    earned = together(*changes)

    def change(records: Records) -> Records:
        players = [boxer for boxer in records.everybody if boxer.card.id in answers]
        records = earned(records)
        for before in players:
            own = of_known_facts(answers[before.card.id])
            note = partial(undoing.noted, before, key=key, game=game, answers=own)
            shared = count_right_answers(before.class_id, Point.of(own, (), 0).right)
            records = shared(amend(before.card.id, note)(records))
        return records

    return change


def add_to_tally(boxer_id: str, wins: int = 0, cups: int = 0) -> Change:
    def added(boxer: Boxer) -> Boxer:
        return replace(boxer, tally=Tally(boxer.tally.wins + wins, boxer.tally.cups + cups))

    return amend(boxer_id, added)


def undo_bout(boxer_id: str, key: str) -> Change:
    """Take back a boxer's latest game, if it is this one. A top score stays, with no initials."""

    def unsigned(score: Score) -> Score:
        is_its = score.boxer == boxer_id and score.id.startswith(key)
        return replace(score, initials=NO_INITIALS, boxer="") if is_its else score

    def change(records: Records) -> Records:
        boxer = records.boxer(boxer_id)
        if not (boxer and boxer.latest and boxer.latest[-1].id == key):
            return records
        return amend(boxer_id, undoing.undone)(records.with_each_score(unsigned))

    return change
