"""Who is at the panels. None of it is stored, and attract mode forgets it."""

from kiosk.arithmetic.mastery import Memory
from kiosk.club.boxers import Boxer, Card
from kiosk.club.seats import PANELS, places_of, seat_everybody
from kiosk.engine.rules import Setup
from kiosk.store.store import Store

#: Seconds with no press, outside a game, after which whoever presses next may be somebody else.
GONE_AFTER = 20.0


class Visitors:
    """Remembers who is signed in at each panel, and who was until the cabinet was left alone.

    In a game for three or more, the later people have places of their own, numbered on from the
    panels. Each method takes such a place where it takes a panel.
    """

    def __init__(self, store: Store) -> None:
        #: What is known of somebody who trains with no boxer.
        self.guest: Memory = ()
        self._store = store
        self._signed_in: dict[int, str] = {}
        self._last_seen: dict[int, str] = {}
        #: Where somebody last signed in, or played alone.
        self.latest = 0

    def at(self, panel: int) -> Boxer | None:
        """The boxer signed in here, as it is now: the operator may have renamed or deleted it."""
        return self._store.records.boxer(self._signed_in.get(panel))

    def is_at(self, panel: int, boxer_id: str) -> bool:
        """Whether this boxer signed in here, even if the operator has deleted it since."""
        return self._signed_in.get(panel) == boxer_id

    def last_seen_at(self, panel: int) -> Boxer | None:
        """Who may still be there. Nothing is credited to them until they have said so."""
        return self._store.records.boxer(self._last_seen.get(panel))

    def panel_meant(self, pressed: int | None) -> int:
        """The arrows and SELECT are on neither panel. Among guests they stand for the first."""
        if pressed is not None:
            return pressed
        ids = (self._signed_in | self._last_seen).values()
        return self.latest if any(map(self._store.records.boxer, ids)) else 0

    def sign_in(self, panel: int, boxer_id: str) -> None:
        """A boxer is at one panel at a time."""
        for panels in (self._signed_in, self._last_seen):
            for at in [at for at, other in panels.items() if at == panel or other == boxer_id]:
                del panels[at]
        self._signed_in[panel] = boxer_id
        self.latest = panel % PANELS

    def sign_out(self, panel: int) -> None:
        self._signed_in.pop(panel, None)
        self._last_seen.pop(panel, None)
        self.latest = next(iter(self._signed_in | self._last_seen), 0) % PANELS

    def clear_later_places(self) -> None:
        """They are on no menu, so they must not pass unseen to another game."""
        for place in [at for at in self._signed_in | self._last_seen if at >= PANELS]:
            self.sign_out(place)

    def step_away(self) -> None:
        self._signed_in, self._last_seen = {}, self._last_seen | self._signed_in

    def leave(self) -> None:
        self.guest, self._signed_in, self._last_seen = (), {}, {}

    def in_doubt(self, setup: Setup) -> list[int]:
        """The places of this game at which it has to be asked who is playing."""
        return [place for place in _places(setup).values() if self.last_seen_at(place)]

    def cards(self, setup: Setup) -> tuple[Card | None, ...]:
        """Each seat's boxer, or nothing if none has one."""
        there = {seat: self.at(place) for seat, place in _places(setup).items()}
        boxers = map(there.get, range(len(setup.sitters)))
        return tuple(boxer.card if boxer else None for boxer in boxers) * any(there.values())


def _places(setup: Setup) -> dict[int, int]:
    return places_of(seat_everybody(setup.sitters, setup.panel))
