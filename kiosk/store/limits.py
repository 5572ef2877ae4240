"""What anything read from a disk is allowed to be. A game's own limits are in its folder."""

import reprlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from kiosk.engine.limits import CountdownSeconds

TOP_VOLUME = 10
LONGEST_NAME = 3
LONGEST_LINE = 200

_PRINTABLE = r"\A[^\x00-\x1f\x7f-\x9f]*\Z"

Line = Annotated[str, Meta(max_length=LONGEST_LINE, pattern=_PRINTABLE)]
Initials = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, pattern=_PRINTABLE)]
Turns = Annotated[int, Meta(ge=1, le=10**6)]

#: By field of Settings: the limits of those that have more than their type.
SETTINGS = {
    "volume": Annotated[int, Meta(ge=1, le=TOP_VOLUME)],
    "hidden_games": Annotated[frozenset[Line], Meta(max_length=100)],
    "countdown": CountdownSeconds,
    "language": Line,
    "house": Annotated[dict[Line, object], Meta(max_length=100)],
}


class OutOfRange(ValueError):
    """The message names the value."""


def checked(name: str, value: object, limit: Any) -> Any:
    """The value as the type `limit` has it. Raises OutOfRange."""
    try:
        return msgspec.convert(value, limit)
    except msgspec.ValidationError:
        raise OutOfRange(f"{name} cannot be {reprlib.repr(value)}") from None
