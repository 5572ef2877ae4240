"""A boxer's progress, beside a menu or on a page of its own."""

from kiosk.arithmetic.mastery import Grade
from kiosk.club.boxers import Card
from kiosk.club.report import Grid
from kiosk.club.words import picture_name
from kiosk.display.views import MenuView, PageView
from kiosk.text.words import Joined, in_context, parts_of

#: In the order of a key to a grid.
GRADE_NAMES = {
    Grade.FLUENT: in_context("facts, in 8 letters", "Fluent"),
    Grade.LEARNING: in_context("facts, in 8 letters", "Learning"),
    Grade.NEW: in_context("facts, in 8 letters", "New"),
}


def full_name(card: Card) -> Joined:
    """Initials alone may be another's too."""
    return Joined(" ", tuple(filter(None, (card.initials, *parts_of(picture_name(card))))))


class BoxerMenuView(MenuView, frozen=True, kw_only=True):
    """A list, with the boxer that it or its focused option is about."""

    card: Card | None
    grids: tuple[Grid, ...]
    #: The options that are boxers, each by its place.
    cards: tuple[tuple[int, Card], ...] = ()


class GridPage(PageView, frozen=True, kw_only=True):
    """A page that shows one boxer's grid of facts."""

    card: Card
    grid: Grid
