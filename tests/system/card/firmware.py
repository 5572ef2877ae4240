"""What a Pi's firmware would do, since QEMU runs none: choose the files, and fill in the tree."""

import re
import shutil
from base64 import b64encode
from typing import NamedTuple

from tests.system.card.card import WORK, run

SCREEN = (800, 480)


class Board(NamedTuple):
    machine: str
    tree: str
    revision: str
    #: The addresses of its pins' registers, and of QEMU's frame buffer.
    gpio: int
    screen: int = 0x3C100000


PI_3 = Board("raspi3b", "bcm2837-rpi-3-b.dtb", "a02082", 0x3F200000)
PI_4 = Board("raspi4b", "bcm2711-rpi-4-b.dtb", "b03115", 0xFE200000)

DROP_INS = {
    # The emulator is some thirty times slower than a Pi at drawing.
    "kiosk.service": b"[Service]\nTimeoutStartSec=900\nWatchdogSec=300\nTimerSlackNSec=10ms",
    "multi-user.target": b"[Unit]\nWants=debug-shell.service",
}
#: The kernel arguments that the emulator needs besides the card's own.
FOR_QEMU = (
    # QEMU has no GPU, and its watchdog resets the machine as soon as it is started.
    "modprobe.blacklist=vc4,v3d systemd.watchdog_sec=0",
    "systemd.debug_shell=ttyAMA0 systemd.default_timeout_start_sec=900",
    *(
        f"systemd.set_credential_binary=systemd.unit-dropin.{unit}:{b64encode(text).decode()}"
        for unit, text in DROP_INS.items()
    ),
)


def boot_options(card, board, with_kms):
    """Puts the files in the card's folder, and returns QEMU's options for them."""
    config = card.read("config.txt").decode()
    kernel = (re.findall(r"(?m)^kernel=(.+)", config) or ["kernel8.img"])[-1]
    (ramdisk,) = re.findall(r"(?m)^initramfs (\S+)", config)
    for name in (kernel, ramdisk, board.tree):
        (card.folder / name).write_bytes(card.read(name))
    _fill_in(card.folder / board.tree, board)
    arguments = [card.read("cmdline.txt").decode().strip(), *FOR_QEMU]
    left_out = "bcm2835_power_driver_init"
    if with_kms:
        _add_display_driver(card.folder / ramdisk)
        left_out += ",simplefb_driver_init"
    arguments.append(f"initcall_blacklist={left_out}")
    return [
        "-kernel",
        kernel,
        "-initrd",
        ramdisk,
        "-dtb",
        board.tree,
        "-append",
        " ".join(arguments),
    ]


def _fill_in(tree, board):
    def put(kind, node, name, *value):
        run("fdtput", "-p", f"-t{kind}", tree, node, name, *map(str, value))

    width, height = SCREEN
    put("x", "/system", "linux,revision", board.revision)
    cells = int(run("fdtget", tree, "/", "#address-cells"))
    put("u", "/framebuffer", "reg", *[0] * (cells - 1), board.screen, width * height * 4)
    put("s", "/framebuffer", "compatible", "simple-framebuffer")
    put("s", "/framebuffer", "format", "a8r8g8b8")
    for name, value in (("width", width), ("height", height), ("stride", width * 4)):
        put("u", "/framebuffer", name, value)
    # Bluetooth's serial port is not on the header, so it can carry the test's shell.
    run("fdtput", "-r", tree, "/soc/serial@7e201000/bluetooth")
    if board is PI_4:  # QEMU lacks its HDMI block, and has the card where the Wi-Fi should be
        for node in (
            "interrupt-controller@7ef00100",
            "i2c@7ef04500",
            "i2c@7ef09500",
            "clock@7ef00000",
        ):
            put("s", f"/soc/{node}", "status", "disabled")
        run("fdtput", "-d", tree, "/soc/mmc@7e300000", "mmc-pwrseq")


def _add_display_driver(ramdisk):
    """In a second archive after the card's own, whose first program loads all that it finds."""
    driver = max(WORK.glob("drivers/*/simpledrm.ko"), key=lambda path: path.stat().st_mtime)
    (kernel,) = WORK.glob(f"drivers/{driver.parent.name}.tools/usr/lib/modules/*")
    extra = ramdisk.with_name("extra")
    (modules := extra / "modules" / kernel.name).mkdir(parents=True)
    for place, name in enumerate(("drm", "drm_kms_helper", "drm_shmem_helper"), 91):
        packed = kernel / f"kernel/drivers/gpu/drm/{name}.ko.xz"
        (modules / f"{place}.ko").write_bytes(run("xz", "--decompress", "--stdout", packed))
    shutil.copy(driver, modules / "99.ko")
    with ramdisk.open("ab") as file:
        file.write(
            run("find . | cpio --quiet --create --format=newc | gzip -1", shell=True, cwd=extra)
        )
    shutil.rmtree(extra)
