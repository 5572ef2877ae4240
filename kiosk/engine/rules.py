"""What every game's rules look like: a frozen state, and actions that lead to the next one.

Rules are told the dice and the time, and so are pure. Times are seconds on the match's clock.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from kiosk.engine.dice import FACES, Dice

#: Who sits in a seat: this, or the name of a computer player.
PERSON = "person"


class Level(StrEnum):
    """The computer players that every game has, the weakest first."""

    ROOKIE = "rookie"
    CONTENDER = "contender"
    CHAMP = "champ"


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
    """Dice have landed with these faces."""

    dice: Dice

    def is_of(self, count: int) -> bool:
        return 0 < count == len(self.dice) and all(face in FACES for face in self.dice)


@dataclass(frozen=True, slots=True)
class Expire(Action):
    """Time reaches the end of the first countdown to end."""


@dataclass(frozen=True, slots=True)
class Interrupt(Picking):
    """The clock was stopped while players could go on thinking. See `State.is_being_timed`."""


@dataclass(frozen=True, slots=True)
class AskForHint(Action):
    """The person whose turn it is wants a hint. See `State.may_hint`."""


class HintGiven(NamedTuple):
    """What the rules report when a seat has had a hint, whether or not it asked for one."""

    seat: int


class IllegalAction(ValueError):
    """The rules do not allow this action just now."""

    def __init__(self, action: Action, when: str) -> None:
        super().__init__(f"{action} is not legal in {when}")


class Countdown(NamedTuple):
    """A time limit, from when its seconds start to be counted out until it runs out."""

    starts: float
    ends: float

    @classmethod
    def silent(cls, ends: float) -> "Countdown":
        """A time limit that ends in an Expire, but has no seconds to be counted out."""
        return cls(ends, ends)


class Setup(NamedTuple):
    """What the players choose before a match."""

    game: str
    #: By seat: PERSON, or the name of a computer player.
    sitters: tuple[str, ...] = ()
    mode: str | None = None
    #: Where a person alone plays.
    panel: int = 0
    #: Whether the game's Twist is switched on.
    twist: bool = False


class Plan(NamedTuple):
    """What a computer means to do: have these picked, then press ENTER, or else ROLL."""

    picks: tuple[int, ...] = ()
    rolls: bool = False
    #: Where speed counts, how long that takes. The match then notes when it is `due`.
    seconds: float | None = None
    due: float | None = None


class State:
    """A game at one instant. Each game's is a frozen dataclass that extends this."""

    if TYPE_CHECKING:  # every game must have these, each as a field or a property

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
            """The seats that are wanted. With none, the match takes the only way on."""

        @property
        def dice(self) -> Dice:
            """The last throw."""

        @property
        def dice_wanted(self) -> int:
            """How many dice a Throw must have now; 0 if none is legal."""

        def legal_actions(self) -> Sequence[Action]:
            """The game's own actions that are legal now, and Expire if it is."""

    @property
    def countdowns(self) -> tuple[Countdown, ...]:
        """Those that are running, or will start unless somebody acts."""
        return ()

    @property
    def ranked(self) -> bool:
        """Whether it is played by the standard rules, as any record must be."""
        return True

    @property
    def helped(self) -> tuple[int, ...]:
        """The seats for which it is made easier. They can set their own best, but no top score."""
        return ()

    @property
    def has_begun(self) -> bool:
        """Whether anything has happened yet, in a game that throws no dice."""
        return False

    @property
    def may_hint(self) -> bool:
        """Whether AskForHint is legal."""
        return False

    @property
    def is_being_timed(self) -> bool:
        """Whether Interrupt is legal."""
        return False

    @property
    def in_preamble(self) -> bool:
        """Whether dice are being thrown only to see who starts, which the players may skip."""
        return False

    def deal(self, luck: Random) -> Dice | None:
        """The next throw, in a game that chooses its own. None leaves it to fair dice."""
        return None

    def occasion(self, seat: int) -> str:
        """Tells apart a computer's decisions on one throw, so that each has luck of its own."""
        return "computer"


class Rules(Protocol):
    """The module `rules` of a game's folder, which also has the game's `State`.

    If the game can be changed in any way, the module has `Options` as well: see `Game.first_state`.
    """

    def start(self, setup: Setup, options: Any) -> State: ...

    def apply(self, state: Any, action: Action, now: float) -> tuple[State, tuple[object, ...]]:
        """The next state, and what happened on the way. Raises IllegalAction."""

    def steps(self, state: Any, seat: int, plan: Plan) -> Sequence[Action]:
        """What is left to do to carry out a plan; nothing, if it has been overtaken."""


class Player(Protocol):
    """A computer's mind. It is asked only when there is more to do than roll."""

    def __call__(self, state: Any, seat: int, rng: Random, /) -> Plan: ...
