"""What moves on the main screen, and what must keep still."""

from contextlib import closing
from itertools import pairwise
from math import dist

import pytest
from msgspec.structs import replace
from PIL import Image

from kiosk.bench.filming import GAMES
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.loop.screens import MainScreen
from tests import gallery
from tests.playing import knock_out, lit, set_option, start
from tests.screens import layout
from tests.screens.likeness import largest_difference
from tests.screens.test_painter import catch_up

SIZE = (640, 400)


def test_with_reduced_motion_nothing_is_drawn_or_sent_while_nothing_changes(cab):
    set_option(cab, "Reduced motion")
    start(cab, "Head to Head", "Addition", "2 players")
    cab.advance(20)  # by when the hand that shows what to press has come
    cab.image("oled1"), cab.image("hdmi")
    sent = [oled.bytes_received for oled in cab.backstage.rig.oleds.values()]
    with closing(MainScreen(cab.backstage.monitor, 0)) as screen:
        for _ in range(50):
            catch_up(screen, cab.backstage.picture(), cab.now)
            cab.image("oled1")
            cab.advance(1)
    assert screen.frames == 1
    assert [oled.bytes_received for oled in cab.backstage.rig.oleds.values()] == sent


def changes(cab, seconds):
    return layout.changes(
        cab.backstage.picture(), (cab.now + n / 60 for n in range(60 * seconds)), SIZE
    )


def test_a_menu_on_idle_is_still(cab):
    cab.advance(1)
    assert changes(cab, 5) == []


@pytest.mark.parametrize("game", GAMES)
def test_boxers_who_are_waiting_bob_a_few_times_a_second(cab, game):
    start(cab, *game)
    cab.advance(2)
    assert 3 <= len(changes(cab, 3)) <= 12


@pytest.mark.parametrize("game", [GAMES[1], ("Ten Thousand", "1 player")])
def test_nothing_moves_while_the_dice_are_being_added(cab, game):
    start(cab, *game)
    cab.load_dice(1, 5, 2, 3, 4, 4)
    cab.tap("p1.roll")
    cab.settle()
    cab.advance(0.7)
    assert changes(cab, 3) == []


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_a_rotated_cabinet_shows_the_upright_picture_turned(boot, rotate):
    upright = boot('hdmi.size = "640x400"')
    expected = upright.image("hdmi").rotate(-rotate, expand=True)
    upright.close()
    glass = "400x640" if rotate % 180 else "640x400"
    turned = boot(f'hdmi.size = "{glass}"\nhdmi.rotate = {rotate}').image("hdmi")
    assert turned.size == expected.size and largest_difference(turned, expected) <= 4


@pytest.mark.parametrize("walk", gallery.WALKS[:-4])
def test_reduced_motion_leaves_nothing_moving(walk):
    for name, picture, now in gallery.shots(walk):
        calm = lay_out(replace(picture, reduced_motion=True), now - 0.65, Grid(SIZE))
        assert calm.time.next_change > now - 0.65, name


def test_dice_tumble_unless_motion_is_reduced_and_then_the_lamps_do_not_chase(cab):
    def frames():
        seen = set()
        for _ in range(5):
            seen.add((cab.image("hdmi").tobytes(), cab.image("oled1").tobytes(), *sorted(lit(cab))))
            cab.advance(0.12)
        return len(seen)

    start(cab, "Main Event", "Addition", "1 player")
    cab.tap("p1.roll")
    assert frames() == 5
    cab.hold("select", 3.1)
    cab.choose("Quit")
    set_option(cab, "Reduced motion")
    cab.choose("Play again")
    knock_out(cab)
    assert frames() == 1
    cab.settle()
    cab.tap("p1.roll")
    assert frames() == 1


def test_nothing_large_flashes_more_than_three_times_a_second(boot):
    cab = boot('hdmi.size = "320x180"')
    start(cab, "Main Event", "Addition", "1 player")
    knock_out(cab)
    colours = []
    for _ in range(120):
        colours.append(cab.image("hdmi").resize((1, 1), Image.BOX).getpixel((0, 0)))
        cab.advance(1 / 30)
    assert 1 <= sum(dist(*pair) > 8 for pair in pairwise(colours)) <= 3
