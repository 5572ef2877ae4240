"""What a saved bout of class practice may hold."""

from typing import Any, Literal

from kiosk.club.ladder import BY_KEY
from kiosk.engine.limits import Count, Time, for_each, seat_of
from kiosk.games.career import limits as solo
from kiosk.games.career.rules import MOST_SUMS


def state(players: int) -> Any:
    gyms = for_each(players, Literal[tuple(BY_KEY)])
    more = {"right_answers": Count, "began": Time, "present": list[seat_of(players)]}  # type: ignore[misc]
    return solo.state(players, MOST_SUMS, gyms=gyms, **more)
