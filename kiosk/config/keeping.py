"""The service's own config file: replacing it, and taking one from the card's boot partition."""

from pathlib import Path

from kiosk import disk
from kiosk.config.reader import LIMIT_KB, parse_config
from kiosk.config.text_files import read_text
from kiosk.errors import KioskError

#: Notepad adds the second ending unseen. The partition ignores letter case.
OFFERED_AS = ("kiosk.toml", "kiosk.toml.txt")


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


def needs_set_up(config_file: Path) -> bool:
    return not config_file.exists() or _unfinished(config_file).exists()


def take_from_boot(boot: Path, config_file: Path) -> None:
    """Take a config that is new or has been changed. Raises KioskError if it has a mistake.

    One that has been taken is not taken again, or it would undo a later set-up or restore.
    """
    taken = Path(f"{config_file}.from-boot")
    offered = next((boot / name for name in OFFERED_AS if (boot / name).is_file()), None)
    if offered is None:
        if taken.exists():
            disk.remove(taken)
        return
    try:
        text = read_text(offered, LIMIT_KB)
        if taken.exists() and taken.read_bytes() == text.encode():
            return
        parse_config(text, offered)
    except KioskError as error:
        mistake = str(error).replace(str(offered), f"{offered.name} on the SD card")
        raise KioskError(f"{mistake} Edit it on a computer, or delete it.") from None
    keep(config_file, text)
    disk.write_bytes(taken, text.encode(), private=False)


def _unfinished(config_file: Path) -> Path:
    return Path(f"{config_file}.unfinished")
