"""The children's own boxers: on the grid that picks one, on its page, and winning a belt."""

from functools import partial

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.club.belts import METALS
from kiosk.club.boxers import COLOURS
from kiosk.club.classes import MASCOTS
from kiosk.club.words import COLOUR_NAMES
from kiosk.display.acting import Act, Fighter, Move
from kiosk.display.badges import BADGES
from kiosk.display.oled import cast
from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.puppet import portrait
from kiosk.display.oled.sheet import BOTTOM_LINE, MIDDLE, OFF, ON, WIDTH, Align, Sheet
from kiosk.display.oled.sprites import Sprite, outlined, sprite
from kiosk.display.views import AwardView, BeltView, BoxerView, Likeness, MenuView, Row, Visitor
from kiosk.text.words import Text, _

CELL_WIDTH, CELL_HEIGHT = 26, 21
#: The middle of the words beside the grid, and their room.
ASIDE, ASIDE_ROOM = 104, 48
BESTS_A_PAGE, BELTS_A_PAGE = 3, 9


def _badge(colour: int) -> Sprite:
    return sprite(f"badges/{BADGES[colour]}")


def colour_name(boxer: Likeness | None) -> Text:
    return "" if boxer is None or boxer.colour is None else COLOUR_NAMES[COLOURS[boxer.colour]]


def face(sheet: Sheet, boxer: Likeness, x: int, floor: int) -> None:
    """Draw a boxer's face, with the badge of its colour under its chin."""
    if boxer.colour is None:
        sheet.stamp(portrait(boxer.look), x, floor)
    else:
        sheet.stamp(portrait(boxer.look), x, floor - 4)
        sheet.stamp(outlined(_badge(boxer.colour)), x + 6, floor + 1)


def signed_in(sheet: Sheet, visitor: Visitor) -> None:
    """Name a signed-in boxer on the bottom line, on its panel's side."""
    badge, name = (WIDTH - 4, WIDTH - 10) if visitor.panel else (3, 10)
    sheet.stamp(_badge(visitor.boxer.colour or 0), badge, BOTTOM_LINE + 7)
    align: Align = "right" if visitor.panel else "left"
    sheet.text(visitor.name, name, BOTTOM_LINE, (BOLD, SMALL), align, room=MIDDLE - 12)


def grid(sheet: Sheet, view: MenuView) -> None:
    """Laid out as a panel's numbers are. It needs every row, so a nudge has to go beside it."""
    focus = view.options[view.focus]
    for option in view.options:
        if option.boxer and option.number:
            row, column = divmod(option.number - 1, 3)
            left, floor = CELL_WIDTH * column, CELL_HEIGHT * (row + 1)
            if option.boxer.look in MASCOTS:  # some are wider than a cell
                head = portrait(option.boxer.look)
                middle, foot = head.width // 2, head.height
                sheet.stamp(head.crop((middle - 8, foot - 20, middle + 9, foot)), left + 17, floor)
            elif option.boxer.colour is None:
                face(sheet, option.boxer, left + 17, floor)
            else:
                badge = _badge(option.boxer.colour)
                sheet.stamp(badge.resize((14, 14), 0), left + 17, floor - 2)
            if option is focus:
                sheet.box(left, floor - 14, 9, 11)
            else:
                sheet.cover((left + 1, floor - 13, left + 8, floor - 4))
            sheet.text(option.number, left + 2, floor - 12, ink=OFF if option is focus else ON)
    for number, line in enumerate(sheet.wrapped(view.title, ASIDE_ROOM)):
        sheet.text(line, ASIDE, LINE * number, align="centre")
    if sheet.nudge:
        sheet.stamp(sprite("pointer", True), ASIDE - 14, 45)
        sheet.button(sheet.nudge.hint.button, ASIDE + 10, 38)
        sheet.nudge = None
    elif focus.boxer:
        face(sheet, focus.boxer, ASIDE, BOTTOM_LINE - 2)
    sheet.text(focus.label, ASIDE, BOTTOM_LINE, (BOLD, SMALL), "centre", room=ASIDE_ROOM)


def draw_boxer(sheet: Sheet, view: BoxerView) -> None:
    pages = [partial(_who, sheet, view)]
    for first in range(0, len(view.belts), BELTS_A_PAGE):
        pages.append(partial(_belts, sheet, view, view.belts[first : first + BELTS_A_PAGE]))
    tally = zip((_("Wins"), _("Cups")), view.tally, strict=True)
    rows = *(Row(what, count) for what, count in tally if count), *view.bests
    for first in range(0, len(rows), BESTS_A_PAGE):
        pages.append(partial(_bests, sheet, rows[first : first + BESTS_A_PAGE]))
    sheet.in_turn(pages, 0)()
    sheet.foot()


def _cheering(sheet: Sheet, boxer: Likeness, floor: int) -> None:
    cast.boxer(sheet, Fighter(boxer.look, 0, (Act(Move.CHEER, 0),)), cast.ELBOW_ROOM + 1, floor)
    sheet.stamp(_badge(boxer.colour or 0), 2 * cast.ELBOW_ROOM + 3, floor)


def _who(sheet: Sheet, view: BoxerView) -> None:
    _cheering(sheet, view.boxer, 36)
    sheet.text(view.name, 84, 4, (18, 14, BOLD), "centre", room=86)
    count = len(view.numbers)
    pitch = min(28, 88 // count)
    for place, number in enumerate(view.numbers):
        x = 84 + pitch * (2 * place + 1 - count) // 2
        sheet.button(number, x, 28)
        if place and pitch == 28:
            sheet.stamp(sprite("then"), x - 14, 34)
    sheet.centred(view.picture, 42)


def _belts(sheet: Sheet, view: BoxerView, belts: tuple[BeltView, ...]) -> None:
    for place, belt in enumerate(belts):
        row, column = divmod(place, len(METALS))
        x, floor = 40 + 32 * column, 11 + 12 * row
        sheet.stamp(sprite("belt" if belt.won else "belt-unwon"), x, floor)
        if belt.coming:
            sheet.stamp(sprite("arrowhead", True), x - 15, floor - 2)
        if column == 0 and belt.emblem in OPERATIONS:
            sheet.text(OPERATIONS[belt.emblem].sign, 12, floor - 9, (BOLD,), "centre")
        elif column == 0:
            sheet.stamp(sprite("glove"), 12, floor - 2)
    sheet.lines((view.goal.title, view.goal.detail), 37)


def _bests(sheet: Sheet, rows: tuple[Row, ...]) -> None:
    for place, row in enumerate(rows):
        sheet.centred(row.text, 2 * LINE * place)
        sheet.centred(row.value, 2 * LINE * place + LINE, (BOLD, SMALL))


def draw_award(sheet: Sheet, view: AwardView) -> None:
    sheet.centred(view.title, 0, (BOLD, SMALL))
    _cheering(sheet, view.boxer, 42)
    if view.belt:
        _prize_belt(sheet, view.belt, 84)
    else:
        sheet.stamp(sprite("trophy"), 84, 31)
        sheet.text(view.what.value, 84, 34, (BOLD, SMALL), "centre", room=86)
    sheet.centred(view.what.text, 45)
    sheet.foot()


def _prize_belt(sheet: Sheet, belt: BeltView, x: int) -> None:
    """A star for bronze, two for silver and three for gold."""
    drawn = sprite("belt")
    sheet.stamp(drawn.resize((2 * drawn.width, 2 * drawn.height), 0), x, 35)
    stars = METALS.index(belt.metal) + 1
    for star in range(stars):
        sheet.stamp(sprite("star"), x + 4 * (2 * star + 1 - stars), 42)
