"""A whole cabinet to script: the Pi's drivers on mock pins, with a clock that never sleeps.

>>> import tempfile
>>> with MockCabinet(tempfile.mkdtemp(), seed=1) as cab:
...     for label in ("Head to Head", "Addition", "2 players"):
...         cab.choose(label)
...     cab.load_dice(4, 2)
...     cab.tap("p1.roll")
...     cab.settle()
...     cab.tap("p1.4", "p1.2", "p1.enter")
...     cab.status()["game"]["numbers"][0], cab.lamps["p1.4"]
([1, 3, 5, 6, 7, 8, 9], False)
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager
from math import inf, isfinite
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Self, TypeVar

import pygame
from PIL import Image

from kiosk.config import load_config
from kiosk.controls import LAMPS, Control
from kiosk.director.director import Director
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.views import Picture
from kiosk.engine.dice import FACES
from kiosk.errors import KioskError
from kiosk.hal.matrix import SCAN_PERIOD
from kiosk.hal.monitor import Monitor
from kiosk.hal.pi import assemble
from kiosk.hal.stick import FolderStick
from kiosk.loop.cabinet import Cabinet
from kiosk.loop.screens import DrawingGuard, Oleds
from kiosk.places import STAND_IN
from kiosk.scenes.menu import Menu
from kiosk.stage.stage import Stage
from kiosk.testing.rig import SCREEN_SIZE, RecordingSpeaker, Rig, VirtualClock
from kiosk.testing.store import MockStore
from kiosk.text.language import english

T = TypeVar("T")

TAP_SECONDS = 0.04
SCREENS = ("hdmi", "oled1", "oled2")
_ALL_DARK = {lamp.value: False for lamp in LAMPS}
_CONTROLS = {control.value: control for control in Control}


class InstantWorker(Executor):
    """Stands in for a worker thread. Its work takes no virtual time, unless it is being held."""

    def __init__(self) -> None:
        self.holding = False
        self._unfinished: list[Callable[[], None]] = []

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        self._unfinished.append(lambda: future.set_result(work(*args, **kwargs)))
        if not self.holding:
            self.let_go()
        return future

    def let_go(self) -> None:
        self.holding = False
        while self._unfinished:
            self._unfinished.pop(0)()


class Backstage(NamedTuple):
    """What is inside a MockCabinet, for the project's own tests. It may change in any release."""

    cabinet: Cabinet
    director: Director
    stage: Stage
    store: MockStore
    #: The models of the wiring, the speaker, the main screen and the stick.
    rig: Rig
    speaker: RecordingSpeaker
    monitor: Monitor
    stick: FolderStick
    #: Gives what the screens have been told to show.
    picture: Callable[[], Picture]


class MockCabinet:
    """One boot of a cabinet whose data folder is `data_dir`.

    `seed` makes the dice repeatable, `config` is a config file's path, and `held` names contacts
    that are closed already as the power comes on. `stick` is a folder, plugged in as a USB stick.
    """

    def __init__(
        self,
        data_dir: Path | str,
        seed: int | None = None,
        config: Path | str | None = None,
        held: Iterable[str] = (),
        stick: Path | str | None = None,
    ) -> None:
        self._config = load_config(config)
        self._clock = VirtualClock()
        self._rig = Rig(self._config, self._clock)
        self._speaker = RecordingSpeaker()
        self._disk_free_at = 0.0
        #: Until then a contact that has opened may still be being debounced.
        self._openings_decided_at = 0.0
        self._stalled = False
        self._powered = True
        self._power = ExitStack()
        self._thinker, self._worker = InstantWorker(), InstantWorker()
        self._stick = FolderStick(Path(stick or Path(data_dir, STAND_IN)))
        self._store = MockStore(Path(data_dir), self._clock)
        self._guard = DrawingGuard(self._store)

        for control in map(_control, held):
            self._rig.set_contact(control, True)
        parts = assemble(self._config, self._rig.platform, self._speaker, Random(seed))
        self._hardware = self._power.enter_context(parts)
        assert isinstance(self._hardware.screen, Monitor)
        self._monitor = self._hardware.screen
        self._oleds = Oleds(self._hardware.oleds, self._guard)
        try:
            self._store.open()
        except KioskError:
            self._power.close()
            raise
        timings = self._config.timings
        config_file = Path(config) if config else None
        errands = self._rig.errands(Path(data_dir), config_file, self._stick, self._worker)
        self._cabinet = Cabinet(self._hardware, self._store, timings, self._thinker, errands, seed)
        director = self._director = self._cabinet.director
        models = self._rig, self._speaker, self._monitor, self._stick
        inside = self._cabinet, director, director.stage, self._store
        self.backstage = Backstage(*inside, *models, self._picture)
        self._step()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # Hands.

    def press(self, control: str) -> None:
        """Close a contact, now. It counts as a press once it has been closed for 3 ms."""
        self._rig.set_contact(_control(control), True)
        self._step()

    def release(self, control: str) -> None:
        self._rig.set_contact(_control(control), False)
        self._notice_openings()

    def tap(self, *controls: str) -> None:
        """Tap each control in turn: press, 40 ms, release, 40 ms."""
        for control in [_control(name) for name in controls]:
            self.hold(control, TAP_SECONDS)

    def hold(self, control: str, seconds: float) -> None:
        """Press, wait, release, 40 ms."""
        self.press(control)
        self.advance(seconds)
        self.release(control)
        self.advance(TAP_SECONDS)

    def choose(self, label: str) -> None:
        """Reach a menu item with the arrows, tap SELECT, and settle.

        The label is the English one, whatever is shown. Letter case is ignored.
        """
        self.settle()
        if self._director.status()["scene"] == "attract":
            self.tap("select")
        items, wanted = self.menu(), label.strip().casefold()
        places = [place for place, item in enumerate(items) if item.casefold() == wanted]
        if not places:
            there = ", ".join(map(repr, items)) or f"no menu, in scene {self.status()['scene']!r}"
            raise ValueError(f"{label!r} is not on offer. There is {there}")
        steps = places[0] - self._focus()
        self.tap(*["right" if steps > 0 else "left"] * abs(steps))
        if steps and self._focus() != places[0]:
            raise ValueError(f"the arrows do not reach {label!r}: is one of them held?")
        self.tap("select")
        self.settle()

    def load_dice(self, *faces: int) -> None:
        """Queue the next faces to be thrown, roll-off included. After them the seed takes over."""
        if not all(isinstance(face, int) and face in FACES for face in faces):
            raise ValueError(f"a die's faces are 1 to 6, not {faces}")
        self._cabinet.services.loaded_dice.extend(faces)

    # Time.

    @property
    def now(self) -> float:
        """Virtual seconds since the boot."""
        return self._clock.now

    def advance(self, seconds: float) -> None:
        """Move the virtual clock, running timers in order. Never sleeps, and draws nothing."""
        if not (isfinite(seconds) and seconds >= 0):
            raise ValueError(f"time only moves forwards, not by {seconds} seconds")
        self._run_to(self._clock.now + seconds)
        if seconds > TAP_SECONDS:
            self._sync()

    def settle(self) -> None:
        """Advance until the cabinet wants a player, and every button that works is lit."""
        director = self._director
        while director.busy or self._hardware.buttons.horizon < inf or director.between_pulses:
            if self._stalled:
                raise RuntimeError("a stalled cabinet cannot settle")
            if self._thinker.holding and self._director.stage.top.jobs.any_pending:
                raise RuntimeError("the cabinet cannot settle while its thinking is held")
            if (due := self._cabinet.due) > self.now:
                self._run_to(due)
            else:
                self._step()  # a held key's scan is owed

    # Eyes and ears.

    @property
    def lamps(self) -> dict[str, bool]:
        """Control name → lit, read from the models of the lamps in a build that has them."""
        lit = self._rig.lit if self._config.lamps.enabled else self._cabinet.lit
        return _ALL_DARK | dict.fromkeys(lit if self._powered else (), True)

    @property
    def sounds(self) -> list[str]:
        """The names of the cues played, oldest first. A script may clear it."""
        return self._speaker.played

    @property
    def effects(self) -> list[str]:
        """The same for the noises of the show, such as "punch" and "cheer"."""
        return self._speaker.effects

    @property
    def spoken(self) -> list[str]:
        """The same for the announcer's lines."""
        return self._speaker.spoken

    @property
    def music(self) -> str | None:
        """What is playing now: "title", "fight", "table" or None."""
        return self._speaker.music

    def menu(self) -> list[str]:
        """The items of the menu that is showing, in English; empty if none is."""
        scene = self._director.stage.top
        options = scene.view().options if isinstance(scene, Menu) else ()
        return [english(option.label) for option in options]

    def text(self, screen: str) -> list[str]:
        """The strings drawn on "hdmi", "oled1" or "oled2"; empty if it is dark or not there."""
        picture, now = self._look(screen), self._clock.now
        if screen != "hdmi":
            there = screen in self._oleds.present
            return (
                [label.text for label in self._oleds.sheet(screen, picture, now).labels]
                if there
                else []
            )
        if self._monitor.glass is None:
            return []
        canvas = self._guard.draw(screen, self._lay_out, picture)
        return [label.text for label in canvas.labels]

    def image(self, screen: str) -> Image.Image:
        """What that screen shows. An OLED's comes from a model of its controller's memory."""
        picture, now = self._look(screen), self._clock.now
        if screen != "hdmi":
            self._oleds.show(picture, now)
            oled = self._rig.oleds.get(screen)
            return oled.image() if oled else Image.new("1", (128, 64))
        if (glass := self._monitor.glass) is None:
            return Image.new("RGB", self._config.hdmi.pixels or SCREEN_SIZE)
        self._guard.draw(screen, lambda it: glass.show(self._lay_out(it).stamps), picture)
        shown = glass.photograph()
        return Image.frombytes("RGB", shown.get_size(), pygame.image.tostring(shown, "RGB"))

    def status(self) -> dict[str, Any]:
        """Plain JSON data: `scene`, `game`, `busy` and `asleep`."""
        return self._director.status()

    def top_scores(self) -> dict[str, list[dict[str, Any]]]:
        self._sync()
        return self._store.records.top_scores()

    @property
    def power_requests(self) -> list[str]:
        """What the operator's menu has asked of the system: "poweroff" or "reboot", each time."""
        return self._rig.power_requests

    @property
    def stick(self) -> Path:
        """The folder that stands in for a USB stick."""
        return self._stick.folder

    # Faults.

    def plug(self, part: str, plugged: bool = True) -> None:
        """Connect or disconnect a part: "hdmi", "oled1", "stick", "joy1", "lamps1" and so on."""
        if part == "stick":
            self._stick.plugged = plugged
            if plugged:
                self.stick.mkdir(parents=True, exist_ok=True)
        elif part == "hdmi":
            self._rig.hdmi_plugged = plugged
        elif part in self._rig.oleds:
            self._oleds.check(self._clock.now)
            self._rig.oleds[part].plug(plugged)
        elif part in ("joy1", "joy2", "joy3", "joy4") and self._config.encoder:
            self._rig.encoders.plug(int(part[-1]), plugged)
        elif part in (f"lamps{n}" for n, _ in enumerate(self._config.lamps.boards, 1)):
            self._rig.lamp_boards.plug(int(part[-1]), plugged)
        else:
            raise ValueError(f"this cabinet has no {part!r} to plug in")
        self._step()

    def unplug(self, part: str) -> None:
        self.plug(part, False)

    def stall_disk(self, seconds: float) -> None:
        """Let nothing reach the disk for this long."""
        self._picture()
        self._disk_free_at = self._clock.now + seconds

    @contextmanager
    def holding_writes(self) -> Iterator[None]:
        """Inside this block the next write begins, but does not commit until the block ends."""
        self._picture()
        self._store.holding = True
        try:
            yield
        finally:
            self._store.let_go()
            if self._powered:
                self._step()

    @contextmanager
    def holding_thoughts(self) -> Iterator[None]:
        """Inside this block no computer's move, hint or review is worked out."""
        self._thinker.holding = True
        try:
            yield
        finally:
            self._thinker.let_go()

    @contextmanager
    def holding_errands(self) -> Iterator[None]:
        """Inside this block no work on a stick, and no check of the cabinet's health, gets done."""
        self._worker.holding = True
        try:
            yield
        finally:
            self._worker.let_go()

    @contextmanager
    def stalled(self) -> Iterator[None]:
        """Inside this block contacts move and time passes, but the game gets no turn to run."""
        self._stalled = True
        try:
            yield
        finally:
            self._stalled = False
            self._notice_openings()

    def power_cut(self) -> None:
        """Stop dead, flushing nothing. A new MockCabinet on the same folder is the next boot."""
        self._switch_off(cleanly=False)

    def close(self) -> None:
        """Stop as the service does on SIGTERM."""
        self._switch_off(cleanly=True)

    def _switch_off(self, cleanly: bool) -> None:
        if self._powered:
            self._powered = False
            if cleanly:
                self._store.let_go()
                self._store.close()
            else:
                self._store.cut_power()
            self._power.close()

    def _picture(self) -> Picture:
        self._cabinet.publisher.refresh(self._clock.now)
        return self._cabinet.publisher.picture

    def _lay_out(self, picture: Picture) -> Canvas:
        grid = Grid(self._monitor.size, picture.margin(self._config.hdmi.overscan))
        return lay_out(picture, self._clock.now, grid)

    def _focus(self) -> int:
        scene = self._director.stage.top
        return scene.view().focus if isinstance(scene, Menu) else -1

    def _run_to(self, end: float) -> None:
        """No contact moves meanwhile, so once all are debounced a held key needs no more scans."""
        clock, buttons, store = self._clock, self._hardware.buttons, self._store
        stepped_at = None
        while not self._stalled:
            decided = clock.now >= self._openings_decided_at and buttons.horizon == inf
            due = self._director.due if decided else self._cabinet.due
            if store.due < due and not store.mid_write:
                due = min(due, max(store.due, self._disk_free_at))
            if due > end:
                break
            stepped_at = clock.now = max(clock.now, due)
            self._step()
        clock.now = end
        is_quiet = buttons.horizon == inf and store.due > end and not self._director.stirred
        if is_quiet and self._powered and not self._stalled:
            self._director.advance(end, before=inf)  # all that a step would do
        elif stepped_at != end:
            self._step()

    def _notice_openings(self) -> None:
        """The buttons' horizon tells of a closing that is undecided, but not of every opening."""
        bounce = self._config.timings.bounce_ms / 1000
        self._openings_decided_at = self._clock.now + bounce + SCAN_PERIOD
        self._step()

    def _step(self) -> None:
        if not self._powered:
            raise RuntimeError("this cabinet is switched off: boot a new MockCabinet")
        if self._stalled:
            return
        self._cabinet.step()
        if self._store.due <= self._clock.now:
            self._sync()
        # Pictures are dear, and most are never looked at. But one may have to outlast the next.
        if self._store.holding or self._clock.now < self._disk_free_at or not self._store.saved:
            self._picture()

    def _sync(self) -> None:
        if self._powered and self._clock.now >= self._disk_free_at:
            self._store.sync()

    def _look(self, screen: str) -> Picture:
        if screen not in SCREENS:
            raise ValueError(f"the screens are {', '.join(SCREENS)}, not {screen!r}")
        self._sync()
        picture = self._picture()
        if screen == "hdmi":
            self._monitor.stand_by(picture.standby)
            self._monitor.check()
        else:
            self._oleds.check(self._clock.now)
        return picture


def _control(name: str) -> Control:
    try:
        return _CONTROLS[name.lower()]
    except KeyError:
        known = "p1.1 to p1.9, p1.roll, p1.enter, the same for p2, left, right, select and reset"
        raise ValueError(f"there is no control {name!r}. The controls are {known}") from None
