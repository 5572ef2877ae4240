"""What each key does in the window, and what is written on it.

The default keys go by their place, so that each player's are a square in any layout. A key that
the config names goes by its character, and comes before everything else.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase, digits
from unicodedata import normalize

import pygame
from pygame.event import Event

from kiosk.config.names import key_codes
from kiosk.config.schema import Key, KeyPlace
from kiosk.controls import Ask, Control, Scroll, Typed
from kiosk.hal import sdl
from kiosk.hal.desktop.skin import Target, Tool

OWN_KEYS: dict[int, Target] = {
    pygame.K_ESCAPE: Ask.BACK,
    pygame.K_BACKSPACE: Ask.TAKE_BACK,
    pygame.K_UP: Scroll(-1, in_rows=True),
    pygame.K_DOWN: Scroll(+1, in_rows=True),
    pygame.K_F2: Tool.CABINET,
    pygame.K_F3: Tool.BIG_BUTTONS,
    pygame.K_F11: Tool.FULL_SCREEN,
}
#: Each key that makes another a command, and its flag.
MODIFIERS = {
    pygame.K_LCTRL: pygame.KMOD_LCTRL,
    pygame.K_RCTRL: pygame.KMOD_RCTRL,
    pygame.K_LALT: pygame.KMOD_LALT,
    pygame.K_RALT: pygame.KMOD_RALT,
    pygame.K_LGUI: pygame.KMOD_LGUI,
    pygame.K_RGUI: pygame.KMOD_RGUI,
    pygame.K_MODE: pygame.KMOD_MODE,
}
COMMAND, COMMAND_NAME = (
    (pygame.KMOD_GUI, "Cmd") if sys.platform == "darwin" else (pygame.KMOD_CTRL, "Ctrl")
)
ARROW_LEGENDS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc"}


def _place_of(name: str) -> int:
    return int(getattr(pygame, f"KSCAN_{name.upper()}"))


def _code_of(key: Key) -> int:
    if isinstance(key, KeyPlace):
        return sdl.key_at(_place_of(key))
    return key_codes().get(key) or ord(key)


DIGITS = {_place_of(f"{pad}{digit}"): digit for pad in ("", "kp_") for digit in digits}
US_LETTERS = {_place_of(letter): letter for letter in ascii_uppercase}


class Keyboard:
    """Looks up what a key does, and which key to show for each button, in the layout in use."""

    def __init__(self, keys: Mapping[Control, Sequence[Key]]) -> None:
        self._keys = keys
        self._by_place: dict[int, Target] = {}
        self._by_code: dict[int, Target] = {}
        for control, names in keys.items():
            for key in names:
                if isinstance(key, KeyPlace):
                    self._by_place[_place_of(key)] = control
                else:
                    self._by_code[_code_of(key)] = control
        # One that the config has made a button is a button and nothing else.
        self._modifiers = sum(flag for key, flag in MODIFIERS.items() if key not in self._by_code)

    def target_of(self, event: Event, typing: bool) -> Target | None:
        """What a key that has gone down is for."""
        sign = _sign(event.key, event.scancode)
        if modifiers := event.mod & self._modifiers:
            return _command(event, sign, modifiers)
        if typing and sign:
            return Typed(sign)
        if typing and event.key == pygame.K_BACKSPACE:
            return Ask.TAKE_BACK
        named = self._by_code.get(event.key) or OWN_KEYS.get(event.key)
        return named or self._by_place.get(event.scancode)

    def legends(self, typing: bool) -> dict[Target, str]:
        """For each thing, what is written on the first key that works it now."""
        legends = {
            target: _legend(key) for key, target in OWN_KEYS.items() if key not in self._by_code
        }
        for control in self._keys:
            if legend := next(self._legends_of(control, typing), None):
                legends[control] = legend
        return legends | {Tool.OPERATOR: f"{COMMAND_NAME}+Shift+O"}

    def _legends_of(self, control: Control, typing: bool) -> Iterator[str]:
        for key in self._keys[control]:
            code, place = _code_of(key), _place_of(key) if isinstance(key, KeyPlace) else 0
            if self._by_code.get(code, control) is control and not (typing and _sign(code, place)):
                yield _legend(code)


def _command(event: Event, sign: str, modifiers: int) -> Target | None:
    if not modifiers & ~pygame.KMOD_ALT:
        return Tool.FULL_SCREEN if event.key == pygame.K_RETURN else None
    if modifiers & ~COMMAND:
        return None
    if event.mod & pygame.KMOD_SHIFT:
        return Ask.OPERATOR if sign == "O" else None
    return Tool.CLOSE if sign in ("W", "Q") else None


def _sign(code: int, place: int) -> str:
    """The digit or the plain capital that a key types, or "".

    A French keyboard's digits need Shift, and a Russian one's caps have Latin letters as well.
    """
    if place in DIGITS:
        return DIGITS[place]
    letter = chr(code) if code <= sys.maxunicode else ""
    plain = normalize("NFKD", letter.upper())[:1]
    if plain and plain in ascii_uppercase + digits:
        return plain
    return US_LETTERS.get(place, "") if letter.isalpha() else ""


def _legend(code: int) -> str:
    if 0 < code <= sys.maxunicode and chr(code).isprintable() and code != pygame.K_SPACE:
        return chr(code) if chr(code) == "ß" else chr(code).upper()
    name = max((name for name, known in key_codes().items() if known == code), key=len, default="")
    return ARROW_LEGENDS.get(name, name.replace("kp_", "pad ").title())
