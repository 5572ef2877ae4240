"""Asks for each button in turn, lights each lamp in turn, and names what is wrong."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from kiosk.controls import ENTERS, PANELS, ROLLS, Control, Press
from kiosk.errors import KioskError
from kiosk.hal.parts import Hardware
from kiosk.text.language import english
from kiosk.text.words import Message, Text, _

POLL = 0.002

PRESS = _("Press {control}")
ALL_DARK = _("Every lamp should be dark. Press any that is lit, or else SELECT")
ONE_LIT = _("Press the button that has lit up (it should be {control}), or SELECT if none")

DEAD, STUCK = _("{control} is dead"), _("{control} is stuck closed")
SHORTED = _("{control} closes {one} and {other} together: look for a short")
BUTTON_MIX_UPS = _("buttons {one} and {other} are swapped"), _("{one} is wired as {other}")
LAMP_DEAD, LAMP_STUCK = _("the {control} lamp is dead"), _("the {control} lamp is stuck on")
LAMP_MIX_UPS = _("lamps {one} and {other} are swapped"), _("the {one} lamp lights {other}")

LAMPS_PART = "lamps"
BUTTON_GROUPS: dict[str, Collection[Control]] = {
    "p1": PANELS[0].controls,
    "p2": PANELS[1].controls,
    "numbers": [control for control in Control if control.number],
    "roll": ROLLS,
    "enter": ENTERS,
    "shared": [control for control in Control if control.panel is None],
    "buttons": list(Control),
}


def choose(parts: Iterable[str], lamps: Sequence[Control]) -> tuple[set[Control], list[Control]]:
    """The buttons that some parts stand for, and those of a build's lamps."""
    chosen_buttons, chosen_lamps = set[Control](), list[Control]()
    for part in parts:
        if part == LAMPS_PART:
            if not lamps:
                raise KioskError("This config has no lamps to test.")
            chosen_lamps = list(lamps)
        elif part in BUTTON_GROUPS:
            chosen_buttons.update(BUTTON_GROUPS[part])
        elif part in list(Control):
            chosen_buttons.add(Control(part))
        else:
            raise KioskError(
                f"There is no part {part!r}. Choose from {', '.join(BUTTON_GROUPS)}, "
                f"{LAMPS_PART}, or one control such as p1.7, p2.roll or reset."
            )
    return chosen_buttons, chosen_lamps


class Question(NamedTuple):
    """What a builder is told, and the button that is expected, if one is."""

    words: Text
    wanted: Control | None = None

    @classmethod
    def press(cls, control: Control) -> "Question":
        return cls(PRESS.of(control=control.label), control)


def print_question(question: Question) -> None:
    print(english(question.words), flush=True)


class WaysOut(NamedTuple):
    """The seconds for which a button held down, or none pressed at all, ends a check early."""

    hold: float = inf
    silence: float = inf


class _Ended(Exception):
    pass


class WiringCheck:
    """Takes a builder through a test of every button and lamp.

    Every answer is a press on the cabinet, so a builder needs no hand on the keyboard.
    """

    def __init__(
        self,
        hardware: Hardware,
        buttons: Collection[Control],
        lamps: Sequence[Control],
        timeout: float,
        ask: Callable[[Question], None],
        sleep: Callable[[float], None],
        ways_out: WaysOut | None = None,
    ) -> None:
        #: The button that was asked for → the control that the Pi saw.
        self.seen_as: dict[Control, Control] = {}
        #: Whether it got to the end.
        self.finished = False
        self._hardware = hardware
        self._buttons = buttons
        self._lamps = lamps
        self._timeout = timeout
        self._ask = ask
        self._sleep = sleep
        self._ways_out = ways_out or WaysOut()
        self._last_press = hardware.clock()
        self._held = set(hardware.buttons.found_closed)
        #: The same for each lamp that was lit.
        self._lit_at: dict[Control, Control] = {}
        self._faults: list[Text] = []

    def run(self) -> list[Text]:
        """The faults found."""
        with suppress(_Ended):
            self._check_buttons()
            if self._lamps:
                self._check_lamps()
            self.finished = True
        self._hardware.lamps.show(frozenset())
        return [
            *self._faults,
            *_mix_ups(self.seen_as, *BUTTON_MIX_UPS),
            *_mix_ups(self._lit_at, *LAMP_MIX_UPS),
            # Even one that was not asked for: a wire that is missing cannot close a contact.
            *(STUCK.of(control=control.label) for control in sorted(self._held)),
        ]

    def _note(self, fault: Message, control: Control, **more: Text) -> None:
        self._faults.append(fault.of(control=control.label, **more))

    def _check_buttons(self) -> None:
        for control in Control:
            if control in self._held or control not in self._buttons:
                continue
            self._ask(Question.press(control))
            pressed = self._listen()
            if not pressed:
                self._note(DEAD, control)
            elif len(pressed) > 1:
                *some, last = (each.label for each in sorted(pressed))
                self._note(SHORTED, control, one=", ".join(some), other=last)
            else:
                self.seen_as[control] = pressed[0]

    def _check_lamps(self) -> None:
        self._ask(Question(ALL_DARK, Control.SELECT))
        stuck_on: list[Control] = []
        while (button := self._button_pressed()) and button.panel is not None:
            if button in stuck_on:  # or a chattering switch would keep this going for ever
                break
            stuck_on.append(button)
            self._note(LAMP_STUCK, button)

        for lamp in (lamp for lamp in self._lamps if lamp not in stuck_on):
            self._hardware.lamps.show(frozenset({lamp}))
            # No button is pointed at, or that one would be pressed even if it were dark.
            self._ask(Question(ONE_LIT.of(control=lamp.label)))
            button = self._button_pressed()
            if button and button.panel is not None:
                self._lit_at[lamp] = button
            elif button or lamp in self.seen_as:  # a dead button cannot answer for its lamp
                self._note(LAMP_DEAD, lamp)
            elif lamp not in self._buttons:
                # Only `kiosk wiring --only` comes here, and so it is in English.
                unsure = f"nothing answered for the {lamp.label} lamp: it or its button is dead"
                self._faults.append(unsure)

    def _button_pressed(self) -> Control | None:
        """Which button a finger is on, allowing for the mix-ups found already."""
        pressed = self._listen()[:1]
        really = (button for button, seen in self.seen_as.items() if seen in pressed)
        return next(really, pressed[0] if pressed else None)

    def _listen(self) -> list[Control]:
        """What one push closes, once it is let go; nothing if the wait times out first."""
        hardware, pressed = self._hardware, list[Control]()
        deadline = hardware.clock() + self._timeout
        while (now := hardware.clock()) < deadline:
            if hardware.screen.carries_buttons:
                hardware.screen.pump(now)
            for event in hardware.buttons.poll(now):
                if isinstance(event, Press):
                    pressed.append(event.control)
                    self._held.add(event.control)
                    self._last_press = now
                else:
                    self._held.discard(event.control)
            if pressed and self._held.isdisjoint(pressed):
                break
            if now - self._last_press >= (
                self._ways_out.hold if pressed else self._ways_out.silence
            ):
                self._held.difference_update(pressed)
                raise _Ended
            self._sleep(POLL)
        return pressed


def _mix_ups(went_to: dict[Control, Control], swapped: Message, astray: Message) -> Iterator[Text]:
    for wanted, found in went_to.items():
        if found is not wanted and went_to.get(found) is not wanted:
            yield astray.of(one=wanted.label, other=found.label)
        elif wanted < found:
            yield swapped.of(one=wanted.label, other=found.label)
