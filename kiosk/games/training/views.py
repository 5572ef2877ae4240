"""What the screens are to show of Training."""

from math import ceil

from kiosk.arithmetic.facts import operation_of
from kiosk.club.seats import Seat
from kiosk.display.acting import PUNCH_LANDS, Fighter, Move
from kiosk.display.timeline import Timeline
from kiosk.display.views import Counting, Faces, GameView, Note
from kiosk.engine.rules import Countdown
from kiosk.games.training.rules import BOUT_SECONDS
from kiosk.text.words import Text

#: The fewest in a row that are shown as a streak.
STREAK = 2


class BagView(GameView, frozen=True, kw_only=True):
    """A bout of Training in play."""

    title: Text
    #: The key of its sums' operation.
    operation: str
    seat: Seat
    fighter: Fighter
    #: The numbers that are lit or picked, and those of them that are picked.
    numbers: Faces
    picks: Faces
    #: Sums right at the first try, how many of them in a row, and the boxer's best bout.
    score: int
    streak: int
    best: int | None
    #: The whole minute, while it runs. While it is stopped, the seconds left; None in a practice.
    clock: Countdown | float | None
    #: None while it is still for the player to work out.
    target: int | None
    #: What to do now, or how the last sum went.
    prompt: Note
    #: A miss being taught, or a hint. The player goes on picking while it shows.
    counting: Counting | None = None

    @property
    def mode(self) -> Text:
        return operation_of(self.operation).name

    @property
    def hits(self) -> tuple[float, ...]:
        """When the last few punches land on the bag. Some may be still to come."""
        return tuple(act.since + PUNCH_LANDS for act in self.fighter.acts if act.move is Move.PUNCH)

    @property
    def stopped(self) -> bool:
        """Whether the clock is waiting for a miss to be put right."""
        return self.counting is not None and isinstance(self.clock, float)

    def share_gone(self, time: Timeline) -> float:
        """The share of the minute that has gone. It moves once a second, so as not to distract."""
        left = time.seconds_left(self.clock) if isinstance(self.clock, Countdown) else self.clock
        return 0.0 if left is None else 1 - ceil(left) / BOUT_SECONDS
