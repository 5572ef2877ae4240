"""Sign-in cards to cut out. Each shows a child who cannot read the presses that find their boxer.

This is the only paper that has a boxer's secret code.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kiosk.club.boxers import COLOURS, Boxer, Card
from kiosk.club.classes import MORE, presses_for
from kiosk.club.seats import GUEST
from kiosk.club.words import COLOUR_NAMES, LOOK_NAMES, name_of
from kiosk.display.hdmi.palette import GOLD, SEATS
from kiosk.display.hdmi.svg import Art, dyed, load
from kiosk.reports.groups import Group
from kiosk.reports.printed import pictures
from kiosk.reports.printed.document import Design, Document
from kiosk.scenes.lobby import BOXERS_NUMBER
from kiosk.store.records import Records
from kiosk.text.words import Text, _

FIND_MINE_NUMBER = 3
#: How many cards fit on a sheet: as they are, and with a flap for a code.
ON_A_SHEET, WITH_FLAPS = 8, 6


class Press(NamedTuple):
    """A numbered button, and what it picks."""

    number: int
    picture: Art
    name: Text


def presses(card: Card, group: Group, records: Records) -> list[Press]:
    """The way from the main menu to a boxer."""
    *_to_its_class, look, colour = presses_for(card, group.school_class)
    glove = dyed("kit/glove", SEATS[COLOURS.index(card.colour)]).at(angle=-90)
    return [
        Press(BOXERS_NUMBER, pictures.menu_card("boxers"), _("Boxers")),
        Press(FIND_MINE_NUMBER, pictures.menu_card("find"), _("Find mine")),
        *_to_class(group, records),
        Press(look, pictures.face(card), LOOK_NAMES[card.look]),
        Press(colour, glove, COLOUR_NAMES[card.colour]),
    ]


def _to_class(group: Group, records: Records) -> list[Press]:
    """Find mine offers only the classes that have boxers, and then those who are in none."""
    anybody = pictures.rival(GUEST)
    others = Press(MORE, anybody, _("Others"))
    if own := group.school_class:
        mascot = Press(own.presses[-1], pictures.rival(own.mascot), group.name)
        return [others, mascot] if own.number >= MORE else [mascot]
    if not (offered := [each.number for each in records.classes if records.members(each.id)]):
        return []
    none = Press(MORE, anybody, _("No class"))
    return [others, none] if max(offered) >= MORE else [none]


def _sheets(document: Document, group: Group) -> Iterator[str]:
    # If one card has a flap they all leave room for it, so that each cut goes right across.
    has_flaps = any(boxer.code for boxer in group.boxers)
    at_once = WITH_FLAPS if has_flaps else ON_A_SHEET
    for first in range(0, len(group.boxers), at_once):
        cards = "".join(
            f'<div class="card">{_front(document, boxer.card, group)}'
            f"{_flap(document, boxer) if has_flaps else ''}</div>"
            for boxer in group.boxers[first : first + at_once]
        )
        yield f'<div class="sheet">{cards}</div>'


def _front(document: Document, card: Card, group: Group) -> str:
    say, picture = document.say, document.picture
    badge = ""
    if group.school_class:
        mascot = picture(pictures.rival(group.school_class.mascot))
        badge = f'<div class="class">{mascot}<p>{say(group.name)}</p></div>'
    steps = "".join(
        f"<li>{picture(art)}{_button(document, number)}<p>{say(name)}</p></li>"
        for number, art, name in presses(card, group, document.records)
    )
    return (
        f'<div class="front"><header>{picture(pictures.face(card))}'
        f"<h2>{say(name_of(card))}</h2>{badge}</header><ol>{steps}</ol></div>"
    )


def _flap(document: Document, boxer: Boxer) -> str:
    if not boxer.code:
        return '<div class="no-flap"></div>'
    buttons = "".join(_button(document, number) for number in boxer.code)
    advice = _("Your secret code. Fold it under along the dots.")
    return (
        f'<div class="flap">{document.picture(load("props/padlock"))}{buttons}'
        f"<p>{document.say(advice)}</p></div>"
    )


def _button(document: Document, number: int) -> str:
    lit = document.picture(dyed("props/button", GOLD))
    return f'<div class="button">{lit}<b>{number}</b></div>'


CARDS = Design(_("Sign-in cards"), "cards", _sheets)
