"""Press buttons at random on a mock cabinet, a million times over a simulated week.

It fails on an exception, on a screen with no way out, and if Python's live objects or the C heap
grow by more than 2 % from a tenth of the run to its end. It needs Linux and glibc.
"""

import argparse
import ctypes
import gc
import logging
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tqdm import trange

from kiosk.controls import Control
from kiosk.sound import voice
from kiosk.testing import MockCabinet
from kiosk.text.language import codes, language
from kiosk.text.words import _

WEIGHTS = {Control.SELECT: 6, Control.RIGHT: 3, Control.LEFT: 2, Control.RESET: 0.15}
WEIGHTS |= {control: 3 for control in Control if control.legend in ("ROLL", "ENTER")}
MEAN_GAP = 0.33
LOOK_EVERY, ESCAPE_EVERY, WALK_AWAY_EVERY = 100, 500, 4_000
LEFT_FOR = 900
GROWTH_ALLOWED = 1.02
WAYS_OUT = ("Back", "No", "Exit", "Quit", "New game", "Leave")


@dataclass
class Report:
    errors: int = 0
    dead_ends: list[str] = field(default_factory=list)
    scenes: Counter[str] = field(default_factory=Counter)
    days: float = 0
    #: After each tenth of the run. Resident memory also counts the gaps between live things.
    resident_mib: list[float] = field(default_factory=list)
    heap_mib: list[float] = field(default_factory=list)
    objects: list[int] = field(default_factory=list)


class _ErrorCounter(logging.StreamHandler):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self.setLevel(logging.ERROR)
        self._report = report

    def emit(self, record: logging.LogRecord) -> None:
        self._report.errors += 1
        super().emit(record)


def run(presses: int, seed: int) -> Report:
    rng, report = Random(seed), Report()
    logging.getLogger("kiosk").addHandler(counter := _ErrorCounter(report))
    weights = [WEIGHTS.get(control, 1) for control in Control]
    _let_names_settle()
    _load_every_language()
    with TemporaryDirectory() as folder, MockCabinet(folder, seed) as cabinet:
        for number in trange(1, presses + 1, disable=None, unit="press"):
            (control,) = rng.choices(list(Control), weights)
            cabinet.hold(control, 3.2 if rng.random() < 0.002 else 0.025)
            cabinet.advance(rng.expovariate(1 / MEAN_GAP))
            report.scenes[scene := cabinet.status()["scene"]] += 1
            if number % LOOK_EVERY == 0:
                _look(cabinet)
            if number % WALK_AWAY_EVERY == 0:
                report.dead_ends += [f"{scene}, left alone"] * (not _comes_to_rest(cabinet))
            elif number % ESCAPE_EVERY == 0 and not _escape(cabinet):
                report.dead_ends.append(scene)
            if number % (presses // 10) == 0:
                report.resident_mib.append(_resident_mib())
                gc.collect()
                report.heap_mib.append(_heap_mib())
                report.objects.append(sys.getallocatedblocks())
        report.days = round(cabinet.now / 86_400, 1)
    logging.getLogger("kiosk").removeHandler(counter)
    return report


def _let_names_settle() -> None:
    """Python's table of interned names doubles once, by 0.9 MiB, when enough have come and gone.

    pathlib interns every file's name, so in a run that step would come at some moment or other.
    """
    for number in range(100_000):
        sys.intern(f"name {number}")


def _load_every_language() -> None:
    """Each is loaded once and kept, and adds 1 %. Random presses may not come to it until late."""
    for code in codes():
        language(code).say(_("Back"))
        voice.index(code)


def _look(cabinet: MockCabinet) -> None:
    for screen in ("hdmi", "oled1"):
        cabinet.image(screen)
    for heard in (cabinet.sounds, cabinet.effects, cabinet.spoken):
        heard.clear()
    cabinet.power_requests.clear()


def _comes_to_rest(cabinet: MockCabinet) -> bool:
    """Left alone it must sleep, unless the random presses have told it to stay up for longer."""
    cabinet.advance(LEFT_FOR)
    status, sleeps = cabinet.status(), 0 < cabinet.backstage.stage.sleep_after < LEFT_FOR
    return (status["scene"], status["asleep"]) == ("attract", sleeps)


def _escape(cabinet: MockCabinet) -> bool:
    """Reach the main menu by the buttons alone, doing what the screens say."""
    for _try in range(20):
        cabinet.settle()
        items, scene = cabinet.menu(), cabinet.status()["scene"]
        if "Top Scores" in items:
            return True
        if ways_out := [label for label in WAYS_OUT if label in items]:
            cabinet.choose(ways_out[0])
        else:
            if scene in ("initials", "operator"):
                cabinet.tap("right")  # a wheel may be resting on the rub-out
            cabinet.hold("select", 3.1 if scene in ("game", "roll-call", "operator") else 0.04)
    return False


class _MallocInfo(ctypes.Structure):
    _fields_ = (("counts", ctypes.c_size_t * 10),)


def _heap_mib() -> float:
    """What malloc has handed out: mallinfo2's hblkhd and uordblks."""
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = _MallocInfo
    counts = mallinfo2().counts
    return round((counts[4] + counts[7]) / 2**20, 1)


def _resident_mib() -> float:
    kib = Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]
    return round(int(kib) / 1024, 1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    outcome = run(**vars(parser.parse_args()))
    print(outcome)
    grew = any(
        sizes[-1] > GROWTH_ALLOWED * sizes[0] for sizes in (outcome.heap_mib, outcome.objects)
    )
    sys.exit(bool(outcome.errors or outcome.dead_ends or grew))
