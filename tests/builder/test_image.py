"""The parts of `make image` that need no root: judging a base, the papers, and switching buses."""

import csv
import hashlib
import json
import lzma
import os
import shutil
import socket
import subprocess
import sys
from threading import Thread

import pytest

from kiosk.config import load_config
from kiosk.hal.buses import switch_buses
from tests.builder.scratch_pi import REPO, write
from tests.playing import BUILDS

TOOLS = {"PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
LITE = {
    "etc/rpi-issue": "Generated using pi-gen, 1a2b3c, stage2",
    "etc/shadow": "root:*:1::::::\npi:!:1::::::\n",
    "usr/lib/os-release": "VERSION_CODENAME=trixie\n",
    "usr/lib/aarch64-linux-gnu/libc.so.6": "",
}
needs_disk_tools = pytest.mark.skipif(
    not all(shutil.which(tool, path=TOOLS["PATH"]) for tool in ("sfdisk", "mkfs.vfat", "mcopy")),
    reason="fdisk, dosfstools or mtools is not installed",
)


def run(*command, **options):
    return subprocess.run(
        command, env=os.environ | TOOLS, capture_output=True, text=True, **options
    )


def base(folder, changes=(), boot=("config.txt", "kernel8.img"), more="", size=8):
    for name, text in (LITE | dict(changes)).items():
        if text is not None:
            write(folder / "root" / name, text)
    with (image := folder / "base.img").open("wb") as file:
        file.truncate(8 << 20)
    run("sfdisk", image, input=f"1MiB,2MiB,c\n3MiB,4MiB,83\n{more}", check=True)
    run("mkfs.vfat", "--offset=2048", image, "2048", check=True)
    for name in boot:
        run("mcopy", "-i", f"{image}@@1M", "-", f"::{name}", input="", check=True)
    run("mke2fs", "-text4", f"-Eoffset={3 << 20}", "-d", folder / "root", image, "4M", check=True)
    os.truncate(image, size << 20)
    return image


def verdict(image):
    done = run(REPO / "image/check_base.sh", image, "lite.img.xz")
    assert done.returncode == len(done.stderr.splitlines())
    return done.stderr


@needs_disk_tools
@pytest.mark.parametrize(
    ("difference", "said"),
    [
        ({}, None),
        ({"more": "7MiB,1MiB,83"}, "does not have just a boot partition and a system"),
        ({"size": 5}, "is cut short"),
        ({"boot": ["config.txt"]}, "has no kernel8.img"),
        ({"changes": {"etc/rpi-issue": None}}, "is not Raspberry Pi OS"),
        ({"changes": {"etc/rpi-issue": "Generated using pi-gen, 1, stage4"}}, "has a desktop"),
        ({"changes": {"usr/lib/aarch64-linux-gnu/libc.so.6": None}}, "is 32-bit"),
        ({"changes": {"usr/lib/os-release": "VERSION_CODENAME=bookworm"}}, "is another release"),
        ({"changes": {"etc/ssh/ssh_host_ed25519_key": ""}}, "has been booted"),
        ({"changes": {"etc/shadow": "root:*:1\npi:$y$j9T$salt$hash:1"}}, "has a password"),
    ],
)
def test_a_base_that_is_not_as_expected_gets_one_line(tmp_path, difference, said):
    line = verdict(base(tmp_path, **difference))
    assert f"lite.img.xz {said}" in line if said else line == ""


def test_so_does_a_file_of_another_kind():
    assert "is not a card image" in verdict(REPO / "README.md")


def test_the_papers_describe_the_image(tmp_path):
    root, card, stem = tmp_path / "root", tmp_path / "card.img", tmp_path / "dice kiosk-1.0"
    entry = "Package: {}\nStatus: {}\nVersion: 1\n\n".format
    status = entry("a", "install ok installed") + entry("b", "install ok installed")
    write(root / "var/lib/dpkg/status", status + entry("gone", "deinstall ok config-files"))
    write(
        root / "usr/share/doc/a/copyright", "License: MIT\n text\n\nLicense: GPL-2+\nLicense: MIT"
    )
    metadata = "Name: c\nVersion: 2\nClassifier: License :: OSI Approved :: BSD License\n"
    write(
        root / "opt/dice-kiosk/releases/1/lib/python3.13/site-packages/c-2.dist-info/METADATA",
        metadata,
    )
    card.write_bytes(b"card" * 999)
    (packed := tmp_path / "dice kiosk-1.0.img.xz").write_bytes(lzma.compress(card.read_bytes()))
    run(sys.executable, REPO / "image/papers.py", root, card, stem, check=True)

    run("sha256sum", "--check", f"{packed}.sha256", cwd=tmp_path, check=True)
    assert list(csv.reader((tmp_path / "dice kiosk-1.0.packages.csv").read_text().splitlines()))[
        1:
    ] == [
        ["apt", "a", "1", "GPL-2+; MIT"],
        ["apt", "b", "1", "see /usr/share/doc/b/copyright"],
        ["pip", "c", "2", "BSD License"],
    ]
    manifest = json.loads((tmp_path / "dice kiosk-1.0.rpi-imager-manifest").read_text())
    (image,) = manifest["os_list"]
    assert image["url"] == packed.as_uri() and image["extract_size"] == 3996
    assert image["extract_sha256"] == hashlib.sha256(card.read_bytes()).hexdigest()
    assert {tag for pi in manifest["imager"]["devices"] for tag in pi["tags"]} == {
        *image["devices"]
    }


@pytest.mark.parametrize(
    ("build", "unbound", "probed"),
    [
        ("simple", {"i2c", "spi", "serial"}, ""),
        ("full", {"spi"}, "fe804000.i2c\n"),
        ("usb", set(), "fe804000.i2c\n"),
    ],
)
def test_the_buses_are_switched_for_a_config(tmp_path, build, unbound, probed):
    """The real script answers the real client, on a /sys made of files."""
    platform = tmp_path / "sys/bus/platform"
    write(platform / "drivers_probe", "")
    for name in ("fe804000.i2c", "fe204000.spi", "fe215040.serial", "fef04500.i2c"):
        write(platform / "devices" / name / "driver_override", "")
        if name != probed.strip():
            write(platform / "devices" / name / "driver/unbind", "")

    def answer():
        script = REPO / "systemd/files/usr/local/lib/dice-kiosk/switch-buses.sh"
        with listener.accept()[0] as line:
            only_builtins = {"DICE_KIOSK_ROOT": str(tmp_path), "PATH": os.devnull}
            subprocess.run(["/bin/sh", script], stdin=line, stdout=line, env=only_builtins)

    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(tmp_path / "s"))
        listener.listen()
        Thread(target=answer, daemon=True).start()
        switch_buses(load_config(BUILDS[build]), tmp_path / "s")
    let_go = (file.read_text() for file in platform.glob("devices/*/driver/unbind"))
    assert {name.strip().partition(".")[2] for name in let_go if name} == unbound
    assert (platform / "drivers_probe").read_text() == probed
