"""After a game: the result, initials for whoever earned them, the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from kiosk.controls import ENTERS, Control
from kiosk.display.lamps import DARK, Lighting, chase
from kiosk.display.views import Hint, View
from kiosk.engine.events import Outcome
from kiosk.engine.seats import Person, Seat
from kiosk.games.presenting import Presenter
from kiosk.scenes.match.scene import UNSKIPPABLE
from kiosk.scenes.stage import Scene, Stage
from kiosk.scenes.top_scores import Initials, TopScores
from kiosk.sound.cues import Cue
from kiosk.store.records import Score
from kiosk.text.words import Text, _

CHASE_SECONDS = 6.0

Entered = Sequence[tuple[Seat, Score]]


class ResultScene(Scene):
    name = "result"

    def __init__(
        self, stage: Stage, presenter: Presenter[Any], outcome: Outcome, scores: Entered
    ) -> None:
        super().__init__(stage)
        self._presenter = presenter
        self._outcome = outcome
        self._winners = [outcome.seats[seat] for seat in outcome.winners]
        self._table = presenter.match.game.table(presenter.match.setup.mode)
        self._scores = scores
        self._unskippable = True
        self.after(UNSKIPPABLE, self._allow_skipping)
        self.sound(Cue.WIN)

    @property
    def patience(self) -> float:
        return self.stage.timings.initials_timeout

    @property
    def busy(self) -> bool:
        return self._unskippable

    def _allow_skipping(self) -> None:
        self._unskippable = False

    def left_alone(self) -> None:
        self._ask_initials(self._scores)

    def press(self, control: Control) -> None:
        if (control in ENTERS or control is Control.SELECT) and not self._unskippable:
            self.sound(Cue.CHOOSE)
            self._ask_initials(self._scores)

    def _ask_initials(self, waiting: Entered) -> None:
        stage = self.stage
        placed = {score.id for score in stage.store.records.scores}
        waiting = [(seat, score) for seat, score in waiting if score.id in placed]
        if waiting:
            stage.show(Initials(stage, *waiting[0], lambda: self._ask_initials(waiting[1:])))
        elif self._table:
            new = [score.id for _seat, score in self._scores]
            stage.show(TopScores(stage, stage.go_home, self._table, new, self._why_not_entered()))
        else:
            stage.go_home()

    def _why_not_entered(self) -> Text:
        if self._outcome.hinted:
            return _("Hinted games don't count")
        return "" if self._outcome.ranked else _("House rules don't count")

    def lamps(self) -> Lighting:
        show = replace(chase((seat.panel for seat in self._winners), 0), until=CHASE_SECONDS)
        calm = self.stage.settings.reduced_motion
        return Lighting(DARK if self._unskippable else ENTERS, () if calm else (show,))

    def view(self) -> View:
        cheer = any(isinstance(seat, Person) for seat in self._winners)
        return structs.replace(self._presenter.result(), celebrate=cheer)

    def hints(self) -> tuple[Hint, ...]:
        return () if self._unskippable else (Hint("ENTER", _("Go on")),)

    def game_status(self) -> dict[str, Any]:
        return self._presenter.status()
