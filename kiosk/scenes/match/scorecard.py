"""What boxers take away from a game: their answers, a best, and belts.

Answers are saved with the game, and credited in the write that ends it. So a power cut cannot count
one twice, and a boxer is written and backed up once a game.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from kiosk.arithmetic.mastery import Answer, Answered
from kiosk.club.boxers import Best, Boxer
from kiosk.club.seats import Computer, Person, Seat
from kiosk.engine.by_seat import put
from kiosk.engine.events import Outcome, Played
from kiosk.engine.game import Ranking
from kiosk.games.common.play import Play
from kiosk.scenes.match.saved import SavedGame
from kiosk.stage.stage import Stage
from kiosk.store import bouts, roster
from kiosk.store.records import Change


class Awards(NamedTuple):
    """What one seat has to celebrate."""

    seat: Seat
    belts: tuple[str, ...]
    #: A new personal best, if it beats an earlier one.
    best: Best | None


class Scorecard:
    """Listens for each seat's answers, and works out what its boxer has earned by the end.

    A boxer that is deleted during a game is shown as a guest but is still credited, so that it can
    be brought back whole.
    """

    def __init__(self, stage: Stage, play: Play[Any], saved: SavedGame) -> None:
        #: Those of boxers, the oldest first.
        self.answers = saved.answers
        self.owners = saved.owners
        self.awards: list[Awards] = []
        self._stage = stage
        self._seats = play.seats
        self._match = play.match
        self._id = saved.id

    def owner_id(self, seat: int) -> str:
        """The id of the boxer that this seat's play is credited to, or ""."""
        return card.id if self.owners and (card := self.owners[seat]) else ""

    def note(self, played: Played) -> None:
        self.answers += tuple(each for each in played.those(Answered) if self.owner_id(each.seat))

    def release(self, seat: int) -> Change:
        """Part a seat from its boxer. Returns the change that credits its answers so far."""
        credit = self._as_one_bout(
            [seat], [roster.credit(self.owner_id(seat), self._answers_of(seat))]
        )
        self.answers = tuple(given for given in self.answers if given.seat != seat)
        self.owners = put(self.owners, seat, None)
        return credit

    def settle(self, outcome: Outcome | None, also: Iterable[Change]) -> Change:
        """The change to make as the game ends or, with no outcome, is given up.

        `also` is whatever else the game has earned, and is undone with the rest.
        """
        stage, changes = self._stage, []
        for seat in self._seats:
            if not (owner := self.owner_id(seat.number)):
                if self._match.game.takes("memory"):  # in case the guest plays again
                    stage.visitors.guest = self._match.state.memory
                continue
            best, beaten = self._best(seat, outcome), [*self._beaten(seat, outcome)]
            changes.append(roster.credit(owner, self._answers_of(seat.number), best, beaten))
            if before := stage.store.records.boxer(owner):
                self._award(seat, before, changes[-1](stage.store.records).boxer(owner))
            if self._has_beaten_a_person(seat, outcome):
                changes.append(bouts.add_to_tally(owner, wins=1))
        return self._as_one_bout(range(len(self._seats)), [*changes, *also])

    def _as_one_bout(self, seats: Iterable[int], changes: Iterable[Change]) -> Change:
        answers = {key: self._answers_of(seat) for seat in seats if (key := self.owner_id(seat))}
        return bouts.as_one_bout(self._id, self._match.game.key, answers, changes)

    def _has_beaten_a_person(self, seat: Seat, outcome: Outcome | None) -> bool:
        people = sum(isinstance(each, Person) for each in self._seats)
        return people > 1 and outcome is not None and outcome.winners == (seat.number,)

    def _answers_of(self, seat: int) -> list[Answer]:
        return [answer for number, answer in self.answers if number == seat]

    def _award(self, seat: Seat, before: Boxer, after: Boxer | None) -> None:
        assert after is not None
        belts = after.belts[len(before.belts) :]
        bettered = (b for b in after.bests if b not in before.bests and before.best(b.table))
        best = next(bettered, None)
        if belts or best:
            self.awards.append(Awards(seat, belts, best))

    def _best(self, seat: Seat, outcome: Outcome | None) -> Best | None:
        game = self._match.game
        table = game.personal_table(self._match.setup.mode)
        if outcome is None or table is None:
            return None
        own = (entry for entry in outcome.results(table) if entry.seat == seat.number)
        best = next((Best(table.key, entry.score, entry.turns) for entry in own), None)
        return best if best and (best.score or table.ranking is Ranking.LOWEST_SCORE) else None

    def _beaten(self, seat: Seat, outcome: Outcome | None) -> Iterator[str]:
        if outcome and outcome.winners == (seat.number,) and not outcome.hinted:
            yield from (rival.player for rival in self._seats if isinstance(rival, Computer))
