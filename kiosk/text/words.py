"""Something to be said, in no language yet.

Scenes and presenters build these, and `Language.say` turns one into a string. A plain `str` is
shown as it is, so it is only for what no language changes: initials, sums, a button's legend. A
plain `int` is written as the language writes numbers.

>>> counted("{count} turn", "{count} turns", 3)
Message(id='{count} turn', values=(('count', 3),), plural='{count} turns', context='')
"""

from collections.abc import Iterable
from typing import NamedTuple

#: The context of the announcer's lines in the catalogues.
SPOKEN = "spoken"


class Message(NamedTuple):
    """An entry of the catalogues. Its id is its English, with a {name} for each value."""

    id: str
    values: tuple[tuple[str, "Text"], ...] = ()
    plural: str = ""
    context: str = ""

    def of(self, **values: "Text") -> "Message":
        """The same, with these values."""
        return self._replace(values=tuple(values.items()))


class Number(NamedTuple):
    """A number, to be written as the language in force writes numbers."""

    value: float
    places: int
    #: Whether 0.5 is to be written as 50%.
    percent: bool = False


class OneOf(NamedTuple):
    """A list that ends in "or"."""

    choices: tuple["Text", ...]


class Joined(NamedTuple):
    """Several texts in a row, with a separator between them."""

    separator: str
    parts: tuple["Text", ...]


class Capitalised(NamedTuple):
    """A phrase that begins a line."""

    phrase: "Text"


class Wordings(NamedTuple):
    """The same thing said in full, and briefly for where there is no room for that."""

    full: "Text"
    brief: "Text"


Text = Message | Number | OneOf | Joined | Capitalised | Wordings | str | int


def _(english: str, /, **values: Text) -> Message:
    return Message(english, tuple(values.items()))


def counted(one: str, many: str, count: int, /, **values: Text) -> Message:
    """The language picks the form that goes with `count`, which is also the value {count}."""
    return Message(one, (("count", count), *values.items()), many)


def in_context(context: str, english: str, /, **values: Text) -> Message:
    """Make a message whose English means two things: `context` tells a translator which."""
    return Message(english, tuple(values.items()), context=context)


def spoken(english: str, /, **values: Text) -> Message:
    """A line for the announcer. Each value is a number, or else another spoken message."""
    return Message(english, tuple(values.items()), context=SPOKEN)


def dotted(*parts: Text) -> Joined:
    """Things side by side with a dot between. A narrow place may give each a line."""
    return Joined(" · ", tuple(part for part in parts if part != ""))


def parts_of(text: Text) -> tuple[Text, ...]:
    return text.parts if isinstance(text, Joined) else (text,)


def as_sum(numbers: Iterable[int], tight: bool = False) -> str:
    parts = [str(number) for number in numbers]
    return ("+" if tight or len(parts) > 4 else " + ").join(parts)


def percent(chance: float) -> Number:
    """Rounded, but never to a certainty that it is not."""
    rounded = round(chance * 100)
    return Number((min(99, max(1, rounded)) if 0 < chance < 1 else rounded) / 100, 0, True)
