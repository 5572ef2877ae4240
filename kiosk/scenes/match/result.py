"""After a game: the result, any belts, initials for whoever earned them, the table."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from kiosk.controls import ENTERS, LAMPS, Control
from kiosk.display.lamps import Lighting, chase
from kiosk.display.views import AwardView, Hint, View
from kiosk.engine.events import Outcome
from kiosk.engine.seats import Seat
from kiosk.games.presenting import Presenter, Prompt
from kiosk.scenes.honours import celebrations
from kiosk.scenes.match.scene import UNSKIPPABLE
from kiosk.scenes.match.scorecard import Awards
from kiosk.scenes.pages import GO_ON
from kiosk.scenes.placard import Placard
from kiosk.scenes.stage import Scene, Stage
from kiosk.scenes.top_scores import Initials, TopScores
from kiosk.sound.cues import Cue, Effect
from kiosk.sound.lines import Line
from kiosk.store.scores import Score
from kiosk.text.words import Text, _

CHASE_SECONDS = 6.0
#: The announcer lets the tune get this far.
TUNE_SECONDS = 0.9

Entered = Sequence[tuple[Seat, Score]]


class ResultScene(Scene):
    name = "result"
    guarded = frozenset(LAMPS) - ENTERS

    def __init__(
        self,
        stage: Stage,
        presenter: Presenter[Any],
        outcome: Outcome,
        scores: Entered,
        awards: Sequence[Awards],
    ) -> None:
        super().__init__(stage)
        self._presenter = presenter
        self._outcome = outcome
        self._winners = [outcome.seats[seat] for seat in outcome.winners]
        self._table = presenter.match.game.table(presenter.match.setup.mode)
        self._scores = scores
        self._awards = awards
        self._unskippable = True
        self.after(UNSKIPPABLE, self._allow_skipping)
        self.sound(Cue.WIN if presenter.triumph else Cue.LOSE)
        self.effect(Effect.CHEER if presenter.triumph else Effect.APPLAUSE, 0.0)
        self.after(TUNE_SECONDS, self.announce, presenter.last_word())

    @property
    def patience(self) -> float:
        return self.stage.timings.initials_timeout

    @property
    def busy(self) -> bool:
        return self._unskippable

    def _allow_skipping(self) -> None:
        self._unskippable = False

    def left_alone(self) -> None:
        self._go_on()

    def press(self, control: Control) -> None:
        if self._unskippable:
            if control.panel is not None:
                self.guard.put_up(self.guarded)  # it is left over from the game
        elif control.panel is not None or control is Control.SELECT:
            self.go_back()

    def go_back(self) -> None:
        self.sound(Cue.CHOOSE)
        self._go_on()

    def prompt(self) -> Prompt:
        return GO_ON

    def _go_on(self) -> None:
        self._celebrate(
            [
                award
                for seat, belts, best in self._awards
                if seat.card
                for award in celebrations(seat.card, belts, best)
            ]
        )

    def _celebrate(self, waiting: Sequence[AwardView]) -> None:
        if not waiting:
            self._ask_initials(self._scores)
            return
        award = Placard(self.stage, "award", waiting[0], lambda: self._celebrate(waiting[1:]))
        self.stage.show(award)
        award.effect(Effect.CHEER, 0.0)
        award.announce(Line.NEW_BELT if waiting[0].belt else Line.NEW_BEST, perishable=True)

    def _ask_initials(self, waiting: Entered) -> None:
        stage = self.stage
        placed = {score.id for score in stage.store.records.scores if score.top}
        waiting = [(seat, score) for seat, score in waiting if score.id in placed]
        if waiting and stage.settings.initials:
            stage.show(Initials(stage, *waiting[0], lambda: self._ask_initials(waiting[1:])))
        elif self._table:
            new = {score.id: seat for seat, score in self._scores}
            stage.show(TopScores(stage, stage.go_home, self._table, new, self._why_not_entered()))
        else:
            stage.go_home()

    def _why_not_entered(self) -> Text:
        if self._outcome.hinted:
            return _("Hinted games don't count")
        match = self._presenter.match
        if match.setup.twist and match.game.twist:
            return _("{name}: no top score", name=match.game.twist.name)
        if not self._outcome.ranked:
            return self._presenter.why_not_ranked()
        return _("Extra help: no top score") if self._outcome.helped else ""

    def lamps(self) -> Lighting:
        show = chase((seat.panel for seat in self._winners), 0, CHASE_SECONDS)
        party = self._presenter.triumph and not self.stage.settings.reduced_motion
        ways_on = Lighting() if self._unskippable else self.beckoning(ENTERS, UNSKIPPABLE)
        return Lighting(ways_on.lit, (*ways_on.shows, *[show] * party))

    def view(self) -> View:
        result = self._presenter.result()
        fighters = self._presenter.curtain_call(result)
        return replace(result, celebrate=self._presenter.triumph, fighters=fighters)

    def hints(self) -> tuple[Hint, ...]:
        return () if self._unskippable else (GO_ON.hint,)

    def game_status(self) -> dict[str, Any]:
        return self._presenter.status()
