"""A bout of Career on an OLED: the sum, over the pads and the ring."""

from kiosk.display.oled import cast
from kiosk.display.oled.questions import TALL, draw_lesson, draw_question
from kiosk.display.oled.sheet import BOTTOM_LINE, OFF, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.views import Mood
from kiosk.games.career.rules import KNOCKOUT
from kiosk.games.career.views import BoutView, CornerView

PAD_WIDE, PAD_TALL, PADS_TOP, FLOOR = 21, 12, TALL + 2, 53
PADS = 3 * PAD_WIDE


def draw(sheet: Sheet, view: BoutView) -> None:
    (corner,) = view.corners
    if corner.lesson:
        draw_lesson(sheet, corner.lesson)
        sheet.foot()
        return
    side = corner.seat.side
    middle = (WIDTH - PADS) // 2 + PADS * (not side)
    sheet.pen.line((middle - 29, FLOOR, middle + 29, FLOOR), ON)
    cast.bout(sheet, view.fighters[:: -1 if side else 1], middle, FLOOR, 17)
    if corner.operation:
        draw_question(sheet, corner.operation, corner.operands, 0, corner.answer)
    draw_pads(sheet, corner, (WIDTH - PADS) * side, PADS_TOP)
    if view.advice:
        sheet.foot(view.advice.title)
    else:
        _standing(sheet, corner)


def draw_pads(sheet: Sheet, corner: CornerView, left: int, top: int) -> None:
    """Lit is a solid key, picked is in brackets, and dark is a dot. A right answer has a tick."""
    sheet.cover((left, top, left + PADS, top + 3 * PAD_TALL))
    if corner.mood is Mood.GOOD:
        tick = sprite("tick")
        sheet.stamp(tick.resize((3 * tick.width, 3 * tick.height), 0), left + PADS // 2, top + 28)
        return
    for button, number in enumerate(corner.pads, 1):
        row, column = divmod(button - 1, 3)
        x, y = left + PAD_WIDE * column, top + PAD_TALL * row
        right, bottom, picked = x + PAD_WIDE - 2, y + PAD_TALL - 2, button == corner.picked
        if button not in corner.buttons:
            sheet.pen.point((x + PAD_WIDE // 2, y + PAD_TALL // 2), ON)
            continue
        sheet.pen.rectangle((x, y, right, bottom), OFF if picked else ON, ON)
        if picked:
            sheet.pen.rectangle((x + 1, y, right - 1, bottom), OFF)
            sheet.pen.point([(at, row) for at in (x + 1, right - 1) for row in (y, bottom)], ON)
        sheet.text(str(number), x + PAD_WIDE // 2, y + 2, align="centre", ink=ON if picked else OFF)


def _standing(sheet: Sheet, corner: CornerView) -> None:
    """The rival's bar, and any hearts."""
    for part in range(KNOCKOUT):
        x, is_left = WIDTH - 9 * (part + 1), part < KNOCKOUT - corner.hits
        sheet.pen.rectangle((x, BOTTOM_LINE + (2 if is_left else 6), x + 6, BOTTOM_LINE + 6), ON)
    for heart in range(corner.hearts or 0):
        sheet.stamp(sprite("heart"), 4 + 10 * heart, BOTTOM_LINE + 8)
