"""`kiosk doctor`, on a pretend Pi in a folder."""

import json
import re
import shutil
from types import SimpleNamespace

import pytest

from kiosk.cli import main
from kiosk.diagnosis import doctor
from kiosk.diagnosis.system import System
from kiosk.diagnosis.trials import NO_KMSDRM, PASSED
from kiosk.errors import KioskError
from kiosk.hal import gpio_chip
from kiosk.hal.buses import i2c_number
from kiosk.hal.encoders.device import Device
from kiosk.hal.oled_model import Controller, I2cBus
from kiosk.loop.vitals_watch import VitalsWatch
from kiosk.scenes.operator.findings import CHECKS, KINDS, explained
from kiosk.testing import MockCabinet
from kiosk.testing.encoder import EventDevice
from kiosk.text.language import codes, language
from tests.playing import BUILDS, faults_in, operate, words

SPEED = "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
HEAT = "sys/class/thermal/thermal_zone0/temp"
ALARM = "sys/class/hwmon/hwmon1/in0_lcrit_alarm"
HDMI = "sys/class/drm/card1-HDMI-A-1/status"
CLIENTS = "sys/kernel/debug/dri/1/clients"
PINMUX = "sys/kernel/debug/pinctrl/3f200000.gpio-pinctrl-bcm2835/pinmux-pins"
OVERLAY = b"""tmpfs-root /media/root-rw tmpfs rw 0 0
overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay,workdir=/w 0 0
"""
HEALTHY = {
    PINMUX: b"pin 2 (gpio2): 3f804000.i2c (GPIO UNCLAIMED) function alt0 group gpio2\n"
    b"pin 18 (gpio18): (MUX UNCLAIMED) pinctrl-bcm2835:530\n",
    # Another controller's pins, which have the same names.
    "sys/kernel/debug/pinctrl/7d504100.pinctrl-pinctrl-bcm2712/pinmux-pins": b"pin 24 (gpio24): "
    b"107d50c000.serial (GPIO UNCLAIMED) function uart0 group gpio24\n",
    "proc/device-tree/model": b"Raspberry Pi Zero 2 W Rev 1.0\0",
    "proc/asound/cards": b" 0 [vc4hdmi        ]: vc4-hdmi - vc4-hdmi\n",
    "proc/asound/pcm": b"00-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1\n",
    "dev/snd/controlC0": b"",
    "dev/snd/pcmC0D0p": b"",
    CLIENTS: b"   kiosk   612   1   y    y   999   0\n   kiosk   612 128   n    n   999   0\n",
    "dev/gpiochip0": b"pinctrl-bcm2835",
    "dev/i2c-1": b"",
    "dev/dri/card1": b"",
    SPEED: (400_000).to_bytes(4),
    HDMI: b"connected\n",
    "kiosk.toml": b"",
    "usr/bin/raspi-config": b"",
    "data/note": b"",
}


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = SimpleNamespace(oleds={0x3C: Controller("ssd1306"), 0x3D: Controller("ssd1306")})
    pi.answers = {
        "is-enabled kiosk": "enabled",
        "is-active kiosk": "active",
        "show --value -p MainPID kiosk": "612",
        "get_throttled": "throttled=0x0",
    }
    pi.as_root = False
    pi.library, pi.root, pi.trials, pi.owners, pi.encoders = lambda: None, tmp_path, {}, {}, []

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.parent.chmod(0o777)
        path.write_bytes(content)
        path.chmod(0o666)

    def findings():
        system = System(
            tmp_path,
            run=lambda *command: pi.answers.get(" ".join(command[1:]), ""),
            open_bus=lambda port: I2cBus(pi.oleds),
            load_pin_library=pi.library,
            trial=lambda name, subject: pi.trials.get(name, PASSED),
            encoders=lambda: pi.encoders,
            user=lambda: pytest.importorskip("pwd").getpwnam("nobody"),
            asked_by_root=pi.as_root,
        )
        found = doctor.Doctor(system, tmp_path / "kiosk.toml", tmp_path / "data").examine()
        return {finding.check: finding for finding in found}

    def failures():
        return {check: f"{f.detail}. {f.fix}" for check, f in findings().items() if not f.ok}

    for name, content in HEALTHY.items():
        write(name, content)
    monkeypatch.setattr(gpio_chip, "chip_label", lambda device: device.read_text())
    monkeypatch.setattr(gpio_chip, "line_owner", lambda device, pin: pi.owners.get(pin))
    pi.write, pi.findings, pi.failures = write, findings, failures
    return pi


def no_lgpio():
    raise KioskError("It is missing. Install it.")


def test_a_healthy_pi_passes_and_its_oleds_are_sent_nothing(pi):
    assert pi.failures() == {}
    assert [oled.bytes_received for oled in pi.oleds.values()] == [0, 0]


@pytest.mark.parametrize(
    ("harm", "check", "fix"),
    [
        (lambda pi: pi.write("kiosk.toml", b"hdmi.sise = 1"), "config", "Did you mean"),
        (lambda pi: pi.write("proc/device-tree/model", b"Other"), "model", "window"),
        (lambda pi: setattr(pi, "library", no_lgpio), "pin library", "Install"),
        (lambda pi: pi.write("dev/gpiochip0", b"other"), "gpio chip", "on a Pi"),
        (lambda pi: (pi.root / "dev/i2c-1").chmod(0o600), "permissions", "usermod -aG"),
        (lambda pi: (pi.root / "dev/i2c-1").unlink(), "buses", "install.sh"),
        (lambda pi: pi.write("dev/spidev0.0", b""), "buses", "do_spi 1"),
        (lambda pi: pi.write(SPEED, (100_000).to_bytes(4)), "i2c speed", "baudrate=400000"),
        (lambda pi: pi.oleds[0x3D].plug(False), "oled addresses", "[oled2]"),
        (lambda pi: pi.owners.update({4: "onewire@4"}), "pins", "GPIO4 is busy: onewire@4"),
        (
            lambda pi: pi.write(
                PINMUX, b"pin 18 (gpio18): 3f20.i2s (GPIO UNCLAIMED) function alt0"
            ),
            "pins",
            "GPIO18 is busy: 3f20.i2s",
        ),
        (
            lambda pi: pi.write(PINMUX, b"pin 19 (gpio19): device 3f20.i2s function alt0 group x"),
            "pins",
            "GPIO19 is busy: 3f20.i2s",
        ),
        (lambda pi: pi.write("kiosk.toml", b'encoder.left = "joy1.left"'), "encoders", "--learn"),
        (lambda pi: pi.write("kiosk.toml", b'encoder.left = "+"'), "encoders", "kp_plus"),
        (lambda pi: pi.trials.update(picture=NO_KMSDRM), "video driver", "python3-pygame"),
        (lambda pi: pi.trials.update(picture="libGLESv2.so.2: no"), "video driver", "libgles2"),
        (lambda pi: pi.write(CLIENTS, b"  kms cube  77  1  y  y  0  0"), "hdmi", "kms cube"),
        (lambda pi: pi.write(CLIENTS, b""), "hdmi", "has not opened HDMI-A-1"),
        (
            lambda pi: pi.write("kiosk.toml", b'sound.device = "typo"'),
            "audio",
            'one of "vc4-hdmi, MAI PCM i2s-hifi-0"',
        ),
        (lambda pi: pi.trials.update(sound="no"), "audio", 'outputs are "vc4-hdmi, MAI'),
        (lambda pi: pi.write("proc/self/mounts", OVERLAY), "data folder", "disable_overlayfs"),
        (
            lambda pi: pi.answers.update(
                {"show --value -p StatusText kiosk": "Cannot start: A. B"}
            ),
            "service",
            "Cannot start: A. B",
        ),
        (
            lambda pi: pi.answers.update({"is-active display-manager": "active"}),
            "video driver",
            "multi-user",
        ),
        (lambda pi: pi.write("proc/asound/cards", b"--- no soundcards ---"), "audio", "USB sound"),
        (
            lambda pi: pi.answers.update(get_throttled="throttled=0x50000"),
            "under-voltage",
            "supply",
        ),
        (lambda pi: pi.write(HEAT, b"81000\n"), "temperature", "heat sink"),
        (lambda pi: (pi.root / "data").chmod(0o755), "data folder", "chown"),
        (lambda pi: pi.write("data/kiosk.db", b"garbage" * 999), "data folder", "kiosk restore"),
        (lambda pi: pi.answers.pop("is-active kiosk"), "service", "journalctl"),
    ],
)
def test_each_fault_fails_its_own_check_and_has_a_fix(pi, harm, check, fix):
    harm(pi)
    failures = pi.failures()
    assert list(failures) == [check]
    assert fix in failures[check]
    assert pi.findings()[check].fix
    assert explained(pi.findings()[check]).fix


@pytest.mark.parametrize("code", codes())
def test_no_fix_for_an_operator_needs_a_shell(code):
    fixes = [check.fix for check in CHECKS.values()] + [fix for _, fix in KINDS.values()]
    assert not re.search(r"sudo|SSH|`|/|\.txt|=", " ".join(map(language(code).say, fixes)))


class TestOnDebian:
    @pytest.fixture(autouse=True)
    def debian(self, pi):
        """A Pi 4, on which number 1 has gone to an HDMI socket."""
        (pi.root / "usr/bin/raspi-config").unlink()
        del pi.answers["get_throttled"]
        shutil.rmtree(pi.root / "sys/bus/i2c")
        for number, node in ((1, "i2c@7ef04500"), (2, "i2c@7e804000")):
            pi.write(f"tree/{node}/clock-frequency", (100_000).to_bytes(4))
            pi.write(f"dev/i2c-{number}", b"")
            (bus := pi.root / f"sys/bus/i2c/devices/i2c-{number}").mkdir(parents=True)
            (bus / "of_node").symlink_to(pi.root / "tree" / node)

    def test_it_passes_and_the_headers_bus_is_found_whatever_its_number(self, pi):
        assert pi.failures() == {}
        assert pi.findings()["buses"].detail.startswith("i2c-2;")
        assert pi.findings()["under-voltage"].kind == "unknown"
        assert [i2c_number(port, pi.root) for port in (1, 3)] == [2, 3]

    def test_an_hdmi_sockets_bus_is_not_taken_for_the_headers(self, pi):
        shutil.rmtree(pi.root / "sys/bus/i2c/devices/i2c-2")
        assert "header's I²C bus is off" in pi.failures()["buses"]
        pi.write("kiosk.toml", BUILDS["simple"].read_bytes())
        pi.write(PINMUX, b"")
        assert pi.failures() == {}

        pi.write("sys/bus/platform/devices/fe215040.serial/driver", b"")
        assert "serial port is on, and claims GPIO14" in pi.failures()["buses"]

    def test_no_fix_names_what_debian_lacks_or_tells_root_to_use_sudo(self, pi):
        pi.as_root = True
        pi.write("dev/spidev0.0", b"")
        pi.write("proc/self/mounts", OVERLAY)
        (pi.root / "dev/i2c-2").chmod(0o600)
        shutil.rmtree(pi.root / "sys/class/drm")
        failures = pi.failures()
        assert {"buses", "data folder", "permissions", "video driver"} <= failures.keys()
        assert not re.search("sudo|raspi-config|dtoverlay|dtparam|adduser", str(failures))


@pytest.mark.parametrize(
    ("reading", "well", "ill", "check", "said"),
    [
        (ALARM, b"0", b"1", "under-voltage", "power supply was too weak"),
        (HEAT, b"79900", b"80000", "temperature", "pi was too hot"),
    ],
)
def test_an_ailment_in_play_is_known_after_a_reboot_until_the_operator_has_been(
    pi, reading, well, ill, check, said
):
    pi.write("sys/class/hwmon/hwmon1/name", b"rpi_volt\n")
    data = pi.root / "data"
    for _boot in range(2):
        with MockCabinet(data) as cab:
            vitals_watch = VitalsWatch(cab.backstage.store, pi.root)
            for second, level in enumerate((well, ill, ill, well)):
                pi.write(reading, level)
                vitals_watch.look(second)
    assert len(faults_in(data)) == 1
    assert check in pi.failures()
    with MockCabinet(data) as cab:
        assert said in words(cab)
        operate(cab, "Exit")
        operate(cab, "Audits", "Recent faults")
        assert said in words(cab)
    assert check not in pi.failures()


def test_with_no_screen_the_screens_sound_card_is_no_use_either(pi):
    pi.write(HDMI, b"disconnected")
    assert list(pi.failures()) == ["hdmi", "audio"]
    assert "Plug one in" in pi.failures()["hdmi"]
    shutil.rmtree(pi.root / "sys/class/drm")
    assert "vc4-kms-v3d" in pi.failures()["video driver"]


def test_a_connector_that_cannot_tell_is_tried_and_can_be_forced(pi):
    pi.write(HDMI, b"unknown")
    assert pi.failures() == {}
    pi.write(CLIENTS, b"")
    assert "video=HDMI-A-1" in pi.failures()["hdmi"]


def test_the_cabinets_own_pins_and_sound_are_not_held_against_it(pi):
    pi.owners[4], pi.trials["sound"] = "lg", "Device or resource busy"
    pi.write("proc/asound/card0/pcm0p/sub0/status", b"state: RUNNING")
    assert pi.failures() == {}
    del pi.answers["is-active kiosk"]
    assert "another program" in pi.failures()["pins"]


@pytest.mark.parametrize(("blocked", "tried"), [(18, 26), (26, 18)])
def test_the_pin_that_stops_the_service_is_named_even_during_one_of_its_tries(pi, blocked, tried):
    del pi.answers["is-active kiosk"]
    pi.owners.update({blocked: "sysfs", tried: "lg"})
    assert f"GPIO{blocked} is busy: sysfs" in pi.failures()["pins"]


def test_oleds_may_be_left_out_as_long_as_there_is_hdmi(pi):
    pi.oleds.clear()
    assert pi.failures() == {}
    pi.write("kiosk.toml", b"hdmi.enabled = false")
    assert list(pi.failures()) == ["oled addresses"]


def test_joysticks_are_listed_by_seat_and_port(pi):
    pi.write("kiosk.toml", b'encoder.left = "joy1.left"\nencoder.right = ["joy2.left", "q"]')
    pi.encoders += [Device(EventDevice(f"usb-{n}/input0", [0x120])) for n in (2, 1)]
    assert pi.findings()["encoders"].detail == 'joy1 at "usb-1/input0", joy2 at "usb-2/input0"'
    del pi.encoders[0]
    assert "RIGHT is on a keyboard or joy2" in pi.failures()["encoders"]


def test_a_containers_overlay_on_a_real_disk_is_not_taken_for_one_in_memory(pi):
    pi.write("proc/self/mounts", OVERLAY.replace(b" tmpfs ", b" ext4 "))
    assert pi.failures() == {}


@pytest.mark.needs_linux("the Pi's doctor")
def test_the_command_prints_a_line_for_each_check_or_json(capsys, tmp_path):
    options = ["--config", str(tmp_path / "none.toml"), "--data-dir", str(tmp_path)]
    assert main(["doctor", *options]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert main(["doctor", "--json", *options]) == 1
    report = json.loads(capsys.readouterr().out)
    assert [line.startswith("ok") for line in lines] == [check["ok"] for check in report["checks"]]
    assert all(check["fix"] for check in report["checks"] if not check["ok"])
