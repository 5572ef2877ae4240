"""Finding the drawing of a game's view, without knowing any game."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, Literal


@cache
def own_drawing(view: type, screen: Literal["hdmi", "oled"]) -> Callable[[Any, Any], None]:
    """Find a game's `draw` function for this screen, in the folder that defines its view."""
    folder = view.__module__.rpartition(".")[0]
    drawing: Callable[[Any, Any], None] = import_module(f"{folder}.{screen}").draw
    return drawing
