"""A class on the main screen: its roll call, its goal and its list."""

from collections.abc import Sequence
from math import ceil

from kiosk.club.classes import GOAL
from kiosk.display.career.rivals import RIVALS_COLOUR
from kiosk.display.hdmi import poses
from kiosk.display.hdmi.canvas import MIDDLE, SMALL, Canvas, reusable
from kiosk.display.hdmi.club import tint
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.menu import draw_buttons
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, GOOD, INK, MUTED, SLATE
from kiosk.display.hdmi.parts import confetti, drop_in, headline, panel, spread
from kiosk.display.hdmi.rig import portrait, whole
from kiosk.display.hdmi.svg import load
from kiosk.display.school import hdmi_tournament
from kiosk.display.school.hdmi_calls import draw_called, draw_code, face_of
from kiosk.display.school.views import (
    BracketView,
    Ceremony,
    CodeView,
    Face,
    GoalReached,
    ListPreview,
    RollCallView,
    Turn,
)
from kiosk.display.views import OwnView, Theme
from kiosk.text.words import _, counted

RIMS = {Turn.NEXT: CREAM, Turn.CALLED: GOLD, Turn.DONE: GOOD}


def draw(canvas: Canvas, view: OwnView | ListPreview) -> None:
    match view:
        case RollCallView():
            _roll_call(canvas, view)
        case GoalReached():
            _goal_reached(canvas, view)
        case ListPreview():
            _preview(canvas, view)
        case CodeView():
            draw_code(canvas, view)
        case BracketView():
            hdmi_tournament.draw_bracket(canvas, view)
        case Ceremony():
            hdmi_tournament.draw_ceremony(canvas, view)


@reusable
def draw_goal(canvas: Canvas, right_answers: int, x: float, y: float, width: float) -> None:
    """A bar that fills towards the class's next star, with how many it has."""
    stars, so_far = divmod(right_answers, GOAL)
    left, length = x - width / 2, width - 340
    canvas.box(left, y - 28, width, 56, INK, EDGE, 20)
    canvas.text(f"{so_far}/{GOAL}", left + 96, y, 34, width=160)
    canvas.box(left + 186, y - 13, length, 26, SLATE, radius=13)
    if so_far:
        canvas.box(left + 186, y - 13, 26 + (length - 26) * so_far / GOAL, 26, GOLD, radius=13)
    canvas.art(load("props/star"), left + width - 124, y, 0.8)
    canvas.text(stars, left + width - 54, y, 34, GOLD, width=84)


def _roll_call(canvas: Canvas, view: RollCallView) -> None:
    canvas.backdrop(Theme.LOBBY if view.called else Theme.PARTY)
    draw_goal(canvas, view.right_answers, MIDDLE, 36, 1256)
    for called in view.called:
        draw_called(canvas, called, 74)
    if not view.called:
        confetti(canvas, 0)
        for x, facing in ((150, 1), (1130, -1)):
            canvas.art(whole(view.mascot, RIVALS_COLOUR, poses.HOORAY, facing), x, 560, 0.8)
    _roll(canvas, view)


@reusable
def _roll(canvas: Canvas, view: RollCallView) -> None:
    """A tick is a turn had, and a question mark is somebody who did not come."""
    panel(canvas, MIDDLE - 330, 74, 660, 580, EDGE)
    canvas.art(portrait(view.mascot, RIVALS_COLOUR), MIDDLE - 278, 126, 0.24)
    canvas.text(view.name, MIDDLE - 232, 114, 40, align="left", width=370)
    had = f"{view.turns_had}/{len(view.roll)}"
    canvas.art(load("props/tick"), MIDDLE + 168, 114, 0.3)
    canvas.text(had, MIDDLE + 306, 114, 36, GOOD, align="right", width=112)
    columns = 7 if len(view.roll) <= 35 else 8
    spots = _grid(len(view.roll), min(columns, len(view.roll) or 1), 402, 640 / columns, 98)
    for (face, turn), (x, y) in zip(view.roll, spots, strict=True):
        _tile(canvas, face, x, y, 640 / columns - 6, turn)


def _grid(
    count: int, columns: int, middle: float, across: float, down: float
) -> list[tuple[float, float]]:
    rows = spread(ceil(count / columns), middle, down)
    return [(x, y) for y in rows for x in spread(columns, MIDDLE, across)][:count]


def _tile(canvas: Canvas, face: Face, x: float, y: float, width: float, turn: Turn) -> None:
    fill = INK if turn is Turn.AWAY else tint(face.boxer)
    canvas.box(x - width / 2, y - 46, width, 92, fill, radius=14)
    if rim := RIMS.get(turn):
        canvas.box(x - width / 2, y - 46, width, 62, fill, rim, 14, 4)
    canvas.art(face_of(face), x, y - 6, 0.21)
    ink = MUTED if turn is Turn.AWAY else CREAM
    canvas.text(face.tag, x, y + 29, SMALL, ink, BODY, width=width + 6)
    if mark := {Turn.DONE: "tick", Turn.AWAY: "who"}.get(turn):
        canvas.art(load(f"props/{mark}"), x + width / 2 - 14, y - 30, 0.3)


def _goal_reached(canvas: Canvas, view: GoalReached) -> None:
    canvas.backdrop(Theme.PARTY)
    confetti(canvas, 0)
    headline(canvas, _("A class star!"), 84 - drop_in(canvas, 0, 14), 88)
    canvas.art(whole(view.mascot, RIVALS_COLOUR, poses.HOORAY), 330, 560, 1.1)
    canvas.art(load("props/halo"), 860, 320, 1.3)
    canvas.art(load("props/star"), 860, 320 - drop_in(canvas, 0, 50), 5)
    panel(canvas, 560, 520, 600, 90)
    total = view.right_answers // GOAL * GOAL
    words = counted("{count} right answer", "{count} right answers", total)
    canvas.text(words, 860, 565, 46, width=560)


def _preview(canvas: Canvas, view: ListPreview) -> None:
    canvas.backdrop(Theme.LOBBY)
    canvas.text(view.title, MIDDLE, 62, 52, outlined=True)
    canvas.text(view.subtitle, MIDDLE, 113, 30, MUTED, BODY)
    _newcomers(canvas, view.faces)
    draw_buttons(canvas, view, list(range(len(view.options))), 604, 290, 52)


@reusable
def _newcomers(canvas: Canvas, faces: Sequence[Face]) -> None:
    for face, (x, y) in zip(
        faces, _grid(len(faces), min(10, len(faces) or 1), 352, 122, 102), strict=True
    ):
        _tile(canvas, face, x, y, 112, Turn.WAITING)
