"""What a saved game's state may hold, for msgspec to check before the rules are given it.

The rules import nothing but the standard library, so their limits cannot be on their own fields.
"""

from functools import cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from kiosk.scenes.match import Faces, Numbers, Time
from kiosk.store.limits import Count, Countdown, Goal, KnockoutTotal, Opening, Points


@cache
def knockout(players: int) -> Any:
    corner = _shape(
        numbers=Numbers,
        picks=Numbers,
        entry=Numbers,
        dice=Faces,
        entered_at=Time,
        countdown_starts=Time | None,
        countdown_ends=Time | None,
    )
    return _shape(
        rules=_shape(players=Literal[players], countdown=Countdown),
        corners=_list(corner, players, players),
        tallies=_list(_shape(entries=Count, right=Count, fastest=Time | None), players, players),
        turn=_seat(players) | None,
        round=Annotated[int, Meta(ge=1, le=10**6)],
        dice=Faces,
        thrown_at=Time,
        rounds=_list(_list(KnockoutTotal, players, players)),
        winners=None,
    )


@cache
def ten_thousand(players: int) -> Any:
    return _shape(
        rules=_shape(goal=Goal, opening=Opening),
        history=_list(list[Points], players, players),
        contenders=_list(_seat(players), most=players),
        turn=_seat(players),
        dice=Faces,
        keep=Faces,
        aside=Faces,
        carried=Points,
        closer=_seat(players) | None,
        winners=None,
    )


def _shape(**fields: Any) -> Any:
    return msgspec.defstruct("Limits", fields.items())


def _list(item: Any, fewest: int = 0, most: int | None = None) -> Any:
    return Annotated[list[item], Meta(min_length=fewest, max_length=most)]


def _seat(players: int) -> Any:
    return Annotated[int, Meta(ge=0, lt=players)]
