"""An SD card with the image written on it, as a file."""

import hashlib
import json
import subprocess

from tests.playing import ROOT

WORK = ROOT / "build/image"
#: QEMU wants a power of two.
SIZE = 2**31


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def the_image(folder=ROOT / "dist"):
    return max(folder.glob("dice-kiosk-*[0-9s].img.xz"), key=lambda path: path.stat().st_mtime)


class SdCard:
    def __init__(self, image, folder):
        self.folder, self.path = folder, folder / "card.img"
        with self.path.open("wb") as card:
            subprocess.run(["xz", "--decompress", "--stdout", image], stdout=card, check=True)
            card.truncate(SIZE)

    def partition(self, number):
        """Its start and its size, in bytes."""
        table = json.loads(run("/sbin/sfdisk", "--json", self.path))["partitiontable"]
        return [512 * table["partitions"][number - 1][fact] for fact in ("start", "size")]

    def digest(self, number):
        start, size = self.partition(number)
        with self.path.open("rb") as card:
            card.seek(start)
            return hashlib.sha256(card.read(size)).hexdigest()

    def wreck_data(self):
        """Every superblock, the spare ones too."""
        start, size = self.partition(3)
        with self.path.open("r+b") as card:
            for group in range(start, start + size, 2**27):
                card.seek(group)
                card.write(b"junk" * 2**16)

    def put_data(self, name, source):
        """Copies a file into a new folder of the data partition."""
        partition = f"{self.path}?offset={self.partition(3)[0]}"
        commands = f"mkdir {name.partition('/')[0]}\nwrite {source} {name}\n"
        run("/sbin/debugfs", "-w", "-f", "-", partition, input=commands.encode())

    # The boot partition, as any computer sees it.

    def read(self, name):
        return run("mtype", "-i", f"{self.path}@@{self.partition(1)[0]}", f"::{name}")

    def write(self, name, content):
        run(
            "mcopy",
            "-o",
            "-i",
            f"{self.path}@@{self.partition(1)[0]}",
            "-",
            f"::{name}",
            input=content,
        )
