"""The printed art is fresh, true to size, legible, and clear of everything fitted over it."""

from functools import cache
from itertools import combinations

import numpy
import pygame
import pypdfium2
import pytest
import shapely
import svgelements
from msgspec.structs import replace
from PIL import Image

from kiosk.arithmetic.making import ALL_NUMBERS
from kiosk.arithmetic.making import combinations as ways_to_make
from kiosk.display.hdmi.cels import cel
from kiosk.display.hdmi.palette import INK
from kiosk.display.hdmi.rig import BUILDS, portrait
from kiosk.games.ten_thousand.scoring import best_score, keep_score, legal_keeps
from tools.cabinet.art import card, printing
from tools.cabinet.art.artwork import BLEED, Artwork, document
from tools.cabinet.art.files import DESK, KIT, faces, fingerprint
from tools.cabinet.art.painting import shapes_of
from tools.cabinet.art.shapes import plate
from tools.cabinet.layout import panel_layout
from tools.cabinet.settings import load

POINTS_PER_MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
LEAST_DIGIT = 12
#: A bolt's or screw's head, as a multiple of its hole.
HEAD = 1.8

SHIPPED = load()
LARGER = replace(
    SHIPPED,
    cabinet=replace(SHIPPED.cabinet, width=640, marquee_height=100),
    buttons=replace(SHIPPED.buttons, small=28, large=34),
)
either_cabinet = pytest.mark.parametrize("settings", [SHIPPED, LARGER], ids=["shipped", "larger"])


def outline(art):
    """The hull of each of its shapes, with the stroke."""
    hulls = []
    for shape in shapes_of(document(art)):
        segments = abs(svgelements.Path(shape)).segments()
        points = [tuple(each.point(n / 6)) for each in segments for n in range(7)]
        stroke = 0 if shape.stroke.value is None else shape.implicit_stroke_width
        hulls.append(shapely.MultiPoint(points).convex_hull.buffer(stroke / 2 + 1e-6))
    return shapely.union_all(hulls)


@cache
def outlines(settings, name):
    (face,) = (face for face in faces(settings).values() if face.name == name)
    return {feature: outline(art) for feature, art in face.features.items()}


def pixels(page, per_mm):
    picture = page.render(per_mm / POINTS_PER_MM).to_pil().convert("RGB")
    return numpy.asarray(picture, dtype=int)


def crop(picture, per_mm, left, top, width, height):
    x, y = round(left * per_mm), round(top * per_mm)
    return picture[y : y + round(height * per_mm), x : x + round(width * per_mm)]


def millimetres(page):
    return pytest.approx([side / POINTS_PER_MM for side in page.get_size()], abs=0.05)


def files(pattern):
    return [*KIT.glob(pattern), *DESK.glob(pattern)]


def test_the_files_are_up_to_date():
    expected = {}
    for artwork in (*faces(SHIPPED).values(), card.card()):
        endings = [".png", ".pdf"]
        if artwork.name != "players-card":
            endings += [f"-{paper}.pdf" for paper in PAPERS]
        expected |= {artwork.name + ending: fingerprint(artwork) for ending in endings}
    found = {path.name: Image.open(path).info["Keywords"] for path in files("*.png")}
    for path in files("*.pdf"):
        found[path.name] = pypdfium2.PdfDocument(path).get_metadata_dict()["Keywords"]
    assert found == expected, "run: python -m tools.cabinet.art"


def test_a_change_of_size_makes_the_files_stale():
    assert not {*map(fingerprint, faces(SHIPPED).values())} & {
        *map(fingerprint, faces(LARGER).values())
    }


@either_cabinet
def test_every_digits_outline_is_tall_enough(settings):
    drawn = outlines(settings, "panel")
    digits = [button.control for button in panel_layout(settings).buttons if button.control.number]
    assert len(digits) == 18
    for control in digits:
        _, top, _, bottom = drawn[control].bounds
        assert bottom - top >= LEAST_DIGIT, control


def test_the_printed_digits_are_tall_enough_and_in_front_of_their_own_holes():
    layout, per_mm = panel_layout(SHIPPED), 10
    (page,) = pypdfium2.PdfDocument(KIT / "panel.pdf")
    dark = abs(pixels(page, per_mm) - INK).max(axis=2) < 24
    for button in (button for button in layout.buttons if button.control.number):
        x, y = printing.MARGIN + button.x, printing.MARGIN + layout.depth - button.y
        box = button.legend
        top = y - (box.y - button.y) - box.height / 2
        digit = crop(dark, per_mm, x - 8, top, 16, box.height)
        assert LEAST_DIGIT <= digit.any(axis=1).sum() / per_mm <= box.height, button.control
        across = crop(dark, per_mm, x - button.bezel / 2, y - 0.5, button.bezel, 0.1)
        assert numpy.ptp(across.nonzero()[1]) / per_mm == pytest.approx(button.hole, abs=0.5)


@either_cabinet
def test_nothing_that_matters_is_under_a_bezel_a_window_or_a_bolt(settings):
    layout = panel_layout(settings)

    def disc(place, diameter):
        return shapely.Point(place.x, layout.depth - place.y).buffer(diameter / 2)

    def window(box):
        x, y = box.x - box.width / 2, layout.depth - box.y - box.height / 2
        return shapely.box(x, y, x + box.width, y + box.height)

    screws = [screw for oled in layout.oleds for screw in oled.screws]
    hidden = shapely.union_all(
        [disc(button, button.bezel) for button in layout.buttons]
        + [window(oled.window) for oled in layout.oleds]
        + [disc(hole, HEAD * hole.diameter) for hole in (*layout.bolts, *screws)]
    )
    drawn = outlines(settings, "panel")
    assert drawn.keys() > {button.control for button in layout.buttons}
    assert [name for name, shape in drawn.items() if shape.intersects(hidden)] == []
    assert [(a, b) for a, b in combinations(drawn, 2) if drawn[a].intersects(drawn[b])] == []


@either_cabinet
def test_nothing_that_matters_is_near_the_knife(settings):
    for face in faces(settings).values():
        safe = shapely.box(BLEED, BLEED, face.width - BLEED, face.height - BLEED)
        drawn = outlines(settings, face.name)
        assert [name for name, shape in drawn.items() if not safe.contains(shape)] == []


def test_each_label_lies_where_the_sight_check_looks():
    layout, drawn = panel_layout(SHIPPED), outlines(SHIPPED, "panel")
    for button in layout.buttons:
        box = button.legend
        left, top = box.x - box.width / 2, layout.depth - box.y - box.height / 2
        room = shapely.box(left, top, left + box.width, top + box.height).buffer(0.1)
        assert room.contains(drawn[button.control]), button.control


@pytest.mark.parametrize(("path", "face"), faces(SHIPPED).items(), ids=lambda each: each.name)
def test_the_preview_and_every_pdf_show_the_same_face_at_true_size(path, face):
    per_mm = 4
    preview = numpy.asarray(Image.open(f"{path}.png").convert("RGB"), dtype=int)
    assert preview.shape[:2] == (round(face.height * per_mm), round(face.width * per_mm))

    for ending, paper in {"": None, **{f"-{key}": size for key, size in PAPERS.items()}}.items():
        pages = pypdfium2.PdfDocument(f"{path}{ending}.pdf")
        columns = 3 if paper else 1
        width, height = face.width / columns, face.height * columns / len(pages)
        for number, page in enumerate(pages):
            assert not paper or list(paper) == millimetres(page)
            left, (row, column) = (page.get_width() / POINTS_PER_MM - width) / 2, divmod(number, 3)
            picture = pixels(page, per_mm)
            printed = crop(picture, per_mm, left, printing.MARGIN, width - 1, height - 1)
            wanted = crop(preview, per_mm, column * width, row * height, width - 1, height - 1)
            assert abs(printed - wanted).mean() < 6, f"{path}{ending}.pdf, page {number + 1}"
            for cut in (left, left + width):
                mark = crop(picture, per_mm, cut - 0.5, printing.MARGIN - BLEED - 3, 1, 2)
                assert mark.min() < 200 < mark.max()


@pytest.mark.parametrize("name", ["kit/art/panel", "desk/art", "desk/template"])
@pytest.mark.parametrize("paper", PAPERS)
def test_a_panel_is_three_pages_as_the_manuals_say(name, paper):
    assert len(pypdfium2.PdfDocument(DESK.parent / f"{name}-{paper}.pdf")) == 3


@pytest.mark.parametrize("boxer", BUILDS)
def test_a_boxer_is_printed_as_the_screen_shows_it(boxer):
    side = 400
    art = portrait(boxer, 1).at(side / 2, side / 2)
    paper = plate(side, side, 0, (255, 255, 255)).at(side / 2, side / 2)
    (page,) = pypdfium2.PdfDocument(printing.trimmed(Artwork(boxer, side, side, paper, {"": art})))
    screen, wanted = pygame.Surface((side, side)), cel(art, 1)
    screen.fill("white")
    screen.blit(wanted.make(), wanted.window[:2])
    shown = pygame.surfarray.array3d(screen).swapaxes(0, 1)
    assert (abs(pixels(page, 1)[:side, :side] - shown).max(axis=2) > 128).mean() < 0.003


def test_the_card_is_one_page_that_fits_either_paper_inside_a_printers_margins():
    (page,) = pypdfium2.PdfDocument(KIT / "players-card.pdf")
    for width, height in PAPERS.values():
        assert page.get_width() <= width * POINTS_PER_MM + 0.01
        assert page.get_height() <= height * POINTS_PER_MM
    inked = pixels(page, 1).min(axis=2) < 250
    assert inked.sum() == inked[6:-6, 6:-6].sum() > 0


def test_the_cards_examples_follow_the_rules():
    assert set(card.KNOCKOUT_ANSWERS) <= set(ways_to_make(ALL_NUMBERS, sum(card.KNOCKOUT_DICE)))
    assert all(map(keep_score, card.KEEPS))
    assert len(legal_keeps(card.THROW)[0]) + len(card.BUST) == len(card.THROW) == 6
    assert best_score(card.BUST) == 0
