"""The operator's errands. They have threads of their own, so a slow stick holds up no game.

This much is loaded at start-up, and so it loads the rest only when it is wanted.
"""

import logging
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from pathlib import Path
from subprocess import TimeoutExpired
from typing import Any, NamedTuple, TypeVar

from kiosk.club.classes import ClassList
from kiosk.config import Config, keeping
from kiosk.errors import Finding
from kiosk.hal.stick import FolderStick, Stick, StickError, Trouble
from kiosk.stage.errands import Offer, Restart, Unread
from kiosk.store.copies import SAVED_BACKUP, is_in_a_save
from kiosk.store.files import DISK_ERRORS
from kiosk.store.pin import Pin
from kiosk.store.records import Records
from kiosk.store.recovery import FILE_NAME
from kiosk.store.restoring import Replaced

log = logging.getLogger(__name__)

T = TypeVar("T")


class Machine(NamedTuple):
    """What the errands stand on: see `machines`."""

    stick: Stick
    findings: Callable[[], list[Finding]]
    log: Callable[[], str] = lambda: "Only an installed cabinet keeps one. See the terminal."
    sound_outputs: Callable[[], list[str]] = list
    restart: Callable[[Restart], None] | None = None


def remake_reports(database: Path, records: Records | None) -> None:
    """Rewrite the reports beside a database, so that they hold no child who has been erased.

    They are those of a save that is in the data folder, and any page written there.
    """
    from kiosk.upkeep import papers

    if database.name == SAVED_BACKUP and is_in_a_save(database):
        papers.remake_save(database.parent, records or Records())
    elif database.name == FILE_NAME and records:
        papers.remake_pages(database.parent, records)


class Upkeep:
    """Runs the operator's errands on worker threads. Only the game's thread starts jobs."""

    def __init__(
        self,
        machine: Machine,
        config: Config,
        config_file: Path | None,
        data_folder: Path,
        worker: Executor | None = None,
    ) -> None:
        self.usual_overscan = config.hdmi.overscan
        self.pin = Pin(data_folder)
        # A stick that hangs keeps one thread, and leaves the other.
        self._worker = worker or ThreadPoolExecutor(2, "errands")
        self._replaced = Replaced(data_folder)
        self._machine = machine
        self._config_file = config_file
        self._config_in_use = config
        self._unfinished: set[Future[Any]] = set()
        self._stick_job: Future[Any] | None = None
        self._save: Future[int | Trouble] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._unfinished)

    @property
    def stick_in_use(self) -> bool:
        return self._stick_job is not None and not self._stick_job.done()

    @property
    def last_save_failed(self) -> bool:
        save = self._save
        return save is not None and save.done() and isinstance(save.result(), Trouble)

    @property
    def can_restart(self) -> bool:
        return bool(self._machine.restart and self._config_file)

    def restart(self, reason: Restart) -> None:
        assert self._machine.restart
        self._machine.restart(reason)

    def use_config(self, text: str) -> Future[bool]:
        def write() -> bool:
            assert self._config_file
            try:
                keeping.keep(self._config_file, text)
            except OSError as error:
                log.warning("The config cannot be written: %s", error)
                return False
            return True

        return self._start(write)

    def save_to_stick(self, records: Records) -> Future[int | Trouble]:
        def save(stick: Stick) -> int:
            from kiosk.upkeep import on_stick, papers

            stick.check(writing=True)  # the doctor takes a while, and the stick need not wait
            files = papers.files_of_save(
                records, self._config(), self._examine(), self._machine.log()
            )
            with stick.mounted(writing=True) as top:
                return on_stick.save(top, files)

        job = self._with_the_stick(save)
        if job is self._stick_job:
            self._save = job
        return job

    def backups_on_stick(self, skip: int) -> Future[list[Offer] | Trouble]:
        def look(stick: Stick) -> list[Offer]:
            from kiosk.upkeep import offers

            with stick.mounted(writing=False) as top:
                return offers.on_stick(top, self._config_in_use, skip)

        return self._with_the_stick(look)

    @property
    def stick_folder(self) -> Path | None:
        stick = self._machine.stick
        return stick.folder if isinstance(stick, FolderStick) else None

    def open_stick_folder(self) -> Future[bool | Trouble]:
        def show(stick: Stick) -> bool:
            from kiosk.hal.file_manager import show_folder

            with stick.mounted(writing=False) as top:
                return show_folder(top)

        return self._with_the_stick(show)

    def backups_at(self, path: Path, skip: int) -> Future[list[Offer]]:
        def look() -> list[Offer]:
            from kiosk.upkeep import offers

            try:
                return offers.at(path, self._config_in_use, skip)
            except OSError as error:
                log.warning("What was dropped cannot be read: %s", error.strerror)
                return []

        return self._start(look)

    def files_of_class_lists(self) -> Future[list[str] | Trouble]:
        def look(stick: Stick) -> list[str]:
            from kiosk.upkeep import class_lists

            with stick.mounted(writing=False) as top:
                return list(class_lists.on_stick(top))

        return self._with_the_stick(look)

    def class_lists_on_stick(self, name: str) -> Future[list[ClassList] | Unread | Trouble]:
        def read(stick: Stick) -> list[ClassList] | Unread:
            from kiosk.upkeep import class_lists

            with stick.mounted(writing=False) as top:
                return class_lists.read(class_lists.on_stick(top).get(name, top / name))

        return self._with_the_stick(read)

    def may_be_a_class_list(self, path: Path) -> bool:
        from kiosk.upkeep import class_lists

        return class_lists.may_be_one(path)

    def class_lists_at(self, path: Path) -> Future[list[ClassList] | Unread]:
        from kiosk.upkeep import class_lists

        return self._start(lambda: class_lists.read(path))

    def keep(self, records: Records) -> Future[bool]:
        def write() -> bool:
            try:
                self._replaced.keep(records)
            except DISK_ERRORS as error:
                log.warning("What a restore would replace cannot be kept: %s", error)
                return False
            return True

        return self._start(write)

    def replaced(self, skip: int) -> Future[list[Offer]]:
        def look() -> list[Offer]:
            from kiosk.upkeep import offers

            return offers.on_card(self._replaced, skip)

        return self._start(look)

    def findings(self) -> Future[list[Finding]]:
        return self._start(self._examine)

    def sound_outputs(self) -> Future[list[str]]:
        return self._start(self._machine.sound_outputs)

    def _examine(self) -> list[Finding]:
        """A failing card can stop the doctor, and that is when a save matters most."""
        try:
            return self._machine.findings()
        except (OSError, ValueError, ImportError, TimeoutExpired) as error:
            log.warning("The checks did not finish: %r", error)
            cure = "Reboot, and try again. If it still fails, run `sudo kiosk doctor`."
            return [Finding("service", False, "The checks did not finish", cure, "unfinished")]

    def _config(self) -> bytes:
        try:
            if self._config_file:
                return self._config_file.read_bytes()
        except OSError as error:
            return f"# The config file could not be read: {error.strerror}\n".encode()
        return b"# This cabinet has no config file, and so has the full build's defaults.\n"

    def _with_the_stick(self, job: Callable[[Stick], T]) -> Future[T | Trouble]:
        def attempt() -> T | Trouble:
            try:
                return job(self._machine.stick)
            except StickError as error:
                log.warning("The USB stick: %s", error)
                return error.trouble
            except Exception:  # nobody may be waiting to hear of it
                log.exception("A job on the USB stick failed")
                return Trouble.FAILED

        if self.stick_in_use:
            refusal: Future[T | Trouble] = Future()
            refusal.set_result(Trouble.BUSY)
            return refusal
        started = self._stick_job = self._start(attempt)
        return started

    def _start(self, job: Callable[[], T]) -> Future[T]:
        self._unfinished.add(started := self._worker.submit(job))
        started.add_done_callback(self._unfinished.discard)
        return started
