"""A page of How to Play, and the few kinds of picture that its steps are made of."""

from enum import Enum, auto
from itertools import groupby

from msgspec import Struct

from kiosk.arithmetic.operation import Mark
from kiosk.display.views import Faces, PageView
from kiosk.text.words import Message, Text

#: Who plays in the pictures, on each side.
PUPILS = "cap", "bow"


class Dice(Struct, frozen=True):
    """Dice as they lie."""

    faces: Faces
    #: With a number, that many of the first are kept and the rest score nothing.
    kept: int | None = None
    #: Whether each of two is in the colour of its counters.
    counted: bool = False


class Counters(Struct, frozen=True):
    """Ten-frames, over the sum that they show."""

    marks: tuple[Mark, ...]
    equation: str


class Pad(Struct, frozen=True):
    """A panel's nine numbers. All but `numbers` are crossed out."""

    numbers: Faces
    picks: Faces = ()
    #: What each button stands for, from 1 to 9.
    labels: Faces = tuple(range(1, 10))


class Keys(Struct, frozen=True):
    """Number buttons that are pressed together, with a plus between."""

    numbers: Faces
    side: int = 0


class Points(Struct, frozen=True):
    """A number, with more coins the larger it is."""

    value: int


class Clock(Struct, frozen=True):
    """A stopwatch with these seconds on it or, with none, one that has been stopped."""

    seconds: int | None


class Feeling(Enum):
    """How a boxer stands."""

    READY = auto()
    GLAD = auto()
    SAD = auto()
    OUT = auto()


class Boxer(Struct, frozen=True):
    """The player on one side."""

    side: int
    feeling: Feeling = Feeling.READY


class Button(Enum):
    """A big button, with a hand that presses it."""

    ROLL = auto()
    ENTER = auto()


class Prop(Enum):
    """A picture that is always the same."""

    TICK = auto()
    CROSS = auto()
    ARROW = auto()
    STAR = auto()
    TROPHY = auto()
    BELL = auto()
    FLAME = auto()
    AGAIN = auto()
    BAG = auto()


class Join(Enum):
    """How the pictures before it go with those after. Each screen lays that out in its own way."""

    #: They belong together, but need not be side by side.
    WITH = auto()
    #: They lead to them.
    THEN = auto()
    #: They are another case.
    OR = auto()


WITH, THEN, OR = Join
#: An `int` is a numeral.
Figure = Dice | Counters | Pad | Keys | Points | Clock | Boxer | Button | Prop | int


class Step(Struct, frozen=True):
    """One rule: as it is written, as it is said, and as a picture that needs neither."""

    caption: Text
    #: It tells, and does not command: a child who obeyed "Press ROLL" would turn the page.
    line: Message
    picture: tuple[Figure | Join, ...]

    def split(self, *joins: Join) -> list[tuple[Figure | Join, ...]]:
        """The picture in runs, with each of these joins as a run of its own."""
        return [tuple(run) for _join, run in groupby(self.picture, joins.__contains__)]


class Strip(Struct, frozen=True):
    """What a game puts on one page. There is room for four steps."""

    title: Text
    steps: tuple[Step, ...]


class LessonView(PageView, frozen=True, kw_only=True):
    """A strip, as far as it has been told. `since` is when that last changed."""

    steps: tuple[Step, ...]
    #: The step that is being told; or, once they all have been, how many there are.
    telling: int = 0
