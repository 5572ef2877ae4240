"""The names of the cabinet's sounds."""

from enum import StrEnum, auto


class Cue(StrEnum):
    MOVE = auto()
    CHOOSE = auto()
    PICK = auto()
    UNPICK = auto()
    #: A press that does nothing just now.
    DUD = auto()
    RATTLE = auto()
    LAND = auto()
    ACCEPT = auto()
    REFUSE = auto()
    COUNTDOWN = auto()
    OUT = auto()
    BELL = auto()
    KNOCKOUT = auto()
    BUST = auto()
    BANK = auto()
    HOT_DICE = "hot-dice"
    ON_THE_BOARD = "on-the-board"
    FINAL_ROUND = "final-round"
    HINT = auto()
    WIN = auto()
    JINGLE = auto()
