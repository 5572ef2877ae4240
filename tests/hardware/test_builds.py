"""The three builds, every set of screens, and parts that break."""

import atexit
import logging

import pytest

from kiosk.config import load_config
from kiosk.testing.autoplay import play_out
from tests.playing import BUILDS, enter, game, lit, roll, scene, sign, start, table, words

SCREENS = ("hdmi", "oled1", "oled2")


def keyboard_encoder():
    """The usb build, with only its key bindings."""
    keys = {c: names[-1] for c, names in load_config(BUILDS["usb"]).encoder.items()}
    bindings = "\n".join(f'"{control}" = "{key}"' for control, key in keys.items())
    return f"matrix.enabled = false\nlamps.enabled = false\n[encoder]\n{bindings}"


def only(*screens):
    return "\n".join(f"{screen}.enabled = false" for screen in SCREENS if screen not in screens)


@pytest.mark.parametrize("build", [*BUILDS, "keyboard"])
def test_each_build_plays_a_whole_game(boot, build):
    cab = boot(BUILDS.get(build) or keyboard_encoder())
    start(cab, "Main Event", "Addition", "2 players")
    play_out(cab)
    first = game(cab)["scores"][0]
    assert cab.image("hdmi").getbbox()
    sign(cab, "B")
    assert ("B", first) in table(cab)


def test_an_encoder_unplugged_lets_go_of_its_buttons_and_plays_on_when_plugged_back(boot):
    cab = boot(BUILDS["usb"])
    start(cab, "Head to Head", "Addition", "2 players")
    roll(cab, 4, 2)
    cab.press("p1.4")
    cab.unplug("joy1")
    cab.tap("p1.2")
    enter(cab, 6, panel="p2")
    assert game(cab)["numbers"] == [list(range(1, 10)), [1, 2, 3, 4, 5, 7, 8, 9]]
    assert not cab.backstage.stage.held
    cab.plug("joy1")
    enter(cab, 2)
    assert game(cab)["numbers"][0] == [1, 3, 5, 6, 7, 8, 9]
    play_out(cab)
    assert scene(cab) == "result"


def test_lamps_follow_the_order_in_the_config(boot):
    cab = boot('lamps.order = ["", "p1.roll", "p1.9"]')
    start(cab, "Main Event", "Addition", "1 player")
    assert (lit(cab), cab.backstage.rig.board._latched) == ({"p1.roll", "p1.9"}, 0b110)


def test_stopping_puts_the_lamps_and_oleds_out(cab):
    start(cab, "Main Event", "Addition", "1 player")
    cab.image("oled1")
    cab.close()
    assert cab.backstage.rig.board._latched == 0
    assert not any(oled.on for oled in cab.backstage.rig.oleds.values())


@pytest.mark.parametrize("screens", [["hdmi"], ["oled1", "oled2"], ["oled1"], ["oled2"], SCREENS])
def test_a_race_can_be_followed_on_any_set_of_screens(boot, screens):
    cab = boot(only(*screens))
    start(cab, "Head to Head", "Addition", "2 players")
    roll(cab, 4, 2)
    enter(cab, 9, panel="p2")
    shown = [text for screen in SCREENS for text in cab.text(screen)]
    assert [bool(cab.text(screen)) for screen in SCREENS] == [s in screens for s in SCREENS]
    assert shown.count("7") >= 2  # both players' numbers
    assert "?" in shown
    assert any("9 is not it" in text for text in shown)


@pytest.mark.parametrize(
    ("entries", "prompt"), [([6], "Find another way"), ([1, 1], "Match it to score")]
)
def test_one_oled_tells_the_racer_who_is_left_what_to_do(boot, entries, prompt):
    cab = boot(only("oled1"))
    start(cab, "Head to Head", "Addition", "2 players")
    roll(cab, 4, 2)
    for number in entries:
        enter(cab, number)
    assert f"P2: {prompt}" in cab.text("oled1")


def test_an_oled_that_fails_leaves_the_other_laid_out_for_both_and_rejoins(
    boot, caplog, monkeypatch
):
    cab = boot("timings.prompt_after = 3600")
    start(cab, "Head to Head", "Addition", "2 players")
    cab.advance(2)
    own = cab.image("oled1")
    hooks = []
    monkeypatch.setattr(atexit, "register", hooks.append)
    caplog.set_level(logging.INFO, "kiosk.hal")
    for _ in range(3):
        cab.unplug("oled1")
        for _ in range(5):
            cab.advance(2)
            assert cab.text("oled1") == []
        assert {"P1", "P2"} <= set(cab.text("oled2"))
        cab.plug("oled1")
        cab.advance(2)
        assert cab.image("oled1") == own
        assert "P1" not in cab.text("oled2")
    assert hooks == []  # each would be a luma device that is never freed
    assert [caplog.text.count(f"oled1 is {news}") for news in ("missing at 0x3C", "back")] == [3, 3]


def test_a_failure_in_the_middle_of_an_update_is_noticed_at_once(cab):
    start(cab, "Head to Head", "Addition", "2 players")
    cab.image("oled1")
    cab.unplug("oled2")
    cab.tap("p1.roll")
    cab.image("oled1")
    assert {"P1", "P2"} <= set(cab.text("oled1"))


def test_hdmi_missing_at_boot_is_logged_once_and_joins(cab, caplog):
    cab.unplug("hdmi")
    start(cab, "Ten Thousand", "1 player")
    for _ in range(3):
        assert cab.text("hdmi") == []
    cab.plug("hdmi")
    assert "ten thousand" in words(cab)
    assert caplog.text.count("HDMI is missing") == 1
