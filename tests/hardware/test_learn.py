"""`kiosk wiring --learn`: a builder presses what is asked for, and the new config plays."""

import re
import shutil
from collections import deque

import pytest

from kiosk.config import load_config
from kiosk.controls import Control, Press
from kiosk.diagnosis import learn
from kiosk.errors import KioskError
from kiosk.hal.encoders.buttons import EncoderButtons
from kiosk.hal.encoders.device import EV_ABS, EV_KEY
from kiosk.hal.encoders.keys import KEY_CODES
from kiosk.testing.encoder import Encoders, EventDevice
from kiosk.text.language import english
from tests.playing import BUILDS

ASKED = [control for control in Control if control is not Control.RESET]
BUTTONS = [*range(0x120, 0x130), *range(0x2C0, 0x2C6)]


def one_board_for_two():
    board = EventDevice("usb-1/input0", BUTTONS, range(5))
    board.send(0, EV_ABS, 4, -1)  # a trigger, which rests at one end
    sticks = [(board, EV_ABS, 3, -1), (board, EV_ABS, 3, 1), (board, EV_ABS, 0, 1)]
    return [(board, EV_KEY, code, 1) for code in BUTTONS] + sticks


def two_boards_the_wrong_way_round():
    left, right = (EventDevice(f"usb-{port}/input0", BUTTONS) for port in (2, 1))
    wires = [(board, EV_KEY, code, 1) for board in (left, right) for code in BUTTONS[:11]]
    return wires + [(left, EV_KEY, code, 1) for code in BUTTONS[11:14]]


def a_keyboard():
    board = EventDevice("usb-1/input0", KEY_CODES.values())
    keys = "lctrl lalt space lshift z x c v 1 5 return a s q w i k j l 2 6 escape left right up"
    return [(board, EV_KEY, KEY_CODES[key], 1) for key in keys.split()]


def tap(device, kind, code, value, rest=0):
    device.send(1, kind, code, value)
    device.send(1, kind, code, rest)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command. Each prompt is answered by the next wire, or not at all for None."""

    def run(wires):
        plugged, answers, now = Encoders({}, float), deque(wires), [0.0]
        plugged.close = lambda: None
        for device in dict.fromkeys(wire[0] for wire in wires if wire):
            plugged.connect(device)
        run.said, run.plugged = [], plugged

        def say(question):
            run.said.append(english(question.words))
            if answers and (wire := answers.popleft()):
                tap(*wire)

        def sleep(seconds):
            now[0] += seconds

        def learner(plugged, timeout, _):
            return real(plugged, timeout, say, lambda: now[0], sleep)

        monkeypatch.setattr(learn, "event_devices", lambda *_: plugged)
        monkeypatch.setattr(learn, "Learner", learner)
        assert learn.learn_command(run.path, 1) == 0
        return load_config(run.path)

    monkeypatch.setattr(learn.System, "is_active", lambda self, unit: False)
    real, run.path = learn.Learner, tmp_path / "kiosk.toml"
    return run


@pytest.mark.parametrize("build", ["full", "simple", "usb", None])
@pytest.mark.parametrize("wiring", [one_board_for_two, two_boards_the_wrong_way_round, a_keyboard])
def test_every_button_then_works(run, wiring, build):
    if build:
        shutil.copy(BUILDS[build], run.path)
    before, wires = load_config(BUILDS.get(build)), wiring()
    config = run(wires)
    buttons = EncoderButtons(config.encoder, config.joysticks.ports, run.plugged)
    buttons.poll(2)
    for control, wire in zip(ASKED, wires, strict=True):
        tap(*wire)
        assert [e.control for e in buttons.poll(2) if isinstance(e, Press)] == [control]
    assert config.buttons == {Control.RESET: before.buttons[Control.RESET]}
    assert not config.matrix.enabled
    assert (config.hdmi, config.oleds, config.lamps) == (before.hdmi, before.oleds, before.lamps)


def test_the_desk_build_is_asked_for_reset_too_and_keeps_its_lamps(run):
    shutil.copy(BUILDS["desk"], run.path)
    wires = two_boards_the_wrong_way_round()
    config = run([*wires, (wires[0][0], EV_KEY, BUTTONS[14], 1)])
    assert config.encoder.keys() == set(Control)
    assert (config.buttons, config.lamps) == ({}, load_config(BUILDS["desk"]).lamps)


def test_the_old_file_is_kept_and_so_are_the_other_sections_comments(run):
    shutil.copy(BUILDS["usb"], run.path)
    run(a_keyboard())
    run(one_board_for_two())
    assert run.path.with_name("kiosk.toml.old-1").read_text() == BUILDS["usb"].read_text()
    assert '"lctrl"' in run.path.with_name("kiosk.toml.old-2").read_text()
    assert "rewrites this section.\n[encoder]\n" in run.path.read_text()
    comments = [re.findall("#.*", path.read_text()) for path in (run.path, BUILDS["usb"])]
    assert [line for line in comments[1] if "LEFT and RIGHT" not in line] == comments[0]
    assert 'right = "joy1.axis3+"' in run.path.read_text()


def test_a_config_typed_in_capitals_on_windows_is_rewritten_too(run):
    run.path.write_bytes(
        b'\xef\xbb\xbfEncoder.LEFT = "f1"\r\n[HDMI]\r\nRotate = 90\r\n[encoder.p1]\r\n1 = "f2"'
    )
    config = run(a_keyboard())
    assert (config.encoder[Control.LEFT], config.hdmi.rotate) == (("left",), 90)


def test_a_button_pressed_twice_is_asked_for_again(run):
    wires = a_keyboard()
    assert run([wires[0], *wires]).encoder[Control.P1_2] == ("lalt",)
    assert "That is P1 1 already. Press P1 2" in run.said


def test_a_trigger_that_springs_back_is_not_the_next_button(run):
    wires = one_board_for_two()
    wires[1] = wires[1][0], EV_ABS, 4, 1, -1
    learnt = run(wires).encoder
    assert learnt[Control.P1_2] + learnt[Control.P1_3] == ("joy1.axis4+", "joy1.button2")


def test_it_will_not_take_presses_from_under_the_running_cabinet(run, monkeypatch):
    monkeypatch.setattr(learn.System, "is_active", lambda self, unit: True)
    with pytest.raises(KioskError, match="systemctl stop kiosk"):
        run(a_keyboard())


def test_a_control_on_a_pin_stays_there_if_it_is_not_pressed(run):
    wires = a_keyboard()
    wires[ASKED.index(Control.P1_ENTER)] = None
    assert run(wires).buttons == {Control.P1_ENTER: 19, Control.RESET: 4}


@pytest.mark.parametrize(
    ("wires", "message"), [(a_keyboard()[:4], "P1 5 was not pressed"), ([], "No keyboard")]
)
def test_nothing_is_written_unless_every_control_has_a_place(run, wires, message):
    shutil.copy(BUILDS["usb"], run.path)
    with pytest.raises(KioskError, match=message):
        run(wires)
    assert [path.read_text() for path in run.path.parent.iterdir()] == [BUILDS["usb"].read_text()]
