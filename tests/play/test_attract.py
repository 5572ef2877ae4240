import pytest
from PIL import ImageChops

from kiosk.controls import Control
from kiosk.store import remote
from tests.playing import (
    earn_score,
    game,
    lit,
    roll,
    scene,
    set_option,
    start,
    words,
)


def test_after_a_minute_it_shows_title_scores_real_games_and_lamps(cab):
    earn_score(cab, "ZED")
    cab.advance(59)
    assert scene(cab) == "menu"
    seen, lamps = "", set()
    for _ in range(70):
        cab.advance(3.1)
        seen += words(cab) + words(cab, "oled1")
        lamps.add(frozenset(lit(cab)))
        assert (scene(cab), game(cab)) == ("attract", None)
    for shown in ("dice kiosk", "zed", "knocked out", "first in", "chance of a bust"):
        assert shown in seen
    assert len(lamps) > 10


def test_it_writes_nothing(boot, data):
    cab = boot()
    earn_score(cab)
    cab.advance(1)
    before = remote.read(data), {f: f.read_bytes() for f in data.rglob("*") if f.is_file()}
    cab.advance(3600)
    after = remote.read(data), {f: f.read_bytes() for f in data.rglob("*") if f.is_file()}
    assert after == before


def test_it_is_silent_unless_the_operator_wants_sound(cab):
    cab.advance(120)
    assert cab.sounds == []
    set_option(cab, "Sound", "Attract sound")
    cab.advance(120)
    assert {"jingle", "rattle"} <= set(cab.sounds)


def test_no_oled_pixel_stays_lit_for_a_minute_and_after_ten_all_sleeps(cab):
    cab.advance(61)
    for _ in range(8):
        always = cab.image("oled1")
        for _ in range(30):
            cab.advance(2)
            always = ImageChops.logical_and(always, cab.image("oled1"))
        assert always.histogram()[0] > 0.995 * 128 * 64
    assert not cab.status()["asleep"]
    cab.advance(60)
    assert (cab.status()["asleep"], lit(cab) - {"p1.roll"}, cab.text("oled1")) == (True, set(), [])
    assert cab.image("oled1").getbbox() is None
    assert not cab.backstage.rig.oleds["oled2"].on
    cab.tap("left")
    assert cab.image("oled1").getbbox()


@pytest.mark.parametrize("idle", [61, 100])
@pytest.mark.parametrize("control", ["select", "right", "p1.roll", "p2.enter"])
def test_the_press_that_wakes_it_does_nothing_else(cab, idle, control):
    menu = cab.text("oled1")
    cab.advance(idle)
    cab.hold(control, 4)
    assert (scene(cab), cab.text("oled1")) == ("menu", menu)


def test_reset_works_at_once_even_so(cab):
    cab.advance(700)
    cab.tap(Control.RESET)
    assert scene(cab) == "operator"


def test_being_on_idle_does_not_change_a_seeded_cabinets_dice(boot, tmp_path):
    def first_throw(idle):
        cab = boot(folder=tmp_path / str(idle))
        cab.advance(idle)
        start(cab, "Ten Thousand", "1 player")
        roll(cab)
        return game(cab)["dice"]

    assert first_throw(0) == first_throw(100)


def test_asleep_one_lamp_pulses(cab):
    cab.advance(700)
    seen = set()
    for _ in range(8):
        seen.add(frozenset(lit(cab)))
        cab.advance(0.5)
    assert seen == {frozenset(), frozenset({"p1.roll"})}


@pytest.mark.parametrize(("choice", "asleep"), [("5 min", [True, True]), ("Never", [False, False])])
def test_the_operator_chooses_when_it_sleeps(cab, choice, asleep):
    set_option(cab, "Sleep", choice)
    assert [cab.advance(310) or cab.status()["asleep"] for _ in asleep] == asleep
