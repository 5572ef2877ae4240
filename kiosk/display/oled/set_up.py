"""A question of set-up, in words alone."""

from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.sheet import HEIGHT, OFF, ON, WIDTH, Sheet
from kiosk.display.views import SetUpView


def draw_set_up(sheet: Sheet, view: SetUpView) -> None:
    if view.framed:
        sheet.pen.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), OFF, ON)
    room = WIDTH - 6
    words, advice = sheet.wrapped(view.words, room), sheet.wrapped(view.advice, room)
    if len(words) == 1:
        sheet.centred(words[0], 10, (BOLD, SMALL))
        sheet.lines(advice, 30)
    else:
        together = [*words, *advice]
        lines = together if len(together) <= 6 else sheet.in_turn((words, advice), 0)
        sheet.lines(lines, (HEIGHT - LINE * len(lines)) // 2 + 1)
