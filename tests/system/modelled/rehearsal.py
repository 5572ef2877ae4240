"""A script played on a MockCabinet, and then press for press on a ModelledPi.

The mock runs in Debian's Python too, since each pygame and Pillow draws type a little differently.
"""

import json
import sys
from operator import eq
from pathlib import Path

from PIL import Image

from kiosk.controls import PANELS
from kiosk.testing import MockCabinet
from kiosk.testing.autoplay import play_out
from tests.playing import reduce_motion
from tests.screens.likeness import looks_like
from tests.system.modelled import debian

#: Longer than any animation, and shorter than any wait for a player.
COME_TO_REST = 10


def main_event(cabinet):
    for label in ("Main Event", "Addition", "2 players"):
        cabinet.choose(label)
    play_out(cabinet)
    while cabinet.status()["scene"] != "top-scores":
        cabinet.tap("select")


def first_roll_of_a_race(cabinet):
    for label in ("Head to Head", "Addition", "2 players"):
        cabinet.choose(label)
    cabinet.tap("p1.roll")


def every_number(cabinet):
    first_roll_of_a_race(cabinet)
    cabinet.tap(*(key.value for panel in PANELS for key in panel.numbers.values()))


def along_the_menu(cabinet):
    cabinet.tap(*["right"] * 3)


class Rehearsal:
    """Step 0 is the boot, and each step after it is one press.

    `calm` is for HDMI, whose boxers stand still only with reduced motion, or during a sum.
    """

    def __init__(self, script, config: Path, folder: Path, screens=("oled1", "oled2"), calm=False):
        if calm:
            reduce_motion(folder / "data")
        self._folder = folder
        self._screens = screens
        notes = json.loads(debian.run("-m", __name__, script.__name__, config, folder, *screens))
        self.presses = dict(enumerate(notes["presses"], 1))
        self.lamps = [frozenset(lit) for lit in notes["lamps"]]
        self.top_scores = notes["top_scores"]

    def perform(self, pi, look_from=0):
        """Before the step `look_from`, only the lamps are compared."""
        for step, control in {0: None, **self.presses}.items():
            if control:
                pi.tap(control)
            self.expect(pi, step, look=step >= look_from)

    def expect(self, pi, step, look=True):
        """Wait until the Pi's lamps and screens are as the mock's were."""
        when = f"after press {step} ({self.presses.get(step)})"
        lit = self.lamps[step]
        pi.wait_for(f"lamps {sorted(lit)} {when}", lambda: pi.journal.lit == lit)
        for screen in self._screens * look:
            self._expect_picture(pi, screen, _picture_path(self._folder, step, screen))

    def _expect_picture(self, pi, screen, path):
        with Image.open(path) as file:
            wanted = file.copy()
        same = looks_like if screen == "hdmi" else eq
        try:
            pi.wait_for(f"{screen} to look like {path}", lambda: same(pi.image(screen), wanted))
        except AssertionError as failure:
            if shown := pi.image(screen):
                shown.save(instead := path.with_name("instead.png"))
                failure.add_note(f"It showed {instead}")
            raise


class _Recorded(MockCabinet):
    def __init__(self, config, folder, screens):
        super().__init__(folder / "data", seed=1, config=config)
        self.notes = {"presses": [], "lamps": []}
        self._folder = folder
        self._screens = screens
        self._record()

    def tap(self, *controls):
        for control in controls:
            super().tap(control)
            self.notes["presses"].append(control)
            self._record()

    def _record(self):
        self.settle()
        self.advance(COME_TO_REST)
        self.settle()
        self.notes["lamps"].append([lamp for lamp, lit in self.lamps.items() if lit])
        for screen in self._screens:
            path = _picture_path(self._folder, len(self.notes["presses"]), screen)
            self.image(screen).save(path, compress_level=1)


def _picture_path(folder, step, screen):
    return folder / f"{step:03}-{screen}.png"


if __name__ == "__main__":
    script, config, folder, *screens = sys.argv[1:]
    with _Recorded(config, Path(folder), screens) as cabinet:
        globals()[script](cabinet)
        print(json.dumps(cabinet.notes | {"top_scores": cabinet.top_scores()}))
