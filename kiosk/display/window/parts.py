"""What the window's layouts share: buttons, key caps, and the small tools with their tips."""

from kiosk.controls import ARROWS, Ask, Control, WayOut
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import (
    CREAM,
    EDGE,
    GOLD,
    GOOD,
    INK,
    MUTED,
    NIGHT,
    SEATS,
    Colour,
    mix,
)
from kiosk.display.hdmi.svg import load
from kiosk.display.timeline import Timeline
from kiosk.display.views import Pattern, Picture
from kiosk.hal.desktop.skin import Showing, Tool
from kiosk.text.words import Text, _

#: Left, top, width and height, in a grid's units.
Place = tuple[float, float, float, float]

TIPS = {
    Tool.FULL_SCREEN: _("Full screen"),
    Tool.BIG_BUTTONS: _("Big buttons"),
    Tool.OPERATOR: _("Hold for the operator's menu"),
}
ICONS = {Tool.FULL_SCREEN: "full-screen", Tool.BIG_BUTTONS: "big-buttons", Tool.OPERATOR: "cog"}
CAP_HEIGHT, CAP_WORDS = 26, 18
#: Signs that are too small to tell apart as they are: how much larger, and how much higher.
SMALL_SIGNS = {",": (2, 9), ".": (2, 9), ";": (1.6, 5.5), ":": (1.6, 3.5)}
#: A button's words shrink to no less than this, to make room for its key.
LEAST_SHARE = 0.7


def canvas_on(grid: Grid, showing: Showing) -> Canvas:
    return Canvas(grid, Timeline(Picture(Pattern.BLACK), 0), showing.situation.language)


def colour_of(control: Control) -> Colour:
    own = MUTED if control.panel is None else SEATS[control.panel]
    return {"ROLL": GOLD, "ENTER": GOOD}.get(control.legend, own)


def button(
    canvas: Canvas, control: Control, place: Place, showing: Showing, size: float, key: str = ""
) -> None:
    """Lit as its lamp is. One with no lamp is always half lit."""
    colour, is_lit, is_held = colour_of(control), control in showing.lit, control in showing.held
    fill = colour if is_lit else mix(INK, colour, 0.14 if control.panel is not None else 0.25)
    edge = CREAM if is_held else mix(INK, colour, 0.6)
    x, y, width, height = place
    y += 3 * is_held
    canvas.box(x, y, width, height, fill, edge, min(44, height / 2), 5 if is_held else 2)
    if control in ARROWS and key in ("", "←", "→"):
        arrow = load("props/arrow").recoloured("#ffc53d", CREAM).at(facing=ARROWS[control])
        canvas.art(arrow, x + width / 2, y + height / 2, size / (arrow.bottom - arrow.top))
    else:
        words = "" if control in ARROWS else control.legend
        _label(canvas, words, key, (x, y, width, height), size, INK if is_lit else MUTED)


def way_out(canvas: Canvas, place: Place, showing: Showing, size: float, key: str) -> None:
    words = _("Pause") if showing.situation.way_out is WayOut.PAUSE else _("Back")
    canvas.box(*place, mix(INK, MUTED, 0.25), mix(INK, MUTED, 0.6), place[3] / 2, 2)
    _label(canvas, words, key, place, size, CREAM)


def key_for(target: Control | Ask, showing: Showing) -> str:
    return showing.keys.get(target, "") if showing.keyboard_in_use else ""


def _label(canvas: Canvas, words: Text, key: str, place: Place, size: float, ink: Colour) -> None:
    """Side by side in the middle of a button. A key with a long name goes on its top edge."""
    x, y, width, height = place
    cap = _cap_width(canvas, key) + 8 * bool(words) if key else 0
    if key and words and width - 22 - cap < LEAST_SHARE * canvas.measure(words, size):
        _label(canvas, words, "", (x, y + 4, width, height), size, ink)
        key_cap(canvas, key, x + width / 2, y - 1)
        return
    room = min(canvas.measure(words, size), width - 22 - cap) if words else 0
    left = x + (width - room - cap) / 2
    canvas.text(words, left + room / 2, y + height / 2, size, ink, width=room + 1)
    if key:
        key_cap(canvas, key, left + room + cap - _cap_width(canvas, key) / 2, y + height / 2)


def key_cap(canvas: Canvas, key: str, x: float, y: float) -> None:
    """A picture of a keyboard's key, with its middle here."""
    width, top = _cap_width(canvas, key), y - CAP_HEIGHT / 2
    canvas.box(x - width / 2, top, width, CAP_HEIGHT + 2, MUTED, INK, 6, 1.5)
    canvas.box(x - width / 2 + 2, top + 2, width - 4, CAP_HEIGHT - 5, CREAM, None, 4)
    larger, higher = SMALL_SIGNS.get(key, (1, 0.5))
    canvas.text(key, x, y - higher, larger * CAP_WORDS, INK, BODY)


def _cap_width(canvas: Canvas, key: str) -> float:
    return max(CAP_HEIGHT, canvas.measure(key, CAP_WORDS, BODY) + 12)


def tool(canvas: Canvas, which: Tool, place: Place, showing: Showing) -> None:
    x, y, width, height = place
    canvas.box(*place, NIGHT, CREAM if showing.explained is which else EDGE, 10, 2)
    canvas.art(load(f"window/{ICONS[which]}"), x + width / 2, y + height / 2, 0.26)


def tip(canvas: Canvas, which: Tool, showing: Showing, right: float, y: float) -> None:
    key = showing.keys.get(which, "")
    width = canvas.measure(TIPS[which], 22) + (_cap_width(canvas, key) if key else 0) + 44
    canvas.box(right - width, y, width, 44, NIGHT, CREAM, 12, 2)
    _label(canvas, TIPS[which], key, (right - width, y, width, 44), 22, CREAM)
