"""The PIN that can lock the operator's menu in the window. A cabinet has its door instead."""

import logging
from collections.abc import Callable
from functools import partial

from kiosk.controls import LAMPS, PANELS, Ask, Control, Typed
from kiosk.display.lamps import Lighting
from kiosk.display.views import Hint, PageView, Row
from kiosk.scenes.menu import BACK, Item, item
from kiosk.scenes.operator.base import OperatorScene, done
from kiosk.sound.cues import Cue
from kiosk.stage.signals import News, Signal
from kiosk.stage.stage import Scene, Stage
from kiosk.store.faults import UNWRITABLE
from kiosk.store.settings import ON_OFF
from kiosk.text.words import Text, Wordings, _

log = logging.getLogger(__name__)

DIGITS = 4
NUMBERS = tuple(PANELS[0].numbers)
LIT = frozenset(lamp for lamp in LAMPS if lamp.number)
FORGOTTEN = Wordings(
    _("Forgotten it? Start it with {option}", option="--forget-pin"), "--forget-pin"
)


class Keypad(Scene):
    """Takes four digits from 1 to 9, since the panels have no 0, and hands them to `entered`."""

    name = "pin"
    takes_typing = True

    def __init__(self, stage: Stage, title: Text, entered: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._title, self._entered = title, entered
        self._digits = ""
        #: Stands in for the title until the next digit.
        self._verdict: Text = ""
        #: Shown under the keypad.
        self.remark: Text = _("Four digits, 1 to 9")

    def press(self, control: Control) -> None:
        if control.number:
            self._type_in(control.legend)
        elif control is Control.SELECT:
            self.go_back()

    def hear(self, signal: Signal) -> None:
        if isinstance(signal, Typed):
            self._type_in(signal.sign)
        elif signal is Ask.TAKE_BACK:
            self._digits = self._digits[:-1]
            self.perform(Cue.UNPICK)
        super().hear(signal)

    def _type_in(self, sign: str) -> None:
        if sign not in map(str, NUMBERS):
            self.perform(Cue.REFUSE)
            return
        self.perform(Cue.PICK)  # the same for every digit, so that none can be overheard
        self._digits, self._verdict = self._digits + sign, ""
        if len(self._digits) == DIGITS:
            digits, self._digits = self._digits, ""
            self._entered(digits)

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self.stage.pop()

    def lamps(self) -> Lighting:
        return Lighting(LIT)

    def view(self) -> PageView:
        shown = " ".join(("#" * len(self._digits)).ljust(DIGITS, "-"))
        rows = Row(shown, highlight=True), Row(self.remark)
        return PageView(self._verdict or self._title, rows, numbers=NUMBERS)

    def hints(self) -> tuple[Hint, ...]:
        return (Hint("SELECT", BACK),)


class Unlocking(Keypad):
    """Asks for the PIN, and calls `then` once the right one has been given."""

    def __init__(self, stage: Stage, then: Callable[[], None]) -> None:
        super().__init__(stage, _("Operator's PIN"), self._try)
        self.then = then

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.operator_timeout

    def on_idle(self) -> None:
        self.stage.pop()
        self.stage.top.hear(News.OPERATOR_LEFT)

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self.on_idle()

    def _try(self, digits: str) -> None:
        pin = self.stage.services.errands.pin
        is_heard = not pin.is_resting(self.stage.now)
        if pin.opens_with(digits, self.stage.now):
            self.stage.pop()
            self.then()
            return
        self.perform(Cue.REFUSE)
        self._verdict = _("Wrong PIN") if is_heard else _("Too many tries")
        self.remark = _("Wait a minute") if pin.is_resting(self.stage.now) else FORGOTTEN


class Choosing(OperatorScene, Keypad):
    """Asks the operator for a new PIN. It closes with the rest of the operator's menu."""


def unlock(stage: Stage, then: Callable[[], None]) -> None:
    """Ask for the PIN, if there is one, before going on."""
    if isinstance(stage.top, Unlocking):
        stage.top.then = then
    elif stage.services.errands.pin.is_set:
        stage.push(Unlocking(stage, then))
    else:
        then()


def menu_item(stage: Stage) -> Item:
    """The operator's switch for the lock. A new PIN is asked for twice."""
    pin = stage.services.errands.pin

    def keep(digits: str | None) -> None:
        try:
            pin.change(digits)
        except OSError as error:
            log.warning("The PIN cannot be changed: %s", error)
            done(stage, UNWRITABLE)
        else:
            done(stage, _("Locked") if digits else _("Unlocked"))

    def ask_again(first: str) -> None:
        stage.pop()
        stage.push(Choosing(stage, _("The same again"), partial(compare, first)))

    def compare(first: str, second: str) -> None:
        stage.pop()
        if first == second:
            keep(first)
        else:
            stage.push(again := Choosing(stage, _("Choose a PIN"), ask_again))
            again.remark = _("They were different")
            stage.perform(Cue.REFUSE)

    def switch() -> None:
        if pin.is_set:
            keep(None)
        else:
            stage.push(Choosing(stage, _("Choose a PIN"), ask_again))

    return item(_("Lock with a PIN"), switch, _("Keeps children out"), ON_OFF[pin.is_set])
