"""One playing of a game: who sat down to what, and all but the rules' state that resuming needs.

These are stored, as JSON, with the game in progress. A new field needs a default.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from msgspec import Meta

from kiosk.games.knockout import Mode
from kiosk.store.limits import Count, Line
from kiosk.strategy.levels import Level
from kiosk.views import Player

#: By seat: a computer's level, or None for a person.
Seats = tuple[Level | None, ...]
Faces = Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=6)]
Numbers = Annotated[tuple[Annotated[int, Meta(ge=1, le=9)], ...], Meta(max_length=9)]
#: Seconds on the game's own clock.
Time = Annotated[float, Meta(ge=0, le=1e9)]

HEAD_TO_HEAD = "head-to-head"


@dataclass(frozen=True)
class Setup:
    """What the menus ask."""

    game: str
    seats: Seats = ()
    mode: Mode | None = None

    @property
    def audit_name(self) -> str:
        return f"{self.game}-{self.mode}" if self.mode else self.game


@dataclass(frozen=True)
class Slip:
    """The decision that has given away the most chance of winning so far."""

    cost: Annotated[float, Meta(ge=0, le=1)]
    story: Line


@dataclass
class Match:
    setup: Setup
    id: Annotated[str, Meta(pattern=r"\A\w{1,64}\Z")]
    seed: int
    show_target: bool = False
    throws: Count = 0
    #: Dice in the air. They are saved as they leave the hand, so a power cut cannot change them.
    tumbling: Faces = ()
    clock: Time = 0.0
    #: Seconds that resuming adds to the clock: the most that can pass before the next save.
    forfeit: Annotated[float, Meta(ge=0, le=10)] = 0.0
    #: By computer's seat, in Knockout: what it means to enter, and when.
    plans: dict[int, tuple[Numbers, Time]] = field(default_factory=dict)
    hinted: bool = False
    slip: Slip | None = None


@cache
def seat_players(seats: Seats) -> tuple[Player, ...]:
    """People take panels 1, 2, 1, 2, ...; computers borrow a panel that no person has."""
    people = [seat for seat, level in enumerate(seats) if level is None]
    free = range(len(people), 2)

    def player(seat: int, level: Level | None) -> Player:
        if level is None:
            return Player(f"Player {seat + 1}", f"P{seat + 1}", seat, people.index(seat) % 2)
        panel = free[seat % len(free)] if free else None
        name = level.title() + (f" {seat + 1}" if seats.count(level) > 1 else "")
        alone = len(seats) - len(people) == 1
        return Player(name, "CPU" if alone else f"C{seat + 1}", seat, panel)

    return tuple(player(seat, level) for seat, level in enumerate(seats))
