"""What can be trusted of a config that has a mistake in it, so that a screen can say so."""

from contextlib import suppress
from pathlib import Path

from kiosk.config.reader import _BadKey, _flatten, _overlay, _parse
from kiosk.config.schema import Config
from kiosk.errors import KioskError


def salvage_config(path: Path | None) -> Config:
    """The defaults, and over them each key of the file that is sound by itself."""
    sound = {}
    with suppress(_BadKey, KioskError):
        for key, value in _flatten(_parse(path) if path else {}):
            with suppress(_BadKey):
                _overlay(Config(), {key: value})
                sound[key] = value
    return _overlay(Config(), sound)
