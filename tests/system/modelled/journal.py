"""What the modelled devices have done, read from the journal that they keep."""

from dataclasses import dataclass
from pathlib import Path

from kiosk.config import Config
from kiosk.hal.oled_model import I2C_DATA, Controller


@dataclass(frozen=True)
class Lighting:
    at: float
    lit: frozenset[str]
    #: How many ioctls it took to bring about.
    ioctls: int


@dataclass(frozen=True)
class Frame:
    at: float
    offset: int
    size: tuple[int, int]
    torn: bool


class Journal:
    """Times are monotonic seconds. The lines are described at the head of each file in devices/."""

    def __init__(self, path: Path, config: Config):
        self.moves: list[float] = []
        self.lightings: list[Lighting] = []
        self.frames: list[Frame] = []
        self.on_screen: Frame | None = None
        self.hertz = self.probes = 0
        self.oleds = {name: Controller(oled.driver) for name, oled in config.oleds.items()}
        self._at_address = {oled.address: self.oleds[name] for name, oled in config.oleds.items()}
        self._lamps = config.lamps.order
        self._path = path
        self._bytes_read = 0

    @property
    def lit(self):
        return self.lightings[-1].lit if self.lightings else frozenset()

    def catch_up(self):
        with self._path.open("rb") as file:
            file.seek(self._bytes_read)
            *lines, _unfinished = file.read().split(b"\n")
        for line in lines:
            self._bytes_read += len(line) + 1
            nanoseconds, kind, *fields = line.decode().split()
            self._take(int(nanoseconds) / 1e9, kind, fields)

    def _take(self, at, kind, fields):
        match kind, *fields:
            case "switch", *_:
                self.moves.append(at)
            case "lamps", bits, ioctls:
                lit = (lamp.value for n, lamp in enumerate(self._lamps) if int(bits) >> n & 1)
                self.lightings.append(Lighting(at, frozenset(lit), int(ioctls)))
            case "i2c", address, control, block:
                oled = self._at_address[int(address)]
                (oled.data if int(control) == I2C_DATA else oled.command)(bytes.fromhex(block))
            case "frame", offset, width, height, torn:
                self.on_screen = Frame(at, int(offset), (int(width), int(height)), torn == "1")
                self.frames.append(self.on_screen)
            case "mode", hertz:
                self.hertz = int(hertz)
            case ("probe",):
                self.probes += 1
            case ("console",):
                self.on_screen = None
            case _:
                raise ValueError(f"the journal has a line of no known kind: {kind} {fields}")
