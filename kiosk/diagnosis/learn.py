"""Asks for each button on whatever encoders are plugged in, and writes that into the config."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Event

from kiosk.config import Config, load_config
from kiosk.config.writer import write_encoder
from kiosk.controls import Control
from kiosk.diagnosis.system import System
from kiosk.diagnosis.wiring import Question, print_question
from kiosk.errors import KioskError
from kiosk.hal.encoders.buttons import Plugged
from kiosk.hal.encoders.inputs import UNSEATED, Input, Inputs
from kiosk.hal.parts import Clock
from kiosk.hal.pi import event_devices
from kiosk.places import SERVICE
from kiosk.text.words import _

POLL = 0.01
MOST_JOYSTICKS = 4
TRIES = 3
TAKEN = _("That is {twin} already. Press {control}")


class Learner:
    """Finds which input each button is on, by asking for it."""

    def __init__(
        self,
        plugged: Plugged,
        timeout: float,
        ask: Callable[[Question], None],
        clock: Clock = time.monotonic,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        #: Each control's input, by its name in the config.
        self.learnt: dict[Control, str] = {}
        #: The joysticks' ports, in the order of their seats.
        self.ports: list[str] = []
        self._inputs = Inputs(plugged)
        self._timeout = timeout
        self._ask = ask
        self._clock = clock
        self._sleep = sleep

    def learn(self, control: Control, question: Question | None = None) -> bool:
        """Ask for one button, and note the input that it is on.

        Returns whether it was pressed. One that is taken already is refused, a few times.
        """
        question = question or Question.press(control)
        for _try in range(TRIES):
            self._ask(question)
            if not (pressed := self._listen()):
                break
            name = self._name(pressed)
            twin = next((other for other, known in self.learnt.items() if known == name), None)
            if twin is None:
                self.learnt[control] = name
                return True
            question = Question(TAKEN.of(twin=twin.label, control=control.label), control)
        return False

    def _name(self, pressed: Input) -> str:
        port, name = pressed
        if port and port not in self.ports:
            if len(self.ports) == MOST_JOYSTICKS:
                raise KioskError("That is a fifth joystick. Use four at most.")
            self.ports.append(port)
        return name.replace(UNSEATED, f"joy{self.ports.index(port) + 1}") if port else name

    def _listen(self) -> Input | None:
        deadline = self._clock() + self._timeout
        while not (pressed := self._inputs.newly_down()) and self._clock() < deadline:
            self._sleep(POLL)
        return pressed


def learn_command(config_file: Path | None, timeout: float) -> int:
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
        if not any(device.is_keyboard or device.is_joystick for device in plugged.devices):
            raise KioskError("No keyboard or joystick was found. Plug one in, and use sudo.")
        learner = Learner(plugged, timeout, print_question)
        for control in controls:
            stay = ", or wait to leave it on its pin" if control in on_pins else ""
            if learner.learn(control, Question(f"Press {control.label}{stay}")):
                print(f"  {learner.learnt[control]}")
            elif control not in on_pins:
                raise KioskError(
                    f"{control.label} was not pressed, so nothing was written. Check its wires."
                )
    if not learner.learnt:
        raise KioskError("Nothing was pressed, so nothing was written. Check the encoders' wires.")
    old = write_encoder(config_file, config, learner.learnt, learner.ports)
    print(f"\nWrote {config_file}" + (f", and kept the old one as {old.name}." if old else "."))
    print("To play: sudo systemctl restart kiosk")
    return 0
