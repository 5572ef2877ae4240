"""For somebody who hesitates: a glove that points at the button to press."""

from kiosk.display.oled.sheet import BOTTOM_LINE, HEIGHT, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.views import Nudge
from kiosk.text.words import Text

#: The glove prods a few times and then rests, so that a cabinet left waiting sends nothing.
PROD_SECONDS, PRODS, PROD = 0.35, 12, 3
#: The columns taken by the glove, by a button beyond its legend, and between that and the words.
GLOVE, RIM, GAP = 15 + PROD, 7, 4


def draw_nudge(sheet: Sheet, nudge: Nudge) -> None:
    """Point out the button to press, on the bottom line, where no drawing has dice or keys."""
    sheet.cover((0, BOTTOM_LINE, WIDTH, HEIGHT))
    point_out(sheet, nudge, nudge.hint.does, BOTTOM_LINE)


def room_for_words(sheet: Sheet, nudge: Nudge) -> int:
    return WIDTH - GLOVE - sheet.width(nudge.hint.button) - RIM - GAP


def point_out(sheet: Sheet, nudge: Nudge, does: Text, y: int) -> None:
    """The glove comes from the side of the panel that is meant. Words give way to it."""
    button = sheet.width(nudge.hint.button) + RIM
    room = room_for_words(sheet, nudge)
    words = sheet.first_to_fit(does, "", room=room)
    spare = (room - sheet.width(words)) // 2
    from_right = nudge.panels == (1,)

    def across(x: int) -> int:
        return WIDTH - 1 - spare - x if from_right else spare + x

    reach = PROD * (1 - sheet.flicker(nudge.since, PROD_SECONDS, PRODS) % 2)
    sheet.stamp(sprite("pointer", from_right), across(7 + reach), y + 7)
    sheet.button(nudge.hint.button, across(GLOVE + button // 2), y)
    side = across(GLOVE + button + GAP) + from_right
    sheet.text(words, side, y, align="right" if from_right else "left")
    sheet.nudge = None
