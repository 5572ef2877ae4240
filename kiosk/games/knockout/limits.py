"""What a saved game of Number Knockout may hold."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from kiosk.arithmetic.making import ALL_NUMBERS
from kiosk.engine.limits import (
    Count,
    Faces,
    Numbers,
    Time,
    for_each,
    seat_of,
    shape,
    up_to,
)
from kiosk.games.common.limits import CountdownSeconds, Help


def state(players: int) -> Any:
    corner = shape(
        {"held_until": Time | None},
        numbers=Numbers,
        picks=Numbers,
        entry=Numbers,
        dice=Faces,
        entered_at=Time,
        countdown_starts=Time | None,
        countdown_ends=Time | None,
    )
    added = {"timeouts": Count, "firsts": Count, "pace": Time | None}
    tally = shape(added, entries=Count, right=Count, fastest=Time | None)
    scored = for_each(players, up_to(sum(ALL_NUMBERS)))
    return shape(
        {"helps": Annotated[list[Help], Meta(max_length=players)], "aided_at": Time},
        rules=shape(
            mode=Literal["addition", "subtraction"],
            players=Literal[players],
            countdown=CountdownSeconds,
        ),
        corners=for_each(players, corner),
        tallies=for_each(players, tally),
        turn=seat_of(players) | None,
        round=up_to(10**6, least=1),
        dice=Faces,
        thrown_at=Time,
        rounds=list[scored],  # type: ignore[valid-type]
    )
