"""Presses become what they mean: taps, holds, repeats and waking up. A faulty switch's do not."""

import logging
from collections.abc import Collection, Iterator

from kiosk.controls import Control, Press, Release
from kiosk.director.chatter import Chatter
from kiosk.director.reset_switch import ResetSwitch
from kiosk.sound.cues import Cue
from kiosk.stage.signals import News
from kiosk.stage.stage import HOLD, Scene, Stage
from kiosk.store import audits
from kiosk.text.words import Text, _

log = logging.getLogger(__name__)

#: The longest press of SELECT that is a tap. A child's can take most of a second.
TAP = 1.5
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.12
STUCK_AFTER = 10.0
MOST_NAMED = 3
STUCK, CHATTERING = _("Stuck: {controls}"), _("Chattering: {controls}")


class Gestures:
    """Turns presses and releases into taps, holds and repeats for the top scene."""

    def __init__(self, stage: Stage, found_closed: Collection[Control]) -> None:
        self.reset = ResetSwitch(stage, Control.RESET in found_closed)
        self._stage = stage
        self._stuck: set[Control] = set()
        self._chatter = Chatter(stage)
        #: The scene that each held control was pressed in. A gesture ends with its scene.
        self._began_in: dict[Control, Scene] = {}
        for control in sorted(found_closed):
            stage.held[control] = stage.now
            self._stick(control)

    @property
    def holding_select(self) -> bool:
        """Whether SELECT is on its way from a tap to a hold."""
        stage = self._stage
        in_this_scene = self._began_in.get(Control.SELECT) is stage.top
        return in_this_scene and stage.now >= stage.held[Control.SELECT] + TAP

    def notices(self) -> Iterator[Text]:
        """What is wrong with the switches."""
        stuck = self._stuck - {Control.RESET}
        if self.reset.notice:
            yield self.reset.notice
        elif not self.reset.trusted:
            stuck.add(Control.RESET)
        for fault, controls in ((STUCK, stuck), (CHATTERING, self._chatter.ignored.keys())):
            if controls:
                names = ", ".join(control.label for control in sorted(controls)[:MOST_NAMED])
                more = len(controls) - MOST_NAMED
                named = _("{names} and {number} more", names=names, number=more)
                yield fault.of(controls=named if more > 0 else names)

    def release_matters(self, control: Control) -> bool:
        """Whether letting go of it may change the lamps or the picture. A panel's seldom does."""
        return control.panel is None or control in self._stuck or self._stage.top.shows_held

    def press(self, press: Press) -> None:
        stage, control = self._stage, press.control
        stage.held[control] = press.at
        stage.timers.set(press.at + STUCK_AFTER, self._stick, control)
        if control is Control.RESET and not self.reset.trusted:
            self.reset.press(press.at)
        elif not self._chatter.ignores(press):
            stage.note_press(control)
            stage.tally[audits.pressed(control)] += 1
            self.reset.just_reset = False
            sounds = len(stage.sounds)
            self._obey(press)
            if len(stage.sounds) == sounds:
                stage.perform(Cue.DUD)

    def release(self, release: Release) -> None:
        stage, control = self._stage, release.control
        tapped = release.at - stage.held.pop(control, release.at) <= TAP
        scene = self._began_in.pop(control, None)
        self._stuck.discard(control)
        stage.timers.cancel(self._stick, control)
        if control is Control.RESET:
            self.reset.release(release.at)
        elif scene is stage.top and control is Control.SELECT and tapped:
            scene.hear(News.SELECT_TAPPED)

    def _obey(self, press: Press) -> None:
        stage, control = self._stage, press.control
        # An operator nearly always finds the cabinet idle, so RESET does its job as well.
        if stage.wake() and control is not Control.RESET:
            return
        scene = stage.top
        if scene.guard.stops(control):
            return  # and whoever keeps it up is soon prompted to let go
        scene.stay_awake()
        if control is Control.RESET and not scene.hears_reset:
            self.reset.press(press.at)
            return
        if control is Control.SELECT:
            self._began_in[control] = scene
            stage.timers.set(press.at + TAP, self._outlast_tap)
            stage.timers.set(press.at + HOLD, self._select_held)
        elif control in scene.repeats:
            self._began_in[control] = scene
            stage.timers.set(press.at + REPEAT_AFTER, self._repeat, control)
        scene.press(control)

    def _outlast_tap(self) -> None:
        """Nothing to do, but `holding_select` has changed, and a timer is what gets that shown."""

    def _select_held(self) -> None:
        if (scene := self._began_in.pop(Control.SELECT, None)) is self._stage.top:
            scene.hear(News.SELECT_HELD)

    def _repeat(self, control: Control) -> None:
        stage = self._stage
        if self._began_in.get(control) is stage.top and control not in self._stuck:
            stage.top.press(control)
            stage.timers.set(stage.now + REPEAT_EVERY, self._repeat, control)

    def _stick(self, control: Control) -> None:
        self._stuck.add(control)
        log.warning("%s is stuck closed", control)
        if control is Control.RESET:
            self.reset.distrust()
