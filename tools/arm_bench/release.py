"""The release that the working tree is set beside, and what its own benchmarks lack."""

from collections.abc import Iterable
from time import monotonic, process_time, sleep, thread_time
from typing import NamedTuple

from kiosk.bench.filming import Frame
from kiosk.hal.monitor import Monitor
from kiosk.loop.app import FRAME
from kiosk.loop.screens import MainScreen

CONTESTS = (
    ("Main Event", "Addition", "2 players"),
    ("Head to Head", "Addition", "2 players"),
    ("Ten Thousand", "2 players"),
)
GAMES = (*CONTESTS, ("Training", "Addition", "Guest"), ("Ten Thousand", "6 players"))


class Cost(NamedTuple):
    """Milliseconds of processor time for the frame at this place in the film."""

    drawing: float
    others: float
    frame: int
    #: SDL's own upload of the window is not seen from here, and no frame waits for its art.
    uploaded: int | None = None
    waited: int | None = None


def costs(film: Iterable[Frame], screen: Monitor) -> list[Cost]:
    """Of each frame that is drawn, at the cabinet's pace, so that the backdrops' thread runs."""
    main_screen, drawn = MainScreen(screen, 0, gradual=True), []
    others_before = process_time() - thread_time()
    for frame, (picture, now) in enumerate(film):
        due, began = monotonic() + FRAME, thread_time()
        changed = main_screen.show(picture, now)
        drawing = thread_time() - began
        sleep(max(0.0, due - monotonic()))
        if changed:
            others = process_time() - thread_time()
            drawn.append(Cost(1000 * drawing, 1000 * max(0.0, others - others_before), frame))
            others_before = others
    return drawn
