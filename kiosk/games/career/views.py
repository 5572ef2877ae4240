"""What the screens are to show of a bout of Career."""

from msgspec import Struct

from kiosk.arithmetic.operation import Operands
from kiosk.arithmetic.pads import Pads
from kiosk.club.seats import Seat
from kiosk.display.acting import Fighter
from kiosk.display.views import Counting, GameView, Mood


class CornerView(Struct, frozen=True):
    """One child's sum, their pads, and how they stand."""

    seat: Seat
    #: The key of the sum's operation; empty while there is no sum.
    operation: str
    operands: Operands
    #: What stands in the answer's place, whether that has been judged, and since when.
    answer: str
    mood: Mood
    since: float
    pads: Pads
    #: The buttons that work, and the one that is picked.
    buttons: tuple[int, ...]
    picked: int | None
    #: Shown in place of all that, after a miss.
    lesson: Counting | None
    hits: int
    #: In a title fight, how many more misses would lose it.
    hearts: int | None


class BoutView(GameView, frozen=True, kw_only=True):
    """A bout of Career in play."""

    corners: tuple[CornerView, ...]
    rival: str
    #: Each child's boxer, and then the rival.
    fighters: tuple[Fighter, ...]
