"""The Pi backend. The mock backend is this same assembly on another Platform."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from threading import Event
from time import monotonic
from typing import Any

from gpiozero import Factory
from msgspec import Struct

from kiosk.config import Config
from kiosk.config.names import JOYSTICK_INPUT
from kiosk.config.wiring import own_pins
from kiosk.hal.buses import open_i2c, switch_buses
from kiosk.hal.buttons import Buttons, Source
from kiosk.hal.connectors import screens_present
from kiosk.hal.encoders.buttons import EncoderButtons, Plugged
from kiosk.hal.lamp_boards import BoardLamps, Writer, WriterThread
from kiosk.hal.matrix import MatrixButtons
from kiosk.hal.monitor import Monitor
from kiosk.hal.oled import OledPanel
from kiosk.hal.oled_bus import I2cLink, Link, SpiLink
from kiosk.hal.parts import Clock, Hardware, Lamps, NoLamps, Power, Speaker
from kiosk.hal.pin_buttons import PinButtons
from kiosk.hal.pins import Pins
from kiosk.hal.shift_register import ShiftRegisterLamps
from kiosk.places import require_a_pi
from kiosk.waking import Wake


def systemctl(verb: str) -> str | None:
    command = ["systemctl", "--no-ask-password", verb]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=20, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    return (done.stderr.strip() or "systemctl failed") if done.returncode else None


def event_devices(wake: Event, take_keyboards: bool) -> Plugged:
    from kiosk.hal.encoders.kernel import EventDevices  # Linux only, unlike the mock

    return EventDevices(wake, take_keyboards)


class Platform(Struct, frozen=True):
    """What the drivers stand on. The defaults are a real Pi's."""

    pins: Factory
    clock: Clock = monotonic
    i2c_bus: Callable[[int], Any] = open_i2c
    lamp_writer: Callable[[Callable[[bool], None]], Writer] = WriterThread
    #: Makes an unopened spidev.SpiDev, or None to let luma make it.
    spi_device: Callable[[], object] = lambda: None
    video_driver: str = "kmsdrm"
    #: The screen's own size, or None to ask SDL.
    screen_size: tuple[int, int] | None = None
    hdmi_connected: Callable[[], object] = screens_present
    encoders: Callable[[Event, bool], Plugged] = event_devices
    power: Power = systemctl
    system: Path | None = None


@contextmanager
def pi_platform(config: Config) -> Iterator[Platform]:
    """The real thing, or a KioskError: never mock pins, which on a cabinet would hide a fault."""
    require_a_pi("The pi backend")

    from kiosk.hal import gpio_chip

    factory = gpio_chip.lgpio_factory()
    import lgpio

    switch_buses(config)
    try:
        yield Platform(factory(gpio_chip.header_chip()), system=Path("/"))
    except lgpio.error as error:
        raise gpio_chip.explain(error, [pin for _, pin in own_pins(config)]) from None


@contextmanager
def open_pi(config: Config, speaker: Speaker) -> Iterator[Hardware]:
    with pi_platform(config) as platform, assemble(config, platform, speaker, Random()) as hardware:
        yield hardware


@contextmanager
def assemble(
    config: Config, platform: Platform, speaker: Speaker, coin: Random
) -> Iterator[Hardware]:
    """The drivers that a config asks for. On leaving, the lamps and OLEDs go dark."""
    with ExitStack() as stack:
        wake = Wake()
        pins = Pins(platform.pins)
        stack.callback(pins.close)

        sources: list[Source] = [PinButtons(pins, config.buttons, config.timings, wake)]
        if config.matrix.enabled:
            sources.append(MatrixButtons(pins, config.matrix, config.timings, wake))
        if config.encoder:
            inputs = [name for names in config.encoder.values() for name in names]
            plugged = platform.encoders(wake, not all(map(JOYSTICK_INPUT.fullmatch, inputs)))
            stack.callback(plugged.close)
            sources.append(EncoderButtons(config.encoder, config.joysticks.ports, plugged))

        oleds = {}
        for name, oled in config.oleds.items():
            link: Link = I2cLink(oled, platform.i2c_bus)
            if oled.bus == "spi":
                link = SpiLink(oled, pins, platform.spi_device())
            oleds[name] = OledPanel(name, oled, link)
            stack.callback(oleds[name].close)

        lamps: Lamps = NoLamps()
        if config.lamps.on_pins:
            lamps = ShiftRegisterLamps(pins, config.lamps)
        elif config.lamps.boards:
            lamps = BoardLamps(config.lamps, platform.i2c_bus, platform.lamp_writer)
        stack.callback(lamps.close)

        screen = Monitor(
            config.hdmi, platform.video_driver, platform.screen_size, platform.hdmi_connected
        )
        buttons = Buttons(sources, coin)
        parts = platform.clock, wake, buttons, lamps, speaker, screen, oleds, platform.power
        yield Hardware(*parts, system=platform.system)
