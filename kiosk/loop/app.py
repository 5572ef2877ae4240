"""The cabinet in real time.

Theory of operation. Whatever can be slow has a thread to itself, so none can hold up another:

    game      buttons → scenes → lamps; publishes the newest Picture
    main      SDL's events and the main screen; feeds the watchdog while the game thread lives
    sprites   four, which make what the main screen is about to show
    oleds     draws the newest Picture and sends it down the bus
    disk      writes the store behind, and watches the supply and the heat
    thinker   solvers; and sound has one too, in the speaker
    errands   a USB stick, and the doctor

A thread that dies ends the process, for systemd to restart.
"""

import gc
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread
from time import monotonic, sleep

from kiosk.config import Config
from kiosk.display.hdmi.workshop import Workshop
from kiosk.display.views import Picture
from kiosk.hal.parts import Hardware
from kiosk.hal.tuning import give_back_large_blocks, share_python_quickly, short_collections
from kiosk.loop.cabinet import Cabinet
from kiosk.loop.screens import CHECK_EVERY, DrawingGuard, MainScreen, Oleds
from kiosk.loop.supervisor import Supervisor
from kiosk.loop.vitals_watch import VitalsWatch
from kiosk.loop.warming import chores
from kiosk.stage.errands import Errands
from kiosk.store.store import Store

log = logging.getLogger(__name__)

FRAME = 1 / 60
OLED_FRAME = 1 / 20
#: How often SDL is asked for key presses, awake and asleep.
KEY_POLL, SLEEPY_KEY_POLL = 0.002, 0.05
#: The longest that any thread waits without looking round.
HEARTBEAT = 0.5
STOP_WITHIN = 0.5
#: Less than the unit's TimeoutStopSec.
LAST_SAVE_WITHIN = 8.0


class App:
    """Runs a cabinet in real time, with a thread for each thing that can be slow."""

    def __init__(
        self,
        hardware: Hardware,
        store: Store,
        config: Config,
        errands: Errands,
        seed: int | None,
        workshop: Workshop | None = None,
    ) -> None:
        self._thinker = ThreadPoolExecutor(1, "thinker")
        self.cabinet = Cabinet(hardware, store, config.timings, self._thinker, errands, seed)
        self._guard = DrawingGuard(store)
        self.screen = MainScreen(hardware.screen, config.hdmi.overscan, self._guard, workshop)
        self.oleds = Oleds(hardware.oleds, self._guard)
        #: Set after the first frame, or on finding that there is no screen for one.
        self.ready = Event()
        self._hardware = hardware
        self._store = store
        self._running = True
        self._crashed = False
        self._steps = 0
        self._for_screen, self._for_oleds = Event(), Event()
        self._screen_tried, self._oleds_tried = Event(), Event()

    @property
    def picture(self) -> Picture:
        return self.cabinet.publisher.picture

    def stop(self) -> None:
        """Ask `run` to return. It takes no lock, so it is safe in a signal handler."""
        self._running = False

    def run(self) -> bool:
        """Play until stopped. Returns False if that was because a thread died."""
        share_python_quickly()
        # A collection stops every thread. This keeps all that was imported out of them.
        gc.freeze()
        self._game = self._start(self._play)
        oleds = self._start(self._draw_oleds)
        self._writer = self._start(self._write)
        try:
            with short_collections():
                self._draw_main_screen()
        finally:
            self._running = False
            for event in (self._hardware.wake, self._for_oleds, self._store.work):
                event.set()
            self._thinker.shutdown(wait=False, cancel_futures=True)
            self.screen.close()
            deadline = monotonic() + STOP_WITHIN
            for thread in (self._game, oleds):
                thread.join(max(0.0, deadline - monotonic()))
        return not self._crashed

    def wait_for_disk(self) -> None:
        """Give a slow card time for the last save. Call it after `run`, once all is dark."""
        self._writer.join(LAST_SAVE_WITHIN)

    def _start(self, work: Callable[[], None]) -> Thread:
        def guarded() -> None:
            try:
                work()
            except Exception:
                if self._running:
                    log.exception("The %s thread has died", work.__name__)
                    self._crashed, self._running = True, False

        thread = Thread(target=guarded, name=work.__name__, daemon=True)
        thread.start()
        return thread

    def _wait(self, event: Event, until: float) -> None:
        event.wait(min(HEARTBEAT, until - self._hardware.clock()))
        event.clear()

    def _play(self) -> None:
        cabinet, publisher = self.cabinet, self.cabinet.publisher
        while self._running:
            cabinet.step()
            if publisher.refresh(self._hardware.clock()):
                self._for_screen.set()
                self._for_oleds.set()
            self._steps += 1
            self._wait(self._hardware.wake, min(cabinet.due, publisher.due))

    def _write(self) -> None:
        system = self._hardware.system
        vitals_watch = system and VitalsWatch(self._store, system)
        while self._running:
            self._wait(self._store.work, self._store.due)
            if vitals_watch:
                vitals_watch.look(self._hardware.clock())
            if self._store.sync():
                self._hardware.wake.set()  # a picture may be waiting for this write
        self._game.join(STOP_WITHIN)  # its last step may have something to save
        self._store.close(cleanly=not self._crashed)

    def _draw_oleds(self) -> None:
        # Loading their libraries would take Python's lock from the main screen's first frame.
        self._screen_tried.wait(HEARTBEAT)
        while self._running:
            began = self._hardware.clock()
            self._drawing("the OLEDs", self.oleds.show, began)
            if not self._oleds_tried.is_set():
                self._oleds_tried.set()
                self._for_screen.set()  # with no main screen, that was the first frame
            sleep(max(0.0, began + OLED_FRAME - self._hardware.clock()))
            self._wait(self._for_oleds, min(self.oleds.due, began + CHECK_EVERY))

    def _drawing(self, screen: str, show: Callable[..., object], now: float) -> object:
        try:
            return show(self.picture, now)
        except Exception as error:  # in a driver: a drawing's own errors get no further than `show`
            self._guard.report(screen, error)
            return False

    def _become_ready(self) -> None:
        if not self.ready.is_set():
            self.ready.set()
            give_back_large_blocks()
            self._thinker.submit(self._warm_up, chores(self._store.records.settings))

    def _warm_up(self, to_do: Iterator[Callable[[], object]]) -> None:
        """One chore at a time, so that a computer in a resumed game need not wait for them all."""
        if chore := next(to_do, None):
            try:
                chore()
            except Exception:
                log.exception("Warming up has failed")
            self._thinker.submit(self._warm_up, to_do)

    def _draw_main_screen(self) -> None:
        screen, clock = self._hardware.screen, self._hardware.clock
        supervisor = Supervisor()
        next_frame = 0.0
        while self._running and screen.pump(now := clock()):
            # A frame that is waiting for its sprites is tried again without a pause.
            if now >= next_frame and (
                self._drawing("hdmi", self.screen.show, now)
                or (self.screen.due <= now and not self.screen.is_behind)
            ):
                # Counted from now, each frame would come a little later than the last.
                next_frame = max(next_frame + FRAME, now + FRAME / 2)
            if self.screen.frames or (self._oleds_tried.is_set() and not self.screen.is_behind):
                has_screen = bool(screen.glass or self.oleds.present or self.picture.standby)
                supervisor.report(now, has_screen, self._steps)
                self._become_ready()
            if not self.screen.is_behind:
                self._screen_tried.set()

            until = next_frame if now < next_frame else self.screen.due
            if screen.carries_buttons:
                until = min(until, now + (SLEEPY_KEY_POLL if self.picture.asleep else KEY_POLL))
            self._wait(self._for_screen, min(until, now + HEARTBEAT / 2))
