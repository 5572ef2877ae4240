"""Menus: big cards for players, a page at a time, and a scrolling list for long ones."""

from math import ceil

from kiosk.display.hdmi import sprites
from kiosk.display.hdmi.canvas import MIDDLE, SMALL, WIDTH, Canvas
from kiosk.display.hdmi.palette import CARDS, CREAM, EDGE, GOLD, INK, MUTED, SLATE, mix
from kiosk.display.hdmi.parts import spread, still_dice
from kiosk.display.hdmi.sprites import BODY
from kiosk.display.timeline import ease_out, hop
from kiosk.display.views import MenuView, Option, Theme
from kiosk.text.words import parts_of

LIST_ROWS = 7
ROW_WIDTH = 1230
#: How many cards fit side by side, with words on them and without.
MOST_WORDED, MOST_PLAIN = 4, 6


def draw_menu(canvas: Canvas, view: MenuView) -> None:
    canvas.backdrop(Theme.LOBBY)
    canvas.text(canvas.caps(view.title), MIDDLE, 74 if view.subtitle else 84, 58)
    canvas.text(view.subtitle, MIDDLE, 122, 28, MUTED, BODY)
    if view.listed:
        _list(canvas, view)
        return
    focused = view.options[view.focus]
    cards = [option for option in view.options if option.dice]
    buttons = [option for option in view.options if not option.dice]
    y, width, height, size = (602, 290, 60, 30) if cards else (360, 400, 130, 56)
    width = min(width, ROW_WIDTH // max(1, len(buttons)) - 30)
    if cards:
        _cards(canvas, view, cards)
    for option, x in zip(buttons, spread(len(buttons), MIDDLE, width + 30), strict=True):
        fill, edge, ink = (GOLD, None, INK) if option is focused else (SLATE, EDGE, CREAM)
        canvas.box(x - width / 2, y - height / 2, width, height, fill, edge, 40, 2)
        canvas.text(canvas.caps(option.label), x, y, size, ink, width=width - 30)
    if not cards:
        canvas.text(focused.detail, MIDDLE, 490, 32, MUTED, BODY)


def _cards(canvas: Canvas, view: MenuView, cards: list[Option]) -> None:
    """Pages are filled evenly. While a button has the focus, the last one shows."""
    worded = any(card.kicker or card.detail for card in cards)
    most = MOST_WORDED if worded else MOST_PLAIN
    pages = 1 if len(cards) <= most else ceil(len(cards) / (most - 1))  # the arrows need room
    each = ceil(len(cards) / pages)
    page = min(view.focus, len(cards) - 1) // each
    places = range(len(cards))[page * each : (page + 1) * each]
    gap = min(400, (ROW_WIDTH - 60 * (pages > 1)) / each)
    for place, x in zip(places, spread(len(places), MIDDLE, gap), strict=True):
        # Any cards past three come first, so the games keep their colours beside Play again.
        tint = place - max(0, len(cards) - len(CARDS))
        _card(canvas, view, cards[place], x, gap - 22, tint)
    if page > 0:
        _chevron(canvas, 34, pointing=0)
    if page < pages - 1:
        _chevron(canvas, WIDTH - 34, pointing=1)
    for dot, x in enumerate(spread(pages if pages > 1 else 0, MIDDLE, 26)):
        canvas.disc(x, 561, 6, GOLD if dot == page else EDGE)


def _chevron(canvas: Canvas, x: float, pointing: float) -> None:
    """There are more cards this way: 0 is left, and 1 is right."""
    pixels, back = canvas.grid.pixels, 1 - pointing
    stroke = GOLD, ((back, 0.0), (pointing, 0.5), (back, 1.0))
    canvas.place(sprites.lines((pixels(34), pixels(72)), pixels(10), (stroke,)), x, 352)


def _card(canvas: Canvas, view: MenuView, card: Option, x: float, width: float, tint: int) -> None:
    focused = card is view.options[view.focus]
    arrived = canvas.time.progress(view.since, 0.3) if focused else 0
    grown = 14 * ease_out(arrived)
    fill = CARDS[tint % len(CARDS)]
    edge = GOLD if focused else mix(fill, CREAM, 0.2)
    canvas.box(
        x - width / 2, 168 - grown, width, 368 + 2 * grown, fill, edge, 30, 7 if focused else 2
    )
    worded = bool(card.kicker or card.detail)
    still_dice(canvas, card.dice, x, (268 if worded else 305) - 22 * hop(arrived), 100)
    inside = width * 0.89
    label = canvas.caps(card.label) if width > 300 else card.label  # capitals need the room
    canvas.text(card.kicker, x, 374, face=BODY, width=inside)
    size, ink = min(44, width / 5.6), GOLD if focused else CREAM
    cramped = not worded and canvas.measure(label, SMALL) > inside
    lines = canvas.language.say(label).split(" ", 1) if cramped else [label]
    for line, y in zip(lines, spread(len(lines), 419 if worded else 450, 42), strict=True):
        canvas.text(line, x, y, size, ink, width=inside)
    one_line = canvas.measure(card.detail, 26, BODY) <= inside
    for row, words in enumerate([card.detail] if one_line else parts_of(card.detail)):
        canvas.text(words, x, (474 if one_line else 466) + 32 * row, face=BODY, width=inside)


def _list(canvas: Canvas, view: MenuView) -> None:
    count = len(view.options)
    first = max(0, min(view.focus - LIST_ROWS // 2, count - LIST_ROWS))
    for row, option in enumerate(view.options[first : first + LIST_ROWS]):
        y, focused = 170 + row * 66, first + row == view.focus
        canvas.box(250, y - 29, 780, 58, GOLD if focused else canvas.ground, radius=16)
        canvas.text(option.label, 276, y, 34, INK if focused else CREAM, align="left", width=520)
        canvas.text(option.value, 1004, y, 34, INK if focused else GOLD, align="right", width=200)
    if count > LIST_ROWS:
        track = LIST_ROWS * 66 - 8
        canvas.box(1046, 141, 10, track, canvas.ground)
        canvas.box(1046, 141 + track * first / count, 10, track * LIST_ROWS / count, MUTED)
    canvas.text(view.options[view.focus].detail, MIDDLE, 630, 30, MUTED, BODY)
