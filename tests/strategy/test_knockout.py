from itertools import combinations, product
from random import Random
from statistics import fmean

import pytest

from kiosk.engine.rules import Level
from kiosk.games.knockout.coach import advise
from kiosk.games.knockout.players import answer
from kiosk.games.knockout.rules import (
    ALL_NUMBERS,
    COUNTDOWN,
    THINKING_TIME,
    Rules,
    new_game,
    without,
)
from kiosk.strategy import expected_score, knockout_chance
from kiosk.text.language import english
from tests.strategy.positions import entered, facing

EVERY_SET = [numbers for size in range(1, 10) for numbers in combinations(ALL_NUMBERS, size)]
ONE_THROW_PER_SUM = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), *((n, 6) for n in range(1, 7))]


def every_question(mode):
    states = (facing(dice, left, mode=mode) for left in EVERY_SET for dice in ONE_THROW_PER_SUM)
    return [state for state in states if state.is_thinking(0)]


def answers(state, level, seat=0):
    rng = Random(1)
    return [answer(level, state, seat, rng) for _ in range(200)]


def mean_seconds(state, level):
    return fmean(each.seconds for each in answers(state, level))


def race(dice, mode="addition"):
    return facing(dice, ALL_NUMBERS, ALL_NUMBERS, mode=mode, race=True)


def test_the_known_figures_for_a_full_round():
    assert knockout_chance(range(1, 10), "addition") == pytest.approx(0.071432, abs=5e-7)
    assert expected_score(range(1, 10), "addition") == pytest.approx(11.1575, abs=5e-5)


def test_a_double_six_is_rolled_again_only_in_subtraction():
    assert knockout_chance([9], "addition") == pytest.approx(4 / 36)
    assert knockout_chance([9], "subtraction") == pytest.approx(2 / 35)
    assert expected_score([9], "subtraction") == pytest.approx(9 * 33 / 35)


def test_the_ends_of_the_range():
    assert (knockout_chance([], "addition"), expected_score([], "addition")) == (1, 0)
    assert knockout_chance([1], "addition") == 0
    assert expected_score([1], "addition") == pytest.approx(1)


def test_numbers_may_be_any_iterable_in_any_order():
    assert expected_score(iter([5, 1, 3]), "addition") == expected_score({1, 3, 5}, "addition")


@pytest.mark.parametrize("solver", [knockout_chance, expected_score])
def test_bad_input_is_named(solver):
    for numbers in ([0], [10], [2, 2], [1.5], "12"):
        with pytest.raises(ValueError, match="from 1 to 9"):
            solver(numbers, "addition")
    with pytest.raises(ValueError, match="'division'"):
        solver([1], "division")


@pytest.mark.parametrize("mode", ["addition", "subtraction"])
def test_champ_and_the_coach_always_play_for_the_lowest_score(mode):
    rng = Random(1)
    for state in every_question(mode):
        numbers = state.corners[0].numbers
        scores = {way: expected_score(without(numbers, way), mode) for way in state.ways(0)}
        best, _ = advise(state, 0)
        assert scores[best] == min(scores.values())
        assert answer(Level.CHAMP, state, 0, rng).picks == best


@pytest.mark.parametrize(
    ("dice", "numbers", "move", "reason"),
    [
        ((4, 2), (1, 5), (1, 5), "That is a KNOCKOUT!"),
        ((4, 2), (1, 5, 9), (1, 5), "It is the only way to make it"),
        ((4, 5), ALL_NUMBERS, (9,), "Big numbers are hard to use later"),
    ],
)
def test_advice_gives_the_reason_that_applies(dice, numbers, move, reason):
    best, why = advise(facing(dice, numbers), 0)
    assert (best, english(why)) == (move, reason)


def test_rookie_enters_only_its_own_numbers_at_a_pace_one_can_follow():
    rng = Random(1)
    for state in every_question("subtraction"):
        given = answer(Level.ROOKIE, state, 0, rng)
        assert given.picks and set(given.picks) <= set(state.corners[0].numbers)
        assert 1 <= given.seconds <= 1.5


def test_only_the_lower_levels_slip():
    rookie, contender, champ = (
        sum(sum(each.picks) != 7 for each in answers(race((3, 4)), level)) for level in Level
    )
    assert rookie > contender > champ == 0


@pytest.mark.parametrize("level", Level)
def test_harder_sums_take_longer(level):
    assert mean_seconds(race((1, 2)), level) < mean_seconds(race((5, 6)), level)
    assert mean_seconds(race((3, 3)), level) < mean_seconds(race((3, 3), "subtraction"), level)


def test_more_buttons_take_longer():
    one, three = (facing((3, 3), left, ALL_NUMBERS, race=True) for left in [(6, 9), (1, 2, 3, 9)])
    assert mean_seconds(one, Level.CHAMP) < mean_seconds(three, Level.CHAMP)


def test_reaction_times_are_human():
    for dice, level in product([(1, 1), (5, 6)], Level):
        times = [each.seconds for each in answers(race(dice, "subtraction"), level)]
        assert 1 < min(times) < max(times) < THINKING_TIME


@pytest.mark.parametrize("level", Level)
def test_a_second_try_fits_the_countdown_and_is_not_the_same_slip(level):
    for each in answers(entered(race((5, 6)), 0, (1, 9)), level):
        assert each.seconds < COUNTDOWN
        assert each.picks != (1, 9)


@pytest.mark.parametrize("level", Level)
def test_nobody_enters_the_set_the_rival_has_taken(level):
    state = entered(race((4, 2)), 1, (6,))
    assert (6,) not in {each.picks for each in answers(state, level)}


def test_champ_takes_the_rivals_only_way():
    assert answer(Level.CHAMP, race((4, 5)), 0, Random(1)).picks == (9,)
    state = facing((4, 5), ALL_NUMBERS, (4, 5, 7), race=True)
    assert answer(Level.CHAMP, state, 0, Random(1)).picks == (4, 5)


def test_there_is_no_answer_before_the_roll():
    state = new_game(Rules("addition", 1))
    with pytest.raises(ValueError, match="READY"):
        answer(Level.CHAMP, state, 0, Random(1))
