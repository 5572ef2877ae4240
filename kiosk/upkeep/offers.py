"""Reading the backups that could be restored. One bad file hides no other."""

import logging
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.config import Config
from kiosk.config.reader import LIMIT_KB, parse_config
from kiosk.config.text_files import read_text
from kiosk.config.wiring import suits_same_wiring
from kiosk.errors import KioskError
from kiosk.stage.errands import Offer, Unusable
from kiosk.store.files import DISK_ERRORS, SIZE_LIMIT, sidecars
from kiosk.store.restoring import Replaced, read_backup
from kiosk.store.schema import Damaged, Snapshot, TooNew
from kiosk.upkeep.on_stick import BACKUP, CONFIG, child
from kiosk.upkeep.search import Candidate, candidates, one_file

log = logging.getLogger(__name__)

#: How many are read at a time. Each is then held in memory, so that the stick may be pulled.
MOST_READ = 60
#: No more are read once there are this many bytes of them. A full school's backup is about 6 MB.
MOST_BYTES = 8_000_000


def on_card(replaced: Replaced, skip: int) -> list[Offer]:
    return _read([Candidate(number, path) for number, path in replaced.kept()], skip)


def on_stick(top: Path, config: Config, skip: int) -> list[Offer]:
    return _read(candidates(top), skip, config)


def at(path: Path, config: Config, skip: int) -> list[Offer]:
    return _read(candidates(path) if path.is_dir() else [one_file(path, path.parent)], skip, config)


def _read(found: list[Candidate], skip: int, config: Config | None = None) -> list[Offer]:
    """An offer for every one, though only those from the place `skip` on are read."""
    offers, held = [], 0
    for place, candidate in enumerate(found):
        if candidate.ruled_out:
            offers.append(Offer(candidate.name, candidate.ruled_out))
        elif skip <= place < skip + MOST_READ and held < MOST_BYTES:
            offers.append(_offer(candidate, config))
            held += (
                candidate.path.stat().st_size if isinstance(offers[-1].contents, Snapshot) else 0
            )
        else:
            offers.append(Offer(candidate.name, Unusable.UNREAD))
    return offers


def _offer(candidate: Candidate, config: Config | None) -> Offer:
    """SQLite is shown only a copy, since it may make files beside one that it opens."""
    name, path, _ = candidate
    try:
        with TemporaryDirectory() as scratch:
            copy = _copied(path, Path(scratch, BACKUP))
            # A data folder that was copied while in use has its latest scores only in the log.
            if (its_log := sidecars(path)[0]).exists():
                _copied(its_log, sidecars(copy)[0])
            contents = read_backup(copy)
        return Offer(name, contents, *_its_config(path, config))
    except TooNew:
        return Offer(name, Unusable.TOO_NEW)
    except (Damaged, *DISK_ERRORS) as error:
        log.info("A file cannot be restored: %s", getattr(error, "strerror", None) or error)
        return Offer(name, Unusable.DAMAGED)


def _copied(path: Path, copy: Path) -> Path:
    if not path.is_file() or path.stat().st_size > SIZE_LIMIT:
        raise Damaged(f"it is not a file of {SIZE_LIMIT >> 20} MB or less")
    return Path(shutil.copyfile(path, copy))


def _its_config(backup: Path, in_use: Config | None) -> tuple[bool, str | None]:
    """Whether a save has another config than this; and its text, if it suits the same wiring."""
    saved = child(backup.parent, CONFIG) if backup.name.casefold() == BACKUP else None
    if not (in_use and saved and saved.is_file()):
        return False, None
    try:
        config = parse_config(text := read_text(saved, LIMIT_KB), saved)
    except KioskError:
        return True, None
    if config == in_use:
        return False, None
    return True, text if suits_same_wiring(config, in_use) else None
