"""Pages: a title over some lines, or over a table."""

from kiosk.club.seats import REFEREE, SPARRING_PARTNER
from kiosk.controls import PANELS
from kiosk.display.hdmi import gym, poses, sets
from kiosk.display.hdmi.canvas import MIDDLE, Canvas, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, MUTED, SEATS, mix
from kiosk.display.hdmi.parts import (
    confetti,
    countdown_ring,
    drop_in,
    headline,
    number_button,
    panel,
    spread,
    still_dice,
)
from kiosk.display.hdmi.podium import draw_top_scores
from kiosk.display.hdmi.rig import whole
from kiosk.display.timeline import ease_out, hop
from kiosk.display.views import PageView, Row, Theme

ONE_COLUMN = 6
#: Words would be lost in a game's scenery, so they go on a board, which one of the cast presents.
HOSTS = {Theme.RING: REFEREE, Theme.GYM: SPARRING_PARTNER, Theme.CARD_TABLE: "wizard"}
BOARD_MIDDLE, BOARD_WIDTH = 770, 970


def draw_page(canvas: Canvas, view: PageView) -> None:
    if view.theme is Theme.RING:
        sets.ring(canvas, view.fighters)
    else:
        canvas.backdrop(view.theme)
    if view.theme is Theme.PARTY:
        confetti(canvas, view.since)
    middle = MIDDLE
    if view.fighters:
        _introduction(canvas, view)
    elif view.ranked:
        draw_top_scores(canvas, view)
    elif view.theme in HOSTS:
        middle = BOARD_MIDDLE
        panel(canvas, middle - BOARD_WIDTH / 2, 40, BOARD_WIDTH, 614)
        canvas.art(whole(HOSTS[view.theme], 0, poses.PRESENT), 140, 640, 0.82)
        _contents(canvas, view, middle, BOARD_WIDTH - 40)
    else:
        if view.countdown:
            canvas.art(whole(REFEREE, 0, poses.POINT_UP), 130, 640, 0.7)
        _contents(canvas, view, middle, 1200)
    if view.remark or view.footer:
        words, colour = view.remark or view.footer, GOLD if view.remark else MUTED
        wide = canvas.measure(words, 28, BODY) + 44
        canvas.box(middle - wide / 2, 606, wide, 42, canvas.ground, radius=30)
        canvas.text(words, middle, 627, 28, colour, BODY)


def _introduction(canvas: Canvas, view: PageView) -> None:
    """The words go where the boxers are not: over their heads, or on the table."""
    top, step = (24, 44) if view.theme in (Theme.RING, Theme.GYM) else (290, 54)
    if view.theme is Theme.GYM:
        gym.at_the_bag(canvas, view.fighters[0], gym.mark(480, 0))
    dice = 1.7 * step if view.dice else 0
    panel(canvas, 210, top, 860, 104 + dice + step * len(view.rows))
    headline(canvas, view.title, top + 52 - drop_in(canvas, view.since, 14), 68, width=800)
    still_dice(canvas, view.dice, MIDDLE, top + 86 + dice / 2, 1.25 * step)
    for number, row in enumerate(view.rows):
        y, colour = top + 88 + dice + step * (number + 0.5), GOLD if row.highlight else CREAM
        canvas.text(row.text, MIDDLE, y, 0.8 * step, colour, BODY, width=820)
    if view.theme is Theme.RING:
        sets.referee(canvas, poses.PRESENT)
        sets.corners(canvas, view.fighters)
    elif view.theme is not Theme.GYM:
        sets.round_the_table(canvas, view.fighters)


def _contents(canvas: Canvas, view: PageView, x: float, width: float) -> None:
    if any(row.value != "" for row in view.rows):
        canvas.text(canvas.caps(view.title), x, 90, 58, GOLD, width=width, outlined=True)
        _table(canvas, view, x)
    else:
        _lines(canvas, view, x, width)


def _lines(canvas: Canvas, view: PageView, x: float, width: float) -> None:
    size = 110 if view.shout else 68
    art = 190 if view.dice or view.countdown else 150 if view.numbers else 30
    y = 335 - (size + art + 64 * len(view.rows)) / 2
    title_y = max(size / 2, y + size / 2 - drop_in(canvas, view.since, 120 if view.shout else 14))
    canvas.text(canvas.caps(view.title), x, title_y, size, GOLD, width=width, outlined=True)
    y += size
    bounce = 20 * hop(canvas.time.progress(view.since, 0.4))
    still_dice(canvas, view.dice, x, y + art / 2 - bounce, 100)
    for number, spot in enumerate(spread(9 if view.numbers else 0, x, 100), 1):
        colour = SEATS[0] if number in view.numbers else None
        number_button(canvas, number, spot, y + art / 2, colour)
        canvas.target(PANELS[0].numbers[number], spot - 48, y + art / 2 - 48, 96, 96)
    countdown_ring(canvas, view.countdown, x, y + art / 2, 72)
    for number, row in enumerate(view.rows):
        ink = GOLD if row.highlight else CREAM
        canvas.text(row.text, x, y + art + 32 + 64 * number, 46, ink, BODY, width=width)


def _table(canvas: Canvas, view: PageView, x: float) -> None:
    columns = 1 if len(view.rows) <= ONE_COLUMN else 2
    depth = ONE_COLUMN if len(view.rows) == ONE_COLUMN else 5
    width, step = (760 if columns == 1 else 580), 460 / depth
    lefts = spread(columns, x - width / 2, width + 24)
    for number, row in enumerate(view.rows):
        slide = 30 * (1 - ease_out(canvas.time.progress(view.since + 0.03 * number, 0.25)))
        y = 140 + step * (number % depth)
        _row(canvas, row, lefts[number // depth] + slide, y, width, step - 10)


@reusable
def _row(canvas: Canvas, row: Row, x: float, y: float, width: float, height: float) -> None:
    fill = GOLD if row.highlight else mix(canvas.ground, CREAM, 0.06)
    canvas.box(x, y, width, height, fill, radius=18)
    y += height / 2
    for place, face in enumerate(row.dice):
        canvas.die(face, x + 50 + 62 * place, y, 52)
    value, text = (INK, INK) if row.highlight else (GOLD, CREAM)
    room = width - 72 - canvas.measure(row.text, 40)
    canvas.text(row.text, x + 24 + 66 * len(row.dice), y, 40, text, align="left")
    canvas.text(row.value, x + width - 24, y, 40, value, align="right", width=room)
