"""The operator's Health menu, and the night."""

import os
import sys

import pytest

from kiosk.config import Config
from kiosk.diagnosis.doctor import Doctor
from kiosk.diagnosis.system import System
from kiosk.scenes.operator.findings import CHECKS
from kiosk.store import remote
from kiosk.upkeep import machines
from kiosk.upkeep.errands import Upkeep
from tests.playing import lit, operate, scene, set_option, start, words

FIRST_RELEASE = [
    "Reset scores", "Undo last reset", "Sound", "Games", "Young players", "House rules",
    "Reduced motion", "Restore defaults", "Tests", "Audits", "Shut down", "Reboot", "Exit",
]  # fmt: skip


def test_the_top_of_the_menu_has_all_that_it_ever_had(cab):
    cab.tap("reset")
    added = {"Language", "Boxers", "Classes", "USB stick", "Health", "Sleep"}
    assert set(cab.menu()) == {*FIRST_RELEASE, *added}


class TestChecks:
    @pytest.mark.needs_linux("the Pi's doctor")
    def test_each_of_the_doctors_has_a_name(self, data):
        system = System.of_this_user(root=data, load_pin_library=lambda: None, open_bus=open_none)
        assert [finding.check for finding in Doctor(system, None, data).examine()] == list(CHECKS)

    @pytest.mark.parametrize("screen", ["hdmi", "oled1"])
    def test_a_fault_comes_first_with_its_fix(self, cab, screen):
        operate(cab, "Health", "Run checks")
        assert "checks passed" in words(cab, screen)
        cab.unplug("oled2")
        start(cab, "Back", "Run checks")
        assert "1 fault" in words(cab, screen)
        cab.tap("select")
        assert "player 2's small screen does not answer" in words(cab, screen)
        cab.advance(6)
        assert "check its four wires" in words(cab, screen)

    @pytest.mark.needs_linux("the Pi's doctor")
    def test_on_a_pi_the_doctor_has_a_process_and_a_fifo_of_its_own(self, data, monkeypatch):
        (fake := data.with_name("python")).write_text(f"""#!{sys.executable}
import json, os, sys
print(json.dumps({{"checks": [dict(check=os.environ["LG_WD"], ok=True, detail=sys.argv[3:])]}}))
""")
        fake.chmod(0o755)
        monkeypatch.setenv("LG_WD", "/the/cabinets")
        monkeypatch.setattr(sys, "executable", str(fake))
        (finding,) = machines.a_pi(None, data, None).findings()
        assert finding.check != os.environ["LG_WD"]
        assert finding.detail == ["doctor", "--json", "--data-dir", str(data)]
        fake.write_text("#!/bin/sh\necho Segmentation fault")
        (finding,) = (
            Upkeep(machines.a_pi(None, data, None), Config(), None, data).findings().result()
        )
        assert not finding.ok and finding.fix


def open_none(port):
    raise OSError("no bus")


class TestSoundOutput:
    def test_each_is_heard_as_it_is_chosen_and_the_choice_is_kept(self, boot):
        cab = boot()
        operate(cab, "Health", "Sound output")
        assert cab.menu() == ["Automatic", "HDMI", "USB", "Back"]
        cab.choose("USB")
        assert (cab.backstage.speaker.output, cab.sounds[-1]) == ("USB", "jingle")
        cab.power_cut()
        cab = boot()
        assert cab.backstage.speaker.output == "USB"
        operate(cab, "Restore defaults", "Yes")
        assert cab.backstage.speaker.output == ""

    def test_the_tone_plays_or_says_why_not(self, cab):
        operate(cab, "Health", "Test tone")
        assert cab.sounds[-1] == "jingle"
        start(cab, "Back", "Sound", "Mute", "Back", "Health", "Test tone")
        assert "muted" in words(cab)


class TestOverscan:
    def margin(self, cab):
        """Of the test frame, in percent."""
        return round(cab.image("hdmi").getbbox()[0] / 12.8)

    def test_the_frame_follows_the_arrows_from_the_configs_value_and_select_keeps_it(self, boot):
        cab = boot("[hdmi]\noverscan = 2")
        before = cab.image("hdmi")
        operate(cab, "Health", "Overscan")
        for presses, expected in (((), 2), (["left"] * 3, 0), (["right"] * 12, 10), (["left"], 9)):
            cab.tap(*presses)
            assert self.margin(cab) == expected
        cab.tap("select")
        cab.power_cut()
        cab = boot("[hdmi]\noverscan = 2")
        assert cab.image("hdmi") != before
        operate(cab, "Health", "Overscan")
        assert self.margin(cab) == 9

    def test_leaving_without_select_changes_nothing(self, boot, data):
        cab = boot()
        operate(cab, "Health", "Overscan")
        cab.tap("right", "reset")
        cab.advance(1)
        assert (remote.read(data).settings.overscan, cab.backstage.picture().overscan) == (
            None,
            None,
        )


@pytest.mark.parametrize("standby", [False, True])
@pytest.mark.parametrize("button", ["p2.5", "p1.roll", "left", "select"])
def test_asleep_the_screen_is_dark_even_with_a_notice_until_any_button(boot, standby, button):
    cab = boot(held=["p1.9"])
    if standby:
        set_option(cab, "Health", "Standby")
    cab.advance(599)
    assert cab.image("hdmi").getbbox()
    cab.advance(200)
    assert (cab.text("hdmi"), cab.image("hdmi").getbbox()) == ([], None)
    assert lit(cab) <= {"p1.roll"}
    assert (cab.backstage.monitor.glass is None) == standby
    cab.tap(button)
    assert scene(cab) == "menu" and "stuck: p1 9" in words(cab)
    assert cab.image("hdmi").getbbox() == (0, 0, 1280, 720)
