"""The view of a bout of class practice. Its buttons and lamps are Career's."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

from kiosk.club.seats import Person, Seat, who_won
from kiosk.display.views import DiceView, PageView, ResultView, Row, Standing, Theme
from kiosk.games.career.pair.rules import State
from kiosk.games.career.pair.views import PairView
from kiosk.games.career.presenter import CareerPresenter, how_many_right
from kiosk.games.career.rules import Phase
from kiosk.text.words import _

T = TypeVar("T")


class PairPresenter(CareerPresenter):
    """Shows each child's sum on the side of their panel."""

    def view(self) -> PairView:
        state, seats = cast(State, self.state), self.seats
        hits = sum(state.scores[seat.number] for seat in seats if isinstance(seat, Person))
        return PairView(
            throw=DiceView(),
            corners=by_side(seats, self.corners),
            fighters=self.play.fighters,
            finished=by_side(seats, [corner.phase is Phase.DONE for corner in state.corners]),
            right_answers=state.right_answers + hits,
        )

    def introduction(self) -> PageView:
        return PageView(_("Sparring"), (Row(_("Be right, not fast")),), Theme.RING)

    def result(self) -> ResultView:
        won = self.state.winners or ()
        standings = [
            # The class is watching, so only a winner's share is told.
            Standing(
                seat,
                c.hits,
                (how_many_right(c),) * (seat.number in won and c.hits > 0),
                seat.number in won,
            )
            for seat, c in zip(self.seats, self.state.corners, strict=True)
        ]
        return ResultView(who_won(self.seats, won), Theme.RING, by_side(self.seats, standings))

    def status(self) -> dict[str, Any]:
        return super().status() | {"gym": list(cast(State, self.state).gyms)}


def by_side(seats: Sequence[Seat], by_seat: Sequence[T]) -> tuple[T, ...]:
    """Panel 1's first. A child with the computer is in seat 0, whichever their panel."""
    return tuple(by_seat[:: -1 if seats[0].side else 1])


PRESENTER = PairPresenter
