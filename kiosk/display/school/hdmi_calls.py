"""Somebody who is wanted at a panel, and what they are to press: ROLL, or their secret code."""

from kiosk.club.boxers import CODE_LENGTH
from kiosk.controls import PANELS
from kiosk.display.hdmi import poses
from kiosk.display.hdmi.canvas import MIDDLE, Canvas, reusable
from kiosk.display.hdmi.club import standing, tint
from kiosk.display.hdmi.gym import across
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import BAD, CREAM, GOLD, GOOD, INK, SEATS
from kiosk.display.hdmi.parts import drop_in, headline, number_button, panel, spread
from kiosk.display.hdmi.rig import portrait
from kiosk.display.hdmi.svg import Art, load
from kiosk.display.school.views import Called, CodeView, Face, LockView
from kiosk.display.views import Theme
from kiosk.text.words import _

#: For panel 1: the middle of its card, and that card's width and foot.
CARD_X, CARD, FOOT = 156, 288, 654


def face_of(face: Face) -> Art:
    return portrait(face.boxer.look, face.boxer.colour or 0)


@reusable
def draw_called(canvas: Canvas, called: Called, top: float) -> None:
    """A tall card at the edge of the screen, on the side of the panel."""
    face, x = called.face, across(CARD_X, called.panel)
    area = x - CARD / 2, top, CARD, FOOT - top
    rim = GOOD if called.has_come else SEATS[face.boxer.colour or 0]
    canvas.box(*area, tint(face.boxer), rim, 26, 8)
    canvas.text(face.name, x, top + 48, 60, width=CARD - 30, outlined=True)
    lift = drop_in(canvas, called.since, 24)
    if called.lock and not called.has_come:
        canvas.art(standing(face.boxer, poses.GUARD), x + 10, 344 - lift, 0.5)
        _lock(canvas, called.lock, x, 384, 0.8)
        _numbers(canvas, called.lock, called.panel, x, 526, 76)
        return
    pose = poses.HOORAY if called.has_come else poses.GUARD
    canvas.art(standing(face.boxer, pose), x - 4, 480 - lift, 0.74)
    canvas.text(
        face.picture if face.picture != face.name else "", x, 526, 30, face=BODY, width=CARD - 24
    )
    if called.has_come:
        canvas.art(load("props/tick"), x, 596, 0.6)
    else:
        canvas.box(x - 90, 560, 180, 72, GOLD, INK, 36, 5)
        canvas.text("ROLL", x, 596, 40, INK)
        canvas.target(PANELS[called.panel].roll, *area)


def _lock(canvas: Canvas, lock: LockView, x: float, y: float, size: float) -> None:
    padlock, *dots = spread(1 + CODE_LENGTH, x, 74 * size)
    canvas.art(load("props/padlock"), padlock, y, 1.2 * size)
    colour = BAD if lock.is_wrong else CREAM
    for place, spot in enumerate(dots):
        canvas.disc(spot, y, 24 * size, colour if place < lock.pressed else INK, colour, 5)


def _numbers(canvas: Canvas, lock: LockView, side: int, x: float, y: float, pitch: float) -> None:
    for number, button in PANELS[side].numbers.items():
        row, column = divmod(number - 1, 3)
        at_x, at_y = x + pitch * (column - 1), y + pitch * (row - 1)
        colour = None if lock.is_wrong else SEATS[side]
        number_button(canvas, number, at_x, at_y, colour, 0.45 * pitch)
        canvas.target(button, at_x - pitch / 2, at_y - pitch / 2, pitch, pitch)


def draw_code(canvas: Canvas, view: CodeView) -> None:
    canvas.backdrop(Theme.LOBBY)
    headline(canvas, _("Secret code"), 82, 58, CREAM)
    canvas.art(load("props/halo"), 350, 380, 1.4)
    canvas.art(standing(view.face.boxer, poses.GUARD), 350, 550, 1)
    canvas.text(view.face.name, 350, 606, 56, width=400, outlined=True)
    x = MIDDLE + 220
    panel(canvas, x - 220, 136, 440, 510, BAD if view.lock.is_wrong else GOLD)
    _lock(canvas, view.lock, x, 200, 1.3)
    _numbers(canvas, view.lock, 0, x, 444, 122)
