"""A question of set-up: the whole panel, with the button to press lit and pointed at."""

from kiosk.controls import PANELS, Control
from kiosk.display.hdmi.canvas import MIDDLE, Canvas
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, GOOD, INK, MUTED, SEATS
from kiosk.display.hdmi.svg import load
from kiosk.display.views import SetUpView, Theme
from kiosk.text.words import _

SIZE = 76
#: The shared buttons: their middles, as on the panel. RESET is inside the cabinet.
SHARED = {
    Control.LEFT: (MIDDLE - 158, 420),
    Control.SELECT: (MIDDLE, 420),
    Control.RIGHT: (MIDDLE + 158, 420),
    Control.RESET: (MIDDLE, 588),
}


def draw_set_up(canvas: Canvas, view: SetUpView) -> None:
    canvas.backdrop(Theme.LOBBY)
    canvas.text(canvas.caps(_("Set-up")), MIDDLE, 40, 32, GOLD)
    if canvas.measure(view.words, 72) <= 1200:
        canvas.text(view.words, MIDDLE, 130, 72)
    else:
        canvas.paragraph(view.words, MIDDLE, 106, 1200, 44)

    # A middle and a width for each.
    places = {control: (x, y, 146.0) for control, (x, y) in SHARED.items()}
    for seat, (panel, middle) in enumerate(zip(PANELS, (205, 1075), strict=True)):
        canvas.box(middle - 175, 208, 350, 436, INK, SEATS[seat], 24, 4)
        name = canvas.caps(_("Player {number}", number=seat + 1))
        canvas.text(name, middle, 242, 32, SEATS[seat])
        for number, control in panel.numbers.items():
            row, column = divmod(number - 1, 3)
            places[control] = middle + 106 * (column - 1), 312 + 90 * row, SIZE
        places[panel.roll] = middle - 82, 588, 146
        places[panel.enter] = middle + 82, 588, 146

    for control, (x, y, width) in places.items():
        if control is view.wanted:
            reach = width / 2 + 6
            canvas.box(x - reach, y - 44, 2 * reach, 88, GOLD, CREAM, 44, 6)
            canvas.text(control.legend, x, y, 36, INK, width=width - 14)
        else:
            edge, ink = (GOOD, GOOD) if control in view.done else (EDGE, MUTED)
            canvas.box(x - width / 2, y - SIZE / 2, width, SIZE, INK, edge, SIZE / 2, 4)
            canvas.text(control.legend, x, y, 32, ink, width=width - 14)
    if view.wanted in SHARED:
        x, y = SHARED[view.wanted]
        canvas.art(load("props/arrow").at(angle=90), x, y - 88, 1.3)
    canvas.band(INK, top=656)
    canvas.text(view.advice, MIDDLE, 688, 32, CREAM, BODY)
