"""What a frame costs on the main screen."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from statistics import mean, median
from time import monotonic, process_time, sleep, thread_time
from unittest.mock import patch

from msgspec import Struct
from pygame import Surface

from kiosk.bench.filming import FULL_HD, Frame, frames_of_every_game
from kiosk.bench.measure import FRAME_MS, Measure, in_frames, percentile, timed
from kiosk.config.schema import Hdmi
from kiosk.errors import KioskError
from kiosk.hal.monitor import Monitor
from kiosk.hal.parts import Screen
from kiosk.hal.tuning import give_back_large_blocks, short_collections
from kiosk.loop.screens import MainScreen

BLIT = "one full-screen opaque blit"
#: Drawing in software takes far longer, so only the first game is played that way.
FRAMES_IN_SOFTWARE = 4000


class Cost(Struct, frozen=True, gc=False):
    """The cost of one refresh in which something was drawn or uploaded.

    The garbage collector is kept off these, or some frame would be charged for going through them.
    """

    #: Its place in the film.
    frame: int
    #: Milliseconds on a processor: the drawing thread's, and the others' since the cost before.
    drawing: float
    others: float
    #: In bytes.
    uploaded: int
    #: For a frame that was drawn, how many refreshes it had waited for its sprites.
    waited: int | None


def costs(film: Iterable[Frame], screen: Screen, hurried: bool = False) -> list[Cost]:
    """Play a film at a cabinet's pace or, if `hurried`, pausing only while sprites are awaited."""
    assert screen.glass is not None
    give_back_large_blocks()  # as `kiosk play` does, which makes a new texture dearer
    textures, found, waited = screen.glass.textures, [], 0
    others_before = process_time() - thread_time()
    with short_collections(), closing(MainScreen(screen, overscan=0)) as main_screen:
        for frame, (picture, now) in enumerate(film):
            due, uploaded_before = monotonic() + FRAME_MS / 1000, textures.bytes_uploaded
            began = thread_time()
            drawn = main_screen.show(picture, now)
            drawing = 1000 * (thread_time() - began)
            if main_screen.is_behind or not hurried:
                sleep(max(0.0, due - monotonic()))
            uploaded = textures.bytes_uploaded - uploaded_before
            if drawn or uploaded:
                others = max(others_before, process_time() - thread_time())
                meanwhile, others_before = 1000 * (others - others_before), others
                wait = waited if drawn and not main_screen.is_behind else 0 if drawn else None
                found.append(Cost(frame, drawing, meanwhile, uploaded, wait))
            waited = waited + 1 if main_screen.is_behind else 0
    return found


def without_a_gpu(driver: str) -> Monitor:
    """A 1080p screen. On "offscreen", Mesa takes every call as for a GPU, and draws nothing."""
    monitor = Monitor(Hdmi(size="{}x{}".format(*FULL_HD)), driver, FULL_HD, lambda: True)
    with patch.dict(os.environ, GALLIUM_NOOP="1"):
        monitor.check()
    wanted = "opengles2" if driver == "offscreen" else "software"
    if monitor.glass is None or monitor.glass.renderer_name != wanted:
        monitor.close()
        raise KioskError(
            "The frames cannot be measured without Mesa's GLES. "
            "Run `sudo apt install libegl1 libgles2 libgl1-mesa-dri`."
        )
    return monitor


def frames() -> Iterator[Measure]:
    """Every frame of one game of each kind and of the menus, beginning with nothing made."""
    with closing(without_a_gpu("offscreen")) as monitor:
        film = frames_of_every_game()
        blit = time_a_blit()
        found = costs(film, monitor, hurried=True)
        blit = mean((blit, time_a_blit()))
    every, drawn = [cost.drawing for cost in found], sum(c.waited is not None for c in found)
    yield Measure("Median 1080p frame", median(every), "ms", blit, BLIT, 3)
    yield Measure("99th percentile frame", percentile(every, 0.99), "ms", blit, BLIT, 8)
    yield Measure("Worst frame", max(every), "ms", blit, BLIT, 16)
    others = sum(cost.others for cost in found) / drawn
    yield Measure("Other threads, for each frame", others, "ms", blit, BLIT, None)
    uploaded = sum(cost.uploaded for cost in found) / drawn / 1e6
    yield Measure("Uploaded for each frame", uploaded, "MB", 1, "", 0.08)

    with closing(without_a_gpu("dummy")) as monitor:
        found = costs(islice(film, FRAMES_IN_SOFTWARE), monitor, hurried=True)
    in_software = median(cost.drawing for cost in found)
    yield in_frames("Median 1080p frame with no GPU", in_software, 1)


def time_a_blit(tries: int = 200) -> float:
    """The median, in milliseconds."""
    source, target = Surface(FULL_HD, 0, 32), Surface(FULL_HD, 0, 32)
    for surface in (source, target):
        surface.fill("grey")  # or its pages would not be in memory yet
    return median(timed(target.blit, source, (0, 0))[0] for _ in range(tries))
