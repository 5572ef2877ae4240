"""Steps that several operations share."""

from kiosk.arithmetic.operation import Step
from kiosk.text.words import Message, spoken


def plus(first: int, second: int) -> Message:
    return spoken(
        "{first} plus {second} makes {total}.", first=first, second=second, total=first + second
    )


def take_away(whole: int, taken: int) -> Message:
    return spoken(
        "{whole} take away {taken} equals {left}.", whole=whole, taken=taken, left=whole - taken
    )


def times(first: int, second: int) -> Message:
    return spoken(
        "{first} times {second} is {total}.", first=first, second=second, total=first * second
    )


def adding(strategy: tuple[Message, Message], first: int, second: int) -> Step:
    """A step that adds, with no picture yet. A strategy is its words as shown, and as spoken."""
    shown, said = strategy
    return Step(shown, f"{first} + {second}", first + second, plus(first, second), tip=said)


def taking(strategy: tuple[Message, Message], whole: int, taken: int) -> Step:
    """The same for a step that takes away."""
    shown, said = strategy
    return Step(shown, f"{whole} − {taken}", whole - taken, take_away(whole, taken), tip=said)
