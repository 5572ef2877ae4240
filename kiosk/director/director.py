"""Runs the scenes: feeds them presses and time in order, and says what to show and light."""

import logging
from collections.abc import Callable, Collection, Iterable
from math import inf
from operator import itemgetter
from typing import Any, TypeVar, TypeVarTuple

from msgspec.structs import replace

from kiosk.controls import ENTERS, ROLLS, ButtonEvent, Control, Press, Release, Shortcut, Situation
from kiosk.director.gestures import Gestures
from kiosk.director.reset_switch import CLEARED
from kiosk.display.lamps import DARK, Lighting, Lit, pulse
from kiosk.display.views import ANY_BUTTON, Hint, Nudge, PageView, Pattern, Picture
from kiosk.stage.signals import News
from kiosk.stage.stage import Stage
from kiosk.store.faults import SCENE_FAILED
from kiosk.store.records import add_fault
from kiosk.text.words import Text, _

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

BECKON_SECONDS = 3.0
OUT_OF_ORDER = PageView(_("Out of order"))


class Director:
    """Feeds presses and time to the scenes, and asks them what to show and light.

    No method lets a scene's exception out: it is logged, and the menu comes back.
    """

    def __init__(self, stage: Stage, found_closed: Collection[Control]) -> None:
        self.stage = stage
        #: Set whenever lamps or picture may have changed; cleared by `lamps`.
        self.stirred = True
        self._lamps_change_at = inf
        self._last_fault: Text = ""
        self._gestures = Gestures(self.stage, found_closed)
        self.stage.go_home()

    @property
    def due(self) -> float:
        """When, on the cabinet's clock, something next happens by itself."""
        timer, lamps = self._timer_due, self._lamps_change_at
        return timer if timer < lamps else lamps

    @property
    def _timer_due(self) -> float:
        stage = self.stage
        ours, scenes = stage.timers.due, stage.top.timers.due + stage.top.epoch
        return ours if ours < scenes else scenes  # asked at every step, and min() is slow

    @property
    def busy(self) -> bool:
        scene = self.stage.top
        return (scene.busy or bool(scene.guard.resting)) and not self.stage.unattended

    @property
    def between_pulses(self) -> bool:
        """Whether a ROLL or ENTER that works is in the dark part of its pulse."""
        lighting = self._guarded(self._lighting) or Lighting()
        return bool((lighting.lit - lighting.at(self.stage.top.now)[0]) & (ROLLS | ENTERS))

    @property
    def asleep(self) -> bool:
        return self.stage.top.asleep

    def handle(self, event: ButtonEvent) -> None:
        """Run any timers that were due first, and then pass on a press or a release."""
        # A timer due at the very instant of a press comes after it: in time is in time.
        self.advance(event.at, before=event.at)
        if isinstance(event, Press):
            self.stirred = True
            self._guarded(self._gestures.press, event)
        else:
            self.stirred |= self._gestures.release_matters(event.control)
            self._guarded(self._gestures.release, event)

    def shortcut(self, shortcut: Shortcut) -> None:
        from kiosk.director.shortcuts import obey  # with the operator's menus, so not at start-up

        self.stirred = True
        self._guarded(obey, self.stage, shortcut)

    def handle_in_order(
        self, events: Iterable[ButtonEvent], shortcuts: Iterable[tuple[float, Shortcut]]
    ) -> None:
        """Handle the window's presses and shortcuts together, in order of time.

        A Backspace between two picks must take back the first.
        """
        for at, each in sorted([*((e.at, e) for e in events), *shortcuts], key=itemgetter(0)):
            if isinstance(each, Press | Release):
                self.handle(each)
            else:
                self.advance(at, before=at)
                self.shortcut(each)

    def situation(self) -> Situation:
        stage, scene = self.stage, self.stage.top

        def of_the_scene() -> Situation:
            return Situation(stage.language, scene.lamps().lit, scene.way_out, scene.takes_typing)

        return (not stage.unattended and self._guarded(of_the_scene)) or Situation(stage.language)

    def advance(self, to: float, before: float) -> None:
        """Move the clock on, running the timers due by `to`, but none from `before` on."""
        stage = self.stage
        while (due := self._timer_due) <= to and due < before:
            stage.now = max(stage.now, due)
            self._guarded((stage if stage.timers.due == due else stage.top).timers.fire_next)
            self.stirred = True
        if (reached := to if to < before else before) > stage.now:
            stage.now = reached
        if stage.now >= self._lamps_change_at:
            self.stirred = True

    def lamps(self) -> Lit:
        scene, self.stirred = self.stage.top, False
        lit, changes = self._guarded(lambda: self._lighting().at(scene.now)) or (DARK, inf)
        self._lamps_change_at = changes + scene.epoch
        return lit - scene.guard.resting

    def _lighting(self) -> Lighting:
        scene = self.stage.top
        lighting = scene.lamps()
        if not (showing := scene.hesitation.showing):
            return lighting
        prompt, since = showing
        # Two shows of one lamp would cancel out.
        steady = lighting.lit.difference(*(f for show in lighting.shows for f in show.frames))
        beckoning = pulse(prompt.buttons & steady, since, since + BECKON_SECONDS)
        return Lighting(lighting.lit, (*lighting.shows, beckoning))

    def keep_records(self) -> None:
        """Let the scenes save, and store the audits. Call it once the lamps are set."""
        stage = self.stage
        for scene in stage.scenes.copy():  # a move and a pause can come in one step
            self._guarded(scene.keep_records)
        if stage.tally:
            stage.store.count(stage.tally)
            stage.tally.clear()

    def picture(self) -> Picture:
        # A second try finds the menu, which the first one's failure has brought back.
        for _attempt in range(2):
            try:
                stage = self.stage
                return replace(
                    self._picture(), language=stage.language, overscan=stage.top.overscan
                )
            except Exception as error:
                self._recover(error)
        return Picture(OUT_OF_ORDER, language=self.stage.language)

    def status(self) -> dict[str, Any]:
        stage = self.stage
        scene, game = stage.scenes[0], None
        if not stage.unattended:
            scene = stage.top
            game = next(filter(None, (each.game_status() for each in stage.scenes)), None)
        return {"scene": scene.name, "game": game, "busy": self.busy, "asleep": self.asleep}

    def _recover(self, error: Exception) -> None:
        stage = self.stage
        fault = SCENE_FAILED.of(error=type(error).__name__, scene=stage.top.name)
        if fault != self._last_fault:  # a fault that repeats must not fill the journal or the card
            log.error("Back to the menu after an error", exc_info=error)
            stage.store.change(add_fault(fault))
        elif stage.top.is_a_way_out:
            return  # starting the menu again did not help, and would make it unusable
        self._last_fault = fault
        stage.go_home()
        self.stirred = True

    def _guarded(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T | None:
        try:
            return work(*arguments)
        except Exception as error:
            self.stage.top.hear(News.FAILED)
            self._recover(error)
            return None

    def _picture(self) -> Picture:
        stage, scene = self.stage, self.stage.top
        calm = stage.settings.reduced_motion
        if self._gestures.reset.just_reset:
            return Picture(CLEARED)
        if self.asleep:
            return Picture(Pattern.BLACK, asleep=True, standby=stage.settings.standby)
        if stage.unattended:
            hints: tuple[Hint, ...] = (Hint(ANY_BUTTON, _("Play!")),)
            notices = self._notices()
            if notices and not scene.shows_notices:  # it leaves no room but the strip
                hints, notices = (Hint("!", notices[0]),), ()
            return Picture(scene.view(), hints, notices, scene.epoch, calm)
        holding = self._gestures.holding_select and scene.while_holding_select
        notices = self._notices() if scene.shows_notices else ()
        alert = _("Not saving") if stage.store.trouble and not notices else ""
        view, hints = scene.view(), (holding,) if holding else scene.hints()
        side, nudge = scene.side_meant if stage.services.windowed else 0, self._nudge()
        return Picture(view, hints, notices, scene.epoch, calm, alert=alert, nudge=nudge, side=side)

    def _nudge(self) -> Nudge | None:
        if not (showing := self.stage.top.hesitation.showing):
            return None
        prompt, since = showing
        return Nudge(prompt.hint, prompt.panels, since)

    def _notices(self) -> tuple[Text, ...]:
        return *self._gestures.notices(), *self.stage.store.notices
