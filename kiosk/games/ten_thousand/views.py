"""What the screens are to show of Ten Thousand."""

from msgspec import Struct

from kiosk.club.seats import Seat
from kiosk.display.acting import Fighter
from kiosk.display.views import Counter, Faces, GameView, Note
from kiosk.text.words import Text


class SeatView(Struct, frozen=True):
    """One player at the table: their score, their boxer and a note."""

    seat: Seat
    score: Counter
    fighter: Fighter
    note: Text = ""


class Choice(Struct, frozen=True):
    """What ROLL or ENTER would do."""

    title: Text
    detail: Text
    short: Text
    possible: bool = True


class TableView(GameView, frozen=True, kw_only=True):
    """A game of Ten Thousand in play."""

    title: Text
    seats: tuple[SeatView, ...]
    #: Whose turn it is, or None in the roll-off.
    turn: int | None
    goal: int
    footer: Text
    #: For each die of the throw, whether it is kept, and whether it could be.
    kept: tuple[bool, ...] = ()
    live: tuple[bool, ...] = ()
    #: In the roll-off, whose each die is.
    owners: tuple[Seat, ...] = ()
    aside: Faces = ()
    carried: int = 0
    at_stake: Counter = Counter(0)
    #: What the dice mean or, when there are none, what has just happened.
    caption: Note = Note()
    #: Between turns: who is to throw, and the risk of that throw.
    prompt: Note = Note()
    roll: Choice | None = None
    bank: Choice | None = None
    final_round: bool = False
    #: The scoring chart: dice, and what they are worth under the rules in force.
    chart: tuple[tuple[Faces, int], ...] = ()
