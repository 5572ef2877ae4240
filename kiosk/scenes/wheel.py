"""The wheel on which up to three initials are picked."""

from collections.abc import Callable
from string import ascii_uppercase, digits

from kiosk.controls import ARROWS, ENTERS, LAMPS, PANELS, ROLLS, Ask, Control, Point, Scroll, Typed
from kiosk.display.lamps import Lighting
from kiosk.display.views import RUB_OUT, Hint, InitialsView, Likeness
from kiosk.games.common.guidance import Prompt
from kiosk.sound.cues import Cue
from kiosk.stage.signals import Signal
from kiosk.stage.stage import Scene, Stage
from kiosk.store.limits import LONGEST_NAME
from kiosk.text.rude import is_rude
from kiosk.text.words import Message, Text, _, in_context

LETTERS = (*ascii_uppercase, *digits)
#: Taking it does what ENTER does, for somebody who has only the arrows and SELECT.
OK = _("OK")
#: 4 and 6 lie to the left and the right of a panel's middle.
TURNS = ARROWS | {panel.numbers[n]: by for panel in PANELS for n, by in ((4, -1), (6, +1))}
#: How far from the middle each sign on show is.
ON_SHOW = range(-3, 4)
TURN = in_context("the wheel", "Turn")


class Wheel(Scene):
    """`done` is given the initials, which may be none. Esc, or walking away, calls `cancel`.

    With initials already `taken` it opens on OK, so that one press keeps them.
    """

    name = "initials"
    repeats = TURNS
    takes_typing = True
    guarded = frozenset(LAMPS) - ENTERS
    signs: tuple[Text, ...] = (*LETTERS, RUB_OUT, OK)
    #: The panel that it is drawn for. Either one works it.
    panel = 0
    #: Whether rude initials are refused.
    strict = True

    def __init__(
        self,
        stage: Stage,
        title: Text,
        boxer: Likeness,
        done: Callable[[str], None],
        cancel: Callable[[], None],
        taken: str = "",
    ) -> None:
        super().__init__(stage)
        self.taken = self._given = taken
        self._title = title
        self._boxer = boxer
        self._done = done
        self._cancel = cancel
        self._position = self.signs.index(OK) if taken else 0
        self._turned, self._turned_at = 0, 0.0
        self._has_typed = False

    @property
    def may_finish(self) -> bool:
        """Whether ENTER works."""
        return True

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.initials_timeout

    def on_idle(self) -> None:
        self._cancel()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self._cancel()

    def press(self, control: Control) -> None:
        if control in TURNS:
            self._turn(TURNS[control])
        elif control is Control.SELECT or control in ROLLS:
            self._take(self.signs[self._position])
        elif control in ENTERS and self.may_finish:
            self._finish()

    def hear(self, signal: Signal) -> None:
        if isinstance(signal, Typed):
            self._type_in(signal.sign)
        elif signal is Ask.TAKE_BACK:
            self._take(RUB_OUT)
        elif isinstance(signal, Point) and signal.place < len(ON_SHOW):
            self._take(self._on_show()[signal.place])
        elif isinstance(signal, Scroll):
            self._turn(signal.by)
        super().hear(signal)

    def _turn(self, by: int) -> None:
        self._turned, self._turned_at = by, self.now
        self._position = (self._position + by) % len(self.signs)
        self.perform(Cue.MOVE)

    def _on_show(self) -> tuple[Text, ...]:
        return tuple(self.signs[(self._position + step) % len(self.signs)] for step in ON_SHOW)

    def _type_in(self, sign: str) -> None:
        """Typing never finishes by itself, so that a slip can be taken back."""
        if not self._has_typed and self.taken == self._given:
            self.taken = ""
        self._has_typed = True
        if len(self.taken) < LONGEST_NAME:
            self.taken += sign
            self.perform(Cue.PICK)
        if OK in self.signs:
            self._position = self.signs.index(OK)

    def _take(self, sign: Text) -> None:
        if not isinstance(sign, str):  # only OK is a word
            self._finish()
        elif sign == RUB_OUT:
            self.taken = self.taken[:-1]
            self.perform(Cue.UNPICK)
        else:
            self.taken = self.taken + sign if len(self.taken) < LONGEST_NAME else sign
            self.perform(Cue.PICK)
            if len(self.taken) == LONGEST_NAME:
                self._finish()

    @property
    def is_refused(self) -> bool:
        return self.strict and self.taken != self._given and is_rude(self.taken)

    def _finish(self) -> None:
        if self.is_refused:
            self.taken, self._title = self._given, _("Try other letters")
            self.perform(Cue.REFUSE)
        else:
            self.perform(Cue.ACCEPT)
            self._done(self.taken)

    def lamps(self) -> Lighting:
        turns = frozenset(LAMPS).intersection(TURNS)
        return self.beckoning(turns | ENTERS if self.may_finish else turns)

    def prompt_with(self, line: Message) -> Prompt:
        return Prompt(self._take_hint(), line, (self.panel,))

    def view(self) -> InitialsView:
        return InitialsView(
            self._title,
            self._boxer,
            self.panel,
            self.taken,
            self._on_show(),
            self._turned_at,
            self._turned,
            typing=self.stage.services.windowed,
        )

    def _take_hint(self) -> Hint:
        does: dict[Text, Text] = {RUB_OUT: in_context("a letter", "Erase"), OK: _("Done")}
        return Hint("ROLL", does.get(self.signs[self._position], _("Take")))

    def hints(self) -> tuple[Hint, ...]:
        if self.stage.services.windowed:
            finish = Hint("ENTER", _("Done") if self.taken else _("Skip"))
            return Hint("A-Z", _("Type or click")), *[finish] * self.may_finish, Hint("< >", TURN)
        turn, take = Hint("4 6", TURN), self._take_hint()
        if self.taken:
            return take, Hint("ENTER", _("Done")), turn
        return turn, take, *[Hint("ENTER", _("Skip"))] * self.may_finish
