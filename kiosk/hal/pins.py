"""gpiozero pins, claimed and given back together."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Protocol

from gpiozero import Factory, InputDevice, OutputDevice

EdgeListener = Callable[[float, int], None]
#: Drives an output high, or with False low.
Drive = Callable[[bool], None]


class GpioPin(Protocol):
    """The part of a gpiozero Pin that the drivers read an input with."""

    state: bool


class Pins:
    """Hands out pins below gpiozero's Button, whose callbacks carry no timestamp."""

    def __init__(self, factory: Factory) -> None:
        self._factory = factory
        self._claims = ExitStack()
        self._claims.callback(factory.close)
        # gpiozero holds its listeners weakly.
        self._listeners: list[EdgeListener] = []

    def input(self, number: int, on_edge: EdgeListener) -> GpioPin:
        """A pulled-up input. `on_edge(time, level)` shares one thread, so it may only enqueue."""
        device = InputDevice(self._claim(number), pull_up=True, pin_factory=self._factory)
        pin = self._claims.enter_context(device).pin
        self._listeners.append(on_edge)
        pin.edges = "both"
        pin.when_changed = on_edge
        self._claims.callback(setattr, pin, "when_changed", None)
        line: GpioPin = pin
        return line

    def output(self, number: int) -> Drive:
        """An output that starts low. None can start high: gpiozero has lgpio claim it low first."""
        device = OutputDevice(self._claim(number), pin_factory=self._factory)
        pin = self._claims.enter_context(device).pin
        # Or gpiozero asks the kernel this before every write, which doubles the system calls.
        pin._get_function = lambda: "output"
        self._claims.callback(delattr, pin, "_get_function")
        # What `pin.state = level` comes to, two calls later. A change of lamps has over fifty.
        drive: Drive = pin._set_state
        return drive

    def close(self) -> None:
        self._claims.close()

    def _claim(self, number: int) -> int:
        """Let a busy pin fail here: a device that fails on one keeps it reserved from the next."""
        self._factory.pin(int(number))
        return int(number)
