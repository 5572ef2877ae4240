"""A Pi in a full build, on which the unchanged `kiosk` runs with the real lgpio and SDL."""

import os
import socket
import struct
import subprocess
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from kiosk.config import load_config
from tests.system.modelled import debian
from tests.system.modelled.journal import Journal

GROUND = 54
#: Each opens the contact again for 0.7 ms.
BOUNCES = 3
POLL = 0.005
WIDTHS = {480: 640, 1080: 1920}


@dataclass(frozen=True)
class Board:
    name: str
    revision: int
    #: The labels of its gpiochips, by number.
    chips: dict[int, str]


ZERO_2_W = Board("Zero 2 W", 0x902120, {0: "pinctrl-bcm2835"})
PI_4 = Board("4 Model B", 0xC03114, {0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"})
PI_5 = Board("5 Model B", 0xD04170, {0: "pinctrl-rp1", 10: "gpio-brcmstb@107d508500"})
EARLY_PI_5 = Board("5 Model B", 0xD04170, {0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"})


class ModelledPi:
    """`screen` is the height of the HDMI screen's best mode, or 0 for no screen, and `rise_time`
    the seconds that a pulled-up wire takes to read as high.
    """

    def __init__(self, folder: Path, config: Path, board=PI_4, screen=0, rise_time=0.0):
        self.data = folder / "data"
        self._root = folder
        self._config_path = config
        self._config = load_config(config)
        self._rise_time = rise_time
        self._screen = screen
        #: Whether a frame larger than 720p takes two refreshes. Set it before the start.
        self.slow_gpu = False
        self.more_environment = {}
        self._playing_at = None
        self._cleanup = ExitStack()

        self._write("proc/device-tree/model", f"Raspberry Pi {board.name} (modelled)\0".encode())
        self._write("proc/device-tree/system/linux,revision", struct.pack(">I", board.revision))
        for number, label in board.chips.items():
            self._write(f"dev/gpiochip{number}", label.encode())
        for name in ("dev/i2c-1", "dev/dri/card1", "journal"):
            self._write(name, b"")
        self.switch_screen(on=bool(screen))
        self.journal = Journal(folder / "journal", self._config)

        os.mkfifo(folder / "hands")
        self._hands = self._cleanup.enter_context((folder / "hands").open("r+b", buffering=0))
        self._systemd = self._cleanup.enter_context(
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        )
        self._systemd.bind(str(folder / "notify"))
        self._systemd.settimeout(POLL)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    # The process.

    def start(self, *words):
        """Start `kiosk` with these words."""
        self.start_python("-m", "kiosk", *words, "--config", self._config_path)

    def start_python(self, *words):
        lamps = self._config.lamps
        pins = lamps.data, lamps.clock, lamps.latch, lamps.output_enable
        environment = debian.environment() | {
            "LD_PRELOAD": str(debian.DEVICES),
            "LD_LIBRARY_PATH": str(self._root / "lib"),
            "MODEL_ROOT": str(self._root),
            "MODEL_LAMP_PINS": " ".join(str(int(pin)) for pin in pins),
            "MODEL_RISE_NS": str(round(self._rise_time * 1e9)),
            "MODEL_SLOW_GPU": "yes" * self.slow_gpu,
            "GBM_ALWAYS_SOFTWARE": "1",
            "XDG_CACHE_HOME": str(debian.BUILD / "cache"),
            "XDG_RUNTIME_DIR": str(self._root),
            "NOTIFY_SOCKET": str(self._root / "notify"),
            "WATCHDOG_USEC": "15000000",
            **self.more_environment,
        }
        command = [debian.PYTHON, *words]
        self._started_at = time.monotonic()
        with (self._root / "stdout").open("w") as out, (self._root / "stderr").open("w") as errors:
            self.process = subprocess.Popen(
                command, env=environment, stdin=subprocess.DEVNULL, stdout=out, stderr=errors
            )
        self._cleanup.callback(self.process.wait)
        self._cleanup.callback(self.process.kill)

    def play(self):
        """Start the cabinet. Returns the seconds until it told systemd that it was playing."""
        self.start("play", "--backend", "pi", "--data-dir", self.data, "--seed", "1")
        self.wait_for("the cabinet to start", lambda: self._playing_at)
        return self._playing_at - self._started_at

    def stop(self):
        """As systemd does. Returns the exit status."""
        self.process.terminate()
        self.process.wait(debian.PATIENCE)
        self.journal.catch_up()
        return self.process.returncode

    @property
    def output(self):
        return (self._root / "stdout").read_text()

    @property
    def log(self):
        return (self._root / "stderr").read_text()

    def wait_for(self, what, condition, patience=debian.PATIENCE):
        deadline = time.monotonic() + patience
        while True:
            status = self.process.poll()
            self._look_round()
            if condition():
                return
            assert status is None, f"Waiting for {what}, kiosk ended with {status}:\n{self.log}"
            assert time.monotonic() < deadline, f"Waited in vain for {what}:\n{self.log}"

    def let_pass(self, seconds):
        end = time.monotonic() + seconds
        self.wait_for("time to pass", lambda: time.monotonic() >= end)

    # Hands.

    def move(self, control, closed, bounces):
        """Close or open a contact, and return once it has begun to move."""
        crossings = self._config.matrix.crossings
        to, pin = crossings.get(control) or (GROUND, self._config.buttons[control])
        moves = len(self.journal.moves)
        self._hands.write(bytes([pin, to, closed, bounces]))
        self.wait_for(f"{control} to move", lambda: len(self.journal.moves) > moves)

    def tap(self, control, bounces=BOUNCES):
        """A number is held until its lamp answers, as the matrix has no memory of it."""
        was_lit = control in self.journal.lit
        self.move(control, True, bounces)
        self.let_pass(0.03)
        if control in self._config.matrix.crossings:
            self.wait_for(f"{control}'s lamp", lambda: (control in self.journal.lit) != was_lit)
        self.move(control, False, bounces)
        self.let_pass(0.03)

    def switch_screen(self, on, status=None):
        """`status` is what sysfs says of the connector, if not the truth."""
        status = status or ("connected" if on else "disconnected")
        self._write("screen", b"%d" % (self._screen if on else 0))
        self._write("sys/class/drm/card1-HDMI-A-1/status", f"{status}\n".encode())

    def describe_screen(self, edid, best):
        """What sysfs says of the screen. `best` is its best mode's height, as SDL will find it."""
        self._screen = best
        self.switch_screen(on=True)
        self._write("sys/class/drm/card1-HDMI-A-1/edid", edid)
        self._write("sys/class/drm/card1-HDMI-A-1/modes", b"%dx%d\n" % (WIDTHS[best], best))

    def hide_library(self, name):
        """The loader gives up at the first file of that name, and this one is empty."""
        self._write(f"lib/{name}", b"")

    # Eyes.

    def image(self, screen):
        """What "hdmi", "oled1" or "oled2" shows; None if HDMI has no picture of ours."""
        if screen != "hdmi":
            return self.journal.oleds[screen].image()
        if not (frame := self.journal.on_screen):
            return None
        with (self._root / "dev/dri/card1").open("rb") as card:
            card.seek(frame.offset)
            pixels = card.read(4 * frame.size[0] * frame.size[1])
        return Image.frombytes("RGB", frame.size, pixels, "raw", "BGRX")

    def _look_round(self):
        with suppress(TimeoutError):
            if b"STATUS=Playing" in self._systemd.recv(1024):
                self._playing_at = time.monotonic()
        self.journal.catch_up()

    def _write(self, name, content):
        """All at once, since kiosk may be reading it."""
        path, draft = self._root / name, self._root / "draft"
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
