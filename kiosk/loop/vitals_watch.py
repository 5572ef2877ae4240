"""Noticing a weak supply or too much heat in play, and keeping a note that outlasts a reboot."""

import logging
from pathlib import Path

from kiosk.hal import vitals
from kiosk.store.faults import LOW_VOLTAGE, OVERHEATED
from kiosk.store.records import add_fault, set_notice
from kiosk.store.store import Store
from kiosk.text.language import english
from kiosk.text.words import Message

log = logging.getLogger(__name__)

#: The kernel's alarm for the supply stays up for only two seconds.
LOOK_EVERY = 1.0


class VitalsWatch:
    """Watches for a weak supply or too much heat, and stores each as a fault.

    Each is noted once a boot, and not again while it is the newest fault and still on show.
    """

    def __init__(self, store: Store, root: Path) -> None:
        self._store = store
        self._root = root
        self._noted: set[Message] = set()
        self._next_look = 0.0

    def look(self, now: float) -> None:
        if now < self._next_look:
            return
        self._next_look = now + LOOK_EVERY
        if vitals.is_short_of_power(self._root):
            self._note(LOW_VOLTAGE)
        if (vitals.temperature(self._root) or 0) >= vitals.TOO_HOT:
            self._note(OVERHEATED)

    def _note(self, fault: Message) -> None:
        if fault in self._noted:
            return
        self._noted.add(fault)
        log.warning(english(fault))
        records = self._store.records
        if not records.notice:  # one about the data matters more
            self._store.change(add_fault(fault), set_notice(fault))
        elif records.faults[-1:] != (fault,):
            self._store.change(add_fault(fault))
