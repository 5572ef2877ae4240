"""The operator's switch map, screen patterns and findings."""

from kiosk.controls import PANELS, Control
from kiosk.display.hdmi.canvas import HEIGHT, MIDDLE, WIDTH, Canvas
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.out_of_order import cause_and_cure, explain
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, GOOD, INK, MUTED, SEATS
from kiosk.display.hdmi.parts import headline
from kiosk.display.hdmi.svg import load
from kiosk.display.views import FindingView, Frame, Pattern, SwitchesView, Theme
from kiosk.text.words import _

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
BARS = [(255 * (n >> 1 & 1), 255 * (n >> 2 & 1), 255 * (n & 1)) for n in range(7, -1, -1)]


def draw_switches(canvas: Canvas, view: SwitchesView) -> None:
    canvas.backdrop(Theme.LOBBY)
    canvas.text(canvas.caps(view.title), MIDDLE, 60, 48)
    counts = dict(view.counts)

    def switch(control: Control, x: float, y: float, width: float) -> None:
        closed = control in view.closed
        canvas.box(
            x, y, width, 108, GOOD if closed else INK, GOLD if control is view.last else EDGE
        )
        canvas.text(control.legend, x + width / 2, y + 36, 38, INK if closed else CREAM)
        canvas.text(counts[control], x + width / 2, y + 80, 28, INK if closed else MUTED, BODY)

    for seat, (panel, left) in enumerate(zip(PANELS, (40, 820), strict=True)):
        name = canvas.caps(_("Player {number}", number=seat + 1))
        canvas.text(name, left + 210, 122, 32, SEATS[seat])
        for number, control in panel.numbers.items():
            row, column = divmod(number - 1, 3)
            switch(control, left + 144 * column, 160 + 120 * row, 132)
        switch(panel.roll, left, 520, 204)
        switch(panel.enter, left + 216, 520, 204)
    for row, control in enumerate(control for control in Control if control.panel is None):
        switch(control, MIDDLE - 110, 160 + 120 * row, 220)


def draw_pattern(canvas: Canvas, view: Pattern) -> None:
    canvas.band(WHITE if view is Pattern.WHITE else BLACK)
    if view is Pattern.COLOURS:
        for place, colour in enumerate(BARS):
            canvas.fill(colour, place * WIDTH / len(BARS), 0, WIDTH / len(BARS), HEIGHT)
    if view is Pattern.GRID:
        for x in range(0, WIDTH + 1, 80):
            canvas.fill(WHITE, min(x, WIDTH - 3), 0, 3, HEIGHT)
        for y in range(0, HEIGHT + 1, 80):
            canvas.fill(WHITE, 0, min(y, HEIGHT - 3), WIDTH, 3)
        canvas.box(240, 280, 800, 160, INK, WHITE)
        canvas.text(
            _("You should see a line along each side."), MIDDLE, 335, 34, face=BODY, width=780
        )
        canvas.text(_("If not, see Overscan under Health."), MIDDLE, 385, 34, face=BODY, width=780)


def draw_frame(canvas: Canvas, view: Frame) -> None:
    """Draw the border for setting the overscan.

    Its hints are in the middle, since the edge may be out of sight.
    """
    canvas.band(BLACK)
    canvas.box(0, 0, WIDTH, HEIGHT, INK, GOLD, 1, 10)
    for x, y, angle in ((64, 360, 180), (1216, 360, 0), (MIDDLE, 64, -90), (MIDDLE, 656, 90)):
        canvas.art(load("props/arrow").at(angle=angle), x, y, 1.6)
    canvas.text(_("Overscan"), MIDDLE, 190, 58, GOLD)
    canvas.text(view.overscan, MIDDLE, 300, 110)
    advice = _("Press RIGHT until you see all four gold sides."), _("SELECT keeps it.")
    for line, words in enumerate(advice):
        canvas.text(words, MIDDLE, 430 + 56 * line, 38, face=BODY, width=1040)


def draw_finding(canvas: Canvas, view: FindingView) -> None:
    canvas.backdrop(Theme.LOBBY)
    headline(canvas, view.title, 82, 58, CREAM)
    if view.fix:
        cause_and_cure(canvas, view.found, view.fix)
    else:
        explain(canvas, 260, _("OK"), view.found)
