"""Scenes, and the stage that they are stacked on.

Only the top scene is shown, hears presses and has a running clock. So covering a scene, with the
pause menu for one, stops every clock in it.
"""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Container
from concurrent.futures import Executor
from math import inf
from random import Random
from typing import Any, Literal

from msgspec import Struct, field

from kiosk.config.schema import Timings
from kiosk.controls import ROLLS, Control, WayOut
from kiosk.display.lamps import DARK, Lighting, Lit, pulse
from kiosk.display.views import Hint, View
from kiosk.engine.rules import Setup
from kiosk.games.common.guidance import Prompt
from kiosk.sound.cues import Cue, Music
from kiosk.sound.lines import ABOUT_FLASHING, Line
from kiosk.sound.outputs import At, Heard, Say
from kiosk.stage.announcer import Announcer
from kiosk.stage.errands import Errands
from kiosk.stage.guard import Guard
from kiosk.stage.hesitation import Hesitation
from kiosk.stage.jobs import Jobs
from kiosk.stage.signals import News, Signal
from kiosk.stage.timers import Timers
from kiosk.stage.visitors import GONE_AFTER, Visitors
from kiosk.store.settings import Settings
from kiosk.store.store import Store
from kiosk.text.language import language

#: The shortest press that is a hold.
HOLD = 3.0


class Services(Struct, frozen=True):
    """What scenes may use of the world outside."""

    store: Store
    timings: Timings
    #: Runs slow work beside the loop.
    thinker: Executor
    power: Callable[[Literal["poweroff", "reboot"]], str | None]
    errands: Errands
    #: Where each game's seed comes from.
    seeds: Random
    #: Whether this is the desktop window, with a keyboard, and not a cabinet.
    windowed: bool = False
    #: Faces to throw before any from the seed.
    loaded_dice: deque[int] = field(default_factory=deque)


class Stage:
    """The stack of scenes, and what they all share: the clock, the store and who is signed in."""

    #: The last of `scenes`.
    top: "Scene"

    def __init__(self, services: Services, now: float, home: "Callable[[Stage], Scene]") -> None:
        self.services = services
        self.store = services.store
        self.timings = services.timings
        self.now = now
        #: Timers on the cabinet's clock, which never stops.
        self.timers = Timers()
        self.scenes: list[Scene] = []
        #: Every closed contact, and since when.
        self.held: dict[Control, float] = {}
        self.last_press = now
        #: None until something has been pressed.
        self.last_control: Control | None = None
        #: Whether the desktop window is hidden, or another has the keyboard.
        self.in_background = False
        self.last_setup: Setup | None = None
        self.visitors = Visitors(services.store)
        #: Chosen on the main menu, in place of the operator's default.
        self.players_language: str | None = None
        self.announcer = Announcer(self.timers, lambda: self.now, lambda: self.language)
        #: Sounds and audit counts, until they are collected.
        self.sounds: list[str] = []
        self.tally: Counter[str] = Counter()
        self._home = home

    @property
    def settings(self) -> Settings:
        return self.store.records.settings

    @property
    def language(self) -> str:
        """The code of the one in force. The operator is always spoken to in the default."""
        chosen = None if self.scenes and self.top.for_operator else self.players_language
        return language(chosen or self.settings.language).code

    @property
    def sleep_after(self) -> float:
        """Idle seconds, as the operator or else the config has it. 0 is never."""
        chosen = self.settings.sleep_after
        return self.timings.sleep_after if chosen is None else chosen

    @property
    def visited(self) -> bool:
        """Whether anybody has pressed anything since start-up."""
        return self.last_control is not None

    @property
    def last_panel(self) -> int | None:
        return self.last_control.panel if self.last_control else None

    @property
    def unattended(self) -> bool:
        """Whether the cabinet is in attract mode, or asleep."""
        return self.scenes[0].unattended

    def perform(self, what: str | Say) -> None:
        """Play a sound, or have lines spoken, now. Nothing is heard by any other way."""
        if isinstance(what, Say):
            self.announcer.say(what)
        else:
            self.sounds.append(what)

    def just_pressed(self, within: float) -> Control | None:
        """The last control, if it was pressed so lately that somebody may be mashing it."""
        return self.last_control if self.now < self.last_press + within else None

    def note_press(self, control: Control) -> None:
        self.last_press, self.last_control = self.now, control
        if not self.top.for_operator:  # the operator's presses say nothing of who is at the panels
            self.expect_a_press()

    def expect_a_press(self) -> None:
        """Start again the wait after which signed-in players are taken to have gone."""
        self.timers.set(self.now + GONE_AFTER, self.nobody_came)

    def nobody_came(self) -> None:
        """Take whoever is signed in to have gone, unless they are in the middle of a game."""
        if not self.top.is_in_play:
            self.visitors.step_away()
            for scene in self.scenes[::-1]:
                scene.hear(News.VISITORS_GONE)

    def remove(self, scene: "Scene") -> None:
        """Take a scene away, even from under others."""
        if scene is self.top:
            self.pop()
        else:
            self.scenes.remove(scene)

    def push(self, scene: "Scene") -> None:
        """Cover the top scene with this one. The covered scene's clock stops."""
        if self.scenes:
            self.top.stop_clock()
        self.scenes.append(scene)
        self.top = scene
        scene.uncover()

    def pop(self) -> None:
        self.pop_to(self.scenes[-2])

    def pop_to(self, scene: "Scene") -> None:
        del self.scenes[self.scenes.index(scene) + 1 :]
        self.top = scene
        scene.uncover()

    def show(self, scene: "Scene") -> None:
        """Clear the stage for this scene."""
        self.scenes.clear()
        self.push(scene)

    def go_home(self) -> None:
        """Clear the stage, and show the main menu or an offer to resume."""
        self.show(self._home(self))

    def wake(self) -> bool:
        """End attract mode or sleep. Returns whether there was any to end."""
        if unattended := self.unattended:
            self.go_home()
            self.perform(Cue.CHOOSE)
        return unattended


class Scene(ABC):
    """One screen's worth of behaviour: what a press does, and what is shown and lit.

    A scene must have `press` and `view`. All the rest has a default.
    """

    #: What `status()` calls it.
    name: str
    #: The controls that press again while they are held.
    repeats: Container[Control] = ()
    #: Whether RESET comes here as a plain press, instead of being the operator's.
    hears_reset = False
    #: Whether faults for the operator are shown along with it.
    shows_notices = False
    #: Whether its lamps or its view follow `Stage.held`. If not, a panel's release redraws nothing.
    shows_held = False
    #: Whether it is one of the operator's, which all close together.
    for_operator = False
    #: Whether it, and all that is put on top of it, is only for show, so that any press goes home.
    unattended = False
    asleep = False
    #: Whether letters and digits from a keyboard are given to `hear`, as `Typed`.
    takes_typing = False
    #: Whether going home from it would not get away from a fault.
    is_a_way_out = False
    #: Shown in place of its hints while SELECT is on its way from a tap to a hold.
    while_holding_select: Hint | None = None
    music: Music | None = None
    #: The buttons that a mashed press must not work, and how long they rest: see `guard`.
    guarded: Lit = DARK
    rest = 0.5

    def __init__(self, stage: Stage, starts_at: float = 0.0) -> None:
        self.stage = stage
        self.timers = Timers()
        #: The cabinet's clock minus this scene's.
        self.epoch = 0.0
        self._stopped_at: float | None = starts_at
        self.guard = Guard(self.rest, self.timers, lambda: self.now)
        self.hesitation = Hesitation(
            stage.timings.prompt_after,
            self._fitting_prompt,
            stage.announcer,
            self.timers,
            lambda: self.now,
        )
        self.jobs = Jobs(stage.services.thinker, self.timers, lambda: self.now)

    @property
    def now(self) -> float:
        """The time on this scene's own clock, which stops while it is covered."""
        return self.stage.now - self.epoch if self._stopped_at is None else self._stopped_at

    @property
    def idle_timeout(self) -> float:
        """Seconds without a press before `on_idle` is called."""
        return inf

    @property
    def busy(self) -> bool:
        """Whether the scene is getting on by itself, and wants nothing from a player yet."""
        return False

    @property
    def is_in_play(self) -> bool:
        """Whether it is a game under way, in which a long wait is only somebody thinking."""
        return False

    @property
    def overscan(self) -> int | None:
        return self.stage.settings.overscan

    @property
    def way_out(self) -> WayOut:
        """What `go_back` does."""
        return WayOut.BACK

    @property
    def side_meant(self) -> int | None:
        """Whose ROLL or ENTER a click on a hint presses. None if it could be either player's."""
        return 0

    def perform(self, *outputs: Heard) -> None:
        """Play sounds and have lines spoken: at once, or `At` a time on this scene's clock."""
        for output in outputs:
            if isinstance(output, At):
                self.timers.set(output.time, self._perform_late, output)
            else:
                self.stage.perform(output)

    def _perform_late(self, late: At) -> None:
        self.stage.perform(late.what)

    def stop_clock(self) -> None:
        self._stopped_at = self.now

    def uncover(self) -> None:
        """The scene has come to the top, for the first time or again."""
        stage = self.stage
        self.epoch, self._stopped_at = stage.now - self.now, None
        self.stay_awake()
        stage.announcer.move_on()
        if stage.just_pressed(self.rest) in self.guarded:
            self.guard.put_up(self.guarded)

    def stay_awake(self) -> None:
        """Start the wait for a press afresh."""
        self.after(self.idle_timeout, self.on_idle)
        self.hesitation.begin()

    def prompt(self) -> Prompt | None:
        """What to show and say to somebody who hesitates; None if no player is wanted."""
        return None

    def _fitting_prompt(self) -> Prompt | None:
        """With a line that is true of what the lamps will do."""
        if not (self.stage.visited and (prompt := self.prompt())):
            return None
        if self.guard.resting:
            return prompt._replace(line=Line.LET_GO)
        # The only lamp that is lit needs no singling out, and the panel must not go dark.
        if self.stage.settings.reduced_motion or self.lamps().lit <= prompt.buttons:
            line = Line.PRESS_THE_BIG_ONE if prompt.line in ABOUT_FLASHING else prompt.line
            return prompt._replace(line=line, buttons=DARK)
        return prompt

    def after(self, seconds: float, callback: Callable[..., None], *arguments: object) -> None:
        """Call this later, on the scene's clock. Setting the same call again moves it."""
        self.timers.set(self.now + seconds, callback, *arguments)

    def on_idle(self) -> None:
        self.stage.go_home()

    @abstractmethod
    def press(self, control: Control) -> None: ...

    def go_back(self) -> None:
        """Esc, or the window's Back button, has been pressed."""
        return

    def hear(self, signal: Signal) -> None:
        """Something other than a press has happened. An override passes the rest on to this."""
        if signal is News.CLUB_CHANGED:
            self.stage.go_home()

    def keep_records(self) -> None:
        """Do any saving or counting that the lamps need not wait for. Called once they are set."""
        return

    def game_status(self) -> dict[str, Any] | None:
        """The "game" part of `MockCabinet.status`, or None if this scene is not a game."""
        return None

    def lamps(self) -> Lighting:
        return Lighting()

    def beckoning(self, others: Lit, since: float = 0.0) -> Lighting:
        """Lighting in which both ROLLs pulse, beside these steady lamps."""
        pulsing = pulse(ROLLS, max(since, self.guard.lowered_at))
        return Lighting(others | ROLLS, () if self.stage.settings.reduced_motion else (pulsing,))

    @abstractmethod
    def view(self) -> View: ...

    def hints(self) -> tuple[Hint, ...]:
        """The buttons that work now, for the strip along the bottom of the screen."""
        return ()
