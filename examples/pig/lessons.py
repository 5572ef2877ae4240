from examples.pig.presenter import RULES
from examples.pig.rules import State
from kiosk.controls import PANELS
from kiosk.display.views import Note, PageView, Theme
from kiosk.engine.game import Game
from kiosk.games.common.guidance import Advice
from kiosk.games.common.practice import Practice, page
from kiosk.text.words import Text, _


def pages(game: Game, options: object) -> list[PageView]:
    return [page(game.name, Theme.CARD_TABLE, (6,), *RULES)]


class PigPractice(Practice[State]):
    faces = (6,)

    def guidance(self, state: State) -> Advice:
        return Advice(Note(_("Now press ENTER")), frozenset({PANELS[0].enter}))

    def praise(self, state: State) -> Text | None:
        return _("{points} in the bank", points=state.scores[0]) if state.scores[0] else None


PRACTICE = PigPractice
