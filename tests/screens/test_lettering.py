"""The fonts that are kept open between lines of text."""

import subprocess
import sys
import weakref
from unittest.mock import Mock

import pygame
import pytest

from kiosk.display.hdmi import lettering
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.hal.stamps import sprites_in
from tests.playing import ROOT, start


def test_a_game_of_ten_thousand_seldom_has_to_open_a_font(cab, monkeypatch):
    def turn():
        for control in ("p1.roll", "p1.enter", "p2.roll", "p2.enter"):
            cab.tap(control)
            cab.settle()
            canvas = lay_out(cab.backstage.picture(), cab.now, Grid((1920, 1080)))
            for sprite in sprites_in(canvas.stamps):
                if isinstance(sprite, lettering.TextLine):
                    yield sprite.make()

    start(cab, "Ten Thousand", "2 players")
    monkeypatch.setattr(pygame.font, "Font", opened := Mock(wraps=pygame.font.Font))
    lines = sum(1 for _ in range(3) for _ in turn())
    assert lines > 200 and opened.call_count <= 24


def test_large_fonts_do_not_pile_up_with_their_glyphs():
    fonts = [weakref.ref(lettering.font(lettering.DISPLAY, pixels)) for pixels in range(250, 256)]
    assert [font() is not None for font in fonts] == [False] * 4 + [True] * 2


def test_a_change_of_scene_leaves_pygame_nothing_more_to_do_at_quit(monkeypatch):
    lettering.font(lettering.BODY, 30)
    monkeypatch.setattr(pygame, "register_quit", register := Mock())
    lettering.close_fonts()
    lettering.font(lettering.BODY, 30)
    register.assert_not_called()


@pytest.mark.parametrize("quit", ["pygame.quit(); pygame.font.init()", "pygame.font.quit()"])
def test_words_can_still_be_drawn_after_a_program_has_quit_pygame(quit):
    program = f"""if True:
        import pygame
        from kiosk.display.hdmi.lettering import BODY, line
        for words in ("One", "Two", "Three"):
            assert line(words, BODY, 30).make().get_bounding_rect().width > 30
            {quit}
    """
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0
