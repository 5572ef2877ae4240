"""What the operator's menus offer, and so what anything read from a disk is allowed to be."""

import reprlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from kiosk.games.knockout import ALL_NUMBERS, ROUNDS

TOP_VOLUME = 10
COUNTDOWNS = (5, 10, 15, 20, 30)
GOALS = (2_500, 5_000, 7_500, 10_000, 15_000, 20_000)
OPENINGS = (0, 300, 500, 750, 1_000)
LONGEST_NAME = 3
LONGEST_LINE = 200
#: Counts stop here, far short of what SQLite can hold.
HIGHEST_COUNT = 10**12

_PRINTABLE = r"\A[^\x00-\x1f\x7f-\x9f]*\Z"

Line = Annotated[str, Meta(max_length=LONGEST_LINE, pattern=_PRINTABLE)]
Initials = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, pattern=_PRINTABLE)]
Count = Annotated[int, Meta(ge=0, le=HIGHEST_COUNT)]
KnockoutTotal = Annotated[int, Meta(ge=0, le=ROUNDS * sum(ALL_NUMBERS))]
Points = Annotated[int, Meta(ge=0, le=10**7)]
Turns = Annotated[int, Meta(ge=1, le=10**6)]
Countdown = Annotated[float, Meta(ge=min(COUNTDOWNS), le=max(COUNTDOWNS))]
Goal = Annotated[int, Meta(ge=min(GOALS), le=max(GOALS), multiple_of=50)]
Opening = Annotated[int, Meta(ge=min(OPENINGS), le=max(OPENINGS), multiple_of=50)]

#: By field of Settings, and of HouseRules: the limits of those that have more than their type.
SETTINGS = {
    "volume": Annotated[int, Meta(ge=1, le=TOP_VOLUME)],
    "hidden_games": Annotated[frozenset[Line], Meta(max_length=100)],
    "countdown": Countdown,
    "goal": Goal,
    "opening": Opening,
}


class OutOfRange(ValueError):
    """The message names the value."""


def checked(name: str, value: object, limit: Any) -> Any:
    """The value as the type `limit` has it. Raises OutOfRange."""
    try:
        return msgspec.convert(value, limit)
    except msgspec.ValidationError:
        raise OutOfRange(f"{name} cannot be {reprlib.repr(value)}") from None
