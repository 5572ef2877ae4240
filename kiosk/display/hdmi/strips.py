"""Along the edges of every screen: which buttons work now, and any faults."""

from collections.abc import Sequence
from functools import cache

from kiosk.controls import PANELS, Control
from kiosk.display.hdmi.canvas import MIDDLE, SMALL, WIDTH, Canvas, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, GOLD, GOOD, INK, MUTED, NIGHT, SEATS, Colour, mix
from kiosk.display.hdmi.svg import Art, dyed, load, together
from kiosk.display.views import ANY_BUTTON, Hint, Nudge
from kiosk.text.words import Text

TOP, LINE = 664, 692
BUTTON_COLOURS: dict[Text, Colour] = {
    "ENTER": GOOD,
    "ROLL": GOLD,
    "SELECT": MUTED,
    ANY_BUTTON: GOLD,
    "!": GOLD,
}
NOTICE_SECONDS = 3.0
#: How much of the strip's end a nudge takes, and the time for its hand to go in or out.
NUDGE_WIDTH, NUDGE_STEP = 236, 0.35


@reusable
def hint_strip(
    canvas: Canvas, hints: Sequence[Hint], alert: Text, nudge: Nudge | None, meant: int | None
) -> None:
    """An alert goes first. It may push the last of the hints off, and so may a nudge."""

    def widths(hint: Hint) -> tuple[float, float]:
        return canvas.measure(hint.button, 24) + 32, canvas.measure(hint.does, SMALL, BODY)

    def length() -> float:
        return sum(pill + 12 + words + 40 for pill, words in map(widths, shown)) - 40

    sides = nudge.panels if nudge and not canvas.time.is_before(nudge.since) else ()
    left, right = (NUDGE_WIDTH if side in sides else 10 for side in (0, 1))
    shown = [Hint("!", alert), *hints] if alert else list(hints)
    while (alert or sides) and length() > WIDTH - left - right:
        shown.pop()
    canvas.band(NIGHT, top=TOP)
    x = max(left, min(MIDDLE - length() / 2, WIDTH - right - length()))
    for hint in shown:
        pill, words = widths(hint)
        canvas.box(x, 674, pill, 36, BUTTON_COLOURS.get(hint.button, CREAM), radius=30)
        canvas.text(hint.button, x + pill / 2, LINE, 24, INK)
        canvas.text(hint.does, x + pill + 12, LINE, face=BODY, align="left")
        if control := _control(hint.button, meant) or _number(hint.button, meant):
            canvas.target(control, x, TOP, pill + 12 + words, 56)
        x += pill + 12 + words + 40
    if nudge:
        for side in sides:
            _nudge(canvas, nudge, side)


def _control(button: Text, side: int | None) -> Control | None:
    if side is None:
        return Control.SELECT if button == "SELECT" else None
    controls: dict[Text, Control] = {
        "ROLL": PANELS[side].roll,
        "ENTER": PANELS[side].enter,
        "SELECT": Control.SELECT,
    }
    return controls.get(button)


def _number(button: Text, side: int | None) -> Control | None:
    """For a hint that names one number."""
    is_one = isinstance(button, str) and button.isdecimal()
    return PANELS[side].numbers.get(int(str(button))) if is_one and side is not None else None


def _nudge(canvas: Canvas, nudge: Nudge, side: int) -> None:
    """A hand that taps at a picture of the button, at the end of the strip nearest its panel."""
    button, inwards = nudge.hint.button, -1 if side else 1
    x = MIDDLE - inwards * (MIDDLE - 74)
    tapping = canvas.time.calm or canvas.time.beat(NUDGE_STEP, nudge.since) % 2 == 0
    if control := _control(button, side):
        colour = BUTTON_COLOURS[button]
        canvas.box(x - 68, 658, 136, 60, colour, CREAM if tapping else INK, 30, 5)
        canvas.text(button, x, 688, 32, INK, width=116)
        canvas.target(control, x - 68, 658, 136, 60)
    else:
        canvas.box(x - 42, 654, 84, 66, INK, CREAM if tapping else SEATS[side], 14)
        canvas.art(_lit_numbers(6 if button == "1-6" else 9, side), x, 687)
        x -= inwards * 26
    canvas.art(_hand(-inwards), x + inwards * (104 if tapping else 120), 696, 0.72)


@cache
def _hand(facing: int) -> Art:
    return load("kit/hand").at(facing=facing)


@cache
def _lit_numbers(count: int, side: int) -> Art:
    lit, dark = dyed("props/button", SEATS[side]), load("props/socket")
    return together(
        *(
            (lit if n < count else dark).at(23 * (n % 3 - 1), 19 * (n // 3 - 1), 0.18)
            for n in range(9)
        )
    )


def notice_strip(canvas: Canvas, notices: Sequence[Text]) -> None:
    turn = canvas.time.beat(NOTICE_SECONDS) if len(notices) > 1 else 0
    canvas.band(mix(GOLD, CREAM, 0.2), bottom=36)
    canvas.text(notices[turn % len(notices)], MIDDLE, 18, colour=INK, face=BODY)
