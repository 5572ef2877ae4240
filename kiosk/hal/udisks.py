"""A real USB stick. udisks mounts it, as the polkit rule allows, for the length of one job."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from kiosk.hal.programs import output_of
from kiosk.hal.stick import StickError, Trouble

FILE_SYSTEMS = ("vfat", "exfat")
#: A Mac puts a small FAT partition of this type, which no desktop shows, before the real one.
EFI = "c12a7328-f81f-11d2-ba4b-00a0c93ec93b"
#: Where udisks mounts things. A disk that is in use anywhere else is the system's own.
MEDIA = ("/media/", "/run/media/")

#: A disk or partition, as lsblk describes it.
Device = dict[str, Any]


class UsbStick:
    """The stick that is plugged into a Pi, mounted for one job at a time.

    So it may be pulled whenever no job is running, which is why a restore reads every backup before
    it asks. An automounter would write to sticks that nobody asked about.
    """

    def __init__(self, run: Callable[..., str] = output_of) -> None:
        self._run = run

    def check(self, writing: bool) -> None:
        self._volume(writing)

    @contextmanager
    def mounted(self, writing: bool) -> Iterator[Path]:
        volume = self._volume(writing)
        name = volume["name"]
        try:
            if volume["mountpoint"]:  # by a cabinet that crashed, and perhaps only for reading
                self._udisks("unmount", name)
            self._udisks("mount", name, "--options", "noexec" if writing else "noexec,ro")
            try:
                yield self._mount_point(name)
            except BaseException:
                with suppress(OSError):  # the first error is the one that says why
                    self._udisks("unmount", name)
                raise
            self._udisks("unmount", name)
        except OSError as error:
            if (left := self._named(name)) and left["mountpoint"]:
                raise StickError(Trouble.HELD, f"({error})") from None
            raise StickError.of(error, still_there=left is not None) from None

    def _udisks(self, verb: str, name: str, *options: str) -> None:
        self._run("udisksctl", verb, "--no-user-interaction", "--block-device", name, *options)

    def _mount_point(self, name: str) -> Path:
        if not (place := (self._named(name) or {}).get("mountpoint")):
            raise OSError(f"{name} is not mounted")
        return Path(place)

    def _named(self, name: str) -> Device | None:
        volumes = (volume for stick in self._sticks() for volume in _volumes(stick))
        return next((volume for volume in volumes if volume["name"] == name), None)

    def _volume(self, writing: bool) -> Device:
        sticks = self._sticks()
        if len(sticks) != 1:
            raise StickError(Trouble.SEVERAL if sticks else Trouble.ABSENT)
        usable = [
            volume
            for volume in _volumes(sticks[0])
            if volume["fstype"] in FILE_SYSTEMS and volume["parttype"] != EFI
        ]
        if not usable:
            raise StickError(Trouble.UNFORMATTED)
        largest = max(usable, key=lambda volume: volume["size"])
        if writing and largest["ro"]:
            raise StickError(Trouble.READ_ONLY)
        return largest

    def _sticks(self) -> list[Device]:
        import json  # late, so that start-up need not wait for it

        with suppress(OSError):  # until udev has looked at a new stick, it seems unformatted
            self._run("udevadm", "settle", "--timeout=10")
        columns = "NAME,TRAN,FSTYPE,PARTTYPE,SIZE,RO,MOUNTPOINT"
        try:
            listing = self._run("lsblk", "--json", "--paths", "--bytes", "--output", columns)
        except OSError as error:
            raise StickError(Trouble.FAILED, f"({error})") from None
        return list(filter(_is_a_stick, json.loads(listing)["blockdevices"]))


def _volumes(disk: Device) -> list[Device]:
    """Some sticks have no partitions."""
    return [disk, *disk.get("children", ())]


def _is_a_stick(disk: Device) -> bool:
    """An empty card reader has no size, and a Pi may have booted from USB."""
    places = filter(None, (volume["mountpoint"] for volume in _volumes(disk)))
    return disk["tran"] == "usb" and disk["size"] > 0 and all(p.startswith(MEDIA) for p in places)
