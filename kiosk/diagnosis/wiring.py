"""Asks for each button in turn, lights each lamp in turn, and names what is wrong."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from kiosk.controls import ENTERS, PANELS, ROLLS, Control, Press
from kiosk.errors import KioskError
from kiosk.hal.parts import Hardware

POLL = 0.002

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


class WiringCheck:
    """Every answer is a press on the cabinet, so a builder needs no hand on the keyboard."""

    def __init__(
        self,
        hardware: Hardware,
        buttons: Collection[Control],
        lamps: Sequence[Control],
        patience: float,
        say: Callable[[str], None],
        sleep: Callable[[float], None],
    ) -> None:
        self._hardware = hardware
        self._buttons = buttons
        self._lamps = lamps
        self._patience = patience
        self._say = say
        self._sleep = sleep
        self._held = set(hardware.buttons.found_closed)
        #: The button that was asked for → the control that the Pi saw.
        self._seen_as: dict[Control, Control] = {}

    def run(self) -> list[str]:
        """The faults found."""
        faults = [*self._check_buttons(), *self._check_lamps()]
        # Even one that was not asked for: a wire that is missing cannot close a contact.
        return faults + [f"{control.label} is stuck closed" for control in sorted(self._held)]

    def _check_buttons(self) -> Iterator[str]:
        for control in Control:
            if control in self._held or control not in self._buttons:
                continue
            self._say(f"Press {control.label}")
            pressed = self._listen()
            if not pressed:
                yield f"{control.label} is dead"
            elif len(pressed) > 1:
                yield f"{control.label} closes {_names(pressed)} together: look for a short"
            else:
                self._seen_as[control] = pressed[0]
        yield from _mix_ups(self._seen_as, "buttons {} and {} are swapped", "{} is wired as {}")

    def _check_lamps(self) -> Iterator[str]:
        if not self._lamps:
            return
        self._say("Every lamp should be dark. Press any that is lit, or else SELECT")
        stuck_on: set[Control] = set()
        while (button := self._button_pressed()) and button.panel is not None:
            stuck_on.add(button)
        yield from (f"the {lamp.label} lamp is stuck on" for lamp in sorted(stuck_on))

        lit_at: dict[Control, Control] = {}
        for lamp in (lamp for lamp in self._lamps if lamp not in stuck_on):
            self._hardware.lamps.show(frozenset({lamp}))
            self._say(
                f"Press the button that has lit up (it should be {lamp.label}), or SELECT if none"
            )
            button = self._button_pressed()
            if button and button.panel is not None:
                lit_at[lamp] = button
            elif button or lamp in self._seen_as:  # a dead button cannot answer for its lamp
                yield f"the {lamp.label} lamp is dead"
            elif lamp not in self._buttons:
                yield f"nothing answered for the {lamp.label} lamp: it or its button is dead"
        self._hardware.lamps.show(frozenset())
        yield from _mix_ups(lit_at, "lamps {} and {} are swapped", "the {} lamp lights {}")

    def _button_pressed(self) -> Control | None:
        """Which button a finger is on, allowing for the mix-ups found already."""
        pressed = self._listen()[:1]
        really = (button for button, seen in self._seen_as.items() if seen in pressed)
        return next(really, pressed[0] if pressed else None)

    def _listen(self) -> list[Control]:
        """What one push closes, once it is let go; nothing if patience runs out first."""
        hardware, pressed = self._hardware, list[Control]()
        deadline = hardware.clock() + self._patience
        while (now := hardware.clock()) < deadline:
            if hardware.screen.carries_buttons:
                hardware.screen.pump(now)
            for event in hardware.buttons.poll(now):
                if isinstance(event, Press):
                    pressed.append(event.control)
                    self._held.add(event.control)
                else:
                    self._held.discard(event.control)
            if pressed and self._held.isdisjoint(pressed):
                break
            self._sleep(POLL)
        return pressed


def _names(controls: Sequence[Control]) -> str:
    return " and ".join(control.label for control in sorted(controls))


def _mix_ups(went_to: dict[Control, Control], swapped: str, misplaced: str) -> Iterator[str]:
    for wanted, found in went_to.items():
        if found is not wanted and went_to.get(found) is not wanted:
            yield misplaced.format(wanted.label, found.label)
        elif wanted < found:
            yield swapped.format(wanted.label, found.label)
