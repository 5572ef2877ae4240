"""Grids of facts on the main screen. Each grade has a shape of its own, as well as a colour."""

from functools import lru_cache

from kiosk.arithmetic.mastery import Grade
from kiosk.club.boxers import COLOURS, Card
from kiosk.club.history import Point, curves
from kiosk.club.report import Grid
from kiosk.club.seats import REFEREE
from kiosk.club.words import picture_name
from kiosk.display.hdmi import poses
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.graph import line
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.menu import draw_list
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, GOOD, INK, MUTED, SEATS, SLATE, Colour
from kiosk.display.hdmi.parts import headline, panel, spread
from kiosk.display.hdmi.rig import portrait, whole
from kiosk.display.hdmi.svg import Art, dyed, load, spelt, together
from kiosk.display.progress.views import (
    GRADE_NAMES,
    MASTERED,
    RIGHT,
    BoxerMenuView,
    GridPage,
    GrowthPage,
    full_name,
    latest_figures,
)
from kiosk.display.views import Theme
from kiosk.text.words import _

#: The board that a boxer is shown on.
BOARD_MIDDLE, BOARD_WIDTH, BOARD_TOP, BOARD_HEIGHT = 1052, 412, 141, 454
LIST_LEFT = 22
CELL_WIDTH, CELL_HEIGHT = 134, 74
SMALL_CELL = 29


def draw(canvas: Canvas, view: BoxerMenuView | GridPage | GrowthPage) -> None:
    canvas.backdrop(Theme.LOBBY)
    headline(canvas, view.title, 82, 58, CREAM)
    if isinstance(view, GridPage):
        _page(canvas, view)
    elif isinstance(view, GrowthPage):
        _growth(canvas, view)
    else:
        _menu(canvas, view)


def _menu(canvas: Canvas, view: BoxerMenuView) -> None:
    cards = dict(view.cards)
    for place, y in draw_list(canvas, view, LIST_LEFT, 64 * bool(cards)):
        if card := cards.get(place):
            canvas.art(_portrait(card), LIST_LEFT + 48, y + 5, 0.2)
            if card.initials and not view.options[place].value:
                ink = INK if place == view.focus else MUTED
                canvas.text(picture_name(card), LIST_LEFT + 754, y, 30, ink, BODY, "right")
    if view.card is None:
        canvas.art(whole(REFEREE, 0, poses.PRESENT, -1), BOARD_MIDDLE, 560)
        return
    _board(canvas, view.card)
    if view.history:
        _graphs(canvas, view.history, BOARD_MIDDLE - 186, 326, 372, 130)
        return
    pitch = (BOARD_WIDTH - 20) / len(view.grids)
    size = min(1, pitch / 196)
    cell = SMALL_CELL * size
    for grid, x in zip(view.grids, spread(len(view.grids), BOARD_MIDDLE, pitch), strict=True):
        title = grid.operation.name if size == 1 else grid.operation.sign
        canvas.text(title, x, 350, colour=MUTED, face=BODY, width=pitch - 10)
        for (_operation, first, second), grade, *_rest in grid.cells:
            spot = x + cell * (first - 3.5), 392 + cell * (second - 1)
            canvas.art(_mark(grade), *spot, 0.26 * size)
        canvas.text(grid.fluency, x, 572, colour=GOLD, width=pitch - 10)


def _staircase(canvas: Canvas, view: GridPage) -> None:
    """For two dice, there is room to write each fact."""
    between = view.grid.operation.symbols[1]
    for fact, grade, _times, weak in view.grid.cells:
        x, y = (
            LIST_LEFT + CELL_WIDTH * (fact.first - 1),
            BOARD_TOP + (CELL_HEIGHT + 2) * (fact.second - 1),
        )
        fill, edge = (SLATE, GOLD) if weak else (canvas.ground, EDGE)
        canvas.box(x, y, CELL_WIDTH - 6, CELL_HEIGHT - 4, fill, edge, 16)
        canvas.art(_mark(grade), x + 30, y + 35, 0.42)
        ink = MUTED if grade is Grade.NEW else CREAM
        canvas.text(f"{fact.first}{between}{fact.second}", x + 88, y + 35, 32, ink, width=68)
    canvas.text(view.remark, 810, BOARD_TOP + 35, 38, GOLD, align="right", width=620)
    if any(cell.weak for cell in view.grid.cells):
        canvas.box(500, BOARD_TOP + 82, 310, 58, SLATE, GOLD, 16)
        canvas.text(_("Slow or missed"), 655, BOARD_TOP + 111, 30, CREAM, BODY, width=286)


def _table(canvas: Canvas, view: GridPage) -> None:
    """The facts' first numbers run along the top, and their second numbers down the side."""
    facts = [cell.fact for cell in view.grid.cells]
    firsts, seconds = (sorted({fact.operands[axis] for fact in facts}) for axis in (0, 1))
    across, down = 740 / len(firsts), min(60, 384 / len(seconds))
    xs = {n: 80 + across * (at + 0.5) for at, n in enumerate(firsts)}
    ys = {n: 208 + down * (at + 0.5) for at, n in enumerate(seconds)}
    panel(canvas, LIST_LEFT, BOARD_TOP - 14, 810, BOARD_HEIGHT + 14, EDGE)
    canvas.text(view.remark, 427, BOARD_TOP + 10, 30, GOLD, width=760)
    for number, x in xs.items():
        canvas.text(number, x, 190, colour=MUTED)
    for number, y in ys.items() if seconds[1:] else ():
        canvas.text(number, 54, y, colour=MUTED)
    for fact, grade, _times, weak in view.grid.cells:
        x, y = xs[fact.first], ys[fact.second]
        if weak:
            canvas.box(x - across / 2 + 2, y - down / 2, across - 4, down, SLATE, GOLD, 8)
        canvas.art(_mark(grade), x, y, down / 120)


def _page(canvas: Canvas, view: GridPage) -> None:
    (_staircase if view.grid.operation.on_dice else _table)(canvas, view)
    _board(canvas, view.card)
    _key(canvas, view.grid)
    rule = _("Fluent: right twice running, within {seconds} s", seconds=view.card.help.pace)
    canvas.text(rule, 640, 630, 30, MUTED, BODY)


def _growth(canvas: Canvas, view: GrowthPage) -> None:
    panel(canvas, LIST_LEFT, BOARD_TOP, 810, BOARD_HEIGHT, EDGE)
    _board(canvas, view.card)
    if not view.history:
        canvas.text(view.remark, 427, 368, 44, MUTED, BODY, width=760)
        return
    _graphs(canvas, view.history, LIST_LEFT + 30, BOARD_TOP + 18, 750, 214)
    canvas.text(view.remark, BOARD_MIDDLE, 456, 44, GOLD, width=BOARD_WIDTH - 40)
    canvas.text(_("From the first bout to the latest"), 427, 630, 30, MUTED, BODY, width=800)


def _graphs(
    canvas: Canvas, history: tuple[Point, ...], left: float, top: float, width: float, each: float
) -> None:
    """One above the other. Each is headed by its latest value."""
    latest = latest_figures(history)
    for place, (title, value, colour) in enumerate(
        zip((MASTERED, RIGHT), latest, (GOOD, GOLD), strict=True)
    ):
        y, room = top + each * place, width - 12 - canvas.measure(value, 30)
        canvas.text(title, left, y + 16, 28, MUTED, BODY, "left", room)
        canvas.text(value, left + width, y + 16, 30, colour, align="right", width=96)
        canvas.art(_plot(history, place, colour, width, each - 54), left, y + each - 12)


@lru_cache(maxsize=4)
def _plot(
    history: tuple[Point, ...], which: int, colour: Colour, width: float, height: float
) -> Art:
    spots = [(width * x, -height * y) for x, y in curves(history)[which]]
    axes = line([(0, -height), (0, 0), (width, 0)], spelt(EDGE))
    end = dyed("markers/circle", colour).at(*spots[-1], 0.7)
    return together(axes, line(spots, spelt(colour)), end)


def _key(canvas: Canvas, grid: Grid) -> None:
    for (grade, name), y in zip(GRADE_NAMES.items(), spread(3, 456, 80), strict=True):
        canvas.art(_mark(grade), BOARD_MIDDLE - 150, y, 0.52)
        canvas.text(name, BOARD_MIDDLE - 108, y, 36, align="left", width=220)
        canvas.text(grid.total(grade), BOARD_MIDDLE + 176, y, 40, GOLD, align="right")


def _board(canvas: Canvas, card: Card) -> None:
    colour = SEATS[COLOURS.index(card.colour)]
    panel(canvas, BOARD_MIDDLE - BOARD_WIDTH / 2, BOARD_TOP, BOARD_WIDTH, BOARD_HEIGHT, colour)
    canvas.art(load("props/halo"), BOARD_MIDDLE - 108, 240, 0.6)
    canvas.art(_portrait(card), BOARD_MIDDLE - 108, 256, 0.54)
    lines = full_name(card).parts
    for row, (words, y) in enumerate(zip(lines, spread(len(lines), 240, 48), strict=True)):
        size, ink = (34, CREAM) if row else (48, colour)
        canvas.text(words, BOARD_MIDDLE + 90, y, size, ink, width=196)


def _portrait(card: Card) -> Art:
    return portrait(card.look, COLOURS.index(card.colour))


def _mark(grade: Grade) -> Art:
    return load(f"grades/{grade}")
