"""The process itself: how it frees pixels and garbage, and how its threads take turns."""

import gc
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CDLL

#: From malloc.h.
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
LARGE, SPARE = 16 * 1024, 128 * 1024
GLIBC = CDLL(None) if platform.libc_ver()[0] == "glibc" else None
#: For the garbage collector. The first two keep the young objects that it goes through few.
#: The last keeps full collections to about one an hour, as Python's own thresholds do.
THRESHOLDS = 70, 1, 4000


def give_back_large_blocks() -> None:
    """Have glibc return each large block to the system as soon as it is freed.

    Left alone, it raises its idea of large to the largest block yet freed. Sprites then come and go
    in the heaps of several threads, whose gaps add some 20 MB. Call it after the first frame,
    which comes sooner if its blocks are used again.
    """
    if GLIBC:
        GLIBC.mallopt(M_MMAP_THRESHOLD, LARGE)
        GLIBC.mallopt(M_TRIM_THRESHOLD, SPARE)


def give_back_gaps() -> None:
    """Return the pages that are free inside the heaps, such as the first frame has left."""
    if GLIBC:
        GLIBC.malloc_trim(0)


@contextmanager
def short_collections() -> Iterator[None]:
    """Collect garbage little and often, since each collection stops every thread.

    Python counts objects made less objects freed, and frames free about as many as they make. So
    by its own thresholds thousands pile up, and going through them takes as long as ten frames.
    """
    usual = gc.get_threshold()
    gc.set_threshold(*THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def share_python_quickly() -> None:
    """Make threads take turns at Python's lock every half millisecond.

    With Python's own 5 ms, a busy thread would keep a press, or a sprite, waiting that long.
    """
    sys.setswitchinterval(0.0005)
