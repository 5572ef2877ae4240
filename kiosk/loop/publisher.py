"""Which picture the screens are to show: the same for the real loop and for the mock.

A miss that has been seen must not be undone by pulling the plug. So a picture waits until the
urgent moves made before it are on disk, or for SHOW_WITHIN if the disk is slower than that.
"""

from collections import deque
from math import inf

from kiosk.director.director import Director
from kiosk.display.views import Picture
from kiosk.store.store import Receipt, Store

SHOW_WITHIN = 0.2


class Publisher:
    """Gives the screens their picture, once the moves that it shows are on disk.

    Screens must never take one from the director. Every action is such a move, but a `Picking`.
    """

    def __init__(self, director: Director, store: Store) -> None:
        self.picture = director.picture()
        #: Set when the scenes have been stirred. The store is watched from here.
        self.outdated = False
        self._director = director
        self._store = store
        self._store_seen: object = None
        self._waiting: deque[tuple[Picture, Receipt]] = deque()

    @property
    def due(self) -> float:
        """When to `refresh` again, even if the disk has not answered."""
        return self._waiting[0][1].at + SHOW_WITHIN if self._waiting else inf

    def refresh(self, now: float) -> bool:
        """Move on to the newest picture that may be shown. Returns whether it has changed."""
        store, before = self._store, self.picture
        stored = store.saved, store.records, store.notices
        if self.outdated or stored != self._store_seen:
            self.outdated, self._store_seen = False, stored
            self._waiting.append((self._director.picture(), store.receipt))
        while self._waiting and (
            now >= self.due or store.has_written(self._waiting[0][1]) or store.trouble
        ):
            self.picture, _ = self._waiting.popleft()
        return self.picture != before
