"""The wheel on which initials are picked."""

from kiosk.controls import PANELS, Control
from kiosk.display.hdmi import poses
from kiosk.display.hdmi.canvas import MIDDLE, Canvas
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, INK, SEATS, SLATE
from kiosk.display.hdmi.parts import headline, number_button, spread
from kiosk.display.hdmi.rig import whole
from kiosk.display.hdmi.svg import load
from kiosk.display.timeline import ease_out
from kiosk.display.views import InitialsView, Theme

WHEEL_Y = 556
#: The buttons that turn the wheel, and which way.
TURNERS = {4: -1, 6: 1}


def draw_initials(canvas: Canvas, view: InitialsView) -> None:
    boxer, colour = view.boxer, SEATS[view.panel]
    canvas.backdrop(Theme.LOBBY)
    canvas.art(whole(boxer.look, boxer.colour or 0, poses.HOORAY), 210, 466, 0.8)
    if view.achievement:
        canvas.art(load("props/trophy"), 1070, 346, 1.35)
    headline(canvas, view.title, 80, 72)
    canvas.text(view.achievement, MIDDLE, 152, 38, face=BODY, width=760)
    for place, x in enumerate(spread(3, MIDDLE, 170)):
        current = place == len(view.taken)
        canvas.box(x - 72, 224, 144, 176, INK, colour if current else EDGE, 24, 5)
        canvas.text(view.taken[place : place + 1], x, 312, 120)
        if current:
            canvas.box(x - 40, 366, 80, 8, colour)

    buttons = PANELS[view.panel]
    canvas.box(200, WHEEL_Y - 62, 880, 124, SLATE, INK, 70, 5)
    canvas.disc(MIDDLE, WHEEL_Y, 76, INK, GOLD, 7)
    canvas.target(buttons.roll, MIDDLE - 76, WHEEL_Y - 76, 152, 152)
    slide = view.turned * 24 * (1 - ease_out(canvas.time.progress(view.since, 0.12)))
    for place, x in enumerate(spread(len(view.wheel), MIDDLE, 124)):
        size, ink = (96, GOLD) if x == MIDDLE else (52, CREAM)
        canvas.text(view.wheel[place], x + slide, WHEEL_Y, size, ink, width=1.1 * size)
        if x != MIDDLE:
            canvas.target(place, x - 52, WHEEL_Y - 62, 104, 124)
    for number, way in TURNERS.items():
        x = MIDDLE + way * 506
        pointer = load("props/arrow").at(facing=way)
        if view.typing:
            canvas.disc(x, WHEEL_Y, 50, SLATE, INK, 5)
            canvas.art(pointer, x + way * 3, WHEEL_Y)
        else:
            number_button(canvas, number, x, WHEEL_Y, colour, 50)
            canvas.art(pointer, x + way * 86, WHEEL_Y)
        arrow = Control.LEFT if way < 0 else Control.RIGHT
        canvas.target(arrow, x + way * 28 - 82, WHEEL_Y - 56, 164, 112)
