"""The cabinet's own art, as the papers use it."""

from functools import cache

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.club.belts import METALS, Belt
from kiosk.club.boxers import COLOURS, Boxer, Card
from kiosk.display.career.rivals import RIVALS_COLOUR
from kiosk.display.hdmi import cards, palette, poses
from kiosk.display.hdmi.cels import trimmed
from kiosk.display.hdmi.club import SIGNS
from kiosk.display.hdmi.rig import portrait, whole
from kiosk.display.hdmi.svg import Art, load, spelt, together
from kiosk.reports import standing

#: Holds any boxer as it cheers, so that all are drawn to one scale.
_CHEERING_BOX = -235, -410, 235, 24


def face(card: Card) -> Art:
    """A boxer as Find mine shows it, in nothing that it has won."""
    return portrait(card.look, COLOURS.index(card.colour))


def cheering(card: Card) -> Art:
    """A whole boxer with its gloves in the air, in all that it has won."""
    return Art(whole(card.costume, COLOURS.index(card.colour), poses.HOORAY).markup, *_CHEERING_BOX)


@cache
def rival(look: str) -> Art:
    """One of Career's rivals, who are the classes' mascots too."""
    return portrait(look, RIVALS_COLOUR)


@cache
def menu_card(name: str) -> Art:
    return trimmed(cards.picture(name, chosen=False))


@cache
def title_belt(rival_look: str) -> Art:
    return together(load("props/belt"), rival(rival_look).at(0, 10, 0.3))


@cache
def belt(won: Belt) -> Art:
    metal = palette.METALS[-1 - METALS.index(won.metal)]
    strap = load("props/belt").recoloured(spelt(palette.GOLD), metal)
    if not won.mode:
        return together(strap, portrait(won.key, 1).at(0, 10, 0.3))
    sign = SIGNS.get(OPERATIONS[won.mode].sign, "star")
    return together(strap, load(f"props/{sign}").at(size=0.8))


def every_belt(boxer: Boxer) -> list[Art]:
    """A boxer's titles, and then its other belts."""
    titles = (title_belt(gym.rival) for gym in standing.titles(boxer))
    return [*titles, *map(belt, standing.belts(boxer))]
