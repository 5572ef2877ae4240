"""A table of top scores: the best three on a podium, and all ten beside it, and then the recent."""

from collections.abc import Sequence
from functools import cache

from kiosk.club.seats import BOXERS
from kiosk.controls import PANELS
from kiosk.display.hdmi import poses
from kiosk.display.hdmi.canvas import SMALL, Canvas, reusable
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, METALS, MUTED, SEATS, Colour, mix
from kiosk.display.hdmi.parts import headline, number_button, panel
from kiosk.display.hdmi.rig import whole
from kiosk.display.hdmi.svg import Art, load, spelt
from kiosk.display.timeline import ease_out
from kiosk.display.views import PageView, Row
from kiosk.text.words import Text, _

#: For first, second and third: the middle of the step, its top, and how its boxer stands.
STEPS = ((196, 420, poses.HOORAY), (74, 462, poses.CLAPPED), (318, 494, poses.EASY))
FLOOR, STEP_WIDTH = 596, 124
TOP, ROW, HEIGHT = 108, 43, 492
#: The left side and the width of each board.
BEST, RECENT = (386, 456), (848, 424)


def draw_top_scores(canvas: Canvas, view: PageView) -> None:
    headline(canvas, view.title, 66, 56)
    scores = [row for row in view.rows if row.value != ""]
    _podium(canvas, scores)
    _board(canvas, view, _("Best ever"), scores, *BEST, GOLD)
    _board(canvas, view, view.recent_title, view.recent, *RECENT, SEATS[1])
    if not scores:
        _invitation(canvas, view)
    if not view.recent:
        x = RECENT[0] + RECENT[1] / 2
        canvas.paragraph(_("Be the first!"), x, 360, RECENT[1] - 40, 36, MUTED)


@reusable
def _podium(canvas: Canvas, scores: Sequence[Row]) -> None:
    for place, (x, top, _pose) in enumerate(STEPS):
        left, metal = x - STEP_WIDTH / 2, METALS[place]
        canvas.box(left, top, STEP_WIDTH, FLOOR - top, mix(metal, INK, 0.55), INK, 12, 5)
        canvas.box(left, top, STEP_WIDTH, 24, metal, INK, 12, 5)
        canvas.art(_medal(metal), x, top + 62, 0.8)
    for place, (row, (x, top, pose)) in enumerate(zip(scores, STEPS, strict=False)):
        # The store keeps no boxer with a score, so for an old one the initials pick.
        initials = canvas.language.say(row.text).partition(" ")[2]
        boxer = BOXERS[(sum(map(ord, initials)) + 3 * place) % len(BOXERS)]
        boxer, look = (row.seat.boxer, row.seat.gloves) if row.seat else (boxer, place)
        art = whole(boxer, look, pose, -1 if x > STEPS[0][0] else 1)
        canvas.art(art, x, top + 2, 0.44 if place else 0.58)


def _board(
    canvas: Canvas,
    view: PageView,
    title: Text,
    rows: Sequence[Row],
    left: float,
    width: float,
    colour: Colour,
) -> None:
    panel(canvas, left, TOP, width, HEIGHT, colour)
    canvas.text(title, left + width / 2, TOP + 29, 30, colour, width=width - 30)
    for place, row in enumerate(rows):
        slide = 6 * (1 - ease_out(canvas.time.progress(view.since + 0.03 * place, 0.25)))
        _row(canvas, row, place, left + 10 + slide, TOP + 52 + ROW * place, width - 20, colour)


def _invitation(canvas: Canvas, view: PageView) -> None:
    x, y = BEST[0] + BEST[1] / 2, 440.0
    canvas.art(load("props/trophy"), x, 290, 1.1)
    for row in view.rows:
        y = canvas.paragraph(row.text, x, y, BEST[1] - 40, 36)


@reusable
def _row(
    canvas: Canvas, row: Row, place: int, left: float, top: float, width: float, colour: Colour
) -> None:
    fill = GOLD if row.highlight else mix(canvas.ground, CREAM, 0.02 if place % 2 else 0.08)
    canvas.box(left, top, width, ROW - 2, fill, radius=16)
    y, indent = top + ROW / 2 - 1, 46 if colour == GOLD else 12
    if colour == GOLD and place < len(METALS):
        canvas.art(_medal(METALS[place]), left + 23, y + 3, 0.46)
    value, text = (INK, INK) if row.highlight else (GOLD, CREAM)
    if row.number and row.seat:  # its button stands where its initials will
        rank = canvas.language.say(row.text).partition(" ")[0]
        canvas.text(rank, left + indent, y, 30, text, align="left")
        number_button(canvas, row.number, left + 88, y, SEATS[row.seat.side], 23)
        canvas.target(PANELS[row.seat.side].numbers[row.number], left + 62, top, 52, ROW)
    else:
        canvas.text(row.text, left + indent, y, 30, text, align="left", width=164)
    room = width - indent - 180
    *_longer, brief = wordings = canvas.language.wordings(row.value)
    words = next((it for it in wordings if canvas.measure(it, SMALL) <= room), brief)
    canvas.text(words, left + width - 12, y, 30, value, align="right", width=room)


@cache
def _medal(metal: Colour) -> Art:
    return load("props/medal").recoloured(spelt(GOLD), metal)
