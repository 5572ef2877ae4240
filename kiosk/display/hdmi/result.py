"""How a game ended: the boxers act it out, beside their figures."""

from kiosk.display.hdmi import gains, graph, gym, poses, sets
from kiosk.display.hdmi.boxers import perform
from kiosk.display.hdmi.canvas import MIDDLE, WIDTH, Canvas, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, MUTED, SEATS, mix
from kiosk.display.hdmi.parts import confetti, drop_in, headline, panel
from kiosk.display.hdmi.rig import portrait
from kiosk.display.hdmi.svg import load
from kiosk.display.views import ResultView, Standing, Theme
from kiosk.text.words import _, dotted

CARD = 384
BOARDS_TOP = 250


def draw_result(canvas: Canvas, view: ResultView) -> None:
    at_the_table = view.theme not in (Theme.RING, Theme.GYM)
    if view.theme is Theme.RING:
        sets.ring(canvas, view.fighters)
        sets.referee(canvas, poses.POINT_UP.looking("joy") if view.celebrate else poses.EASY)
        sets.corners(canvas, view.fighters)
    elif view.theme is Theme.GYM:
        _gym(canvas, view)
    else:
        canvas.backdrop(view.theme)
        sets.round_the_table(
            canvas, view.fighters, 0.52 if len(view.fighters) < 4 else sets.CROWDED_SIZE
        )
    if view.celebrate:
        confetti(canvas, view.since)
    y, size = (52, 62) if at_the_table else (74, 84)
    headline(canvas, view.headline, y - drop_in(canvas, view.since, 14), size)
    bottom = 566 if view.lesson else 654
    if view.gains:
        x = gym.across(WIDTH - 12 - gains.WIDTH / 2, view.standings[0].seat.side)
        gains.draw_gains(canvas, view.gains, x, 140, bottom, view.since)
    if not at_the_table:
        for standing in view.standings:
            _card(canvas, standing, len(view.standings) > 1, bool(view.celebrate))
    elif view.standings[0].history:
        _ranking(canvas, view.standings, 16, bottom)
        _graph(canvas, view.standings, bottom)
    else:
        _ranking(canvas, view.standings, MIDDLE - 370, bottom)
    if view.lesson:
        canvas.box(16, 574, WIDTH - 32, 82, canvas.ground, radius=20)
        canvas.text(view.lesson.title, MIDDLE, 598, 30, GOLD)
        canvas.text(view.lesson.detail, MIDDLE, 634, face=BODY)


def _gym(canvas: Canvas, view: ResultView) -> None:
    """The gains, if there are any, take the bag's place."""
    canvas.backdrop(Theme.GYM)
    side = view.standings[0].seat.side
    for fighter in view.fighters:
        if view.gains:
            perform(canvas, (fighter, gym.mark(530, side)))
        else:
            face = "dizzy" if view.celebrate else "smile"
            gym.at_the_bag(canvas, fighter, gym.mark(MIDDLE, side), face=face)


@reusable
def _card(canvas: Canvas, standing: Standing, contest: bool, celebrate: bool) -> None:
    """On its player's side of the ring."""
    seat, width = standing.seat, CARD - 24
    side = seat.number if seat.panel is None else seat.panel
    x = WIDTH - 12 - CARD / 2 if side else 12 + CARD / 2
    height = 170 + 44 * len(standing.details)
    panel(canvas, x - CARD / 2, 140, CARD, height, GOLD if standing.won else EDGE)
    canvas.text(canvas.caps(seat.name), x, 186, 42, SEATS[seat.look], width=width)
    canvas.text(standing.score, x, 254, 72, width=width)
    for line, words in enumerate(standing.details):
        canvas.text(words, x, 322 + 44 * line, 32, MUTED, BODY, width=width)
    if standing.won and (contest or celebrate):
        canvas.art(load("props/trophy"), x + (30 if side else -30), 560)


@reusable
def _ranking(canvas: Canvas, standings: tuple[Standing, ...], left: float, bottom: float) -> None:
    panel(canvas, left, BOARDS_TOP, 740, bottom - BOARDS_TOP, None)
    step = min(100, (bottom - BOARDS_TOP - 12) / len(standings))
    for place, standing in enumerate(standings):
        seat, top = standing.seat, BOARDS_TOP + 8 + step * place
        y, fill = top + step / 2 - 2, mix(canvas.ground, CREAM, 0.05)
        canvas.box(left + 8, top, 724, step - 4, fill, GOLD if standing.won else None, 18)
        face = portrait(seat.boxer, seat.gloves, "joy" if standing.won else "smile")
        canvas.art(face, left + 46, y + step / 12, min(0.26, step / 300))
        name = canvas.caps(seat.name)
        canvas.text(name, left + 84, y, 32, SEATS[seat.look], align="left", width=270)
        canvas.text(dotted(*standing.details), left + 430, y, 24, MUTED, BODY, width=146)
        canvas.text(standing.score, left + 634, y, 42, align="right", width=126)
        if standing.history:
            canvas.art(graph.key(seat.look), left + 682, y)


@reusable
def _graph(canvas: Canvas, standings: tuple[Standing, ...], bottom: float) -> None:
    panel(canvas, 764, BOARDS_TOP, 500, bottom - BOARDS_TOP, None)
    histories = tuple((standing.seat.look, standing.history) for standing in standings)
    height = (bottom - BOARDS_TOP - 108) * canvas.grid.rise / canvas.grid.scale
    canvas.art(graph.plot(histories, 448, height), 790, bottom - 52)
    turns = max(len(standing.history) for standing in standings)
    top = max(1, *(max(standing.history) for standing in standings))
    canvas.text(top, 784, BOARDS_TOP + 26, 24, MUTED, BODY, "left")
    canvas.text(_("Score by turn"), 1244, BOARDS_TOP + 26, 24, MUTED, BODY, "right")
    canvas.text(_("Turn {number}", number=turns), 1244, bottom - 22, 24, MUTED, BODY, "right")
