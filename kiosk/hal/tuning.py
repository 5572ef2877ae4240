"""The process itself: how it frees pixels, and how its threads take turns."""

import platform
import sys
from ctypes import CDLL

#: From malloc.h.
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
LARGE, SPARE = 16 * 1024, 128 * 1024
GLIBC = CDLL(None) if platform.libc_ver()[0] == "glibc" else None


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


def share_python_quickly() -> None:
    """Make threads take turns at Python's lock every half millisecond.

    With Python's own 5 ms, a busy thread would keep a press, or a sprite, waiting that long.
    """
    sys.setswitchinterval(0.0005)
