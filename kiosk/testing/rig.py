"""A whole simulated cabinet around the Pi, and the Platform through which the drivers reach it."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from kiosk.config import Config
from kiosk.controls import Control
from kiosk.hal.buses import HEADER_PORT
from kiosk.hal.oled_model import Controller, I2cBus, I2cDevice, SpiDevice
from kiosk.hal.parts import Clock, NoSpeaker, Utterance
from kiosk.hal.pi import Platform
from kiosk.hal.stick import FolderStick, Stick
from kiosk.places import STAND_IN
from kiosk.sound.cues import Effect
from kiosk.stage.errands import Restart
from kiosk.testing.board import Board
from kiosk.testing.encoder import Encoders
from kiosk.testing.lamp_boards import LampBoards, WriterAtOnce
from kiosk.upkeep import machines
from kiosk.upkeep.errands import Machine, Upkeep

SCREEN_SIZE = (1280, 720)
SOUND_OUTPUTS = ("HDMI", "USB")


class VirtualClock:
    """A clock that moves only when it is told to."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now


class RecordingSpeaker(NoSpeaker):
    """A speaker that notes what it is asked to play, and makes no sound."""

    def __init__(self) -> None:
        self.played: list[str] = []
        self.effects: list[str] = []
        self.spoken: list[str] = []
        self.music: str | None = None
        self.output = ""

    def play(self, cue: str, volume: float) -> None:
        name, _, _take = cue.partition("/")
        (self.effects if isinstance(cue, Effect) else self.played).append(name)

    def say(self, line: Utterance, volume: float) -> None:
        self.spoken.append(line.words)

    def loop(self, music: str | None, volume: float) -> None:
        self.music = music and str(music)

    def prefer(self, output: str) -> None:
        self.output = output


class Rig:
    """The simulated wiring, screens and speaker that a mock cabinet's drivers run on."""

    def __init__(self, config: Config, clock: Clock, i2c_hertz: int | None = None) -> None:
        self._config = config
        self.board = Board(config, clock)
        self.encoders = Encoders(config.encoder, clock)
        self.oleds = {name: Controller(oled.driver) for name, oled in config.oleds.items()}
        self.lamp_boards = LampBoards(config.lamps)
        self.hdmi_plugged = True
        #: "poweroff" and "reboot", as they were asked for.
        self.power_requests: list[str] = []
        self.restarts: list[Restart] = []
        self._on_encoder = config.encoder.keys()

        i2c: dict[int, dict[int, I2cDevice]] = {HEADER_PORT: {**self.lamp_boards.at}}
        spi: dict[int, tuple[Controller, Callable[[], bool]]] = {}
        for name, oled in config.oleds.items():
            if oled.bus == "spi":
                dc = self.board.factory.pin(int(oled.dc or 0))
                spi[oled.chip_select] = self.oleds[name], partial(getattr, dc, "state")
            else:
                i2c.setdefault(oled.port, {})[oled.address] = self.oleds[name]
        buses = {port: I2cBus(devices, i2c_hertz) for port, devices in i2c.items()}

        self.platform = Platform(
            pins=self.board.factory,
            clock=clock,
            i2c_bus=buses.__getitem__,
            lamp_writer=WriterAtOnce,
            spi_device=lambda: SpiDevice(spi),
            video_driver="dummy",
            screen_size=SCREEN_SIZE,
            hdmi_connected=lambda: self.hdmi_plugged,
            encoders=self.encoders.open,
            power=self.power_requests.append,
        )

    @property
    def lit(self) -> frozenset[Control]:
        """The lamps that are glowing, whatever drives them."""
        return self.board.lit | self.lamp_boards.lit

    def errands(
        self,
        data: Path,
        config_file: Path | None = None,
        stick: Stick | None = None,
        worker: Executor | None = None,
    ) -> Upkeep:
        """The doctor is the real one, with those of its checks that the models can answer."""
        checks = [*machines.ANYWHERE, "oled addresses"]
        checks += ["lamp boards"] if self._config.lamps.boards else []
        findings = partial(
            machines.some_findings, checks, config_file, data, open_bus=self.platform.i2c_bus
        )
        stick = stick or FolderStick(data / STAND_IN)
        machine = Machine(
            stick, findings, sound_outputs=lambda: [*SOUND_OUTPUTS], restart=self.restarts.append
        )
        return Upkeep(machine, self._config, config_file, data, worker)

    def set_contact(self, control: Control, closed: bool) -> None:
        (self.encoders if control in self._on_encoder else self.board).set_contact(control, closed)
