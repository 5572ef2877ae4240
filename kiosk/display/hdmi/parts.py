"""Things that several screens draw: thrown dice, countdown rings, confetti, the strips."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin
from random import Random

from kiosk.display.faces import passing_face
from kiosk.display.hdmi import sprites
from kiosk.display.hdmi.canvas import HEIGHT, MIDDLE, SMALL, WIDTH, Canvas
from kiosk.display.hdmi.palette import (
    CREAM,
    EDGE,
    GOLD,
    GOOD,
    INK,
    MUTED,
    NIGHT,
    SEATS,
    SLATE,
    Colour,
    mix,
)
from kiosk.display.hdmi.sprites import BODY
from kiosk.display.timeline import ease_out, hop, whole_seconds
from kiosk.display.views import ANY_BUTTON, DiceView, Faces, Hint, Note
from kiosk.engine.rules import Countdown
from kiosk.text.words import Text

DIE = 120
BUTTON = 48
CROSS = ((EDGE, ((0.0, 0.0), (1.0, 1.0))), (EDGE, ((0.0, 1.0), (1.0, 0.0))))
# Few angles, so that the dice are a few dozen sprites in all.
RESTING_ANGLES = (7, -5)
TUMBLING_ANGLES = (20, 45, 70)
DULL = (0x9D, 0xB5, 0xA8)
BUTTON_COLOURS: dict[Text, Colour] = {
    "ENTER": GOOD,
    "ROLL": GOLD,
    "SELECT": MUTED,
    ANY_BUTTON: GOLD,
    "!": GOLD,
}
CONFETTI_SECONDS = 3.2
NOTICE_SECONDS = 3.0


def spread(count: int, middle: float, gap: float) -> list[float]:
    """Positions for a row of things, `gap` apart."""
    return [middle + (place - (count - 1) / 2) * gap for place in range(count)]


def drop_in(canvas: Canvas, since: float, distance: float = 26) -> float:
    """How far above its place something still is that began to arrive at `since`."""
    return distance * (1 - ease_out(canvas.time.progress(since, 0.3)))


def shake(canvas: Canvas, since: float) -> float:
    progress = canvas.time.progress(since, 0.6)
    return 16 * (1 - progress) * sin(progress * 8 * pi)


def still_dice(canvas: Canvas, faces: Faces, x: float, y: float, size: float) -> None:
    for place, spot in enumerate(spread(len(faces), x, size * 1.2)):
        canvas.die(
            faces[place], spot, y + size * 0.04 * (place % 2), size, RESTING_ANGLES[place % 2]
        )


def thrown_dice(
    canvas: Canvas,
    throw: DiceView,
    spots: Sequence[float],
    y: float,
    kept: Sequence[bool] = (),
    live: Sequence[bool] = (),
) -> None:
    time = canvas.time
    if throw.tumbling:
        flown, step = time.tumble(throw)
        for place, x in enumerate(spots):
            if time.calm:
                canvas.die(0, x, y, DIE)
                continue
            bounce = abs(cos(flown * pi * (2.5 + place % 2))) * (1 - flown) ** 1.3
            angle = TUMBLING_ANGLES[(step + place) % len(TUMBLING_ANGLES)]
            drift = (sum(spots) / len(spots) - x) * 0.3 * (1 - ease_out(flown))
            canvas.die(passing_face(place, step), x + drift, y - 44 * bounce, DIE, angle)
        return
    settling = time.progress(throw.since, 0.25)
    for place, (face, x) in enumerate(zip(throw.faces, spots, strict=True)):
        lifted = bool(kept) and kept[place]
        rise = 40 * ease_out(settling) if lifted else 8 * hop(settling)
        body = DULL if live and not live[place] else CREAM
        canvas.die(face, x, y - rise, DIE, 0 if lifted else RESTING_ANGLES[place % 2], body, lifted)


def number_button(canvas: Canvas, number: int, x: float, y: float, colour: Colour | None) -> None:
    """Lit in a player's colour or, with none, crossed out."""
    if colour:
        canvas.disc(x, y, BUTTON, colour, mix(colour, CREAM, 0.5), 3)
        canvas.text(str(number), x, y, 56, INK)
    else:
        size = canvas.grid.pixels(30)
        canvas.place(sprites.lines((size, size), canvas.grid.pixels(7), CROSS), x, y)


def countdown_ring(
    canvas: Canvas, countdown: Countdown | None, x: float, y: float, radius: float
) -> bool:
    """Returns whether the countdown is running."""
    left = canvas.time.seconds_left(countdown, 1.0 if canvas.time.calm else 0.1)
    if countdown is None or left is None:
        return False
    degrees = 6 * round(60 * left / (countdown.ends - countdown.starts))
    pixels = canvas.grid.pixels
    canvas.disc(x, y, radius, INK, SLATE, radius / 4.5)
    canvas.place(sprites.arc(pixels(radius), pixels(radius / 4.5), degrees, GOLD), x, y)
    canvas.text(whole_seconds(left), x, y, radius * 0.95)
    return True


def advice_box(
    canvas: Canvas, advice: Note, x: float, y: float, width: float, height: float
) -> None:
    y -= drop_in(canvas, advice.since, 10)
    canvas.box(x, y, width, height, GOLD, radius=18)
    canvas.text(advice.title, x + width / 2, y + 27, 30, INK, width=width - 20)
    canvas.paragraph(advice.detail, x + width / 2, y + 62, width - 24, colour=INK)


@cache
def _confetti_pieces() -> list[tuple[float, float, float, int]]:
    rng = Random(7)
    return [(rng.uniform(0, WIDTH), rng.random(), rng.uniform(0, 6), n) for n in range(44)]


def confetti(canvas: Canvas, since: float) -> None:
    progress = canvas.time.progress(since, CONFETTI_SECONDS)
    for x, delay, phase, number in _confetti_pieces() if progress < 1 else ():
        fallen = progress * 1.9 - delay * 0.9
        if 0 < fallen < 1:
            flutter = sin(phase + fallen * 14)
            colour = (*SEATS, GOLD, CREAM)[number % 8]
            canvas.fill(colour, x + 22 * flutter, fallen * HEIGHT - 20, 14, 6 + 12 * abs(flutter))


def hint_strip(canvas: Canvas, hints: Sequence[Hint], alert: Text) -> None:
    """Which buttons work now. An alert goes first, and may push the last of them off."""

    def widths(hint: Hint) -> tuple[float, float]:
        return canvas.measure(hint.button, 24) + 32, canvas.measure(hint.does, SMALL, BODY)

    def length() -> float:
        return sum(pill + 12 + words + 40 for pill, words in map(widths, shown)) - 40

    shown = [Hint("!", alert), *hints] if alert else list(hints)
    while alert and length() > WIDTH - 20:
        shown.pop()
    canvas.band(NIGHT, top=664)
    x = MIDDLE - length() / 2
    for hint in shown:
        pill, words = widths(hint)
        canvas.box(x, 674, pill, 36, BUTTON_COLOURS.get(hint.button, CREAM), radius=30)
        canvas.text(hint.button, x + pill / 2, 692, 24, INK)
        canvas.text(hint.does, x + pill + 12, 692, face=BODY, align="left")
        x += pill + 12 + words + 40


def notice_strip(canvas: Canvas, notices: Sequence[Text]) -> None:
    turn = canvas.time.beat(NOTICE_SECONDS) if len(notices) > 1 else 0
    canvas.band(mix(GOLD, CREAM, 0.2), bottom=36)
    canvas.text(notices[turn % len(notices)], MIDDLE, 18, colour=INK, face=BODY)
