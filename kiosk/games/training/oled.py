"""Training on an OLED: the sum over the bag, between the player's keys and the figures."""

from kiosk.display.oled import cast
from kiosk.display.oled.counting import DEPTH, draw_counting
from kiosk.display.oled.fonts import BOLD, SMALL
from kiosk.display.oled.sheet import BOTTOM_LINE, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.oled.sums import draw_pad, draw_strip, draw_sum
from kiosk.display.views import Counting
from kiosk.games.training.views import STREAK, BagView
from kiosk.text.words import Text, Wordings, _, as_sum

SUM_TOP, PAD_TOP, FLOOR = 8, 25, 53
KEY_PITCH, PAD, FIGURES = 12, 35, 22
#: Where the boxer stands, for a player on panel 1.
BOXER_X = 51
BAR_LEFT, BAR = 36, 56


def draw(sheet: Sheet, view: BagView) -> None:
    if view.counting:
        _lesson(sheet, view, view.counting)
    elif view.advice:
        if view.throw.faces:
            draw_sum(sheet, view, 0)
        draw_strip(sheet, view, 21)
        sheet.centred(view.advice.title, 35)
        sheet.lines(sheet.wrapped(view.advice.detail), 45)
    else:
        _bout(sheet, view)


def _bout(sheet: Sheet, view: BagView) -> None:
    side = view.seat.side
    sheet.text(view.seat.short, 0, 0)
    if view.clock is not None:
        _minute(sheet, view)
        _figures(sheet, view, 0 if side else WIDTH - FIGURES)
    cast.at_the_bag(sheet, view.fighter, WIDTH - BOXER_X if side else BOXER_X, FLOOR, view.hits)
    if view.throw.faces:
        draw_sum(sheet, view, SUM_TOP)
    else:
        sheet.centred(view.mode, SUM_TOP + 3, (14, BOLD))
    draw_pad(sheet, view, (WIDTH - PAD) * side, PAD_TOP, KEY_PITCH)
    sheet.centred(_picked(view) or view.prompt.title, BOTTOM_LINE)


def _lesson(sheet: Sheet, view: BagView, counting: Counting) -> None:
    draw_counting(sheet, counting)
    if view.stopped and sheet.labels[0].box[0] > BAR_LEFT // 4:  # where the headline leaves room
        sheet.stamp(sprite("pause"), 2, 7)
    sheet.centred((view.advice or view.prompt).title, DEPTH, (BOLD, SMALL))
    sheet.centred(_picked(view) or view.prompt.detail or _("Pick numbers, then ENTER"), BOTTOM_LINE)


def _picked(view: BagView) -> Text:
    picks = as_sum(view.picks, tight=len(view.picks) > 3)
    return Wordings(_("{sum}, then ENTER", sum=picks), picks) if view.picks else ""


def _minute(sheet: Sheet, view: BagView) -> None:
    gone = round((BAR - 4) * view.share_gone(sheet.time))
    sheet.stamp(sprite("hourglass"), BAR_LEFT - 5, 7)
    sheet.box(BAR_LEFT, 0, BAR, 7, filled=False)
    sheet.pen.rectangle((BAR_LEFT + 1, 2, BAR_LEFT + 2 + gone, 4), ON)


def _figures(sheet: Sheet, view: BagView, left: int) -> None:
    """The score is in the top corner. The best and the streak are beside the bag."""
    sheet.text(view.score, WIDTH, 0, (BOLD,), "right")
    sheet.stamp(sprite("tick"), WIDTH - sheet.width(view.score, BOLD) - 6, 7)
    if view.best is not None:
        _figure(sheet, "cup", max(view.best, view.score), left, 31)
    if view.streak >= STREAK:
        _figure(sheet, "flame", view.streak, left, 43)


def _figure(sheet: Sheet, picture: str, number: int, left: int, y: int) -> None:
    sheet.stamp(sprite(picture), left + 3, y + 7)
    sheet.text(min(number, 99), left + 9, y)
