"""The art that every visit comes to, which is made while a new cabinet waits for a player."""

from collections.abc import Iterator, Sequence

from kiosk.display.hdmi import cards, cels
from kiosk.display.hdmi.boxers import shared_sprites
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.cels import Cel
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.views import MenuView, Option, Picture, Theme
from kiosk.engine.rules import Level
from kiosk.hal.stamps import Sprite, sprites_in

GAMES = ("main-event", "head-to-head", "ten-thousand", "training", "career")
#: The usual menus: their cards' pictures, and whether the cards have words under their names.
#: Those two things decide the pictures' size. A menu that is not here is only slower to first open.
MENUS = (
    (GAMES, True),
    (("addition", "subtraction"), True),
    (("players-1", "players-2", "computer"), False),
    (("players-2", "computer", "tournament"), False),
    ((*(f"players-{count}" for count in range(1, 7)), "computer"), False),
    (("guest", "new-boxer", "find"), False),
    (tuple(Level), True),
    (("again", *GAMES), True),
    (tuple(name for name in cards.PICTURES if name.startswith("flag-")), False),
)
#: Career's rings are too many to keep. The map has the next one made while it is on show.
BACKDROPS = (*Theme, "map")


def stock(grid: Grid) -> Iterator[Sprite]:
    """The sprites to make in advance, in the order in which a player meets them."""
    for pictures, worded in MENUS:
        canvas = _menu(grid, pictures, worded)
        found = *sprites_in(canvas.stamps), *canvas.expected_sprites()
        yield from (sprite for sprite in found if isinstance(sprite, Cel))
    for backdrop in BACKDROPS:
        yield from (strip.sprite for strip in cels.backdrop(backdrop, grid))
    yield from shared_sprites(grid.scale)


def _menu(grid: Grid, pictures: Sequence[str], worded: bool) -> Canvas:
    options = (Option("", "." * worded, dice=(1,), picture=name, number=1) for name in pictures)
    buttons = (Option("", picture="boxers", number=1),) * (pictures == GAMES)
    return lay_out(Picture(MenuView("", (*options, *buttons), 0, 0)), 1, grid)
