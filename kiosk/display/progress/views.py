"""A boxer's progress, beside a menu or on a page of its own."""

from kiosk.arithmetic.mastery import Grade
from kiosk.club.boxers import Card
from kiosk.club.history import Point
from kiosk.club.report import Grid
from kiosk.club.words import picture_name
from kiosk.display.views import MenuView, PageView
from kiosk.text.words import Joined, Text, _, in_context, parts_of, percent

MASTERED, RIGHT = _("Facts mastered"), _("Right first time")
#: In the order of a key to a grid.
GRADE_NAMES = {
    Grade.FLUENT: in_context("facts, in 8 letters", "Fluent"),
    Grade.LEARNING: in_context("facts, in 8 letters", "Learning"),
    Grade.NEW: in_context("facts, in 8 letters", "New"),
}


def full_name(card: Card) -> Joined:
    """Initials alone may be another's too."""
    return Joined(" ", tuple(filter(None, (card.initials, *parts_of(picture_name(card))))))


def latest_figures(history: tuple[Point, ...]) -> tuple[Text, Text]:
    """Where each of the two graphs ends."""
    return history[-1].mastered, percent(history[-1].accuracy)


class BoxerMenuView(MenuView, frozen=True, kw_only=True):
    """A list, with the boxer that it or its focused option is about."""

    card: Card | None
    grids: tuple[Grid, ...]
    #: The options that are boxers, each by its place.
    cards: tuple[tuple[int, Card], ...] = ()
    #: If it has any, this is shown in place of the grids.
    history: tuple[Point, ...] = ()


class GridPage(PageView, frozen=True, kw_only=True):
    """A page that shows one boxer's grid of facts."""

    card: Card
    grid: Grid


class GrowthPage(PageView, frozen=True, kw_only=True):
    """A page that shows one boxer's facts mastered and accuracy, bout by bout."""

    card: Card
    history: tuple[Point, ...]
