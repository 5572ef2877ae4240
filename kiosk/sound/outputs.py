"""What a scene or a game's show can ask to be heard. All of it goes through `Scene.perform`.

A plain `Cue` or `Effect` is played at once.
"""

from typing import NamedTuple

from kiosk.text.words import Message


class Say:
    """Lines for the announcer, in order, in place of any that are waiting.

    News is said to its end. What is `perishable`, such as which button to press, is cut short
    once play moves on.
    """

    def __init__(self, *lines: Message, perishable: bool = False) -> None:
        self.lines = lines
        self.perishable = perishable


class At(NamedTuple):
    """A sound or a line that is to wait for this time on the scene's clock."""

    time: float
    what: str | Say


Heard = str | Say | At
