"""The service's own config file: replacing it, and taking one from the card's boot partition."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk import disk, places
from kiosk.config.reader import LIMIT_KB, load_config, parse_config, salvage_config, settings_in
from kiosk.config.text_files import read_text
from kiosk.config.wiring import suits_same_wiring
from kiosk.errors import KioskError

log = logging.getLogger(__name__)

#: Editors and file managers add these endings unseen. The partition ignores letter case.
OFFERED_AS = ("kiosk.toml", "kiosk.toml.txt", "kiosk.toml.toml", "kiosk.toml.rtf", "kiosk.txt")
#: A file with any of these sections describes a whole cabinet.
WIRING = {"buttons", "matrix", "lamps", "encoder", "joysticks"}


def keep(config_file: Path, text: str, unfinished: bool = False) -> None:
    """Make this the config, and the one before it NAME.previous. Raises OSError.

    An `unfinished` one will do to play with, but set-up is to be offered at the next start.
    """
    if unfinished:
        disk.write_bytes(_unfinished(config_file), b"", private=False)
    if config_file.exists() and (before := config_file.read_bytes()) != text.encode():
        disk.write_bytes(Path(f"{config_file}.previous"), before, private=False)
    disk.write_bytes(config_file, text.encode(), private=False)
    if not unfinished:
        disk.remove(_unfinished(config_file))


def has_config(config_file: Path) -> bool:
    """Whether the cabinet has a config file to start from.

    On a card, one that is blank or unreadable is none, since nobody there could edit it.
    """
    if not places.SD_CARD_MARKER.exists():
        return config_file.exists()
    try:
        load_config(config_file)
    except KioskError:
        return False
    return bool(config_file.read_bytes().strip())


def needs_set_up(config_file: Path) -> bool:
    return not has_config(config_file) or _unfinished(config_file).exists()


def take_from_boot(boot: Path, config_file: Path) -> None:
    """Take a file that is new or has been changed. Raises KioskError if it has a mistake.

    One that has been taken is not taken again, or it would undo a later set-up or restore.
    """
    taken = Path(f"{config_file}.from-boot")
    offered = next((boot / name for name in OFFERED_AS if (boot / name).is_file()), None)
    try:
        if offered is None:
            if taken.exists():
                disk.remove(taken)
            return
        with _blaming(offered):
            text = read_text(offered, LIMIT_KB)
            if taken.exists() and taken.read_bytes() == text.encode():
                return
            if _take(text, offered, config_file):
                disk.write_bytes(taken, text.encode(), private=False)
    except OSError as error:  # the game must still start, so that the scores can be saved
        log.warning("The config on the boot partition cannot be taken: %s", error)


def _take(text: str, offered: Path, config_file: Path) -> bool:
    """False if it only changes some settings, and so must wait for set-up to make a config."""
    changes = settings_in(text, offered)
    if changes.keys() & WIRING:
        new = parse_config(text, offered)
        old = salvage_config(config_file)
        is_rewired = new.encoder != old.encoder or not suits_same_wiring(new, old)
        keep(config_file, text, unfinished=is_rewired or needs_set_up(config_file))
    elif has_config(config_file):
        from kiosk.config.writer import with_sections  # tomlkit is too slow to load at every start

        before = read_text(config_file, LIMIT_KB)
        now = settings_in(before, config_file)
        after = with_sections(before, {name: now.get(name, {}) | changes[name] for name in changes})
        parse_config(after, offered)
        keep(config_file, after, needs_set_up(config_file))
    else:
        return False
    return True


@contextmanager
def _blaming(offered: Path) -> Iterator[None]:
    try:
        yield
    except KioskError as error:
        mistake = str(error).replace(str(offered), f"{offered.name} on the SD card")
        raise KioskError(f"{mistake} Edit it on a computer, or delete it.") from None


def _unfinished(config_file: Path) -> Path:
    return Path(f"{config_file}.unfinished")
