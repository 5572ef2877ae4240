"""What the screens call the things of the club."""

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.club.belts import Belt
from kiosk.club.boxers import Card
from kiosk.club.classes import SchoolClass
from kiosk.text.words import Text, Wordings, _, dotted

LOOK_NAMES = {
    "cap": _("Cap"),
    "bow": _("Bow"),
    "cat": _("Cat"),
    "viking": _("Viking"),
    "wizard": _("Wizard"),
    "pirate": _("Pirate"),
    "robot": _("Robot"),
    "bunny": _("Bunny"),
    "chef": _("Chef"),
}
COLOUR_NAMES = {
    "red": _("Red"),
    "blue": _("Blue"),
    "purple": _("Purple"),
    "orange": _("Orange"),
    "teal": _("Teal"),
    "pink": _("Pink"),
    "yellow": _("Yellow"),
    "white": _("White"),
}
METAL_NAMES = {"bronze": _("Bronze"), "silver": _("Silver"), "gold": _("Gold")}
_RIVALS = {"rookie": _("Rookie"), "contender": _("Contender"), "champ": _("Champ")}


def name_of(card: Card) -> Text:
    return card.initials or LOOK_NAMES[card.look]


def picture_name(card: Card) -> Text:
    """Name a boxer by its look and colour, which no classmate shares, as initials may be."""
    return dotted(LOOK_NAMES[card.look], COLOUR_NAMES[card.colour])


def class_name(group: SchoolClass) -> Text:
    return group.name or _("Class {number}", number=group.number)


def class_label(group: SchoolClass) -> Text:
    """Its name, or only its number where there is no room for that."""
    return Wordings(class_name(group), f"#{group.number}")


def belt_name(belt: Belt) -> Text:
    return dotted(
        OPERATIONS[belt.mode].name if belt.mode else _RIVALS[belt.key], METAL_NAMES[belt.metal]
    )
