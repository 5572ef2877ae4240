"""Each corner is a bout of Career, but both end at one bell, and speed does not count.

Whoever has the greater share of their sums right wins. So five of five beats eleven of twelve.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, cast

from kiosk.club.career import Kind
from kiosk.club.deck import Deck
from kiosk.engine.rules import Action, Countdown, Expire, Setup
from kiosk.frozen import replace
from kiosk.games.career import rules as solo
from kiosk.games.career.rules import MOST_SUMS, Begin, Corner, Happenings, Phase
from kiosk.games.career.rules import steps as steps

#: Seconds in which new sums are asked, and then to finish the one in hand. A class of 26 has 13
#: such bouts, which must fit into 18 minutes with the walking to and fro.
ASKING_SECONDS, LAST_SECONDS = 45.0, 10.0


class Options(NamedTuple):
    """What the trainer has dealt to each. With no decks, it is an exhibition."""

    decks: tuple[Deck, ...] = ()
    seed: int = 0
    #: The class's right answers before this bout.
    right_answers: int = 0


@dataclass(frozen=True)
class State(solo.State):
    """A bout at one instant."""

    right_answers: int = 0
    began: float = 0.0

    @property
    def bell(self) -> float:
        return self.began + ASKING_SECONDS + LAST_SECONDS

    @property
    def countdowns(self) -> tuple[Countdown, ...]:
        is_on = any(corner.is_at_work for corner in self.corners)
        return *super().countdowns, *[Countdown.silent(self.bell)] * is_on

    def has_more(self, corner: Corner, at: float) -> bool:
        return at < self.began + ASKING_SECONDS and len(corner.deck.asked) < MOST_SUMS

    @property
    def leaders(self) -> tuple[int, ...]:
        shares = list(map(share_right, self.corners))
        return tuple(seat for seat, share in enumerate(shares) if share == max(shares))


def share_right(corner: Corner) -> Fraction:
    return Fraction(corner.hits, len(corner.deck.asked) or 1)


def start(setup: Setup, options: Options) -> State:
    bout = solo.start(setup, solo.Options(decks=options.decks, seed=options.seed))
    return State(bout.gym, Kind.SPARRING, bout.seed, bout.corners, None, options.right_answers)


def apply(state: State, action: Action, now: float = 0.0) -> tuple[State, Happenings]:
    if isinstance(action, Begin) and not state.has_begun:
        state = replace(state, began=now)
    if isinstance(action, Expire) and state.countdowns and min(state.countdowns).ends >= state.bell:
        corners = tuple(replace(corner, phase=Phase.DONE) for corner in state.corners)
        return replace(state, corners=corners, winners=state.leaders), ()
    after, happenings = solo.apply(state, action, now)
    return cast(State, after), happenings
