"""The Pi backend on gpiozero's real lgpio factory, over a stand-in for the lgpio module."""

import sys
from types import ModuleType, SimpleNamespace

import gpiozero.pins.local
import pytest

from kiosk.config import Config
from kiosk.controls import Control, Press
from kiosk.errors import KioskError
from kiosk.hal import gpio_chip
from kiosk.hal.connectors import connected_outputs
from kiosk.hal.monitor import drawing_size, nearest_mode
from kiosk.hal.parts import NoSpeaker
from kiosk.hal.pi import open_pi, systemctl


class Lgpio(ModuleType):
    SET_PULL_NONE, SET_PULL_UP, SET_PULL_DOWN = 128, 32, 64
    BOTH_EDGES, RISING_EDGE, FALLING_EDGE = 3, 1, 2
    OUTPUT = 2

    class error(Exception):
        pass

    def __init__(self):
        super().__init__("lgpio")
        self.opened, self.modes, self.levels, self.callbacks, self.busy = [], {}, {}, {}, set()
        self.gpio_claim_alert = lambda *_: None

    def gpiochip_open(self, chip):
        self.opened.append(chip)
        return 0

    def gpio_claim_input(self, handle, pin, flags=0):
        if pin in self.busy:
            raise self.error("'GPIO busy'")
        self.modes[pin] = flags

    def gpio_claim_output(self, handle, pin):
        self.modes[pin] = self.OUTPUT

    def gpio_free(self, handle, pin):
        self.modes.pop(pin, None)

    def gpio_get_mode(self, handle, pin):
        return self.modes[pin]

    def gpio_read(self, handle, pin):
        return self.levels.get(pin, 1)

    def gpio_write(self, handle, pin, level):
        self.levels[pin] = level

    def callback(self, handle, pin, edges, function):
        self.callbacks[pin] = function
        return SimpleNamespace(cancel=lambda: self.callbacks.pop(pin))


@pytest.fixture
def lgpio(monkeypatch, tmp_path):
    module = Lgpio()
    monkeypatch.setitem(sys.modules, "lgpio", module)
    monkeypatch.setenv("LG_WD", str(tmp_path))
    monkeypatch.setattr(gpiozero.pins.local, "get_pi_revision", lambda: 0xD04170)
    monkeypatch.setattr(gpio_chip, "header_chip", lambda *_: 11)
    yield module
    for name in ("gpiozero.pins.lgpio", "kiosk.hal.open_chip"):
        sys.modules.pop(name, None)


@pytest.mark.needs_linux("the Pi's pins")
def test_a_press_has_the_kernels_time_and_the_pins_are_given_back(lgpio):
    with open_pi(Config(), NoSpeaker()) as hardware:
        assert lgpio.opened == [11]
        assert lgpio.modes[19] == lgpio.modes[5] == lgpio.SET_PULL_UP
        assert [lgpio.levels[pin] for pin in (17, 27, 22, 7)] == [0] * 4
        lgpio.levels[19] = 0
        lgpio.callbacks[19](11, 19, 0, 7_250_000_000)
        assert hardware.wake.is_set()
        assert hardware.buttons.poll(8.0) == [Press(Control.P1_ENTER, 7.25)]
    assert lgpio.levels[7] == 1
    assert not lgpio.modes
    assert not lgpio.callbacks


@pytest.mark.parametrize(
    ("owner", "message"),
    [("lg", r"GPIO8 is busy.*systemctl stop kiosk"), ("spi0 CS0", r"GPIO8.*spi0 CS0.*config\.txt")],
)
@pytest.mark.needs_linux("the Pi's pins")
def test_a_busy_pin_names_its_owner_and_the_cure(lgpio, monkeypatch, owner, message):
    lgpio.busy.add(8)
    monkeypatch.setattr(gpio_chip, "chip_label", lambda device: "pinctrl-rp1")
    monkeypatch.setattr(gpio_chip, "line_owner", lambda device, pin: owner if pin == 8 else None)
    with pytest.raises(KioskError, match=message), open_pi(Config(), None):
        pass


@pytest.mark.parametrize("busy", [19, 17], ids=["input", "output"])
@pytest.mark.needs_linux("the Pi's pins")
def test_a_busy_pin_is_named_at_every_try_and_used_once_it_is_free(lgpio, monkeypatch, busy):
    lgpio.busy.add(busy)
    monkeypatch.setattr(gpio_chip, "chip_label", lambda device: "pinctrl-rp1")
    monkeypatch.setattr(gpio_chip, "line_owner", lambda _, pin: "sysfs" if pin == busy else None)
    kept = []  # as the out-of-order sign keeps an error, and with it whatever was half made
    for _ in range(2):
        with pytest.raises(KioskError, match=f"GPIO{busy} is busy") as raised:
            open_pi(Config(), NoSpeaker()).__enter__()
        kept.append(raised.value)
    lgpio.busy.clear()
    with open_pi(Config(), NoSpeaker()):
        assert busy in lgpio.modes
    assert lgpio.opened == [11]


@pytest.mark.parametrize("module", [None, ModuleType("lgpio")], ids=["missing", "empty"])
@pytest.mark.needs_linux("the Pi's pins")
def test_without_lgpio_it_never_falls_back_to_mock_pins(lgpio, monkeypatch, module):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setitem(sys.modules, "lgpio", module)
    with pytest.raises(KioskError, match="which installs it"), open_pi(Config(), None):
        pass


@pytest.mark.parametrize(
    ("labels", "outcome"),
    [
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: PermissionError(), 11: "pinctrl-rp1"}, 11),
        ({0: PermissionError()}, "gpio group"),
        ({0: "some-other-board"}, "No Raspberry Pi GPIO header"),
    ],
)
def test_the_header_is_found_by_its_label(tmp_path, monkeypatch, labels, outcome):
    def label(device):
        found = labels[int(device.name.removeprefix("gpiochip"))]
        if isinstance(found, Exception):
            raise found
        return found

    for number in labels:
        (tmp_path / f"gpiochip{number}").touch()
    monkeypatch.setattr(gpio_chip, "chip_label", label)
    if isinstance(outcome, int):
        assert gpio_chip.header_chip(tmp_path) == outcome
    else:
        with pytest.raises(KioskError, match=outcome):
            gpio_chip.header_chip(tmp_path)


def test_screens_are_found_by_their_connectors(tmp_path):
    for name, status in {
        "HDMI-A-1": "disconnected",
        "HDMI-A-2": "connected",
        "Writeback-1": "unknown",
    }.items():
        (tmp_path / f"card1-{name}").mkdir()
        (tmp_path / f"card1-{name}" / "status").write_text(f"{status}\n")
    assert connected_outputs(tmp_path) == ["HDMI-A-2"]
    (tmp_path / "card1-HDMI-A-2/status").write_text("disconnected\n")
    assert connected_outputs(tmp_path) == []
    (tmp_path / "card1-HDMI-A-1/status").write_text("unknown\n")
    assert connected_outputs(tmp_path) == ["HDMI-A-1"]


@pytest.mark.parametrize(
    ("wanted", "offered", "mode"),
    [
        ((1920, 1080), [(3840, 2160), (1920, 1200), (1920, 1080), (1280, 720)], (1920, 1080)),
        ((1280, 720), [(1920, 1080), (1280, 800), (1360, 768), (1024, 768)], (1360, 768)),
        ((1920, 1080), [(1366, 768), (1024, 768)], (1366, 768)),
        ((1728, 1080), [(1920, 1200), (1920, 1080), (1680, 1050)], (1680, 1050)),
        ((1920, 1012), [(4096, 2160), (3840, 2160), (1920, 1080), (1280, 720)], (1920, 1080)),
        ((1920, 804), [(3440, 1440), (2560, 1080), (1600, 900), (800, 600)], (1600, 900)),
        ((800, 600), [(1920, 1080), (800, 600)], (800, 600)),
        ((1920, 1080), [(3840, 2160)], (3840, 2160)),
    ],
)
def test_the_mode_is_one_that_the_screen_offers_and_will_not_stretch(wanted, offered, mode):
    assert nearest_mode(wanted, offered[0], offered) == mode


@pytest.mark.parametrize(
    ("native", "drawn"),
    [
        ((3840, 2160), (1920, 1080)),
        ((2160, 3840), (1080, 1920)),
        ((1920, 1200), (1728, 1080)),
        ((800, 480),) * 2,
    ],
)
def test_nothing_is_drawn_larger_than_1080p(native, drawn):
    assert drawing_size(native) == drawn


@pytest.mark.parametrize(("status", "answer"), [(0, None), (1, "--no-ask-password reboot")])
@pytest.mark.needs_linux("a shell")
def test_power_goes_through_systemctl_and_a_refusal_comes_back(
    tmp_path, monkeypatch, status, answer
):
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" >&2\nexit {status}\n')
    (tmp_path / "systemctl").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert systemctl("reboot") == answer
