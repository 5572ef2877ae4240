"""RESET: a tap opens the operator's menu, and a hold empties the tables.

Theory of operation. For its first seconds a jammed switch looks just like a hold, so the reset that
a hold makes is only on trial. It is upheld once the switch has had a long rest, open. If a hold
goes on for JAM_AFTER instead, it is quashed. A jam can flicker, so an opening too short to be a
rest does not end a hold, and a switch that has been stuck needs the long rest too. Until then it
is not trusted, and does nothing. The trial is stored, so a power cut does not decide it.
"""

import logging

from kiosk.controls import Control
from kiosk.display.views import PageView, Row
from kiosk.engine.rules import Countdown
from kiosk.sound.cues import Cue
from kiosk.stage.stage import HOLD, Scene, Stage
from kiosk.store.faults import JAMMED, WRONG_TAB
from kiosk.store.records import add_fault, cancel_pending_reset, reset_on_trial, uphold_reset
from kiosk.text.language import english
from kiosk.text.words import Message, Text, _

log = logging.getLogger(__name__)

JAM_AFTER = 15.0
REST, REST_AFTER_STICKING = 1.0, 10.0
#: The shortest and longest tap, in seconds. No finger can open a switch for less.
SHORTEST_TAP, TAP = 0.03, 0.5
CLEARED_SECONDS = 2.0
CLEARED = PageView(
    _("Scores reset"), (Row(_("To undo it, tap RESET")), Row(_("for the operator menu")))
)
RESTING = _("Leave RESET alone for {seconds} seconds", seconds=round(REST_AFTER_STICKING))


class ResetWarning(Scene):
    """Warns that holding RESET is about to empty the tables.

    Covers whatever was going on, so that a hold given up has cost a player no time.
    """

    name = "reset"

    def press(self, control: Control) -> None:
        """Only letting go of RESET does anything."""

    def view(self) -> PageView:
        rows = (Row(_("Let go to keep them")),)
        return PageView(_("Reset all scores?"), rows, countdown=Countdown(0, HOLD))


class ResetSwitch:
    """Tells a tap on RESET from a hold, and a hold from a jam."""

    def __init__(self, stage: Stage, found_closed: bool) -> None:
        self.trusted = True
        #: Whether the screens are to say, for a moment, that the scores have been reset.
        self.just_reset = False
        self._stage = stage
        #: When the present closing began, if it may still become a tap or a hold.
        self._pressed_at: float | None = None
        #: When the first closing of this hold began.
        self._held_since: float | None = None
        self._opened_at = stage.now
        #: The faults listed since it was last at rest.
        self._listed: set[Message] = set()
        if not found_closed:
            self._uphold()
            return
        self.distrust()
        self._watch_for_jam(stage.now)
        if self._on_trial:
            self._jammed()

    @property
    def notice(self) -> Text:
        """What there is to say, if it is not simply that the switch is stuck."""
        if self.trusted:
            return ""
        if Control.RESET not in self._stage.held:
            return RESTING
        return WRONG_TAB if WRONG_TAB in self._listed else ""

    def distrust(self) -> None:
        self.trusted = False

    def press(self, at: float) -> None:
        timers = self._stage.timers
        self._watch_for_jam(at)
        if self.trusted:
            self._pressed_at = at
            timers.set(at + TAP, self._warn)
            timers.set(at + HOLD, self._reset)
        elif at - self._opened_at >= SHORTEST_TAP:
            # Closed at rest, and open for a tap: the switch is working, but backwards.
            timers.set(at + TAP, self._list, WRONG_TAB)

    def release(self, at: float) -> None:
        stage = self._stage
        tapped = self._pressed_at is not None and at - self._pressed_at <= TAP
        if tapped and self._held_since == self._pressed_at:
            self._held_since = None
        self._opened_at = at
        self._end_gesture()
        stage.timers.cancel(self._jammed)
        stage.timers.cancel(self._list, WRONG_TAB)
        stage.timers.set(at + (REST if self.trusted else REST_AFTER_STICKING), self._rested)
        stage.timers.set(at + REST_AFTER_STICKING, self._uphold)
        if tapped:
            self._open_or_close_the_menu()

    def _open_or_close_the_menu(self) -> None:
        from kiosk.scenes.operator.base import close
        from kiosk.scenes.operator.main import open_operator_menu

        (close if self._stage.top.for_operator else open_operator_menu)(self._stage)

    @property
    def _on_trial(self) -> bool:
        return self._stage.store.records.cleared_earlier is not None

    def _watch_for_jam(self, closed_at: float) -> None:
        if self._held_since is None:
            self._held_since = closed_at
        self._stage.timers.cancel(self._rested)
        self._stage.timers.cancel(self._uphold)
        self._stage.timers.set(max(self._held_since + JAM_AFTER, closed_at + TAP), self._jammed)

    def _warn(self) -> None:
        self._stage.push(ResetWarning(self._stage, starts_at=TAP))

    def _end_gesture(self) -> None:
        stage, self._pressed_at = self._stage, None
        stage.timers.cancel(self._warn)
        stage.timers.cancel(self._reset)
        if stage.scenes and isinstance(stage.top, ResetWarning):
            stage.pop()

    def _reset(self) -> None:
        stage = self._stage
        self._end_gesture()
        stage.store.change(reset_on_trial)
        stage.perform(Cue.BUST)
        self.just_reset = True
        stage.timers.set(stage.now + CLEARED_SECONDS, self._stop_saying_so)

    def _stop_saying_so(self) -> None:
        self.just_reset = False

    def _jammed(self) -> None:
        self.distrust()
        self._end_gesture()
        self._stop_saying_so()
        if self._on_trial:
            self._stage.store.change(cancel_pending_reset)
        self._list(JAMMED)

    def _rested(self) -> None:
        self.trusted, self._held_since = True, None
        self._listed.clear()

    def _uphold(self) -> None:
        if self._on_trial:
            self._stage.store.change(uphold_reset)

    def _list(self, fault: Message) -> None:
        if fault not in self._listed:
            self._listed.add(fault)
            log.warning(english(fault))
            self._stage.store.change(add_fault(fault))
