"""Career on an OLED: the map, the face-off, the result and the crowning."""

from kiosk.club.career import Kind
from kiosk.club.seats import SPARRING_PARTNER
from kiosk.display.acting import Act, Fighter, Move
from kiosk.display.career.rivals import RIVALS
from kiosk.display.career.views import BoutResult, Crowning, FaceOff, MapView, Stars
from kiosk.display.oled import cast
from kiosk.display.oled.fonts import BOLD, SMALL
from kiosk.display.oled.puppet import portrait
from kiosk.display.oled.sheet import MIDDLE, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.views import Theme
from kiosk.text.words import _, counted

PITCH, ROAD = 26, 32


def draw(sheet: Sheet, view: MapView | FaceOff | BoutResult | Crowning) -> None:
    match view:
        case MapView():
            _map(sheet, view)
        case FaceOff():
            sheet.centred(view.title, 0, (BOLD, SMALL))
            sheet.centred(view.rows[0].text, 10)
            cast.company(sheet, view.fighters[:: -1 if view.side else 1], Theme.RING, 50, None)
            sheet.foot(RIVALS[view.rival].boast)
        case BoutResult():
            _result(sheet, view)
        case Crowning():
            _crowning(sheet, view)


def _map(sheet: Sheet, view: MapView) -> None:
    """The boxer faces the chosen gym's rival, with the gyms below behind it and the next beyond."""
    is_try_out = view.kind is Kind.TRY_OUT
    sheet.centred(view.bout if is_try_out else view.gym, 0, (BOLD, SMALL))
    sheet.pen.point([(x, ROAD + 1) for x in range(0, WIDTH, 2)], ON)
    sheet.stamp(portrait(view.boxer.look), MIDDLE - PITCH // 2, ROAD)
    if is_try_out:
        sheet.stamp(portrait(SPARRING_PARTNER), MIDDLE + PITCH // 2, ROAD)
        sheet.centred(_("Find your gym"), 40)
        sheet.foot()
        return
    for step, x, number in ((-1, 12, 4), (0, MIDDLE + PITCH // 2, 0), (1, WIDTH - 13, 6)):
        if 0 <= view.chosen + step < len(view.stops):
            stop = view.stops[view.chosen + step]
            sheet.stamp(portrait(stop.rival), x, ROAD)
            if stop.is_won:
                sheet.stamp(sprite("belt"), x, ROAD + 11)
            elif step and not stop.is_open:
                sheet.stamp(sprite("padlock"), x, ROAD + 11)
            if step and stop.is_open:
                sheet.button(number, x, 46)
    place = f"{view.chosen + 1}/{len(view.stops)}"
    sheet.text(place, MIDDLE - 18, ROAD + 4, align="centre")
    draw_stars(sheet, view.stars, 26, 46, WIDTH - 52)
    sheet.foot()


def draw_stars(sheet: Sheet, stars: Stars, left: int, top: int, width: int) -> None:
    """A star, the count, and a bar that fills towards the title fight."""
    sheet.stamp(sprite("big-star"), left + 4, top + 7)
    sheet.text(stars.won, left + 10, top)
    sheet.box(left + 24, top, width - 24, 7, filled=False)
    if filled := round((width - 28) * min(1, stars.won / stars.needed)):
        sheet.pen.rectangle((left + 26, top + 2, left + 25 + filled, top + 4), ON)


def _result(sheet: Sheet, view: BoutResult) -> None:
    (standing,) = view.standings
    sheet.centred(view.headline, 0, (BOLD, SMALL))
    fighters = view.fighters[:: -1 if standing.seat.side else 1]
    cast.company(sheet, fighters, Theme.RING, 35, view.since if view.celebrate else None)
    wins = counted("{count} knockout in all", "{count} knockouts in all", view.knockouts)
    gained = view.stars.won - (view.stars.before or 0) if view.stars else 0
    new = [counted("{count} new star", "{count} new stars", gained)] * bool(gained)
    sheet.centred(sheet.in_turn([*new, standing.score, wins], view.since), 37)
    if view.stars:
        draw_stars(sheet, view.stars, 14, 46, WIDTH - 28)
    sheet.foot()


def _crowning(sheet: Sheet, view: Crowning) -> None:
    sheet.centred(_("Champion!"), 0, (BOLD, SMALL))
    cast.boxer(sheet, Fighter(view.boxer.look, 0, (Act(Move.CHEER, 0),)), 26, 42)
    belt = sprite("belt")
    sheet.stamp(belt.resize((2 * belt.width, 2 * belt.height), 0), 88, 37)
    sheet.centred(view.gym, 45)
    sheet.foot()
