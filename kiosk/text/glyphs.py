"""What to draw for a character that a font does not have, or that cannot be printed at all."""

import os
from collections.abc import Callable
from unicodedata import normalize

STAND_IN = "?"


def nearest(sign: str, has: Callable[[str], bool]) -> str:
    """The sign itself; or a plainer one, as a for ą or a space for a narrow space; or STAND_IN."""
    return next(filter(has, (sign, normalize("NFKD", sign)[0])), STAND_IN)


def as_shown(name: str) -> str:
    """A file's name, which may be any bytes, as text that a screen can show."""
    text = os.fsencode(name).decode(errors="replace")
    return "".join(letter if letter.isprintable() else STAND_IN for letter in text)
