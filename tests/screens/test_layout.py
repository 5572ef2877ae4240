"""Every screen in every language: no text is clipped, overlaps, or is too small or too faint."""

from itertools import product

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from kiosk.display.career.views import BoutResult, Crowning, FaceOff, MapView
from kiosk.display.hdmi import lettering
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import DRAWINGS, lay_out
from kiosk.display.lessons.views import LessonView
from kiosk.display.oled import screen as oled
from kiosk.display.oled.sheet import Sheet
from kiosk.display.progress.views import BoxerMenuView, GridPage, GrowthPage
from kiosk.display.school.views import (
    BracketView,
    Ceremony,
    CodeView,
    GoalReached,
    ListPreview,
    RollCallView,
)
from kiosk.display.views import Frame, PageView, Pattern, Picture, Row, Theme
from kiosk.games.career.pair.views import PairView
from kiosk.games.career.views import BoutView
from kiosk.games.knockout.views import RingView
from kiosk.games.ten_thousand.views import TableView
from kiosk.games.training.views import BagView
from kiosk.hal.glass import photograph
from kiosk.text.language import codes, language
from kiosk.text.words import _
from tests import gallery
from tests.gallery import shots
from tests.screens.layout import covers, hdmi_faults, ink, oled_faults

#: Text is largest beside its box on the first two, which are the smallest and the squarest.
SCREENS = [(800, 480), (1024, 768), (1920, 1080), (1280, 720), (3840, 2160), (720, 1280)]
LAYOUTS = [
    (code, screen, 0) for code in codes() for screen in SCREENS[: 3 if code != "en" else None]
]
LAYOUTS += [("en", (1280, 720), 5)]
every_language = pytest.mark.parametrize("code", codes())
every_walk = pytest.mark.parametrize("walk", gallery.WALKS)


def luminance(colour):
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in colour[:3])
    )
    return sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_gallery_has_every_kind_of_view():
    kinds = {type(picture.view) for walk in gallery.WALKS for _name, picture, _now in shots(walk)}
    assert set(DRAWINGS) == set(oled.DRAWINGS)
    own = BoxerMenuView, GridPage, LessonView, RingView, TableView, BagView
    own += (
        PairView,
        RollCallView,
        GoalReached,
        BracketView,
        Ceremony,
        CodeView,
        ListPreview,
        GrowthPage,
    )
    assert kinds == {*DRAWINGS, *own, MapView, FaceOff, BoutView, BoutResult, Crowning}


@every_walk
@pytest.mark.parametrize(("code", "screen", "overscan"), LAYOUTS)
def test_hdmi_text(walk, code, screen, overscan):
    faults = hdmi_faults(shots(walk, code), screen, overscan)
    assert not faults, faults


@every_walk
@pytest.mark.parametrize("size", [(1024, 768), (960, 540)])  # art is crowded most on a wide screen
def test_hdmi_contrast_and_that_nothing_covers_text(walk, size):
    faults = []
    for name, picture, now in shots(walk):
        canvas = lay_out(picture, now + 3.3, Grid(size))  # once confetti has fallen
        texts = {label.stamp for label in canvas.labels}
        surface = photograph([stamp for stamp in canvas.stamps if stamp not in texts], size)
        for label in canvas.labels:
            box = ink(label)
            ground = [
                surface.get_at((x, box.centery)) for x in (box.left, box.centerx, box.right - 1)
            ]
            if min(contrast(label.colour, colour) for colour in ground) < 4.5:
                faults.append(f"{name}: {label.text!r} is faint")
            later = canvas.stamps[canvas.stamps.index(label.stamp) :]
            if covers(later, box):
                faults.append(f"{name}: {label.text!r} is covered")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("theme", [Theme.RING, Theme.GYM, Theme.CARD_TABLE])
def test_a_page_has_no_scenery_behind_its_words(theme):
    size, page = (1280, 720), PageView("A long enough title", (Row("and a line"),) * 3, theme)
    canvas = lay_out(Picture(page), 1.0, Grid(size))
    words = lettering.TextLine, lettering.Outline
    rest = [s for s in canvas.stamps if not isinstance(getattr(s, "sprite", None), words)]
    surface = photograph(rest, size)
    assert len(canvas.labels) == 4
    for box in map(ink, canvas.labels):
        behind = {tuple(surface.get_at((x, box.centery)))[:3] for x in range(box.left, box.right)}
        assert behind == {tuple(canvas.ground)[:3]}


@every_walk
@pytest.mark.parametrize("panel", [None, 0, 1])
@every_language
def test_oled_text(walk, panel, code):
    faults = oled_faults(shots(walk, code), panel)
    assert not faults, faults


@every_walk
@every_language
def test_there_is_room_for_an_alert(walk, code):
    grid, alert, faults = Grid((800, 480)), _("Not saving"), []
    for name, picture, now in shots(walk, code):
        labels = lay_out(replace(picture, alert=alert), now, grid).labels
        inside = all(Rect(0, 0, 800, 480).contains(ink(label)) for label in labels)
        bare = picture.asleep or isinstance(picture.view, Frame)
        if not (bare or (inside and language(code).say(alert) in (a.text for a in labels))):
            faults.append(name)
    assert faults == []


@pytest.mark.parametrize("size", [7, 14, 18, 26])
@pytest.mark.parametrize("face", range(1, 7))
def test_an_oled_dies_pips_can_be_counted(face, size):
    sheet = Sheet(Picture(Pattern.BLACK), 0, None)
    sheet.die(face, 2, 2, size)
    dark = pygame.Mask(sheet.image.size)
    for spot in product(range(128), range(64)):
        dark.set_at(spot, not sheet.image.getpixel(spot))
    assert len(dark.connected_components()) == face + 1  # the pips, and the ground
