"""What the main screen shows when the cabinet cannot start."""

import textwrap

from pygame import Rect, Surface

from kiosk.display.hdmi.canvas import MIDDLE, Canvas, Grid
from kiosk.display.hdmi.compositor import Compositor
from kiosk.display.hdmi.palette import CREAM, GOLD, MUTED
from kiosk.display.hdmi.sprites import BODY
from kiosk.display.timeline import Timeline
from kiosk.views import PageView, Picture, Theme

TITLE = "OUT OF ORDER"
FOOTER = "It starts by itself once that is put right. For more, over SSH: sudo kiosk doctor"
#: By letters and not by words, since a path or a pasted value may be longer than a line.
LETTERS, LINES = 64, 4


def lay_out(grid: Grid, cause: str, cure: str) -> Canvas:
    canvas = Canvas(grid, Timeline(Picture(PageView(TITLE)), 0))
    canvas.backdrop(Theme.LOBBY)
    canvas.text(TITLE, MIDDLE, 90, 72, GOLD)
    for x, face, angle in ((MIDDLE - 350, 1, 20), (MIDDLE + 350, 1, -5)):
        canvas.die(face, x, 90, 76, angle)
    for top, heading, words in ((156, "WHY", cause), (392, "WHAT TO DO", cure)):
        lines = textwrap.wrap(words.replace("`", ""), LETTERS, max_lines=LINES)
        canvas.box(90, top, 1100, 220, canvas.ground)
        canvas.text(heading, MIDDLE, top + 30, 28, GOLD)
        for number, line in enumerate(lines):
            y = top + 132 + 38 * (number - (len(lines) - 1) / 2)
            canvas.text(line, MIDDLE, y, 34, CREAM, BODY, width=1060)
    canvas.text(FOOTER, MIDDLE, 650, 28, MUTED, BODY)
    return canvas


def paint(surface: Surface, overscan: float, cause: str, cure: str) -> list[Rect]:
    canvas = lay_out(Grid(surface.get_size(), overscan), cause, cure)
    return Compositor(surface).paint(canvas.stamps)
