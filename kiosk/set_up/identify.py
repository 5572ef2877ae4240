"""Telling the builds apart by where a few presses arrive. Pins are only read, and never driven."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from threading import Event
from typing import NamedTuple

from kiosk.config import Config
from kiosk.config.schema import Lamps, Matrix, Oled, Pin
from kiosk.config.wiring import SPI_PINS
from kiosk.controls import Control, Press
from kiosk.hal.encoders.inputs import Input, Inputs
from kiosk.hal.pi import Platform
from kiosk.hal.pin_buttons import PinButtons
from kiosk.hal.pins import Pins

#: Asked for in this order, round and round. No build has these in its matrix, which must be driven.
ASKED = (
    *(Control.LEFT, Control.RIGHT, Control.SELECT),
    *(Control.P1_ROLL, Control.P2_ROLL, Control.P1_ENTER, Control.P2_ENTER),
)
#: How many different buttons must arrive where a build has them. One that drives pins needs
#: more, or a child's mashing could have its pins driven into the simple build's switches.
ENOUGH, ENOUGH_TO_DRIVE = 3, 5
#: A build is ruled out for this many presses by one on a pin that is none of its buttons.
MEMORY = 12
#: The serial port and SPI may be the owner's, so these are left alone unless a question needs them.
SPARED = {14, 15, *SPI_PINS.values()}

#: The name of the build whose config the cabinet has already.
OWN = "present"

#: Where a press arrived: on a pin, or on an encoder.
Heard = int | Input


class Build(NamedTuple):
    """A config that this cabinet might have."""

    name: str
    text: str
    config: Config
    #: Controls on an encoder whose inputs are only a guess.
    unlearnt: frozenset[Control] = frozenset()


class Evidence:
    """What the presses so far say about which build this is."""

    def __init__(self, builds: Sequence[Build]) -> None:
        self._builds = builds
        self._answers: deque[tuple[Control, Heard]] = deque(maxlen=MEMORY)
        self._count = 0

    @property
    def wanted(self) -> Control:
        """The button to ask for. Any press moves on, so that a dead button holds nobody up."""
        return ASKED[self._count % len(ASKED)]

    @property
    def on_encoder(self) -> dict[Control, Input]:
        """The latest answer to each question that an encoder gave."""
        return {asked: heard for asked, heard in self._answers if isinstance(heard, tuple)}

    def note(self, heard: Heard) -> None:
        self._answers.append((self.wanted, heard))
        self._count += 1

    def fitting(self) -> list[Build]:
        """The builds that these presses could have come from."""
        return [build for build in self._builds if self._fits(build.config)]

    def _fits(self, config: Config) -> bool:
        pins = {heard for _, heard in self._answers if isinstance(heard, int)}
        right = {
            heard
            for asked, heard in dict(self._answers).items()
            if config.buttons.get(asked) == heard
            or (isinstance(heard, tuple) and asked in config.encoder)
        }
        needed = ENOUGH_TO_DRIVE if config.matrix.enabled or config.lamps.on_pins else ENOUGH
        return pins <= set(config.buttons.values()) and len(right) >= needed


def listening_config(builds: Sequence[Build]) -> Config:
    """A config for the buses' sake: every pin that is listened to is a button's in it."""
    pins = {
        pin
        for build in builds
        for control, pin in build.config.buttons.items()
        if control in ASKED or pin not in SPARED
    }
    return Config(
        buttons=dict(zip(Control, map(Pin, sorted(pins)), strict=False)),
        matrix=Matrix(enabled=False),
        lamps=Lamps(enabled=False),
        oled1=Oled(enabled=False),
        oled2=Oled(enabled=False),
    )


class PressListener:
    """Hears a press on any of some pins, or on any encoder."""

    def __init__(self, pins: Pins, config: Config, inputs: Inputs) -> None:
        self._wiring = config.buttons
        self._buttons = PinButtons(pins, config.buttons, config.timings, Event())
        self._inputs = inputs

    def listen(self, now: float) -> Heard | None:
        """Where a press has arrived since it was last asked, if one has."""
        for event in self._buttons.poll(now):
            if isinstance(event, Press):
                return int(self._wiring[event.control])
        return self._inputs.newly_down()


@contextmanager
def listening_for_presses(platform: Platform, config: Config) -> Iterator[PressListener]:
    with ExitStack() as stack:
        pins, plugged = Pins(platform.pins), platform.encoders(Event(), True)
        stack.callback(pins.close)
        stack.callback(plugged.close)
        yield PressListener(pins, config, Inputs(plugged))
