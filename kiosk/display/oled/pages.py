"""Menus, pages and the title."""

from kiosk.display.oled.fonts import BOLD, LINE, SMALL, capital_height
from kiosk.display.oled.sheet import BOTTOM_LINE, MIDDLE, OFF, ON, WIDTH, Sheet
from kiosk.display.timeline import whole_seconds
from kiosk.display.views import MenuView, PageView, Row, Theme, TitleView
from kiosk.text.words import _

TABLE_ROWS = 5
TITLE_DRIFT = 1.0


def draw_menu(sheet: Sheet, view: MenuView) -> None:
    options, focus = view.options, view.focus
    sheet.centred(view.title, 0, (BOLD, SMALL))
    _neighbour(sheet, view, focus - 1, 13)
    option = options[focus]
    sheet.box(0, 23, WIDTH, 18)
    if view.listed:
        room = WIDTH - 10 - sheet.width(option.value)
        sheet.text(option.label, 3, 28, (BOLD, SMALL), ink=OFF, room=room)
        sheet.text(option.value, WIDTH - 3, 28, align="right", ink=OFF)
    else:
        font = sheet.fitting(option.label, (15, BOLD), WIDTH - 4)
        sheet.text(option.label, MIDDLE, 31 - capital_height(font) // 2, (font,), "centre", OFF)
    if not sheet.picture.notices:
        _neighbour(sheet, view, focus + 1, 43)
    sheet.foot(option.detail if view.listed else "")


def _neighbour(sheet: Sheet, view: MenuView, place: int, y: int) -> None:
    if 0 <= place < len(view.options):
        option = view.options[place]
        if view.listed:
            sheet.sides(option.label, option.value, y, margin=3)
        else:
            sheet.centred(option.label, y)


def draw_page(sheet: Sheet, view: PageView) -> None:
    if any(row.value != "" for row in view.rows):
        _table(sheet, view)
        return
    lines = [line for row in view.rows for line in sheet.wrapped(row.text)]
    fonts = (20, 16, 14, BOLD) if view.shout else (BOLD, SMALL)
    font = sheet.fitting(view.title, fonts)
    title_height = max(LINE, font) + 1
    left = sheet.time.seconds_left(view.countdown)
    art = 24 if left is not None else 16 if view.dice and not view.shout else 0
    room = BOTTOM_LINE - title_height - art
    depth = max(1, (room + 1) // LINE)
    turns = [lines[first : first + depth] for first in range(0, len(lines), depth)]
    lines = sheet.in_turn(turns, max(0.0, view.since)) if turns else []
    y = max(0, (room - LINE * len(lines)) // 2)
    sheet.centred(view.title, y, (font,))
    y += title_height
    if left is not None:
        sheet.centred(whole_seconds(left), y + 2, (24,))
    elif art:
        for place, face in enumerate(view.dice):
            sheet.die(face, MIDDLE - 8 * len(view.dice) + 16 * place + 1, y, 14)
    sheet.lines(lines, y + art)
    if view.theme is Theme.PARTY and not sheet.time.calm:
        for x in range(sheet.time.beat(0.2, view.since) % 4 * 2, WIDTH, 8):
            sheet.pen.rectangle((x, 0, x + 3, 1), ON)
    sheet.foot(view.remark)


def _table(sheet: Sheet, view: PageView) -> None:
    sheet.centred(view.title, 0, (BOLD, SMALL))
    depth = TABLE_ROWS - bool(sheet.picture.notices) * 2
    parts = [view.rows[first : first + depth] for first in range(0, len(view.rows), depth)]
    marked = [n for n, rows in enumerate(parts) if any(row.highlight for row in rows)]
    since = max(0.0, view.since)
    for number, row in enumerate(sheet.in_turn(parts, since, marked[0] if marked else 0)):
        _row(sheet, row, 10 + LINE * number)
    sheet.foot(view.remark)


def _row(sheet: Sheet, row: Row, y: int) -> None:
    if row.highlight:
        sheet.box(0, y - 1, WIDTH, LINE)
    for place, face in enumerate(row.dice):
        sheet.die(face, 1 + 9 * place, y, 7)
    ink = OFF if row.highlight else ON
    sheet.text(row.text, 1 + 9 * len(row.dice), y, ink=ink)
    room = WIDTH - 5 - sheet.width(row.text)
    sheet.text(row.value, WIDTH - 1, y, align="right", ink=ink, room=room)


def draw_title(sheet: Sheet, view: TitleView) -> None:
    """Nothing here stays in one place, so nothing burns in."""
    beats = sheet.time.beat(TITLE_DRIFT * (4 if sheet.time.calm else 1), view.since)
    sway = (0, 1, 2, 1, 0, -1, -2, -1)[beats % 8]
    sheet.text(_("DICE KIOSK"), MIDDLE + 2 * sway, 2 + abs(sway), (19,), "centre")
    for place in range(4):
        sheet.die((beats + 2 * place + place // 3) % 6 + 1, 22 + 22 * place - 3 * sway, 25, 18)
    sheet.text(_("Press any button"), MIDDLE + 4 * sway, BOTTOM_LINE - 4 - sway, align="centre")
