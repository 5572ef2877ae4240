from typing import Any

from kiosk.engine.limits import Faces, for_each, seat_of, shape, up_to


def state(players: int) -> Any:
    scores, turns = for_each(players, up_to(99)), for_each(players, up_to(10**5))
    return shape(
        scores=scores, turns=turns, turn=seat_of(players), at_stake=up_to(9_000), dice=Faces
    )
