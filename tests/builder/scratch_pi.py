"""A Raspberry Pi OS made of a folder and stand-ins, for install.sh to run against."""

import shutil
import subprocess
import sys
from pathlib import Path

REPO = Path(__file__).parents[2]
STAND_IN = Path(__file__).with_name("stand_in.sh")

# These are the whole PATH, so the real apt-get, useradd and systemctl cannot be reached.
REAL = (
    "bash cat chmod dirname env find grep install ln mkdir mktemp readlink rm sed sha256sum sort "
    "touch"
)
STOOD_IN = (
    "apt-get chgrp cp dpkg flock getent groupadd id journalctl loginctl modprobe mv raspi-config "
    "runuser sync systemctl udevadm useradd userdel usermod"
)

PI_4 = "Revision\t: c03114\nSerial\t\t: 10000000a1b2c3d4\n"
CONFIG_TXT = "dtoverlay=vc4-kms-v3d\n[pi5]\ndtoverlay=nospi10\n"
CMDLINE_TXT = "console=serial0,115200 console=tty1 root=/dev/mmcblk0p2 rootwait\n"


class ScratchPi:
    def __init__(self, folder, boot="boot/firmware"):
        self.root, self.checkout = folder / "root", folder / "my checkout"
        self.bin, self.state, self.tmp = folder / "bin", folder / "state", folder / "tmp"
        self.boot = self.root / boot
        #: Shared with the other Pis that this process makes.
        self.answers = folder.parent / "answers"
        self.answers.mkdir(exist_ok=True)
        self.config = self.root / "etc/dice-kiosk/kiosk.toml"
        self.unit = self.root / "etc/systemd/system/kiosk.service"
        self.rule = self.root / "etc/polkit-1/rules.d/50-dice-kiosk.rules"
        self.data = self.root / "var/lib/dice-kiosk"
        self.scores = self.data / "kiosk.db"
        self.mounts = self.root / "proc/self/mounts"
        self.passwd = self.root / "etc/passwd"

        for empty in (self.bin, self.state, self.tmp, self.root / "run", self.root / "usr/bin"):
            empty.mkdir(parents=True)
        write(self.boot / "config.txt", CONFIG_TXT)
        write(self.boot / "cmdline.txt", CMDLINE_TXT)
        write(self.root / "proc/cpuinfo", PI_4)
        write(self.mounts, "/dev/mmcblk0p2 / ext4 rw,noatime 0 0\n")
        write(self.passwd, "root:x:0:0:root:/root:/bin/bash\n")
        write(self.root / "etc/group", "video:x:44:\naudio:x:29:\n")
        for tool in REAL.split():
            (self.bin / tool).symlink_to(shutil.which(tool))
        for tool in STOOD_IN.split():
            (self.bin / tool).symlink_to(STAND_IN)
        (self.root / "usr/bin/python3").symlink_to(STAND_IN)

        for part in ("systemd", "hardware", "installer"):
            drawings = shutil.ignore_patterns("*.svg", "*.dxf", "kit")
            shutil.copytree(REPO / part, self.checkout / part, ignore=drawings)
        shutil.copy(REPO / "install.sh", self.checkout)
        for name in ("pyproject.toml", "README.md", "requirements.lock", "requirements-build.lock"):
            write(self.checkout / name, "")
        self.check_out("one")

    def become(self, other):
        """Take on all that another has, which is far quicker than installing it again."""
        for part in ("root", "checkout", "state"):
            shutil.rmtree(getattr(self, part))
            shutil.copytree(getattr(other, part), getattr(self, part), symlinks=True)
        write(self.state / "calls", other.calls.replace(str(other.root), str(self.root)))
        for link in [path for path in self.root.rglob("*") if path.is_symlink()]:
            if (target := link.readlink()).is_relative_to(other.root):
                link.unlink()
                link.symlink_to(self.root / target.relative_to(other.root))
        return self

    def check_out(self, version):
        """With "crashes" in its name it will not start; with "migrates" it rewrites the data."""
        write(self.checkout / "kiosk/version", version)
        for name, comment in (("kiosk.service", "#"), ("50-dice-kiosk.rules", "//")):
            shipped = (REPO / "systemd" / name).read_text()
            write(self.checkout / "systemd" / name, f"{shipped}{comment} {version}\n")

    def install(self, *options, status=0, **conditions):
        """Run install.sh and return what it printed. See stand_in.sh for the conditions."""
        write(self.state / "calls", "")
        script = self.checkout / "install.sh"
        done = subprocess.run(
            # Under nohup a hang-up is ignored, and a shell cannot trap what it began by ignoring.
            [shutil.which("env"), "--default-signal=HUP", "bash", script, *options],
            env={
                "PATH": str(self.bin),
                "TMPDIR": str(self.tmp),
                "DICE_KIOSK_ROOT": str(self.root),
                "REAL_PYTHON": sys.executable,
                "STAND_IN": str(STAND_IN),
                "ANSWERS": str(self.answers),
                **conditions,
            },
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == status, done.stdout
        assert "command not found" not in done.stdout
        assert not list(self.tmp.iterdir())
        return done.stdout

    def reboot(self):
        for file in (self.root / "run").iterdir():
            file.unlink()

    @property
    def calls(self):
        return (self.state / "calls").read_text()

    @property
    def running(self):
        """The version that the service is running, if any."""
        file = self.state / "running"
        return file.read_text().strip() if file.exists() else None

    @property
    def enabled(self):
        return (self.state / "enabled").exists()

    @property
    def versions(self):
        """Those that are on the card."""
        return sorted(file.read_text() for file in self.root.glob("opt/*/releases/*/version"))

    def beside_data(self):
        """The scores in each copy of the data, and in each folder put aside."""
        found = self.data.parent.glob("dice-kiosk.*/**/kiosk.db")
        return {str(file.parent).partition("/dice-kiosk.")[2]: file.read_text() for file in found}

    def files(self):
        """Everything that would outlast a reboot: path → content, or a link's target."""
        return {
            str(path.relative_to(self.root)): (
                path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()
            )
            for path in self.root.rglob("*")
            if path.parent != self.root / "run"
        }


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
