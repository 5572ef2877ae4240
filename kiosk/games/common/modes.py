"""Operations as the modes of a game, which its players choose from cards."""

from kiosk.arithmetic.facts import operation_of
from kiosk.engine.game import Mode
from kiosk.text.words import _, spoken

WHICH_SUMS = _("Which sums?")
ADDING_OR_TAKING_AWAY = spoken("Adding, or taking away?")


def mode_of(key: str) -> Mode:
    """The card of the operation with this key."""
    operation = operation_of(key)
    example = operation.steps(*operation.example)[-1].equation
    return Mode(key, operation.name, operation.sign, operation.summary, example, operation.example)
