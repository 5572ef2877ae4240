"""What anything read from a disk is allowed to be. A game's own limits are in its folder."""

import reprlib
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from kiosk.club.boxers import CODE_LENGTH, COLOURS, LOOKS
from kiosk.club.classes import LONGEST_CLASS_NAME, MOST_CLASSES
from kiosk.club.history import MOST_POINTS
from kiosk.club.ladder import GYMS, TABLES
from kiosk.club.undoing import UNDOABLE
from kiosk.club.wardrobe import GEAR
from kiosk.engine.game import Ranking, Table
from kiosk.engine.limits import Count, Time, up_to
from kiosk.games.common.limits import Fact, Help

T = TypeVar("T")

LONGEST_NAME = 3
LONGEST_LINE = 200

_PRINTABLE = r"\A[^\x00-\x1f\x7f-\x9f]*\Z"

#: One line of printable text, such as a key or an id.
ShortText = Annotated[str, Meta(max_length=LONGEST_LINE, pattern=_PRINTABLE)]
Fault = Annotated[str, Meta(max_length=5 * LONGEST_LINE, pattern=_PRINTABLE)]
Initials = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, pattern=_PRINTABLE)]
Turns = Annotated[int, Meta(ge=1, le=10**6)]

BoxerId = Annotated[str, Meta(min_length=1, max_length=64, pattern=_PRINTABLE)]
BoxerInitials = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=_PRINTABLE)]
_Gear = tuple[Literal[tuple(GEAR)], ...]  # type: ignore[misc, valid-type]
#: A boxer's `Card`, as it is stored in a saved game.
CardFields = tuple[BoxerId, Literal[LOOKS], Literal[COLOURS], BoxerInitials, Help, _Gear]  # type: ignore[valid-type]
Renaming = tuple[BoxerId, BoxerInitials, Count]
Answer = tuple[Fact, Time | None]
_Place = Annotated[int, Meta(ge=0, lt=len(GYMS))]


class Career(NamedTuple):
    """What a stored `club.boxers.Career` may be."""

    gym: ShortText = ""
    try_outs: Count = 0
    between: tuple[_Place, _Place] | None = None
    stars: Annotated[tuple[tuple[ShortText, Count], ...], Meta(max_length=100)] = ()
    lost_at: ShortText = ""
    knockouts: Count = 0


_Number = Annotated[int, Meta(ge=1, le=9)]
Code = Annotated[tuple[_Number, ...], Meta(max_length=CODE_LENGTH)]
Tally = tuple[Count, Count]
_Former = Annotated[tuple[tuple[Literal[LOOKS], Literal[COLOURS]], ...], Meta(max_length=2)]  # type: ignore[valid-type]
#: A boxer's class, the class that listed it and its letters there, its former pictures,
#: its secret code and its tally.
Standing = tuple[ShortText, ShortText, BoxerInitials, _Former, Code, Tally]
_Point = tuple[Annotated[int, Meta(ge=1, le=10**12)], Count, Count, Count, Count]
History = Annotated[tuple[_Point, ...], Meta(max_length=MOST_POINTS)]
_Bout = tuple[
    ShortText, ShortText, Count, Count, list[Count], str, ShortText, object, Count, Career, Tally
]
Bouts = Annotated[tuple[_Bout, ...], Meta(max_length=UNDOABLE)]
SchoolClass = tuple[
    BoxerId,
    Annotated[int, Meta(ge=1, le=MOST_CLASSES)],
    Annotated[str, Meta(max_length=LONGEST_CLASS_NAME, pattern=_PRINTABLE)],
    Literal[(0, *TABLES)],  # type: ignore[valid-type]
    Count,
]


def of_score(table: Table | None) -> tuple[Any, Any]:
    """What a score and its turns may be; with no table, in one that this build does not know."""
    if table is None:
        return Count, Turns | None
    return up_to(table.highest), Turns if table.ranking is Ranking.FEWEST_TURNS else None


class OutOfRange(ValueError):
    """A stored value is not one that the cabinet could have written. The message says which."""


def checked(name: str, value: object, limit: Any) -> Any:
    """The value as the type `limit` has it. Raises OutOfRange."""
    try:
        return msgspec.convert(value, limit)
    except msgspec.ValidationError:
        raise OutOfRange(_cannot_be(name, value)) from None


def _cannot_be(name: str, value: object) -> str:
    """It goes into the log, which cannot be erased. So it quotes no text: that may be a child's."""
    if value is None or isinstance(value, int | float):
        return f"{name} cannot be {reprlib.repr(value)}"
    return f"what is stored as {name} is not allowed"


class Reader:
    """Takes the values that are in range, and lists those that are not."""

    def __init__(self) -> None:
        self.flaws: list[str] = []

    def refuse(self, name: str, value: object) -> None:
        self.flaws.append(_cannot_be(name, value))

    def take(self, name: str, value: object, limit: Any, default: T) -> T:
        try:
            taken: T = msgspec.convert(value, limit)
        except msgspec.ValidationError:
            self.refuse(name, value)
            return default
        return taken

    def take_each(self, name: str, values: list[object], limit: Any) -> list[Any]:
        """Those of these values that are in range."""
        with suppress(msgspec.ValidationError):
            return msgspec.convert(values, list[limit])
        return [value for value in values if self.take(name, value, limit, None) is not None]

    def take_json(self, name: str, text: Any, limit: Any, default: T) -> T:
        try:
            taken: T = _decoder(limit).decode(text)
        except (msgspec.DecodeError, RecursionError, TypeError):
            self.refuse(name, text)
            return default
        return taken


@cache
def _decoder(limit: Any) -> msgspec.json.Decoder[Any]:
    """To make one takes longer than to use it, and a full school has hundreds of rows alike."""
    return msgspec.json.Decoder(limit)
