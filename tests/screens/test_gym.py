"""How Training looks: the bag, the minute, and what got better."""

from math import inf

import pytest
from msgspec.structs import replace
from pygame import Rect

from kiosk.arithmetic.facts import FACTS
from kiosk.controls import PANELS
from kiosk.display.acting import PUNCH_LANDS, Act, Move
from kiosk.display.hdmi import gym, rig, svg
from kiosk.display.hdmi.canvas import die
from kiosk.display.hdmi.palette import GOOD
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.oled import screen as oled
from kiosk.display.oled.sheet import TURN_SECONDS, Sheet
from kiosk.display.swinging import SWING_SECONDS
from kiosk.display.views import Gain
from tests import gallery
from tests.gallery.training import begin
from tests.playing import enter, game, set_option
from tests.screens.layout import cels, changes, filled, ink
from tests.screens.test_art import GRID, canvas_of, posed, shape

SIZE = (640, 360)
#: The rows of that size of screen that the minute is in, and those of an OLED.
MINUTE, OLED_MINUTE = 42, 7


def shot(walk, name):
    return next(shot[1:] for shot in gallery.shots(walk) if shot[0] == f"{walk.__name__} {name}")


def arts(canvas):
    return [stamp.sprite.art for stamp in cels(canvas)]


def test_a_punch_reaches_the_bag_as_it_lands_and_not_before():
    def glove(seconds):
        part = rig.figure("cap", 0, posed(Move.PUNCH, seconds), 1).front[0]
        return shape(part.as_art().at(-gym.HOOK[0]))

    bag = shape(gym.bag("smile").at(0, gym.HOOK[1]))
    assert glove(PUNCH_LANDS).overlap(bag, (0, 0)) and not glove(0.08).overlap(bag, (0, 0))


@pytest.mark.parametrize("calm", [False, True])
def test_the_bag_swings_at_each_hit_and_only_then_unless_motion_is_reduced(calm):
    picture, now = shot(gallery.adding, "question")
    hits = (now - picture.epoch + 1, now - picture.epoch + 2)
    still = replace(picture, view=replace(picture.view, clock=30.0), reduced_motion=calm)
    # Each punch ends as it starts, so that only the bag moves.
    punches = (Act(move, hit - PUNCH_LANDS) for hit in hits for move in (Move.PUNCH, Move.THINK))
    boxer = replace(still.view.fighter, acts=(Act(Move.THINK), *punches))
    struck = replace(still, view=replace(still.view, fighter=boxer))
    for later in (step / 10 + 0.05 for step in range(30)):
        swinging = not calm and later > 1 and later % 1 < SWING_SECONDS
        assert (gym.bag("smile") not in arts(lay_out(struck, now + later, GRID))) == swinging
        small = [oled.draw(it, now + later, None).image for it in (still, struck)]
        assert (small[0] != small[1]) == swinging


@pytest.mark.parametrize("entry", [(9, 3), (1, 2, 9), (1, 2, 4, 5)])
def test_only_the_minute_moves_while_the_next_dice_are_being_added(cab, entry):
    begin(cab, "Addition", 6, 6, 3, 4)
    enter(cab, *entry)
    cab.settle()
    cab.advance(0.3)  # for the dice to come to rest
    picture, times = cab.backstage.picture(), [cab.now + frame / 30 for frame in range(90)]
    changed = changes(picture, times, SIZE)
    assert len(changed) == 3 and all(bottom <= MINUTE for *_, bottom in changed)
    below = (oled.draw(picture, time, None).image.crop((0, OLED_MINUTE, 128, 64)) for time in times)
    assert len({image.tobytes() for image in below}) == 1


@pytest.mark.parametrize("calm", [False, True])
def test_the_minute_fills_and_stops_until_a_miss_is_put_right(cab, calm):
    def reached():
        return max((x + w for x, y, w, _ in filled(canvas_of(cab), GOOD) if y < 80), default=0)

    if calm:
        set_option(cab, "Reduced motion")
    begin(cab, "Addition", 3, 4)
    at_first = reached()
    cab.advance(5)
    before = reached()
    enter(cab, 9)
    cab.advance(5)
    assert svg.load("props/pause") in arts(canvas_of(cab))
    assert canvas_of(cab).time.next_change == inf
    enter(cab, 7)
    assert svg.load("props/pause") not in arts(canvas_of(cab))
    assert at_first < before <= reached() < before + (before - at_first) / 2


@pytest.mark.parametrize("screen", ["hdmi", "oled1"])
def test_a_lesson_leaves_the_prompt_and_the_picks_in_sight(cab, screen):
    begin(cab, "Addition", 3, 4)
    enter(cab, 2, 6)
    cab.tap("p1.1", "p1.5")
    shown = " | ".join(cab.text(screen))
    assert all(words in shown for words in ("1 too many", "Now you make 7", "1 + 5"))
    assert game(cab)["dice"] == [3, 4]


@pytest.mark.parametrize("name", ["question", "too few"])
def test_on_panel_2_the_numbers_are_on_the_right_and_are_clicked_where_they_are_drawn(name):
    canvas = lay_out(*shot(gallery.taking_away, name), GRID)
    numbers = {what: Rect(area) for area, what in canvas.targets if what.number}
    assert set(numbers) == set(PANELS[1].numbers.values())
    for control, area in numbers.items():
        assert area.left > 640
        assert [it.text for it in canvas.labels if area.contains(ink(it))] == [control.legend]


@pytest.mark.parametrize("count", [0, 1, 4, 11, 21])
def test_every_gain_is_shown_with_a_star_if_it_is_fluent(count, monkeypatch):
    picture, now = shot(gallery.adding, "result")
    gains = tuple(Gain(f, n % 2 == 0) for n, f in enumerate(FACTS["addition"][:count]))
    picture = replace(picture, view=replace(picture.view, gains=gains))
    faces = [face for gain in gains for face in gain.fact.operands]

    drawn, dice = arts(lay_out(picture, now, GRID)), {die(face): face for face in range(1, 7)}
    assert [dice[art] for art in drawn if art in dice] == faces
    assert drawn.count(svg.load("props/star")) == sum(gain.fluent for gain in gains)

    small = []
    monkeypatch.setattr(Sheet, "die", lambda sheet, face, *where: small.append(face))
    for turn in range(5):
        oled.draw(picture, picture.epoch + TURN_SECONDS * turn, None)
    assert small[: len(faces)] == faces and bool(small) == bool(gains)
