"""What the screens are to show before and after a bout of Career."""

from msgspec import Struct

from kiosk.arithmetic.facts import Fact
from kiosk.club.career import Kind
from kiosk.display.views import Likeness, OwnView, PageView, ResultView
from kiosk.text.words import Text


class Stars(Struct, frozen=True):
    """How near a boxer is to a gym's title fight."""

    won: int
    needed: int
    #: How many it had before the bout that has just ended, if one has.
    before: int | None = None


class Stop(Struct, frozen=True):
    """One gym on the map."""

    rival: str
    is_won: bool
    is_open: bool


class MapView(OwnView, frozen=True, kw_only=True):
    """The ladder as a road, and the bout that ROLL would start."""

    boxer: Likeness
    name: Text
    side: int
    stops: tuple[Stop, ...]
    #: The places of the boxer's own gym and of the one that is chosen, and when that was chosen.
    home: int
    chosen: int
    since: float
    #: Of the chosen gym: its name, one of its sums, and the bout that is next there.
    gym: Text
    example: Fact
    stars: Stars
    kind: Kind
    bout: Text
    knockouts: int


class FaceOff(PageView, frozen=True, kw_only=True):
    """The two boxers meet, before the first sum. The title is what kind of bout it is."""

    rival: str
    side: int


class BoutResult(ResultView, frozen=True, kw_only=True):
    """How a bout ended, and what it has added to the career."""

    rival: str
    is_try_out: bool
    stars: Stars | None = None
    knockouts: int = 0


class Crowning(OwnView, frozen=True, kw_only=True):
    """A title has been won: its belt, and the thing to wear that comes with it."""

    boxer: Likeness
    name: Text
    gym: Text
    rival: str
    prize: str
