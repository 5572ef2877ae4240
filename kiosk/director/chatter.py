"""Ignores a faulty switch that keeps firing by itself.

A switch that fires by itself would keep the cabinet awake, and writing, all night.
"""

import logging

from msgspec import Struct

from kiosk.controls import Control, Press
from kiosk.stage.stage import Stage
from kiosk.store.faults import CHATTERED
from kiosk.store.records import add_fault

log = logging.getLogger(__name__)

#: A child may well press nothing but ROLL for ten minutes.
CHATTER_AFTER = 30 * 60.0
#: Fewer presses than this, or any further apart, are not "again and again".
FEWEST_PRESSES, LONGEST_GAP = 10, 10 * 60.0
#: It has behaved once it has been quiet for this many of its usual gaps, and at least this long.
QUIET_GAPS, LEAST_QUIET = 10, 30.0
#: Presses this far apart may be passers-by, so a press of any other control clears it as well.
SLOW_GAP = 30.0


class _Run(Struct):
    """Presses of one control, with no other between them."""

    control: Control
    first: float
    last: float
    presses: int = 0


class Chatter:
    """Spots a control that fires again and again with no other, and ignores it until it stops.

    Two that chatter together from the start look like play, and are not caught.
    """

    def __init__(self, stage: Stage) -> None:
        #: Each chattering control → the seconds of quiet that will clear its name.
        self.ignored: dict[Control, float] = {}
        self._stage = stage
        self._run: _Run | None = None

    def ignores(self, press: Press) -> bool:
        """Every press is to be passed through here."""
        control = press.control
        if control not in self.ignored:
            self._forgive_the_slow()
            self._follow(press)
        if control in self.ignored:
            self._stage.timers.set(press.at + self.ignored[control], self._forgive, control)
        return control in self.ignored

    def _follow(self, press: Press) -> None:
        run = self._run
        if run is None or run.control is not press.control or press.at > run.last + LONGEST_GAP:
            run = self._run = _Run(press.control, press.at, press.at)
        run.last, run.presses = press.at, run.presses + 1
        length = run.last - run.first
        if length >= CHATTER_AFTER and run.presses >= FEWEST_PRESSES:
            self.ignored[run.control] = max(LEAST_QUIET, QUIET_GAPS * length / run.presses)
            self._run = None
            log.warning("%s is chattering, and is ignored until it stops", run.control)
            self._stage.store.change(add_fault(CHATTERED.of(control=run.control.label)))

    def _forgive_the_slow(self) -> None:
        for control in [c for c, quiet in self.ignored.items() if quiet > QUIET_GAPS * SLOW_GAP]:
            self._stage.timers.cancel(self._forgive, control)
            self._forgive(control)

    def _forgive(self, control: Control) -> None:
        del self.ignored[control]
