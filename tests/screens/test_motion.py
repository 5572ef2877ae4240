from itertools import islice, pairwise
from math import dist
from threading import Event
from types import SimpleNamespace

import pygame
import pytest
from cachetools import LRUCache
from kiosk.display.hdmi.compositor import Compositor
from msgspec.structs import replace
from PIL import Image

from kiosk.bench.filming import GAMES, Filmed
from kiosk.display.hdmi import backdrops, cels
from kiosk.display.hdmi.canvas import STRIPS
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import Painter, lay_out
from kiosk.display.hdmi.svg import cel, load
from kiosk.loop.screens import MainScreen
from tests import gallery
from tests.playing import knock_out, lit, set_option, start

SIZE = (640, 400)


def pixels(surface):
    return pygame.image.tostring(surface, "RGB")


def fresh_surface(picture, now):
    surface = pygame.Surface(SIZE, 0, 32)
    Painter(surface).paint(picture, now)
    return surface


def painted_afresh(picture, now):
    return pixels(fresh_surface(picture, now))


def look_alike(one, other):
    """Their bytes are quick to compare, but may differ in the one of four that is not shown."""
    return one.get_buffer().raw == other.get_buffer().raw or pixels(one) == pixels(other)


@pytest.mark.parametrize("game", GAMES)
def test_partial_redraws_give_the_pixels_of_a_full_one_through_a_game(tmp_path, game):
    painter = Painter(pygame.Surface(SIZE, 0, 32))
    with Filmed(tmp_path, seed=1) as cab:
        for picture, now in islice(cab.film(game, 9), 500):
            painter.paint(picture, now)
            assert look_alike(painter.surface, fresh_surface(picture, now))


@pytest.mark.parametrize(
    "walk", [gallery.main_event, gallery.six_players, gallery.adding, gallery.troubles]
)
def test_and_from_any_screen_to_the_next(walk):
    painter = Painter(pygame.Surface(SIZE, 0, 32))
    for name, picture, now in gallery.shots(walk):
        for time in (now - 0.6, now - 0.4, now, now + 5):
            painter.paint(picture, time)
            assert look_alike(painter.surface, fresh_surface(picture, time)), name


def test_the_same_things_stacked_in_another_order_are_repainted():
    surface = pygame.Surface((4, 4), 0, 32)
    compositor, red, blue = (
        Compositor(surface),
        ((255, 0, 0), (0, 0, 4, 4)),
        ((0, 0, 255), (0, 0, 4, 4)),
    )
    compositor.paint([red, blue])
    compositor.paint([blue, red])
    assert surface.get_at((0, 0))[:3] == (255, 0, 0)


def test_with_reduced_motion_nothing_is_drawn_or_sent_while_nothing_changes(cab):
    set_option(cab, "Reduced motion")
    start(cab, "Head to Head", "Addition", "2 players")
    cab.advance(20)  # by when the hand that shows what to press has come
    cab.image("oled1"), cab.image("hdmi")
    screen = MainScreen(cab._monitor, 0)
    sent = [oled.bytes_received for oled in cab._rig.oleds.values()]
    for _ in range(50):
        screen.show(cab._picture(), cab.now)
        cab.image("oled1")
        cab.advance(1)
    assert screen.frames == 1
    assert [oled.bytes_received for oled in cab._rig.oleds.values()] == sent


def changes(cab, seconds):
    """For each frame that changes anything, the areas that it changes."""
    painter = Painter(pygame.Surface(SIZE, 0, 32))
    painter.paint(cab._picture(), cab.now)
    frames = (painter.paint(cab._picture(), cab.now + n / 60) for n in range(60 * seconds))
    return [changed for changed in frames if changed]


def test_a_menu_left_alone_is_still(cab):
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


def test_new_scenery_comes_a_piece_a_frame_and_ends_as_if_it_had_come_at_once(cab, monkeypatch):
    cab.advance(1)
    cels.forget()
    made, rasterise = [], cels.rasterise
    monkeypatch.setattr(cels, "rasterise", lambda cel: made.append(cel) or rasterise(cel))
    painter, pieces = Painter(pygame.Surface(SIZE, 0, 32), gradual=True), []
    while not pieces or painter.due <= cab.now:
        made.clear()
        painter.paint(cab._picture(), cab.now)
        pieces.append(sum(cel.can_wait for cel in made))
    assert pieces[0] == 0 and set(pieces[1 : 1 + sum(pieces)]) == {1}
    assert pixels(painter.surface) == painted_afresh(cab._picture(), cab.now)


@pytest.fixture
def slow_backdrops(monkeypatch):
    """No strip is finished until `go` is set."""
    slow, rasterise = SimpleNamespace(go=Event(), begun=[]), backdrops.rasterise

    def held(strip):
        slow.begun.append(strip)
        slow.go.wait()
        return rasterise(strip)

    cels.forget()
    monkeypatch.setattr(backdrops, "rasterise", held)
    yield slow
    slow.go.set()


def paint_until_whole(painter, cab):
    painter.paint(cab._picture(), cab.now)
    while painter.late:
        painter.paint(cab._picture(), cab.now)


def test_the_boxers_do_not_wait_for_a_backdrop(cab, slow_backdrops):
    start(cab, "Main Event", "Addition", "2 players")
    painter = Painter(pygame.Surface(SIZE, 0, 32), gradual=True)
    frames = [painter.paint(cab._picture(), cab.now + n / 3) for n in range(9)]
    assert all(frames) and len(painter.late) == STRIPS
    slow_backdrops.go.set()
    paint_until_whole(painter, cab)
    assert pixels(painter.surface) == painted_afresh(cab._picture(), cab.now)
    assert len(slow_backdrops.begun) == STRIPS


def test_a_backdrop_that_is_no_longer_wanted_is_not_finished(cab, slow_backdrops):
    painter = Painter(pygame.Surface(SIZE, 0, 32), gradual=True)
    painter.paint(cab._picture(), cab.now)
    start(cab, "Main Event", "Addition", "2 players")
    painter.paint(cab._picture(), cab.now)
    slow_backdrops.go.set()
    paint_until_whole(painter, cab)
    assert len(slow_backdrops.begun) <= STRIPS + 1


def test_a_backdrop_that_cannot_be_made_fails_the_frame_and_is_tried_again(cab, monkeypatch):
    cels.forget()
    painter = Painter(pygame.Surface(SIZE, 0, 32), gradual=True)
    failures, rasterise = [pygame.error("out of memory")], backdrops.rasterise

    def failing_once(strip):
        if failures:
            raise failures.pop()
        return rasterise(strip)

    monkeypatch.setattr(backdrops, "rasterise", failing_once)
    with pytest.raises(pygame.error, match="out of memory"):
        paint_until_whole(painter, cab)
    cab.advance(1)
    cab.tap("right")
    paint_until_whole(painter, cab)
    assert pixels(painter.surface) == painted_afresh(cab._picture(), cab.now)


def test_scenery_on_show_outlasts_any_number_of_new_poses(cab, monkeypatch):
    monkeypatch.setattr(cels, "_cut_outs", LRUCache(150))
    start(cab, "Ten Thousand", "1 player")
    Painter(pygame.Surface(SIZE, 0, 32)).paint(cab._picture(), cab.now)
    painter = Painter(pygame.Surface(SIZE, 0, 32), gradual=True)
    scenery = [
        s
        for s, _ in lay_out(cab._picture(), cab.now, Grid(SIZE)).stamps
        if getattr(s, "can_wait", False)
    ]
    for frame in range(300):
        cels.pixels_of(cel(load("props/star").at(angle=frame), 1))
        painter.paint(cab._picture(), cab.now + frame / 3)
        assert all(piece in cels._cut_outs for piece in scenery if not piece.ground)


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_a_rotated_screen_shows_the_upright_picture_turned(boot, tmp_path, rotate):
    glass = "400x640" if rotate % 180 else "640x400"
    cab = boot(f'hdmi.size = "{glass}"\nhdmi.rotate = {rotate}')
    cab.image("hdmi")
    screen = MainScreen(cab._monitor, 0)
    for _ in range(3):  # a full frame, then partial ones
        screen.show(cab._picture(), cab.now)
        expected = Image.frombytes("RGB", SIZE, painted_afresh(cab._picture(), cab.now))
        assert (
            pixels(pygame.display.get_surface()) == expected.rotate(-rotate, expand=True).tobytes()
        )
        cab.tap("right")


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
