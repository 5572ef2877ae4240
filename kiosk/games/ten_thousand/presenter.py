"""The buttons, lamps and view of Ten Thousand."""

from collections.abc import Callable
from typing import Any

from kiosk.controls import ENTERS, PANELS, ROLLS, Control
from kiosk.display.lamps import DARK, Lighting, numbers_on
from kiosk.display.views import Hint, Mood, Note, PageView, ResultView
from kiosk.engine.rules import Action, Roll
from kiosk.games.common.guidance import Advice, Prompt
from kiosk.games.common.play import Play
from kiosk.games.common.presenter import Presenter
from kiosk.games.ten_thousand import coach, commentary
from kiosk.games.ten_thousand.analyst import Analyst
from kiosk.games.ten_thousand.rules import Bank, Keep, Phase, State
from kiosk.games.ten_thousand.scoring import press_face, scoring_faces
from kiosk.games.ten_thousand.views import TableView
from kiosk.sound.lines import Line
from kiosk.text.words import Capitalised, _

KEEP_OR_DROP = Hint("1-6", _("Keep or drop that face"))


class TenThousandPresenter(Presenter[State]):
    """Presents Ten Thousand.

    A number keeps or drops the dice of that face, ROLL throws the rest, and ENTER banks.
    """

    def __init__(self, play: Play[State]) -> None:
        super().__init__(play)
        self._analyst = Analyst(play)

    def press(self, seat: int, control: Control) -> Action | Note | None:
        state = self.state
        choosing = state.phase is Phase.CHOOSING
        if choosing and control.number in scoring_faces(state.dice, state.rules):
            return Keep(press_face(state.dice, state.keep, control.number, state.rules))
        if control in ROLLS and state.dice_wanted:
            return Roll()
        if control in ENTERS and state.can_bank:
            return Bank()
        if choosing and control.number is None:
            why = commentary.shortfall(state) if state.keep else _("Keep at least one die")
            return Note(why, "", Mood.URGENT, self.play.host.now)
        return None

    def lamps(self) -> Lighting:
        state, panel = self.state, self.seats[self.state.turn].panel
        if panel is None or not self.play.live_seats:
            return Lighting()
        lit = DARK
        if state.phase is Phase.CHOOSING:
            lit = numbers_on(panel, scoring_faces(state.dice, state.rules))
        # A computer's panel lights only the button that it is about to press.
        plan = self.play.match.plans.get(state.turn)
        if state.dice_wanted and (plan is None or plan.rolls):
            lit |= {PANELS[panel].roll}
        if state.can_bank and (plan is None or not plan.rolls):
            lit |= {PANELS[panel].enter}
        return Lighting(lit)

    def view(self) -> TableView:
        return commentary.table(self.play, self._analyst.chances)

    def introduction(self) -> PageView:
        return commentary.introduction(self.play)

    def result(self) -> ResultView:
        reviewed = self._analyst.has_seen_it_all
        lesson = commentary.lesson(self.play.notes, self.seats) if reviewed else None
        return commentary.result(self.state, self.seats, lesson)

    def legend(self) -> tuple[Hint, ...]:
        if self.state.phase is Phase.READY:
            return (Hint("ROLL", _("Roll six dice")),)
        return (KEEP_OR_DROP,)

    def prompt(self) -> Prompt:
        state, panels = self.state, self.play.wanted_panels
        if not state.dice_wanted:
            return Prompt(KEEP_OR_DROP, Line.PRESS_A_NUMBER, panels)
        if not state.can_bank:
            return super().prompt()
        panel, bank = PANELS[panels[0]], Hint("ENTER", _("Bank {points}", points=state.turn_points))
        return Prompt(bank, Line.ROLL_OR_BANK, panels, frozenset({panel.roll, panel.enter}))

    def adviser(self) -> Callable[[], Advice] | None:
        state, panel = self.state, self.seats[self.state.turn].panel
        if not state.advised or self.play.match.in_air or panel is None:
            return None

        def advise() -> Advice:
            move, reason = coach.advise(state)
            button = PANELS[panel].enter if move.bank else PANELS[panel].roll
            note = Note(Capitalised(commentary.describe_move(move.keep, move.bank)), reason)
            return Advice(note, numbers_on(panel, move.keep) | {button})

        return advise

    def picked(self, seat: int) -> tuple[int, ...]:
        return self.state.keep

    def status(self) -> dict[str, Any]:
        state = self.state
        points, final = state.turn_points, state.final_round
        return {"keep": list(state.keep), "turn_points": points, "final_round": final}


PRESENTER = TenThousandPresenter
