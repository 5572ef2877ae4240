"""Speed on the real lgpio and SDL, as a Markdown table: python -m tests.system.modelled.bench"""

import argparse
import shutil
import time
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from kiosk.bench import process, report
from kiosk.bench.filming import scratch
from kiosk.bench.measure import Measure, in_frames, percentile
from kiosk.controls import PANELS
from tests.system.modelled import debian
from tests.system.modelled.builds import PATIENT, full_build
from tests.system.modelled.pi import ModelledPi
from tests.system.modelled.rehearsal import Rehearsal, first_roll_of_a_race

PRESSES = 400
IDLE_SECONDS = 10
SCREENS = {"OLEDs only": 0, "OLEDs and 1080p": 1080}
NUMBERS = [key.value for panel in PANELS for key in panel.numbers.values()]


@contextmanager
def modelled_pi(screen, timings=PATIENT):
    with scratch() as folder:
        config = full_build(folder, timings=timings)
        with ModelledPi(folder, config, screen=screen) as pi:
            yield pi


def latency():
    """Numbers picked and put back in a race, from the model's own stamps."""
    with scratch() as folder:
        rehearsal = Rehearsal(first_roll_of_a_race, full_build(folder), folder)
        for name, screen in SCREENS.items():
            with modelled_pi(screen) as pi:
                pi.play()
                rehearsal.perform(pi)
                times = [_contact_to_lamp(pi, key) for key in islice(cycle(NUMBERS), PRESSES)]
            what = f"Contact to lamp on lgpio, 99th percentile, {name}"
            yield in_frames(what, percentile(times, 0.99), 0.5)


def _contact_to_lamp(pi, number):
    moves, lightings = len(pi.journal.moves), len(pi.journal.lightings)
    was_lit = number in pi.journal.lit
    pi.tap(number, bounces=0)
    answer = next(new for new in pi.journal.lightings[lightings:] if (number in new.lit) != was_lit)
    return 1000 * (answer.at - pi.journal.moves[moves])


def idle():
    with modelled_pi(1080) as pi:
        pi.play()
        pi.let_pass(3)
        yield _cpu("CPU on lgpio at a still menu", pi)[0]
    with modelled_pi(1080, {"attract_after": 5, "sleep_after": 6}) as pi:
        pi.play()
        oleds = pi.journal.oleds.values()
        pi.wait_for("the OLEDs to come on", lambda: all(oled.on for oled in oleds))
        pi.wait_for("sleep", lambda: not any(oled.on for oled in oleds))
        pi.let_pass(3)
        yield from _cpu("CPU on lgpio while asleep", pi)


def _cpu(what, pi):
    """The whole has no target: most of it is lgpio's own polling thread, which has no setting."""
    before, began = _thread_times(pi), time.monotonic()
    pi.let_pass(IDLE_SECONDS)
    after, seconds = _thread_times(pi), time.monotonic() - began
    shares = sorted(100 * (after[thread] - before.get(thread, 0)) / seconds for thread in after)
    return (
        Measure(what, sum(shares), "%", 100, "one core", None),
        Measure("The same, less its busiest thread", sum(shares[:-1]), "%", 100, "one core", 0.005),
    )


def _thread_times(pi):
    """Seconds on a processor. /proc/PID/stat samples at each tick, and misses brief wakings."""
    threads = Path(f"/proc/{pi.process.pid}/task").iterdir()
    return {t.name: int((t / "schedstat").read_text().split()[0]) / 1e9 for t in threads}


def start_up():
    """As for the frames, the target leaves out the GPU's own work, which Mesa does here."""
    debian.run("-m", "compileall", "-q", debian.ROOT / "kiosk")
    with modelled_pi(1080) as used:
        used.play()
        process.stop_once_its_art_is_kept(used.process, used.data)
        yield _start_up("OLEDs only", 0, used.data)
        yield _start_up("OLEDs and 1080p", 1080, used.data, GALLIUM_NOOP="1")
        in_software = _start_up("1080p, with Mesa doing the GPU's work", 1080, used.data)
    yield replace(in_software, target=None)
    yield replace(_start_up("1080p, the first time ever", 1080, GALLIUM_NOOP="1"), target=None)


def _start_up(name, screen, data=None, **environment):
    ours, theirs = [], []
    for _ in range(process.STARTS):
        with modelled_pi(screen) as pi:
            pi.more_environment = environment
            if data:
                shutil.copytree(data, pi.data)
            ours.append(pi.play())
        began = time.monotonic()
        imported = debian.run("-c", f"{process.IMPORTS}, time; print(time.monotonic())")
        theirs.append(float(imported.split()[-1]) - began)
    what = f"Start to first frame with `--backend pi`, {name}"
    return Measure(what, median(ours), "s", median(theirs), process.AGAINST, 1.75)


BENCHMARKS = {"latency": latency, "idle": idle, "start-up": start_up}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=BENCHMARKS)
    measures = [measure for name in parser.parse_args().only for measure in BENCHMARKS[name]()]
    machine = debian.run("-c", "from kiosk.bench import report; print(report.this_machine())")
    print(report.as_markdown(machine.strip(), measures))
