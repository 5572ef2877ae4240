"""Set-up from start to end. No step needs any one button: each moves on if it hears nothing."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from math import inf
from random import Random
from threading import Event
from typing import NamedTuple

from kiosk.config import Config
from kiosk.controls import ARROWS, ENTERS, ROLLS, Control, Press
from kiosk.diagnosis.learn import Learner
from kiosk.diagnosis.wiring import Question, WaysOut, WiringCheck
from kiosk.display.views import Hint, Picture, SetUpView, View
from kiosk.hal.parts import Hardware, Speaker
from kiosk.hal.pi import Platform, assemble
from kiosk.set_up import editing, views
from kiosk.set_up.identify import Build, Evidence, ears, listening_config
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
OLED_TRIES, OLED_PAUSE = 5, 0.4
YES = {Control.SELECT, *ROLLS, *ENTERS}


class Outcome(NamedTuple):
    config: str
    language: str
    #: Whether the operator's menu could not be worked with it, so that set-up should come again.
    unfinished: bool


class Guide:
    """`platform` opens the pins and buses for a config. `language` is None if none is known yet."""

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

    def run(self, may_be_left: bool) -> Outcome | None:
        """None if it `may_be_left` and nobody answers its first question."""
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

    def _identify(self, patience: float) -> tuple[Build, Evidence] | None:
        evidence, config = Evidence(self._builds), listening_config(self._builds)
        with self._platform(config) as platform, ears(platform, config) as listener:
            began = asked_at = platform.clock()
            shown = None
            while not (build := evidence.verdict()):
                now = platform.clock()
                if now >= asked_at + patience:
                    return None
                code = self._language or codes()[int((now - began) / EACH_LANGUAGE) % len(codes())]
                if shown != (evidence.wanted, code):
                    shown = evidence.wanted, code
                    self._ask(Question.press(evidence.wanted), views.IF_NOTHING_HAPPENS, code=code)
                self._screens.wait(POLL)
                if (heard := listener.listen()) is not None:
                    self._speaker.play(Cue.PICK, self._volume)
                    evidence.note(heard)
                    asked_at = now
        return build, evidence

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
        with (
            self._platform(build.config) as platform,
            closing(platform.encoders(Event(), True)) as plugged,
        ):
            learner = Learner(plugged, FOR_A_BUTTON, ask, platform.clock, self._screens.wait)
            heard_at = platform.clock()
            for control in controls:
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
        for _try in range(OLED_TRIES if panels else 0):
            for panel in panels.values():
                panel.check()
            if any(panel.present for panel in panels.values()):
                break
            self._screens.wait(OLED_PAUSE)
        return [name for name, panel in panels.items() if panel.present]

    def _check(self, build: Build, oleds: int) -> tuple[Outcome, bool]:
        """Also returns whether it is all to be done again."""

        def ask(question: Question) -> None:
            self._speaker.play(Cue.MOVE, self._volume)
            self._ask(question, views.TO_SKIP, right())

        def right() -> list[Control]:
            return [asked for asked, seen in check.seen_as.items() if seen is asked]

        config = build.config
        lamps = [lamp for lamp in config.lamps.order if lamp and config.lamps.enabled]
        with self._opened(build) as hardware:
            wait = self._screens.wait
            check = WiringCheck(hardware, set(Control), lamps, FOR_A_BUTTON, ask, wait, WAYS_OUT)
            faults = check.run()
            for fault in faults:
                log.warning("Set-up: %s", english(fault))
            self._speaker.play(Cue.REFUSE if faults else Cue.JINGLE, self._volume)
            self._show(views.summary(faults, check.finished, oleds), views.ENDING, "Done")
            again = self._answer(hardware, {*YES, Control.LEFT}) is Control.LEFT
        unfinished = editing.lacks_menu_buttons(build, check.seen_as)
        return Outcome(build.text, self._language or codes()[0], unfinished), again

    @contextmanager
    def _opened(self, build: Build) -> Iterator[Hardware]:
        with (
            self._platform(build.config) as platform,
            assemble(build.config, platform, self._speaker, Random()) as hardware,
        ):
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
        code: str | None = None,
    ) -> None:
        view = SetUpView(question.words, question.wanted, advice, frozenset(done))
        self._show(view, (), english(question.words), code)

    def _show(self, view: View, hints: Sequence[Hint], name: str, code: str | None = None) -> None:
        language = code or self._language or codes()[0]
        self._screens.show(Picture(view, tuple(hints), reduced_motion=True, language=language))
        log.info("Set-up: %s", name)
