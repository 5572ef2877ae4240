"""The installed cabinet in the emulator, played in step with a mock of it.

Every press goes to both. The mock says what to press next and how long to wait, and after each
wait the emulator's screen must come to show the mock's picture, as `looks_like` judges. The
one line let off is the result's time for the fastest sum, which the two measure on different
clocks. Both have reduced motion, or the boxers would never stand still to be compared.
Music is off as a rule, since decoding it takes most of an emulated processor.
"""

import base64
import json
import subprocess
import time
import zlib
from collections import Counter

from PIL import Image, ImageChops

from kiosk.testing.autoplay import play_out
from tests.playing import BUILDS
from tests.screens.likeness import looks_like
from tests.system.emulated.hands import Pins
from tests.system.emulated.machine import DISKS, WORK, Disk, Machine, wait_for

CONFIG = "/etc/dice-kiosk/kiosk.toml"
DATA = "/var/lib/dice-kiosk"
PYTHON = "/opt/dice-kiosk/current/bin/python"
#: Small, since the emulator draws slowly.
SCREEN = (800, 480)
#: Nothing may time out while the test is looking.
UNHURRIED = "\n[timings]\n" + "".join(
    f"{key} = 3600\n"
    for key in ("attract_after", "abandon_after", "initials_timeout", "operator_timeout")
)
#: The first release has no such key.
NO_PROMPTS = "prompt_after = 3600\n"
REDUCE_MOTION = f"""install -d -o kiosk -g kiosk {DATA}; {PYTHON} -c '
import dataclasses, pathlib
from kiosk.store import records, remote
calm = records.change_settings(lambda s: dataclasses.replace(s, reduced_motion=True, music=False))
remote.change(pathlib.Path("{DATA}"), calm)'"""
#: Longer than any animation, and shorter than any countdown.
COME_TO_REST = 4
#: For a press to be taken in, and a timer that is due to run.
SLACK = 0.4
#: The same, with no picture to tell when that has happened.
BLIND_SLACK = 1.5


class Twin:
    def __init__(self, name):
        command = [DISKS, "run", WORK / f"{name}-root", PYTHON, "/usr/local/bin/twin.py"]
        self._process = subprocess.Popen(command, stdin=-1, stdout=-1, text=True)

    def __call__(self, expression):
        print(expression, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def picture(self, of="picture()"):
        size, pixels = self(of)
        return Image.frombytes("RGB", size, zlib.decompress(base64.b64decode(pixels)))

    def close(self):
        self._process.communicate(timeout=60)


class Cabinet:
    def __init__(self, name, folder):
        self.folder = folder
        self.disk = Disk(name, folder)
        self.twin = Twin(name)
        self.machine = None
        self.pressed = Counter()
        #: The first release is left as its installer made it, and set up through its buttons.
        self.calm = not name.endswith("-old")
        self._timings = UNHURRIED + NO_PROMPTS * self.calm
        self.configure()

    def configure(self, build="simple", size=None, device=""):
        text = BUILDS[build].read_text().replace('"auto"', f'"{size or "auto"}"')
        text = text.replace('device = ""', f'device = "{device}"')
        self.config = text + self._timings
        self.disk.write(CONFIG, self.config)

    def switch_on(self, seed=1, screen=SCREEN, held_back=False, memory=512, music=False, more=()):
        """With `held_back`, the service waits for `started`, so that things can be set up first."""
        self._seed, self.watching, self._held_back = seed, bool(screen), held_back
        self.disk.run(f"""
            unit=/etc/systemd/system/kiosk.service
            {{ printf '[Service]\\nExecStart=\\n'
               sed -n 's/^ExecStart=.*/& --seed {seed}/p' $unit; }} >$unit.d/seed.conf
            {"rm /etc/systemd/system/multi-user.target.wants/kiosk.service" * held_back}""")
        if self.calm and not self.machine:
            self.disk.run(REDUCE_MOTION.replace("music=False", f"music={music}"))
        self.machine = Machine(self.disk, screen, memory, more)
        self.hands = Pins(self.machine)
        return self.machine

    def started(self, drawn_at=SCREEN, held=()):
        """Wait for the service, start the mock as well, and see that the two agree."""
        if self._held_back:
            self.machine.run("systemctl start kiosk")
        self.machine.wait_until_playing()
        config = BUILDS["simple"].read_text().replace('"auto"', '"{}x{}"'.format(*drawn_at))
        config += self._timings
        self.twin(f"boot({config!r}, {self._seed}, {held!r}, {self.calm})")
        self.settle()

    def close(self):
        if self.machine:
            try:
                if self.machine.is_on:
                    (self.folder / "journal.log").write_text(self.machine.journal())
            finally:
                self.machine.cut_power()
        self.twin.close()
        self.disk.path.unlink()

    # As a MockCabinet, for kiosk.testing.autoplay.

    @property
    def lamps(self):
        return self.twin("cab.lamps")

    def status(self):
        return self.twin("cab.status()")

    def tap(self, *controls):
        self.hands.tap(*controls)
        self.pressed.update(controls)
        self.twin(f"cab.tap(*{list(map(str, controls))})")

    def settle(self):
        before, _, after = self.twin("cab.now, cab.settle(), cab.now")
        time.sleep(after - before + (SLACK if self.watching else BLIND_SLACK))
        if self.watching:
            self.twin(f"cab.advance({COME_TO_REST})")
            self.expect(self.twin.picture(), self.twin("timed_rows()"))

    def way_to(self, label):
        """From the first item of the menu that is showing."""
        return ["right"] * self.twin("cab.menu()").index(label) + ["select"]

    def choose(self, *labels):
        for label in labels:
            self.tap(*self.way_to(label))
            self.settle()

    def expect(self, picture, but_for_rows=()):
        def shown():
            self._seen = self.machine.screen()
            for top, bottom in but_for_rows:
                self._seen.paste(picture.crop((0, top, picture.width, bottom)), (0, top))
            return looks_like(self._seen, picture)

        try:
            wait_for("the screen to match the mock's", shown, pause=0.1)
        except AssertionError as error:
            picture.save(self.folder / "wanted.png")
            self._seen.save(self.folder / "seen.png")
            # A CI run may keep no files.
            where = ImageChops.difference(picture, self._seen).getbbox()
            log = self.machine.run("journalctl -u kiosk -o cat | grep -v ALSA | tail -n 20")
            raise AssertionError(f"{error}, in {where}: see {self.folder}/*.png\n{log}") from None

    def play(self, *labels):
        """A whole game, from the main menu to the table that says it is saved."""
        self.choose(*labels)
        play_out(self)
        self.finish()

    def lose_main_event(self):
        """The quickest way to a top score."""
        self.choose("Main Event", "Addition", "1 player")
        for _ in range(3):
            self.lose_round("p1")
        self.finish()

    def lose_round(self, *panels):
        for panel in panels:
            self.tap(f"{panel}.roll")
            self.settle()
            self.tap(*[f"{panel}.1", f"{panel}.enter"] * 2)  # no roll makes 1
            self.settle()

    def finish(self):
        self.tap("select")
        while self.status()["scene"] == "initials":
            self.settle()
            self.tap("select", "select", "select")
        self.settle()
        assert "Saved" in self.twin("cab.text('hdmi')")

    def scores(self):
        """What the installed command finds stored, once that is what the mock has.

        With no screen to say "Saved", the last write may still be on its way.
        """
        wanted = self.twin("cab.top_scores()")
        wait_for(
            f"the scores to be {wanted}",
            lambda: json.loads(self.machine.run("kiosk scores --json")) == wanted,
        )
        return [row for table in wanted.values() for row in table]

    def doctor(self, options=""):
        """Check → what it says, for those that fail. One always does, since this is not a Pi."""
        report = json.loads(
            self.machine.try_to_run(f"kiosk doctor --json {options} 2>/dev/null")[1]
        )
        self.findings = {c["check"]: f"{c['detail']}. {c['fix']}" for c in report["checks"]}
        failed = {check["check"] for check in report["checks"] if not check["ok"]}
        return {check: self.findings[check] for check in failed - {"model"}}
