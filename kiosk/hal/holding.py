"""A control that several things can hold, such as a key and a joystick's button."""

from collections.abc import Hashable, Iterable

from kiosk.controls import ButtonEvent, Control, Press, Release


class Holding:
    """Combines several things that can hold the same control.

    A control is pressed by the first to take hold of it, and released by the last to let go.
    """

    def __init__(self) -> None:
        self.controls = frozenset[Control]()
        self._by_holder: dict[Hashable, frozenset[Control]] = {}

    def set(self, holder: Hashable, controls: Iterable[Control], at: float) -> list[ButtonEvent]:
        """Note all that one holder now holds, and return the presses and releases that follow."""
        self._by_holder[holder] = frozenset(controls)
        if not self._by_holder[holder]:
            del self._by_holder[holder]
        before, self.controls = self.controls, frozenset[Control]().union(*self._by_holder.values())
        releases: list[ButtonEvent] = [Release(c, at) for c in sorted(before - self.controls)]
        return releases + [Press(c, at) for c in sorted(self.controls - before)]
