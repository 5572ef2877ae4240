"""A cabinet that cannot start, and one that is stopped as it starts."""

import fnmatch
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from kiosk.config import Config, load_config
from kiosk.config.reader import salvage_config
from kiosk.diagnosis import retrying
from kiosk.diagnosis.sign import Sign
from kiosk.display.hdmi import out_of_order as on_hdmi
from kiosk.display.hdmi.grid import Grid
from kiosk.display.oled import out_of_order as on_oled
from kiosk.errors import KioskError
from kiosk.hal import gpio_chip, libraries
from kiosk.hal.monitor import Monitor
from kiosk.testing.rig import Rig
from tests.playing import ROOT

MESSAGES = [
    gpio_chip.busy(18, "fe203000.i2s"),
    gpio_chip.busy(4, "lg"),
    KioskError("/etc/dice-kiosk/kiosk.toml: hdmi.sise: there is no such key. Did you mean x?"),
    KioskError(f'sound.volume: "{"ZOË²日W" * 900}" will not do. Write {"so much " * 900}'),
]


@pytest.mark.parametrize("trouble", MESSAGES[:3])
def test_the_whole_message_is_on_both_kinds_of_screen(trouble):
    letters = "".join("".join(trouble.cause_and_cure).replace("`", "").split())
    labels = on_hdmi.lay_out(Grid((800, 480)), *trouble.cause_and_cure).labels
    assert all(label.fits for label in labels)
    body = [label.text for label in labels if label.text not in ("WHY", "WHAT TO DO")]
    assert letters in "".join("".join(body).split())

    pages = [on_oled.draw(*trouble.cause_and_cure, on_oled.PAGE_SECONDS * n) for n in range(4)]
    assert letters in "".join("".join(a.text for page in pages for a in page.labels[2:]).split())
    assert all(a.box[2] <= 128 and a.box[3] <= 64 for page in pages for a in page.labels)


@pytest.mark.parametrize("trouble", MESSAGES)
def test_the_sign_reaches_screens_that_come_late_and_is_taken_down(trouble):
    rig = Rig(Config(), float)
    rig.hdmi_plugged = False
    monitor = Monitor(Config().hdmi, "dummy", (1280, 720), lambda: rig.hdmi_plugged)
    sign = Sign(Config(), monitor, rig.platform.i2c_bus)
    sign.show(trouble, 0)
    rig.hdmi_plugged = True
    sign.show(trouble, 7)
    assert len(set(pygame.image.tostring(monitor.glass.photograph(), "RGB"))) > 100
    assert rig.oleds["oled2"].image() == on_oled.draw(*trouble.cause_and_cure, 7).image
    sign.close()
    assert not (monitor.glass or rig.oleds["oled2"].on)


def test_the_sign_keeps_what_is_sound_in_a_bad_config(tmp_path):
    path = tmp_path / "kiosk.toml"
    path.write_text('hdmi.rotate = 180\nhdmi.sise = 1\noled1.driver = "sh1106"\noled1.port = -1')
    with pytest.raises(KioskError):
        load_config(path)
    config = salvage_config(path)
    assert (config.hdmi.rotate, config.oled1.driver, config.oled1.port) == (180, "sh1106", 1)
    path.write_text("[hdmi")
    assert salvage_config(path) == salvage_config(tmp_path / "none") == Config()


@pytest.fixture
def shown(monkeypatch):
    class Pretend(list):
        def show(self, trouble, now):
            self.append(str(trouble))

        def close(self):
            self.append("closed")

        def __bool__(self):
            return True

    sign = Pretend()
    monkeypatch.setattr(Sign, "on_a_pi", lambda config_file, data: sign)
    monkeypatch.setattr(retrying, "time", SimpleNamespace(monotonic=count().__next__, sleep=id))
    return sign


@pytest.mark.logs_errors
@pytest.mark.needs_linux("systemd's socket")
def test_it_says_each_cause_once_and_starts_when_it_can(shown, caplog):
    troubles = [ImportError("no luma"), *[KioskError("A. B")] * 3]

    def start():
        if troubles:
            raise troubles.pop()
        return "playing"

    assert retrying.keep_trying(start, None, None, lambda: False) == "playing"
    assert list(dict.fromkeys(shown)) == [
        "A. B",
        "The program failed (ImportError: no luma). Run `sudo ./install.sh` again.",
        "closed",
    ]
    assert caplog.text.count("A. B") == 1


@pytest.mark.logs_errors
@pytest.mark.needs_linux("systemd's socket")
def test_it_stops_trying_when_told_to(shown):
    assert retrying.keep_trying(lambda: 1 / 0, None, None, lambda: len(shown) > 0) is None
    assert shown[-1] == "closed"


# Python ignores an exception raised in a finalizer, as it does one in an import lock's callback.
STOPPED_WHERE_NOTHING_CAN_BE_RAISED = """
import signal, sys
from kiosk import cli, config

class Litter:
    def __del__(self):
        signal.raise_signal(signal.SIGTERM)

load = config.load_config
config.load_config = lambda path: [Litter(), load(path)][1]
status = cli.main(["--backend", "mock", "--data-dir", sys.argv[1]])
print(status, sorted({"numpy", "pkg_resources"} & sys.modules.keys()))
"""


def test_a_stop_during_start_up_is_never_lost_and_pygame_brings_no_luggage(data, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    command = [sys.executable, "-c", STOPPED_WHERE_NOTHING_CAN_BE_RAISED, data]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.stdout == "0 []\n", done.stderr


USES_WHAT_WAS_LEFT_OUT = """
import sys
from kiosk.hal import unused

with unused.left_out():
    import gpiozero
    from gpiozero.pins.mock import MockFactory, MockPWMPin
    print("gpiozero.fonts" in sys.modules, "colorzero.color" in sys.modules)
    gpiozero.Device.pin_factory = MockFactory(pin_class=MockPWMPin)
    print(gpiozero.RGBLED(2, 3, 4, initial_value=(1, 0, 0)).color.html)
print(gpiozero.LEDBoard(5, 6, initial_value=True).value)
print([name for name, module in sys.modules.items() if isinstance(module, unused._StandIn)])
"""


def test_the_parts_of_gpiozero_that_are_left_out_are_loaded_if_they_are_used():
    command = [sys.executable, "-c", USES_WHAT_WAS_LEFT_OUT]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.stdout.splitlines() == [
        "False False",
        "#ff0000",
        "LEDBoardValue(device_0=1, device_1=1)",
        "[]",
    ], done.stderr


LOADED_AHEAD = """
import sys
from kiosk.hal import libraries

libraries.load_common()
maps = open("/proc/self/maps").read()
print("libSDL2" in maps, "pygame" in sys.modules, "_sqlite3" in sys.modules)
"""


@pytest.mark.needs_linux("glibc's loader")
def test_sdl_is_loaded_without_importing_pygame():
    command = [sys.executable, "-c", LOADED_AHEAD]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.stdout == "True False True\n", done.stderr


@pytest.mark.parametrize(
    ("installed", "wanted"),
    [
        (["dri/kms_swrast_dri.so", "dri/vc4_dri.so"], ["dri/kms_swrast_dri.so"]),
        (["dri/kms_swrast_dri.so", "libgallium-25.0.7-2.so"], ["libgallium-25.0.7-2.so"]),
        (["libEGL.so.1", "dri/kms_swrast_dri.so"], ["dri/kms_swrast_dri.so", "libEGL.so.1"]),
        ([], []),
    ],
    ids=["Bookworm", "Trixie", "with EGL", "no Mesa"],
)
def test_mesas_driver_is_found_wherever_its_release_keeps_it(installed, wanted, tmp_path):
    (tmp_path / "dri").mkdir()
    for name in installed:
        (tmp_path / name).touch()
    assert libraries.of_mesa(tmp_path) == [tmp_path / name for name in wanted]


@pytest.mark.needs_linux("glibc's loader")
def test_a_file_that_is_refused_stops_neither_the_start_nor_the_next_file(tmp_path):
    (refused := tmp_path / "refused.so").write_text("not a library")
    sound = Path(shutil.copy(pygame.color.__file__, tmp_path))
    libraries.load([refused, sound])
    assert str(sound) in Path("/proc/self/maps").read_text()


LOADED_BY_EACH_SCREEN = """
import sys
from kiosk.commands import play
from kiosk.testing import MockCabinet

def report():
    cab.image("hdmi"), cab.image("oled1")
    print(*sorted(name[12:] for name in sys.modules if name.startswith("kiosk.games.")))

with MockCabinet(sys.argv[1], seed=1) as cab:
    report()
    for label in ("Main Event", "Addition", "1 player"):
        cab.choose(label)
    report()
"""


def test_a_games_drawings_and_solver_are_loaded_only_when_it_is_played(data):
    command = [sys.executable, "-c", LOADED_BY_EACH_SCREEN, data]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    at_the_menu, in_a_game = (set(line.split()) for line in done.stdout.splitlines())
    specs = {"career", "knockout", "ten_thousand", "ten_thousand.scoring", "training"}
    assert {name for name in at_the_menu if not name.startswith("common")} == {"catalogue", *specs}
    assert {"knockout.hdmi", "knockout.oled"} <= in_a_game
    assert not any(name.startswith("ten_thousand") for name in in_a_game - specs)


LOADED_BY_THE_FIRST_FRAME = """
import signal, sys
from kiosk import cli
from kiosk.loop.supervisor import Supervisor

def report(*_):
    Supervisor.report = lambda *_: None
    print(*sys.modules)
    signal.raise_signal(signal.SIGTERM)

Supervisor.report = report
cli.main(["--backend", "mock", "--data-dir", sys.argv[1], "--config", sys.argv[2]])

from kiosk.loop.warming import Settings, warm_up
warm_up(Settings())
print(*sys.modules)
"""
#: The only scenes that the main menu needs.
FIRST_SCENES = {"kiosk.scenes.lobby", "kiosk.scenes.lobby_menu", "kiosk.scenes.menu"}
#: Patterns for what else the first frame does without. See "Start-up" in docs/design.md.
NOT_FOR_THE_FIRST_FRAME = (
    "babel",
    "colorzero",
    "email",
    "gpiozero.boards",
    "importlib.metadata",
    "json",
    "numpy",
    "pkg_resources",
    "kiosk.bench",
    "kiosk.diagnosis.doctor",
    "kiosk.display.*.hdmi",
    "kiosk.display.*.oled",
    "kiosk.display.window",
    "kiosk.games.*.hdmi",
    "kiosk.games.*.lessons",
    "kiosk.games.*.oled",
    "kiosk.games.*.players",
    "kiosk.games.*.presenter",
    "kiosk.games.*.rules",
    "kiosk.games.*.show",
    "kiosk.games.*.solver",
    "kiosk.reports",
    "kiosk.set_up",
    "kiosk.upkeep.offers",
    "kiosk.upkeep.papers",
)


@pytest.mark.parametrize(
    ("screens", "unwanted"),
    [
        ("oled1.enabled = false\noled2.enabled = false", ("PIL", "kiosk.display.oled")),
        ("hdmi.enabled = false", ("kiosk.display.hdmi.canvas",)),
    ],
    ids=["HDMI", "OLEDs"],
)
def test_the_first_frame_waits_only_for_what_it_needs(screens, unwanted, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    (config := tmp_path / "kiosk.toml").write_text(screens)
    command = [sys.executable, "-c", LOADED_BY_THE_FIRST_FRAME, tmp_path / "data", config]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    at_first, once_warm = (line.split() for line in done.stdout.splitlines())

    assert set(fnmatch.filter(at_first, "kiosk.scenes.*")) == FIRST_SCENES
    patterns = NOT_FOR_THE_FIRST_FRAME + unwanted
    assert [name for pattern in patterns for name in fnmatch.filter(at_first, pattern)] == []

    files = (file.relative_to(ROOT) for file in (ROOT / "kiosk/scenes").rglob("[!_]*.py"))
    assert {".".join(file.with_suffix("").parts) for file in files} <= set(once_warm)


STOPPED_WITH_A_HUNG_STICK = """
import os, signal, sys, threading
from kiosk.cli import main
from kiosk.commands import play
from kiosk.hal.stick import FolderStick

def hang(stick, writing):
    os.kill(os.getpid(), signal.SIGTERM)
    threading.Event().wait()

def already_looking(*args, make=play._errands):
    errands = make(*args)
    errands.backups_on_stick(0)
    return errands

FolderStick.mounted, play._errands = hang, already_looking
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.needs_linux("SIGTERM")
def test_a_stop_does_not_wait_for_a_stick_that_hangs(tmp_path):
    arguments = ("--backend", "mock", "--data-dir", tmp_path)
    command = [sys.executable, "-c", STOPPED_WITH_A_HUNG_STICK, *arguments]
    assert subprocess.run(command, cwd=ROOT, timeout=120).returncode == 0


def test_a_stop_in_standby_leaves_the_console_lit(monkeypatch):
    blanked = []
    monkeypatch.setattr("kiosk.hal.monitor.blank_console", blanked.append)
    monitor = Monitor(Config().hdmi, "kmsdrm", None, lambda: False)
    monitor.stand_by(True)
    monitor.close()
    assert blanked == [True, False]
