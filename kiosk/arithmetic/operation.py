"""What the cabinet has to be told about a kind of sum, in order to ask it and to teach it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import Enum, auto
from itertools import combinations_with_replacement
from typing import NamedTuple

from kiosk.text.words import Message, Text, _, spoken

Operands = tuple[int, int]
#: Every throw of two dice, the smallest first.
THROWS: list[Operands] = sorted(combinations_with_replacement(range(1, 7), 2), key=sum)


class Mark(Enum):
    """What one counter on a ten-frame stands for, which decides how it looks."""

    #: The counters of the first number, and of the second.
    FIRST = auto()
    SECOND = auto()
    #: In taking away: those that are left, and those that each number has taken.
    LEFT = auto()
    FIRST_TAKEN = auto()
    SECOND_TAKEN = auto()
    #: Of a player's entry: those that were wanted, those over, and the places that it left empty.
    ENTERED = auto()
    EXTRA = auto()
    MISSING = auto()


class NumberLine(NamedTuple):
    """Hops along a line of numbers: where they start, and where each lands."""

    stops: tuple[int, ...]


class Array(NamedTuple):
    """Rows of counters, all of one length. The rows after the first `known` are marked out."""

    rows: int
    columns: int
    known: int
    #: Whether those later rows are taken away, and not added.
    crossed_out: bool = False


class Step(NamedTuple):
    """One step in working out a sum, as it is written, shown with counters, and spoken."""

    instruction: Text
    #: Such as "4 + 2", and 6.
    question: str
    result: int
    line: Message
    #: The counters once the step is done; and those that it starts with, if it takes some away.
    counters: tuple[Mark, ...] = ()
    counters_before: tuple[Mark, ...] = ()
    #: The picture, where counters on ten-frames would not fit the sum.
    figure: NumberLine | Array | None = None
    #: The strategy, which is spoken before the line.
    tip: Message | None = None
    #: The whole of the working, where that is not "question = result".
    written: str = ""

    @property
    def equation(self) -> str:
        return self.written or f"{self.question} = {self.result}"


class Operation(ABC):
    """A kind of sum, such as Addition. `examples/multiplication.py` is a whole one."""

    #: What it is stored under, and called on the command line.
    key: str
    #: Its place in menus and reports, the lowest first.
    order: int
    name: Text
    #: One character for where the name does not fit, and one in ASCII that marks its stored facts.
    sign: str
    code: str
    #: How a sum is written, with {0} and {1} for its two numbers.
    pattern: str
    #: If it is on dice, the sum on its card in the menu.
    example: Operands
    #: A few words: for that card, and to say how the teacher's grid of its facts is read.
    summary: Text
    #: What a player is to do, as it is shown and as it is said.
    instruction: Text
    spoken_instruction: Message
    #: The same, once a hint has put the sum out as counters.
    counting: Text = _("Count the dots")
    spoken_counting: Message = spoken("Count the dots.")
    #: Under the dice, until their sum is known.
    caption: Text = _("MATCH")
    #: Whether pressing the dice's own numbers makes the answer, with no sum done.
    can_be_copied = False
    #: Whether its numbers are two dice. Then Training offers it, and it has belts of its own.
    on_dice = True
    #: Whether its two numbers can be asked either way round.
    commutes = True
    #: Whether it is asked as dots to count, with nothing written.
    is_only_counted = False

    def asked(self) -> Iterable[Operands]:
        """The numbers of each of its facts, the easiest first. An answer of 0 cannot be made."""
        return (dice for dice in THROWS if self.answer(*dice))

    @abstractmethod
    def answer(self, first: int, second: int) -> int: ...

    @abstractmethod
    def steps(self, first: int, second: int) -> tuple[Step, ...]:
        """How a teacher would work it out. The last step's result is the answer."""

    def written(self, first: int, second: int) -> str:
        return self.pattern.format(first, second)

    def equation(self, first: int, second: int, answer: int | str = "?") -> str:
        """The sum in full, with this in its answer's place."""
        return f"{self.written(first, second)} = {answer}"

    def stride(self, first: int, second: int) -> int:
        """The gap to the wrong answers that are most easily taken for the right one."""
        return 1

    @property
    def symbols(self) -> tuple[str, str, str]:
        """What is written before, between and after the two numbers, such as "12 − (", "+", ")"."""
        before, between, after = (part.strip() for part in self.pattern.format("|", "|").split("|"))
        return before, between, after


class NumeralOperation(Operation):
    """A kind of sum that is written in figures, as Career asks them, and not thrown with dice."""

    on_dice = False

    @abstractmethod
    def asked(self) -> Iterable[Operands]: ...
