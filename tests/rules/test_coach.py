"""The facts, their grades, and what the coach does with model children."""

from functools import cache
from random import Random

import pytest

from kiosk.arithmetic.facts import FACTS, ON_DICE, Fact
from kiosk.arithmetic.mastery import KEPT, Answer, Grade, grade, remember
from kiosk.engine.rules import Throw
from kiosk.games.training import coach, rules
from tools.learners import KINDS, Child, study

MODES = pytest.mark.parametrize("mode", ON_DICE)


def test_there_are_21_facts_of_addition_and_20_of_subtraction():
    assert [len(set(FACTS[mode])) for mode in ("addition", "subtraction")] == [21, 20]
    assert Fact("subtraction", 6, 6) not in FACTS["subtraction"]


@MODES
def test_every_fact_can_be_made_and_in_addition_never_by_copying(mode):
    for fact in FACTS[mode]:
        state, _ = rules.apply(rules.State(mode), Throw(fact.operands))
        assert state.ways
        assert all(sum(way) == fact.target for way in state.ways)
        dark = set(range(1, 10)) - set(state.numbers)
        assert dark == (set(fact.operands) if mode == "addition" else set())


@pytest.mark.parametrize(
    ("times", "pace", "graded"),
    [
        ((), 6, Grade.NEW),
        ((2.0,), 6, Grade.LEARNING),
        ((2.0, 6.0), 6, Grade.FLUENT),
        ((2.0, 6.1), 6, Grade.LEARNING),
        ((2.0, 6.1), 12, Grade.FLUENT),
        ((2.0, 3.1), 3, Grade.LEARNING),
        ((None, 2.0), 6, Grade.LEARNING),
        ((None, None, 2.0, 2.0), 6, Grade.FLUENT),
        ((2.0, 2.0, 2.0, None), 6, Grade.LEARNING),
    ],
)
def test_a_grade_goes_by_the_last_two_answers(times, pace, graded):
    assert grade(times, pace) is graded


def test_a_memory_does_not_grow_with_play():
    memory = remember((), (Answer(fact, 1.0) for _ in range(500) for fact in FACTS["addition"]))
    assert sum(len(trace.times) for trace in memory) == 21 * KEPT


def asked_of(hard, mode, seed, bouts=25, throws=12):
    """Bouts for somebody who always misses the `hard` facts, and is quick at the rest."""
    rng, memory = Random(seed), ()
    for _ in range(bouts):
        bout = []
        for throw in range(throws):
            bout.append(fact := coach.next_fact(memory, mode, 6, throw, rng))
            memory = remember(memory, [Answer(fact, None if fact in hard else 2.0)])
        yield bout


@MODES
@pytest.mark.parametrize("seed", range(10))
def test_facts_that_never_stick_are_a_third_to_a_half_and_hold_nobody_up(mode, seed):
    hard = Random(seed).sample(FACTS[mode][3:], 4)
    bouts = list(asked_of(hard, mode, seed))
    for bout in bouts[-5:]:
        assert 1 / 3 <= sum(fact in hard for fact in bout) / len(bout) <= 1 / 2
    lately = [fact for bout in bouts[-5:] for fact in bout]
    assert set(lately) == set(FACTS[mode])
    assert all(len(set(lately[n : n + 3])) == 3 for n in range(len(lately) - 2))


@MODES
def test_somebody_who_misses_everything_is_kept_to_the_smallest_sums(mode):
    asked = {fact for bout in asked_of(FACTS[mode], mode, seed=1) for fact in bout}
    assert asked <= set(FACTS[mode][:4])


@MODES
@pytest.mark.parametrize("seed", range(5))
def test_somebody_quick_has_met_every_fact_in_two_bouts(mode, seed):
    child = Child(KINDS["Quick"], mode, Random(seed))
    first, _ = child.bout(), child.bout()
    assert all(sum(asked.fact.operands) <= 5 for asked in first[:3])
    assert len(child.memory) == len(FACTS[mode])


@cache
def findings(kind, fair_dice=False):
    return study(KINDS[kind], children=3, fair_dice=fair_dice)


@pytest.mark.parametrize("kind", ["Beginner", "Middling", "Four gaps"])
def test_weak_facts_come_back_more_often_than_fair_dice_bring_them(kind):
    assert findings(kind).weak_return > max(1, findings(kind, fair_dice=True).weak_return)
    assert findings(kind).fluent > findings(kind, fair_dice=True).fluent


@pytest.mark.parametrize("kind", ["Beginner", "Middling", "Four gaps", "Slow, given 12 s"])
def test_a_bout_is_part_work_and_mostly_a_success(kind):
    found = findings(kind)
    assert 1 / 3 <= found.work <= 1 / 2
    assert found.right > 0.8
    assert found.crowded == 0
