"""What boxers take away from a game: their answers, a best, and belts.

Answers are saved with the game, and credited in the write that ends it. So a power cut cannot count
one twice, and a boxer is written and backed up once a game.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from kiosk.club.boxers import Best, Boxer
from kiosk.club.facts import Answer
from kiosk.engine.by_seat import put
from kiosk.engine.events import Outcome, Played
from kiosk.engine.game import Ranking
from kiosk.engine.seats import Computer, Seat
from kiosk.games.presenting import Presenter
from kiosk.scenes.match.saved import Loaded
from kiosk.scenes.stage import Stage
from kiosk.store import roster
from kiosk.store.records import Change


class Awards(NamedTuple):
    """What one seat has to celebrate."""

    seat: Seat
    belts: tuple[str, ...]
    #: Only if it beats an earlier one.
    best: Best | None


class Scorecard:
    def __init__(self, stage: Stage, presenter: Presenter[Any], loaded: Loaded) -> None:
        #: With their seats, the oldest first.
        self.answers = loaded.answers
        self.owners = loaded.owners
        self.awards: list[Awards] = []
        self._stage = stage
        self._presenter = presenter
        self._match = presenter.match

    def owner_id(self, seat: int) -> str:
        """Of the boxer that this seat's play is credited to, or ""."""
        return card.id if self.owners and (card := self.owners[seat]) else ""

    def note(self, played: Played) -> None:
        if any(self.owners):
            given = self._presenter.answers(played)
            self.answers += tuple((seat, answer) for seat, answer in given if self.owner_id(seat))

    def release(self, seat: int) -> Change:
        """Part a seat from its boxer. Returns the change that credits its answers so far."""
        credit = roster.credit(self.owner_id(seat), self._answers_of(seat))
        self.answers = tuple(given for given in self.answers if given[0] != seat)
        self.owners = put(self.owners, seat, None)
        return credit

    def settle(self, outcome: Outcome | None) -> list[Change]:
        """The changes to make as the game ends or, with no outcome, is given up."""
        stage, changes = self._stage, []
        for seat in self._match.seats:
            if not (owner := self.owner_id(seat.number)):
                stage.visitors.guest = self._presenter.memory
                continue
            best, beaten = self._best(seat, outcome), [*self._beaten(seat, outcome)]
            changes.append(roster.credit(owner, self._answers_of(seat.number), best, beaten))
            if before := stage.store.records.boxer(owner):
                self._award(seat, before, changes[-1](stage.store.records).boxer(owner))
        return changes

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
        # Sums made easier for everybody are no different from a boxer's own help.
        results = outcome._replace(ranked=outcome.ranked or game.sums).results(table)
        own = (entry for entry in results if entry.seat == seat)
        best = next((Best(table.key, entry.score, entry.turns) for entry in own), None)
        return best if best and (best.score or table.ranking is Ranking.LOWEST_SCORE) else None

    def _beaten(self, seat: Seat, outcome: Outcome | None) -> Iterator[str]:
        if outcome and outcome.winners == (seat.number,) and not outcome.hinted:
            yield from (rival.player for rival in outcome.seats if isinstance(rival, Computer))
