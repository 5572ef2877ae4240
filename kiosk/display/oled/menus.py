"""Menus: a row of numbered picture cards, a switch, or a list."""

from kiosk.display.oled import club
from kiosk.display.oled.fonts import BOLD, LINE, SMALL, capital_height
from kiosk.display.oled.sheet import MIDDLE, OFF, WIDTH, Sheet
from kiosk.display.oled.sprites import exists, sprite
from kiosk.display.views import MenuView, Option
from kiosk.text.words import dotted

CARD_FLOOR, NUMBER_LINE, NAME_LINE = 34, 36, 46
WIDEST_CARD, SWITCH = 44, 19


def draw_menu(sheet: Sheet, view: MenuView) -> None:
    option = view.options[view.focus]
    if view.grid and option.is_card:
        club.grid(sheet, view)
    elif _is_pictured(option) and not view.listed:
        _cards(sheet, view)
    elif option.on is not None and not view.listed:
        _switch(sheet, option)
    else:
        _list(sheet, view)


def _is_pictured(option: Option) -> bool:
    return option.is_card or option.number is not None


def _cards(sheet: Sheet, view: MenuView) -> None:
    """Only the card in focus is named, so that no two names can be read as one."""
    cards = list(filter(_is_pictured, view.options))
    focus = view.options[view.focus]
    pitch = min(WIDEST_CARD, WIDTH // len(cards))
    crowded = bool(sheet.picture.notices)  # which take the name's line
    sheet.centred(focus.label if crowded else view.title, 0, (BOLD, SMALL))
    for place, card in enumerate(cards):
        x = MIDDLE + pitch * (2 * place + 1 - len(cards)) // 2
        _picture(sheet, card, x, pitch)
        if card.number is not None:
            sheet.button(card.number, x, NUMBER_LINE)
        if card is focus:
            _spotlight(sheet, x, pitch)
    if not crowded:
        _name(sheet, view)
    for visitor in view.visitors:
        club.signed_in(sheet, visitor)
    if not view.visitors:
        sheet.foot()


def _name(sheet: Sheet, view: MenuView) -> None:
    """A switch that is on is shown beside it, since it changes what the card starts."""
    on = next((option for option in view.options if option.on), None)
    room = WIDTH - 2 * (SWITCH + 2) * bool(on)
    focus = view.options[view.focus]
    name = focus.label if focus.picture else dotted(focus.label, club.colour_name(focus.boxer))
    sheet.text(name, MIDDLE, NAME_LINE, (BOLD, SMALL), "centre", room=room)
    if on:
        _toggle(sheet, on, WIDTH - SWITCH, NAME_LINE)


def _picture(sheet: Sheet, card: Option, x: int, room: int) -> None:
    names = (f"cards/{card.picture}{size}" for size in ("", "-narrow", "-tiny"))
    for picture in map(sprite, filter(exists, names)):
        if picture.width < room:
            sheet.stamp(picture, x, CARD_FLOOR - (24 - picture.height) // 2)
            return
    if card.boxer:
        club.face(sheet, card.boxer, x, CARD_FLOOR)
    faces = card.dice[: max(1, room // 15)]
    for place, face in enumerate(faces):
        sheet.die(face, x - 15 * len(faces) // 2 + 15 * place, CARD_FLOOR - 19, 14)


def _spotlight(sheet: Sheet, x: int, pitch: int) -> None:
    """An arrowhead on either side of the number."""
    reach = min(10, pitch // 2)
    for mirrored, side in ((True, 1 - reach), (False, reach)):
        sheet.stamp(sprite("arrowhead", mirrored), x + side, NUMBER_LINE + 7)


def _switch(sheet: Sheet, option: Option) -> None:
    sheet.centred(option.label, 0, (14, BOLD, SMALL))
    left = MIDDLE - (SWITCH + 5 + sheet.width(option.value, BOLD)) // 2
    _toggle(sheet, option, left, 18)
    sheet.text(option.value, left + SWITCH + 5, 18, (BOLD,))
    lines = sheet.wrapped(option.detail)
    sheet.lines(lines, 28 + LINE * (3 - len(lines)) // 2)
    sheet.foot()


def _toggle(sheet: Sheet, option: Option, left: int, y: int) -> None:
    sheet.stamp(sprite("switch-on" if option.on else "switch-off"), left + SWITCH // 2, y + 8)


def _list(sheet: Sheet, view: MenuView) -> None:
    option = view.options[view.focus]
    sheet.centred(view.title, 0, (BOLD, SMALL))
    _neighbour(sheet, view, view.focus - 1, 13)
    sheet.box(0, 23, WIDTH, 18)
    if view.listed:
        room = WIDTH - 10 - sheet.width(option.value)
        sheet.text(option.label, 3, 28, (BOLD, SMALL), ink=OFF, room=room)
        sheet.text(option.value, WIDTH - 3, 28, align="right", ink=OFF)
    else:
        font = sheet.fitting(option.label, (15, BOLD), WIDTH - 4)
        sheet.text(option.label, MIDDLE, 31 - capital_height(font) // 2, (font,), "centre", OFF)
    if not sheet.picture.notices:
        _neighbour(sheet, view, view.focus + 1, 43)
    sheet.foot(option.detail if view.listed else "")


def _neighbour(sheet: Sheet, view: MenuView, place: int, y: int) -> None:
    if not 0 <= place < len(view.options):
        return
    option = view.options[place]
    if view.listed:
        value = sheet.first_to_fit(option.value, room=WIDTH - 10 - sheet.width(option.label))
        sheet.sides(option.label, value, y, margin=3)
    else:
        sheet.centred(option.label, y)
