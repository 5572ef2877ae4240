"""The real window under Xvfb, with real key and mouse events from xdotool."""

import json
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial

import pytest

from kiosk.controls import Control
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.palette import GOLD, GOOD
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.window.bar import Bar
from kiosk.display.window.cabinet import PLACES, SCREEN, UNITS
from kiosk.hal.desktop import memory
from kiosk.store import remote
from tests import playing
from tests.playing import ROOT
from tools.x_screen import XScreen, running, x_screen

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
# Each look copies the whole screen, or reads the whole database.
eventually = partial(playing.eventually, pause=0.1)


class Desk(XScreen):
    window = ""

    def find_window(self, pid):
        self.window = self.window_of(pid)
        return self.window

    def resize(self, scale):
        self.scale = scale
        self.do(
            "windowmove",
            self.window,
            0,
            0,
            "windowsize",
            self.window,
            *(int(side * scale) for side in UNITS),
        )
        self.do("windowfocus", self.window)

    def spot(self, control):
        """A point on the button that is clear of its legend."""
        x, y, width, height = PLACES[control]
        return int((x + width / 2) * self.scale), int((y + height * 0.17) * self.scale)

    def shows_gold(self):
        return GOLD in {colour for _, colour in self.look().getcolors(1 << 20)}

    def shines(self, control):
        return self.look().getpixel(self.spot(control)) == (GOLD if "roll" in control else GOOD)


@contextmanager
def playing_on(screen, data, *options):
    desk = Desk(screen.display)
    command = [sys.executable, "-m", "kiosk", *options, "--seed", "1", "--data-dir", data]
    with running(command, env=desk.environment, cwd=ROOT) as cabinet:
        # SDL may replace its first window with another, so wait for one that is drawn on.
        assert eventually(desk.shows_gold)
        assert eventually(lambda: desk.find_window(cabinet.pid))
        yield desk


@pytest.fixture
def desk(data):
    with x_screen(1700, 800) as screen, playing_on(screen, data, "--cabinet") as desk:
        yield desk


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize(
    ("layout", "first_one", "second_eight", "second_enter"),
    [("de", "q", "comma", "odiaeresis"), ("fr", "a", "semicolon", "m")],
)
def test_a_race_in_the_default_layout_on_a_foreign_keyboard(
    data, layout, first_one, second_eight, second_enter
):
    """The keys are named by what they type in that layout."""
    size = 820, 500

    def corners():
        return json.loads(remote.read(data).game)["state"]["corners"]

    def shines(control, colour):
        x, y, width, height = Bar(size).places[control]
        return desk.look().getpixel((x + width // 2, y + height // 5)) == colour

    data.mkdir()
    memory.keep(memory.Memory(size), data)
    with x_screen(*size) as screen:
        screen.run("setxkbmap", layout)
        with playing_on(screen, data) as desk:
            desk.do("windowfocus", "--sync", desk.window)
            desk.keys("Right space space space")
            assert eventually(lambda: remote.read(data).game and shines(Control.P2_ROLL, GOLD))
            x, y, width, height = Bar(size).places[Control.P2_ROLL]
            desk.do("mousemove", x + width // 2, y + height // 2, "click", 1)
            assert eventually(lambda: '"phase":"solving"' in remote.read(data).game)
            desk.keys(f"{first_one} {second_eight} i BackSpace")
            assert eventually(lambda: [c["picks"] for c in corners()] == [[1], [8]])
            assert eventually(lambda: shines(Control.P2_ENTER, GOOD))
            desk.keys(second_enter)
            assert eventually(lambda: corners()[1]["entry"] == [8])


@pytest.mark.skipif(not all(map(shutil.which, ("openbox", "xprop"))), reason="needs openbox")
def test_the_desktop_knows_its_name_and_it_comes_back_maximised_from_full_screen(data):
    def state():
        return desk.run("xprop", "-id", desk.window, "_NET_WM_STATE")

    with (
        x_screen(820, 500) as screen,
        running(["openbox"], env=screen.environment, stderr=subprocess.DEVNULL),
    ):
        assert eventually(lambda: "#" in screen.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
        data.mkdir()
        memory.keep(memory.Memory((500, 300), maximised=True), data)
        with playing_on(screen, data) as desk:
            assert '"dice-kiosk"' in desk.run("xprop", "-id", desk.window, "WM_CLASS")
            assert eventually(lambda: "MAXIMIZED" in state())
            desk.keys("F11")
            assert eventually(lambda: "FULLSCREEN" in state())
            desk.keys("F11")
            assert eventually(lambda: "FULLSCREEN" not in state() and "MAXIMIZED" in state())
    assert memory.recall(data) == memory.Memory((500, 300), maximised=True)


def test_the_main_screen_can_be_clicked_and_return_and_esc_work_its_menus(desk, data, cab):
    def click(what):
        """Where the mock, which is taken through the same screens, has drawn it."""
        targets = lay_out(cab.backstage.picture(), cab.now + 5, Grid(SCREEN[2:])).targets
        x, y, width, height = next(area for area, target in targets if target == what)
        time.sleep(1)  # nothing outside the process tells when the picture has changed
        desk.do("mousemove", SCREEN[0] + x + width // 2, SCREEN[1] + y + height // 2, "click", 1)

    desk.resize(1)
    assert eventually(lambda: desk.shines("p1.enter"))
    desk.keys("ctrl+shift+o")
    assert eventually(lambda: not desk.shines("p1.enter"))
    desk.keys("Right Right Right Return Right Return")
    assert eventually(lambda: remote.read(data).settings.muted)
    desk.keys("Escape Escape")
    assert eventually(lambda: desk.shines("p1.enter"))

    click(2)
    desk.keys("Escape")
    for place, label in ((0, "Main Event"), (1, "Subtraction"), (0, "1 player")):
        click(place)
        cab.choose(label)
    assert eventually(lambda: "started/main-event-subtraction" in remote.read(data).audits)
    assert eventually(lambda: desk.shines("p1.roll"))
    click(Control.P1_ROLL)
    assert eventually(lambda: '"phase":"solving"' in remote.read(data).game)
    click(Control.P1_7)
    assert eventually(lambda: '"picks":[7]' in remote.read(data).game)
    desk.keys("Escape Right space")
    assert eventually(lambda: remote.read(data).game is None)


def test_two_players_on_one_keyboard_and_a_mouse_play_to_a_top_score(desk, data):
    desk.resize(1)
    assert eventually(desk.shows_gold)
    desk.keys("space space Right space")
    assert eventually(lambda: remote.read(data).game and not desk.shines("p2.roll"))
    for scale, p2_misses in ((1, "u i o j k l"), (0.6, "KP_Up KP_Prior"), (0.8, "comma period")):
        assert eventually(lambda: desk.shines("p1.roll"))
        desk.resize(scale)
        assert eventually(lambda: desk.shines("p1.roll"))
        desk.do("mousemove", *desk.spot("p1.roll"), "click", 1)
        for panel, misses, enter, roll in (
            ("p1", "8 c", "f", None),
            ("p2", p2_misses, "semicolon", "p"),
        ):
            if roll:
                assert eventually(lambda: desk.shines("p2.roll"))
                desk.keys(roll)
            landed = f'"turn":{int(panel[1]) - 1},"phase":"solving"'
            assert eventually(lambda landed=landed: landed in remote.read(data).game)
            desk.keys(misses)
            assert eventually(lambda panel=panel: desk.shines(f"{panel}.enter"))
            desk.keys(f"{enter} {misses} {enter}")
    assert eventually(lambda: len(remote.read(data).scores) == 2)
    assert eventually(lambda: desk.shines("p1.enter") and desk.shines("p2.enter"))
    desk.keys("Return")  # past the last summary; the result then takes a second to light ENTER
    assert eventually(lambda: not desk.shines("p1.enter"))
    assert eventually(lambda: desk.shines("p1.enter"))
    desk.keys("Return")
    for initials in ("b c KP_Enter", "a Return"):
        time.sleep(1)  # keys are letters only once the wheel is on show
        desk.keys(initials)
    assert eventually(lambda: [s.initials for s in remote.read(data).scores] == ["BC", "A"])
    assert [score.score for score in remote.read(data).scores] == [135, 135]
