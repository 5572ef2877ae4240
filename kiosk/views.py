"""What the screens are to show, as plain frozen data. Scenes make these; displays draw them.

Times are seconds on the scene's own clock, which stops while the scene is covered. A view says
when something began, and a display works out from the clock how far it has got.

They are Structs because this many dataclasses take a twentieth of start-up to define.
"""

from enum import Enum, auto

from msgspec import Struct

from kiosk.controls import Control

Faces = tuple[int, ...]
LONG_AGO = -1e6


class Theme(Enum):
    LOBBY = auto()
    RING = auto()
    FELT = auto()
    #: Rays and confetti.
    PARTY = auto()


class Mood(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    URGENT = auto()


class Hint(Struct, frozen=True):
    """A button that works now, and what it does."""

    button: str
    does: str


class Player(Struct, frozen=True):
    name: str
    #: At most three characters, for an OLED.
    short: str
    seat: int
    #: The panel that this player presses, or that a computer borrows.
    panel: int | None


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


class Countdown(Struct, frozen=True):
    starts: float
    ends: float


class Note(Struct, frozen=True):
    """A line or two that appeared at `since`."""

    title: str = ""
    detail: str = ""
    mood: Mood = Mood.PLAIN
    since: float = LONG_AGO


class Option(Struct, frozen=True):
    label: str
    detail: str = ""
    value: str = ""
    #: An option with dice is a card; the others are plain buttons.
    dice: Faces = ()
    kicker: str = ""


class MenuView(Struct, frozen=True):
    title: str
    options: tuple[Option, ...]
    focus: int
    since: float
    subtitle: str = ""
    #: A scrolling list, rather than a row of cards.
    listed: bool = False


class Row(Struct, frozen=True):
    text: str
    value: str = ""
    dice: Faces = ()
    highlight: bool = False


class PageView(Struct, frozen=True):
    """A title over lines or a table: introductions, instructions, scores, audits, questions."""

    title: str
    rows: tuple[Row, ...] = ()
    theme: Theme = Theme.LOBBY
    dice: Faces = ()
    since: float = LONG_AGO
    footer: str = ""
    #: Takes the footer's place, and matters enough for an OLED to show it too.
    remark: str = ""
    countdown: Countdown | None = None
    #: A picture of a panel with these numbers left.
    numbers: Faces = ()
    #: The title is the message, and is drawn as large as it will go.
    shout: bool = False


class CornerView(Struct, frozen=True):
    player: Player
    numbers: Faces
    picks: Faces
    score: int
    #: Whether this player has something to do now.
    active: bool
    status: Note
    #: The numbers just knocked out, at `status.since`.
    punched: Faces = ()
    countdown: Countdown | None = None
    out: bool = False
    #: For a player who is out: the sum worked through, and what would have matched.
    working: str = ""
    ways: str = ""
    #: Whether that happened on the dice still showing.
    just_out: bool = False


class KnockoutView(Struct, frozen=True):
    title: str
    mode: str
    subtraction: bool
    race: bool
    round: int
    round_since: float
    throw: DiceView
    #: None while it is still for the players to work out.
    target: int | None
    corners: tuple[CornerView, ...]
    #: For each finished round, what each seat scored; None where no score is kept.
    rounds: tuple[tuple[int, ...], ...] | None
    #: What to do next, or how the round ended.
    prompt: Note
    advice: Note | None = None


class SeatView(Struct, frozen=True):
    player: Player
    score: Counter
    note: str = ""


class Choice(Struct, frozen=True):
    """What ROLL or ENTER would do."""

    title: str
    detail: str
    short: str
    possible: bool = True


class FeltView(Struct, frozen=True):
    seats: tuple[SeatView, ...]
    #: None in the roll-off.
    turn: int | None
    goal: int
    footer: str
    throw: DiceView
    #: For each die of the throw, whether it is kept, and whether it could be.
    kept: tuple[bool, ...] = ()
    live: tuple[bool, ...] = ()
    #: In the roll-off, whose each die is.
    owners: tuple[Player, ...] = ()
    aside: Faces = ()
    carried: int = 0
    at_stake: Counter = Counter(0)
    #: What the dice mean or, when there are none, what has just happened.
    caption: Note = Note()
    #: Between turns: who is to throw, and the risk of that throw.
    prompt: Note = Note()
    roll: Choice | None = None
    bank: Choice | None = None
    advice: Note | None = None
    final_round: bool = False


class Standing(Struct, frozen=True):
    player: Player
    score: str
    detail: str
    won: bool
    #: The score after each turn, if the game is one to plot.
    history: tuple[int, ...] = ()


class ResultView(Struct, frozen=True):
    headline: str
    theme: Theme
    standings: tuple[Standing, ...]
    lesson: Note | None = None
    since: float = 0.0
    celebrate: bool = True


class InitialsView(Struct, frozen=True):
    player: Player
    achievement: str
    taken: str
    #: The signs around the one on offer, which is in the middle.
    wheel: tuple[str, ...]
    since: float
    turned: int


RUB_OUT = "←"


class TitleView(Struct, frozen=True):
    since: float
    #: Asleep, the title stands still, and moves to a new spot now and then.
    spot: int | None = None


class SwitchesView(Struct, frozen=True):
    title: str
    closed: frozenset[Control]
    counts: tuple[tuple[Control, int], ...]
    last: Control | None


class Pattern(Enum):
    GRID = "Edges"
    COLOURS = "Colours"
    WHITE = "All on"
    BLACK = "All off"


View = (
    MenuView
    | PageView
    | KnockoutView
    | FeltView
    | ResultView
    | InitialsView
    | TitleView
    | SwitchesView
    | Pattern
)


class Picture(Struct, frozen=True):
    """A view, and what surrounds it on every screen."""

    view: View
    hints: tuple[Hint, ...] = ()
    #: Faults that the operator should know of.
    notices: tuple[str, ...] = ()
    #: The cabinet's clock minus the scene's.
    epoch: float = 0.0
    reduced_motion: bool = False
    asleep: bool = False
    #: A word or two that cannot wait for a screen with room for notices.
    alert: str = ""
