"""What the screens are to show of a bout of class practice."""

from kiosk.display.acting import Fighter
from kiosk.display.views import GameView
from kiosk.games.career.views import CornerView


class PairView(GameView, frozen=True, kw_only=True):
    """Two children at work. Each of these has panel 1's first."""

    corners: tuple[CornerView, ...]
    fighters: tuple[Fighter, ...]
    #: Whether each has answered its last sum.
    finished: tuple[bool, ...]
    #: The class's, with this bout's so far.
    right_answers: int
