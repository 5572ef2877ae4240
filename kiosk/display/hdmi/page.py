"""Pages: a title over some lines, or over a table."""

from kiosk.display.hdmi.canvas import MIDDLE, Canvas
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, MUTED, SEATS
from kiosk.display.hdmi.parts import (
    confetti,
    countdown_ring,
    drop_in,
    number_button,
    spread,
    still_dice,
)
from kiosk.display.hdmi.sprites import BODY
from kiosk.display.timeline import ease_out, hop
from kiosk.display.views import PageView, Row, Theme

ONE_COLUMN = 6


def draw_page(canvas: Canvas, view: PageView) -> None:
    canvas.backdrop(view.theme)
    if view.theme is Theme.PARTY:
        confetti(canvas, view.since)
    if any(row.value != "" for row in view.rows):
        canvas.text(canvas.caps(view.title), MIDDLE, 84, 58, GOLD)
        _table(canvas, view)
    else:
        _lines(canvas, view)
    canvas.text(view.remark or view.footer, MIDDLE, 630, 28, GOLD if view.remark else MUTED, BODY)


def _lines(canvas: Canvas, view: PageView) -> None:
    size = (190 if view.theme is Theme.PARTY else 110) if view.shout else 68
    art = 190 if view.dice or view.countdown else 150 if view.numbers else 30
    y = 335 - (size + art + 64 * len(view.rows)) / 2
    lift = drop_in(canvas, view.since, 120 if view.shout else 14)
    canvas.text(
        canvas.caps(view.title), MIDDLE, max(size / 2, y + size / 2 - lift), size, GOLD, width=1180
    )
    y += size
    bounce = 20 * hop(canvas.time.progress(view.since, 0.4))
    still_dice(canvas, view.dice, MIDDLE, y + art / 2 - bounce, 100)
    for number, x in enumerate(spread(9 if view.numbers else 0, MIDDLE, 110), 1):
        number_button(canvas, number, x, y + art / 2, SEATS[0] if number in view.numbers else None)
    countdown_ring(canvas, view.countdown, MIDDLE, y + art / 2, 72)
    for number, row in enumerate(view.rows):
        colour = GOLD if row.highlight else CREAM
        canvas.text(row.text, MIDDLE, y + art + 32 + 64 * number, 46, colour, BODY)


def _table(canvas: Canvas, view: PageView) -> None:
    columns = 1 if len(view.rows) <= ONE_COLUMN else 2
    depth = ONE_COLUMN if len(view.rows) == ONE_COLUMN else 5
    width, step = (760 if columns == 1 else 580), 460 / depth
    lefts = spread(columns, MIDDLE - width / 2, width + 24)
    for number, row in enumerate(view.rows):
        slide = 30 * (1 - ease_out(canvas.time.progress(view.since + 0.03 * number, 0.25)))
        y = 140 + step * (number % depth)
        _row(canvas, row, lefts[number // depth] + slide, y, width, step - 10)


def _row(canvas: Canvas, row: Row, x: float, y: float, width: float, height: float) -> None:
    canvas.box(x, y, width, height, GOLD if row.highlight else canvas.ground, radius=18)
    y += height / 2
    for place, face in enumerate(row.dice):
        canvas.die(face, x + 50 + 62 * place, y, 52)
    value, text = (INK, INK) if row.highlight else (GOLD, CREAM)
    room = width - 72 - canvas.measure(row.text, 40)
    canvas.text(row.text, x + 24 + 66 * len(row.dice), y, 40, text, align="left")
    canvas.text(row.value, x + width - 24, y, 40, value, align="right", width=room)
