"""The window's own buttons and key caps can be read, and hide nothing of the game."""

import pytest
from pygame import Rect

from kiosk.controls import Control, Situation
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.parts import DIE
from kiosk.display.lamps import DARK
from kiosk.display.window.bar import TOOLS, Bar, BigButtons
from kiosk.games.ten_thousand.hdmi import DICE_Y
from kiosk.hal.desktop.skin import Showing


@pytest.mark.parametrize("height", range(500, 1400, 20))
def test_the_tools_are_clear_of_the_game_in_a_window_of_any_shape(height):
    skin = BigButtons((1280, height))
    picture = Rect(Grid(skin.screen[2:]).area(0, 0, 1280, 720)).move(skin.screen[:2])
    assert picture.collidelist([skin.places[tool] for tool in TOOLS]) == -1


@pytest.mark.parametrize("key", [";", "Return", "Pad Enter", "Backspace"])
def test_a_long_name_for_a_key_leaves_its_button_legible(key):
    showing = Showing(Situation(), DARK, DARK, {Control.P2_ENTER: key})
    labels = Bar((1280, 784)).draw(showing).labels
    plain, keyed = (label.pixels for label in labels if label.text == "ENTER")
    assert keyed >= 0.7 * plain and key in [label.text for label in labels]


@pytest.mark.parametrize("sign", ",.;:")
def test_punctuation_is_larger_on_its_cap_than_a_letter(sign):
    showing = Showing(Situation(), DARK, DARK, {Control.P1_ENTER: "F", Control.P2_ENTER: sign})
    sizes = {label.text: label.pixels for label in Bar((1280, 784)).draw(showing).labels}
    assert sizes[sign] > 1.5 * sizes["F"]


@pytest.mark.parametrize("layout", [Bar, BigButtons])
def test_key_caps_are_below_the_dice_in_ten_thousand(rig, layout):
    rig.stage.services.loaded_dice.extend((6, 6, 6, 6, 5, 1))
    rig.click("Ten Thousand", "1 player")
    rig.settle()
    rig.keys("f3 r" if layout is BigButtons else "r")
    rig.settle()
    rig.draw()
    skin, six = rig.window.skin, Control.P1_6
    dice = [(area, what) for area, what in rig.window.targets if what is six]
    showing = Showing(Situation(usable=frozenset({six})), DARK, DARK, {six: "D"}, buttons=dice)
    caps = [label.stamp.area for label in skin.draw(showing).labels if label.text == "D"]
    foot = Grid(skin.screen[2:]).point(0, DICE_Y + DIE / 2)[1] + skin.screen[1]
    assert len(caps) >= 4 and all(top >= foot for _, top, _, _ in caps)
