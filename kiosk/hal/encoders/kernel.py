"""Finding and opening /dev/input/event*, and watching for news from them, on a thread of its own.

Opening or closing a USB device takes tens of milliseconds, which the game cannot spare.
"""

import fcntl
import logging
import os
import select
import struct
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any

from kiosk.errors import KioskError
from kiosk.hal.encoders.device import Device

log = logging.getLogger(__name__)

INPUT = Path("/dev/input")
#: EVIOCSCLOCKID, from linux/input.h. Left alone, events carry the wall clock, which jumps.
SET_CLOCK = 0x400445A0
LOOK_EVERY = 0.5
#: The kernel listens to a joystick only once it is opened, and drops its first 50 ms.
FIRST_REPORT_WITHIN = 0.15


def load_evdev() -> Any:
    try:
        import evdev
    except ImportError:
        raise KioskError(
            "The evdev library, which reads encoders, is missing. Run `sudo apt install "
            "python3-evdev`, and use a venv made with --system-site-packages, as install.sh does."
        ) from None
    return evdev


class EventDevices:
    """The kernel's input devices, kept open and up to date as they are plugged in and out."""

    def __init__(self, wake: Event, take_keyboards: bool) -> None:
        """`take_keyboards` keeps their keys from the console, where Ctrl+C would stop the game."""
        #: Replaced and never changed, so any thread may read it.
        self.devices: tuple[Device, ...] = ()
        self._evdev = load_evdev()
        self._wake = wake
        self._take_keyboards = take_keyboards
        self._news = select.epoll()
        #: By inode, since the next device to be plugged in may get the last one's name.
        self._open: dict[int, tuple[Any, Device]] = {}
        self._passed_over: set[int] = set()
        self._running = True
        self._look()
        self._thread = Thread(target=self._watch, name="encoders", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._running = False
        self._thread.join(4 * LOOK_EVERY)

    def _watch(self) -> None:
        next_look = 0.0
        while self._running:
            if self._news.poll(LOOK_EVERY):
                self._wake.set()
            if time.monotonic() >= next_look:
                next_look = time.monotonic() + LOOK_EVERY
                self._look()
        for handle, _ in self._open.values():
            _close(handle)
        self._news.close()

    def _look(self) -> None:
        present = {}
        for path in sorted(INPUT.glob("event*"), key=lambda path: (len(path.name), path.name)):
            with suppress(FileNotFoundError):
                present[path.stat().st_ino] = path
        self._passed_over &= present.keys()
        gone = [self._open.pop(inode) for inode in self._open.keys() - present.keys()]
        known = self._open.keys() | self._passed_over
        new = [i for i, path in present.items() if i not in known and self._admit(i, path)]
        if new:
            time.sleep(FIRST_REPORT_WITHIN)
        for inode in new:
            with suppress(OSError):
                self._open[inode][1].catch_up()
        if new or gone:
            self.devices = tuple(device for _, device in self._open.values())
            self._wake.set()
        for handle, _ in gone:
            _close(handle)

    def _admit(self, inode: int, path: Path) -> bool:
        """A device that will not open is tried again: udev may not have given it its group yet."""
        handle = None
        with suppress(OSError):
            handle = self._evdev.InputDevice(os.fspath(path))
            device = Device(handle)
            if device.is_joystick or device.has_keys:
                fcntl.ioctl(handle.fd, SET_CLOCK, struct.pack("i", time.CLOCK_MONOTONIC))
                if device.is_keyboard and self._take_keyboards:
                    handle.grab()
                # Edge-triggered, as it is the game's thread that does the reading.
                self._news.register(handle.fd, select.EPOLLIN | select.EPOLLET)
                self._open[inode] = handle, device
                return True
            self._passed_over.add(inode)
        if handle:
            _close(handle)
        return False


def _close(handle: Any) -> None:
    with suppress(OSError):
        handle.close()
