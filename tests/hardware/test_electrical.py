"""What lasts only microseconds: wires that rise slowly, and the moment a pin is claimed."""

from math import inf
from threading import Event
from time import perf_counter

import pytest

from kiosk.config import Config
from kiosk.controls import Control, Press
from kiosk.hal.matrix import MatrixButtons
from kiosk.hal.pins import Pins
from kiosk.hal.shift_register import ShiftRegisterLamps
from kiosk.testing.board import Board, WiredPin
from kiosk.testing.rig import VirtualClock

CONFIG = Config()
NUMBERS = list(CONFIG.matrix.crossings)


class SlowWire:
    """An input that goes on reading low for a while after it has been let go."""

    def __init__(self, pins, number, on_edge, rise_time):
        self._on_edge, self._rise_time, self._high_from = on_edge, rise_time, -inf
        self._line = pins.input(number, self._note_edge)

    def _note_edge(self, at, level):
        self._high_from = perf_counter() + self._rise_time
        self._on_edge(at, level)

    @property
    def state(self):
        return self._line.state and perf_counter() >= self._high_from


class SlowPins:
    def __init__(self, pins, rise_time):
        self.input = lambda number, on_edge: SlowWire(pins, number, on_edge, rise_time)
        self.output = pins.output


def presses_seen(closed, rise_time):
    clock = VirtualClock()
    board = Board(CONFIG, clock)
    pins = Pins(board.factory)
    matrix = MatrixButtons(SlowPins(pins, rise_time), CONFIG.matrix, CONFIG.timings, Event())
    for control in closed:
        board.set_contact(control, True)
    events = [event for millisecond in range(20) for event in matrix.poll(millisecond / 1000)]
    pins.close()
    return [event.control for event in events if isinstance(event, Press)]


@pytest.mark.parametrize("microseconds", [4, 8, 50])
def test_on_columns_that_rise_slowly_each_number_is_one_press(microseconds):
    for closed in [*([number] for number in NUMBERS), NUMBERS[::2]]:
        assert presses_seen(closed, microseconds / 1e6) == closed


def test_a_column_that_never_rises_does_not_stop_the_scan():
    assert presses_seen([Control.P1_2], inf) == [Control.P1_2, Control.P1_5, Control.P1_8]


def test_only_the_lamps_asked_for_ever_light_from_the_first_claim_to_the_last(monkeypatch):
    board, seen = Board(CONFIG, VirtualClock()), [frozenset()]

    def watched(change):
        def change_and_look(pin, value):
            change(pin, value)
            if board.lit != seen[-1]:
                seen.append(board.lit)

        return change_and_look

    for name in ("_set_function", "_set_state"):
        monkeypatch.setattr(WiredPin, name, watched(getattr(WiredPin, name)))
    pins = Pins(board.factory)
    lamps = ShiftRegisterLamps(pins, CONFIG.lamps)
    lamps.show(frozenset({Control.P2_7}))
    lamps.close()
    pins.close()
    assert seen == [set(), {Control.P2_7}, set()]
