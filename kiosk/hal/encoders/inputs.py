"""Presses on encoders that no config knows yet."""

from contextlib import suppress

from kiosk.hal.encoders.buttons import Plugged
from kiosk.hal.encoders.device import Device
from kiosk.hal.encoders.seats import by_port

#: Stands for a joystick's seat until it has one.
UNSEATED = "joy?"

#: A joystick's port, or "" for any keyboard, and the name of an input there.
Input = tuple[str, str]


class Inputs:
    """Reports each input that goes down on any encoder, so that its button can be learnt."""

    def __init__(self, plugged: Plugged) -> None:
        self._plugged = plugged
        self._down: dict[Device, set[Input]] = {}
        #: The ends at which axes rest, as a trigger's does. Going back there is no press.
        self._resting: set[Input] = set()

    def newly_down(self) -> Input | None:
        """The next input to have gone down, if any has."""
        devices = self._plugged.devices
        ports = {device: port for port, device in by_port(devices).items()}
        for device in devices:
            with suppress(OSError):
                if pressed := self._read(device, ports.get(device, "")):
                    # A board's first report also tells of any axis that rests at one end.
                    meant = min(pressed, key=lambda found: (_is_axis(found), found[1][-1]))
                    self._resting |= set(filter(_is_axis, pressed - {meant}))
                    return meant
        return None

    def _read(self, device: Device, port: str) -> set[Input]:
        def down() -> set[Input]:
            named = device.down(UNSEATED if port else None)
            return {(port, names[0]) for names in named if names}

        if device not in self._down:
            self._down[device] = down()
            self._resting |= set(filter(_is_axis, down()))
        for _ in device.reports():
            before, self._down[device] = self._down[device], down()
            if pressed := self._down[device] - before - self._resting:
                return pressed
        return set()


def _is_axis(found: Input) -> bool:
    return ".axis" in found[1]
