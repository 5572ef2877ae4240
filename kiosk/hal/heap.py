"""Keeping freed pixels from staying in the process."""

import platform
from ctypes import CDLL

#: From malloc.h.
M_MMAP_THRESHOLD = -3
LARGE = 16 * 1024


def give_back_large_blocks() -> None:
    """Have glibc return each large block to the system as soon as it is freed.

    Left alone, it raises its idea of large to the largest block yet freed. Sprites then come and go
    in the heaps of several threads, whose gaps add some 20 MB.
    """
    if platform.libc_ver()[0] == "glibc":
        CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE)
