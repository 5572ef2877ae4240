"""Addition: add up two dice."""

from kiosk.arithmetic.operation import Mark, Operation, Step
from kiosk.arithmetic.working import plus
from kiosk.text.words import _, spoken


class Addition(Operation):
    """The sum of the printed rules' first game: 4 + 2 = 6."""

    key = "addition"
    order = 10
    name = _("Addition")
    sign = code = "+"
    pattern = "{0} + {1}"
    example = 4, 2
    summary = instruction = _("Add up the dice")
    spoken_instruction = spoken("Add up the dice, and press numbers that make the same.")
    can_be_copied = True

    def answer(self, first: int, second: int) -> int:
        return first + second

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        total, (small, big) = first + second, sorted((first, second))
        line = plus(big, small)
        counters = (Mark.FIRST,) * first + (Mark.SECOND,) * second
        return (Step(self.instruction, self.written(first, second), total, line, counters),)


OPERATION = Addition()
