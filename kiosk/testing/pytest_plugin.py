"""The `cabinet` fixture. pytest finds it in any project that has dice-kiosk installed."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from kiosk.testing import MockCabinet


@pytest.fixture
def cabinet(tmp_path: Path) -> Iterator["MockCabinet"]:
    """A MockCabinet at the main menu, with seed 1 and an empty data folder."""
    from kiosk.testing import MockCabinet  # only now: other projects' tests need no pygame

    with MockCabinet(tmp_path / "cabinet", seed=1) as booted:
        yield booted
