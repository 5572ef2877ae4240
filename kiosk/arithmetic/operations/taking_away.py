"""Taking one number from another, within 20."""

from collections.abc import Iterable
from itertools import product

from kiosk.arithmetic.operation import Mark, NumberLine, NumeralOperation, Operands, Step
from kiosk.arithmetic.operations.adding import THE_REST
from kiosk.arithmetic.working import taking
from kiosk.text.words import _, spoken

COUNT_BACK = _("Count back"), spoken("Count back.")
DOWN_TO_TEN = _("Down to ten first"), spoken("Go down to ten first.")
CROSS_OUT = _("Cross them out"), spoken("Cross them out.")


class TakingAway(NumeralOperation):
    """Each fact undoes one of adding. Its numbers are what is taken, and what is left."""

    key = "taking-away"
    order = 120
    name = _("Taking away")
    sign, code = "−", "t"
    pattern = "{0} − {1}"
    summary = _("Column taken, row left")
    instruction = _("How many are left?")
    spoken_instruction = spoken("Take it away. How many are left?")
    commutes = False

    def asked(self) -> Iterable[Operands]:
        return sorted(product(range(1, 11), range(1, 11)), key=sum)

    def answer(self, first: int, second: int) -> int:
        return second

    def written(self, first: int, second: int) -> str:
        return self.pattern.format(first + second, first)

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        taken, left, whole = first, second, first + second
        if taken <= 2:
            hops = NumberLine(tuple(range(whole, left - 1, -1)))
            return (taking(COUNT_BACK, whole, taken)._replace(figure=hops),)
        if left < 10 < whole and taken < 10:
            return (
                taking(DOWN_TO_TEN, whole, whole - 10)._replace(figure=NumberLine((whole, 10))),
                taking(THE_REST, 10, 10 - left)._replace(figure=NumberLine((whole, 10, left))),
            )
        before, after = (Mark.LEFT,) * whole, (Mark.LEFT,) * left + (Mark.FIRST_TAKEN,) * taken
        return (taking(CROSS_OUT, whole, taken)._replace(counters=after, counters_before=before),)


OPERATION = TakingAway()
