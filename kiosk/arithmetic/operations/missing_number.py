"""Missing numbers, such as 3 + ? = 10. Those that come to ten are the bonds to ten."""

from collections.abc import Iterable
from itertools import product

from kiosk.arithmetic.operation import Mark, NumberLine, NumeralOperation, Operands, Step
from kiosk.arithmetic.working import adding
from kiosk.text.words import _, spoken

TOTALS = range(4, 13)
FILL_THE_FRAME = _("Fill the frame"), spoken("Count the empty places.")
COUNT_UP = _("Count the hops"), spoken("Count the hops up to the total.")


class MissingNumber(NumeralOperation):
    """A fact's numbers are the one that is given, and the one that is missing."""

    key = "missing-number"
    order = 130
    name = _("Missing numbers")
    sign, code = "?", "m"
    pattern = "{0} + {1}"
    summary = _("Column given, row missing")
    instruction = _("What is missing?")
    spoken_instruction = spoken("Which number is missing?")
    commutes = False

    def asked(self) -> Iterable[Operands]:
        pairs = sorted(product(range(1, 10), range(1, 10)), key=lambda pair: pair[1])
        return (pair for pair in pairs if sum(pair) in TOTALS)

    def answer(self, first: int, second: int) -> int:
        return second

    def written(self, first: int, second: int) -> str:
        return self.equation(first, second)

    def equation(self, first: int, second: int, answer: int | str = "?") -> str:
        return f"{first} + {answer} = {first + second}"

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        if first + second == 10:
            counters = (Mark.FIRST,) * first + (Mark.MISSING,) * second
            step = adding(FILL_THE_FRAME, first, second)._replace(
                counters=counters, counters_before=counters[:first]
            )
        else:
            hops = NumberLine(tuple(range(first, first + second + 1)))
            step = adding(COUNT_UP, first, second)._replace(figure=hops)
        return (step._replace(result=second, written=self.equation(first, second, second)),)


OPERATION = MissingNumber()
