"""Menus: picture cards for players, over plain buttons, and a scrolling list for long ones."""

from math import ceil

from kiosk.club.seats import REFEREE
from kiosk.display.hdmi import cards, club, poses
from kiosk.display.hdmi.canvas import MIDDLE, SMALL, WIDTH, Canvas, reusable
from kiosk.display.hdmi.cels import cel
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CARDS, CREAM, EDGE, GOLD, GOOD, INK, MUTED, SEATS, SLATE
from kiosk.display.hdmi.parts import headline, number_button, spread, still_dice
from kiosk.display.hdmi.rig import whole
from kiosk.display.hdmi.svg import load
from kiosk.display.timeline import ease_out, hop
from kiosk.display.views import MenuView, Option, Theme
from kiosk.text.words import dotted, in_context, parts_of

LIST_ROWS = 7
ROW_WIDTH = 1260
#: How many cards fit side by side, with room to spare and with only a name.
ROOMY, MOST_CARDS = 4, 7
CARD_TOP, CARD_HEIGHT = 142, 392
#: The games' cards keep their colours, whatever comes before them.
TINTS = {
    "main-event": 0,
    "head-to-head": 1,
    "ten-thousand": 2,
    "again": 3,
    "resume": 3,
    "no": 1,
    "training": 5,
    "career": 4,
}
#: Names that are one long word in some languages. A space says where the line breaks.
NARROW = {
    "ten-thousand": in_context("on a narrow card", "Ten Thousand"),
    "training": in_context("on a narrow card", "Training"),
}


def draw_menu(canvas: Canvas, view: MenuView) -> None:
    canvas.backdrop(Theme.LOBBY)
    y, size = (68, 52) if view.subtitle else (82, 58)
    headline(canvas, view.title, y, size, CREAM, 820 if view.visitors else 1220)
    for visitor in view.visitors:
        club.chip(canvas, visitor)
    canvas.text(view.subtitle, MIDDLE, 117, 28, MUTED, BODY)
    focused = view.options[view.focus]
    pictured = [place for place, option in enumerate(view.options) if option.is_card]
    plain = [place for place, option in enumerate(view.options) if not option.is_card]
    if view.listed:
        draw_list(canvas, view)
    elif view.grid:
        club.grid(canvas, view)
        draw_buttons(canvas, view, plain, 604, 290, 52, middle=1096)
    elif pictured:
        worded = _has_room_for_words(canvas, [view.options[place] for place in pictured])
        _cards(canvas, view, pictured, worded)
        draw_buttons(canvas, view, plain, 604, 290, 52)
        if not (focused.is_card and worded):
            words = dotted(*filter(None, (focused.kicker, focused.detail)))
            canvas.text(words, MIDDLE, 646, face=BODY)
    else:
        draw_buttons(canvas, view, plain, 240, 400, 120)
        canvas.text(focused.detail, MIDDLE, 348, 32, MUTED, BODY)
        asking = whole(REFEREE, 0, poses.PRESENT, 1 if view.focus else -1)
        canvas.art(asking, MIDDLE, 636, 0.85)


@reusable
def draw_buttons(
    canvas: Canvas,
    view: MenuView,
    places: list[int],
    y: float,
    width: float,
    height: float,
    middle: float = MIDDLE,
) -> None:
    shares = [_share(view.options[place]) for place in places]
    unit = min(width + 24, ROW_WIDTH / max(1, sum(shares)))
    left = middle - unit * sum(shares) / 2 + 12
    for place, share in zip(places, shares, strict=True):
        option, wide = view.options[place], unit * share - 24
        fill, edge, ink = (GOLD, INK, INK) if place == view.focus else (SLATE, EDGE, CREAM)
        canvas.box(left, y - height / 2, wide, height, fill, edge, 40)
        canvas.target(place, left, y - height / 2, wide, height)
        room = wide - (20 if option.on is None else 215)
        lead = _lit_picture(canvas, option, left, y) if option.number else 0
        label, size = canvas.caps(option.label), max(30, height * 0.46)
        canvas.text(label, left + 10 + (room + lead) / 2, y, size, ink, width=room - lead)
        if option.on is not None:
            _switch(canvas, option, left + wide - 196, y)
        left += wide + 24


def _share(option: Option) -> float:
    """Of a row of buttons. A switch has more to show than a plain one, and so has a lit one."""
    return 2.1 if option.on is not None else 1.4 if option.number else 1


def _lit_picture(canvas: Canvas, option: Option, left: float, y: float) -> float:
    """At the start of a button that a number picks. Returns the room that they take."""
    number_button(canvas, option.number or 0, left + 22, y, SEATS[0], 30)
    canvas.art(cards.picture(option.picture, False), left + 90, y + 22, 0.25)
    return 117


def _switch(canvas: Canvas, option: Option, left: float, y: float) -> None:
    fill, ink = (GOOD, INK) if option.on else (INK, CREAM)
    canvas.box(left, y - 20, 188, 40, fill, INK if option.on else EDGE, 40)
    canvas.disc(left + (168 if option.on else 20), y, 16, CREAM, INK, 3)
    canvas.text(option.value, left + (78 if option.on else 110), y, colour=ink, width=144)


def _has_room_for_words(canvas: Canvas, options: list[Option]) -> bool:
    """If not, only the card in focus has its words, on a line under them all."""
    words = [part for card in options for part in (card.kicker, *parts_of(card.detail)) if part]
    if len(options) <= ROOMY:
        return bool(words)
    room = ROW_WIDTH / len(options) - 16
    widths = [canvas.measure(part, SMALL, BODY) for part in words]
    widths += [canvas.measure(card.label, SMALL) for card in options]
    return bool(words) and len(options) == ROOMY + 1 and max(widths) <= room


def _cards(canvas: Canvas, view: MenuView, places: list[int], worded: bool) -> None:
    """Pages are filled evenly. While a button has the focus, the last one shows."""
    count = len(places)
    pages = 1 if count <= MOST_CARDS else ceil(count / (MOST_CARDS - 1))  # the arrows need room
    each = ceil(count / pages)
    page = (places.index(view.focus) if view.focus in places else count - 1) // each
    shown = places[page * each : (page + 1) * each]
    gap = min(380, (ROW_WIDTH - 90 * (pages > 1)) / each)
    for place, x in zip(shown, spread(len(shown), MIDDLE, gap), strict=True):
        _card(canvas, view, place, x, gap - (16 if count <= ROOMY else 8), worded)
    for facing, more in ((-1, page > 0), (1, page < pages - 1)):
        if more:
            arrow = load("props/arrow").at(facing=facing)
            canvas.art(arrow, MIDDLE + facing * (WIDTH / 2 - 30), CARD_TOP + CARD_HEIGHT / 2)


@reusable
def _card(canvas: Canvas, view: MenuView, place: int, x: float, width: float, worded: bool) -> None:
    card, focused = view.options[place], place == view.focus
    arrived = canvas.time.progress(view.since, 0.3) if focused else 0
    grown = 8 * ease_out(arrived)
    fill = (
        club.tint(card.boxer) if card.boxer else CARDS[TINTS.get(card.picture, place) % len(CARDS)]
    )
    area = x - width / 2, CARD_TOP - grown, width, CARD_HEIGHT + 2 * grown
    canvas.box(*area, fill, GOLD if focused else INK, 28, 8 if focused else 5)
    canvas.target(place, *area)

    feet, size = 380 if worded else 404, min(0.9 if worded else 1, width / 285)
    canvas.art(load("props/halo"), x, feet - 112, size)
    lift = 18 * hop(arrived)
    if card.boxer or card.picture in cards.PICTURES:
        canvas.art(cards.of(card, focused), x, feet - 112 - lift, size, offset=(0, 112))
        scale = size * canvas.grid.scale
        canvas.expect(lambda: [cel(cards.of(card, not focused), scale)])
    else:
        still_dice(canvas, card.dice, x, feet - 112 - lift, min(96, width / len(card.dice) / 1.4))

    inside = width - (14 if width > 280 else 8)
    label = canvas.caps(card.label) if width > 320 else card.label  # capitals need the room
    cramped = not worded and canvas.measure(label, SMALL) > width - 22
    label = NARROW.get(card.picture, label) if cramped else label
    lines = canvas.language.say(label).split(" ", 1) if cramped else [label]
    if worded:
        canvas.text(card.kicker, x, 396, face=BODY, width=inside)
    for line, y in zip(lines, spread(len(lines), 429 if worded else 456, 34), strict=True):
        tall = min(40, width / 5.6)
        clear = width - 22  # of the edge, if it can be and still be read
        room = clear if canvas.measure(line, SMALL) <= clear - 8 else inside
        canvas.text(line, x, y, tall, width=room, outlined=True)
    if worded:
        one_line = canvas.measure(card.detail, SMALL, BODY) <= width - 24
        for row, words in enumerate([card.detail] if one_line else parts_of(card.detail)):
            canvas.text(words, x, (472 if one_line else 465) + 27 * row, face=BODY, width=inside)
    if card.number:
        number_button(canvas, card.number, x, 539, SEATS[0], 33)


def draw_list(
    canvas: Canvas, view: MenuView, left: float = 250, indent: float = 0
) -> list[tuple[int, float]]:
    """Draw a menu as a scrolling list.

    Returns the place and the height of each option on show, for a picture in the `indent`.
    """
    count = len(view.options)
    first = max(0, min(view.focus - LIST_ROWS // 2, count - LIST_ROWS))
    rows = [(first + row, 170.0 + row * 66) for row in range(min(count, LIST_ROWS))]
    for place, y in rows:
        option, focused = view.options[place], place == view.focus
        canvas.box(left, y - 29, 780, 58, GOLD if focused else canvas.ground, radius=16)
        canvas.target(place, left, y - 29, 780, 58)
        label, value = (INK, INK) if focused else (CREAM, GOLD)
        canvas.text(option.label, left + 26 + indent, y, 34, label, align="left", width=520)
        room = max(200, 700 - indent - canvas.measure(option.label, 34))
        canvas.text(option.value, left + 754, y, 34, value, align="right", width=room)
    if count > LIST_ROWS:
        x, track = left + 796, LIST_ROWS * 66 - 8
        canvas.box(x, 141, 10, track, canvas.ground)
        canvas.box(x, 141 + track * first / count, 10, track * LIST_ROWS / count, MUTED)
    canvas.text(view.options[view.focus].detail, MIDDLE, 630, 30, MUTED, BODY)
    return rows
