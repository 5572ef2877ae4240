"""Dice Kiosk: an arcade cabinet that plays Number Knockout and Ten Thousand.

On a Raspberry Pi this runs the cabinet. Elsewhere it opens a window or, with no screen,
starts the text console.
"""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import partial
from random import Random
from time import monotonic
from typing import TYPE_CHECKING

from kiosk import places
from kiosk.diagnosis.retrying import keep_trying
from kiosk.hal import unused

if TYPE_CHECKING:
    from kiosk.config import Config
    from kiosk.hal.parts import Hardware, Speaker
    from kiosk.hal.speaker import MixerSpeaker
    from kiosk.loop.app import App
    from kiosk.upkeep.errands import Upkeep

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--backend",
        choices=("auto", "pi", "desktop", "mock"),
        default="auto",
        help="real pins, a window, or mock pins in real time (default: pi on a Pi, else desktop)",
    )
    places.add_config_option(parser)
    places.add_data_option(parser)
    places.add_stick_option(
        parser, f"a real one on a Pi, else {places.STAND_IN} in the data folder"
    )
    parser.add_argument("--seed", type=int, help="make the dice repeatable")
    window = parser.add_argument_group("the window")
    window.add_argument("--fullscreen", action="store_true", help="fill the screen, as F11 does")
    window.add_argument(
        "--cabinet", action="store_true", help="show the whole cabinet and its OLEDs, as F2 does"
    )
    window.add_argument(
        "--forget-pin", action="store_true", help="take the PIN off the operator's menu"
    )


def run(args: argparse.Namespace) -> int:
    # Before pygame starts: SDL swallows these signals unless they have a handler already.
    signals = _StopSignals()
    # Made absolute now, since loading lgpio moves the process to another folder.
    args.config = args.config and args.config.absolute()
    args.data_dir = (args.data_dir or places.data_folder(to_play=True)).absolute()
    args.stick = args.stick and args.stick.absolute()
    if args.forget_pin:
        from kiosk.store.pin import Pin

        Pin(args.data_dir).change(None)
    if args.backend == "auto" and places.pi_model():
        args.backend = "pi"
    with ExitStack() as stack:
        start = partial(_start, args, stack, lambda: signals.received)
        with unused.left_out():
            if args.backend == "pi" and os.environ.get("NOTIFY_SOCKET"):
                started = keep_trying(start, args.config, args.data_dir, lambda: signals.received)
            else:
                started = start()
        if started is None:
            return 0 if signals.received else _play_in_text(args)
        app, speaker, errands = started
        signals.pass_on_to(app.stop)
        status = 0 if app.run() else 1
    app.wait_for_disk()
    if speaker.is_stuck or errands.busy:
        os._exit(status)  # the usual tidying at exit would wait on that driver, or that job
    return status


class _StopSignals:
    """Only takes note. An exception raised in a handler can land where Python swallows it."""

    def __init__(self) -> None:
        self.received = False
        self._stop: Callable[[], None] = lambda: None
        for number in STOP_SIGNALS:
            signal.signal(number, self._receive)

    def pass_on_to(self, stop: Callable[[], None]) -> None:
        self._stop = stop
        if self.received:
            stop()

    def _receive(self, *_: object) -> None:
        self.received = True
        self._stop()


def _start(
    args: argparse.Namespace, stack: ExitStack, stopping: Callable[[], bool]
) -> "tuple[App, MixerSpeaker, Upkeep] | None":
    """Leaves what it opened on `stack`, or nothing if it fails.

    None means that there is no screen, or that it was stopped during set-up.
    """
    with _without_collections():
        from kiosk.config import load_config
        from kiosk.hal import libraries
        from kiosk.hal.connectors import connectors
    if args.backend == "pi" and args.config and not _see_to_config(args, stopping):
        return None
    with ExitStack() as attempt, _without_collections():
        with ThreadPoolExecutor(1, "libraries") as meanwhile:
            meanwhile.submit(libraries.load_common)
            config = load_config(args.config)
            has_hdmi = config.hdmi.enabled and "connected" in connectors().values()
            if args.backend == "pi" and has_hdmi:
                meanwhile.submit(libraries.load_mesa)
            import kiosk.loop.cabinet  # noqa: F401  (most of the program, and it needs no SDL)

        import pygame.pkgdata  # noqa: F401  (now, while pkg_resources is hidden)

        from kiosk.display.hdmi.workshop import Workshop

        # It reads the art that it has kept, while the rest is loaded.
        workshop = attempt.enter_context(closing(Workshop(args.data_dir)))

        from kiosk.hal.sdl import NoScreen
        from kiosk.loop.app import App
        from kiosk.store.store import Store
        from kiosk.upkeep.errands import remake_reports

        speaker = attempt.enter_context(closing(_speaker(args.backend, config)))
        try:
            hardware = attempt.enter_context(_backend(args, config, speaker))
        except NoScreen as reason:
            if args.backend != "auto":
                raise
            print(f"{reason} Starting the text console instead.", file=sys.stderr)
            return None
        store = Store(args.data_dir, hardware.clock, remake_reports=remake_reports)
        store.open()
        errands = _errands(args, config)
        app = App(hardware, store, config, errands, args.seed, workshop)
        stack.enter_context(attempt.pop_all())
    return app, speaker, errands


def _see_to_config(args: argparse.Namespace, stopping: Callable[[], bool]) -> bool:
    """The service takes one from the boot partition, or runs set-up. False if it was stopped."""
    from kiosk.config import Config, keeping

    if (folder := places.service_folder()) is None:
        return True
    keeping.take_from_boot(places.BOOT, args.config)
    request = folder / places.SET_UP_REQUEST
    if not (request.exists() or keeping.needs_set_up(args.config)):
        return True
    request.unlink(missing_ok=True)

    from kiosk.set_up.screens import Stopped
    from kiosk.set_up.service import set_up

    with closing(_speaker(args.backend, Config())) as speaker, suppress(Stopped):
        set_up(args.config, args.data_dir, speaker, stopping)
        keeping.take_from_boot(places.BOOT, args.config)  # it may have waited for a config
    return not stopping()


@contextmanager
def _without_collections() -> Iterator[None]:
    """All that start-up makes is kept, so the garbage collector would find nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _play_in_text(args: argparse.Namespace) -> int:
    from kiosk.commands.console import play_in_text

    # The console waits on its input, which only an exception can cut short.
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: sys.exit(0))
    return play_in_text(None, args.data_dir, args.seed, args.config, args.stick)


def _errands(args: argparse.Namespace, config: "Config") -> "Upkeep":
    from kiosk.hal.stick import FolderStick
    from kiosk.upkeep import machines
    from kiosk.upkeep.errands import Upkeep

    named = FolderStick(args.stick) if args.stick else None
    if args.backend == "pi":
        machine = machines.a_pi(args.config, args.data_dir, named)
    else:
        stick = named or FolderStick(args.data_dir / places.STAND_IN, made_when_needed=True)
        machine = machines.elsewhere(args.config, args.data_dir, stick)
    return Upkeep(machine, config, args.config, args.data_dir)


def _speaker(backend: str, config: "Config") -> "MixerSpeaker":
    from kiosk.hal.sound_cards import best_outputs
    from kiosk.hal.speaker import MixerSpeaker
    from kiosk.sound.bank import Clips

    # The unit names ALSA. Anywhere else there may be a sound server, whose job it is to choose.
    if backend == "pi" and os.environ.get("SDL_AUDIODRIVER") == "alsa":
        return MixerSpeaker(config.sound, Clips(), best_outputs)
    return MixerSpeaker(config.sound, Clips())


def _backend(
    args: argparse.Namespace, config: "Config", speaker: "Speaker"
) -> AbstractContextManager["Hardware"]:
    if args.backend == "pi":
        from kiosk.hal.pi import open_pi

        return open_pi(config, speaker)
    if args.backend == "mock":
        from kiosk.hal.pi import assemble
        from kiosk.testing.rig import Rig

        return assemble(config, Rig(config, monotonic).platform, speaker, Random())
    from kiosk.display.window.skins import icon, make_skin
    from kiosk.hal.desktop.opening import Look, open_desktop

    look = Look(make_skin, icon(), args.fullscreen, args.cabinet)
    return open_desktop(config, speaker, look, args.data_dir, insist=args.backend == "desktop")
