"""Breaking text into lines by its drawn width, which textwrap cannot do."""

from collections.abc import Callable


def wrap(text: str, fits: Callable[[str], bool]) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.split(" ")):  # not at a no-break space
        if lines and fits(f"{lines[-1]} {word}"):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
