"""What a stored fact, answer or help may be. `engine/limits.py` says how such types are used."""

from typing import Annotated, Literal

from msgspec import Meta

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.arithmetic.hints import COUNTDOWNS
from kiosk.arithmetic.mastery import PACES

_KEYS = tuple(OPERATIONS)
Operand = Annotated[int, Meta(ge=1, le=12)]

CountdownSeconds = Annotated[float, Meta(ge=min(COUNTDOWNS), le=max(COUNTDOWNS))]
Help = tuple[Annotated[float, Meta(ge=0, le=max(COUNTDOWNS))], bool, Literal[PACES]]  # type: ignore[valid-type]
Fact = tuple[Literal[_KEYS], Operand, Operand]  # type: ignore[valid-type]
