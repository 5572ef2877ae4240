"""What the screens are to show of Number Knockout."""

from collections.abc import Sequence
from math import inf

from msgspec import Struct

from kiosk.club.seats import Seat
from kiosk.display.acting import Fighter
from kiosk.display.timeline import Timeline
from kiosk.display.views import Counting, Faces, GameView, Note, PageView
from kiosk.engine.rules import Countdown
from kiosk.text.words import Text


class CornerView(Struct, frozen=True):
    """One player's side of the ring: their numbers, their score, and how they stand."""

    #: Its `panel` is its side of the ring: 0 is the left.
    seat: Seat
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
    #: As a round ends with both out, the word for the one who is ahead.
    lead: Text = ""
    #: For a player who is out: the sum worked through, step by step, and what would have matched.
    working: tuple[str, ...] = ()
    ways: Text = ""
    #: Whether that happened on the dice still showing.
    just_out: bool = False
    #: In an even match: the seconds for which this player's punches are held back, and the
    #: wait of the one that is being held now.
    handicap: float = 0.0
    wind_up: Countdown | None = None
    #: In a race, for a boxer that is shown the target while its rival is not.
    target: int | None = None


class Board(Struct, frozen=True):
    """Counters in place of the sum: one player's hint, or the lesson of their miss."""

    #: That player's number.
    seat: int
    counting: Counting
    #: When the next takes its place, on a screen that both players look at.
    until: float = inf


class RingView(GameView, frozen=True, kw_only=True):
    """A game of Number Knockout in play."""

    title: Text
    #: The key of its sums' operation.
    operation: str
    race: bool
    round: int
    round_since: float
    #: None while it is still for the players to work out.
    target: int | None
    corners: tuple[CornerView, ...]
    #: For each finished round, what each seat scored; None where no score is kept.
    rounds: tuple[tuple[int, ...], ...] | None
    #: What to do next, or how the round ended.
    prompt: Note
    #: The left corner's and the right's. Alone, one of them is the sparring partner.
    fighters: tuple[Fighter, ...] = ()
    even_match: bool = False
    #: While a KNOCKOUT is being cheered: what to shout over the ring.
    banner: PageView | None = None
    boards: tuple[Board, ...] = ()


def board_now(boards: Sequence[Board], time: Timeline) -> Board:
    return next((board for board in boards[:-1] if time.is_before(board.until)), boards[-1])
