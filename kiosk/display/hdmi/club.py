"""The children's own boxers: on the grid that picks one, on its page, and winning an award."""

from functools import lru_cache

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.club.belts import METALS, RIVALS
from kiosk.display.badges import BADGES
from kiosk.display.hdmi import palette, poses
from kiosk.display.hdmi.canvas import MIDDLE, WIDTH, Canvas, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import EDGE, GOLD, INK, MUTED, SEATS, SLATE, Colour, mix
from kiosk.display.hdmi.parts import confetti, drop_in, headline, number_button, panel, spread
from kiosk.display.hdmi.poses import Pose
from kiosk.display.hdmi.rig import portrait, whole
from kiosk.display.hdmi.svg import Art, dyed, load, spelt, together
from kiosk.display.views import AwardView, BeltView, BoxerView, Likeness, MenuView, Theme, Visitor
from kiosk.text.words import _

#: What a boxer wears until its colour is picked.
UNDYED = len(SEATS) - 1
CELL_WIDTH, CELL_HEIGHT = 290, 166
CHIP = 204
#: The props that are an operation's sign. Any other sign is lettered.
SIGNS = {"+": "plus", "−": "minus"}


def tint(boxer: Likeness) -> Colour:
    """A ground of its colour, dark enough for its gloves and for words."""
    return SLATE if boxer.colour is None else mix(SEATS[boxer.colour], INK, 0.68)


@lru_cache(maxsize=12)
def standing(boxer: Likeness, pose: Pose) -> Art:
    if boxer.colour is None:
        return whole(boxer.look, UNDYED, pose)
    return together(whole(boxer.look, boxer.colour, pose), _badge(boxer.colour).at(-128, -44, 2.4))


def _badge(colour: int) -> Art:
    return dyed(f"markers/{BADGES[colour]}", SEATS[colour])


@reusable
def chip(canvas: Canvas, visitor: Visitor) -> None:
    """Who is signed in, in the top corner on their panel's side."""
    colour = visitor.boxer.colour or 0
    left = WIDTH - 12 - CHIP if visitor.panel else 12
    canvas.box(left, 46, CHIP, 76, tint(visitor.boxer), SEATS[colour], 24, 5)
    canvas.art(portrait(visitor.boxer.look, colour), left + 38, 92, 0.23)
    canvas.art(_badge(colour), left + CHIP - 14, 54)
    canvas.text(visitor.name, left + 135, 86, 36, width=126)


@reusable
def grid(canvas: Canvas, view: MenuView) -> None:
    """Laid out as a panel's numbers are, with the one in focus beside them."""
    places = {option.number: place for place, option in enumerate(view.options)}
    for number in range(1, 10):
        row, column = divmod(number - 1, 3)
        left, top = 24 + (CELL_WIDTH + 10) * column, 132 + (CELL_HEIGHT + 10) * row
        area = left, top, CELL_WIDTH, CELL_HEIGHT
        place = places.get(number)
        if place is None or (boxer := view.options[place].boxer) is None:
            canvas.box(*area, canvas.ground)
            number_button(canvas, number, left + 216, top + 60, None, 40)
            continue
        rim = EDGE if boxer.colour is None else SEATS[boxer.colour]
        focused = place == view.focus
        canvas.box(*area, tint(boxer), GOLD if focused else rim, 22, 9 if focused else 4)
        canvas.target(place, *area)
        canvas.art(standing(boxer, poses.GUARD), left + 76, top + 154, 0.39)
        number_button(canvas, number, left + 216, top + 60, SEATS[0], 40)
        canvas.text(view.options[place].label, left + 214, top + 130, 34, face=BODY, width=138)
    if boxer := view.options[view.focus].boxer:
        canvas.art(load("props/halo"), 1096, 380, 1.25)
        canvas.art(standing(boxer, poses.HOORAY), 1096, 530, 0.9)


@lru_cache(maxsize=32)
def _belt(belt: BeltView) -> Art:
    """300 units across. One that is still to be won is a shadow of itself."""
    metal = palette.METALS[-1 - METALS.index(belt.metal)]
    strap = load("props/belt")
    if not belt.won:
        strap, metal = strap.recoloured("#e8344a", SLATE), mix(metal, SLATE, 0.72)
    if belt.emblem in RIVALS:
        emblem = portrait(belt.emblem, 1).at(0, 10, 0.3)
    elif prop := SIGNS.get(OPERATIONS[belt.emblem].sign):
        emblem = load(f"props/{prop}").at(size=0.8)
    else:
        return strap.recoloured(spelt(GOLD), metal)
    if not belt.won:
        emblem = together(emblem, load("props/veil"))
    return together(strap.recoloured(spelt(GOLD), metal), emblem)


def _draw_belt(canvas: Canvas, belt: BeltView, x: float, y: float, size: float) -> None:
    canvas.art(_belt(belt), x, y, size)
    if (operation := OPERATIONS.get(belt.emblem)) and operation.sign not in SIGNS:
        canvas.text(operation.sign, x, y, 110 * size, outlined=True)


def draw_boxer(canvas: Canvas, view: BoxerView) -> None:
    canvas.backdrop(Theme.LOBBY)
    canvas.box(16, 40, 320, 610, tint(view.boxer), SEATS[view.boxer.colour or 0], 26, 5)
    canvas.text(view.name, 176, 94, 68, width=290, outlined=True)
    canvas.art(standing(view.boxer, poses.HOORAY), 176, 480, 0.86)
    canvas.text(view.picture, 176, 526, 30, face=BODY, width=296)
    count = len(view.numbers)
    for number, x in zip(view.numbers, spread(count, 176, 300 / count), strict=True):
        number_button(canvas, number, x, 594, SEATS[0], min(40, 110 / count))
    for x in spread(count - 1, 176, 300 / count):
        canvas.art(load("props/arrow"), x, 594, 0.7 if count == 2 else 0.25)
    _tally(canvas, view)
    _belts(canvas, view, 610)
    _bests(canvas, view, 1074)


def _tally(canvas: Canvas, view: BoxerView) -> None:
    """A glove for the wins over other people, and a cup for the tournaments."""
    glove = dyed("kit/glove", SEATS[view.boxer.colour or 0]).at(size=0.36)
    prizes = (
        (glove, view.tally.wins, 56),
        (load("props/trophy").at(size=0.24), view.tally.cups, 222),
    )
    for art, count, x in prizes:
        if count:
            canvas.art(art, x, 156)
            canvas.text(count, x + 30, 156, 34, GOLD, align="left", width=76)


def _belts(canvas: Canvas, view: BoxerView, middle: float) -> None:
    panel(canvas, middle - 262, 40, 524, 610, EDGE)
    canvas.text(canvas.caps(_("Belts")), middle, 84, 42, GOLD)
    pitch = min(122, 366 * len(METALS) / len(view.belts))
    for place, belt in enumerate(view.belts):
        row, column = divmod(place, len(METALS))
        x, y = middle + 168 * (column - 1), 117 + pitch * (row + 0.5)
        if belt.coming:
            canvas.box(x - 84, y - pitch / 2 + 5, 168, pitch - 10, canvas.ground, GOLD, 20, 4)
        _draw_belt(canvas, belt, x, y, 0.52 * pitch / 122)
    if view.goal.detail:
        canvas.text(_("Next belt"), middle, 516, 28, MUTED, BODY)
    canvas.text(view.goal.title, middle, 560, 40, GOLD, width=490)
    canvas.text(view.goal.detail, middle, 610, 32, face=BODY, width=490)


def _bests(canvas: Canvas, view: BoxerView, middle: float) -> None:
    panel(canvas, middle - 190, 40, 380, 610, EDGE)
    canvas.text(canvas.caps(_("Your best")), middle, 84, 42, GOLD, width=350)
    if not view.bests:
        canvas.art(load("props/trophy"), middle, 310, 1.2)
        canvas.paragraph(_("Play a game to set one!"), middle, 470, 330, 32)
    step = min(102, 510 / max(1, len(view.bests)))
    for place, row in enumerate(view.bests):
        y = 146 + step * place
        canvas.text(row.text, middle, y, 28, MUTED, BODY, width=360)
        canvas.text(row.value, middle, y + 0.42 * step, 0.42 * step, width=356)


def draw_award(canvas: Canvas, view: AwardView) -> None:
    """Celebrate a new belt or, with a trophy, a personal best."""
    canvas.backdrop(Theme.PARTY)
    confetti(canvas, 0)
    headline(canvas, view.title, 84 - drop_in(canvas, 0, 14), 88)
    canvas.art(standing(view.boxer, poses.HOORAY), 290, 560, 1.1)
    canvas.text(view.name, 290, 616, 56, width=400, outlined=True)
    x = MIDDLE + 220
    y = 320 - drop_in(canvas, 0, 50)
    if view.belt:
        _draw_belt(canvas, view.belt, x, y, 2.1)
    else:
        canvas.art(load("props/trophy"), x, y, 1.7)
    panel(canvas, x - 330, 506, 660, 136)
    canvas.text(view.what.text, x, 574 if view.belt else 546, 54 if view.belt else 38, width=620)
    canvas.text(view.what.value, x, 600, 52, GOLD, width=620)
