"""What an OLED shows when the cabinet cannot start: the message, a few lines at a time."""

import textwrap
from collections.abc import Iterable

from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.sheet import WIDTH, Sheet
from kiosk.display.views import PageView, Picture
from kiosk.text.language import ENGLISH
from kiosk.text.words import Text, _

TITLE = _("Out of order")
LETTERS, LINES_A_PAGE, PAGES = 21, 6, 4
PAGE_SECONDS = 6


def draw(cause: str, cure: str, seconds: float, code: str = ENGLISH) -> Sheet:
    sheet = Sheet(Picture(PageView(TITLE), language=code), 0, None)
    write_out(sheet, TITLE, (cause, cure), int(seconds // PAGE_SECONDS))
    return sheet


def write_out(sheet: Sheet, title: Text, paragraphs: Iterable[Text], turn: int) -> None:
    pages = []
    for words in map(sheet.language.say, paragraphs):
        lines = textwrap.wrap(words.replace("`", ""), LETTERS, max_lines=LINES_A_PAGE * PAGES // 2)
        pages += [lines[at : at + LINES_A_PAGE] for at in range(0, len(lines), LINES_A_PAGE)]
    page = turn % len(pages)
    sheet.text(sheet.language.say(title).upper(), 0, 0, (BOLD, SMALL), room=WIDTH - 20)
    sheet.text(f"{page + 1}/{len(pages)}", WIDTH, 0, align="right")
    for number, line in enumerate(pages[page]):
        sheet.text(line, 0, 10 + LINE * number)
