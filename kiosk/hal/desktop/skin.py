"""What the window asks of whatever draws round the game's picture. `display/window` has those."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kiosk.controls import Control, Shortcut, Situation
from kiosk.hal.stamps import Area, Size, Stamp

if TYPE_CHECKING:
    from PIL.Image import Image


class Tool(Enum):
    """What the window does for itself, without the game."""

    FULL_SCREEN = auto()
    BIG_BUTTONS = auto()
    CABINET = auto()
    #: Opens the operator's menu, once it has been held for a while.
    OPERATOR = auto()
    CLOSE = auto()


class Layout(Enum):
    """Which buttons surround the game: a thin bar, big ones for touch, or the whole cabinet."""

    GAME = auto()
    BIG_BUTTONS = auto()
    CABINET = auto()


#: What a key, a click or a finger can be aimed at.
Target = Control | Shortcut | Tool


class Showing(NamedTuple):
    """What a skin needs in order to draw its buttons: which are lit or held, and their keys."""

    situation: Situation
    lit: frozenset[Control]
    held: frozenset[Control]
    #: What is written on the key of each thing that has one now.
    keys: Mapping[Target, str]
    #: Whether the keyboard was used more lately than the mouse or a finger.
    keyboard_in_use: bool = True
    #: The buttons in the game's own picture, in the window's pixels.
    buttons: Sequence[tuple[Area, Control]] = ()
    #: The tool that the mouse is over, or that is being held.
    explained: Tool | None = None


class Skin(Protocol):
    """A drawing of the window's own buttons, made for a window of one size."""

    #: Where the game's picture goes.
    screen: Area
    shows_oleds: bool
    #: Where each of its own buttons is.
    places: dict[Target, Area]

    def lay_out(self, showing: Showing, oleds: "Sequence[Image]") -> list[Stamp]:
        """What is drawn after the game's picture, and so may lie over it."""


MakeSkin = Callable[[Layout, Size], Skin]
