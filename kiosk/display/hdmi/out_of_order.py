"""What the main screen shows when the cabinet cannot start.

The cause and the cure are the command line's own words, for a builder, and so are in English.
"""

import textwrap

from kiosk.display.hdmi.canvas import MIDDLE, Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, GOLD, MUTED
from kiosk.display.timeline import Timeline
from kiosk.display.views import PageView, Picture, Theme
from kiosk.text.language import ENGLISH
from kiosk.text.words import Text, _

TITLE = _("Out of order")
FOOTER = _("It starts by itself once that is put right")
#: By letters and not by words, since a path or a pasted value may be longer than a line.
LETTERS, LINES = 64, 4


def lay_out(grid: Grid, cause: str, cure: str, code: str = ENGLISH) -> Canvas:
    canvas = Canvas(grid, Timeline(Picture(PageView(TITLE)), 0), code)
    canvas.backdrop(Theme.LOBBY)
    canvas.text(canvas.caps(TITLE), MIDDLE, 90, 72, GOLD, width=590)
    for x, face, angle in ((MIDDLE - 350, 1, 20), (MIDDLE + 350, 1, -5)):
        canvas.die(face, x, 90, 76, -angle)
    cause_and_cure(canvas, cause, cure)
    canvas.text(FOOTER, MIDDLE, 650, 28, MUTED, BODY)
    return canvas


def cause_and_cure(canvas: Canvas, cause: Text, cure: Text) -> None:
    explain(canvas, 156, _("WHY"), cause)
    explain(canvas, 392, _("WHAT TO DO"), cure)


def explain(canvas: Canvas, top: float, heading: Text, words: Text) -> None:
    plain = canvas.language.say(words).replace("`", "")
    lines = textwrap.wrap(plain, LETTERS, max_lines=LINES)
    canvas.box(90, top, 1100, 220, canvas.ground)
    canvas.text(heading, MIDDLE, top + 30, 28, GOLD)
    for number, line in enumerate(lines):
        y = top + 132 + 38 * (number - (len(lines) - 1) / 2)
        canvas.text(line, MIDDLE, y, 34, CREAM, BODY, width=1060)
