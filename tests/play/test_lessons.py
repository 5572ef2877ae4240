"""How to Play is for a child who cannot read: each step is spoken, and shown as a picture."""

import pytest
from msgspec.structs import replace

from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.oled import screen as oled
from kiosk.games.catalogue import with_cards
from kiosk.scenes import how_to_play
from kiosk.sound.voice import Speech
from kiosk.stage import announcer
from kiosk.text.language import english
from tests.playing import enter, roll, set_option, start, words
from tests.screens.layout import cels

#: Long enough for a page to outlast the wait before a prompt.
LINE = 4.0
STEP = LINE + how_to_play.LOOK
ADDING = [
    "First you roll the dice.",
    "4 plus 2 makes 6.",
    "You can press any numbers that make 6.",
    "When your numbers add up, press enter.",
]


@pytest.fixture
def voiced(monkeypatch):
    """Every line has a clip, and all are of one length."""
    for module in (announcer, how_to_play):
        monkeypatch.setattr(module, "speech", lambda line, code: Speech(english(line), LINE, ()))


def heard(cab):
    """What has been said since this was last asked."""
    lines = list(cab.spoken)
    cab.spoken.clear()
    return lines


def begin(cab, game):
    cab.choose("How to Play")
    cab.advance(LINE + 1)
    heard(cab)
    cab.choose(game)


def test_lessons_show_each_picture_as_its_line_begins_and_only_then_prompt(voiced, cab):
    begin(cab, "Main Event")
    cab.advance(STEP - 0.5)
    assert heard(cab) == ADDING[:1] and "4 + 2 = 6" not in words(cab)
    assert "ROLL" in cab.text("oled1")
    cab.advance(1)
    assert heard(cab) == ADDING[1:2] and "4 + 2 = 6" in words(cab)
    assert "4 + 2 = 6" in cab.text("oled1") and "ROLL" not in cab.text("oled1")
    cab.advance(3 * STEP - 1)
    assert heard(cab) == ADDING[2:] and not cab.backstage.picture().nudge
    cab.advance(1)
    assert heard(cab) == ["Press the flashing button to go on."]


def test_lessons_cut_a_line_short_when_the_page_is_turned_or_left(voiced, cab):
    begin(cab, "Main Event")
    cab.advance(1)
    cab.tap("right")
    cab.advance(STEP - 0.5)
    assert heard(cab) == [ADDING[0], "2 plus 2 makes 4."]
    cab.tap("select")
    cab.advance(STEP)
    assert heard(cab) == []


def test_lessons_go_on_without_a_voice(cab, monkeypatch):
    monkeypatch.setattr(how_to_play, "speech", lambda line, code: None)
    begin(cab, "Main Event")
    assert "4 + 2 = 6" not in words(cab)
    cab.advance(how_to_play.SILENT_LINE + how_to_play.LOOK + 0.1)
    assert "4 + 2 = 6" in words(cab)


def test_lessons_show_every_picture_at_once_with_reduced_motion(voiced, cab):
    set_option(cab, "Reduced motion")
    begin(cab, "Main Event")
    assert "4 + 2 = 6" in words(cab) and heard(cab) == ADDING[:1]


def test_lessons_say_and_picture_the_operators_countdown(voiced, cab):
    set_option(cab, "Young players", "Countdown", "30 s")
    begin(cab, "Head to Head")
    cab.tap("right", "right")
    cab.advance(STEP + 0.5)
    assert "you have 30 seconds" in heard(cab)[-1]
    assert "30" in cab.text("hdmi") and "30" in cab.text("oled1")


@pytest.mark.parametrize("game", [english(game.name) for game in with_cards().values()])
def test_lessons_draw_each_step_differently_and_clear_of_an_oleds_edges(cab, game):
    start(cab, "How to Play", game)
    shown, drawn = cab.backstage.picture(), []
    for page in cab.backstage.stage.top.pages():
        art = 0
        for telling, step in enumerate(page.steps):
            picture = replace(shown, view=replace(page, telling=telling))
            before, art = art, len(cels(lay_out(picture, cab.now, Grid((640, 360)))))
            small = oled.draw(picture, cab.now, None).image.crop((0, 9, 128, 55))
            left, _top, right, _foot = small.getbbox()
            assert art > before and left > 0 and right < 128, english(step.caption)
            drawn.append(small.tobytes())
    assert len(set(drawn)) == len(drawn)


def test_lessons_end_in_a_practice_that_says_each_thing_to_do_once(voiced, cab):
    def after(*presses):
        cab.tap(*presses)
        cab.advance(LINE + 1)
        return heard(cab)

    begin(cab, "Main Event")
    assert after("left", "p1.enter")[-1] == "Press the big button that is lit."
    roll(cab)
    cab.advance(LINE)
    assert after()[-1].endswith("So do one and five. Press them!")
    assert after("p1.9") == ["Not quite. Press that number again to put it back."]
    assert after("p1.9")[0].endswith("Press them!")
    assert after("p1.1") == []
    assert after("p1.5") == ADDING[-1:]
    assert after("p1.enter")[0] == "Well played!"


def test_lessons_let_a_miss_be_explained_before_the_practice_speaks(voiced, cab):
    begin(cab, "Training")
    cab.tap("left", "p1.enter")
    roll(cab)
    heard(cab)
    enter(cab, 5)
    cab.advance(2 * LINE)
    assert heard(cab)[:2] == ["4 plus 2 makes 6.", "You need 1 more."]
