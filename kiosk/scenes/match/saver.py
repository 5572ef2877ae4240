"""When a game in progress is written, so that pulling the plug gains nothing.

Whatever a player might wish undone is saved urgently, which also holds its picture back until it
is written. While time counts against a player, each save charges in advance for the time until
the next: that is the forfeit, which resuming adds to the clock.
"""

from collections.abc import Callable, Iterable
from math import inf
from typing import Any

from kiosk.club.seats import Seat
from kiosk.engine.events import Ended, Event, Outcome, Played, Thrown
from kiosk.engine.rules import Throw
from kiosk.games.common.play import Play
from kiosk.scenes.match.saved import SavedGame, encode, timed_plans
from kiosk.scenes.match.scorecard import Scorecard
from kiosk.stage.stage import Scene
from kiosk.store import audits
from kiosk.store.erasing import end_game
from kiosk.store.records import Change, add_score
from kiosk.store.scores import NO_INITIALS, Score

#: A shorter forfeit means more saves, so the long wait before a race's countdown has a long one.
FORFEIT, FORFEIT_BEFORE_COUNTDOWN = 1.0, 3.0
#: A save that renews a forfeit is made this much early, to be on disk in time.
WRITING_TIME = 0.2

#: Gives more changes for the write that ends a game. One that was given up has no outcome.
AlsoAtTheEnd = Callable[[SavedGame], Iterable[Change]]


class Saver:
    """Listens to a match, and writes it as it goes. Its end is one write, with all that it earned.

    A running clock is charged for in advance. To save the time as it is would give some back at
    every power cut.
    """

    def __init__(self, scene: Scene, play: Play[Any], saved: SavedGame, also: AlsoAtTheEnd) -> None:
        #: Once the game is over, what it has entered for its table.
        self.scores: list[tuple[Seat, Score]] = []
        self.scorecard = Scorecard(scene.stage, play, saved)
        self._scene = scene
        self._stage = scene.stage
        self._play = play
        self._match = saved.match
        self._id, self._flow = saved.id, saved.flow
        self._also = also
        self._counted_to = saved.clock
        self._saved: object = None
        self._urgent = False

    def hear(self, event: Event) -> None:
        if isinstance(event, Played) and event.commits:
            self.scorecard.note(event)
            # Dice are saved as they leave the hand, so their landing need not wait for the disk.
            self._urgent |= not isinstance(event.action, Throw)
        elif isinstance(event, Thrown):
            self._hurry()
        elif isinstance(event, Ended):
            self._enter_scores(event.outcome)

    @property
    def as_it_stands(self) -> SavedGame:
        return self._charged(0.0)

    def _charged(self, forfeit: float) -> SavedGame:
        card, notes, now = self.scorecard, self._play.notes, self._scene.now
        return SavedGame(
            self._match, self._id, now, forfeit, notes, card.answers, card.owners, self._flow
        )

    def keep(self) -> None:
        """Save the game, if it has changed."""
        match = self._match
        present = match.state, timed_plans(match), self._play.notes
        if match.state.winners is None and (self._urgent or present != self._saved):
            self._save()
            self._saved, self._urgent = present, False

    def release(self, seat: int) -> None:
        """Credit a seat's boxer with its answers so far, and with nothing more."""
        self._save(self.scorecard.release(seat))

    def discard(self) -> None:
        self._end(None)

    def _save(self, *changes: Change) -> None:
        forfeit = self._forfeit()
        self._scene.after(forfeit - WRITING_TIME if forfeit else inf, self._hurry)
        self._count_play_time()
        saved = encode(self._charged(forfeit))
        self._stage.store.save_game(saved, *changes, urgent=self._urgent or forfeit > 0)

    def _end(self, outcome: Outcome | None, *changes: Change) -> None:
        changes += (self.scorecard.settle(outcome, self._also(self.as_it_stands)),)
        self._count_play_time()
        self._stage.store.save_game(None, *changes, end_game, urgent=True)

    def _hurry(self) -> None:
        self._urgent = True

    def _forfeit(self) -> float:
        """The most seconds that a power cut may cost now; 0 unless time counts against a player."""
        if timed_plans(self._match):
            return FORFEIT
        if not (countdowns := self._match.state.countdowns):
            return 0.0
        soon = self._scene.now + FORFEIT_BEFORE_COUNTDOWN
        is_near = any(countdown.starts < soon for countdown in countdowns)
        return FORFEIT if is_near else FORFEIT_BEFORE_COUNTDOWN

    def _enter_scores(self, outcome: Outcome) -> None:
        if table := self._match.game.table(self._match.setup.mode):
            for seat, score, turns in outcome.entries(table):
                key, owner = f"{self._id}/{seat}", self.scorecard.owner_id(seat)
                made = Score(key, table.key, score, turns, self._initials(owner), boxer=owner)
                self.scores.append((self._play.seats[seat], made))
        self._end(outcome, *(add_score(score) for _, score in self.scores))

    def _initials(self, boxer_id: str) -> str:
        """As they are now: the boxer may have been renamed during the game."""
        records = self._stage.store.records
        own = (boxer.card.initials for boxer in records.everybody if boxer.card.id == boxer_id)
        return (next(own, "") if records.settings.initials else "") or NO_INITIALS

    def _count_play_time(self) -> None:
        now = self._scene.now
        if seconds := int(now) - int(self._counted_to):
            self._stage.tally[audits.PLAY_SECONDS] += seconds
        self._counted_to = now
