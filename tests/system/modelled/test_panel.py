"""The full build's matrix, lamps and OLEDs, on the real lgpio, gpiozero, luma and smbus2."""

import json

import pytest

from kiosk.controls import LAMPS, ROLLS
from tests.system.modelled import debian
from tests.system.modelled.pi import EARLY_PI_5, PI_4, PI_5, ZERO_2_W
from tests.system.modelled.rehearsal import every_number, first_roll_of_a_race, main_event

BOARDS = {"zero-2-w": ZERO_2_W, "4": PI_4, "5": PI_5, "5-on-gpiochip4": EARLY_PI_5}


def numbers(lamps):
    return {lamp for lamp in lamps if lamp[-1].isdigit()}


# The game itself takes a minute.
@pytest.mark.timeout(900)
def test_a_whole_game_matches_the_mock_at_every_press_and_its_scores_are_stored(build, rehearse):
    rehearsal, pi = rehearse(main_event), build()
    pi.play()
    rehearsal.perform(pi)
    assert pi.stop() == 0

    stored = json.loads(debian.run("-m", "kiosk", "scores", "--json", "--data-dir", pi.data))
    assert stored == rehearsal.top_scores
    assert len(stored["main-event-addition"]) == 2
    assert pi.journal.oleds.keys() == {"oled1", "oled2"}
    assert not any(oled.on for oled in pi.journal.oleds.values())


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_each_board_answers_a_press_and_is_dark_from_start_to_exit(build, board):
    pi = build(board=board)
    pi.play()
    at_the_menu = pi.journal.lit | ROLLS  # which pulse
    assert all(lighting.lit <= at_the_menu for lighting in pi.journal.lightings)
    assert at_the_menu != set(LAMPS)

    for _ in ("Main Event", "Addition", "1 player"):
        pi.tap("select")
    pi.tap("p1.enter")
    pi.wait_for("the game's ROLL to light", lambda: {"p1.9", "p1.roll"} <= pi.journal.lit)
    in_play, seen = pi.journal.lit, len(pi.journal.lightings)
    assert pi.stop() == 0
    assert all(lighting.lit <= in_play for lighting in pi.journal.lightings[seen:])
    assert not pi.journal.lit


def test_pins_that_are_given_back_and_claimed_again_at_once_still_report_edges(build):
    pi = build()
    pi.start_python("-m", "tests.system.modelled.reopening", "40")
    assert pi.process.wait(debian.PATIENCE) == 0, pi.log
    assert pi.output.split() == ["heard"] * 40


@pytest.mark.parametrize("microseconds", [4, 8, 50])
def test_on_columns_that_rise_slowly_each_number_is_one_press(build, rehearse, microseconds):
    rehearsal, pi = rehearse(every_number), build(rise_time=microseconds / 1e6)
    pi.play()
    rehearsal.perform(pi)
    assert len(numbers(rehearsal.lamps[-1] ^ rehearsal.lamps[-19])) == 18


def test_a_change_of_lamps_costs_one_ioctl_for_each_edge(build, rehearse):
    pi = build()
    pi.play()
    rehearse(first_roll_of_a_race).perform(pi)
    pi.tap("p1.5")
    # At most three edges for each of 24 bits, and the latch's.
    assert 2 * 24 < pi.journal.lightings[-1].ioctls <= 3 * 24 + 1
