"""One event device, and which of its inputs are down, by name: "q", "button3", "axis0-".

Buttons and axes are numbered as SDL numbers them, so other programs' joystick testers agree.
"""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol

from kiosk.hal.encoders.keys import KEY_CODES, KEY_NAMES

# From linux/input-event-codes.h.
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_DROPPED = 3
JOYSTICK_BUTTONS = range(0x120, 0x140)
MORE_JOYSTICK_BUTTONS = range(0x2C0, 0x300)
HATS = range(0x10, 0x18)

#: For a stick's or a hat's X and Y, what a negative and a positive push are called.
DIRECTIONS = (("left", "right"), ("up", "down"))
#: How far from the middle to the end counts as a push.
PUSHED = 0.5


class InputDevice(Protocol):
    """The part of evdev.InputDevice that is used. Any call raises OSError once it is unplugged."""

    name: str
    phys: str

    def capabilities(self, *, absinfo: bool) -> dict[int, list[int]]: ...

    def active_keys(self) -> list[int]: ...

    def absinfo(self, axis_num: int) -> Any: ...

    def read_one(self) -> Any: ...


class Device:
    """One keyboard or joystick, and which of its inputs are down."""

    def __init__(self, device: InputDevice) -> None:
        self.name = device.name
        #: The USB socket and interface, such as "usb-3f980000.usb-1.2/input0".
        self.port = device.phys.lower()
        self._device = device
        abilities = device.capabilities(absinfo=False)
        keys, axes = abilities.get(EV_KEY, []), abilities.get(EV_ABS, [])
        self.is_keyboard = all(KEY_CODES[letter] in keys for letter in "qwerty")
        self.is_joystick = any(k in JOYSTICK_BUTTONS or k in MORE_JOYSTICK_BUTTONS for k in keys)
        self.has_keys = any(key in KEY_NAMES for key in keys)

        buttons = sorted(keys, key=lambda code: (code < JOYSTICK_BUTTONS.start, code))
        self._buttons = {code: n for n, code in enumerate(buttons)} if self.is_joystick else {}
        # A hat is two more axes, after the others.
        in_order = sorted(axes, key=lambda code: (code in HATS, code)) if self.is_joystick else []
        self._axes = {code: n for n, code in enumerate(in_order)}
        self._ranges = {code: device.absinfo(code) for code in in_order}
        self._keys_down: set[int] = set()
        self._positions: dict[int, int] = {}
        self._has_reported = False

    def catch_up(self) -> None:
        """Forget what has happened, and ask the kernel how things stand."""
        while self._device.read_one():
            pass
        self._keys_down = set(self._device.active_keys())
        self._positions = {code: self._device.absinfo(code).value for code in self._axes}
        # Until a board's first report, the kernel has every axis at 0, which on most is hard left.
        self._has_reported |= any(self._positions.values()) or bool(self._keys_down)

    def reports(self) -> Iterator[float]:
        """Take in each report that is waiting, and give the kernel's time for it."""
        while event := self._device.read_one():
            if event.type == EV_KEY:
                (self._keys_down.add if event.value else self._keys_down.discard)(event.code)
            elif event.type == EV_ABS and event.code in self._axes:
                self._positions[event.code] = event.value
            elif (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                self.catch_up()
            if event.type == EV_SYN:
                self._has_reported = True
                yield event.timestamp()

    def down(self, seat: str | None) -> Iterable[tuple[str, ...]]:
        """For each input that is down, its names, the most exact first."""
        for code in self._keys_down:
            names = [f"{seat}.button{self._buttons[code]}"] if seat and self._buttons else []
            yield (*names, KEY_NAMES[code]) if code in KEY_NAMES else tuple(names)
        for code, position in self._positions.items() if seat and self._has_reported else ():
            low, high = self._ranges[code].min, self._ranges[code].max
            lean = 2 * position - low - high
            if abs(lean) > PUSHED * (high - low):
                number = self._axes[code]
                exact = f"{seat}.axis{number}{'-+'[lean > 0]}"
                way = code % 2 if code in HATS else number
                yield (exact, f"{seat}.{DIRECTIONS[way][lean > 0]}") if way < 2 else (exact,)
