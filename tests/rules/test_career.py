"""Career's ladder, its pads, and its model children."""

from random import Random

import pytest

from kiosk.arithmetic.facts import FACTS, operation_of
from kiosk.arithmetic.pads import button_for, is_right, pads_for
from kiosk.club import career
from kiosk.club.boxers import Boxer
from kiosk.club.career import Kind
from kiosk.club.ladder import BY_KEY, GYMS
from kiosk.sound.voice import speech
from tests.club import ADA
from tools import answering, careers
from tools.careers import ABILITIES, Guessing, Steady, live
from tools.sounds.script import LANGUAGES

EVERY_FACT = [fact for facts in FACTS.values() for fact in facts]


def test_the_ladder_has_every_fact_and_a_rival_and_a_prize_for_each_gym():
    assert sorted(fact for gym in GYMS for fact in gym.own_facts) == sorted(EVERY_FACT)
    assert len(EVERY_FACT) > 400
    assert len({gym.rival for gym in GYMS}) == len({gym.prize for gym in GYMS}) == len(GYMS)


@pytest.mark.parametrize("answer", range(1, 145))
def test_exactly_one_pad_is_right_and_typing_the_digits_picks_it(answer):
    luck = Random(answer)
    for stride in range(1, 13):
        pads = pads_for(answer, stride, luck)
        assert len(set(pads)) == 9 and min(pads) > 0
        assert [b for b in range(1, 10) if is_right((b,), pads, answer)] == [button_for(answer)]
        assert is_right(tuple(map(int, str(answer).replace("0", ""))), pads, answer)


def test_every_lesson_reaches_the_answer_and_can_be_spoken_in_every_language():
    for fact in EVERY_FACT:
        steps = operation_of(fact.operation).steps(*fact.operands)
        assert steps[-1].result == fact.target
        for line in (line for step in steps for line in (step.tip, step.line) if line):
            assert all(speech(line, language) for language in LANGUAGES), line


def test_what_was_shown_in_other_games_is_not_tried_again():
    memory = tuple((fact, (2.0,)) for fact in BY_KEY["dice-to-12"].facts)
    assert career.home_gym(Boxer(ADA, memory)).key == "bonds"


@pytest.mark.parametrize("knows", [0, 3, 10, 15])
def test_a_newcomer_is_placed_in_three_bouts_near_what_it_knows(knows):
    child = Steady(careers.Ability(knows, 0.3, 3.0, 0.0, 0.0), Random(knows))
    placed = [bout for bout in live(child, 4) if bout.kind is not Kind.TRY_OUT]
    assert abs(placed[0].place - knows) <= 1


def test_a_quick_model_child_still_has_something_new_after_sixty_bouts():
    bouts = list(live(Steady(ABILITIES["Quick, knows + and −"], Random(1))))
    assert bouts[-1].place < len(GYMS) - 1 and any(bout.new_facts for bout in bouts[-6:])


def test_a_model_guesser_wins_nothing():
    bouts = list(live(Guessing(ABILITIES["Struggling"], Random(1))))
    assert not any(bout.title or bout.stars or bout.knockout for bout in bouts)


def test_a_struggling_model_child_is_mostly_right_and_never_waits_long():
    found = careers.study(Steady, ABILITIES["Struggling"], children=2)
    assert found.least_right >= 0.75 and found.wait_for_anything <= 3


def test_no_way_of_guessing_gets_two_sums_in_five():
    assert max(answering.best_guess(gym, Random(1))[0] for gym in GYMS) < 0.4
