"""A whole cabinet to script, the text console, and the models of the wiring that they stand on."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kiosk.testing.cabinet import MockCabinet

__all__ = ["MockCabinet"]


def __getattr__(name: str) -> object:
    """pytest loads the plugin here for every project, and those need not wait for pygame."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from kiosk.testing.cabinet import MockCabinet

    return MockCabinet
