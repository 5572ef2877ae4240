"""A model of USB encoders, as the kernel's event devices show them."""

import errno
import os
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from threading import Event
from typing import NamedTuple, Self

from kiosk.config.names import JOYSTICK_INPUT, joysticks_used
from kiosk.controls import Control
from kiosk.hal.encoders.device import (
    DIRECTIONS,
    EV_ABS,
    EV_KEY,
    EV_SYN,
    JOYSTICK_BUTTONS,
    Device,
)
from kiosk.hal.encoders.keys import KEY_CODES
from kiosk.hal.parts import Clock

AS_AXES = {
    way: f"axis{axis}{sign}"
    for axis, ways in enumerate(DIRECTIONS)
    for way, sign in zip(ways, "-+", strict=True)
}


class _Event(NamedTuple):
    at: float
    type: int
    code: int
    value: int

    def timestamp(self) -> float:
        return self.at


class _Axis(NamedTuple):
    value: int
    min: int
    max: int


class EventDevice:
    """Stands in for evdev.InputDevice."""

    name = "a mock encoder"
    axis_range = -1, 1

    def __init__(self, phys: str, keys: Iterable[int], axes: Iterable[int] = ()) -> None:
        self.phys = phys
        self.plugged = True
        self.queue: deque[_Event] = deque()
        self._values = {EV_KEY: dict.fromkeys(keys, 0), EV_ABS: dict.fromkeys(axes, 0)}

    def send(self, at: float, kind: int, code: int, value: int) -> None:
        if kind != EV_SYN:
            self._values[kind][code] = value
        self.queue += _Event(at, kind, code, value), _Event(at, EV_SYN, 0, 0)

    def capabilities(self, *, absinfo: bool) -> dict[int, list[int]]:
        return {kind: list(codes) for kind, codes in self._values.items() if codes}

    def active_keys(self) -> list[int]:
        return [code for code, down in self._values[EV_KEY].items() if down]

    def absinfo(self, axis_num: int) -> _Axis:
        return _Axis(self._values[EV_ABS][axis_num], *self.axis_range)

    def read_one(self) -> _Event | None:
        if not self.plugged:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        return self.queue.popleft() if self.queue else None


class Encoders:
    """A keyboard and the config's joysticks. A control is wired to the first input it is given."""

    def __init__(self, bindings: Mapping[Control, Sequence[str]], clock: Clock) -> None:
        self._clock = clock
        self._wake = Event()
        self._inputs = {control: names[0] for control, names in bindings.items()}
        self._open: dict[EventDevice, Device] = {}
        self._keyboard = EventDevice("usb-mock-1/input0", KEY_CODES.values())
        buttons = range(JOYSTICK_BUTTONS.start, JOYSTICK_BUTTONS.start + 100)
        self._joysticks = {
            number: EventDevice(f"usb-mock-2.{number}/input0", buttons, range(16))
            for number in range(1, 1 + joysticks_used(self._inputs.values()))
        }
        self._sockets = [self._keyboard, *self._joysticks.values()]

    @property
    def devices(self) -> list[Device]:
        return list(self._open.values())

    def open(self, wake: Event, take_keyboards: bool) -> Self:
        self._wake = wake
        for handle in self._sockets:
            self.connect(handle, handle.plugged)
        return self

    def close(self) -> None:
        self._open.clear()

    def connect(self, handle: EventDevice, plugged: bool = True) -> None:
        handle.plugged = plugged
        if not plugged:
            self._open.pop(handle, None)
        elif handle not in self._open:
            self._open[handle] = Device(handle)
            self._open[handle].catch_up()
        self._wake.set()

    def plug(self, number: int, plugged: bool) -> None:
        if number in self._joysticks:
            self.connect(self._joysticks[number], plugged)

    def set_contact(self, control: Control, closed: bool) -> None:
        name, now = self._inputs[control], self._clock()
        if found := JOYSTICK_INPUT.fullmatch(name):
            joystick, part = self._joysticks[int(found[1])], AS_AXES.get(found[2], found[2])
            if part.startswith("button"):
                code = JOYSTICK_BUTTONS.start + int(part.removeprefix("button"))
                joystick.send(now, EV_KEY, code, closed)
            else:
                axis = int(part[:-1].removeprefix("axis"))
                joystick.send(now, EV_ABS, axis, closed * int(f"{part[-1]}1"))
        elif name in KEY_CODES:
            self._keyboard.send(now, EV_KEY, KEY_CODES[name], closed)
        self._wake.set()
