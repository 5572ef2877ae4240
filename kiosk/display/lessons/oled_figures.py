"""How each figure in a step of How to Play looks on an OLED, large or small.

Each drawing is given its left edge and its middle row, and returns its width.
"""

from math import sqrt

from kiosk.display.counting import ACROSS, Pile, cells
from kiosk.display.lessons import views
from kiosk.display.lessons.views import Feeling, Figure, Join, Prop
from kiosk.display.oled import poses, puppet, sums
from kiosk.display.oled.counting import CELL, DISC, SHAPES, SMALL_CELL, SMALL_DISC, draw_shape
from kiosk.display.oled.fonts import BOLD
from kiosk.display.oled.sheet import OFF, ON, Sheet
from kiosk.display.oled.sprites import Sprite, sprite
from kiosk.text.words import Text

POSES = {
    Feeling.READY: poses.GUARD,
    Feeling.GLAD: poses.ARMS_UP,
    Feeling.SAD: poses.DROOPING,
    Feeling.OUT: poses.GROGGY._replace(legs="sit", up=-4),
}
PROPS = {
    Prop.TICK: "big-tick",
    Prop.CROSS: "cross",
    Prop.ARROW: "then",
    Prop.STAR: "prize-star",
    Prop.TROPHY: "trophy",
    Prop.BELL: "bell",
    Prop.FLAME: "flame",
    Prop.AGAIN: "cards/again-narrow",
    Prop.BAG: "bag",
    Join.THEN: "then",
}
#: More counters than this are drawn small, with no lines.
ROOM = 15


def draw_figure(sheet: Sheet, figure: Figure | Join, x: int, y: int, small: bool) -> int:
    match figure:
        case views.Dice():
            return _dice(sheet, figure, x, y, small)
        case views.Counters():
            return _counters(sheet, figure, x, y)
        case views.Pad():
            return _pad(sheet, figure, x, y, small)
        case views.Keys(numbers):
            return _keys(sheet, numbers, x, y)
        case views.Points(value):
            return _points(sheet, value, x, y)
        case views.Clock(seconds):
            return _clock(sheet, seconds, x, y)
        case views.Boxer(side, feeling):
            who, pose = views.PUPILS[side], POSES[feeling]
            whole = puppet.figure(who, pose, bool(side), False)
            return _stamp(sheet, puppet.portrait(who, pose.head) if small else whole, x, y)
        case views.Button(name=legend):
            return _button(sheet, legend, x, y)
        case int():
            return _word(sheet, figure, x, y - 6, 16)
    return _stamp(sheet, sprite(PROPS[figure]), x, y)


def _stamp(sheet: Sheet, picture: Sprite, x: int, y: int) -> int:
    picture = picture.crop(picture.convert("L").getbbox())
    sheet.stamp(picture, x + picture.width // 2, y + (picture.height + 1) // 2)
    return picture.width


def _word(sheet: Sheet, text: Text, x: int, top: int, font: int = BOLD) -> int:
    sheet.text(text, x, top, (font,))
    return sheet.width(text, font)


def _dice(sheet: Sheet, dice: views.Dice, x: int, y: int, small: bool) -> int:
    """One that scores nothing is hollow, as it is at the table."""
    count, size = len(dice.faces), 12 if small else 18
    across = count if small or count <= 3 else (count + 1) // 2
    top = y + 1 - (size + 2) * (1 + (across < count)) // 2
    for place, face in enumerate(dice.faces):
        row, column = divmod(place, across)
        scores = dice.kept is None or place < dice.kept
        sheet.die(face, x + (size + 2) * column, top + (size + 2) * row, size, scores)
    return (size + 2) * across - 2


def _counters(sheet: Sheet, counters: views.Counters, x: int, y: int) -> int:
    size = CELL if len(counters.marks) <= ROOM else SMALL_CELL
    right = x
    for frame, row, column, mark in cells(Pile(counters.marks, "")):
        left, top = x + (ACROSS * size + 3) * frame + size * column, y - 14 + size * row
        right = max(right, left + size + 1)
        if size == CELL:
            sheet.pen.rectangle((left, top, left + size, top + size), None, ON)
        if mark:
            shape = SHAPES.get(mark, DISC) if size == CELL else SMALL_DISC
            draw_shape(sheet, shape, left + 2, top + 2)
    return max(right - x, _word(sheet, counters.equation, x, y + 7))


def _pad(sheet: Sheet, pad: views.Pad, x: int, y: int, small: bool) -> int:
    if not small:
        sheet.box(x, y - 18, 36, 35, filled=False)
        sums.draw_pad(sheet, pad, x + 3, y - 15, 10)
        return 36
    sheet.box(x, y - 9, 19, 19, filled=False)
    for number in range(1, 10):
        left, top = x + 4 + 5 * ((number - 1) % 3), y - 5 + 5 * ((number - 1) // 3)
        reach = number in pad.numbers
        sheet.pen.rectangle((left - reach, top - reach, left + reach, top + reach), ON)
    return 19


def _keys(sheet: Sheet, numbers: tuple[int, ...], x: int, y: int) -> int:
    for place, number in enumerate(numbers):
        left = x + 20 * place
        if place:
            sheet.text("+", left - 6, y - 3)
        sheet.pen.ellipse((left, y - 6, left + 12, y + 6), ON)
        sheet.text(number, left + 7, y - 3, (BOLD,), "centre", OFF)
    return 20 * len(numbers) - 7


def _points(sheet: Sheet, value: int, x: int, y: int) -> int:
    """Coins stand over the number, in piles of up to three."""
    count = min(12, round(sqrt(value / 50)))
    for coin in range(count):
        sheet.stamp(sprite("coin"), x + 3 + 8 * (coin // 3), y + 1 - 3 * (coin % 3))
    return max(8 * ((count + 2) // 3), _word(sheet, value, x, y + 2 if count else y - 3))


def _clock(sheet: Sheet, seconds: int | None, x: int, y: int) -> int:
    sheet.pen.ellipse((x, y - 10, x + 22, y + 12), None, ON, 2)
    sheet.pen.rectangle((x + 10, y - 13, x + 12, y - 10), ON)
    sheet.pen.rectangle((x + 8, y - 14, x + 14, y - 13), ON)
    if seconds is None:
        sheet.stamp(sprite("pause"), x + 11, y + 5)
    else:
        sheet.text(seconds, x + 12, y - 2, (BOLD,), "centre")
    return 23


def _button(sheet: Sheet, legend: str, x: int, y: int) -> int:
    width = sheet.width(legend) + 10
    sheet.pen.rounded_rectangle((x, y - 7, x + width - 1, y + 7), 7, ON)
    sheet.text(legend, x + 5, y - 3, ink=OFF)
    sheet.stamp(sprite("pointer").rotate(90, expand=True), x + width // 2, y + 22)
    return width
