"""Running set-up on a Pi, and keeping what comes of it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from kiosk import places
from kiosk.config import Config, keeping
from kiosk.config.reader import LIMIT_KB, parse_config
from kiosk.config.text_files import read_text
from kiosk.config.wiring import I2C_PINS, driven_pins
from kiosk.errors import KioskError
from kiosk.hal.parts import Speaker
from kiosk.hal.pi import pi_platform
from kiosk.set_up.guide import Guide, Outcome
from kiosk.set_up.identify import OWN, Build
from kiosk.set_up.screens import PiScreens
from kiosk.store import remote
from kiosk.store.records import change_settings
from kiosk.store.settings import TOP_VOLUME, Settings

log = logging.getLogger(__name__)


def builds(config_file: Path, shipped: Path) -> Iterator[Build]:
    """The config in use comes first, so that if it fits the wiring its edits are kept."""
    if keeping.has_config(config_file):
        with suppress(KioskError):
            yield _read(OWN, config_file, is_learnt=not keeping.needs_set_up(config_file))
    for path in sorted(shipped.glob("*/kiosk.toml")):
        yield _read(path.parent.name, path, is_learnt=False)


def _read(name: str, path: Path, is_learnt: bool) -> Build:
    text = read_text(path, LIMIT_KB)
    config = parse_config(text, path)
    return Build(name, text, config, frozenset(() if is_learnt else config.encoder))


def may_be_left(first: Build, config_file: Path) -> bool:
    """Whether to play with the config in use if nobody answers. It must not be a guess at pins."""
    is_harmless = driven_pins(first.config) <= set(I2C_PINS[1].values())
    return first.name == OWN and (is_harmless or not keeping.needs_set_up(config_file))


def set_up(config_file: Path, data: Path, speaker: Speaker, stopping: Callable[[], bool]) -> None:
    """Run set-up and keep its result. Raises Stopped if the service is told to stop meanwhile."""
    candidates, settings = list(builds(config_file, places.BUILDS)), Settings()
    if not candidates:
        raise KioskError(f"{config_file} is missing. Run `sudo ./install.sh` again.")
    with suppress(KioskError):
        settings = remote.read(data).settings
    has_config = candidates[0].name == OWN
    hdmi = (candidates[0].config if has_config else Config()).hdmi
    if settings.overscan is not None:
        hdmi = msgspec.structs.replace(hdmi, overscan=settings.overscan)
    language = settings.language if has_config else None
    volume = 0 if settings.muted else settings.volume / TOP_VOLUME
    with closing(PiScreens(hdmi, stopping)) as screens:
        guide = Guide(candidates, pi_platform, screens, speaker, language, volume)
        if outcome := guide.run(may_be_left(candidates[0], config_file)):
            keep(outcome, config_file, data)


def keep(outcome: Outcome, config_file: Path, data: Path) -> None:
    """The config is last, since it is what says that set-up has been done."""
    try:
        remote.change(data, change_settings(lambda now: replace(now, language=outcome.language)))
    except KioskError as error:  # the game says so itself, if it cannot save either
        log.warning("The language cannot be kept: %s", error)
    try:
        keeping.keep(config_file, outcome.config, outcome.unfinished)
    except OSError as error:
        if not config_file.exists():
            raise KioskError(
                f"The config cannot be written ({error.strerror}). Try another card."
            ) from None
        log.warning("The config cannot be written, so it stays as it was: %s", error)
