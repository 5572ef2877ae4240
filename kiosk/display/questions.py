"""A sum as a row of parts, for either kind of screen to draw."""

from typing import NamedTuple

from kiosk.arithmetic.operation import Operands, Operation

#: Stands where the answer goes.
ANSWER = "?"


class Die(NamedTuple):
    """One of a sum's numbers, shown as a die."""

    face: int


class Dots(NamedTuple):
    """A number to be counted, on a ten-frame."""

    number: int


def parts_of_question(operation: Operation, operands: Operands) -> list[str | Die | Dots]:
    """
    >>> from kiosk.arithmetic.facts import operation_of
    >>> parts_of_question(operation_of("missing-number"), (3, 7))
    ['3 +', '?', '= 10']
    """
    first, second = operands
    if operation.is_only_counted:
        return [Dots(first), "=", ANSWER]
    if operation.on_dice:
        before, between, after = operation.symbols
        parts = before, Die(first), between, Die(second), f"{after} =".strip(), ANSWER
        return [part for part in parts if part]
    before, _, after = operation.equation(first, second, ANSWER).partition(ANSWER)
    return [part for part in (before.strip(), ANSWER, after.strip()) if part]
