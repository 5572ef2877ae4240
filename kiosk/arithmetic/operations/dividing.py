"""The divisions that go with the times tables, up to 144 ÷ 12."""

from collections.abc import Iterable
from itertools import product

from kiosk.arithmetic.operation import Array, NumeralOperation, Operands, Step
from kiosk.arithmetic.working import times
from kiosk.text.words import _, spoken


class Dividing(NumeralOperation):
    """Taught as a times table backwards. A fact's numbers are the divisor and the answer."""

    key = "dividing"
    order = 150
    name = _("Dividing")
    sign, code = "÷", "d"
    pattern = "{0} ÷ {1}"
    summary = _("By the column, makes the row")
    instruction = _("How many groups?")
    spoken_instruction = spoken("Divide. How many groups are there?")
    commutes = False

    def asked(self) -> Iterable[Operands]:
        return sorted(product(range(2, 13), range(1, 13)), key=lambda pair: pair[0] * pair[1])

    def answer(self, first: int, second: int) -> int:
        return second

    def written(self, first: int, second: int) -> str:
        return self.pattern.format(first * second, first)

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        size, rows, whole = first, second, first * second
        array, tip = Array(rows, size, rows), spoken("Think of the times table.")
        so = spoken("{total} divided by {first} is {second}.", total=whole, first=size, second=rows)
        return (
            Step(
                _("Think of the table"),
                f"{rows} × {size}",
                whole,
                times(rows, size),
                figure=array,
                tip=tip,
            ),
            Step(_("Count the rows"), self.written(size, rows), rows, so, figure=array),
        )


OPERATION = Dividing()
