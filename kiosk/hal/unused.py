"""Keeping pygame and gpiozero from importing what the cabinet never uses."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType

#: pygame does without these, but loads them if it can, which is over half of its import.
OPTIONAL = "numpy", "pkg_resources"
#: gpiozero takes names from these as it is imported, and only calls them later, if ever.
PUT_OFF = "gpiozero.boards", "gpiozero.internal_devices", "gpiozero.spi_devices", "colorzero"


class _StandIn(ModuleType):
    """Takes the place of a module, which is imported only if one of its names is called."""

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("__"):
            raise AttributeError(name)

        def call(*args: object, **kwargs: object) -> object:
            _take_away(self.__name__, self)
            return getattr(import_module(self.__name__), name)(*args, **kwargs)

        return call


@contextmanager
def left_out() -> Iterator[None]:
    """Import pygame and gpiozero inside this block. After it, every module can be had as usual."""
    stand_ins: dict[str, _StandIn | None] = dict.fromkeys(OPTIONAL)
    stand_ins |= {name: _StandIn(name) for name in PUT_OFF}
    # gpiozero tries this name first. The real one would bring `email` and `zipfile` with it.
    stand_ins["importlib_metadata"] = _StandIn("importlib.metadata")
    for name, stand_in in stand_ins.items():
        sys.modules.setdefault(name, stand_in)  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name, stand_in in stand_ins.items():
            _take_away(name, stand_in)


def _take_away(name: str, stand_in: _StandIn | None) -> None:
    if sys.modules.get(name) is stand_in:
        sys.modules.pop(name, None)
