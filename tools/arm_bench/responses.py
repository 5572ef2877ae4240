"""How long a press, an OLED update and the first decision take."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from time import thread_time

from kiosk.bench.filming import Frame, scratch
from kiosk.bench.process import fresh_python
from kiosk.config.schema import Oled
from kiosk.games.catalogue import GAMES
from kiosk.hal.matrix import SCAN_PERIOD
from kiosk.hal.oled import OledPanel
from kiosk.hal.oled_bus import I2cLink
from kiosk.loop.screens import Oleds
from kiosk.testing.autoplay import play_out
from kiosk.testing.cabinet import TAP_SECONDS, MockCabinet
from tools.arm_bench import release
from tools.arm_bench.job import Response

#: Eight bits and an acknowledgement, at 400 kHz.
BYTE_MS = 9 / 400
# The wall clock would count the waits for the emulated disk too.
DECIDING = """
import time
from kiosk.bench import measure, thinking
measure.perf_counter = time.thread_time
if {warm}:
    from kiosk.loop.warming import warm_up
    from kiosk.store.settings import Settings
    warm_up(Settings())
print(max(thinking.decision_times({game!r}, 1)))
"""


class _Timed(MockCabinet):
    """Notes each press that changes a lamp, from its contact closing to the latch."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, seed=1)
        self.responses: list[Response] = []

    def hold(self, control: str, seconds: float) -> None:
        latches = []
        self._rig.board.on_latch = lambda: latches.append((thread_time(), self.now))
        # On a cabinet, other threads think and write.
        with self.holding_thoughts(), self.holding_writes():
            began, closed = thread_time(), self.now
            self.press(control)
            self.advance(SCAN_PERIOD + self._config.timings.spike_ms / 1000)
        if latches:
            done, latched = latches[-1]
            what = str(getattr(control, "value", control))
            self.responses.append(Response(what, 1000 * (done - began), 1000 * (latched - closed)))
        self.advance(seconds - (self.now - closed))
        self.release(control)
        self.advance(TAP_SECONDS)


def presses() -> list[Response]:
    """Through the menus and one game of each contest, on mock pins."""
    responses = []
    for labels in release.CONTESTS:
        with scratch() as folder, _Timed(folder) as cabinet:
            for label in labels:
                cabinet.choose(label)
            play_out(cabinet)
            responses += [r._replace(what=f"{labels[0]}, {r.what}") for r in cabinet.responses]
    return responses


class _Bus:
    """Only counts, so that no model's work is timed with the driver's."""

    sent = 0

    def write_quick(self, address: int) -> None:
        pass

    def write_i2c_block_data(self, address: int, control: int, data: Sequence[int]) -> None:
        self.sent += len(data) + 2


def oled_updates(film: list[Frame]) -> Iterator[Response]:
    """Every change of a lone OLED, but for the first picture, which is part of starting up."""
    bus, config = _Bus(), Oled()
    oleds = Oleds({"oled1": OledPanel("oled1", config, I2cLink(config, lambda port: bus))})
    oleds.show(*film[0])
    for picture, now in film[1:]:
        bus.sent, began = 0, thread_time()
        oleds.show(picture, now)
        work = 1000 * (thread_time() - began)
        if bus.sent:
            yield Response(type(picture.view).__name__, work, bus.sent * BYTE_MS)


def decisions(of_release: bool) -> Iterator[Response]:
    """The slowest of a first game of each contest, in a process that has started as a cabinet's.

    The release makes its tables in that game. The working tree has made them as it warmed up.
    """
    for key, game in GAMES.items():
        if 2 in game.players:
            yield Response(key, float(fresh_python(DECIDING.format(game=key, warm=not of_release))))
