"""The main screen's art: the files, the cast, the moves, and what is drawn with them."""

from itertools import combinations, pairwise, product
from xml.etree import ElementTree

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from kiosk.club.seats import BOXERS, REFEREE, SPARRING_PARTNER
from kiosk.club.wardrobe import GEAR, RIVAL_LOOKS, costume
from kiosk.controls import Control
from kiosk.display.acting import PUNCH_LANDS, Act, Fighter, Move
from kiosk.display.hdmi import boxers, cards, graph, limbs, poses, rig, svg
from kiosk.display.hdmi.boxers import REACH
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.cels import Cel, cel
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.moves import pose_of
from kiosk.display.hdmi.palette import GOOD, SEATS
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.timeline import Timeline
from kiosk.display.views import Hint, MenuView, Nudge, PageView, Pattern, Picture
from kiosk.engine.rules import Level
from kiosk.hal.glass import photograph
from kiosk.text.language import codes
from tests import gallery
from tests.playing import start
from tests.screens.layout import cels, covers, filled, hdmi_faults, ink
from tools import strips

CAST = (*BOXERS, *Level, SPARRING_PARTNER, REFEREE, *RIVAL_LOOKS)
SCENES = ("scenes", "scenes/rings")
FILES = [
    f"{folder}/{path.stem}"
    for folder in ("cast", "crowd", "faces", "gear", "kit", "markers", "props", *SCENES)
    for path in sorted((svg.FOLDER / folder).glob("*.svg"))
]
#: pygame passes over anything else in silence, so a file would look right only in a browser.
UNDERSTOOD = {"svg", "title", "g", "path", "rect", "circle", "ellipse", "line", "polygon"}
UNDERSTOOD |= {"polyline", "defs", "linearGradient", "radialGradient", "stop"}
GRID = Grid((1280, 720))


def shape(art, window=(-400, -450, 800, 500)):
    return pygame.mask.from_surface(Cel(art, (1, 1), window).make())


def difference(one, other):
    return one.count() + other.count() - 2 * one.overlap_area(other, (0, 0))


def posed(move, seconds, calm=False):
    fighter = Fighter("cap", 0, (Act(move, 0),))
    time = Timeline(Picture(Pattern.BLACK, reduced_motion=calm), seconds)
    return pose_of(fighter, time.acting(fighter), time)


def canvas_of(cab, later=0.0):
    return lay_out(cab.backstage.picture(), cab.now + later, GRID)


@pytest.mark.parametrize("name", FILES)
def test_a_file_uses_only_what_pygame_draws(name):
    tags = {e.tag.rpartition("}")[2] for e in ElementTree.parse(svg.FOLDER / f"{name}.svg").iter()}
    assert tags <= UNDERSTOOD


@pytest.mark.parametrize("name", [name for name in FILES if not name.startswith("scenes")])
def test_and_nothing_is_cut_off_by_its_view_box(name):
    art = svg.load(name)
    box = Rect(cel(art, 1).window).inflate(-2, -2)
    around = box.inflate(80, 80)
    drawn = Cel(art, (1, 1), tuple(around)).make().get_bounding_rect(32)
    if name.startswith("crowd"):
        box.height += 40  # behind the barrier
    assert drawn and box.contains(drawn.move(around.topleft))


@pytest.mark.parametrize("name", [n for n in FILES if n.startswith(("scenes/rings", "scenes/map"))])
def test_a_career_scene_is_small_and_has_no_holes_even_in_the_margins(name):
    assert (svg.FOLDER / f"{name}.svg").stat().st_size < 12_500
    drawn = Cel(svg.load(name), (0.5, 0.5), (-120, -60, 880, 480)).make()
    assert pygame.mask.from_surface(drawn, 200).count() == 880 * 480


def test_each_of_the_cast_is_known_by_outline():
    outlines = {boxer: shape(rig.whole(boxer, 0, poses.GUARD)) for boxer in CAST}
    alike = [
        (a, b) for a, b in combinations(CAST, 2) if difference(outlines[a], outlines[b]) < 3000
    ]
    assert alike == []


def test_a_boxer_that_nobody_drew_has_a_stand_in():
    assert rig.whole("stranger", 1, poses.GUARD) == rig.whole(BOXERS[0], 1, poses.GUARD)


@pytest.mark.parametrize("boxer", CAST)
def test_a_boxer_wears_the_players_colour_and_no_other(boxer):
    markup = rig.whole(boxer, 1, poses.GUARD).markup
    assert svg.KIT not in markup and svg.KIT_SHADE not in markup
    assert (svg.spelt(SEATS[1]) in markup) == (boxer != REFEREE)


@pytest.mark.parametrize("move", Move)
def test_every_limb_of_a_move_is_a_ready_made_hose_that_is_barely_stretched(move):
    hoses = set(limbs.every_hose())
    for boxer, frame in product(("cap", *Level, "ladybird", "dragon"), range(0, 60, 2)):
        parts = (
            part for group in rig.figure(boxer, 0, posed(move, frame / 60), 1) for part in group
        )
        stretches = [part.wide for part in parts if part.art in hoses]
        assert len(stretches) == 4 and all(0.79 < stretch < 1.1 for stretch in stretches)


def test_each_rival_has_a_prize_for_another_slot_than_the_last():
    assert len(GEAR) == len(set(RIVAL_LOOKS)) == 21
    assert all(one != other for one, other in pairwise(GEAR.values()))


def test_a_costume_is_the_last_item_won_in_each_slot():
    assert costume("cat", ()) == "cat"
    won = "spotted-wings", "gold-boots", "no-such-thing", "bee-wings"
    assert costume("cat", won) == "cat+bee-wings+gold-boots"
    assert rig.portrait("cat+no-such-thing", 0) == rig.portrait("cat", 0)


@pytest.mark.parametrize("item", GEAR)
def test_gear_shows_adds_no_sprite_and_leaves_the_face_and_the_gloves_colour(item):
    for look in BOXERS:
        names = look, costume(look, [item])
        bare, dressed = (rig.figure(name, 1, poses.GUARD, 1) for name in names)
        assert list(map(len, dressed)) == list(map(len, bare))
        assert dressed != bare and dressed.trunk[2:] == bare.trunk[2:]
        assert svg.spelt(SEATS[1]) in dressed.front[0].art.markup
        assert svg.KIT not in rig.whole(names[1], 1, poses.GUARD).markup


@pytest.mark.parametrize("item", GEAR)
def test_a_prize_is_200_across_about_its_middle(item):
    drawn = Cel(rig.gear_picture(item), (1, 1), (-150, -150, 300, 300)).make().get_bounding_rect()
    assert 160 < max(drawn.size) <= 202
    assert drawn.center == pytest.approx((150, 150), abs=10)


def test_no_hose_is_cut_off_by_its_box():
    for hose in limbs.every_hose():
        box = Rect(cel(hose, 1).window)
        drawn = Cel(hose, (1, 1), tuple(box.inflate(20, 20))).make().get_bounding_rect(32)
        assert box.contains(drawn.move(box.x - 10, box.y - 10))


def test_a_body_turns_a_little_in_every_frame_of_a_fall():
    tilts = [rig.figure("cap", 0, posed(Move.DOWN, n / 60), 1).trunk[1].angle for n in range(26)]
    assert len(set(tilts)) == len(tilts)


@pytest.mark.parametrize("move", Move)
def test_every_move_has_in_betweens_unless_motion_is_reduced(move):
    times = [frame / 60 for frame in range(60)]
    assert len({posed(move, time) for time in times}) >= (2 if move is Move.READY else 8)
    assert len({posed(move, time, calm=True) for time in times}) == 1


def far_glove(boxer, pose, facing):
    return shape(rig.figure(boxer, 0, pose, facing).front[0].as_art().at(-facing * REACH / 2))


@pytest.mark.parametrize("rival", ["cap", *Level, *RIVAL_LOOKS])
def test_a_punch_reaches_the_rival_as_it_lands_and_not_before(rival):
    body = shape(rig.figure(rival, 1, poses.GUARD, -1).trunk[1].as_art().at(REACH / 2))
    early, landing = (far_glove("cap", posed(Move.PUNCH, t), 1) for t in (0.08, PUNCH_LANDS))
    assert landing.overlap(body, (0, 0)) and not early.overlap(body, (0, 0))


def test_gloves_touch_only_when_they_are_meant_to():
    def touching(pose):
        return bool(far_glove("cap", pose, 1).overlap(far_glove("cat", pose, -1), (0, 0)))

    assert touching(posed(Move.TOUCH_GLOVES, 1)) and not touching(poses.GUARD)


def test_a_part_of_the_rivals_bar_goes_with_each_blow(cab):
    def parts(later):
        middle = {x for x, y, _, _ in filled(canvas_of(cab, later), GOOD) if y == 18}
        return sum(x > 640 for x in middle)

    start(cab, "Main Event", "Addition", "1 player")
    cab.load_dice(4, 2)
    cab.tap("p1.roll")
    cab.settle()
    cab.tap("p1.1", "p1.2", "p1.3", "p1.enter")
    assert [parts(later) for later in (0, 0.25, 0.6, 0.95, 3)] == [9, 8, 7, 6, 6]


def test_no_two_lines_of_the_graph_need_colour():
    keys = [shape(graph.key(look), (-40, -20, 80, 40)) for look in range(len(graph.DASHES))]
    assert min(difference(one, other) for one, other in combinations(keys, 2)) > 100


@pytest.mark.parametrize(
    "walk", [gallery.lobby, gallery.main_event, gallery.adding, gallery.troubles]
)
def test_every_card_has_a_picture_and_every_option_can_be_clicked(walk):
    menus = [shot for shot in gallery.shots(walk) if isinstance(shot[1].view, MenuView)]
    assert menus
    for name, picture, now in menus:
        options = picture.view.options
        assert all(option.picture in cards.PICTURES for option in options if option.dice), name
        targets = {what for _area, what in lay_out(picture, now, GRID).targets}
        assert targets >= (
            {picture.view.focus} if picture.view.listed else set(range(len(options)))
        )


def test_a_number_is_clicked_where_it_is_drawn(cab):
    start(cab, "Head to Head", "Addition", "2 players")
    canvas = canvas_of(cab)
    for area, what in canvas.targets:
        if what.number:
            under = [label.text for label in canvas.labels if Rect(area).contains(ink(label))]
            assert (under, area[0] > 640) == ([what.legend], what.panel == 1)
    assert {what for _area, what in canvas.targets} >= {c for c in Control if c.number}


@pytest.mark.parametrize("panels", [(0,), (1,), (0, 1)])
@pytest.mark.parametrize("button", ["ROLL", "ENTER", "1-9", "1-6"])
def test_a_nudge_points_on_its_panels_side_and_covers_no_text(button, panels):
    nudge = Nudge(Hint(button, ""), panels)
    for walk in (gallery.race, gallery.two_at_the_table):
        for code in codes():
            shots = [(n, replace(p, nudge=nudge), now) for n, p, now in gallery.shots(walk, code)]
            assert hdmi_faults(shots, (1024, 768)) == ""
        for _name, picture, now in shots:
            canvas = lay_out(picture, now, GRID)
            hand = svg.load("kit/hand").markup
            hands = [s for s in cels(canvas) if hand in s.sprite.art.markup and s.area[1] > 640]
            assert tuple(int(stamp.area[0] > 640) for stamp in hands) == panels
            assert not any(covers(hands, ink(label)) for label in canvas.labels)


def test_the_strips_tool_saves_the_cast_and_every_move(tmp_path):
    strips.save_all(tmp_path)
    sheets = {"cast", "rivals", "worn", "gear", "oled"}
    assert {path.stem for path in tmp_path.iterdir()} == sheets | {m.name.lower() for m in Move}


@pytest.mark.parametrize("boxer", [*BOXERS, *Level])
def test_the_legs_that_are_left_out_at_a_table_could_not_have_been_seen(boxer, monkeypatch):
    def seated(pose, legs_show_from):
        monkeypatch.setattr(boxers, "LEGS_SHOW_FROM", legs_show_from)
        canvas = Canvas(Grid((1280, 720)), Timeline(Picture(PageView("", ())), 0))
        canvas.band((0, 140, 70))
        boxers.stand(canvas, boxer, 0, pose, boxers.Mark(160, 60, 0.84, seated=True))
        return pygame.image.tostring(photograph(canvas.stamps, (320, 80)), "RGB")

    usual = boxers.LEGS_SHOW_FROM
    for move in (Move.THINK, Move.THROW, Move.CHEER, Move.CLAP, Move.GASP, Move.SLUMP):
        for pose in (posed(move, frame / 20) for frame in range(14)):
            assert seated(pose, usual) == seated(pose, -1000), move
    assert seated(poses.LEAP, usual) != seated(poses.LEAP, 1000)
