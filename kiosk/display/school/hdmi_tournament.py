"""A tournament on the main screen: the bracket between the two who are next, and the ceremony."""

from itertools import pairwise

from kiosk.display.hdmi import poses
from kiosk.display.hdmi.canvas import MIDDLE, Canvas, reusable
from kiosk.display.hdmi.club import standing, tint
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, INK, METALS, MUTED, SLATE
from kiosk.display.hdmi.parts import confetti, drop_in, headline, panel, spread
from kiosk.display.hdmi.svg import load
from kiosk.display.school.hdmi_calls import draw_called, face_of
from kiosk.display.school.views import BracketView, Ceremony, Pairing
from kiosk.display.views import Theme
from kiosk.text.words import Text, _

#: The bracket's middle and height; and one fight's width, and the height of each of its corners.
CENTRE, TALL, WIDE, ROW = 384, 520, 186, 56
PITCH = 216


def draw_bracket(canvas: Canvas, view: BracketView) -> None:
    canvas.backdrop(Theme.LOBBY)
    for called in view.called:
        draw_called(canvas, called, 44)
    _bracket(canvas, view.title, view.place, view.columns)


@reusable
def _bracket(
    canvas: Canvas, title: Text, place: Text, columns: tuple[tuple[Pairing, ...], ...]
) -> None:
    panel(canvas, MIDDLE - 330, 44, 660, 610, EDGE)
    canvas.text(title, MIDDLE - 306, 86, 44, GOLD, align="left", width=440)
    canvas.text(place, MIDDLE + 306, 86, 30, MUTED, BODY, "right", 160)
    xs = spread(len(columns), MIDDLE, PITCH)
    ys = [spread(len(column), CENTRE, TALL / len(column)) for column in columns]
    for (x, earlier), (next_x, later) in pairwise(zip(xs, ys, strict=True)):
        for upper, lower, y in zip(earlier[::2], earlier[1::2], later, strict=True):
            join = (x + next_x) / 2
            canvas.fill(MUTED, join - 2, upper - 2, 4, lower - upper + 4)
            for left, right, height in ((x, join, upper), (x, join, lower), (join, next_x, y)):
                canvas.fill(MUTED, left, height - 2, right - left, 4)
    wide = WIDE if columns[1:] else 2 * WIDE
    for x, heights, column in zip(xs, ys, columns, strict=True):
        for y, pairing in zip(heights, column, strict=True):
            _fight(canvas, pairing, x - wide / 2, y, wide)


def _fight(canvas: Canvas, pairing: Pairing, left: float, middle: float, wide: float) -> None:
    """A winner has a tick, and a loser is dimmed."""
    rim = GOLD if pairing.is_next else EDGE
    canvas.box(
        left, middle - ROW - 5, wide, 2 * ROW + 10, INK, rim, 18, 5 if pairing.is_next else 3
    )
    for corner, (face, y) in enumerate(zip(pairing.corners, spread(2, middle, ROW), strict=True)):
        has_lost = pairing.winner not in (None, corner)
        if face is None:
            words = _("Bye") if pairing.is_a_bye and corner else "?"
            canvas.text(words, left + wide / 2, y, 28, MUTED, BODY, width=wide - 20)
            continue
        fill = SLATE if has_lost else tint(face.boxer)
        canvas.box(left + 7, y - ROW / 2 + 2, wide - 14, ROW - 4, fill, radius=12)
        canvas.art(face_of(face), left + 34, y + 6, 0.17)
        canvas.text(
            face.tag, left + 60, y, 32, MUTED if has_lost else CREAM, align="left", width=wide - 72
        )
        if pairing.winner == corner:
            canvas.art(load("props/tick"), left + 8, y - 14, 0.24)


def draw_ceremony(canvas: Canvas, view: Ceremony) -> None:
    canvas.backdrop(Theme.PARTY)
    confetti(canvas, 0)
    headline(canvas, _("Champion!"), 70 - drop_in(canvas, 0, 14), 88)
    steps = (
        (view.champion, MIDDLE, 520, poses.HOORAY, 1.0, METALS[0]),
        (view.runner_up, 250, 570, poses.CLAPPED, 0.75, METALS[1]),
    )
    for face, x, top, pose, size, metal in steps:
        canvas.box(x - 190, top, 380, 656 - top, metal, INK, 14, 5)
        canvas.art(standing(face.boxer, pose), x, top + 4, size)
        canvas.text(face.name, x, (top + 656) / 2, 64 * size, INK, width=350)
    canvas.art(load("props/halo"), 1040, 400, 1.4)
    canvas.art(load("props/trophy"), 1040, 400 - drop_in(canvas, 0.3, 60), 2)
