"""Subtraction: add up two dice, and take that from twelve."""

from kiosk.arithmetic.operation import Mark, Operation, Step
from kiosk.arithmetic.operations import addition
from kiosk.arithmetic.working import take_away
from kiosk.text.words import _, spoken

WHOLE = 12


class Subtraction(Operation):
    """The sum of the printed rules' second game: 12 − (2 + 2) = 8."""

    key = "subtraction"
    order = 20
    name = _("Subtraction")
    sign, code = "−", "-"
    pattern = "12 − ({0} + {1})"
    example = 2, 2
    summary = _("Take them from 12")
    instruction = _("Take the dice from 12")
    spoken_instruction = spoken("Take the dice from twelve, and press what is left.")
    counting = _("Count what is left")
    spoken_counting = spoken("Count the dots that are left.")
    caption = _("12 − THE DICE")

    def answer(self, first: int, second: int) -> int:
        return WHOLE - first - second

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        taken, left = first + second, self.answer(first, second)
        line = take_away(WHOLE, taken)
        crossed_out = (Mark.FIRST_TAKEN,) * first + (Mark.SECOND_TAKEN,) * second
        before, after = (Mark.LEFT,) * WHOLE, (Mark.LEFT,) * left + crossed_out
        taking = Step(self.instruction, f"{WHOLE} − {taken}", left, line, after, before)
        return *addition.OPERATION.steps(first, second), taking


OPERATION = Subtraction()
