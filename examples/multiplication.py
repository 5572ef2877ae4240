"""Multiplication, as an example of a new operation: multiply two dice.

It is not shipped. Copy it into `kiosk/arithmetic/operations`, and Training offers it.
"""

from kiosk.arithmetic.operation import Mark, Operation, Step
from kiosk.arithmetic.working import times
from kiosk.text.words import _, spoken


class Multiplication(Operation):
    key = "multiplication"
    order = 30
    name = _("Multiplication")
    sign, code = "×", "*"
    pattern = "{0} × {1}"
    example = 3, 4
    summary = instruction = _("Multiply the dice")
    spoken_instruction = spoken("Multiply the dice, and press numbers that make the same.")

    def answer(self, first: int, second: int) -> int:
        return first * second

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        total = first * second
        line = times(first, second)
        groups = (Mark.SECOND if group % 2 else Mark.FIRST for group in range(first))
        counters = tuple(mark for mark in groups for _counter in range(second))
        return (Step(self.instruction, self.written(first, second), total, line, counters),)


OPERATION = Multiplication()
