"""For any game that asks a sum: the sum, and the keys that can match it."""

from typing import Protocol

from kiosk.arithmetic.facts import operation_of
from kiosk.display.oled.fonts import BOLD, SMALL
from kiosk.display.oled.sheet import MIDDLE, OFF, ON, Sheet
from kiosk.display.views import DiceView, Faces

DIE = 19
#: From the middle of the screen, where the plus is, to the far edge of each die.
REACH = DIE + 6


class Sum(Protocol):
    """The part of a view that says which sum is being asked."""

    @property
    def throw(self) -> DiceView: ...

    @property
    def operation(self) -> str: ...

    @property
    def target(self) -> int | None: ...


class Keys(Protocol):
    """The part of a view that says which numbers a player has, and which are picked."""

    @property
    def numbers(self) -> Faces: ...

    @property
    def picks(self) -> Faces: ...


def draw_sum(sheet: Sheet, view: Sum, y: int) -> None:
    """The dice are in the same place in every kind of sum."""
    before, between, after = operation_of(view.operation).symbols
    line, bracket = y + DIE // 2 - 3, 5 * bool(after)
    first, second = sheet.faces(view.throw)
    # A number, a sign and a bracket, or as many of those as there are, each placed to the pixel.
    places = (1, y + 2, 16), (7, line, BOLD), (15, y + 3, 16)
    for symbol, (gap, top, font) in list(zip(before.split()[::-1], places, strict=False))[::-1]:
        sheet.text(symbol, MIDDLE - REACH - gap, top, (font,), "right")
    sheet.die(first, MIDDLE - REACH, y, DIE)
    sheet.text(between, MIDDLE, line, (BOLD,), "centre")
    sheet.die(second, MIDDLE + REACH - DIE, y, DIE)
    if after:
        sheet.text(after, MIDDLE + REACH + 1, y + 2, (16,))
    sheet.text("=", MIDDLE + REACH + bracket + 3, line, (BOLD,))
    target = "?" if view.target is None else str(view.target)
    sheet.text(target, MIDDLE + REACH + bracket + 12, y + 2, (18,))


def draw_pad(sheet: Sheet, keys: Keys, left: int, top: int, pitch: int) -> None:
    """Three rows of three, as they are on the panel."""
    for number in range(1, 10):
        row, column = divmod(number - 1, 3)
        _key(sheet, keys, number, left + pitch * column, top + 10 * row, pitch - 1, 9)


def draw_strip(sheet: Sheet, keys: Keys, top: int) -> None:
    for number in range(1, 10):
        _key(sheet, keys, number, 14 * number - 13, top, 13, 11)


def _key(sheet: Sheet, keys: Keys, number: int, x: int, y: int, width: int, height: int) -> None:
    """Lit is a solid key, picked is in brackets, and gone is a dot."""
    right, bottom = x + width - 1, y + height - 1
    if number not in keys.numbers:
        sheet.pen.point((x + width // 2, y + height // 2), ON)
        return
    picked = number in keys.picks
    sheet.pen.rectangle((x, y, right, bottom), None if picked else ON, ON)
    if picked:
        sheet.pen.rectangle((x + 2, y, right - 2, bottom), OFF)
    else:
        sheet.pen.point((x, y, right, y, x, bottom, right, bottom), OFF)
    font = BOLD if width > 11 else SMALL
    sheet.text(
        number, x + width // 2, y + (height - 7) // 2, (font,), "centre", ON if picked else OFF
    )
