"""The desktop window, worked by made-up keys, clicks and fingers."""

import os
import subprocess
import sys
from unittest.mock import patch

import pygame
import pytest
from pygame import Rect

import play as launcher
from kiosk.club.boxers import Card
from kiosk.config.reader import parse_config
from kiosk.controls import PANELS, Ask, Control
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.hal.desktop.keyboard import Keyboard
from kiosk.hal.desktop.skin import Tool
from kiosk.store.pin import TRIES, Pin
from kiosk.store.records import add_score
from kiosk.store.roster import add_boxer
from kiosk.store.scores import Score
from kiosk.text.language import english
from tests.playing import ROOT
from tools.window_rig import WindowRig

CTRL_SHIFT = pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT


def race(rig):
    """With 6 to be made."""
    rig.stage.services.loaded_dice.extend((4, 2))
    rig.keys("2 1 1")
    rig.settle()
    rig.wait(1)
    rig.keys("r")
    rig.settle()


def canvas_of(rig):
    return lay_out(rig.cabinet.publisher.picture, rig.clock.now, Grid(rig.window.size))


def drawn(rig):
    return {label.text for label in canvas_of(rig).labels}


def corners(rig):
    return rig.stage.scenes[0].match.state.corners


def test_keys_go_by_place_whatever_they_type(rig):
    race(rig)
    rig.keys("i", types="ш")
    rig.keys("j", types="\N{CYRILLIC SMALL LETTER O}")
    rig.keys("semicolon", types="ö")
    assert corners(rig)[1].entry == (2, 4)


def test_a_key_in_the_config_goes_by_its_character_and_comes_first():
    keyboard = Keyboard(parse_config('[keys]\nselect = ["y", "Ö"]', "kiosk.toml").keys)
    for code, place in ((ord("y"), pygame.KSCAN_Z), (ord("ö"), pygame.KSCAN_SEMICOLON)):
        event = pygame.event.Event(pygame.KEYDOWN, key=code, scancode=place, mod=0)
        assert keyboard.target_of(event, typing=False) is Control.SELECT


def test_backspace_takes_back_the_latest_pick_in_its_turn(rig):
    race(rig)
    for name in ("5", "2", "backspace", "1"):
        rig.key(name, True)
        rig.key(name, False)
    rig.wait()
    assert corners(rig)[0].picks == (1, 5)


def test_with_two_players_backspace_takes_back_the_latest_whoever_made_it(rig):
    race(rig)
    rig.keys("1 j 5 i", then=0.05)
    left = []
    for _ in range(5):
        rig.keys("backspace", then=0.05)
        left.append([corner.picks for corner in corners(rig)])
    assert left == [[(1, 5), (4,)], [(1,), (4,)], [(1,), ()], [(), ()], [(), ()]]


def play(rig, *labels, dice):
    rig.stage.services.loaded_dice.extend(dice)
    rig.click(*labels)
    rig.settle()
    rig.keys("r")
    rig.settle()
    return rig.stage.top.match


def test_backspace_takes_back_a_pick_in_training(rig):
    match = play(rig, "Training", "Addition", "Guest", dice=(4, 2))
    rig.keys("5 1 backspace", then=0.05)
    assert match.state.picks == (5,)


@pytest.mark.parametrize(("face", "other"), [(1, 5), (5, 1)])
def test_backspace_puts_back_the_die_that_was_kept_last_in_ten_thousand(rig, face, other):
    match = play(rig, "Ten Thousand", "1 player", dice=(1, 5, 2, 3, 3, 6))
    rig.keys(f"{face} {face}", then=0.05)  # every scoring die is kept to begin with
    assert match.state.keep == (1, 5)
    for keep in ((other,), (), ()):
        rig.keys("backspace", then=0.05)
        assert match.state.keep == keep


def test_in_practice_the_advice_follows_a_backspace(rig):
    rig.click("How to Play", "Main Event")
    rig.keys("f " * len(rig.stage.top.pages()) + "r")
    rig.settle()
    before = rig.stage.top.advice
    rig.keys("9")
    assert rig.stage.top.advice != before
    rig.keys("backspace")
    assert rig.stage.top.advice == before


@pytest.mark.parametrize("config", ["", 'keys.reset = "backspace"'])
def test_no_held_key_empties_the_scores(data, config):
    with WindowRig(data, parse_config(config, "kiosk.toml")) as rig:
        rig.store.change(add_score(Score("a", "main-event-addition", 3, None, "ROB")))
        rig.key("backspace", True)
        rig.wait(4)
        rig.key("backspace", False)
        rig.wait(11)
        assert len(rig.store.records.scores) == 1
        assert (rig.status["scene"] == "operator") == bool(config)


def test_initials_are_typed(rig):
    rig.click("Boxers", "New boxer", "Pirate", "Pink")
    rig.keys("r o x backspace b", then=0.05)
    assert rig.stage.top.taken == "ROB"
    assert rig.window._hands.keyboard_in_use  # so ENTER shows its key again, after the clicks


def test_other_keyboards_type_initials_as_the_docs_say(rig):
    rig.click("Boxers", "New boxer", "Pirate", "Pink")
    for place, letter in (("semicolon", "ö"), ("a", "ф"), ("2", "é")):
        rig.keys(place, types=letter, then=0.05)
    assert rig.stage.top.taken == "OA2"


def test_the_wheel_says_to_type_and_shows_no_4_or_6_to_press(rig):
    rig.click("Boxers", "New boxer", "Pirate", "Pink")
    assert "Type or click" in (words := drawn(rig))
    assert not {"4", "6", "4 6"} & words


def test_each_sign_on_the_wheel_can_be_clicked(rig):
    def click(sign):
        rig.draw()
        label = next(a for a in canvas_of(rig).labels[::-1] if a.text == sign)
        rig.click(Rect(label.stamp.area).center)

    rig.click("Boxers", "New boxer", "Pirate", "Pink")
    for sign, taken in (("D", "D"), ("9", "D9"), ("←", "D"), ("B", "DB"), ("←", "D"), ("A", "DA")):
        click(sign)
        assert rig.stage.top.taken == taken
    click("OK")
    assert rig.status["scene"] != "initials"


def test_a_held_backspace_repeats_while_typing_until_it_is_let_go(rig):
    rig.click("Boxers", "New boxer", "Pirate", "Pink")
    rig.keys("r o b", then=0.05)
    rig.key("backspace", True)
    rig.wait(0.3)
    assert rig.stage.top.taken == "RO"
    rig.wait(0.5)
    assert rig.stage.top.taken == ""
    rig.key("backspace", False)
    rig.keys("a")
    assert rig.stage.top.taken == "A"


def test_a_held_backspace_takes_back_only_one_pick(rig):
    race(rig)
    rig.keys("1 2 3", then=0.05)
    rig.key("backspace", True)
    rig.wait(1)
    assert corners(rig)[0].picks == (1, 2)


def focus(rig):
    return rig.menu()[rig.stage.top.view().focus]


def test_up_down_and_the_mouse_wheel_go_along_a_list_and_stop_at_its_ends(rig):
    rig.keys("o", mod=CTRL_SHIFT)
    rig.keys("up down down", then=0.05)
    assert focus(rig) == rig.menu()[2]
    for _ in range(4):
        rig.post(pygame.MOUSEWHEEL, y=1)
    rig.wait()
    assert focus(rig) == rig.menu()[0]
    rig.key("down", True)
    rig.wait(5)
    assert focus(rig) == rig.menu()[-1]


def test_up_and_down_go_between_the_rows_of_a_menu(rig):
    cards = [option.is_card for option in rig.stage.top.view().options]
    rig.keys("right down down")
    assert focus(rig) == rig.menu()[cards.index(False) + 1]
    rig.keys("up")
    assert focus(rig) == rig.menu()[1]
    rig.click("Boxers", "New boxer")
    rig.keys("right down")
    assert focus(rig) == rig.menu()[4]


def test_a_wrong_pin_is_called_wrong_and_a_right_one_never_is(rig, data):
    Pin(data).change("1123")
    rig.keys("o", mod=CTRL_SHIFT)
    for digits, title in (
        ("9999", "WRONG PIN"),
        ("9", "OPERATOR'S PIN"),
        ("9" * (4 * TRIES - 5), "WRONG PIN"),
        ("1123", "TOO MANY TRIES"),
    ):
        rig.keys(" ".join(digits), then=0.05)
        assert title in drawn(rig)


def test_a_save_says_that_it_has_not_left_this_computer(rig):
    rig.keys("o", mod=CTRL_SHIFT)
    rig.click("USB stick", "Save to stick")
    assert {"SAVED ON THIS COMPUTER ONLY", "Copy it to a stick or another computer"} <= drawn(rig)


def test_the_cogs_tip_goes_when_the_menu_opens_until_the_mouse_comes_again(rig):
    def tip_after_moving_to(spot):
        rig.post(pygame.MOUSEMOTION, pos=spot)
        rig.wait()
        return rig.window._hands.explained

    cog = rig.spot(Tool.OPERATOR)
    assert tip_after_moving_to(cog) is Tool.OPERATOR
    rig.mouse(cog, True)
    rig.wait(2.1)
    rig.mouse(cog, False)
    assert [tip_after_moving_to(at) for at in (cog, (2, 2), cog)] == [None, None, Tool.OPERATOR]


def test_play_py_runs_any_command(rig, data, monkeypatch, capfd):
    monkeypatch.setattr(launcher, "set_up", lambda *_: None)
    monkeypatch.setattr(launcher, "PYTHON", sys.executable)
    rig.store.change(add_boxer(Card("rob", "cat", "teal", "ROB")))
    rig.wait()
    assert launcher.main(["progress", "--data-dir", str(data)]) == 0
    assert "ROB" in capfd.readouterr().out


def test_a_double_click_is_worth_one(rig):
    spot = rig.spot("Ten Thousand")
    rig.click(spot, then=0.15)
    once = rig.menu()
    rig.click(spot)
    assert rig.menu() == once != []


def test_a_double_click_on_a_backup_does_not_land_on_yes(rig):
    rig.keys("o", mod=CTRL_SHIFT)
    rig.click("USB stick", *["Save to stick", Ask.BACK] * 2, "Restore from stick")
    spot = rig.spot(rig.menu()[1])
    rig.click(spot, then=0.15)
    assert rig.spot("Yes") == spot
    rig.click(spot)
    assert rig.menu() == ["No", "Yes"]
    rig.click(spot)
    assert english(rig.stage.top.view().title) == "Restored"


def test_a_press_is_shown_in_one_frame_with_the_bar(rig):
    race(rig)
    rig.draw()
    rig.wait()
    with patch.object(rig.window.glass, "show") as show:
        rig.keys("5", then=0)
        rig.step()
        assert not show.called  # ENTER has lit, but a frame for that would hold up the pick's
        rig.wait(0.05)
        assert show.call_count == 1


def test_losing_the_keyboard_with_select_held_asks_for_no_hint(rig):
    play(rig, "Main Event", "Addition", "1 player", dice=(4, 2))
    rig.key("space", True)
    rig.wait(0.1)
    rig.key("space", False)
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait()
    assert rig.stage.scenes[0].advice is None and rig.status["scene"] == "paused"


@pytest.mark.parametrize("event", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
def test_out_of_sight_a_game_is_paused_for_as_long_as_that_lasts(rig, event):
    race(rig)
    rig.post(event)
    rig.wait(240)
    assert rig.menu() == ["Continue", "Quit"]


def test_a_command_presses_no_button(rig):
    menu = rig.menu()
    rig.keys("c return", mod=pygame.KMOD_LCTRL)
    rig.keys("q", mod=pygame.KMOD_RALT)
    assert rig.menu() == menu and rig.is_open
    rig.keys("w", mod=pygame.KMOD_LCTRL | pygame.KMOD_NUM)
    assert not rig.is_open


@pytest.mark.parametrize("first", [0, 1])
def test_two_fingers_race_and_the_earlier_wins(rig, first):
    race(rig)
    rig.touch((2, 2))
    order = PANELS[first], PANELS[1 - first]
    for buttons in ([panel.numbers[6] for panel in order], [panel.enter for panel in order]):
        spots = list(map(rig.spot, buttons))
        assert all(y > 0.7 * rig.window.glass.size[1] for _, y in spots)
        for down in (True, False):
            for finger, spot in enumerate(spots):
                rig.finger(spot, down, finger)
        rig.wait(0.1)
    assert 6 not in corners(rig)[first].numbers and 6 in corners(rig)[1 - first].numbers


def test_touch_alone_pauses_quits_and_opens_the_operators_menu(rig):
    race(rig)
    rig.touch((2, 2), Ask.BACK, "Quit", Tool.OPERATOR)
    assert rig.status["scene"] == "menu"
    rig.finger(rig.spot(Tool.OPERATOR), True)
    rig.wait(2.1)
    assert rig.status["scene"] == "operator"


def test_a_pin_guards_the_menu_and_a_dropped_backup(rig, data):
    rig.keys("o", mod=CTRL_SHIFT)
    rig.click("USB stick", "Save to stick", Ask.BACK, Ask.BACK, "Lock with a PIN")
    rig.keys("1 1 2 3 1 1 2 3 escape")
    rig.post(pygame.DROPFILE, file=str(data / "usb-stick/Dice Kiosk/Backup 1/backup.db"))
    rig.wait()
    rig.keys("1 1 2 4")
    assert rig.status["scene"] == "pin"
    rig.keys("1 1 2 3")
    rig.click("backup")
    assert rig.menu() == ["No", "Yes"]


def test_forget_pin_takes_it_off_even_with_no_screen_or_with_the_keypad_on_show(rig, data):
    Pin(data).change("1123")
    rig.keys("o", mod=CTRL_SHIFT)
    assert rig.status["scene"] == "pin"
    command = [sys.executable, "-m", "kiosk", "--forget-pin", "--data-dir", data]
    blind = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    subprocess.run(command, env=blind, cwd=ROOT, input=b"", capture_output=True, timeout=60)
    assert not Pin(data).is_set
    rig.keys("9 9 9 9")
    assert rig.status["scene"] == "operator"


@pytest.mark.needs_linux("xdg-open")
@pytest.mark.parametrize(("script", "works"), [("exit 0", True), ("exit 3", False), (None, False)])
def test_open_the_folder_hands_it_to_the_desktop_or_else_names_it(
    rig, data, tmp_path, monkeypatch, script, works
):
    monkeypatch.setenv("PATH", str(tmp_path))
    if script:
        (tmp_path / "xdg-open").write_text(f'#!/bin/sh\necho "$1" > "$0.got"\n{script}\n')
        (tmp_path / "xdg-open").chmod(0o755)
    rig.keys("o", mod=CTRL_SHIFT)
    rig.click("USB stick", "Open the folder")
    assert english(rig.stage.top.view().title) == ("USB stick" if works else "Cannot open it")
    if script:
        assert (tmp_path / "xdg-open.got").read_text() == f"{data / 'usb-stick'}\n"


def test_it_remembers_its_size_and_its_big_buttons_and_lets_the_screen_saver_start(data):
    with WindowRig(data, size=(700, 400)) as rig:
        rig.keys("f3")
        assert pygame.display.get_allow_screensaver()
    with WindowRig(data, size=None) as rig:
        assert rig.window.glass.size == (700, 400) and Control.P2_9 in rig.window.skin.places
    (data / "window.json").write_bytes(b"\xff{")
    with WindowRig(data, size=None) as rig:
        assert Control.P2_9 not in rig.window.skin.places
