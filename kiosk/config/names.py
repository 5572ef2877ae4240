"""Pins, keys and joystick inputs as people write them, turned into one spelling each."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import Any

from kiosk.config.schema import Binding, Key, Pin

JOYSTICK_INPUT = re.compile(r"joy([1-4])\.(button[1-9]?\d|axis[1-9]?\d[-+]|left|right|up|down)")
#: What keycaps say, and what pygame calls those keys.
_KEYCAPS = {
    "esc": "escape",
    "enter": "return",
    "del": "delete",
    "ins": "insert",
    "pgup": "pageup",
    "pgdn": "pagedown",
    "spacebar": "space",
    "altgr": "ralt",
}
#: "left ctrl" is "lctrl", "numpad 1" is "kp1", and "up arrow" is "up".
_WORDS = {
    r"^(l|r)(?:eft|ight)(?=ctrl|control|shift|alt|meta|super|gui|win)": r"\1",
    r"control$": "ctrl",
    r"win(dows)?$": "super",
    r"^(keypad|numpad|num(?!lock))": "kp",
    r"arrow": "",
}
# Every 40-pin Pi has the same header, so any one of them can name the pins.
_PI_3 = 0xA02082


def decode_name(kind: type, written: object) -> object:
    """msgspec's hook for the schema's own types. Raises ValueError."""
    if isinstance(written, bool) or not isinstance(written, int | str):
        raise ValueError
    name = str(written)
    if kind is Pin:
        return _pin(name)
    if kind is Binding and JOYSTICK_INPUT.fullmatch(name):
        return Binding(name)
    if kind is Key and len(name) == 1 and name.isprintable() and not name.isascii():
        return Key(name)
    return kind(_key(name))


def joysticks_used(inputs: Iterable[str]) -> int:
    """The highest N of any "joyN" among some inputs."""
    found = filter(None, map(JOYSTICK_INPUT.fullmatch, inputs))
    return max((int(match[1]) for match in found), default=0)


@cache
def _board() -> Any:
    from gpiozero.pins.pi import PiBoardInfo

    return PiBoardInfo.from_revision(_PI_3)


def _pin(name: str) -> Pin:
    for _, info in _board().find_pin(name.upper().replace(" ", "")):
        if "gpio" in info.interfaces:
            return Pin(info.name.removeprefix("GPIO"))
    raise ValueError


@cache
def key_codes() -> dict[str, int]:
    """Key name → SDL key code."""
    import pygame

    return {name[2:].lower(): code for name, code in vars(pygame).items() if name[:2] == "K_"}


def _key(name: str) -> Key:
    codes = key_codes()
    run_together = {known.replace("_", ""): code for known, code in codes.items()}
    code = ord(name) if len(name) == 1 else run_together.get(_as_pygame_says(name))
    spellings = [known for known in codes if codes[known] == code]
    if not spellings:
        close = " or ".join(f'"{key}"' for key in get_close_matches(name[:30], codes, 2, 0.75))
        raise ValueError(f"Did you mean {close}?" if close else "")
    return Key(max(spellings, key=len))


def _as_pygame_says(name: str) -> str:
    name = re.sub("[ _-]", "", name)
    for pattern, replacement in _WORDS.items():
        name = re.sub(pattern, replacement, name)
    return _KEYCAPS.get(name, name)
