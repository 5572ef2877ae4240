"""The doctor's checks. Each says what it found, or raises a KioskError with cause and cure."""

import os
import shutil
import sys
from collections.abc import Callable, Container, Iterator
from contextlib import closing, suppress
from pathlib import Path

from kiosk import places
from kiosk.config import Config, load_config
from kiosk.config.names import JOYSTICK_INPUT, joysticks_used
from kiosk.config.wiring import SPI_PINS, own_pins
from kiosk.diagnosis import picture
from kiosk.diagnosis.retrying import CANNOT_START
from kiosk.diagnosis.system import Fault, System
from kiosk.diagnosis.trials import PASSED
from kiosk.errors import Finding, KioskError
from kiosk.hal import gpio_chip, vitals
from kiosk.hal.buses import HEADER_PORT, i2c_number
from kiosk.hal.encoders.keys import KEY_CODES
from kiosk.hal.encoders.seats import Seats, by_port
from kiosk.hal.lamp_boards import silent_boards
from kiosk.hal.oled_bus import BUS_ERRORS, I2cLink
from kiosk.hal.sound_cards import best_outputs, sound_cards
from kiosk.store import remote
from kiosk.store.faults import LOW_VOLTAGE, OVERHEATED
from kiosk.text.words import Message

FAST_I2C = 400_000
#: How many of the newest faults are looked at for a weak supply, or for heat.
NOTED_AMONG = 5
LEAST_FREE_BYTES = 10 * 1024 * 1024
# Bits of `vcgencmd get_throttled`.
LOW_VOLTAGE_NOW, LOW_VOLTAGE_SINCE_BOOT = 1 << 0, 1 << 16
REINSTALL = "Run `sudo ./install.sh` again, then reboot."

OFF, NONE, UNKNOWN = "off in the config", "none in the config", "it cannot be measured here"
NO_OLEDS = "none answers, so HDMI plays alone; if you fitted any, check their four wires"
#: The kinds of those findings that are neither a fault nor a plain pass.
KINDS = {OFF: "unused", NONE: "unused", UNKNOWN: "unknown", NO_OLEDS: "no oleds"}


class Doctor:
    """Checks a Pi and its installation, and gives a `Finding` for each check."""

    def __init__(self, system: System, config_file: Path | None, data_folder: Path) -> None:
        self._system = system
        self._dev = system.root / "dev"
        self._config_file = config_file
        self._data_folder = data_folder
        self._config = Config()

    def examine(self, only: Container[str] | None = None) -> Iterator[Finding]:
        checks: dict[str, Callable[[], str]] = {
            "config": self._check_config,  # first, as the others go by it
            "model": self._model,
            "pin library": self._pin_library,
            "gpio chip": lambda: f"/dev/gpiochip{gpio_chip.header_chip(self._dev)}",
            "permissions": self._permissions,
            "buses": self._buses,
            "pins": self._pins,
            "i2c speed": self._i2c_speed,
            "oled addresses": self._oleds,
            "lamp boards": self._lamp_boards,
            "encoders": self._encoders,
            "video driver": self._if_hdmi(picture.check_driver),
            "hdmi": self._if_hdmi(picture.check_screen),
            "audio": self._audio,
            "under-voltage": self._voltage,
            "temperature": self._temperature,
            "data folder": self._data,
            "service": self._service,
        }
        for name, check in checks.items():
            if only is not None and name not in only:
                continue
            try:
                detail = check()
                yield Finding(name, True, detail, kind=KINDS.get(detail, ""))
            except KioskError as error:
                cause, cure = error.cause_and_cure
                if self._system.asked_by_root:
                    cure = cure.replace("sudo ", "")
                yield Finding(
                    name, False, cause, cure, error.kind if isinstance(error, Fault) else ""
                )

    @property
    def _i2c_numbers(self) -> set[int | None]:
        """Of the buses in use. None is the header's, if that is off."""
        ports = {oled.port for oled in self._config.oleds.values() if oled.bus == "i2c"}
        ports |= {HEADER_PORT} if self._config.lamps.boards else set()
        return {i2c_number(port, self._system.root) for port in ports}

    @property
    def _bus_devices(self) -> list[str]:
        on_spi = (oled for oled in self._config.oleds.values() if oled.bus == "spi")
        on_i2c = (f"i2c-{number}" for number in self._i2c_numbers if number is not None)
        return [*on_i2c, *(f"spidev0.{oled.chip_select}" for oled in on_spi)]

    def _check_config(self) -> str:
        self._config = load_config(self._config_file)
        return str(self._config_file or "none, so the full build's defaults")

    def _model(self) -> str:
        if model := places.pi_model(self._system.root / "proc/device-tree/model"):
            return model
        raise KioskError("This is not a Raspberry Pi. Run `kiosk` to play in a window instead.")

    def _pin_library(self) -> str:
        self._system.load_pin_library()
        return "gpiozero on lgpio"

    def _permissions(self) -> str:
        patterns = ["gpiochip*", *self._bus_devices] + ["dri/card*"] * self._config.hdmi.enabled
        patterns += ["input/event*"] * bool(self._config.encoder)
        patterns += ["snd/*C*"] * self._config.sound.enabled
        user = self._system.user().pw_name
        for device in (path for pattern in patterns for path in sorted(self._dev.glob(pattern))):
            if not self._system.may_use(device):
                cure = f"sudo usermod -aG {device.group()} {user}"
                raise KioskError(f"{user} may not use {device}. Run `{cure}`, then reboot.")
        return f"{user} may use every device present"

    def _buses(self) -> str:
        on_pi_os = self._system.is_raspberry_pi_os
        # On Debian it is the service that switches them.
        restart = "Run `sudo systemctl restart kiosk`."
        if None in self._i2c_numbers:
            raise KioskError(f"The header's I²C bus is off. {REINSTALL if on_pi_os else restart}")
        for device in (name for name in self._bus_devices if not (self._dev / name).exists()):
            cure = REINSTALL if on_pi_os else restart
            if device.startswith("spi") and not on_pi_os:
                cure = "Debian's device tree leaves SPI out, so use the card image, or I²C."
            raise KioskError(f"/dev/{device} is missing, so that bus is off. {cure}")
        plain = {pin for _, pin in own_pins(self._config)}
        i2c = self._dev / f"i2c-{i2c_number(1, self._system.root)}"
        for bus, pins, on, switch in (
            ("SPI", set(SPI_PINS.values()), (self._dev / "spidev0.0").exists(), "do_spi 1"),
            ("I²C", {2, 3}, i2c.exists(), "do_i2c 1"),
            ("The serial port", {14, 15}, self._serial_is_on(), "do_serial_hw 1"),
        ):
            if on and plain & pins:
                cure = f"Run `sudo raspi-config nonint {switch}`, then reboot."
                cause = f"{bus} is on, and claims GPIO{min(plain & pins)}"
                raise KioskError(f"{cause}. {cure if on_pi_os else restart}")
        return f"{', '.join(self._bus_devices) or 'none needed'}; none claims a pin in use"

    def _serial_is_on(self) -> bool:
        if not self._system.is_raspberry_pi_os:  # Debian has the mini UART there, under no set name
            return any(self._system.root.glob("sys/bus/platform/devices/*215040.serial/driver"))
        # A Pi 5's serial0 is normally its own debug socket, ttyAMA10, and not on the header.
        serial = self._dev / "serial0"
        return serial.exists() and serial.resolve().name != "ttyAMA10"

    def _i2c_speed(self) -> str:
        speeds = []
        for port in self._i2c_numbers:
            stated = self._system.read(f"sys/bus/i2c/devices/i2c-{port}/of_node/clock-frequency")
            hertz = int.from_bytes(stated)
            if 0 < hertz < FAST_I2C and not self._system.is_raspberry_pi_os:
                return f"{hertz // 1000} kHz, which Debian cannot change; the card image has 400"
            if 0 < hertz < FAST_I2C:
                raise KioskError(
                    f"I²C runs at {hertz // 1000} kHz, so all that is on it will lag. Put "
                    f"dtparam=i2c_arm_baudrate={FAST_I2C} in /boot/firmware/config.txt and reboot."
                )
            speeds.append(f"{hertz // 1000} kHz" if hertz else "not stated by the kernel")
        return ", ".join(speeds) or "nothing is on I²C"

    def _pins(self) -> str:
        pins = [pin for _, pin in own_pins(self._config)]
        try:
            owners = gpio_chip.pin_owners(pins, self._system.root)
        except (KioskError, OSError):
            return "not known until the gpio chip can be opened"
        playing = self._system.is_active(places.SERVICE)
        # lgpio's come last: a service that cannot start holds some for a moment at each try.
        for pin, owner in sorted(owners.items(), key=lambda held: held[1] == gpio_chip.LGPIO_NAME):
            if not (playing and owner == gpio_chip.LGPIO_NAME):
                raise gpio_chip.busy(pin, owner)
        return f"{len(pins)} in the config; nothing else holds any"

    def _oleds(self) -> str:
        found, silent = [], {}
        for name, oled in self._config.oleds.items():
            if oled.bus == "spi":
                found.append(f"{name} is on SPI, where nothing answers")
                continue
            with closing(I2cLink(oled, self._system.open_bus)) as link:
                try:
                    link.reach()
                    found.append(f"{name} at {link}")
                except BUS_ERRORS:
                    silent[name] = f"{name} at {link}"
        if silent and not found and self._config.hdmi.enabled:
            return NO_OLEDS
        for name, place in silent.items():
            raise Fault(
                name,
                f"Nothing answers for {place}. Check its four wires and its address, or set "
                f"enabled = false under [{name}]. Some 2.42-inch modules never answer, or need "
                "their RES pin wired: see docs/troubleshooting.md.",
            )
        return "; ".join(found) or NONE

    def _lamp_boards(self) -> str:
        lamps = self._config.lamps
        if not lamps.boards:
            return NONE
        for number in silent_boards(lamps, self._system.open_bus):
            raise KioskError(
                f"Nothing answers for lamp board {number} at 0x{lamps.boards[number - 1]:02X}. "
                "Check the lead that goes into it, and the cuts that give it its address."
            )
        return f"all {len(lamps.boards)} answer"

    def _encoders(self) -> str:
        bindings = self._config.encoder
        if not bindings:
            return NONE
        devices = self._system.encoders()
        wanted = joysticks_used(name for names in bindings.values() for name in names)
        seats = Seats(wanted, self._config.joysticks.ports).deal(devices)
        found = [f'{seats[d]} at "{port}"' for port, d in by_port(devices).items() if d in seats]
        keyboard = any(device.is_keyboard for device in devices)
        for control, names in bindings.items():
            if not any(name in KEY_CODES or JOYSTICK_INPUT.fullmatch(name) for name in names):
                raise KioskError(
                    f'{control.label} is on "{names[0]}", which no key sends by itself. Name the '
                    'key, such as "equals" or "kp_plus", or run `sudo kiosk wiring --learn`.'
                )
            needs = {n.partition(".")[0] if JOYSTICK_INPUT.fullmatch(n) else "" for n in names}
            if needs.isdisjoint(seats.values()) and not (keyboard and "" in needs):
                missing = " or ".join(sorted(need or "a keyboard" for need in needs))
                raise KioskError(
                    f"{control.label} is on {missing}, which is not plugged in. "
                    "Plug it in, or run `sudo kiosk wiring --learn` for what is."
                )
        return ", ".join(sorted(found) + ["a keyboard"] * keyboard)

    def _if_hdmi(self, check: Callable[[System], str]) -> Callable[[], str]:
        return lambda: check(self._system) if self._config.hdmi.enabled else OFF

    def _audio(self) -> str:
        sound, root = self._config.sound, self._system.root
        if not sound.enabled:
            return OFF
        names = ", ".join(f'"{card.output.name}"' for card in sound_cards(root))
        outputs = best_outputs(sound.device, root)
        if names and sound.device and not outputs:
            raise KioskError(
                f'There is no output "{sound.device}". Under [sound], set device to "" to let the '
                f"cabinet choose, or to one of {names}."
            )
        with suppress(KioskError):  # the data has a check of its own
            if chosen := remote.read(self._data_folder).settings.sound_output:
                outputs = best_outputs(chosen, root) + outputs
        trouble = "there is no sound card, or only one for a screen that is not there"
        for output in outputs:
            trouble = PASSED if output.is_playing else self._system.trial("sound", output.alsa)
            if trouble == PASSED:
                return f'plays on "{output.name}", of {names}'
        listing = f" The outputs are {names}." if names else ""
        raise KioskError(
            f"The cabinet is silent: {trouble}. Connect an HDMI screen with speakers or a USB "
            f"sound adapter, or set enabled = false under [sound].{listing}"
        )

    def _voltage(self) -> str:
        answer = self._system.run("vcgencmd", "get_throttled").partition("throttled=")[2]
        dipped = int(answer or "0", 16) & (LOW_VOLTAGE_NOW | LOW_VOLTAGE_SINCE_BOOT)
        is_low = vitals.is_short_of_power(self._system.root)
        if dipped or is_low or self._was_noted(LOW_VOLTAGE):
            raise KioskError(
                "The supply has dipped too low. "
                "Use the official supply, and give the lamps their own."
            )
        return UNKNOWN if is_low is None and not answer else "none of late"

    def _temperature(self) -> str:
        degrees = vitals.temperature(self._system.root)
        if (degrees or 0) >= vitals.TOO_HOT or self._was_noted(OVERHEATED):
            raise KioskError(
                f"The Pi has been at {vitals.TOO_HOT} °C or more. "
                "Clear the air holes, and fit a heat sink or a fan."
            )
        return UNKNOWN if degrees is None else f"{degrees:.0f} °C"

    def _was_noted(self, fault: Message) -> bool:
        """Whether the game has met it, even before a reboot, and the operator is yet to be told."""
        with suppress(KioskError):  # the data has a check of its own
            records = remote.read(self._data_folder)
            return bool(records.notice) and fault in records.faults[-NOTED_AMONG:]
        return False

    def _data(self) -> str:
        folder = self._data_folder
        if places.forgets_at_boot(folder, self._system.root / "proc/self/mounts"):
            if (self._system.root / places.SD_CARD_MARKER.relative_to("/")).exists():
                cure = "Tap RESET, and choose Restore from stick, or Mend the SD card."
                raise Fault("damaged", f"The card's data partition is beyond repair. {cure}")
            cure = "Turn it off, then reboot."
            if self._system.is_raspberry_pi_os:
                cure = "Run `sudo raspi-config nonint disable_overlayfs`, then reboot."
            raise KioskError(
                f"The overlay file system is on, so scores vanish at each boot. {cure}"
            )
        if not folder.is_dir():
            return f"{folder} will be made at the first start"
        self._require_access(folder, [folder, *folder.glob("kiosk.db"), *folder.glob("backups")])
        if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
            how = ", for instance with `sudo apt clean`" if sys.platform == "linux" else ""
            raise KioskError(f"The disk is full. Make room{how}.")
        return f"{folder}; top scores held: {remote.read(folder).top_count}"

    def _require_access(self, folder: Path, paths: list[Path]) -> None:
        if sys.platform == "win32":  # it has no owners and groups to go by
            if not all(os.access(path, os.W_OK) for path in paths):
                raise KioskError(f"{folder} is read-only. Untick Read-only in its Properties.")
        elif not all(map(self._system.may_use, paths)):
            user = self._system.user().pw_name
            raise KioskError(
                f"{user} cannot write in {folder}. Run `sudo chown -R {user}: {folder}`."
            )

    def _service(self) -> str:
        if self._system.run("systemctl", "is-enabled", places.SERVICE) != "enabled":
            raise KioskError(f"The service is not set to start at boot. {REINSTALL}")
        status = self._system.service_fact("StatusText")
        if status.startswith(CANNOT_START):
            raise KioskError(status)
        if not self._system.is_active(places.SERVICE):
            raise KioskError(
                "The service is not running. "
                "Run `sudo systemctl start kiosk`, and read `journalctl -u kiosk -b`."
            )
        return "enabled and running"
