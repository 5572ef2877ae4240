"""What the screens are to show, as plain frozen data. Scenes make these; displays draw them.

Times are seconds on the scene's own clock, which stops while the scene is covered. A view says
when something began, and a display works out from the clock how far it has got.

They are Structs because this many dataclasses take a twentieth of start-up to define.
"""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from kiosk.arithmetic.facts import Fact
from kiosk.club.boxers import COLOURS, Card, Tally
from kiosk.club.seats import Seat
from kiosk.controls import Control
from kiosk.display.acting import LONG_AGO, Fighter
from kiosk.engine.rules import Countdown
from kiosk.text.language import ENGLISH
from kiosk.text.words import Text, _

Faces = tuple[int, ...]
ANY_BUTTON = _("ANY BUTTON")
GOT_BETTER = _("These got better")


class Theme(StrEnum):
    """The backdrop and colours that a view is drawn with."""

    LOBBY = auto()
    RING = auto()
    GYM = auto()
    CARD_TABLE = "card-table"
    #: Rays and confetti.
    PARTY = auto()


class Mood(Enum):
    """The tone of some words, which decides how they are shown."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    URGENT = auto()


class Hint(Struct, frozen=True):
    """A button that works now, and what it does."""

    button: Text
    does: Text


class Nudge(Struct, frozen=True):
    """For somebody who hesitates: the one thing to press, shown so that it needs no reading."""

    hint: Hint
    panels: tuple[int, ...]
    since: float = LONG_AGO


class DiceView(Struct, frozen=True):
    """Dice on the table. While they tumble their faces are not known, and are all 0."""

    faces: Faces = ()
    #: When they left the hand or, once at rest, when they landed.
    since: float = LONG_AGO
    lands: float = LONG_AGO

    @property
    def tumbling(self) -> bool:
        return 0 in self.faces


class Counter(Struct, frozen=True):
    """A number that counts its way from `before` to `value`."""

    value: int
    before: int = 0
    since: float = LONG_AGO


class Note(Struct, frozen=True):
    """A line or two that appeared at `since`."""

    title: Text = ""
    detail: Text = ""
    mood: Mood = Mood.PLAIN
    since: float = LONG_AGO


class Counting(Struct, frozen=True):
    """A sum as counters on ten-frames: a hint or, beside what was entered, the lesson of a miss."""

    #: The key of its operation.
    operation: str
    dice: Faces
    entry: Faces = ()
    #: Whether the answer is written. If not, the player is left to count the counters.
    target_shown: bool = True
    since: float = LONG_AGO
    #: How long each step of the working is shown, but for the last. With none, only that one is.
    step_seconds: tuple[float, ...] = ()


class Likeness(Struct, frozen=True):
    """One of the cast, in one of the club's colours or in none yet."""

    look: str
    colour: int | None = None

    @classmethod
    def of(cls, card: Card) -> "Likeness":
        return cls(card.costume, COLOURS.index(card.colour))


class Option(Struct, frozen=True):
    """One choice on a menu, as it is shown: a card, or a line of a list."""

    label: Text
    detail: Text = ""
    value: Text = ""
    #: An option with dice is a card; the others are plain buttons.
    dice: Faces = ()
    kicker: Text = ""
    #: The name of a card's picture. A screen that has none of that name shows the dice.
    picture: str = ""
    #: The lit button that picks it, if one does.
    number: int | None = None
    #: For a switch, whether it is on. Its `value` says so in words.
    on: bool | None = None
    #: A boxer makes it a card, and is its picture. Then `picture` is a prop to stand by it.
    boxer: Likeness | None = None

    @property
    def is_card(self) -> bool:
        return bool(self.dice or self.boxer)


class Visitor(Struct, frozen=True):
    """A boxer that is signed in."""

    panel: int
    name: Text
    boxer: Likeness


class MenuView(Struct, frozen=True):
    """A menu: its title, its options, and which of them has the focus."""

    title: Text
    options: tuple[Option, ...]
    focus: int
    since: float
    subtitle: Text = ""
    #: A scrolling list, rather than a row of cards.
    listed: bool = False
    #: Each card is where its number is on a panel.
    grid: bool = False
    visitors: tuple[Visitor, ...] = ()


class Row(Struct, frozen=True):
    """One line of a page, with an optional value or dice beside it."""

    text: Text
    value: Text = ""
    dice: Faces = ()
    highlight: bool = False
    #: Whose score it is, if they have only just made it.
    seat: Seat | None = None
    #: The lit button that signs it.
    number: int | None = None


class PageView(Struct, frozen=True):
    """A title over lines or a table: introductions, instructions, scores, audits, questions."""

    title: Text
    rows: tuple[Row, ...] = ()
    theme: Theme = Theme.LOBBY
    dice: Faces = ()
    since: float = LONG_AGO
    footer: Text = ""
    #: Takes the footer's place, and matters enough for an OLED to show it too.
    remark: Text = ""
    countdown: Countdown | None = None
    #: A picture of a panel with these numbers left.
    numbers: Faces = ()
    #: The title is the message, and is drawn as large as it will go.
    shout: bool = False
    #: The rows are a table of top scores, with the best first; or, with no values, say it is empty.
    ranked: bool = False
    #: Beside those, the best of the last games, and what they are called.
    recent: tuple[Row, ...] = ()
    recent_title: Text = ""
    #: Who is on show with it. In the ring these are the left corner and the right.
    fighters: tuple[Fighter, ...] = ()


class OwnView(Struct, frozen=True, kw_only=True):
    """A view that is drawn by the `hdmi.py` and `oled.py` beside it: see `drawings`."""


class GameView(Struct, frozen=True, kw_only=True):
    """A game in play. Each game has a subclass, and draws it itself: see `drawings`."""

    throw: DiceView
    advice: Note | None = None


class Standing(Struct, frozen=True):
    """One player's score and figures on the result screen."""

    seat: Seat
    score: Text
    details: tuple[Text, ...]
    won: bool
    #: The score after each turn, if the game is one to plot.
    history: tuple[int, ...] = ()


class Gain(Struct, frozen=True):
    """A sum that has got better."""

    fact: Fact
    #: Whether the sum is now fluent. If not, it was put right or was quicker.
    fluent: bool


class ResultView(Struct, frozen=True):
    """How a game ended."""

    headline: Text
    theme: Theme
    standings: tuple[Standing, ...]
    lesson: Note | None = None
    since: float = 0.0
    #: Whether there is a party for it. With None, there is if a person has won.
    celebrate: bool | None = None
    #: Why it can make no top score, if the game knows of a reason.
    no_record: Text = ""
    #: In the ring, the left corner and the right. Elsewhere, one for each standing.
    fighters: tuple[Fighter, ...] = ()
    #: The greatest first. There may be more than a screen has room for.
    gains: tuple[Gain, ...] = ()


class InitialsView(Struct, frozen=True):
    """The wheel on which initials are picked, and the letters taken so far."""

    #: An OLED takes the brief one of two Wordings.
    title: Text
    boxer: Likeness
    panel: int
    taken: str
    #: The signs around the one on offer, which is in the middle.
    wheel: tuple[Text, ...]
    since: float
    turned: int
    #: The top score that is being signed, if one is.
    achievement: Text = ""
    #: Whether there is a keyboard, on which 4 and 6 are typed and do not turn the wheel.
    typing: bool = False


RUB_OUT = "←"


class BeltView(Struct, frozen=True):
    """A belt on a boxer's page, which may be won or still to win."""

    metal: str
    #: A mode's key, or a rival's.
    emblem: str
    won: bool
    #: Whether it is the next to be won.
    coming: bool


class BoxerView(Struct, frozen=True):
    """A boxer's own page."""

    boxer: Likeness
    name: Text
    #: Its look and colour in words, and as the numbers that find it.
    picture: Text
    numbers: tuple[int, ...]
    belts: tuple[BeltView, ...]
    #: The next belt, and what wins it.
    goal: Note
    bests: tuple[Row, ...]
    tally: Tally


class AwardView(Struct, frozen=True):
    """A belt that has just been won or, with none, a personal best."""

    boxer: Likeness
    name: Text
    title: Text
    what: Row
    belt: BeltView | None = None


class TitleView(Struct, frozen=True):
    """The title screen of attract mode, with the names of the `games` under the cabinet's sign."""

    since: float
    games: tuple[Text, ...] = ()


class SwitchesView(Struct, frozen=True):
    """The operator's switch test: which controls are closed, and how often each has been."""

    title: Text
    closed: frozenset[Control]
    counts: tuple[tuple[Control, int], ...]
    last: Control | None


class Pattern(Enum):
    """A test pattern that fills the screen."""

    GRID = auto()
    COLOURS = auto()
    WHITE = auto()
    BLACK = auto()


class Frame(Struct, frozen=True):
    """A border round the very edge of the picture, for setting the overscan."""

    overscan: Text


class FindingView(Struct, frozen=True):
    """What a check found and, if that is a fault, what to do about it."""

    title: Text
    found: Text
    fix: Text = ""


class SetUpView(Struct, frozen=True):
    """One of set-up's questions, over a map of the buttons that shows which to press."""

    words: Text
    wanted: Control | None
    #: What to do if that cannot be done.
    advice: Text = ""
    #: The buttons that have been heard so far.
    done: frozenset[Control] = frozenset()
    #: Whether an OLED draws a line round its edge, to show if it has the right driver.
    framed: bool = False


View = (
    MenuView
    | PageView
    | GameView
    | OwnView
    | ResultView
    | InitialsView
    | BoxerView
    | AwardView
    | TitleView
    | SwitchesView
    | Pattern
    | Frame
    | FindingView
    | SetUpView
)


class Picture(Struct, frozen=True):
    """A view, and what surrounds it on every screen."""

    view: View
    hints: tuple[Hint, ...] = ()
    #: Faults that the operator should know of.
    notices: tuple[Text, ...] = ()
    #: The cabinet's clock minus the scene's.
    epoch: float = 0.0
    reduced_motion: bool = False
    asleep: bool = False
    #: A word or two that cannot wait for a screen with room for notices.
    alert: Text = ""
    language: str = ENGLISH
    nudge: Nudge | None = None
    #: The operator's, in place of the config's.
    overscan: int | None = None
    #: Whether HDMI is to have no signal at all.
    standby: bool = False
    #: The panel that a click on a hint is for, or None if it could be either's.
    side: int | None = 0

    def margin(self, usual: float) -> float:
        return usual if self.overscan is None else self.overscan
