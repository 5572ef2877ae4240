"""Deals the deck for a boxer's next bout, from all that is remembered of its answers."""

from itertools import takewhile
from random import Random

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import IN_A_ROW, LONG, Times
from kiosk.club import career
from kiosk.club.boxers import Boxer
from kiosk.club.career import Kind
from kiosk.club.deck import Deck
from kiosk.club.ladder import GYMS, Gym

#: The most facts in a pile. No bout is longer.
PILE = 16
#: No new fact is brought in while this many are being put right.
IN_HAND = 3
#: The most facts of other gyms that are put right in one bout.
OLD_MISSES = 2
EASY = 6
#: By how many times running it has been right, how many other facts are asked before one is due.
REST = (1, 10, 25, 70, 200)


def deal(boxer: Boxer, gym: Gym, kind: Kind, luck: Random) -> Deck:
    if kind is Kind.TITLE:
        return Deck(tuple(luck.sample(gym.facts, min(PILE, len(gym.facts)))))
    if kind is Kind.TRY_OUT:
        search = career.search_for(boxer)
        return Deck(easy=GYMS[max(0, search.low - 1)].facts[:EASY], search=search)
    memory, known, ours = dict(boxer.memory), career.known(boxer, gym), set(gym.facts)
    reached = {fact for lower in GYMS[: gym.place + 1] for fact in lower.facts}
    runs = {fact: _run(times) for fact, times in memory.items() if fact in reached}
    # Each list has the one that was asked longest ago first.
    missed = [fact for fact, run in runs.items() if not run and fact in ours]
    nearly = [fact for fact, run in runs.items() if run and fact in ours and fact not in known]
    old_misses = [fact for fact, run in runs.items() if not run and fact not in ours][:OLD_MISSES]
    new = [fact for fact in gym.facts if fact not in memory] if len(missed) < IN_HAND else []
    work = *nearly[: PILE // 3], *missed[:IN_HAND], *new, *nearly[PILE // 3 :]
    review = (*old_misses, *_most_due({f: run for f, run in runs.items() if run and f not in work}))
    # A child who was placed above a gym, or won it early, has not met all of its facts.
    unmet = sorted(reached - ours - memory.keys())
    review = (*review[:1], *luck.sample(unmet, min(1, len(unmet))), *review[1:])
    return Deck(work[:PILE], review[:PILE], _easy(runs, gym, luck), tuple(missed[:IN_HAND]))


def _run(times: Times) -> int:
    """How many of the latest answers in a row were right with no help."""
    return len(list(takewhile(lambda each: each is not None and each < LONG, reversed(times))))


def _most_due(runs: dict[Fact, int]) -> list[Fact]:
    """There is no clock, so a fact's rest is counted in the other facts asked since."""
    overdue = {fact: (len(runs) - at) / REST[run] for at, (fact, run) in enumerate(runs.items())}
    return sorted(overdue, key=overdue.__getitem__, reverse=True)


def _easy(runs: dict[Fact, int], gym: Gym, luck: Random) -> tuple[Fact, ...]:
    """Some that have lately been right again and again, or else the easiest of the gym below."""
    sure = sorted((f for f, run in runs.items() if run >= IN_A_ROW), key=runs.__getitem__)[
        -2 * EASY :
    ]
    below = GYMS[max(0, gym.place - 1)].facts[: EASY // 2]
    chosen = luck.sample(sure, min(EASY, len(sure)))
    return tuple(dict.fromkeys((*chosen, *below)))[: max(len(chosen), EASY // 2)]
