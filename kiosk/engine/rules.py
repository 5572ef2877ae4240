"""What every game's rules look like: a frozen state, and actions that lead to the next one.

Rules are told the dice and the time, and so are pure. Times are seconds on the match's clock.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from kiosk.club.boxers import Help
from kiosk.club.facts import Memory
from kiosk.engine.dice import FACES, Dice


class Action:
    """Something that a seat, the dice or the clock does."""

    __slots__ = ()


class Picking(Action):
    """An action that commits nobody to anything, such as changing what is picked."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Roll(Action):
    """Pick up the dice and throw them. The match turns this into a Throw, once they land."""


@dataclass(frozen=True, slots=True)
class Throw(Action):
    dice: Dice

    def is_of(self, count: int) -> bool:
        return 0 < count == len(self.dice) and all(face in FACES for face in self.dice)


@dataclass(frozen=True, slots=True)
class Expire(Action):
    """Time reaches the end of the first countdown to end."""


@dataclass(frozen=True, slots=True)
class Interrupt(Picking):
    """The clock was stopped while players could go on thinking. Only games of sums are told."""


class IllegalAction(ValueError):
    def __init__(self, action: Action, when: str) -> None:
        super().__init__(f"{action} is not legal in {when}")


class Countdown(NamedTuple):
    starts: float
    ends: float

    @classmethod
    def silent(cls, ends: float) -> "Countdown":
        """For something that needs its Expire, but has no seconds to be counted out."""
        return cls(ends, ends)


class Options(NamedTuple):
    """What the operator and the players have set. A game takes what it has a use for."""

    #: Seconds for a second try.
    countdown: float = 5.0
    #: Whether the sum is done for the players.
    show_target: bool = False
    #: The house rules that have been changed, by key.
    house: Mapping[str, Any] = MappingProxyType({})
    #: Without one, seat 0 starts.
    roll_off: bool = True
    #: Whether the players have switched on the game's Twist.
    twist: bool = False
    #: By seat, each boxer's own. Empty if nobody has a boxer.
    helps: tuple[Help, ...] = ()
    #: For a drill: what is known of whoever is to play it, and their best score at it.
    memory: Memory = ()
    best: int | None = None

    def help(self, seat: int) -> Help:
        return self.helps[seat] if self.helps else Help()


class Plan(NamedTuple):
    """What a computer means to do: have these picked, then press ENTER, or else ROLL."""

    picks: tuple[int, ...] = ()
    rolls: bool = False
    #: Where speed counts, how long that takes. The match then notes when it is `due`.
    seconds: float | None = None
    due: float | None = None


class State(Protocol):
    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None until the game is over."""

    @property
    def turn(self) -> int | None:
        """Whose turn it is; None in a race."""

    @property
    def turns(self) -> tuple[int, ...]:
        """By seat, the turns taken. Empty in a game that is not measured in turns."""

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that are wanted. With none, there is one way on, and the match takes it."""

    @property
    def dice(self) -> Dice:
        """The last throw."""

    @property
    def dice_wanted(self) -> int:
        """How many dice a Throw must have now; 0 if none is legal."""

    @property
    def countdowns(self) -> tuple[Countdown, ...]:
        """Those that are running, or will start unless somebody acts."""

    @property
    def ranked(self) -> bool:
        """Whether it is played by the standard rules with no help, as a top score must be."""

    def legal_actions(self) -> Sequence[Action]:
        """Every legal action but Roll and its Throw, for which see `dice_wanted`."""


class Rules(Protocol):
    """The module `rules` of a game's folder. It also has the game's `State`, a frozen dataclass."""

    def start(self, game: str, players: int, mode: str | None, options: Options) -> State: ...

    def apply(self, state: Any, action: Action, now: float) -> tuple[State, tuple[object, ...]]:
        """The next state, and what happened on the way. Raises IllegalAction."""

    def steps(self, state: Any, seat: int, plan: Plan) -> Sequence[Action]:
        """What is left to do to carry out a plan; nothing, if it has been overtaken."""


class Drill(Rules, Protocol):
    """The rules of a game that chooses its own dice."""

    def deal(self, state: Any, rng: Random) -> Dice: ...


class Player(Protocol):
    """A computer's mind. It is asked only when there is more to do than roll."""

    def __call__(self, state: Any, seat: int, rng: Random, /) -> Plan: ...


class Players(Protocol):
    """The module `players` of a game's folder."""

    #: One for each Level, and any others to measure them against.
    PLAYERS: Mapping[str, Player]

    def occasion(self, state: Any, seat: int) -> str:
        """Tells apart decisions on the same throw, so that each has luck of its own."""
