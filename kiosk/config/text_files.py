"""Reading the small text files that people write: configs and scripts."""

from pathlib import Path

from kiosk.errors import KioskError


def read_text(path: Path, limit_kb: int) -> str:
    """Read a small text file, or raise a KioskError that names it, the cause and the fix."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit_kb * 1024 + 1)
    except OSError as error:
        raise KioskError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    except UnicodeDecodeError:
        raise KioskError(f"{path}: it is not UTF-8 text. Save it again as UTF-8.") from None
    if len(text) > limit_kb * 1024:
        raise KioskError(f"{path}: it is over {limit_kb} KB. Check that it is the right file.")
    return text
