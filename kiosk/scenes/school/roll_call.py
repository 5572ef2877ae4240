"""Between two bouts of class practice: who is wanted, and who has had a turn."""

from collections import Counter
from typing import Any, Protocol

from kiosk.club.boxers import Boxer
from kiosk.club.classes import SchoolClass
from kiosk.club.turns import CALLS, Turns
from kiosk.club.words import class_label
from kiosk.controls import BOTH_PANELS, ENTERS, ROLLS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.school.views import Face, RollCallView, Turn
from kiosk.display.views import Hint
from kiosk.scenes.attract import Attract
from kiosk.scenes.school.calling import Calling
from kiosk.sound.cues import Cue, Effect
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.stage.signals import News, Signal
from kiosk.stage.stage import Stage
from kiosk.text.words import _

#: Seconds for a child to come, before the next is called in their place.
COME_WITHIN = 20.0
#: How many are shown as next, so that they can be on their way.
UP_NEXT = 2


class Practice(Protocol):
    """The flow that a roll call is part of: see `flows/practice.py`."""

    @property
    def group(self) -> SchoolClass | None: ...

    @property
    def progress(self) -> Turns: ...

    @property
    def children(self) -> list[Boxer]: ...

    @property
    def queue(self) -> list[Boxer]: ...

    def pass_over(self, boxer: Boxer) -> None: ...

    def call_again(self) -> None: ...

    def spar(self, by_panel: dict[int, Boxer]) -> None: ...

    def carry_on(self) -> None: ...

    def set_aside(self) -> None: ...

    def leave(self) -> None: ...


class RollCall(Calling):
    """Calls the next two. With nobody left to call, it shows how the practice went."""

    name = "roll-call"
    while_holding_select = Hint("SELECT", _("Hold to leave"))

    def __init__(self, stage: Stage, practice: Practice) -> None:
        super().__init__(stage)
        self._practice = practice
        #: Who has been passed over since anybody last pressed anything.
        self._in_silence: list[str] = []
        self._fill_the_panels()

    def _fill_the_panels(self) -> None:
        practice = self._practice
        there = [call.boxer.card.id for call in self.calls.values() if call.boxer]
        queue = [boxer for boxer in practice.queue if boxer.card.id not in there]
        empty = [panel for panel in BOTH_PANELS if panel not in self.calls]
        for panel, boxer in zip(empty, queue, strict=False):
            self.call(panel, Face.of(boxer.card), boxer)
            self.after(COME_WITHIN, self._pass_over, panel)
        coming = [boxer.card.id for boxer in queue[len(empty) :][:UP_NEXT]]
        self._group, self._roll = practice.group, tuple(self._turns(coming))

    def _turns(self, coming: list[str]) -> list[tuple[Face, Turn]]:
        progress = self._practice.progress
        turns = dict.fromkeys(progress.missed, Turn.AWAY) | dict.fromkeys(coming, Turn.NEXT)
        turns |= {call.boxer.card.id: Turn.CALLED for call in self.calls.values() if call.boxer}
        turns |= dict.fromkeys(progress.done, Turn.DONE)
        cards = (boxer.card for boxer in self._practice.children)
        return [(Face.of(card), turns.get(card.id, Turn.WAITING)) for card in cards]

    def uncover(self) -> None:
        super().uncover()
        self._announce()

    def _announce(self) -> None:
        if self.calls:
            self.perform(Cue.BELL, Say(Line.WHO_IS_NEXT, perishable=True))
        else:
            self.perform(Cue.WIN, Effect.APPLAUSE, Say(Line.WELL_PLAYED, perishable=True))

    def _pass_over(self, panel: int) -> None:
        if self._practice.group is None:  # it has been erased from a shell
            self._practice.carry_on()
        elif (call := self.awaited.get(panel)) and call.boxer:
            del self.calls[panel]
            self._practice.pass_over(call.boxer)
            self._in_silence.append(call.boxer.card.id)
            self._fill_the_panels()
            self.guard.lower(panel)
            self._announce()
            self.someone_came()

    def someone_came(self) -> None:
        if self.calls and not self.awaited:
            self._practice.spar({at: call.boxer for at, call in self.calls.items() if call.boxer})

    @property
    def _somebody_missed_out(self) -> bool:
        return any(turn is not Turn.DONE for _, turn in self._roll)

    def press(self, control: Control) -> None:
        self._in_silence.clear()
        if self.calls or control not in ROLLS | ENTERS:
            super().press(control)
        elif control in ROLLS and self._somebody_missed_out:
            self._practice.call_again()
            self._practice.carry_on()
        else:
            self.go_back()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self._practice.leave()

    def on_idle(self) -> None:
        """If a child had no call while anybody was there, it is break time, and nobody is away."""
        is_break = self.calls or CALLS in Counter(self._in_silence).values()
        if is_break and self._practice.group:
            self._practice.call_again()
        else:
            self._practice.set_aside()
        self.stage.show(Attract(self.stage))

    def hear(self, signal: Signal) -> None:
        if signal is News.OPERATOR_LEFT:  # the teacher may have stopped it, or undone a turn
            self._practice.carry_on()
        elif signal is News.SELECT_HELD:
            self.go_back()
        else:
            super().hear(signal)

    def lamps(self) -> Lighting:
        return super().lamps() if self.calls else self.beckoning(ENTERS)

    def hints(self) -> tuple[Hint, ...]:
        if self.calls:
            return *super().hints(), Hint("SELECT", _("Hold to leave"))
        return *[Hint("ROLL", _("Calls the rest"))] * self._somebody_missed_out, Hint(
            "ENTER", _("Done")
        )

    def view(self) -> RollCallView:
        assert self._group
        return RollCallView(
            name=class_label(self._group),
            mascot=self._group.mascot,
            right_answers=self._group.right_answers,
            called=self.called,
            roll=self._roll,
        )

    def game_status(self) -> dict[str, Any]:
        return {"had_a_turn": sum(turn is Turn.DONE for _, turn in self._roll), **self.status()}
