"""Noting what a game did to a boxer, and taking that back if the wrong child played it."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.arithmetic.mastery import Answer, Trace
from kiosk.club.boxers import Bout, Boxer, Tally
from kiosk.club.career import dressed
from kiosk.club.history import Point, extended

#: How many of a boxer's games can be undone, the latest first.
UNDOABLE = 3


def noted(before: Boxer, after: Boxer, key: str, game: str, answers: Sequence[Answer]) -> Boxer:
    """`after`, with the game that came between the two in its history and among its latest."""
    if before == after and not answers:
        return after
    point = Point.of(answers, after.memory, after.card.help.pace)
    known = {fact: (at, Trace(fact, times)) for at, (fact, times) in enumerate(before.memory)}
    facts = dict.fromkeys(answer.fact for answer in answers)
    traces = tuple(known.get(fact, (0, Trace(fact, ()))) for fact in facts)
    table = next((best.table for best in after.bests if best not in before.bests), "")
    had = dict(before.career.stars)
    stars = tuple((gym, had.get(gym, 0)) for gym, won in after.career.stars if won != had.get(gym))
    was = before.best(table), len(before.belts), before.career._replace(stars=stars)
    bout = Bout(
        key, game, point.asked, point.right, traces, table, *was, _less(after.tally, before.tally)
    )
    history = extended(after.history, point) if answers else after.history
    return replace(after, history=history, latest=(*after.latest, bout)[-UNDOABLE:])


def undone(boxer: Boxer) -> Boxer:
    """The boxer as it was before its latest game."""
    *earlier, bout = boxer.latest
    asked = {trace.fact for _, trace in bout.traces}
    memory = [trace for trace in boxer.memory if trace.fact not in asked]
    for place, trace in sorted(each for each in bout.traces if each[1].times):
        memory.insert(place, trace)
    bests = (bout.best if best.table == bout.table else best for best in boxer.bests)
    stars = dict(boxer.career.stars) | dict(bout.career.stars)
    belts = boxer.belts[: bout.belts]
    return replace(
        boxer,
        card=dressed(boxer.card, belts),
        memory=tuple(memory),
        bests=tuple(filter(None, bests)),
        belts=belts,
        career=bout.career._replace(stars=tuple(each for each in stars.items() if each[1])),
        tally=_less(boxer.tally, bout.gained),
        history=tuple(boxer.history)[: -1 if bout.asked else None],
        latest=tuple(earlier),
    )


def _less(tally: Tally, other: Tally) -> Tally:
    return Tally(max(0, tally.wins - other.wins), max(0, tally.cups - other.cups))
