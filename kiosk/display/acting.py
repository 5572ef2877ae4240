"""What the boxers do, and when. A game's show writes the script, and each screen acts it out."""

from enum import Enum, auto

from msgspec import Struct

LONG_AGO = -1e6
#: A PUNCH lasts this long, and lands this far into it. The rival's REEL begins as it lands.
PUNCH_SECONDS, PUNCH_LANDS = 0.34, 0.14
WALK_SECONDS = 1.0


class Move(Enum):
    """Something that a boxer can do. It is held, or goes on gently, until the next act."""

    READY = auto()
    #: Stock still, since a child is adding.
    THINK = auto()
    WALK_ON = auto()
    PUNCH = auto()
    #: A punch at the air, as long as a PUNCH.
    JAB = auto()
    #: A punch that an even match is holding back.
    WIND_UP = auto()
    REEL = auto()
    #: A swing and a miss.
    STUMBLE = auto()
    #: Taking the referee's count.
    DIZZY = auto()
    #: Out for the round.
    SIT = auto()
    DOWN = auto()
    GET_UP = auto()
    TOUCH_GLOVES = auto()
    CHEER = auto()
    CLAP = auto()
    GASP = auto()
    SLUMP = auto()
    #: Shaking the dice, and letting them go.
    THROW = auto()


class Act(Struct, frozen=True):
    """A move, and the time at which a boxer starts it."""

    move: Move
    since: float = LONG_AGO


class Fighter(Struct, frozen=True):
    """A boxer on the screen: who it is, its colours, and the acts that it is to perform."""

    #: One of the cast: see `club/seats.py`.
    boxer: str
    #: Which of the players' colours its gloves are.
    look: int
    #: In order of time. Some may be still to come: ask `Timeline.acting` which is on.
    acts: tuple[Act, ...] = (Act(Move.READY),)
