"""All that a game's presenter and its show may know of a match as it is played at the cabinet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from kiosk.club.seats import Person, Seat
from kiosk.display.acting import LONG_AGO, Fighter
from kiosk.display.lamps import Lighting
from kiosk.display.views import DiceView, Note, PageView
from kiosk.engine.events import Played
from kiosk.engine.match import Match, StateT
from kiosk.engine.rules import AskForHint, Interrupt


class Moment(NamedTuple):
    """A stop in play, for something to sink in. ENTER skips it after its first second."""

    seconds: float
    #: Shouted instead of the game, if there is one, with the boxers in front of it.
    page: PageView | None = None
    #: In place of the game's lamps, unless motion is reduced.
    lamps: Lighting | None = None
    #: Whether ENTER skips it from the start; and whether hurrying a computer shortens it.
    skippable: bool = False
    hurries: bool = False


class Host(Protocol):
    """The scene that a match is played in."""

    @property
    def now(self) -> float: ...

    @property
    def language(self) -> str: ...

    @property
    def work_out(self) -> Callable[[object, Callable[[], Any], Callable[[Any], None]], None]:
        """Has a slow job done on another thread: see `Jobs.start`."""


@dataclass
class Play(Generic[StateT]):
    """A match, who is in it, and what has lately happened. The scene keeps it up to date."""

    match: Match[StateT]
    seats: tuple[Seat, ...]
    host: Host
    #: Anything that a game wants saved beside its state. Replace it to change it.
    notes: Any = None
    #: The last action; and the last that was a move, and not only a change of what is picked.
    last_action: Played | None = None
    last_move: Played | None = None
    #: When that move was made or, if there has been none, when play began.
    moved_at: float = 0.0
    #: When the last stop in play ended.
    resumed_at: float = 0.0
    #: Why a press since the last action was refused, if one was.
    refusal: Note | None = None
    moment: Moment | None = None
    #: When the dice last left the hand, and when they land.
    thrown_at: float = LONG_AGO
    lands_at: float = LONG_AGO
    #: What the boxers are doing, as the show last had it.
    fighters: tuple[Fighter, ...] = ()

    def note(self, played: Played) -> None:
        """Remember an action. A hint, or a stopped clock, leaves what came before it on show."""
        if not isinstance(played.action, AskForHint | Interrupt):
            self.last_action, self.refusal = played, None
            if played.commits:
                self.last_move, self.moved_at = played, played.at

    @property
    def throw(self) -> DiceView:
        """The dice, in the air or on the table."""
        if self.match.in_air:
            return DiceView((0,) * len(self.match.in_air), self.thrown_at, self.lands_at)
        return DiceView(self.match.state.dice, self.lands_at)

    @property
    def live_seats(self) -> tuple[int, ...]:
        """The seats that can act at this instant."""
        return () if self.moment or self.match.in_air else self.match.state.to_act

    @property
    def wanted_panels(self) -> tuple[int, ...]:
        """The panels of the people who can act at this instant."""
        live = (self.seats[seat] for seat in self.live_seats)
        return tuple(seat.side for seat in live if isinstance(seat, Person))


class Part(Generic[StateT]):
    """The base of a game's presenter and its show, which are made afresh for each match."""

    def __init__(self, play: Play[StateT]) -> None:
        self.play = play
        self.seats = play.seats

    @property
    def state(self) -> StateT:
        return self.play.match.state
