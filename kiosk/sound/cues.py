"""The names of the cabinet's sounds."""

from collections.abc import Iterator
from enum import StrEnum, auto

from kiosk.controls import LAMPS


class Cue(StrEnum):
    """The answer to a press, or to what it led to."""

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
    LOSE = auto()
    #: A lit number, pressed when there is no sum to do.
    JAB = auto()

    def on(self, panel: int, number: int) -> str:
        """One of NUMBERED_CUES for one button: numbers rise, and panels 0 and 1 differ."""
        return f"{self}/{panel}-{number}"


NUMBERED_CUES = (Cue.PICK, Cue.UNPICK, Cue.JAB)


class Effect(StrEnum):
    """The noise of the show, in time with its pictures."""

    PUNCH = auto()
    #: A boxer meets the floor.
    THUD = auto()
    CHEER = auto()
    GASP = auto()
    APPLAUSE = auto()


class Music(StrEnum):
    """The tracks that can play behind a scene."""

    TITLE = auto()
    FIGHT = auto()
    TABLE = auto()


def every_sound() -> Iterator[str]:
    yield from map(str, (*Cue, *Effect))
    for button in LAMPS:
        if button.panel is not None and button.number is not None:
            yield from (cue.on(button.panel, button.number) for cue in NUMBERED_CUES)
