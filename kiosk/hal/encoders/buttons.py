"""The encoders' inputs as presses and releases, stamped by the kernel as each report arrived.

Encoders debounce for themselves. They are read on the game's own thread, so whatever has reached
the kernel has been seen before any timer runs.
"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import Protocol

from kiosk.config.names import joysticks_used
from kiosk.controls import ButtonEvent, Control
from kiosk.hal.encoders.device import Device
from kiosk.hal.encoders.seats import Seats
from kiosk.hal.holding import Holding

log = logging.getLogger(__name__)


class Plugged(Protocol):
    """Whatever knows which input devices are plugged in."""

    @property
    def devices(self) -> Sequence[Device]:
        """Those that are plugged in now, oldest first."""

    def close(self) -> None: ...


class EncoderButtons:
    """Reads the buttons that are wired to USB encoders."""

    def __init__(
        self, bindings: Mapping[Control, Iterable[str]], ports: Sequence[str], plugged: Plugged
    ) -> None:
        self.horizon = self.due = inf
        self._bound = {name: control for control in bindings for name in bindings[control]}
        self._plugged = plugged
        self._seats = Seats(joysticks_used(self._bound), ports)
        self._holding = Holding()
        #: Every device in use, and its seat if it has one.
        self._seated: dict[Device, str | None] = {}
        #: What was down already as a device took its seat. It counts once it has been let go.
        self._jammed: dict[Device, set[Control]] = {}
        self._reseat(0.0)
        # At start-up the game is told of those, so that it can name them as stuck.
        for device, jammed in self._jammed.items():
            self._holding.set(device, jammed, 0.0)
            jammed.clear()
        self.found_closed = self._holding.controls

    def poll(self, now: float) -> list[ButtonEvent]:
        events = self._reseat(now)
        for device in self._seated:
            with suppress(OSError):  # unplugged: it is about to leave the list
                for at in device.reports():
                    held = self._held_by(device)
                    self._jammed[device] &= held
                    events += self._holding.set(device, held - self._jammed[device], at)
        # A report newer than this poll may have a rival on a device that was read before it came.
        self.horizon = self.due = now if any(event.at > now for event in events) else inf
        return sorted(events, key=lambda event: event.at)

    def _held_by(self, device: Device) -> set[Control]:
        inputs = device.down(self._seated[device])
        bound = ([self._bound[name] for name in names if name in self._bound] for names in inputs)
        return {controls[0] for controls in bound if controls}

    def _reseat(self, now: float) -> list[ButtonEvent]:
        devices = list(self._plugged.devices)
        if devices == list(self._seated):
            return []
        seats = self._seats.deal(devices)
        before, self._seated = self._seated, {device: seats.get(device) for device in devices}
        events = []
        for device, seat in (row for row in before.items() if row not in self._seated.items()):
            events += self._holding.set(device, (), now)
            del self._jammed[device]
            if seat and device not in self._seated:
                log.warning("Encoder %s was unplugged", seat)
        for device, seat in (row for row in self._seated.items() if row not in before.items()):
            self._jammed[device] = self._held_by(device)
            if seat:
                log.info("Encoder %s is %s at %s", seat, device.name, device.port)
        return events
