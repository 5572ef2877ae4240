"""Adding two numbers, up to 10 + 10."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

from kiosk.arithmetic.operation import Mark, NumberLine, NumeralOperation, Operands, Step
from kiosk.arithmetic.working import adding
from kiosk.text.words import _, spoken

DOUBLE = _("Double it"), spoken("It's a double.")
NEAR_DOUBLE = _("Start with the double"), spoken("Start with the double.")
ONE_MORE = _("And one more"), spoken("Now one more.")
MAKE_TEN = _("Make ten first"), spoken("Make ten first.")
THE_REST = _("Then the rest"), spoken("Then the rest.")
COUNT_ON = _("Count on"), spoken("Start at the bigger number, and count on.")
ALL_TOGETHER = _("Put them together"), spoken("Put them together.")


class Adding(NumeralOperation):
    """Taught by counting on, by doubles and near doubles, and by making ten."""

    key = "adding"
    order = 110
    name = _("Adding")
    sign, code = "+", "a"
    pattern = "{0} + {1}"
    summary = _("Row + column")
    instruction = _("Add the numbers")
    spoken_instruction = spoken("Add the numbers.")

    def asked(self) -> Iterable[Operands]:
        return sorted(combinations_with_replacement(range(1, 11), 2), key=sum)

    def answer(self, first: int, second: int) -> int:
        return first + second

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        small, big = sorted((first, second))
        counters = (Mark.FIRST,) * big + (Mark.SECOND,) * small
        if small == big:
            return (adding(DOUBLE, big, small)._replace(counters=counters),)
        if small <= 2:
            hops = NumberLine(tuple(range(big, big + small + 1)))
            return (adding(COUNT_ON, big, small)._replace(figure=hops),)
        if big == small + 1 < 10:
            double = (Mark.FIRST,) * small + (Mark.SECOND,) * small
            return (
                adding(NEAR_DOUBLE, small, small)._replace(counters=double),
                adding(ONE_MORE, 2 * small, 1)._replace(
                    counters=(*double, Mark.EXTRA), counters_before=double
                ),
            )
        if big < 10 < big + small:
            return (
                adding(MAKE_TEN, big, 10 - big)._replace(counters=counters[:10]),
                adding(THE_REST, 10, big + small - 10)._replace(
                    counters=counters, counters_before=counters[:10]
                ),
            )
        return (adding(ALL_TOGETHER, big, small)._replace(counters=counters),)


OPERATION = Adding()
