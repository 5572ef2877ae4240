"""The real process and the real loop, on the real clock."""

import gc
import os
import platform
import signal
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from math import inf
from operator import ne
from pathlib import Path
from random import Random
from threading import Event

import pytest

from kiosk.config import Config
from kiosk.controls import Control
from kiosk.display.hdmi import screen as hdmi
from kiosk.display.views import MenuView
from kiosk.games.knockout.views import RingView
from kiosk.hal.parts import NoSpeaker
from kiosk.hal.pi import assemble
from kiosk.loop.app import App
from kiosk.loop.cabinet import Cabinet
from kiosk.store import remote
from kiosk.store.records import add_fault, set_notice
from kiosk.store.store import Store
from kiosk.testing.rig import Rig
from kiosk.text.language import english
from tests.playing import ROOT, eventually, faults_in
from tools import crash_test, soak

HEADLESS = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
HEADLESS |= {"SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "dummy"}


@pytest.fixture
def systemd(monkeypatch):
    """A notify socket, in a folder whose name is short enough for one."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.settimeout(30)
        monkeypatch.setenv("NOTIFY_SOCKET", listener.getsockname())
        yield listener


def kiosk(*words, **options):
    environment = HEADLESS | {"NOTIFY_SOCKET": os.environ.get("NOTIFY_SOCKET", "")}
    command = [sys.executable, "-m", "kiosk", *map(str, words)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=environment, cwd=ROOT, text=True, **pipes, **options)


def internet_sockets(pid):
    held = {link.readlink().name for link in Path(f"/proc/{pid}/fd").iterdir()}
    tables = (
        path for path in Path(f"/proc/{pid}/net").iterdir() if path.name[:3] in ("tcp", "udp")
    )
    rows = [row.split() for table in tables for row in table.read_text().splitlines()[1:]]
    return [row for row in rows if f"socket:[{row[9]}]" in held]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.parametrize("backend", ["mock", "desktop"])
@pytest.mark.needs_linux("systemd's socket")
def test_it_reports_ready_feeds_the_watchdog_and_stops_cleanly(systemd, data, backend, stop):
    with kiosk("play", "--backend", backend, "--data-dir", data) as process:
        try:
            heard = [systemd.recv(99).strip() for _ in range(4)]
            assert heard == [b"READY=1", b"STATUS=Playing", b"WATCHDOG=1", b"WATCHDOG=1"]
            assert sys.platform != "linux" or not internet_sockets(process.pid)
        finally:
            process.send_signal(stop)
        out, err = process.communicate(timeout=30)
    assert (process.returncode, out) == (0, "")
    assert len(err.splitlines()) <= 1
    assert not remote.read(data).running


def test_with_no_screen_it_says_so_and_starts_the_console(data):
    with kiosk("--data-dir", data) as process:
        out, err = process.communicate("choose Ten Thousand\n", timeout=60)
    assert "Starting the text console" in err
    assert "WHO IS PLAYING?" in out


@pytest.mark.parametrize("words", [("--backend", "pi"), ("--config", "pyproject.toml")])
def test_a_fault_at_start_up_is_one_line_and_no_console(data, words):
    with kiosk(*words, "--data-dir", data) as process:
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out, len(err.splitlines())) == (1, "", 1)


class Live:
    def __init__(self, data):
        self.rig, self.store = Rig(Config(), time.monotonic), Store(data, time.monotonic)
        self._errands = self.rig.errands(data)

    @contextmanager
    def running(self):
        with (
            assemble(Config(), self.rig.platform, NoSpeaker(), Random(1)) as hardware,
            ThreadPoolExecutor() as pool,
        ):
            self.store.open()
            self.app = App(hardware, self.store, Config(), self._errands, seed=1)
            finished = pool.submit(self.app.run)
            try:
                assert self.app.ready.wait(30)
                yield self
            finally:
                self.app.stop()
                self.app._for_screen.set()  # or it would wait for its heartbeat
            assert finished.result(30)
        self.app.wait_for_disk()

    @contextmanager
    def disk_held(self):
        database, let_go = self.store._database, Event()
        update = database.update
        database.update = lambda change: (let_go.wait(60), update(change))[1]
        try:
            yield
        finally:
            let_go.set()

    def tap(self, *controls):
        held = self.app.cabinet.director.stage.held
        for control in map(Control, controls):
            self.rig.set_contact(control, True)
            assert eventually(lambda control=control: control in held)
            self.rig.set_contact(control, False)
            assert eventually(lambda control=control: control not in held)


@pytest.fixture
def live(data):
    return Live(data)


def test_a_frame_an_oled_and_a_disk_that_all_hang_delay_no_lamp(live, monkeypatch):
    let_go = Event()
    with live.running():
        for part, slow in (
            (live.app.screen, "show"),
            (live.app.oleds, "show"),
            (live.store, "sync"),
        ):
            monkeypatch.setattr(part, slow, lambda *_: let_go.wait())
        live.tap("select", "select", "select", "p1.enter", "p1.roll")
        assert eventually(lambda: live.app.cabinet.director.status()["game"]["dice"])
        live.tap("p1.5")
        lit = live.rig.board.lit
        monkeypatch.undo()
        let_go.set()
    assert Control.P1_5 not in lit and Control.P1_ENTER in lit
    assert live.rig.board.lit == frozenset()


@pytest.mark.needs_linux("systemd's socket")
def test_a_hung_game_starves_the_watchdog(systemd, live, monkeypatch):
    let_go = Event()
    with live.running():
        monkeypatch.setattr(live.app.cabinet, "step", let_go.wait)
        systemd.settimeout(2.5)
        try:
            with pytest.raises(TimeoutError):
                for _ in range(8):
                    systemd.recv(99)
        finally:
            let_go.set()


@pytest.mark.needs_linux("systemd's socket")
def test_with_no_screen_at_all_it_logs_once_and_waits_for_one(systemd, live, caplog):
    live.rig.hdmi_plugged = False
    for oled in live.rig.oleds.values():
        oled.plug(False)
    with live.running():
        assert [systemd.recv(99) for _ in range(2)] == [
            b"READY=1\n",
            b"STATUS=Waiting for a screen\n",
        ]
        live.rig.hdmi_plugged = True
        live.rig.oleds["oled2"].plug(True)
        assert eventually(
            lambda: live.app.screen.frames and live.rig.oleds["oled2"].image().getbbox()
        )
    assert caplog.text.count("There is no screen") == 1


@pytest.mark.logs_errors
@pytest.mark.parametrize("where", ["drawing", "driver"])
def test_a_screen_that_fails_leaves_the_game_going(live, data, monkeypatch, where):
    with live.running():
        if where == "drawing":
            monkeypatch.setitem(hdmi.DRAWINGS, RingView, lambda *_: 1 / 0)
        else:
            monkeypatch.setattr(live.app.screen, "show", lambda *_: 1 / 0)
        live.tap("select", "select", "select", "p1.enter")
        assert eventually(
            lambda: [*map(english, live.store.records.faults)] == ["ZeroDivisionError on hdmi"]
        )
        live.tap("p1.roll")
        assert eventually(lambda: live.app.cabinet.director.status()["game"]["dice"])
    assert remote.read(data).game


class TestWithNoHeartbeat:
    """Each thread must be woken by whoever has news for it, not find out by looking round."""

    @pytest.fixture(autouse=True)
    def no_heartbeat(self, monkeypatch):
        monkeypatch.setattr("kiosk.loop.app.HEARTBEAT", 1000.0)
        monkeypatch.setattr("kiosk.loop.app.CHECK_EVERY", 1000.0)

    @staticmethod
    def in_a_game(live, monkeypatch):
        """With no timers from then on: a pulsing lamp or a prompt would wake the game too."""
        live.tap("select", "select", "select", "p1.enter")
        assert eventually(lambda: isinstance(live.app.picture.view, RingView))
        assert eventually(lambda: live.store.due == inf and live.store.saved)
        monkeypatch.setattr(Cabinet, "due", property(lambda self: self._hardware.buttons.due))

    def test_a_write_lets_its_picture_go(self, live, monkeypatch):
        monkeypatch.setattr("kiosk.loop.publisher.SHOW_WITHIN", 1000.0)
        with live.running():
            self.in_a_game(live, monkeypatch)
            with live.disk_held():
                live.tap("p1.roll")
                assert eventually(lambda: live.app.cabinet.publisher.due < inf)
                assert eventually(lambda: live.app.cabinet.due > time.monotonic() + 60)
                assert not live.app.picture.view.throw.tumbling
            assert eventually(lambda: live.app.picture.view.throw.tumbling)

    def test_and_so_does_a_stall(self, live, monkeypatch):
        with live.running():
            self.in_a_game(live, monkeypatch)
            assert eventually(lambda: live.app.cabinet.due > time.monotonic() + 60)
            with live.disk_held():
                live.tap("p1.roll")
                assert eventually(lambda: live.app.picture.view.throw.tumbling)

    def test_a_new_picture_reaches_each_screen(self, live):
        def drawn():
            return live.app.screen.frames, live.rig.oleds["oled1"].image().tobytes()

        with live.running():
            assert eventually(live.app.ready.is_set)
            assert eventually(lambda: live.rig.oleds["oled1"].image().getbbox())
            for notice in ("Hello", "Goodbye"):
                assert eventually(lambda: live.app.screen.due == live.app.oleds.due == inf)
                time.sleep(0.2)  # after a frame, each screen looks round once more by itself
                before = drawn()
                live.store.change(set_notice(notice))
                assert eventually(lambda before=before: all(map(ne, drawn(), before)))


def test_a_hung_disk_is_told_of_with_no_press(live, monkeypatch):
    monkeypatch.setattr("kiosk.store.store.OVERDUE_AFTER", 0.1)
    with live.running(), live.disk_held():
        live.store.change(add_fault("never written"))
        assert eventually(
            lambda: "not answering" in "".join(map(english, live.app.picture.notices))
        )


@pytest.mark.logs_errors
def test_a_screen_that_cannot_draw_the_menu_leaves_it_usable_on_the_others(live, monkeypatch):
    monkeypatch.setitem(hdmi.DRAWINGS, MenuView, lambda *_: 1 / 0)
    with live.running():
        assert eventually(lambda: live.store.records.faults)
        live.tap("right", "right")
        assert eventually(lambda: live.app.picture.view.focus == 2)


def test_stopping_waits_for_a_slow_disk(live, data, monkeypatch):
    with live.running():
        sync = live.store.sync
        monkeypatch.setattr(live.store, "sync", lambda: (time.sleep(1), sync()))
        live.store.change(add_fault("last words"))
    assert (faults_in(data), remote.read(data).running) == (("last words",), False)


def test_sigkill_loses_no_confirmed_score_or_answer():
    report = crash_test.run(kills=10, seed=1)
    assert report.boots == 11
    assert report.confirmed >= 1 and report.answers >= 1
    assert report.lost == []


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="weighs memory through glibc")
def test_a_short_soak():
    report = soak.run(presses=4_000, seed=1)
    assert (report.errors, report.dead_ends) == (0, [])
    assert {"menu", "game", "operator", "paused"} <= report.scenes.keys()


def test_young_objects_do_not_pile_up_for_one_long_collection_while_it_plays(live):
    def piled_up():
        """Replace old objects with as many new ones, a batch at a time, as frames do."""
        batches = [[[] for _ in range(200)] for _ in range(40)]
        gc.collect()
        for place in range(len(batches)):
            batches[place] = [[] for _ in range(200)]
        return len(gc.get_objects(0)) + len(gc.get_objects(1))

    usual = gc.get_threshold()
    assert piled_up() >= 8000
    with live.running():
        assert piled_up() < 2000
    assert gc.get_threshold() == usual


@pytest.mark.logs_errors
def test_a_thread_that_dies_ends_the_run_and_is_no_clean_stop(live, data, monkeypatch):
    with assemble(Config(), live.rig.platform, NoSpeaker(), Random(1)) as hardware:
        live.store.open()
        app = App(hardware, live.store, Config(), live.rig.errands(data), seed=1)
        monkeypatch.setattr(app.cabinet, "step", lambda: 1 / 0)
        assert not app.run()
    app.wait_for_disk()
    assert remote.read(data).running
