"""Ways of pointing a player to the right button."""

from typing import NamedTuple

from kiosk.controls import PANELS
from kiosk.display.lamps import DARK, Lit
from kiosk.display.views import Hint, Note
from kiosk.sound.lines import Line
from kiosk.text.words import Message, _

ROLL_THE_DICE = Hint("ROLL", _("Roll the dice"))


class Advice(NamedTuple):
    """A hint that says which move to make, with the buttons to pulse for it."""

    note: Note
    buttons: Lit = DARK
    #: The same for somebody who cannot read, in a practice.
    line: Message | None = None


class Prompt(NamedTuple):
    """What somebody who hesitates is shown and told."""

    hint: Hint
    line: Message
    #: The panels that are wanted, and those of their buttons to pulse.
    panels: tuple[int, ...]
    buttons: Lit = DARK
    #: How many times the config's `prompt_after` they are left to think first.
    waits: int = 1


def prompt_to_roll(panels: tuple[int, ...]) -> Prompt:
    rolls = frozenset(PANELS[panel].roll for panel in panels)
    return Prompt(ROLL_THE_DICE, Line.PRESS_ROLL, panels, rolls)
