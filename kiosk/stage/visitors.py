"""Who is at the panels. None of it is stored, and attract mode forgets it."""

from kiosk.arithmetic.mastery import Memory
from kiosk.club.boxers import Boxer, Card
from kiosk.club.seats import Person, seat_everybody
from kiosk.engine.rules import Setup
from kiosk.store.store import Store

#: Seconds with no press, outside a game, after which whoever presses next may be somebody else.
GONE_AFTER = 20.0


class Visitors:
    """Remembers who is signed in at each panel, and who was until the cabinet was left alone."""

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
        self.latest = panel

    def sign_out(self, panel: int) -> None:
        self._signed_in.pop(panel, None)
        self._last_seen.pop(panel, None)
        self.latest = next(iter(self._signed_in | self._last_seen), 0)

    def step_away(self) -> None:
        self._signed_in, self._last_seen = {}, self._last_seen | self._signed_in

    def leave(self) -> None:
        self.guest, self._signed_in, self._last_seen = (), {}, {}

    def in_doubt(self, setup: Setup) -> list[int]:
        """The panels of this game at which it has to be asked who is playing."""
        seats = seat_everybody(setup.sitters, setup.panel)
        return [s.side for s in seats if isinstance(s, Person) and self.last_seen_at(s.side)]

    def cards(self, setup: Setup) -> tuple[Card | None, ...]:
        """Each seat's boxer. Where people share a panel, its boxer is the first of them."""
        waiting = {panel: boxer.card for panel in self._signed_in if (boxer := self.at(panel))}
        seats = seat_everybody(setup.sitters, setup.panel)
        cards = tuple(waiting.pop(s.side, None) if isinstance(s, Person) else None for s in seats)
        return cards if any(cards) else ()
