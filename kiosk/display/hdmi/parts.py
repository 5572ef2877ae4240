"""Things that several screens draw: thrown dice, countdown rings, confetti, lit buttons."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin
from random import Random

from kiosk.display.faces import passing_face
from kiosk.display.hdmi.canvas import HEIGHT, MIDDLE, WIDTH, Canvas, die, reusable
from kiosk.display.hdmi.cels import Cel, cel
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, SEATS, SLATE, Colour
from kiosk.display.hdmi.svg import Art, dyed, load, together
from kiosk.display.timeline import ease_out, hop, whole_seconds
from kiosk.display.views import DiceView, Faces, Note
from kiosk.engine.rules import Countdown
from kiosk.text.words import Text

DIE = 100
RESTING_ANGLES = (-6, 4)
#: How far a die turns between the hand and the table.
SPIN = 450
DULL = (0x9D, 0xB5, 0xA8)
KEPT = (0xFF, 0xDD, 0x7A)
CONFETTI_SECONDS = 3.2


def spread(count: int, middle: float, gap: float) -> list[float]:
    """Positions for a row of things, `gap` apart."""
    return [middle + (place - (count - 1) / 2) * gap for place in range(count)]


def drop_in(canvas: Canvas, since: float, distance: float = 26) -> float:
    """How far above its place something still is that began to arrive at `since`."""
    return distance * (1 - ease_out(canvas.time.progress(since, 0.3)))


def shake(canvas: Canvas, since: float) -> float:
    progress = canvas.time.progress(since, 0.6)
    return 16 * (1 - progress) * sin(progress * 8 * pi)


def headline(
    canvas: Canvas,
    text: Text,
    y: float,
    size: float,
    colour: Colour = GOLD,
    width: float = WIDTH - 100,
) -> None:
    canvas.text(canvas.caps(text), MIDDLE, y, size, colour, width=width, outlined=True)


def panel(
    canvas: Canvas, x: float, y: float, width: float, height: float, edge: Colour | None = GOLD
) -> None:
    """A dark board with a coloured rim, for text to stand on in front of scenery."""
    canvas.box(x, y, width, height, canvas.ground, edge, 26, 5)


def still_dice(canvas: Canvas, faces: Faces, x: float, y: float, size: float) -> None:
    for place, spot in enumerate(spread(len(faces), x, size * 1.2)):
        canvas.die(
            faces[place], spot, y + size * 0.04 * (place % 2), size, RESTING_ANGLES[place % 2]
        )


@reusable
def thrown_dice(
    canvas: Canvas,
    throw: DiceView,
    spots: Sequence[float],
    y: float,
    kept: Sequence[bool] = (),
    live: Sequence[bool] = (),
    size: float = DIE,
) -> None:
    time = canvas.time
    canvas.expect(_landed_dice, size / 100 * canvas.grid.scale, several=len(spots) > 2)
    if throw.tumbling:
        flown, step = time.tumble(throw)
        for place, x in enumerate(spots):
            if time.calm:
                canvas.die(0, x, y, size)
                continue
            bounce = abs(cos(flown * pi * (2.5 + place % 2))) * (1 - flown) ** 1.3
            spin = (SPIN + 25 * place) * (1 - flown) ** 1.6 * (1 if place % 2 else -1)
            art, angle = die(passing_face(place, step)), RESTING_ANGLES[place % 2] + spin
            # Smaller in the air, so that its corners keep off whatever is beside it.
            canvas.moving(art, x, y - 26 * bounce, size / 100, angle=angle, zoom=0.8)
        return
    settling = time.progress(throw.since, 0.25)
    for place, (face, x) in enumerate(zip(throw.faces, spots, strict=True)):
        lifted = bool(kept) and kept[place]
        rise = 14 * ease_out(settling) if lifted else 8 * hop(settling)
        body = KEPT if lifted else DULL if live and not live[place] else CREAM
        canvas.die(face, x, y - rise, size, 0 if lifted else RESTING_ANGLES[place % 2], body)


def _landed_dice(scale: float, several: bool) -> list[Cel]:
    """Each way that a die may tumble or lie. Only among several are some dull, or kept."""
    ways = [(angle, CREAM) for angle in (0, *RESTING_ANGLES)]
    ways += [*((angle, DULL) for angle in RESTING_ANGLES), (0, KEPT)] * several
    return [cel(die(face, *way), scale) for way in ways for face in range(1, 7)]


def number_button(
    canvas: Canvas, number: int, x: float, y: float, colour: Colour | None, radius: float = 44
) -> None:
    """Lit in a colour or, with none, crossed out."""
    if colour:
        canvas.art(dyed("props/button", colour), x, y, radius / 50)
        canvas.text(str(number), x, y, radius * 1.2, INK)
    else:
        canvas.art(load("props/socket"), x, y, radius / 50)


@cache
def coins(count: int) -> Art:
    """A pile, a little out of true, standing on its origin."""
    coin = load("props/coin")
    return together(*(coin.at((0, 2, -1, 1, -2)[n % 5], -9 * n) for n in range(count)))


def countdown_ring(
    canvas: Canvas, countdown: Countdown | None, x: float, y: float, radius: float
) -> bool:
    """Draw the time that is left as a ring. Returns whether the countdown is running."""
    left = canvas.time.seconds_left(countdown, 1.0 if canvas.time.calm else 0.1)
    if countdown is None or left is None:
        return False
    canvas.disc(x, y, radius, INK, SLATE, radius / 4.5)
    canvas.arc(x, y, radius, radius / 4.5, 360 * left / (countdown.ends - countdown.starts), GOLD)
    canvas.text(whole_seconds(left), x, y, radius * 0.95)
    return True


@reusable
def advice_box(
    canvas: Canvas, advice: Note, x: float, y: float, width: float, height: float
) -> None:
    x -= drop_in(canvas, advice.since, 10)  # from the side, since there is text above and below
    canvas.box(x, y, width, height, GOLD, INK, 18, 4)
    canvas.text(advice.title, x + width / 2, y + 23, 30, INK, width=width - 20)
    canvas.paragraph(advice.detail, x + width / 2, y + 57, width - 24, colour=INK)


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
