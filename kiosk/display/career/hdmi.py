"""Career on the main screen: the map, the face-off, the result and the crowning."""

from collections.abc import Sequence
from functools import lru_cache

from kiosk.club.career import Kind
from kiosk.club.seats import SPARRING_PARTNER
from kiosk.controls import PANELS
from kiosk.display.acting import Fighter
from kiosk.display.career.rivals import RIVALS, RIVALS_COLOUR
from kiosk.display.career.views import BoutResult, Crowning, FaceOff, MapView, Stars, Stop
from kiosk.display.hdmi import cels, poses
from kiosk.display.hdmi.boxers import FULL_SIZE, REACH, Mark, perform
from kiosk.display.hdmi.canvas import MIDDLE, Canvas, reusable
from kiosk.display.hdmi.club import standing
from kiosk.display.hdmi.gym import across
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, GOOD, INK, MUTED, SEATS, SLATE
from kiosk.display.hdmi.parts import confetti, drop_in, headline, number_button, panel, spread
from kiosk.display.hdmi.questions import draw_question
from kiosk.display.hdmi.rig import gear_picture, portrait, whole
from kiosk.display.hdmi.sets import MAT
from kiosk.display.hdmi.svg import Art, dyed, load, together
from kiosk.display.timeline import hop
from kiosk.display.views import Theme
from kiosk.text.words import _, counted

#: These follow the road in `art/scenes/map.svg`.
IN_A_ROW, FIRST_X, PITCH, FIRST_Y, RISE, RADIUS = 7, 130, 170, 450, 160, 56
#: The middle of the ring, for a player on panel 1.
RING_X = 810


def draw(canvas: Canvas, view: MapView | FaceOff | BoutResult | Crowning) -> None:
    match view:
        case MapView():
            _map(canvas, view)
        case FaceOff():
            _face_off(canvas, view)
        case BoutResult():
            _result(canvas, view)
        case Crowning():
            _crowning(canvas, view)


def in_the_ring(canvas: Canvas, fighters: Sequence[Fighter], side: int) -> None:
    """The child's boxer and then its rival. The child's is on the side of their panel."""
    places = spread(2, RING_X, REACH * FULL_SIZE)
    facings = (-1, 1) if side else (1, -1)
    marks = (
        Mark(across(x, side), MAT, FULL_SIZE, to) for x, to in zip(places, facings, strict=True)
    )
    perform(canvas, *zip(fighters, marks, strict=False))


def _spot(place: int) -> tuple[float, float]:
    row, along = divmod(place, IN_A_ROW)
    return FIRST_X + PITCH * (IN_A_ROW - 1 - along if row % 2 else along), FIRST_Y - RISE * row


def _map(canvas: Canvas, view: MapView) -> None:
    canvas.backdrop("map")
    rival = SPARRING_PARTNER if view.kind is Kind.TRY_OUT else view.stops[view.chosen].rival
    grid = canvas.grid
    canvas.expect(lambda: (strip.sprite for strip in cels.backdrop(RIVALS[rival].ring, grid)))
    for place, stop in enumerate(view.stops):
        _stop(canvas, stop, place, place == view.chosen, place <= view.home + 1)
    x, y = _spot(view.chosen)
    jump = 22 * hop(canvas.time.progress(view.since, 0.35))
    facing = -1 if view.chosen // IN_A_ROW % 2 else 1
    boxer = whole(view.boxer.look, view.boxer.colour or 0, poses.GUARD, facing)
    canvas.art(boxer, x - 78 * facing, y + 62 - jump, 0.36)
    _next_bout(canvas, view, rival)


@reusable
def _stop(canvas: Canvas, stop: Stop, place: int, is_chosen: bool, is_near: bool) -> None:
    """A rival who is still far off is seen only dimly."""
    (x, y), is_seen = _spot(place), stop.is_open or stop.is_won or is_near or is_chosen
    rim = GOLD if is_chosen else GOOD if stop.is_won else CREAM if stop.is_open else EDGE
    canvas.disc(x, y, RADIUS + 6 * is_chosen, SLATE, rim, 10 if is_chosen else 5)
    face = "dizzy" if stop.is_won else "ready"
    canvas.art(portrait(stop.rival, RIVALS_COLOUR, face, -1), x, y + 10, 0.34)
    if stop.is_won:
        canvas.art(load("props/belt"), x, y + 50, 0.34)
    elif not is_seen:
        canvas.art(load("props/padlock"), x + 38, y + 38, 0.7)
    canvas.target(place, x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS)


@reusable
def _next_bout(canvas: Canvas, view: MapView, rival: str) -> None:
    buttons, is_title = PANELS[view.side].numbers, view.kind is Kind.TITLE
    colour = SEATS[view.boxer.colour or 0]
    canvas.box(10, 540, 150, 116, INK, EDGE, 24)
    canvas.art(load("props/door"), 116, 598, 0.42)
    number_button(canvas, 1, 50, 598, SEATS[view.side], 30)
    canvas.target(buttons[1], 10, 540, 150, 116)
    panel(canvas, 170, 540, 870, 116, GOLD if is_title else EDGE)
    opens = [place for place, stop in enumerate(view.stops) if stop.is_open] or [view.chosen]
    for number, x, lit in ((4, 210, opens[0] < view.chosen), (6, 1000, opens[-1] > view.chosen)):
        if lit:
            number_button(canvas, number, x, 598, SEATS[view.side], 28)
            canvas.target(buttons[number], x - 32, 560, 64, 76)
    if view.kind is Kind.TRY_OUT:
        canvas.art(portrait(rival, RIVALS_COLOUR), 300, 606, 0.36)
        canvas.text(view.bout, 660, 576, 44, GOLD, width=580)
        canvas.text(_("Find your gym"), 660, 626, 32, face=BODY, width=580)
    else:
        canvas.text(view.gym, 430, 572, 36, GOLD, width=360)
        draw_question(canvas, view.example.operation, view.example.operands, (430, 622), (340, 44))
        canvas.text(view.bout if is_title else RIVALS[rival].name, 790, 572, 36, width=330)
        draw_stars(canvas, view.stars, 790, 624, 340)
    canvas.box(1050, 540, 220, 116, INK, colour, 24, 5)
    canvas.text(view.name, 1160, 572, 38, colour, width=196)
    canvas.art(dyed("kit/glove", colour), 1112, 622, 0.42)
    canvas.text(view.knockouts, 1150, 622, 38, align="left", width=108)


def draw_stars(canvas: Canvas, stars: Stars, x: float, y: float, width: float) -> None:
    """A bar that fills from a star towards the belt, with the count between."""
    left, length = x - width / 2 + 100, width - 176
    won = min(stars.won, stars.needed)
    before = won if stars.before is None else min(stars.before, won)
    grown = canvas.time.progress(0.6, 0.8) if before < won else 1
    canvas.art(load("props/star"), x - width / 2 + 20, y - 10 * hop(grown), 0.8)
    canvas.text(stars.won, x - width / 2 + 68, y, 34, GOLD, width=52)
    canvas.box(left, y - 13, length, 26, SLATE, radius=13)
    if share := (before + (won - before) * grown) / stars.needed:
        canvas.box(left, y - 13, 26 + (length - 26) * share, 26, GOLD, radius=13)
    canvas.art(load("props/belt"), x + width / 2 - 36, y, 0.22)


def _face_off(canvas: Canvas, view: FaceOff) -> None:
    rival, x = RIVALS[view.rival], across(RING_X, view.side)
    canvas.backdrop(rival.ring)
    in_the_ring(canvas, view.fighters, view.side)
    panel(canvas, 210, 16, 860, 150)
    headline(canvas, view.title, 66 - drop_in(canvas, view.since, 14), 68, width=800)
    canvas.text(view.rows[0].text, MIDDLE, 130, 38, face=BODY, width=800)
    if canvas.time.calm or not canvas.time.is_before(view.since + 1):
        x += -200 if view.side else 200
        wide = canvas.measure(rival.boast, 40) + 50
        canvas.box(x - wide / 2, 186, wide, 64, CREAM, INK, 30, 4)
        canvas.text(rival.boast, x, 218, 40, INK)


def _result(canvas: Canvas, view: BoutResult) -> None:
    (standing,) = view.standings
    side = standing.seat.side
    canvas.backdrop(RIVALS[view.rival].ring)
    in_the_ring(canvas, view.fighters, side)
    if view.celebrate:
        confetti(canvas, view.since)
    panel(canvas, 210, 16, 860, 110)
    headline(canvas, view.headline, 70 - drop_in(canvas, view.since, 14), 76, width=800)
    x, stars = across(230, side), view.stars
    panel(canvas, x - 215, 146, 430, 310 if stars else 160, EDGE)
    canvas.text(standing.score, x, 192, 40, width=400)
    canvas.art(dyed("kit/glove", SEATS[standing.seat.gloves]), x - 160, 260, 0.5)
    wins = counted("{count} knockout in all", "{count} knockouts in all", view.knockouts)
    canvas.text(wins, x + 36, 260, 36, GOLD if standing.won else MUTED, width=320)
    if stars:
        gained = stars.won - (stars.before or 0)
        new = counted("{count} new star", "{count} new stars", gained)
        canvas.text(new if gained else "", x, 340, 40, GOOD, width=400)
        draw_stars(canvas, stars, x, 406 if gained else 376, 390)


@lru_cache(maxsize=2)
def _belt(rival: str) -> Art:
    return together(load("props/belt"), portrait(rival, RIVALS_COLOUR).at(0, 10, 0.3))


def _crowning(canvas: Canvas, view: Crowning) -> None:
    canvas.backdrop(Theme.PARTY)
    confetti(canvas, 0)
    headline(canvas, _("Champion!"), 84 - drop_in(canvas, 0, 14), 88)
    canvas.art(standing(view.boxer, poses.HOORAY), MIDDLE, 580, 1.15)
    canvas.text(view.name, MIDDLE, 624, 50, width=400, outlined=True)
    canvas.art(_belt(view.rival), 220, 330 - drop_in(canvas, 0, 50), 1.35)
    canvas.art(load("props/halo"), 1060, 330, 1.2)
    canvas.art(gear_picture(view.prize), 1060, 330 - drop_in(canvas, 0.3, 50), 1.2)
    for x, words in ((220, view.gym), (1060, _("Yours to wear"))):
        panel(canvas, x - 200, 500, 400, 76)
        canvas.text(words, x, 538, 40, width=376)
