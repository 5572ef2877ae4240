from examples.pig.presenter import RULES
from examples.pig.rules import GOAL, State
from kiosk.display.lessons.views import OR, THEN, Button, Dice, Points, Prop, Step, Strip
from kiosk.engine.game import Game
from kiosk.games.common.guidance import Advice
from kiosk.games.common.practice import Practice, now_enter
from kiosk.text.words import Text, _, spoken


def pages(game: Game, options: object) -> list[Strip]:
    hold = Step(RULES[0], spoken("Roll on, or hold."), (Button.ROLL, OR, Button.ENTER))
    bust = Step(RULES[1], spoken("A one loses the turn."), (Dice((1,)), THEN, Points(0)))
    win = Step(RULES[2], spoken("First to a hundred wins!"), (Points(GOAL), THEN, Prop.TROPHY))
    return [Strip(game.name, (hold, bust, win))]


class PigPractice(Practice[State]):
    faces = (6,)

    def guidance(self, state: State) -> Advice:
        return now_enter()

    def praise(self, state: State) -> Text | None:
        return _("{points} in the bank", points=state.scores[0]) if state.scores[0] else None


PRACTICE = PigPractice
