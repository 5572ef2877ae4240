from examples.pig.rules import Hold, State
from kiosk.club.seats import Seat
from kiosk.controls import ENTERS, PANELS, ROLLS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import GameView, Hint, PageView, Theme
from kiosk.engine.rules import Action, Roll
from kiosk.games.common.practice import page
from kiosk.games.common.presenter import Presenter
from kiosk.text.words import Text, _

RULES = _("Roll on, or hold"), _("A 1 loses the turn"), _("First to 100 wins")


class PigView(GameView, frozen=True, kw_only=True):
    scores: tuple[tuple[Seat, int], ...]
    prompt: Text


class PigPresenter(Presenter[State]):
    def introduction(self) -> PageView:
        return page(self.play.match.game.name, Theme.CARD_TABLE, (6,), *RULES)

    def press(self, seat: int, control: Control) -> Action | None:
        if control in ROLLS:
            return Roll()
        return Hold() if control in ENTERS and self.state.at_stake else None

    def lamps(self) -> Lighting:
        panels = [PANELS[self.seats[seat].side] for seat in self.play.live_seats]
        enters = {panel.enter for panel in panels if self.state.at_stake}
        return Lighting(frozenset({panel.roll for panel in panels} | enters))

    def view(self) -> PigView:
        state, name = self.state, self.seats[self.state.turn].name
        prompt = _("{name}: +{points}", name=name, points=state.at_stake)
        scores = tuple(zip(self.seats, state.scores, strict=True))
        return PigView(throw=self.play.throw, scores=scores, prompt=prompt)

    def legend(self) -> tuple[Hint, ...]:
        return *super().legend(), *[Hint("ENTER", _("Hold"))] * bool(self.state.at_stake)


PRESENTER = PigPresenter
