"""Encoders, as the kernel's event devices show them."""

from random import Random

import pytest

from kiosk.config import load_config
from kiosk.config.names import key_codes
from kiosk.controls import Control, Press, Release
from kiosk.hal.buttons import Buttons
from kiosk.hal.encoders.buttons import EncoderButtons
from kiosk.hal.encoders.device import EV_ABS, EV_KEY, EV_SYN, SYN_DROPPED
from kiosk.hal.encoders.keys import KEY_CODES
from kiosk.testing.encoder import Encoders, EventDevice
from tests.playing import BUILDS, enter, game, roll, start

TRIGGER, HAT_X, HAT_Y = 0x120, 0x10, 0x11
USB = load_config(BUILDS["usb"]).encoder


def joystick(port, buttons=range(TRIGGER, TRIGGER + 12), axes=(0, 1)):
    return EventDevice(f"usb-pi-{port}/input0", buttons, axes)


def keyboard(port):
    return EventDevice(f"usb-pi-{port}/input1", KEY_CODES.values())


class Hub:
    def __init__(self, *devices, bindings=USB, ports=()):
        self.plugged = Encoders({}, lambda: 0.0)
        for device in devices:
            self.plugged.connect(device)
        self.buttons = EncoderButtons(bindings, ports, self.plugged)

    def plug(self, *devices, plugged=True):
        for device in devices:
            self.plugged.connect(device, plugged)
            self.buttons.poll(0)

    def pressed_by(self, device, code=TRIGGER, kind=EV_KEY, value=1):
        device.send(1.0, kind, code, value)
        device.send(1.1, kind, code, 0)
        return [str(e.control) for e in self.buttons.poll(2) if isinstance(e, Press)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("first", "second"), ["12", "21"])
def test_a_race_goes_by_the_kernels_time_however_late_it_is_read(boot, seed, first, second):
    cab = boot(BUILDS["usb"], seed)
    start(cab, "Head to Head", "Addition", "2 players")
    roll(cab, 4, 2)
    cab.tap("p1.6", "p2.6")
    with cab.stalled():
        cab.press(f"p{first}.enter")
        cab.advance(0.001)
        cab.press(f"p{second}.enter")
        cab.advance(0.1)
    assert [6 in left for left in game(cab)["numbers"]] == [first != "1", first != "2"]


def test_encoders_play_with_no_screen(boot):
    cab = boot(BUILDS["usb"])
    cab.unplug("hdmi")
    assert cab.text("hdmi") == []
    start(cab, "Main Event", "Addition", "1 player")
    roll(cab, 4, 2)
    enter(cab, 6)
    assert 6 not in game(cab)["numbers"][0]


def test_what_is_held_at_boot_is_known_and_gives_no_press_until_it_has_been_let_go():
    one = joystick(1)
    one.send(0, EV_KEY, TRIGGER + 11, 1)
    one.send(0, EV_ABS, 0, -1)
    hub = Hub(one)
    assert hub.buttons.found_closed == {Control.SELECT, Control.LEFT}
    assert hub.pressed_by(one) == ["p1.1"]
    one.send(3, EV_KEY, TRIGGER + 11, 0)
    assert hub.buttons.poll(4) == [Release(Control.SELECT, 3)]
    assert hub.pressed_by(one, TRIGGER + 11) == ["select"]


def test_select_held_at_boot_is_named_as_stuck_and_opens_nothing(boot):
    cab = boot(BUILDS["usb"], held=["select"])
    cab.advance(1)
    assert "Stuck: SELECT" in cab.text("hdmi")
    assert "Top Scores" in cab.menu()


def test_a_stick_that_has_yet_to_report_is_not_taken_for_one_held_left():
    one = joystick(1)
    one.axis_range = 0, 255
    hub = Hub(one)
    assert hub.buttons.found_closed == set()
    one.send(1, EV_ABS, 1, 128)  # its first report is of LEFT, so X stays at 0
    assert hub.buttons.poll(1) == [Press(Control.LEFT, 1)]
    assert Hub(one).buttons.found_closed == {Control.LEFT}


def test_what_is_held_as_an_encoder_is_plugged_in_is_ignored_until_it_has_been_let_go():
    hub, one = Hub(), joystick(1)
    one.send(0, EV_KEY, TRIGGER + 11, 1)
    hub.plug(one)
    assert hub.pressed_by(one) == ["p1.1"]
    one.send(0, EV_KEY, TRIGGER + 11, 0)
    assert hub.buttons.poll(0) == []
    assert hub.pressed_by(one, TRIGGER + 11) == ["select"]


@pytest.mark.parametrize("at_boot", [0, 1, 2])
def test_seats_go_by_port_whichever_is_found_first(at_boot):
    two, one = found = joystick(2), joystick(1)
    hub = Hub(*found[:at_boot])
    hub.plug(*found[at_boot:])
    assert hub.pressed_by(one) + hub.pressed_by(two) == ["p1.1", "p2.1"]


def test_both_drop_and_player_twos_returns_first():
    one, two = joystick(1), joystick(2)
    hub = Hub(one, two)
    hub.plug(one, two, plugged=False)
    hub.plug(two)
    assert hub.pressed_by(two) == ["p2.1"]
    hub.plug(one)
    assert hub.pressed_by(one) + hub.pressed_by(two) == ["p1.1", "p2.1"]


def test_one_moved_to_another_port_takes_the_empty_seat_and_a_third_takes_none():
    one, two, moved, third = joystick(2), joystick(3), joystick(4), joystick(1)
    hub = Hub(one, two)
    hub.plug(one, plugged=False)
    hub.plug(moved, third)
    assert [hub.pressed_by(device) for device in (moved, two, third)] == [["p1.1"], ["p2.1"], []]


def test_a_spare_that_stood_in_gives_the_seat_back():
    one, two, spare = joystick(1), joystick(2), joystick(3)
    hub = Hub(one, two, spare)
    hub.plug(one, plugged=False)
    hub.plug(one)
    assert [hub.pressed_by(device) for device in (one, two, spare)] == [["p1.1"], ["p2.1"], []]


def test_two_encoders_that_are_keyboards_too_keep_their_seats():
    one, two, keys = joystick(1), joystick(2), keyboard(1)
    hub = Hub(one, keys, two, keyboard(2))
    hub.plug(one, keys, plugged=False)
    assert hub.pressed_by(two) == ["p2.1"]


def test_a_report_that_comes_during_a_poll_waits_for_a_rival_on_a_device_already_read():
    one, two = joystick(1), joystick(2)
    buttons = Buttons([Hub(one, two).buttons], Random(1))
    two.send(5.004, EV_KEY, TRIGGER, 1)
    assert buttons.poll(5.0) == []
    one.send(5.001, EV_KEY, TRIGGER, 1)
    assert buttons.due == 5.0
    assert buttons.poll(5.005) == [Press(Control.P1_1, 5.001), Press(Control.P2_1, 5.004)]


def test_ports_in_the_config_hold_even_when_one_is_missing_at_boot():
    one, two = joystick(2), joystick(1)
    hub = Hub(two, ports=[one.phys, two.phys])
    assert hub.pressed_by(two) == ["p2.1"]
    hub.plug(one)
    assert hub.pressed_by(one) == ["p1.1"]


@pytest.mark.parametrize("buttons", [range(TRIGGER, TRIGGER + 16), [KEY_CODES["power"]]])
def test_a_keyboard_that_lists_a_joystick_is_passed_over(buttons):
    keys, sham, one, two = keyboard(1), joystick(1, buttons), joystick(2), joystick(3)
    hub = Hub(sham, keys)
    hub.plug(one, two)
    assert hub.pressed_by(one) + hub.pressed_by(two) == ["p1.1", "p2.1"]
    assert hub.pressed_by(sham, buttons[0]) == []
    assert hub.pressed_by(keys, KEY_CODES["space"]) == ["select"]


def test_an_encoder_that_is_a_keyboard_too_plays_when_there_is_no_other():
    stick = joystick(1)
    assert Hub(stick, keyboard(1)).pressed_by(stick) == ["p1.1"]


def test_one_board_that_shows_as_two_joysticks_seats_both():
    one, two = joystick(1), joystick(1)
    hub = Hub(one, two)
    assert hub.pressed_by(one) + hub.pressed_by(two) == ["p1.1", "p2.1"]


@pytest.mark.parametrize(
    ("name", "kind", "code", "value"),
    [
        ("button0", EV_KEY, TRIGGER, 1),
        ("button16", EV_KEY, 0x2C0, 1),
        ("button22", EV_KEY, 0x100, 1),  # SDL counts the codes below the joystick's last
        ("left", EV_ABS, 0, -1),
        ("down", EV_ABS, 1, 1),
        ("right", EV_ABS, HAT_X, 1),
        ("up", EV_ABS, HAT_Y, -1),
        ("up", EV_ABS, HAT_Y + 2, -1),
        ("axis0+", EV_ABS, 0, 1),
        ("axis3-", EV_ABS, 0x28, -1),  # and leaves no gaps between axes
        ("axis4+", EV_ABS, HAT_X, 1),
    ],
)
def test_what_each_name_means(name, kind, code, value):
    buttons = [0x100, *range(TRIGGER, TRIGGER + 16), *range(0x2C0, 0x2C6)]
    board = joystick(1, buttons, [0, 1, 5, *range(HAT_X, HAT_X + 4), 0x28])
    hub = Hub(board, bindings={Control.SELECT: [f"joy1.{name}"]})
    assert hub.pressed_by(board, 5, EV_ABS) == []
    assert hub.pressed_by(board, code, kind, value) == ["select"]


def test_a_control_on_two_inputs_is_held_until_both_let_go_and_repeats_are_no_presses():
    one, keys = joystick(1), keyboard(2)
    hub = Hub(one, keys)
    one.send(1, EV_KEY, TRIGGER, 1)
    for at, value in ((2, 1), (3, 2)):
        keys.send(at, EV_KEY, KEY_CODES["q"], value)
    assert hub.buttons.poll(3) == [Press(Control.P1_1, 1)]
    one.send(4, EV_KEY, TRIGGER, 0)
    assert hub.buttons.poll(4) == []
    keys.send(5, EV_KEY, KEY_CODES["q"], 0)
    assert hub.buttons.poll(5) == [Release(Control.P1_1, 5)]


def test_a_release_lost_from_a_full_queue_leaves_nothing_held():
    one = joystick(1)
    hub = Hub(one)
    one.send(1, EV_KEY, TRIGGER, 1)
    hub.buttons.poll(1)
    one.send(2, EV_KEY, TRIGGER, 0)
    one.queue.clear()
    one.send(3, EV_SYN, SYN_DROPPED, 0)
    assert hub.buttons.poll(3) == [Release(Control.P1_1, 3)]


def test_every_key_has_the_name_that_the_config_gives_it(tmp_path):
    path = tmp_path / "kiosk.toml"
    names = [name for name in KEY_CODES if name in key_codes()]
    path.write_text(f"encoder.left = {names}")
    assert list(load_config(path).encoder[Control.LEFT]) == names
    assert KEY_CODES.keys() - names <= {"ac_back"}  # which pygame 2.1.2 does not have
