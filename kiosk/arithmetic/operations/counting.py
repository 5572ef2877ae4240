"""Counting: how many dots are on a ten-frame?"""

from collections.abc import Iterable

from kiosk.arithmetic.operation import Mark, NumeralOperation, Operands, Step
from kiosk.text.words import _, spoken

ROW = 5


class Counting(NumeralOperation):
    """From one dot to ten. A fact's second number is always 1, and means nothing."""

    key = "counting"
    order = 100
    name = _("Counting")
    sign, code = "•", "c"
    pattern = "{0}"
    summary = _("How many dots")
    instruction = _("Count the dots")
    spoken_instruction = spoken("Count the dots.")
    commutes = False
    is_only_counted = True

    def asked(self) -> Iterable[Operands]:
        return ((dots, 1) for dots in range(1, 11))

    def answer(self, first: int, second: int) -> int:
        return first

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        more = max(0, first - ROW)
        counters = (Mark.FIRST,) * (first - more) + (Mark.SECOND,) * more
        line = spoken("That makes {number}.", number=first)
        if not more:
            written = ", ".join(map(str, range(1, first + 1)))
            return (
                Step(
                    self.instruction,
                    "",
                    first,
                    line,
                    counters,
                    tip=self.spoken_instruction,
                    written=written,
                ),
            )
        tip = spoken("A full row is five. Count on from there.")
        return (Step(_("A full row is 5"), f"{ROW} + {more}", first, line, counters, tip=tip),)


OPERATION = Counting()
