"""The cabinet's 26 controls, and what happens to them."""

from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct


class Control(StrEnum):
    """A button or switch, by the name it has in config files, scripts and tests.

    >>> Control("p2.7").panel, Control("p2.7").number
    (1, 7)
    """

    P1_1, P1_2, P1_3 = "p1.1", "p1.2", "p1.3"
    P1_4, P1_5, P1_6 = "p1.4", "p1.5", "p1.6"
    P1_7, P1_8, P1_9 = "p1.7", "p1.8", "p1.9"
    P1_ROLL, P1_ENTER = "p1.roll", "p1.enter"
    P2_1, P2_2, P2_3 = "p2.1", "p2.2", "p2.3"
    P2_4, P2_5, P2_6 = "p2.4", "p2.5", "p2.6"
    P2_7, P2_8, P2_9 = "p2.7", "p2.8", "p2.9"
    P2_ROLL, P2_ENTER = "p2.roll", "p2.enter"
    LEFT, RIGHT, SELECT, RESET = "left", "right", "select", "reset"

    def __init__(self, name: str) -> None:
        owner, _, legend = name.rpartition(".")
        #: 0 or 1, or None for a shared control.
        self.panel: int | None = int(owner[1]) - 1 if owner else None
        self.number: int | None = int(legend) if legend.isdigit() else None
        #: What is written on the button: "7", "ROLL".
        self.legend: str = legend.upper()
        #: What screens and messages call it: "P2 7", "SELECT".
        self.label: str = name.upper().replace(".", " ")


class Panel(Struct, frozen=True):
    """One player's eleven lit buttons."""

    numbers: dict[int, Control]
    roll: Control
    enter: Control

    @property
    def controls(self) -> tuple[Control, ...]:
        return (*self.numbers.values(), self.roll, self.enter)


PANELS = tuple(
    Panel(
        {number: Control(f"{owner}.{number}") for number in range(1, 10)},
        Control(f"{owner}.roll"),
        Control(f"{owner}.enter"),
    )
    for owner in ("p1", "p2")
)
BOTH_PANELS = (0, 1)
LAMPS = PANELS[0].controls + PANELS[1].controls
ROLLS = frozenset(panel.roll for panel in PANELS)
ENTERS = frozenset(panel.enter for panel in PANELS)
ARROWS = {Control.LEFT: -1, Control.RIGHT: +1}


class Press(Struct, frozen=True):
    """A debounced closing. `at` is its first edge, in monotonic seconds."""

    control: Control
    at: float


class Release(Struct, frozen=True):
    """A debounced opening. `at` is its first edge, in monotonic seconds."""

    control: Control
    at: float


ButtonEvent = Press | Release


# The desktop window can ask for things that a cabinet has no button for.


class Point(Struct, frozen=True):
    """A click on the option of a menu, or the sign of a wheel, that is in this place."""

    place: int


class Scroll(Struct, frozen=True):
    """Up (-1) or down (+1). The arrow keys go by rows, and the mouse's wheel by single options."""

    by: int
    in_rows: bool = False


class Typed(Struct, frozen=True):
    """A capital letter or a digit, for a scene that takes typing."""

    sign: str


class Dropped(Struct, frozen=True):
    """A file or a folder has been dropped on the window."""

    path: Path


class Ask(Enum):
    """A request from the window that needs no details, such as to go back."""

    #: Esc: go back, or pause.
    BACK = auto()
    #: Backspace.
    TAKE_BACK = auto()
    #: What a tap on RESET does. The window has no RESET to hold, so no key can empty the scores.
    OPERATOR = auto()
    #: A click on nothing in particular.
    WAKE = auto()
    #: The window has been hidden or has lost the keyboard; and it has that again.
    STEP_AWAY = auto()
    COME_BACK = auto()


Shortcut = Point | Scroll | Typed | Dropped | Ask


class WayOut(Enum):
    """What the window's Back button does on this screen, and so what is written on it."""

    NONE = auto()
    BACK = auto()
    PAUSE = auto()


class Situation(NamedTuple):
    """What the window must know of the scene on show, to draw its own buttons and read its keys."""

    language: str = "en"
    #: The buttons that are lit, or would be but for flashing.
    usable: frozenset[Control] = frozenset()
    way_out: WayOut = WayOut.NONE
    #: Whether letters and digits are text just now, and not buttons.
    typing: bool = False
