"""A bout of class practice on an OLED: one child's sum or, on the only OLED, both side by side."""

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.operation import Mark
from kiosk.display.counting import ACROSS, Pile
from kiosk.display.oled import club
from kiosk.display.oled.counting import draw_frames
from kiosk.display.oled.fonts import BOLD, SMALL
from kiosk.display.oled.questions import TALL, draw_lesson, draw_question
from kiosk.display.oled.sheet import BOTTOM_LINE, HEIGHT, MIDDLE, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.questions import ANSWER, Die, Dots, parts_of_question
from kiosk.display.views import Likeness
from kiosk.games.career.oled import PADS, PADS_TOP, draw_pads
from kiosk.games.career.pair.views import PairView
from kiosk.games.career.views import CornerView
from kiosk.text.words import _

DIE, ROOM = 11, MIDDLE - 2


def draw(sheet: Sheet, view: PairView) -> None:
    if sheet.panel is not None:
        _alone(sheet, view.corners[sheet.panel], view.finished[sheet.panel])
        return
    sheet.pen.point([(MIDDLE - 1, y) for y in range(0, HEIGHT, 2)], ON)
    for corner, is_finished in zip(view.corners, view.finished, strict=True):
        _half(sheet, corner, is_finished)
    sheet.nudge = None  # it would cover the other child's sum


def _alone(sheet: Sheet, corner: CornerView, is_finished: bool) -> None:
    side = corner.seat.side
    if corner.lesson:
        draw_lesson(sheet, corner.lesson)
    elif is_finished:
        sheet.centred(_("Finished!"), 2, (14, BOLD, SMALL))
        _boxer(sheet, corner, MIDDLE)
    else:
        if corner.operation:
            draw_question(sheet, corner.operation, corner.operands, 0, corner.answer)
        draw_pads(sheet, corner, (WIDTH - PADS) * side, PADS_TOP)
        _boxer(sheet, corner, MIDDLE // 2 + MIDDLE * (not side))
    sheet.foot()


def _boxer(sheet: Sheet, corner: CornerView, x: int) -> None:
    club.face(sheet, Likeness(corner.seat.boxer, corner.seat.gloves), x - 12, 48)
    sheet.text(corner.hits, x + 16, 32, (14,), "centre")


def _half(sheet: Sheet, corner: CornerView, is_finished: bool) -> None:
    """There is no room for a lesson's picture, so a missed sum is shown with its answer."""
    left = MIDDLE * corner.seat.side
    x = left + ROOM // 2
    sheet.text(corner.seat.short, left + 8, BOTTOM_LINE + 1)
    sheet.text(corner.hits, left + ROOM - 8, BOTTOM_LINE + 1, align="right")
    if is_finished:
        sheet.stamp(sprite("bell"), x, 40)
    elif corner.lesson:
        _question(sheet, corner, x)
        sheet.text(operation_of(corner.operation).answer(*corner.operands), x, 26, (18,), "centre")
    elif corner.operation:
        _question(sheet, corner, x)
        draw_pads(sheet, corner, left, PADS_TOP)


def _question(sheet: Sheet, corner: CornerView, x: int) -> None:
    parts = parts_of_question(operation_of(corner.operation), corner.operands)
    if isinstance(dots := parts[0], Dots):
        draw_frames(sheet, Pile((Mark.FIRST,) * dots.number, ""), x - 4 * ACROSS, 0)
        return
    asked = parts[:-1] if parts[-1] == ANSWER else parts
    words = [p if isinstance(p, Die) else str(p).replace(" ", "").removesuffix("=") for p in asked]
    if not any(isinstance(part, Die) for part in words):
        sheet.text("".join(map(str, words)), x, 3, (14, BOLD), "centre", room=ROOM)
        return
    widths = [DIE + 2 if isinstance(part, Die) else sheet.width(part) + 1 for part in words]
    x -= sum(widths) // 2
    for part, width in zip(words, widths, strict=True):
        if isinstance(part, Die):
            sheet.die(part.face, x, 3, DIE)
        else:
            sheet.text(part, x, (TALL - 7) // 2)
        x += width
