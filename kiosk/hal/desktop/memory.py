"""What the window remembers from one run to the next, in a file of the data folder."""

import logging
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from kiosk.disk import write_bytes

log = logging.getLogger(__name__)

FILE_NAME = "window.json"
Side = Annotated[int, Meta(ge=100, le=20_000)]


class Memory(Struct):
    """How the window was left, so that it opens the same way next time."""

    #: When it is neither maximised nor full screen.
    size: tuple[Side, Side] | None = None
    maximised: bool = False
    big_buttons: bool = False


def recall(folder: Path) -> Memory:
    try:
        return msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=Memory)
    except (OSError, ValueError):
        return Memory()


def keep(memory: Memory, folder: Path) -> None:
    try:
        write_bytes(folder / FILE_NAME, msgspec.json.encode(memory))
    except OSError as error:
        log.warning("The window's size cannot be kept: %s", error)
