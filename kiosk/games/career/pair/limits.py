"""What a saved bout of class practice may hold."""

from typing import Any

from kiosk.engine.limits import Count, Time
from kiosk.games.career import limits as solo
from kiosk.games.career.rules import MOST_SUMS


def state(players: int) -> Any:
    return solo.state(players, MOST_SUMS, right_answers=Count, began=Time)
