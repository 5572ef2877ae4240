"""The shipped solution of two-player Ten Thousand, made by tools/solve_ten_thousand.py.

Row `mine`, column `theirs` (both in steps) holds the chance that the player about to start a turn
wins, a tie counting half. Entries are little-endian 32-bit fractions of FULL.
"""

import struct
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from kiosk.games.ten_thousand.scoring import STANDARD
from kiosk.games.ten_thousand.solver.odds import STEP

PATH = Path(__file__).with_name("win_chances.bin")
SIZE = STANDARD.goal // STEP
FULL = 2**32 - 1
_ROW = struct.Struct(f"<{SIZE}I")


def row(mine: int) -> list[float]:
    """The chances of a player about to start a turn on `mine` steps, by the rival's steps."""
    return [entry / FULL for entry in _ROW.unpack_from(_packed(), mine * _ROW.size)]


def pack(rows: Iterable[Iterable[float]]) -> bytes:
    return b"".join(_ROW.pack(*(round(chance * FULL) for chance in row)) for row in rows)


@cache
def _packed() -> bytes:
    return PATH.read_bytes()
