"""An emulated Pi with a card in it and no network: its pins, its screen and a root shell."""

import json
import re
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from itertools import count
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image

from kiosk.config import load_config
from tests.playing import BUILDS
from tests.system.card.card import WORK
from tests.system.card.firmware import SCREEN, boot_options

PATIENCE = 900
#: The registers that set and clear pins. QEMU's have no inputs, but read back what was written.
SET, CLEAR, EVERY_PIN = 0x1C, 0x28, 0x0FFFFFFF
#: They give no edges either, so a press must outlast the game's looking round.
HOLD, LONG_HOLD = 1.5, 30
SERVED = "server=on,wait=off"
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]|\r")
LOG_LINE = re.compile(r"\[ *\d+\.\d+\] .*\n")


class Pi:
    """`build` says how it is wired. With `counting`, its clock gains 1 ns for each instruction."""

    def __init__(self, card, board, build="simple", with_kms=True, counting=False):
        self.card, self._board = card, board
        self._pins = load_config(BUILDS[build]).buttons
        self._lines = ExitStack()
        self._sockets = self._lines.enter_context(TemporaryDirectory())
        names = (card.folder / f"boot-{number}.log" for number in count(1))
        self._console = next(name for name in names if not name.exists())
        self._commands, self._heard_to = count(), 0
        options = f"""-M {board.machine} -accel tcg,thread=single -S -no-reboot -nic none
            -display none {"-icount shift=0" * counting} -drive file=card.img,format=raw,if=sd
            -global bcm2835-fb.xres={SCREEN[0]} -global bcm2835-fb.yres={SCREEN[1]}
            -global bcm2835-fb.bpp=32 -global bcm2835-fb.pixo=0
            -chardev socket,id=shell,path={self._sockets}/shell,{SERVED},logfile={self._console}
            -serial chardev:shell -qmp unix:{self._sockets}/qmp,{SERVED}
            -qtest unix:{self._sockets}/qtest,{SERVED} -qtest-log /dev/null""".split()
        options += boot_options(card, board, with_kms)
        command = ["setpriv", "--pdeathsig=KILL", WORK / "qemu/start", *options]
        self._qemu = subprocess.Popen(command, cwd=card.folder, stdin=subprocess.DEVNULL)
        self._monitor, self._registers = self._connect("qmp"), self._connect("qtest")
        self._shell = self._plug_into("shell")
        Thread(target=self._discard_output, daemon=True).start()
        self._monitor.readline()
        self._ask("qmp_capabilities")
        self._poke(SET, EVERY_PIN)
        self._ask("cont")

    def cut_power(self):
        self._qemu.kill()
        self._qemu.wait()
        self._lines.close()

    def wait_for(self, what, condition, pause=0.1):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert self._qemu.poll() is None, f"it stopped, waiting for {what}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}:\n{self.said[-2000:]}"
            time.sleep(pause)
        return found

    # The shell, on which the game's log is shown as well.

    @property
    def said(self):
        return ESCAPES.sub("", self._console.read_text(errors="replace"))

    def log_in(self):
        self.wait_for("the shell", lambda: "# " in self.said)
        self._type("stty -echo; PS1=; export TERM=dumb SYSTEMD_PAGER=; set +o emacs")
        time.sleep(1)
        # Started before there is a journal, it would never notice one.
        self._type("until [ -e /run/log/journal/*/system.journal ]; do sleep 1; done")
        self._type("journalctl --follow --lines=all --unit=kiosk --output=short-monotonic &")
        return self

    def run(self, command):
        mark = f"mark{next(self._commands)}"
        self._type(f'said=$({{ {command}; }} 2>&1); echo "<"{mark}">$said</"{mark}">"')
        pattern = re.compile(f"<{mark}>(.*)</{mark}>", re.S)
        return LOG_LINE.sub("", self.wait_for(command, lambda: pattern.search(self.said))[1])

    def hear(self, words):
        """Wait for the game to log these, later than whatever was heard before."""
        at = self.wait_for(repr(words), lambda: self.said.find(words, self._heard_to) + 1)
        self._heard_to = at + len(words) - 1

    def wait_until_playing(self):
        status = "systemctl show --value --property=StatusText kiosk"
        self.wait_for("the game", lambda: self.run(status) == "Playing", pause=5)

    def _type(self, line):
        self._shell.sendall(f"{line}\n".encode())

    def _discard_output(self):
        """It is read from the log. Left in the socket, it would hold the machine up."""
        with suppress(OSError):
            while self._shell.recv(4096):
                pass

    # Hands and eyes.

    def tap(self, *controls, hold=HOLD):
        for control in controls:
            for register, seconds in ((CLEAR, hold), (SET, HOLD)):
                self._poke(register, 1 << self._pins[control])
                time.sleep(seconds)

    def hold_until(self, control, words):
        """For while it is drawing, when it may not look at the pins for seconds together."""
        pin = 1 << self._pins[control]

        def is_answered():
            return words in self.said[self._heard_to :]

        def try_once():
            deadline = time.monotonic() + LONG_HOLD
            self._poke(CLEAR, pin)
            while not is_answered() and time.monotonic() < deadline:
                time.sleep(0.1)
            self._poke(SET, pin)
            return is_answered()

        # A pin that was closed before it began to listen is no press, so it may take another.
        self.wait_for(repr(words), try_once, pause=LONG_HOLD / 2)
        self.hear(words)

    def screen(self, save_as=None):
        self._ask("screendump", filename=f"{self._sockets}/screen.ppm")
        with Image.open(f"{self._sockets}/screen.ppm") as picture:
            if save_as:
                picture.save(self.card.folder / f"{save_as}.png")
            return picture.convert("RGB")

    def _poke(self, register, pins):
        print(
            f"writel {self._board.gpio + register:#x} {pins:#x}", file=self._registers, flush=True
        )
        assert self._registers.readline().startswith("OK")

    def _ask(self, command, **arguments):
        print(
            json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True
        )
        reply = next(each for each in map(json.loads, self._monitor) if "event" not in each)
        assert "error" not in reply, reply

    def _connect(self, name):
        return self._lines.enter_context(self._plug_into(name).makefile("rw"))

    def _plug_into(self, name):
        line = self._lines.enter_context(socket.socket(socket.AF_UNIX))
        self.wait_for(f"QEMU's {name}", lambda: line.connect_ex(f"{self._sockets}/{name}") == 0)
        return line
