"""What to draw for a character that a font does not have."""

from collections.abc import Callable
from unicodedata import normalize

STAND_IN = "?"


def nearest(sign: str, has: Callable[[str], bool]) -> str:
    """The sign itself; or a plainer one, as a for ą or a space for a narrow space; or STAND_IN."""
    return next(filter(has, (sign, normalize("NFKD", sign)[0])), STAND_IN)
