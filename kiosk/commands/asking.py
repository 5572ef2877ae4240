"""The question that a command asks before it changes anything."""

import sys
from contextlib import suppress


def agrees(question: str) -> bool:
    """Only a yes counts. With nobody there to answer, it is a no."""
    with suppress(EOFError):
        answer = input(f"{question} [y/N] ") if sys.stdin is not None else ""
        return answer.strip().lower() in ("y", "yes")
    return False
