"""What follows a match: its result, any belts, initials for whoever earned them, and its table."""

from collections.abc import Callable, Sequence
from typing import Any

from kiosk.club.seats import Seat
from kiosk.controls import ENTERS, LAMPS, Control
from kiosk.display.lamps import Lighting, chase
from kiosk.display.views import AwardView, Hint, View
from kiosk.games.catalogue import GAMES
from kiosk.games.common.guidance import Prompt
from kiosk.scenes.boxers.honours import celebrations
from kiosk.scenes.match.real_game import Ending
from kiosk.scenes.match.scene import UNSKIPPABLE
from kiosk.scenes.pages import GO_ON
from kiosk.scenes.placard import Placard
from kiosk.scenes.top_scores import Initials, TopScores
from kiosk.sound.cues import Cue, Effect
from kiosk.sound.lines import Line
from kiosk.sound.outputs import At, Say
from kiosk.stage.stage import Scene, Stage
from kiosk.store.scores import Score
from kiosk.text.words import Text, _

CHASE_SECONDS = 6.0
#: The announcer lets the tune get this far.
TUNE_SECONDS = 0.9

Then = Callable[[], None]


class ResultScene(Scene):
    """Shows who won, until any button is pressed."""

    name = "result"
    guarded = frozenset(LAMPS) - ENTERS

    def __init__(self, stage: Stage, ending: Ending, then: Then, seconds: float | None) -> None:
        super().__init__(stage)
        self._seconds = seconds or stage.timings.initials_timeout
        self._ending = ending
        self._go_on = then
        self._unskippable = True
        self.after(UNSKIPPABLE, self._allow_skipping)
        fanfare = (
            (Cue.WIN, Effect.CHEER) if ending.result.celebrate else (Cue.LOSE, Effect.APPLAUSE)
        )
        self.perform(*fanfare, At(TUNE_SECONDS, Say(ending.last_word)))

    @property
    def idle_timeout(self) -> float:
        return self._seconds

    @property
    def busy(self) -> bool:
        return self._unskippable

    def _allow_skipping(self) -> None:
        self._unskippable = False

    def on_idle(self) -> None:
        self._go_on()

    def press(self, control: Control) -> None:
        if self._unskippable:
            if control.panel is not None:
                self.guard.put_up(self.guarded)  # it is left over from the game
        elif control.panel is not None or control is Control.SELECT:
            self.go_back()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self._go_on()

    def prompt(self) -> Prompt:
        return GO_ON

    def lamps(self) -> Lighting:
        ending = self._ending
        show = chase(
            (ending.seats[seat].panel for seat in ending.outcome.winners), 0, CHASE_SECONDS
        )
        party = bool(ending.result.celebrate) and not self.stage.settings.reduced_motion
        ways_on = Lighting() if self._unskippable else self.beckoning(ENTERS, UNSKIPPABLE)
        return Lighting(ways_on.lit, (*ways_on.shows, *[show] * party))

    def view(self) -> View:
        return self._ending.result

    def hints(self) -> tuple[Hint, ...]:
        return () if self._unskippable else (GO_ON.hint,)

    def game_status(self) -> dict[str, Any]:
        return self._ending.status


def show_result(stage: Stage, ending: Ending, then: Then, seconds: float | None = None) -> None:
    """The result, and each new belt or best. Each waits `seconds` for a press, if that is given."""
    awards = [
        award
        for seat, belts, best in ending.awards
        if seat.card
        for award in celebrations(seat.card, belts, best)
    ]

    def celebrate(waiting: Sequence[AwardView]) -> None:
        if not waiting:
            then()
            return
        stage.show(Placard(stage, "award", waiting[0], lambda: celebrate(waiting[1:]), seconds))
        line = Line.NEW_BELT if waiting[0].belt else Line.NEW_BEST
        stage.top.perform(Effect.CHEER, Say(line, perishable=True))

    stage.show(ResultScene(stage, ending, lambda: celebrate(awards), seconds))


def show_top_scores(stage: Stage, ending: Ending, then: Then) -> None:
    """Have each new top score signed, and then show the game's table, if it has one."""

    def sign(waiting: Sequence[tuple[Seat, Score]]) -> None:
        placed = {score.id for score in stage.store.records.scores if score.top}
        waiting = [(seat, score) for seat, score in waiting if score.id in placed]
        if waiting and stage.settings.initials:
            stage.show(Initials(stage, *waiting[0], lambda: sign(waiting[1:])))
        elif table := GAMES[ending.setup.game].table(ending.setup.mode):
            new = {score.id: seat for seat, score in ending.scores}
            stage.show(TopScores(stage, then, table, new, _why_not_entered(ending)))
        else:
            then()

    sign(ending.scores)


def _why_not_entered(ending: Ending) -> Text:
    if ending.outcome.hinted:
        return _("Hinted games don't count")
    if ending.setup.twist and (twist := GAMES[ending.setup.game].twist):
        return _("{name}: no top score", name=twist.name)
    return ending.result.no_record
