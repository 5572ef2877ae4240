"""Set-up from start to end. No step needs any one button: each moves on if it hears nothing."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from math import inf
from random import Random
from threading import Event
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.config import Config
from kiosk.controls import ARROWS, ENTERS, ROLLS, Control, Press
from kiosk.diagnosis.learn import Learner
from kiosk.diagnosis.wiring import DEAD, Question, WaysOut, WiringCheck
from kiosk.display.views import Hint, Pattern, Picture, SetUpView, View
from kiosk.hal.lamp_boards import silent_boards
from kiosk.hal.parts import Hardware, Speaker
from kiosk.hal.pi import Platform, assemble
from kiosk.set_up import editing, views
from kiosk.set_up.identify import OWN, Build, Evidence, listening_config, listening_for_presses
from kiosk.set_up.screens import Screens
from kiosk.sound.cues import Cue
from kiosk.text.language import codes, english
from kiosk.text.words import Text

log = logging.getLogger(__name__)

POLL = 0.005
#: Seconds to wait for one button, and for the answer to a question.
FOR_A_BUTTON, FOR_AN_ANSWER = 10.0, 45.0
WAYS_OUT = WaysOut(hold=3.0, silence=60.0)
#: Until a language has been chosen, each is shown for this long.
EACH_LANGUAGE = 4.0
#: A bus that has just been switched on takes a moment to appear.
BUS_TRIES, BUS_PAUSE = 5, 0.4
YES = {Control.SELECT, *ROLLS, *ENTERS}


class Outcome(NamedTuple):
    """What set-up arrived at: the text of a config, and a language."""

    config: str
    language: str
    #: Whether the operator's menu could not be worked with it, so that set-up should come again.
    unfinished: bool


class Guide:
    """Takes a builder through set-up, one question at a time.

    It has no scenes, because it opens the pins afresh for each config that it tries, which a
    running cabinet cannot do. So the operator's "Set up again" leaves a note, and lets systemd
    restart the game.

    `platform` opens the pins and buses for a config. `language` is None if none is known yet.
    """

    def __init__(
        self,
        builds: Sequence[Build],
        platform: Callable[[Config], AbstractContextManager[Platform]],
        screens: Screens,
        speaker: Speaker,
        language: str | None = None,
        volume: float = 0.5,
    ) -> None:
        self._builds = builds
        self._platform = platform
        self._screens = screens
        self._speaker = speaker
        self._language = language
        self._volume = volume
        self._picture = Picture(Pattern.BLACK)

    def run(self, may_be_left: bool) -> Outcome | None:
        """Run set-up. Returns None if it `may_be_left` and nobody answers its first question."""
        outcome = None
        while identified := self._identify(FOR_AN_ANSWER if may_be_left or outcome else inf):
            build, evidence = identified
            log.info("Set-up: this is the %s build", build.name)
            self._ask_language(editing.with_answers(build, evidence.on_encoder))
            build, oleds = self._find_oleds(self._learn(build) if build.config.encoder else build)
            outcome, again = self._check(build, oleds)
            if not again:
                break
        return outcome

    def _identify(self, timeout: float) -> tuple[Build, Evidence] | None:
        evidence, config = Evidence(self._builds), listening_config(self._builds)
        with (
            self._platform(config) as platform,
            listening_for_presses(platform, config) as listener,
        ):
            while not (fitting := evidence.fitting()):
                self._ask(Question.press(evidence.wanted), views.IF_NOTHING_HAPPENS)
                asked_at = platform.clock()
                while (heard := listener.listen(platform.clock())) is None:
                    if (waited := platform.clock() - asked_at) >= timeout:
                        return None
                    self._show_in_turn(int(waited / EACH_LANGUAGE))
                    self._screens.wait(POLL)
                self._speaker.play(Cue.PICK, self._volume)
                evidence.note(heard)
        return self._tell_apart(fitting), evidence

    def _tell_apart(self, builds: Sequence[Build]) -> Build:
        """Two builds have their buttons on encoders, and only one has lamp boards that answer."""
        for build in builds:
            if len(self._silent_boards(build.config)) < len(build.config.lamps.boards):
                return build
        likely = (build for build in builds if build.name == OWN or not build.config.lamps.boards)
        return next(likely, builds[0])

    def _silent_boards(self, config: Config) -> list[int]:
        if not config.lamps.boards:
            return []
        with self._platform(config) as platform:
            for _try in range(BUS_TRIES):
                silent = silent_boards(config.lamps, platform.i2c_bus)
                if len(silent) < len(config.lamps.boards):
                    break
                self._screens.wait(BUS_PAUSE)
        return silent

    def _show_in_turn(self, turn: int) -> None:
        """The question in another language. It does not wait, or a quick press could be missed."""
        code = self._language or codes()[turn % len(codes())]
        if code != self._picture.language:
            self._picture = replace(self._picture, language=code)
            self._screens.show(self._picture)

    def _ask_language(self, build: Build) -> None:
        focus = codes().index(self._language) if self._language in codes() else 0
        with self._opened(build) as hardware:
            while True:
                self._language = codes()[focus]
                self._show(views.languages(focus), views.CHOOSING, "Language")
                if (pressed := self._answer(hardware, {*YES, *ARROWS})) not in ARROWS:
                    return
                focus = (focus + ARROWS[pressed]) % len(codes())

    def _learn(self, build: Build) -> Build:
        def ask(question: Question) -> None:
            self._ask(question, views.IF_DEAD, learner.learnt)

        # The menu's buttons come first, in case the rest are given up.
        controls = sorted(build.config.encoder, key=lambda c: (c.panel is not None, c.panel))
        only_screens = replace(build.config, encoder={})
        with (
            self._platform(build.config) as platform,
            self._assembled(only_screens, platform),
            closing(platform.encoders(Event(), True)) as plugged,
        ):
            learner = Learner(plugged, FOR_A_BUTTON, ask, platform.clock, self._screens.wait)
            heard_at = platform.clock()
            for control in controls * 2:  # one that is missed is asked for again
                if control in learner.learnt:
                    continue
                if learner.learn(control):
                    self._speaker.play(Cue.PICK, self._volume)
                    heard_at = platform.clock()
                elif platform.clock() >= heard_at + WAYS_OUT.silence:
                    break
        return editing.with_encoder(build, learner.learnt, learner.ports)

    def _find_oleds(self, build: Build) -> tuple[Build, int]:
        """Which answer can be found out, but only an eye can tell which controller they have."""
        with self._opened(editing.with_both_oleds(build)) as hardware:
            found = self._answering(hardware)
        if not found:
            return build, 0
        build = editing.with_only(build, found)
        for attempt in (build, editing.with_other_driver(build)) * 2:
            with self._opened(attempt) as hardware:
                self._show(views.IS_OLED_CLEAR, (), "Small screen")
                if (pressed := self._answer(hardware, {*YES, *ARROWS})) not in ARROWS:
                    return attempt if pressed else build, len(found)
        return build, len(found)

    def _answering(self, hardware: Hardware) -> list[str]:
        panels = hardware.oleds
        for _try in range(BUS_TRIES if panels else 0):
            for panel in panels.values():
                panel.check()
            if any(panel.present for panel in panels.values()):
                break
            self._screens.wait(BUS_PAUSE)
        return [name for name, panel in panels.items() if panel.present]

    def _check(self, build: Build, oleds: int) -> tuple[Outcome, bool]:
        """Also returns whether it is all to be done again."""

        def ask(question: Question) -> None:
            self._speaker.play(Cue.MOVE, self._volume)
            self._ask(question, views.TO_SKIP, right())

        def right() -> list[Control]:
            return [asked for asked, seen in check.seen_as.items() if seen is asked]

        silent, lamps = self._silent_boards(build.config), build.config.lamps
        # Two boards at one address light together, so nothing can be learnt until all answer.
        to_light = [] if silent else lamps.fitted
        with self._opened(build) as hardware:
            wait = self._screens.wait
            buttons = set(Control) - build.unlearnt
            check = WiringCheck(hardware, buttons, to_light, FOR_A_BUTTON, ask, wait, WAYS_OUT)
            faults: list[Text] = [views.SILENT_BOARD.of(number=number) for number in silent]
            faults += [DEAD.of(control=c.label) for c in Control if c not in buttons] + check.run()
            for fault in faults:
                log.warning("Set-up: %s", english(fault))
            self._speaker.play(Cue.REFUSE if faults else Cue.JINGLE, self._volume)
            self._show(views.summary(faults, check.finished, oleds), views.ENDING, "Done")
            again = self._answer(hardware, {*YES, Control.LEFT}) is Control.LEFT
        unfinished = editing.lacks_menu_buttons(build, check.seen_as)
        # A desk build whose lamp boards are unplugged passes for a usb build with a dead RESET.
        no_reset = check.finished and Control.RESET not in check.seen_as
        unfinished |= no_reset and bool(build.config.encoder)
        return Outcome(build.text, self._language or codes()[0], unfinished), again

    @contextmanager
    def _opened(self, build: Build) -> Iterator[Hardware]:
        with (
            self._platform(build.config) as platform,
            self._assembled(build.config, platform) as hardware,
        ):
            yield hardware

    @contextmanager
    def _assembled(self, config: Config, platform: Platform) -> Iterator[Hardware]:
        with assemble(config, platform, self._speaker, Random()) as hardware:
            self._screens.use(hardware.oleds)
            try:
                yield hardware
            finally:
                self._screens.use({})

    def _answer(self, hardware: Hardware, buttons: Collection[Control]) -> Control | None:
        """The next of these to be pressed, or None if nobody does."""
        deadline = hardware.clock() + FOR_AN_ANSWER
        while (now := hardware.clock()) < deadline:
            for event in hardware.buttons.poll(now):
                if isinstance(event, Press) and event.control in buttons:
                    self._speaker.play(Cue.MOVE, self._volume)
                    return event.control
            self._screens.wait(POLL)
        return None

    def _ask(
        self,
        question: Question,
        advice: Text,
        done: Collection[Control] | Mapping[Control, str] = (),
    ) -> None:
        view = SetUpView(question.words, question.wanted, advice, frozenset(done))
        self._show(view, (), english(question.words))

    def _show(self, view: View, hints: Sequence[Hint], name: str) -> None:
        language = self._language or codes()[0]
        self._picture = Picture(view, tuple(hints), reduced_motion=True, language=language)
        self._screens.show(self._picture)
        self._screens.catch_up()
        log.info("Set-up: %s", name)
