"""Each corner is a bout of Career, but both end at one bell, and speed does not count.

Whoever has the greater share of their sums right wins. So five of five beats eleven of twelve.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, cast

from kiosk.arithmetic.mastery import Answered
from kiosk.club.career import Kind, Result
from kiosk.club.deck import Deck
from kiosk.engine.by_seat import seats_with
from kiosk.engine.rules import Action, Countdown, Expire, Setup
from kiosk.frozen import replace
from kiosk.games.career import rules as solo
from kiosk.games.career.rules import MOST_SUMS, Begin, Corner, Enter, Happenings, Phase, Pick
from kiosk.games.career.rules import steps as steps

#: Seconds in which new sums are asked, and then to finish the one in hand. A class of 26 has 13
#: such bouts, which must fit into 18 minutes with the walking to and fro.
ASKING_SECONDS, LAST_SECONDS = 45.0, 10.0


class Options(NamedTuple):
    """What the trainer has dealt to each. With no decks, it is an exhibition."""

    decks: tuple[Deck, ...] = ()
    #: The key of the gym that each deck is from.
    gyms: tuple[str, ...] = (solo.Options().gym,) * 2
    seed: int = 0
    #: The class's right answers before this bout.
    right_answers: int = 0


@dataclass(frozen=True)
class State(solo.State):
    """A bout at one instant."""

    gyms: tuple[str, ...] = ()
    right_answers: int = 0
    began: float = 0.0
    #: The seats that have pressed anything. Another's unanswered sums are not held against it.
    present: tuple[int, ...] = ()

    @property
    def bell(self) -> float:
        return self.began + ASKING_SECONDS + LAST_SECONDS

    @property
    def countdowns(self) -> tuple[Countdown, ...]:
        is_on = any(corner.is_at_work for corner in self.corners)
        return *super().countdowns, *[Countdown.silent(self.bell)] * is_on

    def result(self, seat: int) -> Result:
        return super().result(seat)._replace(gym=self.gyms[seat])

    def has_more(self, corner: Corner, at: float) -> bool:
        return at < self.began + ASKING_SECONDS and len(corner.deck.asked) < MOST_SUMS

    @property
    def leaders(self) -> tuple[int, ...]:
        shares = list(map(share_right, self.corners))
        return seats_with(max(shares), shares)


def share_right(corner: Corner) -> Fraction:
    return Fraction(corner.hits, len(corner.deck.asked) or 1)


def start(setup: Setup, options: Options) -> State:
    bout = solo.start(setup, solo.Options(decks=options.decks, seed=options.seed))
    own = options.gyms, options.right_answers
    return State(options.gyms[0], Kind.SPARRING, bout.seed, bout.corners, None, *own)


def apply(state: State, action: Action, now: float = 0.0) -> tuple[State, Happenings]:
    if isinstance(action, Begin) and not state.has_begun:
        state = replace(state, began=now)
    if isinstance(action, Expire) and state.countdowns and min(state.countdowns).ends >= state.bell:
        corners = tuple(replace(corner, phase=Phase.DONE) for corner in state.corners)
        return replace(state, corners=corners, winners=state.leaders), ()
    if isinstance(action, Pick | Enter) and action.seat not in state.present:
        state = replace(state, present=(*state.present, action.seat))
    after, happenings = solo.apply(state, action, now)
    heard = (it for it in happenings if not isinstance(it, Answered) or it.seat in state.present)
    return cast(State, after), tuple(heard)
