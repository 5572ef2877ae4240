"""The desk build's lamps: their driver, set-up and Run checks."""

import logging
from threading import Event

import pytest

from kiosk.config import load_config
from kiosk.config.reader import parse_config
from kiosk.controls import Control
from kiosk.errors import KioskError
from kiosk.hal import lamp_boards
from kiosk.hal.lamp_boards import BoardLamps, silent_boards
from kiosk.hal.oled_model import I2cBus
from kiosk.testing.lamp_boards import LampBoards, WriterAtOnce
from tests.playing import BUILDS, lit, start
from tests.set_up.builder import Builder
from tests.set_up.test_guide import config_of, summary

WIRING = load_config(BUILDS["desk"]).lamps
ROLL = frozenset({Control.P1_ROLL})


class Bus(I2cBus):
    """Keeps what is written, and can be made to hang."""

    def __init__(self):
        self.boards, self.written = LampBoards(WIRING), []
        self.free, self.roll_is_lit = Event(), Event()
        self.free.set()
        super().__init__(self.boards.at)

    def write_i2c_block_data(self, address, control, data):
        self.free.wait()
        super().write_i2c_block_data(address, control, data)
        self.written.append((address, control, *data))
        if self.boards.lit == ROLL:
            self.roll_is_lit.set()


def test_every_lamp_is_put_out_at_first_and_then_only_changes_are_sent():
    bus = Bus()
    lamps = BoardLamps(WIRING, lambda port: bus, WriterAtOnce)
    assert not bus.boards.lit
    bus.written.clear()
    lamps.show(ROLL)
    lamps.show(ROLL)
    # The timer's "set duty", for pin 13 of the third board, as Adafruit's own driver spells it.
    assert bus.written == [(0x3E, 0x08, 0x01, 13, 153, 0)]


def test_a_bus_that_hangs_holds_up_nobody_and_closing_puts_the_lamps_out():
    bus = Bus()
    bus.free.clear()
    lamps = BoardLamps(WIRING, lambda port: bus)
    lamps.show(ROLL)
    assert bus.written == []
    bus.free.set()
    assert bus.roll_is_lit.wait(30)
    lamps.close()
    assert not bus.boards.lit


def test_a_board_that_lost_its_power_unseen_is_put_right_with_no_press(monkeypatch):
    monkeypatch.setattr(lamp_boards, "REPEAT_EVERY", 0.01)
    bus = Bus()
    lamps = BoardLamps(WIRING, lambda port: bus)
    lamps.show(ROLL)
    assert bus.roll_is_lit.wait(30)
    bus.boards.plug(6, True)
    bus.roll_is_lit.clear()
    assert bus.roll_is_lit.wait(30)
    lamps.close()


def test_with_no_bus_nothing_answers_and_nothing_breaks():
    def no_bus(port):
        raise FileNotFoundError("/dev/i2c-1")

    assert silent_boards(WIRING, no_bus) == [1, 2, 3, 4, 5, 6]
    BoardLamps(WIRING, no_bus, WriterAtOnce).close()


def test_a_missing_board_leaves_the_rest_lit_and_is_logged_once(boot, caplog):
    cab = boot(BUILDS["desk"])
    cab.unplug("lamps1")
    with caplog.at_level(logging.WARNING):
        start(cab, "Main Event", "Addition", "1 player", dice=(4, 5))
        cab.tap("p1.roll")
        cab.settle()
    assert {"p1.2", "p1.9"} <= lit(cab) and not {"p1.1", "p1.8"} & lit(cab)
    assert caplog.text.count("0x3A does not answer") == 1


@pytest.mark.parametrize("plugged", [True, False])
def test_run_checks_asks_the_boards(boot, plugged):
    cab = boot(BUILDS["desk"])
    cab.plug("lamps5", plugged)
    found = {
        each.check: each for each in cab.backstage.cabinet.services.errands._machine.findings()
    }
    assert found["lamp boards"].ok == plugged


def test_set_up_tells_the_desk_build_from_the_usb_one_by_its_lamp_boards():
    builder = Builder("desk")
    assert config_of(builder.set_up()).lamps == WIRING
    assert summary(builder).startswith("Every button works")
    assert not config_of(Builder("usb").set_up()).lamps.enabled


def test_set_up_names_a_board_that_does_not_answer():
    builder = Builder("desk")
    builder.silent_boards = [2]
    assert config_of(builder.set_up()).lamps == WIRING
    assert summary(builder) == "Lamp board 2 does not answer"


def test_with_every_board_unplugged_set_up_comes_again():
    builder = Builder("desk")
    builder.silent_boards = range(1, 7)
    assert builder.set_up().unfinished
    assert "RESET is dead" in summary(builder)


@pytest.mark.parametrize(
    ("lamps", "said"),
    [
        ("addresses = [0x3A, 0x3A]", "its own address"),
        ("addresses = [0x3C]\norder = []", "its own address"),
        ("addresses = [0x3A]", "only 4 sockets"),
        ("addresses = [0x20]", "from 0x3A to 0x49"),
    ],
)
def test_wrong_addresses_are_refused(lamps, said):
    with pytest.raises(KioskError, match=said):
        parse_config(f'[lamps]\ndriver = "seesaw"\n{lamps}', "kiosk.toml")
