"""Asks for each button on whatever encoders are plugged in, and writes that into the config."""

import os
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from threading import Event

from kiosk.config import Config, load_config
from kiosk.config.writer import write_encoder
from kiosk.controls import Control
from kiosk.diagnosis.system import System
from kiosk.errors import KioskError
from kiosk.hal.encoders.buttons import Plugged
from kiosk.hal.encoders.device import Device
from kiosk.hal.encoders.seats import by_port
from kiosk.hal.parts import Clock
from kiosk.hal.pi import event_devices
from kiosk.places import SERVICE

POLL = 0.01
MOST_JOYSTICKS = 4
#: Stands for a joystick's seat until it has one, which is when it is first pressed.
UNSEATED = "joy?"

#: A joystick's port, or "" for any keyboard, and the name of an input there.
Input = tuple[str, str]


class Learner:
    def __init__(
        self,
        plugged: Plugged,
        patience: float,
        say: Callable[[str], None],
        clock: Clock = time.monotonic,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        #: The joysticks' ports, in the order of their seats.
        self.ports: list[str] = []
        self._plugged = plugged
        self._patience = patience
        self._say = say
        self._clock = clock
        self._sleep = sleep
        self._down: dict[Device, set[Input]] = {}
        #: The ends at which axes rest, as a trigger's does. Going back there is no press.
        self._resting: set[Input] = set()

    def learn(
        self, controls: Sequence[Control], on_pins: Collection[Control]
    ) -> dict[Control, str]:
        """Raises a KioskError for a control that is not pressed and has no pin to stay on."""
        if not any(device.is_keyboard or device.is_joystick for device in self._plugged.devices):
            raise KioskError("No keyboard or joystick was found. Plug one in, and use sudo.")
        learnt: dict[Control, str] = {}
        for control in controls:
            stay = ", or wait to leave it on its pin" if control in on_pins else ""
            self._say(f"Press {control.label}{stay}")
            while pressed := self._listen():
                name = self._name(pressed)
                twin = next((other for other in learnt if learnt[other] == name), None)
                if twin is None:
                    learnt[control] = name
                    self._say(f"  {name}")
                    break
                self._say(f"  That is {twin.label} already. Press {control.label}")
            else:
                if control not in on_pins:
                    raise KioskError(
                        f"{control.label} was not pressed, so nothing was written. Check its wires."
                    )
        return learnt

    def _name(self, pressed: Input) -> str:
        port, name = pressed
        if port and port not in self.ports:
            if len(self.ports) == MOST_JOYSTICKS:
                raise KioskError("That is a fifth joystick. Use four at most.")
            self.ports.append(port)
        return name.replace(UNSEATED, f"joy{self.ports.index(port) + 1}") if port else name

    def _listen(self) -> Input | None:
        """The next input to go down."""
        deadline = self._clock() + self._patience
        while self._clock() < deadline:
            devices = self._plugged.devices
            ports = {device: port for port, device in by_port(devices).items()}
            for device in devices:
                with suppress(OSError):
                    if pressed := self._newly_down(device, ports.get(device, "")):
                        # A board's first report also tells of any axis that rests at one end.
                        meant = min(pressed, key=lambda found: (_is_axis(found), found[1][-1]))
                        self._resting |= set(filter(_is_axis, pressed - {meant}))
                        return meant
            self._sleep(POLL)
        return None

    def _newly_down(self, device: Device, port: str) -> set[Input]:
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


def learn_command(config_file: Path | None, patience: float) -> int:
    if config_file is None:
        raise KioskError("There is no config to write. Name one with --config FILE.")
    if not os.access(config_file.resolve().parent, os.W_OK):
        raise KioskError(f"{config_file} cannot be written. Check its folder, and use sudo.")
    if System().is_active(SERVICE):
        raise KioskError("The cabinet is using the encoders. Run `sudo systemctl stop kiosk`.")
    config = load_config(config_file) if config_file.exists() else Config()
    on_pins = {*config.buttons, *config.matrix.crossings}
    # RESET belongs on a pin, where it works with no encoder.
    controls = [c for c in Control if c is not Control.RESET or c not in on_pins]
    with closing(event_devices(Event(), True)) as plugged:
        learner = Learner(plugged, patience, partial(print, flush=True))
        learnt = learner.learn(controls, on_pins)
    if not learnt:
        raise KioskError("Nothing was pressed, so nothing was written. Check the encoders' wires.")
    old = write_encoder(config_file, config, learnt, learner.ports)
    print(f"\nWrote {config_file}" + (f", and kept the old one as {old.name}." if old else "."))
    print("To play: sudo systemctl restart kiosk")
    return 0
