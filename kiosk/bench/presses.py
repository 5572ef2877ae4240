"""From press to lamp, and the speed of the mock itself, on the virtual clock."""

from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from statistics import median
from time import perf_counter

from gpiozero import DigitalInputDevice, OutputDevice

from kiosk.bench.filming import GAMES, scratch
from kiosk.bench.measure import Measure, timed
from kiosk.config import Config
from kiosk.controls import ButtonEvent, Control
from kiosk.hal.shift_register import OUTPUTS
from kiosk.testing.autoplay import play_out
from kiosk.testing.board import Board
from kiosk.testing.cabinet import MockCabinet

PRESSES = 500
#: Nine games, five times over. Once is a third of a second, which one busy spell can fill.
SEEDS = [*range(9)] * 5
BARE = "a bare gpiozero callback"


class _Stopwatch:
    def __init__(self) -> None:
        self.times: list[float] = []
        self._began = 0.0

    def start(self) -> None:
        self._began = perf_counter()

    def stop(self) -> None:
        self.times.append(1000 * (perf_counter() - self._began))


class _Timed(MockCabinet):
    def time_lamps(self, watch: _Stopwatch) -> None:
        """Start the watch as the debouncer lets a press through, and stop it at the latch."""
        poll = self._hardware.buttons.poll

        def timed_poll(now: float) -> list[ButtonEvent]:
            events = poll(now)
            watch.start()
            return events

        self._hardware.buttons.poll = timed_poll  # type: ignore[method-assign]
        self._rig.board.on_latch = watch.stop


class _BareCallback:
    """The least that a gpiozero program could do: clock out 24 bits when a button closes."""

    def __init__(self, watch: _Stopwatch) -> None:
        config = Config()
        self.board, self.bits, self._watch = Board(config, perf_counter), [False] * OUTPUTS, watch
        self.board.on_latch = watch.stop
        lamps, pins = config.lamps, {"pin_factory": self.board.factory}
        self._data, self._clock, self._latch = (
            OutputDevice(int(pin), **pins) for pin in (lamps.data, lamps.clock, lamps.latch)
        )
        self._button = DigitalInputDevice(int(config.buttons[Control.SELECT]), pull_up=True, **pins)
        self._button.when_activated = self._pressed

    def tap(self, times: int = 1) -> None:
        for closed in (True, False) * times:
            self.board.set_contact(Control.SELECT, closed)

    def _pressed(self) -> None:
        self._watch.start()
        for bit in self.bits:
            self._data.value = bit
            self._clock.on()
            self._clock.off()
        self._latch.on()
        self._latch.off()


def lamps() -> Iterator[Measure]:
    """Numbers picked and put back in a race."""
    ours, theirs = _Stopwatch(), _Stopwatch()
    bare = _BareCallback(theirs)
    with scratch() as folder, _Timed(folder, seed=1) as cabinet:
        for label in GAMES[1]:
            cabinet.choose(label)
        cabinet.tap("p1.roll")
        cabinet.settle()
        cabinet.time_lamps(ours)
        for press in range(PRESSES):
            cabinet.tap(f"p{press % 2 + 1}.{press % 9 + 1}")
            bare.bits = [False, False, *reversed(cabinet.lamps.values())]
            bare.tap()
        times = median(ours.times), median(theirs.times)
    yield Measure("Accepted press to lamps latched", times[0], "ms", times[1], BARE, 2)


class _Counted(MockCabinet):
    presses = 0

    def press(self, control: str) -> None:
        self.presses += 1
        super().press(control)


def mock() -> Iterator[Measure]:
    """Measure a press through the mock cabinet, beside a bare tap on a mock pin.

    A shared machine's speed comes and goes, so each game is compared with the taps just after it.
    """
    what = "A Main Event game through MockCabinet, per press"
    bare, games = _BareCallback(_Stopwatch()), []
    for seed in SEEDS:
        with scratch() as folder:
            ours, presses = timed(_play_main_event, folder, seed)
        theirs, _ = timed(bare.tap, presses)
        games.append(Measure(what, ours / presses, "ms", theirs / presses, BARE, 10))
    yield sorted(games, key=attrgetter("ratio"))[len(games) // 2]


def _play_main_event(folder: Path, seed: int) -> int:
    """Boot, menus, two players who never stop to think, and shutdown. Returns the presses."""
    with _Counted(folder, seed) as cabinet:
        for label in GAMES[0]:
            cabinet.choose(label)
        play_out(cabinet)
        return cabinet.presses
