"""Every operation that the cabinet has, and every fact of each: 3 + 4 is one fact.

>>> fact = Fact.of("subtraction", (4, 3))
>>> str(fact), fact.target
('12−(3+4)', 5)
>>> Fact.of("division", (4, 3))
Traceback (most recent call last):
ValueError: there is no operation 'division'
"""

from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from kiosk.arithmetic import operations
from kiosk.arithmetic.operation import Operands, Operation

_FILES = iter_modules(operations.__path__, f"{operations.__name__}.")
_FOUND: list[Operation] = [import_module(file.name).OPERATION for file in _FILES]
OPERATIONS = {each.key: each for each in sorted(_FOUND, key=lambda each: each.order)}
#: Those whose numbers are thrown.
ON_DICE = {key: each for key, each in OPERATIONS.items() if each.on_dice}


def operation_of(key: str) -> Operation:
    """The operation with this key. Raises ValueError if there is none."""
    try:
        return OPERATIONS[key]
    except KeyError:
        raise ValueError(f"there is no operation {key!r}") from None


class Fact(NamedTuple):
    """One sum that can be learnt: its operation's key, and its two numbers."""

    operation: str
    first: int
    second: int

    @classmethod
    def of(cls, operation: str, dice: Iterable[int]) -> "Fact":
        """The fact that a throw asks, whichever way round its dice lie."""
        low, high = sorted(dice)
        return cls(operation_of(operation).key, low, high)

    @property
    def operands(self) -> Operands:
        return self.first, self.second

    @property
    def target(self) -> int:
        """Its answer, which is the number that a player has to make."""
        return operation_of(self.operation).answer(self.first, self.second)

    def is_spelt_by(self, entry: tuple[int, ...]) -> bool:
        """Whether these numbers are the answer's two digits, as on a calculator.

        >>> Fact("addition", 6, 6).is_spelt_by((1, 2)), Fact("addition", 1, 2).is_spelt_by((3,))
        (True, False)
        """
        return entry == divmod(self.target, 10)

    def __str__(self) -> str:
        return operation_of(self.operation).written(self.first, self.second).replace(" ", "")


#: Each operation's facts, by its key, the easiest first.
FACTS = {
    key: tuple(Fact(key, *operands) for operands in operation.asked())
    for key, operation in OPERATIONS.items()
}
