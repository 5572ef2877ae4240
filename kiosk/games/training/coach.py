"""Which fact to ask next.

Two throws in every five are work: a fact that was slow or missed. While more is waiting than can be
worked on at once, every other throw is. The rest are relief: a new fact, if there is not too much
work already, or else one that is known. No fact comes again until two others have.
"""

from collections.abc import Mapping, Sequence
from random import Random

from kiosk.arithmetic.facts import FACTS, Fact
from kiosk.arithmetic.mastery import IN_A_ROW, Memory, Times, is_weak

#: Which throws are work, round and round. The first is not, so that a bout starts well.
WORK, CATCHING_UP = (False, True, False, False, True), (False, True)
OTHERS_BETWEEN = 2
#: The most facts that are worked on at once. More would each come back too late to be remembered.
IN_HAND = 3
#: So that facts which will not stick hold nobody up, two throws of a bout ignore that limit: one
#: for a new fact, if most are going well, and one for the work that has waited longest.
NEW_FACT_THROW, OLDEST_WORK_THROW = 2, 3
#: Somebody who is quick at nothing is still doing well with no more than this share missed.
FEW_MISSED = 0.2


def next_fact(memory: Memory, mode: str, pace: float, throw: int, rng: Random) -> Fact:
    """Choose the fact that this player most needs next. `throw` counts from 0 in each bout."""
    known = {fact: times for fact, times in memory if fact.operation == mode}
    rested = list(known)[:-OTHERS_BETWEEN]
    new = [fact for fact in FACTS[mode] if fact not in known]
    weak = [fact for fact in FACTS[mode] if is_weak(known.get(fact, ()), pace)]
    misses_first = sorted(weak, key=lambda fact: not _was_missed(known[fact]))
    work = weak if throw == OLDEST_WORK_THROW else misses_first[:IN_HAND]
    rhythm = CATCHING_UP if len(weak) > IN_HAND else WORK

    if rhythm[throw % len(rhythm)] and (due := [fact for fact in rested if fact in work]):
        return due[0]
    if new and (len(weak) < IN_HAND or (throw == NEW_FACT_THROW and _going_well(known, len(weak)))):
        return _one_of(new, rng)
    strong = [fact for fact in rested if fact not in weak]
    # One more quick answer makes a fact fluent, so those that have had only one go first.
    strong.sort(key=lambda fact: len(known[fact]) >= IN_A_ROW)
    only_slow = [fact for fact in rested if not _was_missed(known[fact])]
    return _one_of(strong or only_slow or rested, rng)


def _going_well(known: Mapping[Fact, Times], weak: int) -> bool:
    if strong := len(known) - weak:
        return weak < IN_HAND + strong / 4
    return sum(map(_was_missed, known.values())) <= FEW_MISSED * len(known)


def _was_missed(times: Times) -> bool:
    return None in times[-IN_A_ROW:]


def _one_of(facts: Sequence[Fact], rng: Random) -> Fact:
    """Either of the first two, so that the order cannot be learnt instead of the sums."""
    return rng.choice(facts[:2])
