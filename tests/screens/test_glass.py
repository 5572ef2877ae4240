"""Drawing stamps, on SDL's software renderer and on Mesa's GLES."""

import gc
import subprocess
import sys
from contextlib import closing
from threading import Event, Thread

import pygame
import pytest
from msgspec.structs import replace
from pygame._sdl2.video import Renderer

from kiosk.config.schema import Hdmi
from kiosk.display.hdmi import poses, rig, shapes
from kiosk.display.hdmi.boxers import Mark, stand
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.hdmi.svg import together
from kiosk.display.timeline import Timeline
from kiosk.display.views import Pattern, Picture
from kiosk.hal import glass as glasses
from kiosk.hal.glass import (
    BLEND,
    NO_BLEND,
    Glass,
    off_screen,
    photograph,
    restart_video,
    stop_video,
)
from kiosk.hal.monitor import ONE_OF_EACH, Monitor
from kiosk.hal.sdl import SDL_ERRORS
from kiosk.hal.stamps import Clip, Copy, Fill, Sprite
from tests import gallery
from tests.playing import ROOT
from tests.screens.likeness import as_image, largest_difference, looks_like

SIZE = (1280, 720)
RED, WHITE, BLACK = (255, 0, 0), (255, 255, 255), (0, 0, 0)


class Square(Sprite, frozen=True):
    side: int
    name: int = 0

    @property
    def size(self):
        return self.side, self.side

    def make(self):
        return (
            shapes.Disc(self.side, WHITE, None, 0)
            .make()
            .subsurface(self.side // 2, self.side // 2, self.side, self.side)
        )


def shown(glass, stamps, *insets):
    glass.show(stamps, *insets)
    return as_image(glass.photograph())


def on_gles(size, rotate=0):
    try:
        restart_video("offscreen")
        glass = Glass(size, rotate)
    except SDL_ERRORS as error:
        pytest.skip(f"needs EGL: {error}")
    if glass.renderer_name != "opengles2":
        pytest.skip("needs Mesa's GLES")
    return glass


@pytest.fixture(params=[off_screen, on_gles])
def open_glass(request):
    yield request.param
    if request.param is on_gles:
        stop_video()


def blank_canvas():
    canvas = Canvas(Grid(SIZE), Timeline(Picture(Pattern.BLACK), 0))
    canvas.band((60, 50, 130))
    return canvas


def test_a_tint_a_fade_and_a_clip_touch_only_their_own_stamps(open_glass):
    square = Square(10)
    image = shown(
        open_glass((60, 10)),
        [
            Copy(square, (0, 0, 10, 10), tint=(*RED, 255)),
            Copy(square, (10, 0, 10, 10), tint=(*WHITE, 128)),
            Copy(square, (20, 0, 10, 10)),
            Clip((30, 0, 10, 10)),
            Fill(RED, ((30, 0, 20, 10),)),
            Clip(None),
            Fill(WHITE, ((50, 0, 10, 10),)),
        ],
    )
    wanted = RED, (128, 128, 128), WHITE, RED, BLACK, WHITE
    for place, colour in enumerate(wanted):
        assert image.getpixel((10 * place + 5, 5)) == pytest.approx(colour, abs=4)


def test_an_inset_is_moved_to_its_area_and_kept_inside_it(open_glass):
    inset = [Fill(WHITE, ((0, 0, 99, 99),)), Clip((0, 0, 5, 99)), Fill(RED, ((0, 0, 99, 99),))]
    image = shown(open_glass((40, 40)), [], ((10, 20, 10, 10), (10, 10), inset))
    assert image.getbbox() == (10, 20, 20, 30)
    assert (image.getpixel((14, 25)), image.getpixel((15, 25))) == (RED, WHITE)


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_a_rotated_screen_shows_the_upright_picture_turned(open_glass, rotate):
    _name, picture, now = gallery.shots(gallery.main_event)[-1]
    stamps = lay_out(picture, now, Grid((320, 200))).stamps
    upright = shown(open_glass((320, 200)), stamps)
    glass = open_glass((200, 320) if rotate % 180 else (320, 200), rotate)
    assert glass.size == (320, 200)
    for _ in range(2):
        assert largest_difference(shown(glass, stamps), upright.rotate(-rotate, expand=True)) <= 4


@pytest.mark.parametrize("facing", [1, -1])
def test_a_boxer_of_turned_sprites_lies_where_its_svg_does(open_glass, facing):
    glass, bent, exact = open_glass(SIZE), blank_canvas(), blank_canvas()
    for place, pose in enumerate((poses.GUARD, poses.STRUCK, poses.FLAT_OUT, poses.UPPERCUT)):
        for y, size in ((340, 0.84), (650, 0.5)):
            mark = Mark(170 + 310 * place, y, size, facing, seated=False)
            stand(bent, "champ", 0, pose, mark)
            parts = (part for group in rig.figure("champ", 0, pose, facing) for part in group)
            shadow = rig.load("kit/shadow").at(facing * pose.body[0], -2)
            exact.art(together(shadow, *(part.as_art() for part in parts)), mark.x, y, size)
    assert looks_like(shown(glass, bent.stamps), shown(glass, exact.stamps))


@pytest.mark.parametrize("degrees", [0, 40, 135, 180, 200, 310, 360])
def test_an_arc_goes_clockwise_from_the_top(open_glass, degrees):
    ring = shapes.Disc(40, None, WHITE, 12)
    image = shown(open_glass((100, 100)), shapes.arc(ring, 50, 50, degrees))
    for heading in range(7, 360, 15):
        x, y = pygame.Vector2(0, -34).rotate(heading)
        assert (image.getpixel((50 + x, 50 + y))[0] > 200) == (heading < degrees), heading


@pytest.mark.parametrize("walk", [gallery.race, gallery.quick_game, gallery.adding])
def test_a_gpu_and_the_software_renderer_draw_the_same_screens(walk):
    frames = [lay_out(p, now, Grid(SIZE)).stamps for _, p, now in gallery.shots(walk)[1::3]]
    in_software = [as_image(photograph(stamps, SIZE)) for stamps in frames]
    glass = on_gles(SIZE)
    assert all(map(looks_like, (shown(glass, stamps) for stamps in frames), in_software))
    stop_video()


def test_but_one_wrong_digit_makes_another_screen():
    _name, picture, now = next(
        s for s in gallery.shots(gallery.race) if hasattr(s[1].view, "round")
    )
    other = replace(picture, view=replace(picture.view, round=picture.view.round + 1))
    images = (photograph(lay_out(it, now, Grid(SIZE)).stamps, SIZE) for it in (picture, other))
    assert not looks_like(*map(as_image, images))


def test_a_screen_opens_on_black_having_drawn_both_kinds_of_texture():
    on_gles(SIZE)
    with closing(Monitor(Hdmi(), "offscreen", SIZE, lambda: True)) as monitor:
        monitor.check()
        blends = {kept.texture.blend_mode for kept in monitor.glass.textures.kept.values()}
    assert blends == {NO_BLEND, BLEND}
    assert shown(off_screen(SIZE), ONE_OF_EACH).getbbox() is None


def test_textures_keep_to_their_limit_but_those_on_show_stay(monkeypatch):
    monkeypatch.setattr(glasses, "LEAST_LIMIT", 400_000)
    glass, stays = off_screen((31, 31)), Copy(Square(100), (0, 0, 9, 9))
    for frame in range(1, 50):
        glass.show([stays, Copy(Square(100, frame), (0, 0, 9, 9))])
        assert glass.textures.bytes <= 400_000
    assert glass.textures.bytes_uploaded == 50 * 40_000


def test_a_frame_that_needs_more_than_the_limit_is_uploaded_only_once(monkeypatch):
    monkeypatch.setattr(glasses, "LEAST_LIMIT", 100_000)
    glass = off_screen((32, 32))
    for _ in range(3):
        glass.show([Copy(Square(100, name), (0, 0, 9, 9)) for name in range(9)])
    assert glass.textures.bytes_uploaded == 9 * 40_000


def test_other_threads_run_while_a_frame_is_being_put_on_show():
    """On a cabinet that waits for the screen, and the buttons must be scanned meanwhile."""
    glass, go, ran, usual = off_screen(SIZE), Event(), [], sys.getswitchinterval()
    other = Thread(target=lambda: go.wait() and ran.append(True))
    other.start()
    sys.setswitchinterval(1000)  # so that it gets a turn only if one is given up
    try:
        go.set()
        assert any(glass.show([]) or ran for _ in range(2000))
    finally:
        sys.setswitchinterval(usual)
        other.join()


@pytest.mark.parametrize("rotate", [0, 90])
def test_an_error_that_is_still_held_keeps_no_renderer_alive_past_its_window(open_glass, rotate):
    def renderers():
        return sum(isinstance(it, Renderer) for it in gc.get_objects())

    stop_video()
    before, glass = renderers(), open_glass((20, 20), rotate)
    with pytest.raises(NotImplementedError) as held:
        glass.show([Copy(Square(4), (0, 0, 4, 4)), Copy(Sprite(), (0, 0, 4, 4))])
    assert renderers() == before + 1
    glass.close()
    assert held.traceback and renderers() == before


@pytest.mark.parametrize("ending", ["", "pygame.quit()", "raise SystemExit"])
def test_a_program_that_ends_with_a_glass_open_does_not_crash(ending):
    program = f"""if True:
        import pygame
        from kiosk.display.hdmi.shapes import Disc
        from kiosk.hal.glass import off_screen
        from kiosk.hal.stamps import Copy
        glass = off_screen((9, 9), 90)
        glass.show([Copy(Disc(4, (1, 2, 3), None, 0), (0, 0, 8, 8))])
        held = list(glass.textures.kept.values())
        {ending}
    """
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0
