"""A store for the mock cabinet, whose writes can be held open and whose power can be cut."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from weakref import WeakValueDictionary

from kiosk.store.database import Database
from kiosk.store.files import sidecars
from kiosk.store.records import Change, Records
from kiosk.store.store import LOCK_TIMEOUT, Store
from kiosk.upkeep.errands import remake_reports

_opened: "WeakValueDictionary[Path, MockStore]" = WeakValueDictionary()


class _PowerCut(Exception):
    pass


class _GatedDatabase(Database):
    def __init__(self, folder: Path, gate: Callable[[], None]) -> None:
        super().__init__(folder, LOCK_TIMEOUT, durable=False)
        self._gate = gate

    def update(self, change: Change) -> Records:
        def held(records: Records) -> Records:
            self._gate()
            return change(records)

        return super().update(held)


class MockStore(Store):
    """The mock cabinet's store, whose writes can be held open and whose power can be cut.

    While `holding`, a write runs on a thread of its own, and stops inside its transaction.

    Only one thread runs at a time, so a test is as repeatable as it is without.
    """

    def __init__(self, folder: Path, clock: Callable[[], float]) -> None:
        super().__init__(folder, clock, remake_reports=remake_reports)
        self._database = _GatedDatabase(folder, self._gate)
        self.holding = False
        self._held: Future[bool] | None = None
        self._parked, self._let_go = Event(), Event()
        self._powered = True

    def open(self) -> None:
        """A script may boot again without switching off. Other processes are still refused."""
        folder = self._database.folder.resolve()
        if earlier := _opened.get(folder):
            earlier._claim.close()
        _opened[folder] = self
        super().open()
        self.sync()  # the first heartbeat of a real cabinet's disk thread

    @property
    def mid_write(self) -> bool:
        return self._held is not None

    def sync(self) -> bool:
        if not self.holding:
            return super().sync()
        if self._held is None:
            self._parked.clear()
            self._let_go.clear()
            disk = ThreadPoolExecutor(1, "disk")
            self._held = disk.submit(super().sync)
            disk.shutdown(wait=False)
            self._held.add_done_callback(lambda _: self._parked.set())
            self._parked.wait()
        return self._held.done() and self._finish()

    def let_go(self) -> None:
        self.holding = False
        self._finish()

    def cut_power(self) -> None:
        """Leave the files as they are this instant, without SQLite's tidying up as it closes."""
        path, self._powered = self._database.path, False
        files = path, *sidecars(path), self._database.witness.path
        left = {}
        for file in filter(Path.is_file, files):
            # In mid-write Windows locks the log's index, which SQLite makes again anyway.
            with suppress(PermissionError):
                left[file] = file.read_bytes()
        with suppress(_PowerCut):
            self.let_go()
        self.close(cleanly=False)
        for file, content in left.items():
            if not file.exists() or file.read_bytes() != content:
                file.write_bytes(content)

    def _gate(self) -> None:
        if self.holding:
            self._parked.set()
            self._let_go.wait()
        if not self._powered:
            raise _PowerCut

    def _finish(self) -> bool:
        held, self._held = self._held, None
        self._let_go.set()
        return held is not None and held.result()
