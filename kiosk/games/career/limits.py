"""What a saved bout of Career may hold."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from kiosk.club.ladder import BY_KEY
from kiosk.club.placing import LAST, TO_FAIL, TO_PASS
from kiosk.engine.limits import Numbers, Time, for_each, shape, up_to
from kiosk.games.career.rules import KNOCKOUT, MOST_SUMS
from kiosk.games.common.limits import Fact, Operand

_Facts = Annotated[list[Fact], Meta(max_length=100)]


def state(players: int, most_hits: int = KNOCKOUT, **more: Any) -> Any:
    deck = shape(
        **dict.fromkeys(("work", "review", "easy", "shaky", "asked"), _Facts),
        search=tuple[up_to(LAST), up_to(LAST), up_to(TO_PASS), up_to(TO_FAIL)] | None,  # type: ignore[misc]
        missed=list[up_to(MOST_SUMS - 1)],  # type: ignore[misc]
    )
    corner = shape(
        deck=deck,
        since=Time,
        fact=Fact,
        operands=tuple[Operand, Operand],
        pads=for_each(9, up_to(999, least=1)),
        pressed=Numbers,
        hits=up_to(most_hits),
        answers=list[tuple[Fact, Time | None]],
    )
    return shape(gym=Literal[tuple(BY_KEY)], corners=for_each(players, corner), **more)
