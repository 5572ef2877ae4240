"""Types that say what a saved state may hold, for msgspec to check before the rules are given it.

Rules import nothing but the standard library, so their limits cannot be on their own fields.
"""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta

#: Counts stop here, far short of what SQLite can hold.
HIGHEST_COUNT = 10**12

Count = Annotated[int, Meta(ge=0, le=HIGHEST_COUNT)]
_Face = Annotated[int, Meta(ge=1, le=6)]
Faces = Annotated[tuple[_Face, ...], Meta(max_length=6)]
Numbers = Annotated[tuple[Annotated[int, Meta(ge=1, le=9)], ...], Meta(max_length=9)]
#: Seconds on a match's clock.
Time = Annotated[float, Meta(ge=0, le=1e9)]


def shape(added: Mapping[str, Any] = {}, /, **fields: Any) -> Any:
    """Make a type with these fields, for msgspec to check a saved state against.

    Those in `added` may be missing, as they are from earlier releases' saves.
    """
    optional = [(name, limit, None) for name, limit in added.items()]
    return msgspec.defstruct("Limits", [*fields.items(), *optional])


def up_to(most: int, least: int = 0) -> Any:
    """The type of a whole number from `least` to `most`."""
    return Annotated[int, Meta(ge=least, le=most)]


def for_each(players: int, item: Any) -> Any:
    """The type of a list with one `item` for each seat."""
    return Annotated[list[item], Meta(min_length=players, max_length=players)]


def seat_of(players: int) -> Any:
    return up_to(players - 1)
