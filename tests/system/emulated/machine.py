"""An emulated machine with a Zero 2 W's memory and no network, and what can be done to it."""

import array
import json
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.playing import ROOT

WORK = ROOT / "build/system"
DISKS = Path(__file__).with_name("disks.sh")
#: Far longer than anything needs, even with the emulator some 30 times slower than its host.
PATIENCE = 240


def wait_for(what, condition, pause=0.3):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
    return found


class Disk:
    """A copy of an installed system, to be changed while the machine is off."""

    def __init__(self, name, folder):
        self.path = folder / "disk.img"
        subprocess.run(["cp", "--sparse=always", WORK / f"{name}.img", self.path], check=True)

    def run(self, script, text=""):
        command = [DISKS, "run", self.path, "bash", "-ec", script]
        return subprocess.run(command, input=text, text=True, stdout=-1, check=True).stdout

    def write(self, path, text):
        self.run(f"install -D --mode=644 /dev/stdin {path}", text)


class Machine:
    def __init__(self, disk, screen, memory, more_options=()):
        self._folder = folder = disk.path.parent
        self._lines = ExitStack()
        # A socket's path has to be short.
        self._sockets = self._lines.enter_context(TemporaryDirectory())
        # Not -cpu max: Mesa's compiled shaders crash on QEMU 7.2's AVX. Without an EDID the
        # kernel offers the usual television modes beside the screen's own.
        options = f"""
            -accel tcg -cpu Nehalem -smp 2 -m {memory} -nic none -display none -vga none -no-reboot
            -kernel {WORK}/kernel/vmlinux -initrd {WORK}/kernel/initrd
            -drive file={disk.path},format=raw,if=virtio
            -audiodev wav,id=jack,path=jack.wav
            -device intel-hda -device hda-output,audiodev=jack
            -audiodev wav,id=usb,path=usb.wav -audiodev wav,id=usb-again,path=usb-again.wav
            -device qemu-xhci
            -device virtio-serial
            -chardev socket,id=agent,path={self._sockets}/agent,server=on,wait=off
            -device virtserialport,chardev=agent,name=agent
            -serial file:console.log -qmp unix:{self._sockets}/monitor,server=on,wait=off
        """.split()
        options += more_options
        if screen:
            options += ["-device", "virtio-gpu-pci,edid=off,xres={},yres={}".format(*screen)]
        command_line = (
            "console=ttyS0 quiet mitigations=off no_timer_check init_on_alloc=0 apparmor=0"
        )
        self._qemu = subprocess.Popen(
            [
                "setpriv",
                "--pdeathsig=KILL",
                "qemu-system-x86_64",
                *options,
                "-append",
                command_line,
            ],
            cwd=folder,
            stdin=subprocess.DEVNULL,
        )
        self._monitor, self._agent = self._connect("monitor"), self._connect("agent")
        self._monitor.readline()
        self.monitor("qmp_capabilities")

    @property
    def is_on(self):
        return self._qemu.poll() is None

    def cut_power(self):
        """Whatever the guest has not yet sent to its disk is lost."""
        self._qemu.kill()
        self._qemu.wait()
        self._lines.close()

    # The emulator's own controls.

    def monitor(self, command, **arguments):
        reply = _ask(self._monitor, {"execute": command, "arguments": arguments})
        while "event" in reply:
            reply = json.loads(self._monitor.readline())
        assert "error" not in reply, reply
        return reply["return"]

    def plug(self, driver, **properties):
        self.monitor("device_add", driver=driver, id=driver, **properties)

    def unplug(self, driver):
        self.monitor("device_del", id=driver)

    def screen(self):
        self.monitor("screendump", filename=f"{self._sockets}/screen.ppm")
        with Image.open(f"{self._sockets}/screen.ppm") as picture:
            return picture.convert("RGB")

    def listen(self, card):
        """Returns a function that says whether that card has made a sound since now."""
        recording = self._folder / f"{card}.wav"
        recording.touch()
        start = max(44, recording.stat().st_size // 2 * 2)

        def heard():
            data = recording.read_bytes()[start:]
            return max(array.array("h", data[: len(data) // 2 * 2]), default=0) > 100

        return heard

    # Inside it, as root.

    def try_to_run(self, command):
        return _ask(self._agent, ["run", command])["result"]

    def run(self, command):
        status, output = self.try_to_run(command)
        assert status == 0, f"{command}: {output}"
        return output.strip()

    def write(self, steps):
        """Each step is a file, the bytes to write to it, and the seconds to wait afterwards."""
        reply = _ask(self._agent, ["write", [(f, data.hex(), wait) for f, data, wait in steps]])
        assert "error" not in reply, reply

    def service(self, fact):
        return self.run(f"systemctl show --value --property={fact} kiosk")

    def journal(self):
        return self.run("journalctl --unit=kiosk --boot --no-pager --output=short-monotonic")

    def wait_for_log(self, words, times=1):
        wait_for(repr(words), lambda: self.journal().count(words) >= times, pause=1)

    def wait_until_playing(self):
        ask = "systemctl is-active --quiet kiosk"
        wait_for("the service", lambda: self.try_to_run(ask)[0] == 0, pause=2)

    def _connect(self, name):
        line = self._lines.enter_context(socket.socket(socket.AF_UNIX))
        line.settimeout(PATIENCE)
        wait_for(f"QEMU's {name}", lambda: line.connect_ex(f"{self._sockets}/{name}") == 0)
        return self._lines.enter_context(line.makefile("rw"))


def _ask(line, request):
    print(json.dumps(request), file=line, flush=True)
    return json.loads(line.readline())
