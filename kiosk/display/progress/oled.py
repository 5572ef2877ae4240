"""Grids of facts on an OLED: a full square is fluent, a half learning, a cross weak, a dot new."""

from kiosk.arithmetic.mastery import Grade
from kiosk.club.boxers import COLOURS, Card
from kiosk.club.history import curves
from kiosk.club.words import name_of, picture_name
from kiosk.display.acting import Act, Fighter, Move
from kiosk.display.oled import cast
from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.menus import draw_menu
from kiosk.display.oled.sheet import ON, WIDTH, Sheet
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
from kiosk.engine.dice import FACES
from kiosk.text.words import _, in_context, parts_of

MARK = 7
GRID_LEFT, KEY_LEFT, KEY_TOP = 8, 64, 20
BESIDE_THE_BOXER = 36
WEAK = in_context("facts, in 8 letters", "Weak")


def draw(sheet: Sheet, view: BoxerMenuView | GridPage | GrowthPage) -> None:
    if isinstance(view, GridPage):
        (_page if view.grid.operation.on_dice else _table)(sheet, view)
    elif isinstance(view, GrowthPage):
        _growth(sheet, view)
    elif view.cards and view.card:
        _one_of_many(sheet, view, view.card)
    else:
        draw_menu(sheet, view)


def _one_of_many(sheet: Sheet, view: BoxerMenuView, card: Card) -> None:
    cards = [each for _place, each in view.cards]
    sheet.text(card.initials, 0, 0, (BOLD,))
    place = _("{page} of {pages}", page=cards.index(card) + 1, pages=len(cards))
    sheet.text(place, WIDTH, 0, align="right")
    still = Fighter(card.look, COLOURS.index(card.colour), (Act(Move.THINK),))
    cast.boxer(sheet, still, cast.ELBOW_ROOM + 1, 43)
    for row, word in enumerate(parts_of(picture_name(card))):
        sheet.text(word, BESIDE_THE_BOXER, 13 + 10 * row, (BOLD,))
    if remark := view.options[view.focus].value:
        sheet.centred(remark, 45)
    for number, grid in enumerate(() if remark else view.grids[:4]):
        row, column = divmod(number, 2)
        fluency = f"{grid.operation.sign} {grid.fluency}"
        sheet.text(fluency, BESIDE_THE_BOXER + 48 * column, 35 + LINE * row)
    sheet.foot(view.options[view.focus].detail)


def _page(sheet: Sheet, view: GridPage) -> None:
    """The words go in the corner that the staircase leaves."""
    for face in FACES:
        sheet.text(face, 2, LINE * (face - 1), align="centre")
        sheet.text(
            face, GRID_LEFT + LINE * (face - 1) + MARK // 2, LINE * len(FACES), align="centre"
        )
    for fact, grade, _times, weak in view.grid.cells:
        _mark(sheet, grade, weak, GRID_LEFT + LINE * (fact.first - 1), LINE * (fact.second - 1))
    sheet.text(view.title, WIDTH, 0, (BOLD, SMALL), "right", room=WIDTH - 2 * LINE)
    name = sheet.first_to_fit(full_name(view.card), name_of(view.card), room=WIDTH - 3 * LINE)
    sheet.text(name, WIDTH, LINE + 1, align="right")
    _key(sheet)
    sheet.text("< > SELECT", WIDTH, KEY_TOP + 4 * LINE, align="right")


def _table(sheet: Sheet, view: GridPage) -> None:
    """Up to twelve by twelve, with no room to number them. The counts are beside it."""
    for fact, grade, _times, weak in view.grid.cells:
        _mark(sheet, grade, weak, 5 * (fact.first - 1), 2 + 5 * (fact.second - 1), 4)
    room = WIDTH - KEY_LEFT
    title = sheet.wrapped(view.title, room)
    for row, line in enumerate((*title, name_of(view.card), view.grid.fluency)):
        sheet.text(line, WIDTH, (LINE + 1) * row, align="right")
    sheet.text("< > SELECT", WIDTH, KEY_TOP + 4 * LINE, align="right")


def _growth(sheet: Sheet, view: GrowthPage) -> None:
    if not view.history:
        sheet.centred(name_of(view.card), 0, (BOLD,))
        sheet.centred(view.remark, 26)
        sheet.foot()
        return
    latest = latest_figures(view.history)
    graphs = zip((0, 32), (MASTERED, RIGHT), latest, curves(view.history), strict=True)
    for top, title, value, curve in graphs:
        sheet.sides(title, value, top)
        sheet.pen.line((0, top + 9, 0, top + 30, WIDTH - 1, top + 30), ON)
        spots = [(2 + round(x * (WIDTH - 4)), top + 28 - round(y * 18)) for x, y in curve]
        sheet.pen.line(spots, ON)
        x, y = spots[-1]
        sheet.pen.rectangle((x - 1, y - 1, x + 1, y + 1), ON)


def _key(sheet: Sheet) -> None:
    kinds = [(grade, False, word) for grade, word in GRADE_NAMES.items()]
    kinds.insert(-1, (Grade.LEARNING, True, WEAK))
    for row, (grade, weak, word) in enumerate(kinds):
        y = KEY_TOP + LINE * row
        _mark(sheet, grade, weak, KEY_LEFT, y)
        sheet.text(word, KEY_LEFT + MARK + 3, y)


def _mark(sheet: Sheet, grade: Grade, weak: bool, x: int, y: int, size: int = MARK) -> None:
    right, bottom = x + size - 1, y + size - 1
    if grade is Grade.NEW:
        sheet.pen.point((x + size // 2, y + size // 2), ON)
    elif weak:
        sheet.pen.line((x, y, right, bottom), ON)
        sheet.pen.line((x, bottom, right, y), ON)
    else:
        sheet.pen.rectangle((x, y, right, bottom), outline=ON)
        sheet.pen.rectangle(
            (x, y if grade is Grade.FLUENT else bottom - size // 3, right, bottom), ON
        )
