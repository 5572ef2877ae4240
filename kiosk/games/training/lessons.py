"""How to train: its pages, and a guided first sum."""

from msgspec import structs

from kiosk.display.lamps import numbers_on
from kiosk.display.lessons.views import THEN, WITH, Button, Clock, Dice, Keys, Prop, Step, Strip
from kiosk.display.views import Note
from kiosk.engine.game import Game
from kiosk.games.common.guidance import Advice
from kiosk.games.common.lessons import operation_page
from kiosk.games.common.practice import PUT_IT_BACK, Practice, now_enter
from kiosk.games.training.rules import Options, Phase, State
from kiosk.games.training.views import BagView
from kiosk.text.words import Text, _, spoken

SEVEN = Dice((3, 4))
BOUT = (
    Step(
        _("You have one minute"),
        spoken("You have one minute to hit the bag."),
        (Button.ROLL, THEN, Clock(60), Prop.BAG),
    ),
    Step(
        _("A miss stops the clock"),
        spoken("If you miss, the clock waits for you."),
        (SEVEN, WITH, Keys((5,)), Prop.CROSS, THEN, Clock(None)),
    ),
    Step(
        _("Be quick twice: a star!"),
        spoken("Get a sum right quickly, twice, to win a star!"),
        (SEVEN, Prop.TICK, WITH, SEVEN, Prop.TICK, THEN, Prop.STAR),
    ),
)


def pages(game: Game, options: Options) -> list[Strip]:
    sums = (operation_page(mode.key, may_copy=False) for mode in game.modes)
    return [*sums, Strip(game.name, BOUT)]


class TrainingPractice(Practice[State]):
    """Press 6 for 4 + 2."""

    faces = (4, 2)

    def guidance(self, state: State) -> Advice:
        if state.picks in state.ways:
            return now_enter(_("to hit the bag"))
        if state.picks:
            return PUT_IT_BACK
        line = spoken("Four and two make six. Press six!")
        return Advice(Note(_("4 + 2 makes 6"), _("Press it!")), numbers_on(0, (6,)), line)

    def praise(self, state: State) -> Text | None:
        return "4 + 2 = 6" if state.phase is Phase.NEXT else None

    def dress(self, view: BagView) -> BagView:
        return structs.replace(view, title=_("Practice"), clock=None)


PRACTICE = TrainingPractice
