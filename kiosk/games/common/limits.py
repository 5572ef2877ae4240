"""What a stored fact, answer or help may be. `engine/limits.py` says how such types are used."""

from typing import Annotated, Literal

from msgspec import Meta

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.arithmetic.hints import COUNTDOWNS
from kiosk.arithmetic.mastery import PACES

_KEYS = tuple(OPERATIONS)
_Face = Annotated[int, Meta(ge=1, le=6)]

CountdownSeconds = Annotated[float, Meta(ge=min(COUNTDOWNS), le=max(COUNTDOWNS))]
Help = tuple[Annotated[float, Meta(ge=0, le=max(COUNTDOWNS))], bool, Literal[PACES]]  # type: ignore[valid-type]
Fact = tuple[Literal[_KEYS], _Face, _Face]  # type: ignore[valid-type]
