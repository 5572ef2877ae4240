"""What one emulated machine is asked to count, and what it answers."""

from dataclasses import dataclass, field
from typing import NamedTuple

PARTS = ("frames", "press", "oled", "decision")
#: Each film's frames a second.
HDMI_RATE, OLED_RATE = 60, 20
#: The files that pass between the two machines, in the job's folder.
JOB, FILMS, COUNTS = "job.json", "films.pickle", "counts.json"


@dataclass(frozen=True)
class Job:
    parts: tuple[str, ...]
    #: Whether its `kiosk` is the release's, and not the working tree's.
    release: bool
    #: The menu labels that start the only game to film. With none, every game is filmed.
    game: tuple[str, ...] = ()
    #: How many frames to keep from the start of the film.
    first: int | None = None


class Drawn(NamedTuple):
    """One frame, in millions of instructions."""

    drawing: float
    others: float
    view: str
    #: Its place in the whole film.
    frame: int
    #: Bytes, and refreshes for which it was held back until its sprites came, if they are known.
    uploaded: int | None = None
    waited: int | None = None


class Response(NamedTuple):
    """One press, update or decision, in milliseconds at 1 GHz."""

    what: str
    work: float
    #: For the debounce or the bus, which no processor shortens.
    wait: float = 0


class Played(NamedTuple):
    #: The frames in the whole film, and those of them that were counted if they were drawn.
    filmed: int
    sampled: int
    drawn: list[Drawn]


@dataclass
class Counts:
    film: Played | None = None
    responses: dict[str, list[Response]] = field(default_factory=dict)
