"""Pages: lines, tables, and the boxers under a shout or an introduction."""

from kiosk.display.oled import cast
from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.sheet import BOTTOM_LINE, HEIGHT, MIDDLE, OFF, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.timeline import whole_seconds
from kiosk.display.views import PageView, Row, Theme
from kiosk.text.words import Joined, Text

TABLE_ROWS = 5
TROPHY = 25
BUNTING_SECONDS, BUNTING_STEPS = 0.2, 16


def draw_page(sheet: Sheet, view: PageView) -> None:
    if any(row.value != "" for row in view.rows):
        _table(sheet, view)
    elif view.fighters:
        _with_fighters(sheet, view)
    else:
        _lines(sheet, view)


def _with_fighters(sheet: Sheet, view: PageView) -> None:
    lines = [line for row in view.rows for line in sheet.wrapped(row.text)]
    large = view.shout and len(lines) <= 2
    font = sheet.fitting(view.title, (18, 16, 14, BOLD) if large else (BOLD, SMALL))
    sheet.centred(view.title, 0, (font,))
    floor = (17 if large else LINE) + cast.STANDING
    ovation = view.since if view.theme is Theme.PARTY else None
    cast.company(sheet, view.fighters, view.theme, floor, ovation)
    depth = (HEIGHT - floor - 2) // LINE
    top = HEIGHT - LINE * depth
    sheet.lines(_a_few(sheet, lines, depth, view.since), top)
    if len(lines) < depth:
        sheet.foot(view.remark)


def _a_few(sheet: Sheet, lines: list[str], depth: int, since: float) -> list[str]:
    turns = [lines[first : first + depth] for first in range(0, len(lines), depth)]
    return sheet.in_turn(turns, max(0.0, since)) if turns else []


def _lines(sheet: Sheet, view: PageView) -> None:
    lines = [line for row in view.rows for line in sheet.wrapped(row.text)]
    fonts = (20, 16, 14, BOLD) if view.shout else (BOLD, SMALL)
    font = sheet.fitting(view.title, fonts)
    title_height = max(LINE, font) + 1
    left = sheet.time.seconds_left(view.countdown)
    art = 24 if left is not None else 16 if view.dice and not view.shout else 0
    room = BOTTOM_LINE - title_height - art
    lines = _a_few(sheet, lines, max(1, (room + 1) // LINE), view.since)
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
        step = sheet.flicker(view.since, BUNTING_SECONDS, BUNTING_STEPS)
        for x in range(step % 4 * 2, WIDTH, 8):
            sheet.pen.rectangle((x, 0, x + 3, 1), ON)
    sheet.foot(view.remark)


def _table(sheet: Sheet, view: PageView) -> None:
    """A recent table takes its turn, unless it has just the same rows."""
    notices = sheet.picture.notices
    # A nudge takes the bottom line, and a remark matters too much to give way.
    remark_moves_up = bool(view.remark and sheet.nudge and not notices)
    depth = TABLE_ROWS - 2 * bool(notices) - remark_moves_up
    tables = {view.recent: view.recent_title} | {view.rows: view.title}
    parts = [
        (title, rows[first : first + depth])
        for rows, title in reversed(tables.items())
        for first in range(0, len(rows), depth)
    ]
    marked = [n for n, (_title, rows) in enumerate(parts) if any(row.highlight for row in rows)]
    title, shown = sheet.in_turn(parts, max(0.0, view.since), marked[0] if marked else 0)
    sheet.centred(title, 0, (BOLD, SMALL))
    left = TROPHY if _has_a_trophy(sheet, view) else 0
    if left:
        sheet.stamp(sprite("trophy"), 10, 20 + LINE * depth // 2)
    for number, row in enumerate(shown):
        _row(sheet, row, left, 10 + LINE * number)
    if remark_moves_up:
        sheet.centred(view.remark, BOTTOM_LINE - LINE)
    # The way to sign a score matters as much as the remark.
    signing = any(row.number for row in shown) and not remark_moves_up
    sheet.foot(sheet.in_turn((view.remark, ""), 0) if signing else view.remark)


def _has_a_trophy(sheet: Sheet, view: PageView) -> bool:
    """Whether the page is a ranking, and the trophy fits beside its rows."""
    ranked = view.theme is not Theme.LOBBY and sheet.language.say(view.rows[0].text)[:2] == "1."
    widths = (sheet.width(_label(r)) + sheet.width(r.value) for r in view.rows + view.recent)
    return ranked and max(widths) + 5 <= WIDTH - TROPHY


def _label(row: Row) -> Text:
    return Joined(" ", (row.text, f"[{row.number}]")) if row.number else row.text


def _row(sheet: Sheet, row: Row, left: int, y: int) -> None:
    if row.highlight:
        sheet.box(left, y - 1, WIDTH - left, LINE)
    for place, face in enumerate(row.dice):
        sheet.die(face, left + 1 + 9 * place, y, 7)
    ink = OFF if row.highlight else ON
    sheet.text(_label(row), left + 1 + 9 * len(row.dice), y, ink=ink)
    room = WIDTH - left - 5 - sheet.width(_label(row))
    sheet.text(row.value, WIDTH - 1, y, align="right", ink=ink, room=room)
