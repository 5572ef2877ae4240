"""The times tables, up to 12 × 12."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

from kiosk.arithmetic.operation import Array, NumeralOperation, Operands, Step
from kiosk.arithmetic.working import adding, taking, times
from kiosk.text.words import Message, _, spoken

TABLES = range(1, 13)
#: Of a fact's two numbers, the one that comes first here is taken as the number of rows.
HANDIEST = (1, 10, 2, 5, 11, 9, 3, 4, 6, 12, 8, 7)

ROWS = _("Count the rows"), spoken("Count in rows.")
START = _("Start with an easy one"), spoken("Start with an easy one.")
ONE_MORE = _("One more group"), spoken("Add one more group.")
TWO_MORE = _("Two more groups"), spoken("Add two more groups.")
ONE_FEWER = _("One group fewer"), spoken("Take one group away.")
DOUBLE = _("Double it"), spoken("Now double it.")
HALVE = _("Half of ten groups"), spoken("Five groups are half of that.")
#: By the number of rows: how many rows the easy fact has, and the way on from that.
FROM_AN_EASY_ONE = {
    3: (2, ONE_MORE),
    4: (2, DOUBLE),
    6: (5, ONE_MORE),
    7: (5, TWO_MORE),
    8: (4, DOUBLE),
    11: (10, ONE_MORE),
    12: (10, TWO_MORE),
}


class TimesTables(NumeralOperation):
    """Taught on an array, by a step from an easier fact: 6 × 7 is 5 × 7 and one more group."""

    key = "times-tables"
    order = 140
    name = _("Times tables")
    sign, code = "×", "x"
    pattern = "{0} × {1}"
    summary = _("Row × column")
    instruction = _("Multiply")
    spoken_instruction = spoken("Multiply the numbers.")

    def asked(self) -> Iterable[Operands]:
        return sorted(combinations_with_replacement(TABLES, 2), key=lambda pair: self.answer(*pair))

    def answer(self, first: int, second: int) -> int:
        return first * second

    def stride(self, first: int, second: int) -> int:
        """Or in the 5, 10 and 11 tables the answer would be the only one that looked right."""
        return next(
            (table for table in (10, 11, 5) if table in (first, second)), min(first, second)
        )

    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        rows, size = sorted((first, second), key=HANDIEST.index)
        if rows == 9:
            less = taking(ONE_FEWER, 10 * size, size)._replace(figure=Array(10, size, 9, True))
            return _groups(START, 10, size), less
        if rows == 5:
            return _groups(START, 10, size), _groups(HALVE, 5, size)._replace(
                figure=Array(10, size, 5, True)
            )
        if rows not in FROM_AN_EASY_ONE:
            return (_groups(ROWS, rows, size),)
        easy, strategy = FROM_AN_EASY_ONE[rows]
        more = adding(strategy, easy * size, (rows - easy) * size)
        return _groups(START, easy, size), more._replace(figure=Array(rows, size, easy))


def _groups(strategy: tuple[Message, Message], rows: int, size: int) -> Step:
    shown, said = strategy
    array = Array(rows, size, rows)
    return Step(shown, f"{rows} × {size}", rows * size, times(rows, size), figure=array, tip=said)


OPERATION = TimesTables()
