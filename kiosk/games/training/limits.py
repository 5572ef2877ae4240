"""What a saved bout of Training may hold."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from kiosk.arithmetic.facts import ON_DICE
from kiosk.arithmetic.mastery import KEPT, PACES
from kiosk.engine.limits import Faces, Numbers, Time, shape, up_to
from kiosk.games.common.limits import Fact
from kiosk.games.training import MOST_SUMS
from kiosk.games.training.rules import BOUT_SECONDS


def state(players: int) -> Any:
    mode: Any = Literal[tuple(ON_DICE)]
    count = up_to(MOST_SUMS)
    times = Annotated[list[Time | None], Meta(min_length=1, max_length=KEPT)]
    memory = list[tuple[Fact, times]]
    return shape(
        {"pressed": Numbers, "typed_in": Time | None},
        mode=mode,
        memory=memory,
        before=memory,
        pace=Literal[PACES],
        best=count | None,
        dice=Faces,
        picks=Numbers,
        entry=Numbers,
        left=Annotated[float, Meta(ge=0, le=BOUT_SECONDS)],
        **dict.fromkeys(("thrown_at", "entered_at", "aided_at", "left_at"), Time),
        **dict.fromkeys(("tries", "right", "streak"), count),
    )
