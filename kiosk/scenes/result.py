"""After a game: the result, initials for whoever earned them, the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from msgspec import structs

from kiosk.controls import ENTERS, Control
from kiosk.cues import Cue
from kiosk.scenes.lamps import DARK, Lighting, chase
from kiosk.scenes.stage import Scene
from kiosk.scenes.top_scores import Initials, TopScores
from kiosk.store.records import Score
from kiosk.views import Hint, Player, View

if TYPE_CHECKING:
    from kiosk.scenes.game import GameScene

#: A result or summary cannot be skipped this soon, so a loser's late ENTER does not wipe it away.
UNSKIPPABLE = 1.0
CHASE_SECONDS = 6.0


class Result(Scene):
    name = "result"

    def __init__(self, game: "GameScene[Any]", scores: Sequence[tuple[Player, Score]]) -> None:
        super().__init__(game.stage)
        self.game = game
        self._scores = scores
        self._unskippable = True
        self.after(UNSKIPPABLE, self._allow_skipping)
        self.stage.play(Cue.WIN)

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
            self.stage.play(Cue.CHOOSE)
            self._ask_initials(self._scores)

    def _ask_initials(self, waiting: Sequence[tuple[Player, Score]]) -> None:
        stage, table = self.stage, self.game.table
        placed = {score.id for score in stage.store.records.scores}
        waiting = [(player, score) for player, score in waiting if score.id in placed]
        if waiting:
            stage.show(Initials(stage, *waiting[0], lambda: self._ask_initials(waiting[1:])))
        elif table:
            new = [score.id for _, score in self._scores]
            remark = "" if any(self.game.top_scores()) else "House rules don't count"
            remark = "Hinted games don't count" if self.game.match.hinted else remark
            stage.show(TopScores(stage, stage.go_home, table, new, remark))
        else:
            stage.go_home()

    def lamps(self) -> Lighting:
        panels = [self.game.players[seat].panel for seat in self.game.state.winners]
        show = replace(chase(panels, 0), until=CHASE_SECONDS)
        calm = self.stage.settings.reduced_motion
        return Lighting(DARK if self._unskippable else ENTERS, () if calm else (show,))

    def view(self) -> View:
        cheer = any(self.game.seats[seat] is None for seat in self.game.state.winners)
        return structs.replace(self.game.result(), celebrate=cheer)

    def hints(self) -> tuple[Hint, ...]:
        return () if self._unskippable else (Hint("ENTER", "Go on"),)
