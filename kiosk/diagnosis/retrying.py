"""A service that cannot start says why wherever it can, and keeps trying.

Nothing of the rest is imported until it is needed, since an import may be what is broken.
"""

import logging
import os
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from kiosk import places
from kiosk.errors import KioskError

if TYPE_CHECKING:
    from kiosk.diagnosis.sign import Sign

log = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_EVERY = 3.0
LOOK_EVERY = 0.2
#: The unit gives the service the console that is behind the game as its input.
CONSOLE = 0
#: How the service's status begins meanwhile.
CANNOT_START = "Cannot start: "
CLEAR_SCREEN = "\033[H\033[2J"


def keep_trying(
    start: Callable[[], T], config_file: Path | None, data: Path, stopping: Callable[[], bool]
) -> T | None:
    """What `start` returns, once it does; or None if told to stop before then."""
    with ExitStack() as stack:

        @cache
        def sign() -> "Sign | None":
            try:
                from kiosk.diagnosis.sign import Sign

                return stack.enter_context(closing(Sign.on_a_pi(config_file, data)))
            except Exception as error:
                log.warning("Only the console can say so: %s", error)
                return None

        last_told = ""
        while not stopping():
            try:
                return start()
            except Exception as error:
                trouble = _explained(error)
                if str(trouble) != last_told:
                    last_told = str(trouble)
                    log.error("kiosk: %s", trouble, exc_info=trouble is not error)
                    _announce(trouble)
            next_try = time.monotonic() + RETRY_EVERY
            while (now := time.monotonic()) < next_try and not stopping():
                # A sign that cannot be drawn must not stop the trying.
                with suppress(Exception):
                    if screens := sign():
                        screens.show(trouble, now)
                time.sleep(LOOK_EVERY)
    return None


def _explained(error: Exception) -> KioskError:
    if isinstance(error, KioskError):
        return error
    cause = f"{type(error).__name__}: {error}".replace(". ", "; ")
    cure = (
        "Flash the card again"
        if places.SD_CARD_MARKER.exists()
        else "Run `sudo ./install.sh` again"
    )
    return KioskError(f"The program failed ({cause}). {cure}.")


def _announce(trouble: KioskError) -> None:
    with suppress(OSError):
        if os.isatty(CONSOLE):
            os.write(CONSOLE, f"{CLEAR_SCREEN}\nDice Kiosk cannot start.\n\n{trouble}\n".encode())
    with suppress(ImportError):
        from systemd_watchdog.systemd_watchdog import WatchDog

        WatchDog().status(f"{CANNOT_START}{' '.join(str(trouble).split())[:500]}")
